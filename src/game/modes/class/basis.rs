//! What the table is marked against, and how that is chosen when the teacher has not.

use super::ClassTable;
use crate::{
    Seed,
    farm::{
        Extent, Preset,
        trials::{Series, Source},
    },
    game::{
        core::*,
        modes::homework::LessonList,
        platform::{Shelf, holds_pack},
    },
    grade::{Assignment, Class, USUAL_TRIALS},
    hand_in::HandIn,
    message::{Explain, Message},
    pack::{Pack, campaign},
    progress::ProgressToken,
    scene::Scene,
    sending,
    store::OwnLessons,
};
use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use std::{cmp::Reverse, path::Path, sync::Arc};

/// A plain sort always has this seed, so that a second marking agrees with the first.
pub(super) const SEED: Seed = Seed(1);

/// The teacher's own copy of the work that was set.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Basis {
    /// A pack, and the index of its only level that is marked, if not all are.
    Pack(#[serde(with = "sending::shared")] Arc<Pack>, Option<usize>),
    Lesson(#[serde(with = "sending::shared")] Arc<Scene>),
    /// Sorting fields of this shape.
    Sort(Extent),
}

impl Default for Basis {
    fn default() -> Self {
        Self::Sort(Extent::default())
    }
}

impl Basis {
    pub(super) fn is_path(path: &Path) -> bool {
        Scene::is_path(path)
    }

    /// Reads a pack's or a lesson's file.
    pub(super) fn open(path: &Path) -> Result<Self, Message> {
        if holds_pack(path) {
            return Ok(Self::Pack(Pack::open(path)?.into(), None));
        }
        Ok(Self::Lesson(Scene::open(path).map_err(|error| error.message())?.into()))
    }

    pub(super) fn title(&self, language: Language) -> String {
        match self {
            Self::Pack(pack, _) => pack.title.get(language).to_owned(),
            Self::Lesson(lesson) => {
                say!(language, "class-lesson", title = lesson.title.get(language))
            }
            Self::Sort(_) => say!(language, "class-plain-sort"),
        }
    }

    /// Whether both are versions of one pack or lesson, or both a sort.
    pub(super) fn is_version_of(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Pack(one, _), Self::Pack(other, _)) => one.is_version_of(other),
            (Self::Lesson(one), Self::Lesson(other)) => one.key() == other.key(),
            (Self::Sort(_), Self::Sort(_)) => true,
            _ => false,
        }
    }

    /// Whether both give the same marks.
    pub(super) fn is_same_as(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Pack(one, level), Self::Pack(other, others)) => {
                Arc::ptr_eq(one, other) && level == others
            }
            (Self::Lesson(one), Self::Lesson(other)) => {
                Arc::ptr_eq(one, other)
                    || one.to_toml().is_ok_and(|toml| Ok(toml) == other.to_toml())
            }
            (Self::Sort(one), Self::Sort(other)) => one == other,
            _ => false,
        }
    }

    /// Returns the latest version of this among `all`, with the same level chosen.
    pub(super) fn latest_among(&self, all: &[Self]) -> Self {
        match (self, all.iter().find(|other| other.is_version_of(self))) {
            (Self::Pack(old, index), Some(Self::Pack(new, _))) => {
                let level = index.and_then(|index| new.level(old.levels().nth(index)?.id()));
                Self::Pack(new.clone(), level.map(|level| level.index()))
            }
            (Self::Lesson(_), Some(latest)) => latest.clone(),
            _ => self.clone(),
        }
    }

    /// Returns the place of the one of `all` that most hand-ins are for. Bare scripts say nothing, so
    /// for those it is the latest pack, if there is any.
    pub(super) fn likeliest(all: &[Self], class: &Class) -> Option<usize> {
        let votes =
            |basis: &Self| class.hand_ins().map(|hand_in| basis.fit(hand_in)).sum::<usize>();
        let named = all.iter().map(votes).enumerate().filter(|&(_, votes)| votes > 0);
        let named = named.min_by_key(|&(_, votes)| Reverse(votes)).map(|(place, _)| place);
        let is_own_pack =
            |basis: &Self| matches!(basis, Self::Pack(pack, _) if !pack.is_campaign());
        named.or(all.iter().position(is_own_pack))
    }

    /// Rates how likely a hand-in is for this, or gives 0. One that was made for a lesson holds
    /// levels of a pack too. Exported saves, which have no sender, hold all that was ever tried.
    fn fit(&self, hand_in: &HandIn) -> usize {
        match self {
            Self::Lesson(lesson) if hand_in.lessons.contains_key(lesson.key()) => {
                if hand_in.sender.is_empty() { 1 } else { 4 }
            }
            Self::Pack(pack, _)
                if pack.levels().any(|it| hand_in.levels.contains_key(&it.key())) =>
            {
                if pack.is_campaign() { 2 } else { 3 }
            }
            _ => 0,
        }
    }

    /// Works out the columns. That may take long.
    pub(super) fn assignment(&self, token: &ProgressToken) -> Result<Assignment, Message> {
        match self {
            Self::Pack(pack, only) => {
                let is_marked = |index| only.is_none_or(|only| only == index);
                Ok(Assignment::of_levels(pack.levels().filter(|level| is_marked(level.index()))))
            }
            Self::Lesson(lesson) => Ok(Assignment::of_lesson(lesson, token)),
            Self::Sort(extent) => Assignment::of_sort(&series(*extent), USUAL_TRIALS),
        }
    }
}

/// Returns the fields of a plain sort.
pub(super) fn series(extent: Extent) -> Series {
    Series { source: Source::Preset(Preset::Random, extent), seed: SEED }
}

/// Tells the table of the packs on the map, the latest first, and of the lessons.
pub(super) fn list_those_here(
    shelf: Res<Shelf>,
    lessons: Option<Res<LessonList>>,
    own_lessons: Option<Res<Saved<OwnLessons>>>,
    language: Res<CurrentLanguage>,
    mut table: ResMut<ClassTable>,
) {
    let packs = shelf.packs().into_iter().rev().chain([campaign().clone()]);
    let lessons = lessons.zip(own_lessons).map(|(list, own)| list.0(&own, &shelf, language.0));
    let has_marks =
        |lesson: &Arc<Scene>| lesson.steps.iter().any(|it| it.quiz.is_some() || it.level.is_some());
    let lessons = lessons.into_iter().flatten().filter(has_marks).map(Basis::Lesson);
    table.set_those_here(packs.map(|pack| Basis::Pack(pack, None)).chain(lessons).collect());
}
