//! Watching and cancelling a search from another thread.

use super::{Solution, cells};
use crate::{progress::ProgressToken, tiles::Tile};
use std::sync::atomic::{AtomicU8, AtomicU64, Ordering::Relaxed};

/// How one search is going. Make a new one for each search.
#[derive(Debug, Default)]
pub struct Progress {
    token: ProgressToken,
    nodes: AtomicU64,
    best: AtomicU8,
}

/// What is told of the best solution so far: as each round begins, and now and then within it.
pub(crate) type Watcher<'a> = &'a (dyn Fn(Solution) + Sync);

impl Progress {
    /// Goes on from an earlier search that has looked at so many boards.
    pub(crate) fn resumed(token: ProgressToken, nodes: u64) -> Self {
        Self { token, nodes: nodes.into(), ..Self::default() }
    }

    pub(crate) fn with_token(token: ProgressToken) -> Self {
        Self::resumed(token, 0)
    }

    /// Makes the search return soon, with the best that it has found.
    pub fn cancel(&self) {
        self.token.cancel();
    }

    /// How many boards have been looked at.
    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// The largest tile so far.
    pub fn best(&self) -> Option<Tile> {
        cells::tile(self.best.load(Relaxed))
    }

    /// An estimate of the work done, from 0 to 1. It never decreases.
    pub fn fraction(&self) -> f32 {
        self.token.fraction()
    }

    pub(super) fn should_stop(&self) -> bool {
        self.token.should_stop()
    }

    pub(super) fn set_best(&self, best: Option<Tile>) {
        self.best.store(cells::code(best), Relaxed);
    }

    /// Adds to the count of boards, and raises the share of work done to `fraction`. Returns the
    /// count as it was before.
    pub(super) fn advance(&self, new_nodes: u64, fraction: f32) -> u64 {
        self.token.advance_to(fraction);
        self.nodes.fetch_add(new_nodes, Relaxed)
    }
}
