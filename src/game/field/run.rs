//! What a lane's strategy or script did, and when each of its steps happens.

use super::Paddock;
use crate::{
    farm::{
        Cell, Farm, Field, Strategy, Trace,
        planner::{self, Effort},
    },
    game::{
        job::Job,
        words::{Words, say},
    },
    progress::ProgressToken,
    scene::Clock,
    script::{
        Ending, GAME_TICKS_AN_ACTION, LineHistory, LiveRun, Program, Rules, ScriptError, Setting,
        Sorter, Source,
    },
};
use bevy::prelude::*;

/// Up to this many cells a built-in strategy plans within a frame, and needs no thread.
const PLANNED_AT_ONCE: usize = 32 * 32;
/// Up to this many cells its twin script runs beside it, so that each line can be shown.
pub(super) const TWINNED: usize = 48 * 48;

#[derive(Component)]
pub(in crate::game) struct Run {
    /// `None` for the lane that the player flies.
    pub(super) sorter: Option<Sorter>,
    pub(super) program: Option<Program>,
    pub(super) rules: Option<Rules>,
    pub(super) clock: Clock,
    /// A built-in strategy's plan, with its passes. Only the starting field while it is being made.
    plan: Trace,
    planning: Option<Job<(Trace, Option<Yardsticks>)>>,
    pub(super) yardsticks: Option<Yardsticks>,
    watch: Option<LiveRun>,
    /// Whether the steps come from the watch, and there is no plan.
    scripted: bool,
    /// Known once the run is complete.
    sorts: Option<bool>,
}

/// The ticks that the planner's plan is shown beside.
#[derive(Clone, Copy)]
pub(super) struct Yardsticks {
    pub(super) lower_bound: u64,
    pub(super) without_planning: u64,
    pub(super) cut_short: bool,
}

fn search(field: &Field, effort: Effort, token: &ProgressToken) -> (Trace, Option<Yardsticks>) {
    let lower_bound = planner::lower_bound(field);
    let without_planning = Strategy::Insertion2d.sort(field).tally().ticks;
    let plan = planner::recall_or_plan(field, effort, token);
    (plan, Some(Yardsticks { lower_bound, without_planning, cut_short: token.is_cancelled() }))
}

impl Run {
    pub(super) fn start(sorter: &Sorter, paddock: &Paddock) -> Self {
        let (field, clock, rules) = (paddock.field.clone(), paddock.clock(), paddock.setup.rules);
        let (area, program) = (field.extent().area(), sorter.program(field.extent()));
        let scripted = match sorter {
            Sorter::BuiltIn(_) => area > TWINNED && clock == Clock::GameTicks,
            Sorter::Planner(_) => false,
            Sorter::Script(_) => true,
        };
        let setting = rules.map_or_else(|| Setting::Sort(field.clone()), Setting::Run);
        let watched =
            program.clone().filter(|_| scripted || (area <= TWINNED && paddock.plan.is_none()));
        let watch =
            watched.map(|program| LiveRun::start(program, setting, paddock.setup.series.seed));
        let mut run = Self {
            sorter: Some(sorter.clone()),
            program,
            rules,
            clock,
            watch,
            scripted,
            ..Self::by_hand(Trace::new(Farm::planted(&field)))
        };
        match *sorter {
            Sorter::BuiltIn(strategy) if area <= PLANNED_AT_ONCE => {
                run.plan = strategy.sort(&field)
            }
            Sorter::BuiltIn(strategy) if !scripted => {
                run.planning = Some(Job::start(move || (strategy.sort(&field), None)))
            }
            Sorter::Planner(effort) => {
                run.planning = Some(Job::metered(move |token| search(&field, effort, token)))
            }
            _ => {}
        }
        run
    }

    pub(super) fn by_hand(plan: Trace) -> Self {
        Self {
            sorter: None,
            program: None,
            rules: None,
            clock: Clock::Ticks,
            plan,
            planning: None,
            yardsticks: None,
            watch: None,
            scripted: false,
            sorts: None,
        }
    }

    pub(super) fn name(&self, words: &Words) -> String {
        self.sorter.as_ref().map_or_else(|| say!(words, "you"), |sorter| words.name_of(sorter))
    }

    pub(super) fn is_planner(&self) -> bool {
        matches!(self.sorter, Some(Sorter::Planner(_)))
    }

    /// The share of its search that is done, while one goes on.
    pub(super) fn planned_so_far(&self) -> Option<f32> {
        self.planning.as_ref().map(|job| job.token().fraction())
    }

    /// The planner then gives the best plan that it has.
    pub(super) fn stop_planning(&self) {
        self.planning.iter().for_each(|job| job.token().cancel());
    }

    /// Takes in what has been worked out. `position` is the one being shown.
    pub(super) fn poll(&mut self, position: usize) {
        if let Some((plan, yardsticks)) = self.planning.as_mut().and_then(Job::take) {
            debug!(ticks = plan.tally().ticks, "planned");
            (self.plan, self.yardsticks, self.planning) = (plan, yardsticks, None);
        }
        if let Some(watch) = &mut self.watch {
            watch.poll(position);
        }
        if self.sorts.is_none() && self.is_complete() {
            self.error()
                .inspect(|error| debug!(cause = error.cause().to_string(), "script failed"));
            self.sorts = Some(self.error().is_none() && self.trace().end().is_sorted());
        }
    }

    pub(in crate::game) fn trace(&self) -> &Trace {
        self.watch.as_ref().filter(|_| self.scripted).map_or(&self.plan, LiveRun::trace)
    }

    /// The main file of the script that it runs.
    pub(in crate::game) fn source(&self) -> Option<&Source> {
        self.program.as_ref()?.sources().first()
    }

    pub(in crate::game) fn history(&self) -> Option<&LineHistory> {
        self.watch.as_ref().map(LiveRun::history)
    }

    fn script_has_ended(&self) -> bool {
        self.watch.as_ref().is_none_or(|watch| watch.ending().is_some())
    }

    /// Whether every step and its time are known.
    pub(in crate::game) fn is_complete(&self) -> bool {
        self.planning.is_none()
            && (self.script_has_ended() || (!self.scripted && self.clock == Clock::Ticks))
    }

    /// Whether more is coming without the playhead moving on.
    pub(in crate::game) fn is_busy(&self) -> bool {
        self.planning.is_some()
            || (!self.script_has_ended() && !self.watch.as_ref().is_some_and(LiveRun::is_full))
    }

    pub(in crate::game) fn error(&self) -> Option<&ScriptError> {
        match self.watch.as_ref()?.ending()? {
            Ending::Failed(error) => Some(error),
            Ending::Finished => None,
        }
    }

    pub(super) fn sorts(&self) -> bool {
        self.sorts == Some(true)
    }

    /// Where a script's drone is when the script ends.
    pub(super) fn last_cell(&self) -> Option<Cell> {
        self.watch.as_ref().filter(|_| self.scripted)?.last_cell()
    }

    fn game_clock(&self) -> Option<&LineHistory> {
        self.history().filter(|_| self.clock == Clock::GameTicks)
    }

    /// When the step at `position` begins. It takes one unit of time to draw.
    pub(super) fn start_of(&self, position: usize) -> f64 {
        match self.game_clock() {
            Some(history) => history.game_ticks_at(position) as f64 / GAME_TICKS_AN_ACTION,
            None => self
                .trace()
                .ticks_after(position)
                .map_or(self.duration(), |ticks| ticks.saturating_sub(1) as f64),
        }
    }

    /// When the steps before `position` have all been drawn.
    pub(super) fn time_at(&self, position: usize) -> f64 {
        match self.game_clock() {
            _ if position <= self.trace().earliest() => self.beginning(),
            Some(_) => self.start_of(position),
            None => self.start_of(position - 1) + 1.0,
        }
    }

    /// The earliest time that is still remembered.
    pub(super) fn beginning(&self) -> f64 {
        Some(self.trace().earliest())
            .filter(|&earliest| earliest > 0)
            .map_or(0.0, |earliest| self.start_of(earliest))
    }

    /// As far as is known.
    pub(super) fn duration(&self) -> f64 {
        match self.game_clock() {
            Some(history) => history.game_ticks_at(usize::MAX) as f64 / GAME_TICKS_AN_ACTION,
            None => self.trace().tally().ticks.max(u64::from(self.trace().len() > 0)) as f64,
        }
    }

    /// How many steps have begun before `time`.
    pub(super) fn position_at(&self, time: f64) -> usize {
        let (mut low, mut high) = (self.trace().earliest(), self.trace().len());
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
    pub(super) fn progress(&self, position: usize, time: f64) -> f32 {
        if self.is_over_by(time) {
            1.0
        } else {
            (time - self.start_of(position)).clamp(0.0, 1.0) as f32
        }
    }

    pub(super) fn is_over_by(&self, time: f64) -> bool {
        self.is_complete() && time >= self.duration()
    }

    /// What its clock shows at `time`.
    pub(super) fn ticks_by(&self, time: f64) -> u64 {
        (time.min(self.duration()) * self.clock.ticks_a_unit()).round() as u64
    }
}

impl Clock {
    /// A unit of a playhead's time is one move or swap on either clock.
    pub(super) fn ticks_a_unit(self) -> f64 {
        match self {
            Self::Ticks => 1.0,
            Self::GameTicks => GAME_TICKS_AN_ACTION,
        }
    }

    pub(in crate::game) fn message(self) -> &'static str {
        match self {
            Self::Ticks => "ticks",
            Self::GameTicks => "game-ticks",
        }
    }
}
