//! What a strategy has in mind at one moment of sorting a single row, for the bars to show.

use serde::{Deserialize, Serialize};
use std::ops::Range;

/// The places of a row that a strategy is working on. A place is a cell's x.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Marks {
    /// The two places compared last.
    pub(crate) compared: Option<[u8; 2]>,
    /// The part of the row at work, if that is less than all of it.
    pub(crate) range: Option<Range<u8>>,
    /// The place that the others are held against: quicksort's pivot, or selection's smallest so far.
    pub(crate) pivot: Option<u8>,
    /// A bit for each place that the strategy knows to be sorted. No row has more than 128.
    sorted: u128,
}

impl Marks {
    pub(crate) fn is_sorted(&self, place: u8) -> bool {
        (self.sorted >> place) & 1 == 1
    }

    pub(super) fn add_sorted(&mut self, places: Range<u8>) {
        for place in places {
            self.sorted |= 1 << place;
        }
    }
}
