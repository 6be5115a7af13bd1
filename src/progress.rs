//! Watching and cancelling long work from another thread.

use crate::threads;
use std::sync::{
    Arc,
    atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
};

/// Shared between one piece of work and whoever waits for it. A clone is the same token.
#[derive(Clone, Debug, Default)]
pub(crate) struct ProgressToken(Arc<State>);

#[derive(Debug, Default)]
struct State {
    cancelled: AtomicBool,
    fraction_bits: AtomicU32,
}

impl ProgressToken {
    pub(crate) fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.0.cancelled.load(Relaxed)
    }

    /// For the worker, which must ask often: in a browser, this is when the page gets its turn.
    pub(crate) fn should_stop(&self) -> bool {
        threads::share_time();
        self.is_cancelled()
    }

    /// The work done, from 0 to 1. It never decreases.
    pub(crate) fn fraction(&self) -> f32 {
        f32::from_bits(self.0.fraction_bits.load(Relaxed))
    }

    pub(crate) fn advance_to(&self, fraction: f32) {
        // Floats that are not negative are ordered as their bits are.
        self.0.fraction_bits.fetch_max(fraction.clamp(0.0, 1.0).to_bits(), Relaxed);
    }
}
