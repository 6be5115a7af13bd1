//! Runs a program: gives the drones their turns, and serves their requests.
//!
//! Drones share nothing but the farm, so each may compute ahead on its own. Only its pauses are
//! put in order: by its clock, and among equals by who was spawned first.

mod budget;
mod fleet;
mod report;
mod requests;

pub(crate) use report::Report;

use super::{
    FileId, Program, ScriptError, Setting,
    code::Code,
    drone::{Drone, Pause},
    value::Fallible,
    world::World,
};
use crate::{
    Seed,
    farm::{Cell, Command, DroneId, Step},
};
use budget::Budget;
pub(super) use budget::Limit;
use fleet::{Fleet, Flight};
use std::ops::ControlFlow;

/// Is told what happens in a run, in the order of time.
pub(super) trait Witness {
    /// Whether [`Self::line`] is wanted at present. Drones are several times faster without.
    fn wants_lines(&self) -> bool {
        false
    }

    /// The drone is about to run a line.
    fn line(&mut self, _id: DroneId, _drone: &Drone) {}

    /// The drone's line is about to act, or to fail.
    fn mid_line(&mut self, _id: DroneId, _drone: &Drone) {}

    fn step(&mut self, step: Step, game_ticks: u64);

    fn print(&mut self, line: String);

    /// A chance to tidy up, or to stop the run.
    fn between_turns(&mut self) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Outcome {
    pub(crate) game_ticks: u64,
    pub(crate) seconds: f64,
    pub(crate) cactus: u64,
    /// The most that flew at once.
    pub(crate) drones: usize,
    /// Where the drone that ended the run is.
    pub(crate) cell: Cell,
    pub(crate) error: Option<ScriptError>,
}

/// What becomes of a drone once its pause has been served.
enum Served {
    GoesOn,
    /// For another drone, which will wake it.
    Waits,
    Leaves,
    EndsTheRun,
}

struct Run<'a> {
    code: &'a Code,
    setting: &'a Setting,
    world: World,
    fleet: Fleet<'a>,
    budget: Budget,
    witness: &'a mut dyn Witness,
    /// When the harvest that reached the goal is over.
    goal_reached_at: Option<u64>,
}

pub(super) fn run(
    program: &Program,
    setting: &Setting,
    seed: Seed,
    limit: Limit,
    witness: &mut dyn Witness,
) -> Outcome {
    let code = program.code();
    let mut run = Run {
        code,
        setting,
        world: World::new(setting, seed),
        fleet: Fleet::new(setting.max_drones()),
        budget: Budget::new(limit),
        witness,
        goal_reached_at: None,
    };
    let (id, error) = match &code.module(FileId::MAIN).body {
        Ok(main) => run.take_turns(Drone::first(code, *main)),
        Err(error) => (DroneId::FIRST, Some(error.clone())),
    };
    run.advance(id, run.goal_reached_at.unwrap_or_default());
    Outcome {
        game_ticks: run.world.clock.ticks(),
        seconds: run.world.clock.seconds(),
        cactus: run.world.cactus_gathered(),
        drones: run.fleet.most_at_once(),
        cell: run.world.cell(id),
        error,
    }
}

impl<'a> Run<'a> {
    /// Returns the drone that ended the run.
    fn take_turns(&mut self, first: Drone<'a>) -> (DroneId, Option<ScriptError>) {
        let mut flight = self.fleet.enlist(DroneId::FIRST, first);
        loop {
            let id = flight.id;
            let next = match self.turn(&mut flight) {
                Ok(Served::GoesOn) => Some(self.fleet.earliest(flight)),
                Ok(Served::Waits) => self.fleet.suspend(flight),
                Ok(Served::Leaves) => {
                    let post_ticks = self.world.farm().ticks_of(id).unwrap_or_default();
                    self.command(&flight, Command::Leave);
                    self.fleet.retire(*flight, post_ticks)
                }
                Ok(Served::EndsTheRun) => None,
                Err(fault) => {
                    self.witness.mid_line(id, &flight.drone);
                    return (id, Some(flight.drone.locate(fault)));
                }
            };
            match next {
                Some(next) => flight = next,
                None => return (id, None),
            }
        }
    }

    /// Serves the pause of the earliest drone, and lets it compute on to its next.
    #[inline]
    fn turn(&mut self, flight: &mut Flight<'a>) -> Fallible<Served> {
        self.budget.check_clock(flight.drone.token.ticks)?;
        self.advance(flight.id, flight.drone.token.ticks);
        self.budget.lend(&mut flight.drone.token);
        let served = match std::mem::replace(&mut flight.pause, Pause::OutOfFuel) {
            _ if self.witness.between_turns().is_break() => Served::EndsTheRun,
            Pause::OutOfFuel => Served::GoesOn,
            Pause::Line => {
                self.witness.line(flight.id, &flight.drone);
                Served::GoesOn
            }
            Pause::Request(request) => self.serve(flight, request)?,
            Pause::Done(_) if self.fleet.flying() == 1 => Served::EndsTheRun,
            done @ Pause::Done(_) => {
                flight.pause = done;
                Served::Leaves
            }
            Pause::Failed(fault) => return Err(fault),
        };
        if let Served::GoesOn = served {
            self.fleet.check_memory(flight)?;
            flight.pause = flight.drone.resume(self.witness.wants_lines());
        }
        self.budget.settle(&flight.drone.token, self.fleet.flying() == 1)?;
        Ok(served)
    }

    #[inline]
    fn advance(&mut self, id: DroneId, ticks: u64) {
        self.world.advance(id, ticks);
        if !self.world.steps.is_empty() {
            self.world.steps.drain(..).for_each(|(step, ticks)| self.witness.step(step, ticks));
        }
    }

    fn command(&mut self, flight: &Flight, command: Command) {
        self.world.command(flight.id, command);
        self.report_steps(flight);
    }

    /// Tells the witness what the drone has just done.
    fn report_steps(&mut self, flight: &Flight) {
        if !self.world.steps.is_empty() {
            self.budget.note_action();
            self.witness.mid_line(flight.id, &flight.drone);
            self.advance(flight.id, flight.drone.token.ticks);
        }
    }
}
