//! Script text that the player has not saved to a file of their own.

use super::{Document, merge};
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Drafts {
    /// Names may repeat: a draft that two windows changed is here twice.
    pub(crate) drafts: Vec<SavedDraft>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SavedDraft {
    pub(crate) name: String,
    pub(crate) text: String,
    /// The file that it was opened from.
    pub(crate) path: Option<PathBuf>,
    /// That file's text when it was opened, to tell whether it has changed since.
    pub(crate) original: String,
    pub(crate) rules: Option<String>,
}

impl Document for Drafts {
    const NAME: &'static str = "drafts";
    const VERSION: u64 = 1;

    fn merge(base: &Self, ours: &Self, theirs: &Self) -> Self {
        Self { drafts: merge::list(&base.drafts, &ours.drafts, &theirs.drafts) }
    }

    fn within_limits(mut self) -> Self {
        // JSON cannot hold a path that is not Unicode, so drop the path and keep the text.
        for draft in &mut self.drafts {
            draft.path.take_if(|path| path.to_str().is_none());
        }
        self
    }
}
