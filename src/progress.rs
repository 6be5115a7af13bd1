//! Watching and cancelling long work from another thread.

use crate::threads;
use std::sync::{
    Arc,
    atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
};

/// A handle through which one piece of work reports its progress, and whoever waits for it can
/// cancel it. A clone is the same token.
#[derive(Clone, Debug, Default)]
pub(crate) struct ProgressToken(Arc<State>);

/// What all clones of a token share.
#[derive(Debug, Default)]
struct State {
    cancelled: AtomicBool,
    /// The share of the work that is done, as the bits of an `f32`, since no float is atomic.
    fraction_bits: AtomicU32,
}

impl ProgressToken {
    pub(crate) fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.0.cancelled.load(Relaxed)
    }

    /// Whether the work was cancelled. The worker must ask often, because in a browser this is when
    /// the page gets its turn.
    pub(crate) fn should_stop(&self) -> bool {
        threads::share_time();
        self.is_cancelled()
    }

    /// Returns the share of the work that is done, from 0 to 1. It never decreases.
    pub(crate) fn fraction(&self) -> f32 {
        f32::from_bits(self.0.fraction_bits.load(Relaxed))
    }

    /// Raises the share that is done. A lower share than before is ignored.
    pub(crate) fn advance_to(&self, fraction: f32) {
        // Floats that are not negative are ordered as their bits are.
        self.0.fraction_bits.fetch_max(fraction.clamp(0.0, 1.0).to_bits(), Relaxed);
    }
}
