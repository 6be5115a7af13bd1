//! A lane's trace, where it comes from, and when each of its steps happens.

mod source;
mod timing;

use super::FarmSession;
use crate::{
    farm::{
        Cell, Farm, Field, Reach, Size, Trace,
        race::{Finish, FinishKind},
    },
    game::core::*,
    progress::ProgressToken,
    scene::{Clock, Phrase},
    script::{
        Ending, LineHistory, LiveRun, Profile, Program, Rules, Scenario, ScriptError, Sorter,
        Verdict, Warning,
    },
};
use bevy::prelude::*;
use source::{MakePlan, Plan, StepSource};

pub use source::PlanBounds;

/// Up to this many cells a built-in strategy plans within a frame, and needs no job.
const MOST_CELLS_PLANNED_AT_ONCE: usize = 32 * 32;
/// Up to this many cells a built-in strategy's script runs beside it, so that lines can be lit.
pub const MOST_CELLS_WITH_CODE: usize = 48 * 48;

/// The component that gives a lane its trace: from a strategy, the planner, a script or the
/// player's hand.
#[derive(Component)]
pub struct Run {
    /// What sorts the field. It is `None` for the lane that the player flies.
    pub sorter: Option<Sorter>,
    /// The code to show for this lane, if it has any.
    pub program: Option<Program>,
    /// The rules that a script farms by, if it starts from bare grass.
    pub rules: Option<Rules>,
    pub clock: Clock,
    pub reach: Reach,
    /// The top of the scale that the lane's cacti are drawn on.
    pub largest: Size,
    /// What a scene calls this lane.
    pub given_name: Option<Phrase>,
    source: StepSource,
    /// Whether the run leaves the field sorted. This is known once the run is complete.
    sorts: Option<bool>,
}

impl Run {
    /// Starts `sorter` on `field`. With `lights_lines`, a built-in strategy's script
    /// runs too.
    pub fn start(sorter: &Sorter, field: Field, session: &FarmSession, lights_lines: bool) -> Self {
        let reach = field.reach();
        let clock = session.setup.running_clock();
        let rules = session.setup.rules;
        // A script that farms starts from bare grass, and never sees the field.
        let largest = if rules.is_some() { Size::LARGEST_RANDOM } else { field.top_of_scale() };
        let area = field.extent().area();
        let program = sorter.program(&field);
        let is_small = area <= MOST_CELLS_WITH_CODE;
        // Only a script knows its game ticks.
        let script_makes_steps = sorter.is_script() || (!is_small && clock == Clock::GameTicks);
        let needs_lines = lights_lines || clock == Clock::GameTicks;
        let scenario = rules.map_or_else(|| Scenario::Sort(field.clone()), Scenario::Run);
        let runs_script = script_makes_steps || (is_small && needs_lines);
        let script = match program.clone() {
            Some(program) if runs_script => {
                Some(LiveRun::start(program, scenario, session.setup.series.seed))
            }
            _ => None,
        };
        // A launcher is a script that only starts another file, by rules that it names. So the
        // program and the rules are taken from what really runs.
        let (program, rules) = match &script {
            Some(script) => (Some(script.program().clone()), script.rules()),
            None => (program, rules),
        };
        let empty = Trace::new(Farm::planted(&field));
        let source = match (sorter, script) {
            (_, Some(script)) if script_makes_steps => StepSource::Scripted(script),
            (&Sorter::BuiltIn(strategy), script) if area <= MOST_CELLS_PLANNED_AT_ONCE => {
                StepSource::Planned { plan: Plan::without_bounds(strategy.sort(&field)), script }
            }
            (&Sorter::BuiltIn(strategy), script) => {
                let job = Job::start(MakePlan::ByStrategy(field, strategy));
                StepSource::Planning { job: job.into(), empty, script }
            }
            (planner, script) => {
                let effort = planner.effort().unwrap_or_default();
                let job = Job::start(MakePlan::ByPlanner(field, effort));
                StepSource::Planning { job: job.into(), empty, script }
            }
        };
        Self {
            sorter: Some(sorter.clone()),
            program,
            rules,
            clock,
            reach,
            largest,
            given_name: None,
            source,
            sorts: None,
        }
    }

    /// The run of a lane that the player flies, with the commands given so far.
    pub fn by_hand(trace: Trace) -> Self {
        let start = trace.farm_at(0);
        let largest = start.cacti().map(|(_, it)| it.size).fold(Size::LARGEST_RANDOM, Size::max);
        let source = StepSource::Planned { plan: Plan::without_bounds(trace), script: None };
        Self {
            sorter: None,
            program: None,
            rules: None,
            clock: Clock::Ticks,
            reach: Reach::Neighbours,
            largest,
            given_name: None,
            source,
            sorts: None,
        }
    }

    pub fn name(&self, language: Language) -> String {
        match (&self.given_name, &self.sorter) {
            (Some(name), _) => name.get(language).into(),
            (_, Some(sorter)) => sorter.title(language),
            _ => say!(language, "you"),
        }
    }

    pub fn is_planner(&self) -> bool {
        matches!(self.sorter, Some(Sorter::Planner(_)))
    }

    /// The comparisons made by `position`. Only a strategy or a script that sorts makes any.
    pub fn comparisons_at(&self, position: usize) -> Option<u64> {
        let compares = self.rules.is_none() && self.sorter.as_ref().is_some_and(Sorter::compares);
        compares.then(|| self.trace().comparisons_at(position))
    }

    /// The token of the plan being made, if one is. If it is cancelled, the planner gives its best
    /// plan so far.
    pub fn planning(&self) -> Option<&ProgressToken> {
        if let StepSource::Planning { job, .. } = &self.source { Some(&job.token) } else { None }
    }

    pub(super) fn list_job(&self, screen: Screen, activity: &mut Activity) {
        if let StepSource::Planning { job, .. } = &self.source
            && self.is_planner()
        {
            activity.list_job("work-planning", screen, job);
        }
    }

    /// What the planner's plan is compared with, once that plan is made.
    pub fn bounds(&self) -> Option<PlanBounds> {
        if let StepSource::Planned { plan, .. } = &self.source { plan.bounds } else { None }
    }

    /// Takes in what the background work has made. `position` is the one being shown.
    pub fn poll(&mut self, position: usize) -> RequestResult {
        let mut outcome = Ok(());
        if let StepSource::Planning { job, empty, script } = &mut self.source
            && let Some(result) = job.poll_or_settle()
        {
            let plan = match result {
                Ok(plan) => plan,
                Err(problem) => {
                    outcome = Err(problem);
                    Plan::without_bounds(empty.clone())
                }
            };
            debug!(ticks = plan.trace.tally().ticks, "planned");
            self.source = StepSource::Planned { plan, script: script.take() };
        }
        match &mut self.source {
            StepSource::Planning { script, .. } | StepSource::Planned { script, .. } => {
                if let Some(script) = script {
                    script.poll(position);
                }
            }
            StepSource::Scripted(script) => script.poll(position),
        }
        if self.sorts.is_none() && self.is_complete() {
            if let Some(error) = self.error() {
                debug!(cause = %error.cause(), "script failed");
            }
            self.sorts = Some(self.error().is_none() && self.trace().end().is_sorted());
        }
        outcome
    }

    pub fn trace(&self) -> &Trace {
        match &self.source {
            StepSource::Planning { empty, .. } => empty,
            StepSource::Planned { plan, .. } => &plan.trace,
            StepSource::Scripted(script) => script.trace(),
        }
    }

    fn script(&self) -> Option<&LiveRun> {
        match &self.source {
            StepSource::Planning { script, .. } | StepSource::Planned { script, .. } => {
                script.as_ref()
            }
            StepSource::Scripted(script) => Some(script),
        }
    }

    /// The lines that the script has run, if a script runs in this lane.
    pub fn history(&self) -> Option<&LineHistory> {
        self.script().map(LiveRun::history)
    }

    /// What each line costs over the whole run, as far as that is known.
    pub fn profile(&self) -> Option<&Profile> {
        self.script().map(LiveRun::profile)
    }

    fn running_script(&self) -> Option<&LiveRun> {
        self.script().filter(|script| script.ending().is_none())
    }

    /// Whether every step and its time are known.
    pub fn is_complete(&self) -> bool {
        match self.source {
            StepSource::Planning { .. } => false,
            StepSource::Planned { .. } if self.clock == Clock::Ticks => true,
            _ => self.running_script().is_none(),
        }
    }

    /// Whether the whole run is still remembered, and starting it again would give the same.
    pub(super) fn can_be_repeated(&self) -> bool {
        let was_cut_short = self.bounds().is_some_and(|bounds| bounds.cut_short);
        self.is_complete() && self.trace().earliest() == 0 && !was_cut_short
    }

    /// Whether a plan or a script is at work. A script that waits for the playhead is not.
    pub fn is_busy(&self) -> bool {
        self.planning().is_some() || self.running_script().is_some_and(|script| !script.is_full())
    }

    pub fn error(&self) -> Option<&ScriptError> {
        if let Ending::Failed(error) = self.script()?.ending()? { Some(error) } else { None }
    }

    /// What the player should know of their own script's run.
    pub fn warnings(&self) -> &[Warning] {
        let is_own = self.sorter.as_ref().is_some_and(Sorter::is_script);
        match self.script() {
            Some(script) if is_own => script.warnings(),
            _ => &[],
        }
    }

    /// What the real leaderboard would make of the run. It is held back until the run is over by
    /// `time`, or, for a script that runs on past its goal, until `is_at_goal`.
    pub fn verdict(&self, time: f64, is_at_goal: bool) -> Option<Verdict> {
        let is_due = |verdict: &Verdict| {
            self.is_over_by(time) || (is_at_goal && *verdict == Verdict::NotEnded)
        };
        self.script()?.verdict().filter(is_due)
    }

    /// How the run stands in a race at `time`.
    pub fn finish(&self, time: f64) -> Finish {
        let kind = if !self.is_over_by(time) {
            FinishKind::Unfinished
        } else if self.error().is_some() {
            FinishKind::Failed
        } else if self.sorts() {
            FinishKind::Sorted
        } else {
            FinishKind::Unsorted
        };
        Finish { kind, time: self.duration(), tally: self.trace().tally() }
    }

    /// Whether the run leaves its cacti for the game to harvest. A script that farms does its own
    /// harvesting, and so does the player.
    pub(super) fn leaves_a_crop(&self) -> bool {
        self.sorter.is_some() && self.rules.is_none() && self.error().is_none()
    }

    /// Whether the run is complete, and leaves the field sorted without an error.
    pub fn sorts(&self) -> bool {
        self.sorts == Some(true)
    }

    /// Where a script's drone is when the script ends.
    pub fn last_cell(&self) -> Option<Cell> {
        if let StepSource::Scripted(script) = &self.source { script.last_cell() } else { None }
    }
}
