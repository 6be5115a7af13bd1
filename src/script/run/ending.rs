//! Ends a run: at a sort's harvest, or some time after a leaderboard's goal.

use super::{AfterTurn, Drone, Limit, Run, RunResult, Stop, result::Figures};
use crate::{
    farm::DroneId,
    message::{Message, message},
    script::{
        GAME_TICKS_PER_SECOND, Scenario, ScriptError, Warning, limits,
        value::Value,
        vm::{Pause, Request},
    },
};

/// How long a script has to end after the goal, in seconds at full speed and in game ticks.
const OVERTIME_SECONDS: u64 = 120;
const OVERTIME_TICKS: u64 = OVERTIME_SECONDS * GAME_TICKS_PER_SECOND;

/// The figures of a run that has reached its leaderboard's goal.
pub(super) struct Goal {
    /// The figures at the end of the harvest that reached the goal.
    reached: Figures,
    /// The figures at the first action after the goal, with the number of lines printed by then.
    next_action: Option<(Figures, usize)>,
}

impl ScriptError {
    /// Returns the file, the line and the cause, without the quoted line.
    pub(crate) fn as_warning(&self) -> Warning {
        Warning { file: self.file().to_owned(), line: self.line(), cause: self.cause().clone() }
    }
}

impl Run<'_> {
    /// Ends a sort at its harvest, with a warning if the script had more to do.
    pub(super) fn end_sort(&mut self, drone: &mut Drone, request: Request) -> AfterTurn {
        self.observer.mid_line(drone.id, &drone.vm);
        let warning = drone.vm.warning_here(message!("run-after-harvest"));
        // The drone runs on, to see if it calls on the farm again. Its warnings there are dropped.
        let warnings = drone.vm.warnings.clone();
        drone.vm.answer(request, Value::Bool(true), 0);
        let ends = matches!(drone.vm.resume(false), Pause::Done(_));
        drone.vm.warnings = warnings;
        if !ends || self.scheduler.active_count() > 1 || self.call.is_some() {
            self.add_warning(warning);
        }
        AfterTurn::Stop(Stop::Ended)
    }

    /// Checks the goal after an action that lasts until `ticks`.
    pub(super) fn check_goal(&mut self, ticks: u64) {
        let is_reached = || self.target.is_some_and(|goal| self.world.cactus_gathered() >= goal);
        if self.goal.is_none() && is_reached() {
            let reached = self.figures_at(ticks);
            self.observer.goal(reached.seconds);
            self.goal = Some(Goal { reached, next_action: None });
            if self.has_overtime() {
                self.deadline = ticks + OVERTIME_TICKS;
            }
        }
    }

    /// Whether the script has only a bounded time to end after the goal. A simulation has no goal
    /// to stop at, and a run that is watched may go on for ever.
    fn has_overtime(&self) -> bool {
        matches!(self.scenario, Scenario::Run(_)) && self.budget.limit != Limit::Idleness
    }

    /// Keeps the figures as they are before the first action after the goal.
    #[inline]
    pub(super) fn before_action(&mut self) {
        if let Some(Goal { reached, next_action: None }) = self.goal
            && self.has_overtime()
        {
            let next_action = (self.figures_at(reached.game_ticks), self.budget.printed_lines);
            self.goal = Some(Goal { reached, next_action: Some(next_action) });
        }
    }

    /// Returns the figures with the clock at `ticks`, or as it is if that is later.
    fn figures_at(&self, ticks: u64) -> Figures {
        let clock = self.world.clock.at(ticks);
        Figures {
            game_ticks: clock.ticks(),
            seconds: clock.seconds(),
            cactus: self.world.cactus_gathered(),
            drones: self.scheduler.peak_count(),
        }
    }

    /// Stops, with a warning, a script that has not ended in time after the goal.
    pub(super) fn out_of_overtime(&mut self, drone: &Drone) -> AfterTurn {
        let cause = message!("run-not-ended", seconds = OVERTIME_SECONDS);
        self.add_warning(drone.vm.warning_here(cause));
        AfterTurn::Stop(Stop::Halted)
    }

    /// Sums up the run, which the drone `id` has stopped.
    pub(super) fn result(&mut self, id: DroneId, stop: Stop) -> RunResult {
        let ended = matches!(stop, Stop::Ended);
        let mut error = if let Stop::Failed(error) = stop { Some(error) } else { None };
        let was_cut_off = error.as_ref().is_some_and(|error| self.budget.is_limit(error.cause()));
        if let Some(launched) = self.launched.take() {
            let was_cut_off = was_cut_off || launched.was_cut_off;
            let error = error.or(launched.error);
            let warnings = std::mem::take(&mut self.warnings);
            return RunResult { error, warnings, was_cut_off, is_launcher: true, ..launched };
        }

        let goal = self.goal.take();
        // The clock may not have reached the end of the goal's harvest yet, and that time counts.
        let last = self.figures_at(goal.as_ref().map_or(0, |goal| goal.reached.game_ticks));
        let mut figures = last;
        let mut lines_that_count = None;
        if let Some(goal) = &goal
            && self.has_overtime()
        {
            if let Some((at_next_action, printed_lines)) = goal.next_action {
                figures = at_next_action;
                if !ended {
                    lines_that_count = Some(printed_lines);
                }
            } else if !ended {
                figures = goal.reached;
            }
            // The goal stands, whatever stops the script as it farms on or idles.
            let idles = |cause: &Message| *cause == message!("fault-steps", limit = limits::STEPS);
            if let Some(stopped) = &error
                && (goal.next_action.is_some() || idles(stopped.cause()))
            {
                let Warning { file, line, cause } = stopped.as_warning();
                self.add_warning(Warning {
                    file,
                    line,
                    cause: message!("run-stopped-late", cause),
                });
                error = None;
            }
        }
        let ran_out_of_memory = error.as_ref().is_some_and(|error| is_memory_limit(error.cause()));
        let was_meant_to_act =
            || self.program.start().call.is_some() || self.program.is_meant_to_act();
        RunResult {
            game_ticks: figures.game_ticks,
            seconds: figures.seconds,
            cactus: figures.cactus,
            drones: figures.drones,
            last,
            cell: self.world.cell(id),
            error,
            warnings: std::mem::take(&mut self.warnings),
            rules: self.scenario.rules(),
            launched: None,
            ended,
            was_cut_off,
            ran_out_of_memory,
            did_nothing: ended && !self.has_acted && !was_meant_to_act(),
            is_launcher: self.launcher.has_tried,
            goal_seconds: goal.map(|goal| goal.reached.seconds),
            is_simulation: matches!(self.scenario, Scenario::Simulation(_)),
            lines_that_count,
        }
    }
}

fn is_memory_limit(cause: &Message) -> bool {
    *cause == message!("fault-memory", mib = limits::MEMORY_BYTES >> 20)
        || *cause == message!("fault-too-long", limit = limits::LENGTH)
}
