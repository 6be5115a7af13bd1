//! The player's fastest script for each whole farm.

use super::{Document, SavedDraft};
use crate::script::{MeanTime, Rules};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The personal bests of whole-farm scripts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct FarmBests {
    /// Each best, by the name of its rules.
    farms: BTreeMap<String, FarmBest>,
}

/// A time, and the script that made it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct FarmBest {
    #[serde(rename = "microseconds")]
    pub(crate) time: MeanTime,
    /// A copy with its imports and no file, so that later edits cannot reach it.
    pub(crate) script: SavedDraft,
}

impl FarmBests {
    pub(crate) fn get(&self, rules: Rules) -> Option<&FarmBest> {
        self.farms.get(rules.name())
    }

    /// Keeps `entry` if it is faster than the best so far, and returns whether it was.
    pub(crate) fn offer(&mut self, rules: Rules, entry: &FarmBest) -> bool {
        self.offer_by_name(rules.name(), entry)
    }

    fn offer_by_name(&mut self, rules: &str, entry: &FarmBest) -> bool {
        let is_faster = self.farms.get(rules).is_none_or(|best| entry.time < best.time);
        if is_faster {
            self.farms.insert(rules.into(), entry.clone());
        }
        is_faster
    }
}

impl Document for FarmBests {
    const NAME: &'static str = "farm-bests";
    const VERSION: u64 = 1;

    fn merge(_: &Self, ours: &Self, theirs: &Self) -> Self {
        let mut merged = theirs.clone();
        merged.import(ours);
        merged
    }

    /// Counts the bests that are new or faster.
    fn import(&mut self, other: &Self) -> usize {
        let mut count = 0;
        for (rules, entry) in &other.farms {
            count += usize::from(self.offer_by_name(rules, entry));
        }
        count
    }
}
