//! Watching and cancelling a search from another thread.

use super::packed;
use crate::tiles::Tile;
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU32, AtomicU64, Ordering::Relaxed};

/// How one search is going. Make a new one for each search.
#[derive(Debug, Default)]
pub struct Progress {
    cancelled: AtomicBool,
    nodes: AtomicU64,
    best: AtomicU8,
    fraction_bits: AtomicU32,
}

impl Progress {
    /// Makes the search return soon, with the best that it has found.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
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
        f32::from_bits(self.fraction_bits.load(Relaxed))
    }

    pub(super) fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    pub(super) fn set_best(&self, best: Option<Tile>) {
        self.best.store(packed::code(best), Relaxed);
    }

    pub(super) fn advance(&self, nodes: u64, fraction: f32) {
        self.nodes.store(nodes, Relaxed);
        // Floats that are not negative are ordered as their bits are.
        self.fraction_bits.fetch_max(fraction.min(1.0).to_bits(), Relaxed);
    }
}
