//! What a class's work is marked against: levels, a lesson's questions, or a plain sort.

use super::Class;
use crate::{
    farm::trials::Series,
    files::text::excerpt,
    hand_in::HandIn,
    message::{Message, message},
    pack::{PackLevel, Sorting, campaign},
    phrase::Phrase,
    progress::ProgressToken,
    scene::{KeyedQuestion, LESSONS, Scene},
    script::CHOOSE,
    sending,
};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

pub(crate) const USUAL_TRIALS: u32 = 100;

/// The teacher's own copy of all that is to be marked.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Assignment {
    #[serde(with = "super::sent_columns")]
    pub(crate) columns: Vec<Column>,
    /// Whether the columns are only those that the class has happened to work on. Then nobody is
    /// expected to have done them all.
    pub(super) is_found: bool,
    /// The key of the lesson that was asked for, which may have no question.
    lesson: Option<String>,
}

/// One thing that a student gets a mark for.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Column {
    Level(PackLevel),
    /// A question, and the key of its lesson.
    Question(String, #[serde(with = "sending::shared")] Arc<KeyedQuestion>),
    /// Sorting a number of fields.
    Sort(#[serde(with = "sending::shared")] Arc<Sorting>, u32),
}

/// A part of a hand-in, by the name that the hand-in has for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Wanted<'a> {
    Level(&'a str),
    Lesson(&'a str),
}

impl Assignment {
    pub(crate) fn of_levels(levels: impl IntoIterator<Item = PackLevel>) -> Self {
        Self { columns: levels.into_iter().map(Column::Level).collect(), ..Self::default() }
    }

    /// Lists a lesson's questions, and then its levels. Working out the answers may take long.
    pub(crate) fn of_lesson(lesson: &Scene, token: &ProgressToken) -> Self {
        let question = |it| Column::Question(lesson.key().to_owned(), Arc::new(it));
        let questions = lesson.questions(token).into_iter().map(question);
        let levels = lesson.levels().into_iter().map(Column::Level);
        Self {
            columns: questions.chain(levels).collect(),
            is_found: false,
            lesson: Some(lesson.key().to_owned()),
        }
    }

    pub(crate) fn of_sort(series: &Series, trials: u32) -> Result<Self, Message> {
        let sorting = Sorting::new(series, trials).map_err(|flaw| flaw.cause)?;
        Ok(Self { columns: vec![Column::Sort(sorting.into(), trials)], ..Self::default() })
    }

    /// Adds the campaign's levels and the built-in lessons that a class has handed in work on.
    pub(crate) fn with_built_in(mut self, class: &Class, token: &ProgressToken) -> Self {
        let is_wanted = |key: String| class.hand_ins().any(|it| it.levels.contains_key(&key));

        for lesson in LESSONS.iter().filter_map(|lesson| lesson.scene().ok()) {
            if class.hand_ins().any(|hand_in| hand_in.lessons.contains_key(lesson.key())) {
                let columns = Self::of_lesson(&lesson, token).columns.into_iter();
                self.columns.extend(columns.filter(|it| matches!(it, Column::Question(..))));
            }
        }
        let levels = campaign().levels().filter(|level| is_wanted(level.key()));
        self.columns.extend(levels.map(Column::Level));
        Self { is_found: true, ..self }
    }

    pub(crate) fn has_sort(&self) -> bool {
        self.columns.iter().any(|column| matches!(column, Column::Sort(..)))
    }

    /// Returns the columns that a bare script is tried on, with their indices: the sort if there is
    /// one, and else the levels.
    pub(super) fn columns_for_scripts(&self) -> impl Iterator<Item = (usize, &Column)> {
        let has_sort = self.has_sort();
        self.columns.iter().enumerate().filter(move |(_, column)| match column {
            Column::Sort(..) => true,
            Column::Level(_) => !has_sort,
            Column::Question(..) => false,
        })
    }

    /// Returns the names of the functions that the levels ask for.
    pub(super) fn functions(&self) -> Vec<&str> {
        let levels = self.columns.iter().filter_map(Column::level);
        levels
            .filter_map(|level| level.function().or(level.points_goal().map(|_| CHOOSE)))
            .collect()
    }

    /// Whether this part of a hand-in can be marked.
    pub(crate) fn covers(&self, wanted: Wanted) -> bool {
        self.lesson.as_deref().map(Wanted::Lesson) == Some(wanted)
            || self.columns.iter().any(|column| match (column, wanted) {
                (Column::Level(level), Wanted::Level(key)) => level.key() == key,
                (Column::Question(lesson, _), Wanted::Lesson(key)) => lesson == key,
                _ => false,
            })
    }

    /// Says why none of a hand-in can be marked, if that is so. One that is only for other levels of
    /// the same pack has just not done these.
    pub(super) fn objection_to(&self, hand_in: &HandIn) -> Option<Message> {
        let Some(first) = Wanted::all_in(hand_in).next() else {
            return Some(message!("grade-no-work"));
        };
        let is_of_our_pack = |wanted: Wanted| {
            let Wanted::Level(key) = wanted else { return false };
            let mut levels = self.columns.iter().filter_map(Column::level);
            levels.any(|level| PackLevel::split_key(&level.key()).0 == PackLevel::split_key(key).0)
        };
        if Wanted::all_in(hand_in).any(|wanted| self.covers(wanted) || is_of_our_pack(wanted)) {
            return None;
        }
        Some(first.not_given(hand_in))
    }
}

impl Column {
    pub(crate) fn level(&self) -> Option<&PackLevel> {
        if let Self::Level(level) = self { Some(level) } else { None }
    }

    /// Returns what programs know the column by. A plain sort has no id.
    pub(crate) fn id(&self) -> Option<String> {
        match self {
            Self::Level(level) => Some(level.id().to_owned()),
            Self::Question(_, question) => Some(format!("step-{}", question.step + 1)),
            Self::Sort(..) => None,
        }
    }
}

impl<'a> Wanted<'a> {
    /// Lists the lessons of a hand-in, and then its levels.
    pub(crate) fn all_in(hand_in: &'a HandIn) -> impl Iterator<Item = Self> {
        let lessons = hand_in.lessons.keys().map(|key| Self::Lesson(key));
        lessons.chain(hand_in.levels.keys().map(|key| Self::Level(key)))
    }

    /// Says that this part of `hand_in` is for something that the teacher has not given.
    pub(super) fn not_given(self, hand_in: &HandIn) -> Message {
        let title = match self {
            _ if !hand_in.title.is_blank_in_any_language() => hand_in.title.clone(),
            Self::Lesson(key) => Phrase::Any(key.into()),
            Self::Level(key) => match PackLevel::split_key(key) {
                (Some(pack), _) => Phrase::Any(pack.into()),
                (None, _) => campaign().title.clone(),
            },
        };
        let title = Phrase::from_fn(|language| excerpt(title.get(language)));
        match self {
            Self::Lesson(_) => message!("grade-lesson-not-given", title),
            Self::Level(_) => message!("grade-pack-not-given", title),
        }
    }
}
