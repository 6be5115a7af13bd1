//! The threads that join in every round. They are started once, because a short search is over in
//! little more time than a thread takes to start or to wake.

use super::{
    round::Round,
    search::{self, Counts, Shortcut},
};
use crate::tiles::Board;
use fearless_simd::Level;
use std::{
    sync::{
        Arc,
        mpsc::{Receiver, Sender, TryRecvError, channel},
    },
    thread::{self, Scope},
    time::{Duration, Instant},
};

/// How long a thread looks for a message before it sleeps.
const PATIENCE: Duration = Duration::from_millis(1);

pub(super) struct Crew<'a> {
    instructions: Level,
    board: &'a Board,
    helpers: Vec<(Sender<Arc<Round<'a>>>, Receiver<Counts>)>,
}

impl<'a> Crew<'a> {
    /// Only the thread that asks.
    pub(super) fn new(instructions: Level, board: &'a Board) -> Self {
        Self { instructions, board, helpers: Vec::new() }
    }

    /// If the system has fewer to give, those that there are claim every branch.
    pub(super) fn grow_to<'scope>(&mut self, threads: usize, scope: &'scope Scope<'scope, 'a>) {
        let Self { instructions, board, .. } = *self;
        for _ in 1 + self.helpers.len()..threads {
            let ((order, orders), (report, reports)) = (channel::<Arc<Round>>(), channel());
            let move_away = way_off_this_core();
            let help = move || {
                move_away();
                while let Some(round) = next(&orders) {
                    _ = report.send(search::run(instructions, board, &round, None));
                }
            };
            if thread::Builder::new().spawn_scoped(scope, help).is_ok() {
                self.helpers.push((order, reports));
                // The helper may have to run here once, in order to leave.
                thread::yield_now();
            }
        }
    }

    /// `notes` get what this thread did.
    pub(super) fn work(&self, round: &Arc<Round<'a>>, notes: Option<&mut Vec<Shortcut>>) -> Counts {
        self.helpers.iter().for_each(|(order, _)| _ = order.send(Arc::clone(round)));
        let own = search::run(self.instructions, self.board, round, notes);
        self.helpers.iter().filter_map(|(_, reports)| next(reports)).fold(own, Counts::plus)
    }
}

/// `None` once the sender has gone.
fn next<T>(messages: &Receiver<T>) -> Option<T> {
    let began = Instant::now();
    while began.elapsed() < PATIENCE {
        match messages.try_recv() {
            Err(TryRecvError::Empty) => thread::yield_now(),
            received => return received.ok(),
        }
    }
    messages.recv().ok()
}

/// Linux may keep a new thread on its parent's core for longer than a short search lasts. The thread
/// that calls the result is put on another, and is then free to go anywhere.
#[cfg(target_os = "linux")]
fn way_off_this_core() -> impl FnOnce() {
    use rustix::process::{CpuSet, sched_getaffinity, sched_getcpu, sched_setaffinity};
    let taken = sched_getcpu();
    move || {
        let Some(allowed) = sched_getaffinity(None).ok().filter(|_| taken < CpuSet::MAX_CPU) else {
            return;
        };
        let mut others = allowed;
        others.unset(taken);
        _ = sched_setaffinity(None, &others).and_then(|()| sched_setaffinity(None, &allowed));
    }
}

#[cfg(not(target_os = "linux"))]
fn way_off_this_core() -> impl FnOnce() {
    || {}
}
