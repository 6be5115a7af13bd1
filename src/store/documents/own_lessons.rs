//! The lessons that a teacher is putting together in the window.

use super::{Document, merge};
use crate::{language::Language, message::message, scene::StepForm};
use fnv::FnvHasher;
use serde::{Deserialize, Serialize};
use std::hash::Hasher;

/// All the player's own lessons.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "LessonsOnDisk")]
pub(crate) struct OwnLessons {
    pub(crate) all: Vec<OwnLesson>,
    /// The id of the lesson that was edited last, and that new steps go to.
    pub(crate) current: String,
}

/// One lesson that is being edited.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct OwnLesson {
    /// What it is known by in other windows and in learners' answers, whatever its title becomes.
    pub(crate) id: String,
    pub(crate) title: String,
    pub(crate) steps: Vec<OwnStep>,
}

/// One step of such a lesson.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct OwnStep {
    /// What learners' answers to its question are saved under.
    #[serde(default)]
    pub(crate) id: String,
    /// The step as it was added, as the TOML of a scene with only that step.
    pub(crate) toml: String,
    /// What the teacher has written on it since.
    pub(crate) form: Option<StepForm>,
    /// In a step from version 2: the step as it was before it last became a question or a caption.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) before_switch: Option<String>,
}

/// The document in each form that a save file has had.
#[derive(Deserialize)]
#[serde(untagged)]
enum LessonsOnDisk {
    Version3 { all: Vec<OwnLesson>, current: String },
    Version2 { title: String, steps: Vec<OwnStep> },
    Version1 { title: String, steps: Vec<String> },
}

impl From<LessonsOnDisk> for OwnLessons {
    fn from(lessons: LessonsOnDisk) -> Self {
        match lessons {
            LessonsOnDisk::Version3 { all, current } => Self { all, current },
            LessonsOnDisk::Version2 { title, steps } => Self::of_only_lesson(title, steps),
            LessonsOnDisk::Version1 { title, steps } => {
                let steps = steps.into_iter().map(|toml| OwnStep { toml, ..OwnStep::default() });
                Self::of_only_lesson(title, steps.collect())
            }
        }
    }
}

impl OwnLessons {
    /// Takes in the one lesson of an earlier version. Its ids come from its contents, so that two
    /// windows give it the same ones.
    fn of_only_lesson(title: String, mut steps: Vec<OwnStep>) -> Self {
        if title.is_empty() && steps.is_empty() {
            return Self::default();
        }
        let mut hasher = FnvHasher::default();
        hasher.write(title.as_bytes());
        for (number, step) in (1..).zip(&mut steps) {
            step.id = u32::to_string(&number);
            hasher.write(step.toml.as_bytes());
        }
        let id = format!("{:016x}", hasher.finish());
        Self { current: id.clone(), all: vec![OwnLesson { id, title, steps }] }
    }

    fn find(&self, id: &str) -> Option<&OwnLesson> {
        self.all.iter().find(|lesson| lesson.id == id)
    }

    /// The current lesson's place. If that lesson has gone, the last one stands in for it.
    fn current_index(&self) -> Option<usize> {
        let found = self.all.iter().position(|lesson| lesson.id == self.current);
        found.or(self.all.len().checked_sub(1))
    }

    pub(crate) fn current(&self) -> Option<&OwnLesson> {
        self.all.get(self.current_index()?)
    }

    /// Returns the current lesson, which it first makes if there is none at all.
    pub(crate) fn current_mut(&mut self) -> &mut OwnLesson {
        let index = self.current_index().unwrap_or_else(|| self.add());
        &mut self.all[index]
    }

    /// Adds an empty lesson, makes it the current one, and returns its place.
    pub(crate) fn add(&mut self) -> usize {
        self.current = format!("{:016x}", rand::random::<u64>());
        self.all.push(OwnLesson { id: self.current.clone(), ..OwnLesson::default() });
        self.all.len() - 1
    }

    pub(crate) fn remove_current(&mut self) -> Option<OwnLesson> {
        let index = self.current_index()?;
        Some(self.all.remove(index))
    }
}

impl OwnStep {
    pub(crate) fn new(toml: String) -> Self {
        Self { id: format!("{:08x}", rand::random::<u32>()), toml, ..Self::default() }
    }
}

impl OwnLesson {
    /// Its title, or "My lesson" if it has none yet.
    pub(crate) fn title_in(&self, language: Language) -> String {
        match self.title.trim() {
            "" => message!("my-lesson").say(language),
            title => title.into(),
        }
    }

    fn merge(base: &Self, ours: &Self, theirs: &Self) -> Self {
        Self {
            id: ours.id.clone(),
            title: merge::value(&base.title, &ours.title, &theirs.title),
            steps: merge::ordered_list(&base.steps, &ours.steps, &theirs.steps),
        }
    }
}

impl Document for OwnLessons {
    const NAME: &'static str = "lesson";
    const VERSION: u64 = 3;

    /// A lesson that one window deleted stays only if the other changed it.
    fn merge(base: &Self, ours: &Self, theirs: &Self) -> Self {
        let is_changed = |lesson: &OwnLesson| base.find(&lesson.id) != Some(lesson);
        let blank = OwnLesson::default();
        let mut all = Vec::new();
        for lesson in &ours.all {
            match theirs.find(&lesson.id) {
                Some(other) => all.push(OwnLesson::merge(
                    base.find(&lesson.id).unwrap_or(&blank),
                    lesson,
                    other,
                )),
                None if is_changed(lesson) => all.push(lesson.clone()),
                None => {}
            }
        }
        let only_theirs = theirs.all.iter().filter(|lesson| ours.find(&lesson.id).is_none());
        all.extend(only_theirs.filter(|lesson| is_changed(lesson)).cloned());
        Self { all, current: merge::value(&base.current, &ours.current, &theirs.current) }
    }

    /// Counts the new steps. A lesson that is here already gets those that it lacks, at its end.
    fn import(&mut self, other: &Self) -> usize {
        if self.all.is_empty() {
            self.current.clone_from(&other.current);
        }
        let mut added = 0;
        for lesson in &other.all {
            let Some(own) = self.all.iter_mut().find(|own| own.id == lesson.id) else {
                added += lesson.steps.len();
                self.all.push(lesson.clone());
                continue;
            };
            for step in &lesson.steps {
                if !own.steps.contains(step) {
                    own.steps.push(step.clone());
                    added += 1;
                }
            }
        }
        added
    }

    /// Any difference counts, because a title and the order of the steps are work too, though an
    /// import leaves them alone.
    fn has_work_beyond(&self, saved: &Self) -> bool {
        self.all != saved.all
    }
}
