//! The background work behind a live run.

use super::{
    Ending, QUEUED_PAGES,
    recorder::{HistoryRecorder, WorkerUpdate},
};
use crate::{
    Seed,
    farm::Cell,
    job::{Reporter, ReportingTask},
    progress::ProgressToken,
    script::{
        Program, Scenario, Verdict, Warnings,
        run::{Launch, dry_run_until_launch},
    },
};
use serde::{Deserialize, Serialize};

/// Asks for a script to be run, and for its history in pages.
#[derive(Serialize, Deserialize)]
pub(super) struct PlayScript {
    pub(super) program: Program,
    pub(super) scenario: Scenario,
    pub(super) seed: Seed,
}

/// What is known of a run only at its end.
#[derive(Serialize, Deserialize)]
pub(super) struct RunEnd {
    pub(super) ending: Ending,
    pub(super) last_cell: Cell,
    pub(super) verdict: Option<Verdict>,
}

impl PlayScript {
    /// If the script is a launcher, returns the first run that it starts, and its own warnings.
    pub(super) fn first_launch(&self) -> Option<(Launch, Warnings)> {
        if !self.program.may_launch() {
            return None;
        }
        let (launcher, first) = dry_run_until_launch(&self.program, &self.scenario, self.seed);
        Some((first?, launcher.warnings))
    }
}

impl ReportingTask for PlayScript {
    type Output = RunEnd;
    type Report = WorkerUpdate;

    async fn run(self, token: &ProgressToken, reporter: &Reporter<WorkerUpdate>) -> RunEnd {
        let launched = self.first_launch().map(|(launch, _)| launch);
        let may_launch = launched.is_none();
        let Self { program, scenario, seed } = self;
        let played = launched.unwrap_or(Launch { program, scenario, seed });

        let wants_rest = std::cell::Cell::new(false);
        let mut recorder = HistoryRecorder::new(reporter, token, &wants_rest);
        let rest = async || reporter.wait_for_room(QUEUED_PAGES).await;
        let outcome = played.run_with_rests(may_launch, &mut recorder, &wants_rest, rest).await;
        recorder.finish(outcome.game_ticks);
        RunEnd {
            last_cell: outcome.cell,
            verdict: outcome.verdict(),
            ending: outcome.error.map_or(Ending::Finished, Ending::Failed),
        }
    }
}
