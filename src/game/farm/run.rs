//! A lane's trace, where it comes from, and when each of its steps happens.

use super::FarmSession;
use crate::{
    farm::{
        Cell, Farm, Field, Strategy, Trace,
        planner::{self, Effort},
        race::{Finish, FinishKind},
    },
    game::core::*,
    progress::ProgressToken,
    scene::{Clock, Phrase},
    script::{
        Ending, GAME_TICKS_PER_ACTION, LineHistory, LiveRun, Profile, Program, Rules, Scenario,
        ScriptError, Sorter, Verdict, Warning,
    },
};
use bevy::prelude::*;

/// Up to this many cells a built-in strategy plans within a frame, and needs no thread.
const MOST_CELLS_PLANNED_AT_ONCE: usize = 32 * 32;
/// Up to this many cells a built-in strategy's script runs beside it, so that lines can be lit.
pub const MOST_CELLS_WITH_CODE: usize = 48 * 48;

#[derive(Component)]
pub struct Run {
    /// `None` for the lane that the player flies.
    pub sorter: Option<Sorter>,
    pub program: Option<Program>,
    pub rules: Option<Rules>,
    pub clock: Clock,
    /// What a scene calls its lane.
    pub given_name: Option<Phrase>,
    mode: RunMode,
    /// Known once the run is complete.
    sorts: Option<bool>,
}

/// Where the steps come from. In the first two, `script` runs only to light its lines.
enum RunMode {
    /// `empty` has only the starting field.
    Planning {
        job: Job<Plan>,
        empty: Trace,
        script: Option<LiveRun>,
    },
    Planned {
        plan: Plan,
        script: Option<LiveRun>,
    },
    Scripted(LiveRun),
}

struct Plan(Trace, Option<PlanBounds>);

/// The ticks that the planner's plan is compared with.
#[derive(Clone, Copy)]
pub struct PlanBounds {
    pub lower_bound: u64,
    pub without_planning: u64,
    pub cut_short: bool,
}

fn search(field: &Field, effort: Effort, token: &ProgressToken) -> Plan {
    let lower_bound = planner::lower_bound(field);
    let without_planning = Strategy::Insertion2d.sort(field).tally().ticks;
    let trace = planner::cached_plan(field, effort, token);
    Plan(trace, Some(PlanBounds { lower_bound, without_planning, cut_short: token.is_cancelled() }))
}

impl Run {
    /// Starts `sorter` on the session's field. With `lights_lines`, a built-in strategy's script runs too.
    pub fn start(sorter: &Sorter, session: &FarmSession, lights_lines: bool) -> Self {
        let field = session.field.clone();
        let clock = session.clock();
        let rules = session.setup.rules;
        let area = field.extent().area();
        let program = sorter.program(field.extent());
        let is_small = area <= MOST_CELLS_WITH_CODE;
        // Only a script knows its game ticks.
        let is_scripted = sorter.is_script() || (!is_small && clock == Clock::GameTicks);
        let needs_lines = lights_lines || clock == Clock::GameTicks;
        let scenario = rules.map_or_else(|| Scenario::Sort(field.clone()), Scenario::Run);
        let runs_script = is_scripted || (is_small && needs_lines);
        let script = match program.clone() {
            Some(program) if runs_script => {
                Some(LiveRun::start(program, scenario, session.setup.series.seed))
            }
            _ => None,
        };
        // A launcher runs another file, on the board that it names.
        let (program, rules) =
            script.as_ref().map_or((program, rules), |it| (Some(it.program().clone()), it.rules()));
        let empty = Trace::new(Farm::planted(&field));
        let mode = match (sorter, script) {
            (_, Some(script)) if is_scripted => RunMode::Scripted(script),
            (&Sorter::BuiltIn(strategy), script) if area <= MOST_CELLS_PLANNED_AT_ONCE => {
                RunMode::Planned { plan: Plan(strategy.sort(&field), None), script }
            }
            (&Sorter::BuiltIn(strategy), script) => {
                let job = Job::start(move |_| Plan(strategy.sort(&field), None));
                RunMode::Planning { job, empty, script }
            }
            (planner, script) => {
                let effort = planner.effort().unwrap_or_default();
                let job = Job::start(move |token| search(&field, effort, token));
                RunMode::Planning { job, empty, script }
            }
        };
        Self {
            sorter: Some(sorter.clone()),
            program,
            rules,
            clock,
            given_name: None,
            mode,
            sorts: None,
        }
    }

    pub fn by_hand(trace: Trace) -> Self {
        let mode = RunMode::Planned { plan: Plan(trace, None), script: None };
        Self {
            sorter: None,
            program: None,
            rules: None,
            clock: Clock::Ticks,
            given_name: None,
            mode,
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

    /// Set while a plan is being made. If it is cancelled, the planner gives its best plan so far.
    pub fn planning(&self) -> Option<&ProgressToken> {
        if let RunMode::Planning { job, .. } = &self.mode { Some(&job.token) } else { None }
    }

    pub(super) fn list_job(&self, screen: Screen, activity: &mut Activity) {
        if let RunMode::Planning { job, .. } = &self.mode
            && self.is_planner()
        {
            activity.list_job("work-planning", screen, job);
        }
    }

    pub fn bounds(&self) -> Option<PlanBounds> {
        if let RunMode::Planned { plan, .. } = &self.mode { plan.1 } else { None }
    }

    /// Takes in what the background threads have made. `position` is the one being shown.
    pub fn poll(&mut self, position: usize) -> RequestResult {
        let mut outcome = Ok(());
        if let RunMode::Planning { job, empty, script } = &mut self.mode
            && let Some(result) = job.poll()
        {
            let plan = result.unwrap_or_else(|problem| {
                outcome = Err(problem);
                Plan(empty.clone(), None)
            });
            debug!(ticks = plan.0.tally().ticks, "planned");
            self.mode = RunMode::Planned { plan, script: script.take() };
        }
        match &mut self.mode {
            RunMode::Planning { script, .. } | RunMode::Planned { script, .. } => {
                script.iter_mut().for_each(|script| script.poll(position))
            }
            RunMode::Scripted(script) => script.poll(position),
        }
        if self.sorts.is_none() && self.is_complete() {
            self.error().inspect(|error| debug!(cause = %error.cause(), "script failed"));
            self.sorts = Some(self.error().is_none() && self.trace().end().is_sorted());
        }
        outcome
    }

    pub fn trace(&self) -> &Trace {
        match &self.mode {
            RunMode::Planning { empty, .. } => empty,
            RunMode::Planned { plan, .. } => &plan.0,
            RunMode::Scripted(script) => script.trace(),
        }
    }

    fn script(&self) -> Option<&LiveRun> {
        match &self.mode {
            RunMode::Planning { script, .. } | RunMode::Planned { script, .. } => script.as_ref(),
            RunMode::Scripted(script) => Some(script),
        }
    }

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
        match self.mode {
            RunMode::Planning { .. } => false,
            RunMode::Planned { .. } if self.clock == Clock::Ticks => true,
            _ => self.running_script().is_none(),
        }
    }

    /// Whether it is all there, and starting it again would give the same.
    pub(super) fn can_be_repeated(&self) -> bool {
        let was_cut_short = self.bounds().is_some_and(|bounds| bounds.cut_short);
        self.is_complete() && self.trace().earliest() == 0 && !was_cut_short
    }

    /// Whether more is coming without the playhead moving on.
    pub fn is_busy(&self) -> bool {
        self.planning().is_some() || self.running_script().is_some_and(|script| !script.is_full())
    }

    pub fn error(&self) -> Option<&ScriptError> {
        if let Ending::Failed(error) = self.script()?.ending()? { Some(error) } else { None }
    }

    /// What the player should know of their own script's run.
    pub fn warnings(&self) -> &[Warning] {
        let is_own = self.sorter.as_ref().is_some_and(Sorter::is_script);
        self.script().filter(|_| is_own).map_or(&[], LiveRun::warnings)
    }

    /// What the real leaderboard would make of the run, once `time` has come that far.
    pub fn verdict(&self, time: f64, is_at_goal: bool) -> Option<Verdict> {
        let is_due = |verdict: &Verdict| {
            self.is_over_by(time) || (is_at_goal && *verdict == Verdict::NotEnded)
        };
        self.script()?.verdict().filter(is_due)
    }

    /// How it stands in a race at `time`.
    pub fn finish(&self, time: f64) -> Finish {
        let kind = match self.is_over_by(time) {
            false => FinishKind::Unfinished,
            true if self.error().is_some() => FinishKind::Failed,
            true if self.sorts() => FinishKind::Sorted,
            true => FinishKind::Unsorted,
        };
        Finish { kind, time: self.duration(), tally: self.trace().tally() }
    }

    /// Whether it leaves its cacti for the game to harvest. A script that farms does its own harvesting, and so does the player.
    pub(super) fn leaves_a_crop(&self) -> bool {
        self.sorter.is_some() && self.rules.is_none() && self.error().is_none()
    }

    pub fn sorts(&self) -> bool {
        self.sorts == Some(true)
    }

    /// Where a script's drone is when the script ends.
    pub fn last_cell(&self) -> Option<Cell> {
        if let RunMode::Scripted(script) = &self.mode { script.last_cell() } else { None }
    }

    fn game_clock(&self) -> Option<&LineHistory> {
        self.history().filter(|_| self.clock == Clock::GameTicks)
    }

    /// When the step at `position` begins. It takes one unit of time to draw.
    pub fn start_of(&self, position: usize) -> f64 {
        match self.game_clock() {
            Some(history) => history.game_ticks_at(position) as f64 / GAME_TICKS_PER_ACTION,
            None => self
                .trace()
                .ticks_after(position)
                .map_or(self.duration(), |ticks| ticks.saturating_sub(1) as f64),
        }
    }

    /// When the steps before `position` have all been drawn.
    pub fn time_at(&self, position: usize) -> f64 {
        match self.game_clock() {
            _ if position <= self.trace().earliest() => self.beginning(),
            Some(_) => self.start_of(position),
            None => self.start_of(position - 1) + 1.0,
        }
    }

    /// The earliest time that is still remembered.
    pub fn beginning(&self) -> f64 {
        Some(self.trace().earliest())
            .filter(|&earliest| earliest > 0)
            .map_or(0.0, |earliest| self.start_of(earliest))
    }

    /// How long the run takes, as far as it is known.
    pub fn duration(&self) -> f64 {
        match self.game_clock() {
            Some(history) => history.game_ticks_at(usize::MAX) as f64 / GAME_TICKS_PER_ACTION,
            None => self.trace().tally().ticks.max(u64::from(self.trace().len() > 0)) as f64,
        }
    }

    /// How many steps have begun before `time`.
    pub fn position_at(&self, time: f64) -> usize {
        let mut low = self.trace().earliest();
        let mut high = self.trace().len();
        if self.is_over_by(time) {
            return high;
        }
        while low < high {
            let middle = low.midpoint(high);
            if self.start_of(middle) < time.min(self.duration()) {
                low = middle + 1
            } else {
                high = middle
            }
        }
        low
    }

    /// How much of the step at `position` is drawn by `time`, up to 1.
    pub fn progress(&self, position: usize, time: f64) -> f32 {
        if self.is_over_by(time) {
            1.0
        } else {
            (time - self.start_of(position)).clamp(0.0, 1.0) as f32
        }
    }

    pub fn is_over_by(&self, time: f64) -> bool {
        self.is_complete() && time >= self.duration()
    }

    /// What its clock shows at `time`. A move or a swap counts as it begins, and so does its tick.
    pub fn ticks_by(&self, time: f64) -> u64 {
        let ticks = time.min(self.duration()) * self.clock.ticks_per_unit();
        (if self.clock == Clock::Ticks { ticks.ceil() } else { ticks.round() }) as u64
    }
}

impl Clock {
    /// The id of the clock's name.
    pub fn message(self) -> &'static str {
        match self {
            Self::Ticks => "ticks",
            Self::GameTicks => "game-ticks",
        }
    }
}
