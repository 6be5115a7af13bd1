//! A run that can be watched and rewound while a worker is still making it.
//!
//! The worker sends *pages* of history through a short queue. When the history is full, [`LiveRun`]
//! stops receiving, so the worker waits until the playhead moves on and old pages can be dropped.

mod history;
mod page;
mod recorder;
mod task;
#[cfg(test)]
mod tests;

pub(crate) use history::{LineEvent, LineHistory, StackFrame};

use super::{Profile, Program, Rules, Scenario, ScriptError, Verdict, Warning, Warnings};
use crate::{
    Seed,
    farm::{Cell, Trace},
    job::Job,
};
use recorder::{TraceEntry, WorkerUpdate};
use serde::{Deserialize, Serialize};
use task::{PlayScript, RunEnd};

/// The memory that one run's history may take.
const HISTORY_BYTES: usize = 176 << 20;
/// How many pages the worker may be ahead, and the most that one poll receives.
const QUEUED_PAGES: usize = 8;

/// Whether a live run that is over came to its end, or stopped at an error.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Ending {
    Finished,
    Failed(ScriptError),
}

/// The window's end of a run in the background: all that has been received of it so far. Dropping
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
    /// The work, until the run has ended.
    job: Option<Job<RunEnd, WorkerUpdate>>,
}

impl LiveRun {
    /// Starts the run. For a launcher, what runs is the first file that it starts, on the
    /// leaderboard that it names.
    pub(crate) fn start(program: Program, scenario: Scenario, seed: Seed) -> Self {
        let task = PlayScript { program, scenario, seed };
        let (launch, warnings) = task.first_launch().unzip();
        let (shown, played) = match &launch {
            Some(launch) => (&launch.program, &launch.scenario),
            None => (&task.program, &task.scenario),
        };
        Self {
            trace: Trace::new(played.farm()),
            history: LineHistory::new(shown.clone()),
            ending: None,
            last_cell: None,
            rules: played.rules(),
            is_simulation: matches!(played, Scenario::Simulation(_)),
            warnings: warnings.unwrap_or_default(),
            profile: Profile::default(),
            goal_seconds: None,
            verdict: None,
            history_bytes: HISTORY_BYTES,
            is_full: false,
            job: Some(Job::start(task)),
        }
    }

    /// Receives the worker's updates, for as long as the history has room or can forget old pages.
    /// `playhead` is the trace position being shown.
    pub(crate) fn poll(&mut self, playhead: usize) {
        for _ in 0..QUEUED_PAGES {
            while self.history.bytes() > self.history_bytes {
                self.is_full = !self.history.forget_oldest_page(playhead);
                if self.is_full {
                    return;
                }
                self.trace.forget_before(self.history.first_position());
            }
            match self.job.as_mut().and_then(Job::next_report) {
                Some(update) => self.add(update),
                None => return self.look_for_end(),
            }
        }
    }

    fn add(&mut self, update: WorkerUpdate) {
        match update {
            WorkerUpdate::Page(page, entries, profile) => {
                for entry in entries {
                    match entry {
                        TraceEntry::Step(step) => _ = self.trace.push(step),
                        TraceEntry::Comparisons(count) => self.trace.count_comparisons(count),
                    }
                }
                self.history.add(*page);
                self.profile = profile;
            }
            WorkerUpdate::Warning(warning) => self.warnings.add(warning),
            WorkerUpdate::Goal { seconds } => self.goal_seconds = Some(seconds),
        }
    }

    fn look_for_end(&mut self) {
        match Job::take_result(&mut self.job) {
            Ok(None) => {}
            Ok(Some(RunEnd { ending, last_cell, verdict })) => {
                self.ending = Some(ending);
                self.last_cell = Some(last_cell);
                self.verdict = verdict;
            }
            // The worker is at fault here, and not the script.
            Err(crash) => {
                let error = ScriptError::in_file(self.history.program.name(), crash);
                self.ending = Some(Ending::Failed(error));
            }
        }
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
