//! The scripts that are in no lasting file of the player's own.

use super::{Document, merge};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, path::PathBuf};

/// The saved scripts of the editor.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Drafts {
    /// The scripts. Names may repeat: a draft that two windows changed is here twice.
    pub(crate) drafts: Vec<SavedDraft>,
}

/// One script of the editor, with where it came from and how it is run.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SavedDraft {
    pub(crate) name: String,
    pub(crate) text: String,
    /// The file that it was opened from.
    pub(crate) path: Option<PathBuf>,
    /// That file's text when it was opened, to tell whether it has changed since.
    pub(crate) original: String,
    /// The name of the rules by which it farms from bare grass.
    pub(crate) rules: Option<String>,
    /// Whether the player chose the rules. If not, they follow the code as it is edited.
    #[serde(default)]
    pub(crate) has_chosen_rules: bool,
    /// The function that it starts with.
    #[serde(default)]
    pub(crate) call: Option<String>,
    /// The globals that it is given, each as `name=value`.
    #[serde(default)]
    pub(crate) sets: Vec<String>,
    /// The text of each file beside it that it needs, by name. Only a script that
    /// has no lasting folder has these: one in a browser, or one imported from there.
    #[serde(default)]
    pub(crate) imports: BTreeMap<String, String>,
}

impl Document for Drafts {
    const NAME: &'static str = "drafts";
    const VERSION: u64 = 3;

    fn merge(base: &Self, ours: &Self, theirs: &Self) -> Self {
        Self { drafts: merge::list(&base.drafts, &ours.drafts, &theirs.drafts) }
    }

    /// Counts the new scripts. A script is known by its text and its imports, since it gets another
    /// name wherever its own is taken.
    fn import(&mut self, other: &Self) -> usize {
        let before = self.drafts.len();
        for draft in &other.drafts {
            let is_same = |own: &SavedDraft| own.text == draft.text && own.imports == draft.imports;
            let is_new = !self.drafts.iter().any(is_same);
            if is_new && !draft.text.is_empty() {
                self.drafts.push(draft.clone());
            }
        }
        self.drafts.len() - before
    }

    fn within_limits(mut self) -> Self {
        // JSON cannot hold a path that is not Unicode, so drop the path and keep the text.
        for draft in &mut self.drafts {
            if draft.path.as_ref().is_some_and(|path| path.to_str().is_none()) {
                draft.path = None;
            }
        }
        self
    }
}
