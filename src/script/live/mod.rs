//! A run that can be watched and rewound while a worker thread is still making it.
//!
//! The worker sends *pages* of history through a short queue. When the history is full, [`LiveRun`]
//! stops receiving, so the worker blocks until the playhead moves on and old pages can be dropped.

mod history;
mod page;
mod recorder;
#[cfg(test)]
mod tests;

pub(crate) use history::{LineEvent, LineHistory, StackFrame};

use super::{
    Profile, Program, Rules, Scenario, ScriptError, Verdict, Warning, Warnings,
    run::{Limit, RunResult, dry_run_until_launch, run},
};
use crate::{
    Seed,
    farm::{Cell, Trace},
    message::{Explain, Message},
    progress::ProgressToken,
    threads::{self, JoinHandle},
};
use page::Page;
use recorder::{HistoryRecorder, TraceEntry, WorkerUpdate};
use std::sync::{
    Arc, Mutex, PoisonError,
    mpsc::{self, Receiver, TryRecvError},
};

/// The memory that one run's history may take.
const HISTORY_BYTES: usize = 176 << 20;
/// How many pages the worker may be ahead, and the most that one poll receives.
const QUEUED_PAGES: usize = 8;

/// Whether a live run that is over came to its end, or stopped at an error.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Finished,
    Failed(ScriptError),
}

/// The window's end of a run on a worker thread: all that has been received of it so far. Dropping
/// it cancels the run.
pub(crate) struct LiveRun {
    trace: Trace,
    history: LineHistory,
    ending: Option<Ending>,
    last_cell: Option<Cell>,
    rules: Option<Rules>,
    is_simulation: bool,
    warnings: Warnings,
    profile: Profile,
    /// The game time at which the goal was reached, which may be ahead of the playhead.
    goal_seconds: Option<f64>,
    /// The leaderboard's verdict, which is set when the run has ended.
    verdict: Option<Verdict>,
    /// The cap on the history's memory, which tests lower.
    history_bytes: usize,
    is_full: bool,
    /// The queue of pages with their steps. This mutex and the next are never locked, and only make
    /// the type `Sync`.
    pages: Mutex<Receiver<(Page, Vec<TraceEntry>)>>,
    updates: Mutex<Receiver<WorkerUpdate>>,
    /// The worker thread, until the run has ended.
    worker: Option<JoinHandle<RunResult>>,
    token: Arc<ProgressToken>,
}

impl LiveRun {
    /// Starts the run. For a launcher, what runs is the first file that it starts, on the
    /// leaderboard that it names.
    pub(crate) fn start(program: Program, scenario: Scenario, seed: Seed) -> Self {
        let mut warnings = Warnings::default();
        let mut launch = None;
        if program.may_launch()
            && let (launcher, Some(first)) = dry_run_until_launch(&program, &scenario, seed)
        {
            warnings = launcher.warnings;
            launch = Some(first);
        }
        let (shown, played) = match &launch {
            Some(launch) => (&launch.program, &launch.scenario),
            None => (&program, &scenario),
        };
        let (update_sender, updates) = mpsc::channel();
        let (sender, pages) = mpsc::sync_channel(QUEUED_PAGES);
        let mut live = Self {
            trace: Trace::new(played.farm()),
            history: LineHistory::new(shown.clone()),
            ending: None,
            last_cell: None,
            rules: played.rules(),
            is_simulation: matches!(played, Scenario::Simulation(_)),
            warnings,
            profile: Profile::default(),
            goal_seconds: None,
            verdict: None,
            history_bytes: HISTORY_BYTES,
            is_full: false,
            pages: Mutex::new(pages),
            updates: Mutex::new(updates),
            worker: None,
            token: Arc::default(),
        };
        let mut recorder = HistoryRecorder::new(sender, update_sender, Arc::clone(&live.token));
        let worker = threads::spawn("script", move || {
            let outcome = match launch {
                Some(launch) => launch.run(Limit::Idleness, &mut recorder),
                None => run(&program, &scenario, seed, Limit::Idleness, &mut recorder),
            };
            recorder.finish(outcome.game_ticks);
            outcome
        });
        match worker {
            Ok(worker) => live.worker = Some(worker),
            Err(error) => live.fail(error.message()),
        }
        live
    }

    /// Receives the worker's new pages. `playhead` is the trace position being shown.
    pub(crate) fn poll(&mut self, playhead: usize) {
        self.receive_pages(playhead);
        for update in self.updates.get_mut().unwrap_or_else(PoisonError::into_inner).try_iter() {
            match update {
                WorkerUpdate::Warning(warning) => self.warnings.add(warning),
                WorkerUpdate::Profile(profile) => self.profile = profile,
                WorkerUpdate::Goal { seconds } => self.goal_seconds = Some(seconds),
            }
        }
    }

    /// Takes pages from the queue for as long as the history has room, or can forget old pages.
    fn receive_pages(&mut self, playhead: usize) {
        for _ in 0..QUEUED_PAGES {
            while self.history.bytes() > self.history_bytes {
                self.is_full = !self.history.forget_oldest_page(playhead);
                if self.is_full {
                    return;
                }
                self.trace.forget_before(self.history.first_position());
            }
            match self.pages.get_mut().unwrap_or_else(PoisonError::into_inner).try_recv() {
                Ok((page, entries)) => {
                    for entry in entries {
                        match entry {
                            TraceEntry::Step(step) => _ = self.trace.push(step),
                            TraceEntry::Comparisons(count) => self.trace.count_comparisons(count),
                        }
                    }
                    self.history.add(page);
                }
                Err(TryRecvError::Empty) => return,
                Err(TryRecvError::Disconnected) => return self.join_worker(),
            }
        }
    }

    /// Collects the result of a worker that has hung up, and so has either finished or panicked.
    fn join_worker(&mut self) {
        match self.worker.take().map(threads::join) {
            Some(Ok(outcome)) => {
                self.last_cell = Some(outcome.cell);
                self.verdict = outcome.verdict();
                self.ending = Some(outcome.error.map_or(Ending::Finished, Ending::Failed));
            }
            Some(Err(crash)) => self.fail(crash),
            None => {}
        }
    }

    /// Ends the run with an error of the worker thread, and not of the script.
    fn fail(&mut self, cause: Message) {
        let error = ScriptError::in_file(self.history.program.name(), cause);
        self.ending = Some(Ending::Failed(error));
    }

    /// Whether the history is full, so that the run waits for the playhead to move on.
    pub(crate) fn is_full(&self) -> bool {
        self.is_full
    }

    pub(crate) fn trace(&self) -> &Trace {
        &self.trace
    }

    pub(crate) fn history(&self) -> &LineHistory {
        &self.history
    }

    /// Returns the program whose lines the history has: for a launcher, the one that it started.
    pub(crate) fn program(&self) -> &Program {
        &self.history.program
    }

    /// Returns the leaderboard that is played. A sort has none.
    pub(crate) fn rules(&self) -> Option<Rules> {
        self.rules
    }

    /// Returns the warnings so far.
    pub(crate) fn warnings(&self) -> &[Warning] {
        self.warnings.as_slice()
    }

    /// Returns the lines' costs as far as the worker has come, which may be past the playhead.
    pub(crate) fn profile(&self) -> &Profile {
        &self.profile
    }

    /// Returns what the real leaderboard would make of the run so far, if that is known.
    pub(crate) fn verdict(&self) -> Option<Verdict> {
        let is_past_goal = self.goal_seconds.is_some() && !self.is_simulation;
        self.verdict.or(is_past_goal.then_some(Verdict::NotEnded))
    }

    /// Returns how the run ended, or `None` while it is still going.
    pub(crate) fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    /// Returns the cell of the drone that ended the run, which is where a sort's harvest starts.
    pub(crate) fn last_cell(&self) -> Option<Cell> {
        self.last_cell
    }
}

impl Drop for LiveRun {
    fn drop(&mut self) {
        self.token.cancel();
    }
}
