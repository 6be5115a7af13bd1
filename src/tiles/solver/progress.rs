//! Watching and cancelling a search from another thread.

use super::packed;
use crate::{tiles::Tile, work::Meter};
use std::sync::atomic::{AtomicU8, AtomicU64, Ordering::Relaxed};

/// How one search is going. Make a new one for each search.
#[derive(Debug, Default)]
pub struct Progress {
    meter: Meter,
    nodes: AtomicU64,
    best: AtomicU8,
}

impl Progress {
    /// Makes the search return soon, with the best that it has found.
    pub fn cancel(&self) {
        self.meter.cancel();
    }

    /// How many boards have been looked at.
    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// The largest tile so far.
    pub fn best(&self) -> Option<Tile> {
        packed::tile(self.best.load(Relaxed))
    }

    /// An estimate of the work done, from 0 to 1. It never decreases.
    pub fn fraction(&self) -> f32 {
        self.meter.fraction()
    }

    pub(super) fn is_cancelled(&self) -> bool {
        self.meter.is_cancelled()
    }

    pub(super) fn set_best(&self, best: Option<Tile>) {
        self.best.store(packed::code(best), Relaxed);
    }

    pub(super) fn advance(&self, nodes: u64, fraction: f32) {
        self.nodes.store(nodes, Relaxed);
        self.meter.advance_to(fraction);
    }
}
