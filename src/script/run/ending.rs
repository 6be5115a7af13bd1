//! Ends a run: at a sort's harvest, or some time after a leaderboard's goal.

use super::{AfterTurn, Drone, Limit, Run, RunResult, Stop, outcome::Figures};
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

pub(super) struct Goal {
    /// As of the end of the harvest that reached it.
    reached: Figures,
    /// The figures at the first action after it, with the number of lines printed by then.
    next_action: Option<(Figures, usize)>,
}

impl ScriptError {
    /// Returns the file, the line and the cause, without the quoted line.
    pub(crate) fn as_note(&self) -> Warning {
        Warning { file: self.file().to_owned(), line: self.line(), cause: self.cause().clone() }
    }
}

impl Run<'_> {
    /// Ends a sort at its harvest, with a note if the script had more to do.
    pub(super) fn end_sort(&mut self, drone: &mut Drone, request: Request) -> AfterTurn {
        self.observer.mid_line(drone.id, &drone.vm);
        let note = drone.vm.note_here(message!("run-after-harvest"));
        // Look ahead for another call on the farm. What the drone meets there is not noted.
        let notes = drone.vm.notes.clone();
        drone.vm.answer(request, Value::Bool(true), 0);
        let ends = matches!(drone.vm.resume(false), Pause::Done(_));
        drone.vm.notes = notes;
        if !ends || self.scheduler.active_count() > 1 || self.call.is_some() {
            self.add_note(note);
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

    /// A simulation has no goal to stop at, and a run that is watched may go on for ever.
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

    pub(super) fn out_of_overtime(&mut self, drone: &Drone) -> AfterTurn {
        let cause = message!("run-not-ended", seconds = OVERTIME_SECONDS);
        self.add_note(drone.vm.note_here(cause));
        AfterTurn::Stop(Stop::Halted)
    }

    /// Sums up the run, which the drone `id` has stopped.
    pub(super) fn outcome(&mut self, id: DroneId, stop: Stop) -> RunResult {
        let ended = matches!(stop, Stop::Ended);
        let mut error = if let Stop::Failed(error) = stop { Some(error) } else { None };
        let was_cut_off = error.as_ref().is_some_and(|error| self.budget.is_limit(error.cause()));
        if let Some(launched) = self.launched.take() {
            let was_cut_off = was_cut_off || launched.was_cut_off;
            let error = error.or(launched.error);
            let notes = std::mem::take(&mut self.notes);
            return RunResult { error, notes, was_cut_off, is_launcher: true, ..launched };
        }

        let goal = self.goal.take();
        let last = self.figures_at(goal.as_ref().map_or(0, |goal| goal.reached.game_ticks));
        let mut figures = last;
        let mut lines_that_count = None;
        if let Some(goal) = goal.as_ref().filter(|_| self.has_overtime()) {
            let at_goal = if ended { last } else { goal.reached };
            figures = goal.next_action.map_or(at_goal, |(figures, _)| figures);
            lines_that_count = goal.next_action.filter(|_| !ended).map(|(_, lines)| lines);
            // The goal stands, whatever stops the script as it farms on or idles.
            let idles = |cause: &Message| *cause == message!("fault-steps", limit = limits::STEPS);
            if let Some(stopped) = &error
                && (goal.next_action.is_some() || idles(stopped.cause()))
            {
                let Warning { file, line, cause } = stopped.as_note();
                self.add_note(Warning { file, line, cause: message!("run-stopped-late", cause) });
                error = None;
            }
        }
        let is_started = || self.program.start().call.is_some() || self.program.is_meant_to_act();
        RunResult {
            game_ticks: figures.game_ticks,
            seconds: figures.seconds,
            cactus: figures.cactus,
            drones: figures.drones,
            last,
            cell: self.world.cell(id),
            error,
            notes: std::mem::take(&mut self.notes),
            rules: self.scenario.rules(),
            launched: None,
            ended,
            was_cut_off,
            did_nothing: ended && !self.has_acted && !is_started(),
            is_launcher: self.launcher.has_tried,
            goal_seconds: goal.map(|goal| goal.reached.seconds),
            is_simulation: matches!(self.scenario, Scenario::Simulation(_)),
            lines_that_count,
        }
    }
}
