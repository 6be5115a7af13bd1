//! The packs of levels that the player has opened.

use super::{Document, merge};
use serde::{Deserialize, Serialize};

/// The packs on the map. What the player does in their levels is kept with the campaign.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Packs {
    /// The TOML of each pack. If two are versions of one pack, the later one is shown.
    pub(crate) packs: Vec<String>,
}

impl Document for Packs {
    const NAME: &'static str = "packs";
    const VERSION: u64 = 1;

    fn merge(base: &Self, ours: &Self, theirs: &Self) -> Self {
        Self { packs: merge::list(&base.packs, &ours.packs, &theirs.packs) }
    }

    /// Counts the new packs. They go first, so that none takes the place of a version that is here.
    fn import(&mut self, other: &Self) -> usize {
        let new: Vec<_> =
            other.packs.iter().filter(|toml| !self.packs.contains(toml)).cloned().collect();
        let count = new.len();
        self.packs.splice(..0, new);
        count
    }
}
