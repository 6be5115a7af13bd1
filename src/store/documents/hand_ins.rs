//! What handing in needs kept: a student's mark, and the links that a teacher has pasted.

use super::{Document, merge};
use serde::{Deserialize, Serialize};

/// It is no part of an export, which would pass on other people's work.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct HandIns {
    /// The random mark on each hand-in that is made here. It is empty until the first.
    pub(crate) sender: String,
    /// The text of each hand-in that came as a link, and so is in no file of the teacher's.
    pub(crate) pasted: Vec<String>,
}

impl Document for HandIns {
    const NAME: &'static str = "hand-ins";
    const VERSION: u64 = 1;

    fn merge(base: &Self, ours: &Self, theirs: &Self) -> Self {
        Self {
            sender: merge::value(&base.sender, &ours.sender, &theirs.sender),
            pasted: merge::list(&base.pasted, &ours.pasted, &theirs.pasted),
        }
    }

    /// Counts the new hand-ins.
    fn import(&mut self, other: &Self) -> usize {
        let before = self.pasted.len();
        for text in &other.pasted {
            if !self.pasted.contains(text) {
                self.pasted.push(text.clone());
            }
        }
        self.pasted.len() - before
    }
}
