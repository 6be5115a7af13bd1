//! The worker threads. They are started once for all rounds, because a short round takes little
//! longer than starting or waking a thread.

use super::{
    round::Round,
    search::{self, Counts, Log},
};
use crate::{
    clock::Instant,
    threads::{self, Scope},
    tiles::Board,
};
use fearless_simd::Level;
use std::{
    sync::{
        Arc,
        mpsc::{Receiver, Sender, TryRecvError, channel},
    },
    time::Duration,
};

/// How long a thread polls for a message before it blocks.
const POLL_TIME: Duration = Duration::from_millis(1);

/// The threads that search one board, and the channels that bring them rounds and return their
/// counts.
pub(super) struct Workers<'a> {
    instructions: Level,
    board: &'a Board,
    channels: Vec<(Sender<Arc<Round<'a>>>, Receiver<Counts>)>,
}

impl<'a> Workers<'a> {
    /// Starts no thread: the calling thread is the first worker.
    pub(super) fn new(instructions: Level, board: &'a Board) -> Self {
        Self { instructions, board, channels: Vec::new() }
    }

    /// Starts threads up to a total of `count`. If one fails to start, the others take its share.
    pub(super) fn grow_to<'scope>(&mut self, count: usize, scope: &'scope Scope<'scope, 'a>) {
        let Self { instructions, board, .. } = *self;
        let running_with_this_one = 1 + self.channels.len();
        for _ in running_with_this_one..count {
            let (send_round, rounds) = channel::<Arc<Round>>();
            let (send_counts, counts) = channel();
            let leave_core = leave_this_core_later();
            let work = move || {
                leave_core();
                while let Some(round) = receive(&rounds) {
                    _ = send_counts.send(search::run(instructions, board, &round, None));
                }
            };
            if threads::spawn_scoped(scope, work).is_ok() {
                self.channels.push((send_round, counts));
                // The new thread may need a turn on this core before it can move to another.
                threads::yield_now();
            }
        }
    }

    /// Searches `round` on all threads. Only the calling thread writes to `log`.
    pub(super) fn search(&self, round: &Arc<Round<'a>>, log: Option<&mut Log>) -> Counts {
        for (rounds, _) in &self.channels {
            _ = rounds.send(Arc::clone(round));
        }
        let own = search::run(self.instructions, self.board, round, log);
        self.channels.iter().filter_map(|(_, counts)| receive(counts)).fold(own, Counts::plus)
    }
}

/// Waits for the next message. Returns `None` once the sender is dropped.
fn receive<T>(messages: &Receiver<T>) -> Option<T> {
    let began = Instant::now();
    while began.elapsed() < POLL_TIME {
        match messages.try_recv() {
            Err(TryRecvError::Empty) => threads::yield_now(),
            received => return received.ok(),
        }
    }
    messages.recv().ok()
}

/// Returns a function that moves its caller off the current core, without pinning it. Linux may
/// otherwise keep a new thread on its parent's core for longer than a short search lasts.
#[cfg(target_os = "linux")]
fn leave_this_core_later() -> impl FnOnce() {
    use rustix::process::{CpuSet, sched_getaffinity, sched_getcpu, sched_setaffinity};
    let parent_core = sched_getcpu();
    move || {
        if parent_core >= CpuSet::MAX_CPU {
            return;
        }
        let Ok(allowed) = sched_getaffinity(None) else { return };
        let mut others = allowed;
        others.unset(parent_core);
        // Forbidding the core moves the thread at once. Allowing it again does not move it back.
        if sched_setaffinity(None, &others).is_ok() {
            _ = sched_setaffinity(None, &allowed);
        }
    }
}

#[cfg(not(target_os = "linux"))]
fn leave_this_core_later() -> impl FnOnce() {
    || {}
}
