//! The lesson that a teacher is putting together in the window.

use super::{Document, merge};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct OwnLesson {
    pub(crate) title: String,
    /// Each is the TOML of a scene with one step, so that two windows' steps can be merged.
    pub(crate) steps: Vec<String>,
}

impl Document for OwnLesson {
    const NAME: &'static str = "lesson";
    const VERSION: u64 = 1;

    fn merge(base: &Self, ours: &Self, theirs: &Self) -> Self {
        Self {
            title: merge::value(&base.title, &ours.title, &theirs.title),
            steps: merge::list(&base.steps, &ours.steps, &theirs.steps),
        }
    }
}
