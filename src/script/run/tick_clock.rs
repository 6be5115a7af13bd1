//! Keeps the drones' ticks, which count only moves and swaps, true to what happened in turn.
//!
//! Each drone counts its own ticks, so drones that work side by side overlap. Two rules make work
//! that is done one after another add up, however the script waits in between:
//!
//! - A drone that has stood idle for as long as an action takes makes its next move or swap only
//!   after all those that have ended by then.
//! - A new drone starts after every drone that has left.
//!
//! By the second rule the drones that share a [`DroneId`] never overlap. So ticks times the most
//! drones at once is never less than the moves and swaps.

use crate::{farm::DroneId, script::world::ACTION_TICKS};

/// What the holder of one [`DroneId`] last did.
#[derive(Clone, Copy, Default)]
struct LastWork {
    /// The drone's ticks after its last move or swap.
    ticks: u64,
    /// The game tick at which that move or swap ends.
    ends_at: u64,
    /// The game tick at which its last move, swap or spawn ends.
    idle_from: u64,
}

/// The record of each drone's last work, from which the two rules above are applied.
#[derive(Default)]
pub(super) struct TickClock {
    /// The last work under each [`DroneId`].
    work: Vec<LastWork>,
    /// The most ticks of any drone that has left.
    departed: u64,
}

impl TickClock {
    pub(super) fn new(max_drones: usize) -> Self {
        Self { work: vec![LastWork::default(); max_drones], departed: 0 }
    }

    /// Returns the ticks that must have passed before a drone moves or swaps at game tick `now`.
    #[inline]
    pub(super) fn earliest_action(&self, id: DroneId, now: u64) -> u64 {
        if now < self.work[usize::from(id.0)].idle_from + ACTION_TICKS {
            return 0;
        }
        // A move or swap that is still under way does not count yet.
        let ended = |work: &LastWork| work.ticks - u64::from(work.ends_at > now);
        self.work.iter().map(ended).max().unwrap_or_default()
    }

    /// Returns the ticks that must have passed before a drone spawns another at game tick `now`.
    pub(super) fn earliest_spawn(&self, parent: DroneId, now: u64) -> u64 {
        self.earliest_action(parent, now).max(self.departed)
    }

    /// Records a move or a swap that begins at game tick `now`, and brings the drone to `ticks`.
    #[inline]
    pub(super) fn record_action(&mut self, id: DroneId, now: u64, ticks: u64) {
        let ends_at = now + ACTION_TICKS;
        self.work[usize::from(id.0)] = LastWork { ticks, ends_at, idle_from: ends_at };
    }

    /// Records a spawn that begins at game tick `now`. Neither drone is idle while it lasts.
    pub(super) fn record_spawn(&mut self, parent: DroneId, child: DroneId, now: u64) {
        for id in [parent, child] {
            self.work[usize::from(id.0)].idle_from = now + ACTION_TICKS;
        }
    }

    /// Records that a drone has left, so that new drones start after its last work.
    pub(super) fn record_departure(&mut self, id: DroneId) {
        self.departed = self.departed.max(self.work[usize::from(id.0)].ticks);
    }
}
