//! The lesson that a teacher is putting together in the window.

use super::{Document, merge};
use serde::{Deserialize, Serialize};

/// The title and steps of the lesson that is being edited.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct OwnLesson {
    pub(crate) title: String,
    pub(crate) steps: Vec<OwnStep>,
}

/// A step, held as the TOML of a scene with only that step, so that two windows' steps can be
/// merged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StepOnDisk")]
pub(crate) struct OwnStep {
    pub(crate) toml: String,
    /// The step as it was before "Ask it before playing" was last switched. A caption has no place
    /// for an answer, so this keeps it for when the step is a question again.
    pub(crate) before_switch: Option<String>,
}

/// A step in each form that a save file has had.
#[derive(Deserialize)]
#[serde(untagged)]
enum StepOnDisk {
    Version1(String),
    Version2 { toml: String, before_switch: Option<String> },
}

impl From<StepOnDisk> for OwnStep {
    fn from(step: StepOnDisk) -> Self {
        match step {
            StepOnDisk::Version1(toml) => Self::new(toml),
            StepOnDisk::Version2 { toml, before_switch } => Self { toml, before_switch },
        }
    }
}

impl OwnStep {
    pub(crate) fn new(toml: String) -> Self {
        Self { toml, before_switch: None }
    }
}

impl Document for OwnLesson {
    const NAME: &'static str = "lesson";
    const VERSION: u64 = 2;

    fn merge(base: &Self, ours: &Self, theirs: &Self) -> Self {
        Self {
            title: merge::value(&base.title, &ours.title, &theirs.title),
            steps: merge::ordered_list(&base.steps, &ours.steps, &theirs.steps),
        }
    }

    fn import(&mut self, other: &Self) -> usize {
        if *self == Self::default() {
            self.title.clone_from(&other.title);
        }
        let is_new = |step: &&OwnStep| self.steps.iter().all(|own| own.toml != step.toml);
        let new: Vec<_> = other.steps.iter().filter(is_new).cloned().collect();
        self.steps.extend_from_slice(&new);
        new.len()
    }

    /// Any difference counts, because the title and the order of the steps are work too, though an
    /// import leaves them alone.
    fn has_work_beyond(&self, saved: &Self) -> bool {
        self != saved
    }
}
