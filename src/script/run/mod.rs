//! Runs a program: gives the drones their turns, and serves their requests.
//!
//! Drones share nothing but the farm, so each may compute ahead on its own. Only their pauses are
//! put in order: by each drone's clock, and for a tie by the order of spawning.

mod budget;
mod ending;
mod launch;
mod outcome;
mod profiling;
mod report;
mod requests;
mod scheduler;
mod tick_clock;
mod trial;

pub(super) use launch::Launch;
pub(crate) use outcome::{RunResult, Verdict};
pub(crate) use report::{FarmWork, Report};
pub(crate) use trial::Trial;

use super::{
    FileId, Program, Rules, Scenario, ScriptError, Warning, Warnings,
    start::Call,
    value::{Fallible, Serial},
    vm::{Pause, Vm},
    world::{Caveat, World},
};
use crate::{
    Seed,
    farm::{Command, DroneId, Step},
};
use budget::Budget;
pub(super) use budget::Limit;
use ending::Goal;
use launch::Launcher;
use scheduler::{Drone, Scheduler};
use std::ops::ControlFlow;

/// Receives the events of a run, in time order.
pub(super) trait Observer {
    /// Whether to call [`Self::line`] for now. Scripts run several times faster without it.
    fn wants_lines(&self) -> bool {
        false
    }

    /// Called when a drone is about to run a line.
    fn line(&mut self, _id: DroneId, _vm: &Vm) {}

    /// Called when a drone's current line is about to act on the farm, or to fail.
    fn mid_line(&mut self, _id: DroneId, _vm: &Vm) {}

    /// Called, while lines are wanted, when a call has returned to the middle of a line.
    fn returned(&mut self, _id: DroneId, _vm: &Vm) {}

    /// Called when a launcher starts another run, whose lines and steps are not reported.
    fn launch(&mut self, _launch: &Launch) {}

    fn step(&mut self, step: Step, game_ticks: u64);

    fn print(&mut self, line: String);

    /// Called with each note, once.
    fn note(&mut self, _note: &Warning) {}

    /// Called when the goal is reached, with the game time at which that harvest ends.
    fn goal(&mut self, _seconds: f64) {}

    /// Called before each turn. `Break` stops the run.
    fn between_turns(&mut self) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }
}

/// What becomes of a drone once its pause has been served.
enum AfterTurn {
    Continue,
    /// It sleeps until the drone that it awaits has finished.
    Wait,
    Finish,
    Stop(Stop),
}

/// Why a run is over.
enum Stop {
    /// The script came to its end, or a sort to its harvest.
    Ended,
    /// It was stopped from outside, with no error.
    Halted,
    Failed(ScriptError),
}

struct Run<'a> {
    program: &'a Program,
    scenario: &'a Scenario,
    world: World,
    scheduler: Scheduler<'a>,
    budget: Budget,
    observer: &'a mut dyn Observer,
    /// The function to call when the main file has run.
    call: Option<&'a Call>,
    /// The amount of cactus to gather, and what is known once it has been.
    target: Option<u64>,
    goal: Option<Goal>,
    /// The game tick by which a script that has reached the goal must end.
    deadline: u64,
    /// Whether any drone has tried an action, or printed.
    has_acted: bool,
    launcher: Launcher,
    /// How the last run that this one started has ended.
    launched: Option<RunResult>,
    notes: Warnings,
}

pub(super) fn run(
    program: &Program,
    scenario: &Scenario,
    seed: Seed,
    limit: Limit,
    observer: &mut dyn Observer,
) -> RunResult {
    Run::new(program, scenario, seed, Budget::new(limit), observer).finish()
}

/// Runs for a moment, unseen, and returns the first launch that the program asks for.
pub(super) fn until_launch(
    program: &Program,
    scenario: &Scenario,
    seed: Seed,
) -> (RunResult, Option<Launch>) {
    struct Unseen;
    impl Observer for Unseen {
        fn step(&mut self, _: Step, _: u64) {}
        fn print(&mut self, _: String) {}
    }
    let mut observer = Unseen;
    let mut run = Run::new(program, scenario, seed, Budget::new(Limit::Glance), &mut observer);
    (run.finish(), run.launcher.pending)
}

impl Launch {
    /// Runs the launched file by itself.
    pub(super) fn run(&self, limit: Limit, observer: &mut dyn Observer) -> RunResult {
        let Self { program, scenario, seed } = self;
        let mut run = Run::new(program, scenario, *seed, Budget::new(limit), observer);
        run.launcher.is_allowed = false;
        run.finish()
    }
}

impl<'a> Run<'a> {
    fn new(
        program: &'a Program,
        scenario: &'a Scenario,
        seed: Seed,
        budget: Budget,
        observer: &'a mut dyn Observer,
    ) -> Self {
        let mut world = World::new(scenario, seed);
        let extent = world.farm().extent();
        if extent.width() != extent.height() && program.knows_width(extent) {
            world.caveats.waive(Caveat::SizeIsHeight);
        }
        Self {
            program,
            scenario,
            scheduler: Scheduler::new(world.max_drones()),
            world,
            budget,
            observer,
            call: program.start().call.as_ref(),
            target: scenario.rules().map(Rules::goal),
            goal: None,
            deadline: u64::MAX,
            has_acted: false,
            launcher: Launcher::new(seed),
            launched: None,
            notes: Warnings::default(),
        }
    }

    fn finish(&mut self) -> RunResult {
        let program = self.program;
        let code = self.program.code();
        program.idle_settings().for_each(|note| self.add_note(note));
        let (id, stop) = match &code.module(FileId::MAIN).body {
            Ok(main) => {
                let mut first = Vm::first(code, *main);
                first.prepare(program.start());
                self.take_turns(first)
            }
            Err(error) => (DroneId::FIRST, Stop::Failed(error.clone())),
        };
        self.outcome(id, stop)
    }

    /// Runs to the end. Returns the drone that stopped the run, and why.
    fn take_turns(&mut self, first: Vm<'a>) -> (DroneId, Stop) {
        let mut drone = self.scheduler.register(DroneId::FIRST, first);
        loop {
            let id = drone.id;
            let noted = drone.vm.notes.as_slice().len();
            let after = self.turn(&mut drone);
            for note in &drone.vm.notes.as_slice()[noted..] {
                self.add_note(note.clone());
            }
            let next = match after {
                Ok(AfterTurn::Continue) => Some(self.scheduler.earliest(drone)),
                Ok(AfterTurn::Wait) => self.scheduler.suspend(drone),
                Ok(AfterTurn::Finish) => {
                    let farm_ticks = self.world.farm().ticks_of(id).unwrap_or_default();
                    self.command(&drone, Command::Leave);
                    self.scheduler.finish(*drone, farm_ticks)
                }
                Ok(AfterTurn::Stop(stop)) => return (id, stop),
                Err(fault) => {
                    self.observer.mid_line(id, &drone.vm);
                    return (id, Stop::Failed(drone.vm.locate(fault)));
                }
            };
            match next {
                Some(next) => drone = next,
                // Those that are left all wait for each other.
                None => return (id, Stop::Halted),
            }
        }
    }

    /// Serves the pause of the earliest drone, and runs it until its next pause.
    #[inline]
    fn turn(&mut self, drone: &mut Drone<'a>) -> Fallible<AfterTurn> {
        if drone.vm.usage.ticks > self.deadline {
            return Ok(self.out_of_overtime(drone));
        }
        self.budget.check_clock(drone.vm.usage.ticks)?;
        self.advance(drone.id, drone.vm.usage.ticks);
        self.budget.start_turn(&mut drone.vm.usage);
        let after = match std::mem::replace(&mut drone.pause, Pause::OutOfFuel) {
            _ if self.observer.between_turns().is_break() => AfterTurn::Stop(Stop::Halted),
            Pause::OutOfFuel => AfterTurn::Continue,
            Pause::Line => {
                self.observer.line(drone.id, &drone.vm);
                AfterTurn::Continue
            }
            Pause::Returned => {
                self.observer.returned(drone.id, &drone.vm);
                AfterTurn::Continue
            }
            Pause::Request(request) => self.serve(drone, request)?,
            Pause::Done(_)
                if let Some(call) = self.call.take_if(|_| drone.serial == Serial::default()) =>
            {
                self.begin_call(drone, call)?
            }
            Pause::Done(_) if self.scheduler.active_count() == 1 => AfterTurn::Stop(Stop::Ended),
            done @ Pause::Done(_) => {
                drone.pause = done;
                AfterTurn::Finish
            }
            Pause::Failed(fault) => return Err(fault),
        };
        if let AfterTurn::Continue = after {
            self.scheduler.check_memory(drone)?;
            drone.pause = drone.vm.resume(self.observer.wants_lines());
        }
        self.budget.end_turn(&drone.vm.usage, self.scheduler.active_count() == 1)?;
        Ok(after)
    }

    fn begin_call(&self, drone: &mut Drone, call: &Call) -> Fallible<AfterTurn> {
        if drone.vm.begin_call(call)? {
            return Ok(AfterTurn::Continue);
        }
        let error = ScriptError::in_file(self.program.name(), self.program.no_function(&call.name));
        Ok(AfterTurn::Stop(Stop::Failed(error)))
    }

    fn add_note(&mut self, note: Warning) {
        if !self.notes.has(&note.cause) {
            self.observer.note(&note);
            self.notes.add(note);
        }
    }

    #[inline]
    fn advance(&mut self, id: DroneId, ticks: u64) {
        self.world.advance(id, ticks);
        if !self.world.steps.is_empty() {
            self.world.steps.drain(..).for_each(|(step, ticks)| self.observer.step(step, ticks));
        }
    }

    fn command(&mut self, drone: &Drone, command: Command) {
        self.world.command(drone.id, command);
        self.report_steps(drone);
    }

    /// Tells the observer the steps that the drone has just taken.
    fn report_steps(&mut self, drone: &Drone) {
        if !self.world.steps.is_empty() {
            self.budget.note_action();
            self.observer.mid_line(drone.id, &drone.vm);
            self.advance(drone.id, drone.vm.usage.ticks);
        }
    }
}
