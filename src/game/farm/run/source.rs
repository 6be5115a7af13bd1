//! Where a run's steps come from: a plan made beforehand, or a script as it runs.

use crate::{
    farm::{
        Field, Strategy, Trace,
        planner::{self, Effort},
    },
    job::{Job, Reporter, ReportingTask},
    progress::ProgressToken,
    script::LiveRun,
};
use serde::{Deserialize, Serialize};

/// Where a run's steps come from. Beside a plan, `script` runs only to give the lines and the
/// game's ticks.
pub(super) enum StepSource {
    /// A plan is being made in the background. Meanwhile the trace is `empty`, which has only the
    /// starting field.
    Planning { job: Box<Job<Plan, Plan>>, empty: Trace, script: Option<LiveRun> },
    /// All the steps are known.
    Planned { plan: Plan, script: Option<LiveRun> },
    /// A script makes the steps as it runs.
    Scripted(LiveRun),
}

/// A whole trace, made before it is played.
#[derive(Serialize, Deserialize)]
pub(super) struct Plan {
    pub(super) trace: Trace,
    /// Only the planner's plans have bounds.
    pub(super) bounds: Option<PlanBounds>,
}

/// The ticks that the planner's plan is compared with.
#[derive(Clone, Copy, Serialize, Deserialize)]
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
}

/// Asks for the plan that sorts a field.
#[derive(Serialize, Deserialize)]
pub(super) enum MakePlan {
    ByStrategy(Field, Strategy),
    /// The planner reports its best plan so far.
    ByPlanner(Field, Effort),
}

impl ReportingTask for MakePlan {
    type Output = Plan;
    type Report = Plan;

    async fn run(self, token: &ProgressToken, reporter: &Reporter<Plan>) -> Plan {
        let (field, effort) = match self {
            Self::ByStrategy(field, strategy) => {
                return Plan::without_bounds(strategy.sort(&field));
            }
            Self::ByPlanner(field, effort) => (field, effort),
        };
        let lower_bound = planner::lower_bound(&field);
        let without_planning = Strategy::Insertion2d.sort(&field).tally().ticks;
        let with_bounds = |trace, cut_short| Plan {
            trace,
            bounds: Some(PlanBounds { lower_bound, without_planning, cut_short }),
        };
        let report = |trace| reporter.send(with_bounds(trace, true));
        let trace = planner::cached_plan(&field, effort, token, Some(&report));
        with_bounds(trace, token.is_cancelled())
    }
}
