//! A run that can be watched and rewound while a worker thread is still making it.
//!
//! The worker hands over *pages* of history through a short queue. When the history is full the
//! watch takes no more, so the worker waits until the playhead has left something to forget.

mod history;
mod page;
mod recorder;
#[cfg(test)]
mod tests;

pub(crate) use history::LineHistory;

use super::{
    Program, ScriptError, Setting,
    run::{Limit, Outcome, run},
};
use crate::{
    Seed,
    farm::{Cell, Step, Trace},
    message::Explain,
};
use page::Page;
use recorder::Recorder;
use std::sync::{
    Arc, Mutex, PoisonError,
    atomic::{AtomicBool, Ordering::Relaxed},
    mpsc::{self, Receiver},
};

const HISTORY_BYTES: usize = 176 << 20;
/// How many pages the worker may be ahead, and so the most that one poll takes in.
const QUEUED_PAGES: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Finished,
    Failed(ScriptError),
}

/// From the worker to the watch.
enum Delivery {
    Page(Box<Page>, Vec<Step>),
    End(Outcome),
}

pub(crate) struct LiveRun {
    trace: Trace,
    history: LineHistory,
    ending: Option<Ending>,
    last_cell: Option<Cell>,
    history_bytes: usize,
    is_full: bool,
    /// Never locked; the mutex only makes the watch `Sync`.
    deliveries: Mutex<Receiver<Delivery>>,
    dropped: Arc<AtomicBool>,
}

impl LiveRun {
    pub(crate) fn start(program: Program, setting: Setting, seed: Seed) -> Self {
        let (sender, deliveries) = mpsc::sync_channel(QUEUED_PAGES);
        let mut watch = Self {
            trace: Trace::new(setting.farm()),
            history: LineHistory::new(program.clone()),
            ending: None,
            last_cell: None,
            history_bytes: HISTORY_BYTES,
            is_full: false,
            deliveries: Mutex::new(deliveries),
            dropped: Arc::default(),
        };
        let name = program.name().to_owned();
        let mut recorder = Recorder::new(sender, Arc::clone(&watch.dropped));
        let worker = std::thread::Builder::new().name("script".into()).spawn(move || {
            let outcome = run(&program, &setting, seed, Limit::Idleness, &mut recorder);
            recorder.finish(outcome);
        });
        watch.ending =
            worker.err().map(|error| Ending::Failed(ScriptError::in_file(&name, error.message())));
        watch
    }

    /// Takes in what the worker has made. `playhead` is the trace position being shown.
    pub(crate) fn poll(&mut self, playhead: usize) {
        for _ in 0..QUEUED_PAGES {
            while self.history.bytes() > self.history_bytes {
                self.is_full = !self.history.forget_well_behind(playhead);
                if self.is_full {
                    return;
                }
                self.trace.forget_before(self.history.first_position());
            }
            let deliveries = self.deliveries.get_mut().unwrap_or_else(PoisonError::into_inner);
            match deliveries.try_recv() {
                Ok(Delivery::Page(page, steps)) => {
                    for step in steps {
                        self.trace.push(step);
                    }
                    self.history.add(*page);
                }
                Ok(Delivery::End(outcome)) => {
                    self.last_cell = Some(outcome.cell);
                    self.ending = Some(outcome.error.map_or(Ending::Finished, Ending::Failed));
                }
                Err(_) => return,
            }
        }
    }

    /// Whether no more can be taken in until the playhead moves on.
    pub(crate) fn is_full(&self) -> bool {
        self.is_full
    }

    pub(crate) fn trace(&self) -> &Trace {
        &self.trace
    }

    pub(crate) fn history(&self) -> &LineHistory {
        &self.history
    }

    /// `None` while there is more to come.
    pub(crate) fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    /// Once the run has ended: where the drone that ended it is. A sort's harvest starts there.
    pub(crate) fn last_cell(&self) -> Option<Cell> {
        self.last_cell
    }
}

impl Drop for LiveRun {
    fn drop(&mut self) {
        self.dropped.store(true, Relaxed);
    }
}
