//! Marks scripts in the background, and reports each mark as soon as it is known.

use super::{Assignment, Column, Mark, Script};
use crate::{
    job::{Reporter, ReportingTask},
    progress::ProgressToken,
    sending,
};
use serde::{Deserialize, Serialize};
use std::{convert::Infallible, sync::Arc, time::Duration};

/// How long a script is given at first. One that needs longer waits until the quick ones are done.
const FIRST_TRY: Duration = Duration::from_millis(300);

/// Asks for the marks of some scripts. The quick ones come first, so that no endless one holds them
/// up even on a single core.
#[derive(Serialize, Deserialize)]
pub(super) struct ScriptsToMark {
    #[serde(with = "sending::shared")]
    pub(super) assignment: Arc<Assignment>,
    pub(super) runs: Vec<RunToMark>,
}

/// One script on one column.
#[derive(Serialize, Deserialize)]
pub(super) struct RunToMark {
    /// What its mark is reported under.
    pub(super) number: usize,
    pub(super) script: Script,
    pub(super) column: usize,
}

impl ReportingTask for ScriptsToMark {
    type Output = ();
    type Report = (usize, Mark);

    async fn run(self, token: &ProgressToken, reporter: &Reporter<Self::Report>) {
        let columns = &self.assignment.columns;
        // A level's cases are made once, and that must not count as a script's time.
        for level in columns.iter().filter_map(Column::level) {
            level.timed_cases(token).ok();
        }
        // This gives whether the run was cut off.
        let try_run = |run: &RunToMark, token: &ProgressToken| {
            let mark = Mark::of_script(&run.script, &columns[run.column], token);
            let is_cut_off = token.is_cancelled();
            if !is_cut_off {
                reporter.send((run.number, mark));
            }
            Ok::<_, Infallible>(is_cut_off)
        };
        let first_try = |run: &_| try_run(run, &ProgressToken::expiring_after(FIRST_TRY));
        let Ok(are_slow) = token.child(drop).map_counted(&self.runs, first_try);
        let slow = self.runs.iter().zip(are_slow).filter(|&(_, is_slow)| is_slow);
        let Ok(_) = token.map_counted(&Vec::from_iter(slow), |(run, _)| try_run(run, token));
    }
}
