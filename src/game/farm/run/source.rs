//! Where a run's steps come from: a plan made beforehand, or a script as it runs.

use crate::{
    farm::{
        Field, Strategy, Trace,
        planner::{self, Effort},
    },
    game::core::Job,
    progress::ProgressToken,
    script::LiveRun,
};

/// Where a run's steps come from. Beside a plan, `script` runs only to give the lines and the
/// game's ticks.
pub(super) enum StepSource {
    /// A plan is being made in the background. Meanwhile the trace is `empty`, which has only the
    /// starting field.
    Planning { job: Job<Plan>, empty: Trace, script: Option<LiveRun> },
    /// All the steps are known.
    Planned { plan: Plan, script: Option<LiveRun> },
    /// A script makes the steps as it runs.
    Scripted(LiveRun),
}

/// A whole trace, made before it is played.
pub(super) struct Plan {
    pub(super) trace: Trace,
    /// Only the planner's plans have bounds.
    pub(super) bounds: Option<PlanBounds>,
}

/// The ticks that the planner's plan is compared with.
#[derive(Clone, Copy)]
pub struct PlanBounds {
    /// No plan can take fewer ticks than this.
    pub lower_bound: u64,
    /// The ticks that [`Strategy::Insertion2d`] takes.
    pub without_planning: u64,
    /// Whether the search was stopped before its end.
    pub cut_short: bool,
}

impl Plan {
    pub(super) fn without_bounds(trace: Trace) -> Self {
        Self { trace, bounds: None }
    }

    /// Runs the planner, until it ends or `token` is cancelled.
    pub(super) fn search(field: &Field, effort: Effort, token: &ProgressToken) -> Self {
        let lower_bound = planner::lower_bound(field);
        let without_planning = Strategy::Insertion2d.sort(field).tally().ticks;
        let trace = planner::cached_plan(field, effort, token);
        let bounds = PlanBounds { lower_bound, without_planning, cut_short: token.is_cancelled() };
        Self { trace, bounds: Some(bounds) }
    }
}
