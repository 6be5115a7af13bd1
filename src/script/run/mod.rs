//! Runs a program: gives the drones their turns, and serves their requests.
//!
//! Drones share nothing but the farm, so each may compute ahead on its own. Only their pauses are
//! put in order: by each drone's clock, and for a tie by the order of spawning.

mod budget;
mod call;
mod call_log;
mod ending;
mod launch;
mod observer;
mod profiling;
mod repeated_calls;
mod report;
mod requests;
mod result;
mod scheduler;
mod tick_clock;
mod trial;

pub(crate) use call::{Call, Returned};
pub(super) use launch::Launch;
pub(super) use observer::Observer;
pub(crate) use report::{FarmWork, Report};
pub(crate) use result::{RunResult, Verdict};
pub(crate) use trial::Trial;

use super::{
    FileId, Program, Rules, Scenario, ScriptError, Warning, Warnings,
    start::StartCall,
    value::{DroneSerial, Fallible, Value},
    vm::{Pause, Vm},
    warning::WarningKind,
    world::World,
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
use std::cell::Cell;

/// The deadline of a run whose script may take as long as it likes to end.
const NO_DEADLINE: u64 = u64::MAX;

/// What becomes of a drone once its pause has been served.
enum AfterTurn {
    Continue,
    /// The drone sleeps until the drone that it awaits has finished.
    Wait,
    /// The drone has ended, while others go on.
    Finish,
    Stop(Stop),
}

/// Why a run is over.
enum Stop {
    /// The script came to its end, or a sort to its harvest.
    Ended,
    /// The run was stopped from outside, with no error.
    Halted,
    Failed(ScriptError),
}

/// Where a run stands between two turns.
enum Stage<'a> {
    TurnOf(Box<Drone<'a>>),
    /// This drone has stopped the run.
    Over(DroneId, Stop),
}

/// One run of a program in progress: its world, its drones and what it has used up.
struct Run<'a> {
    program: &'a Program,
    scenario: &'a Scenario,
    world: World,
    scheduler: Scheduler<'a>,
    budget: Budget,
    observer: &'a mut dyn Observer,
    /// The function to call when the main file has run.
    call: Option<&'a StartCall>,
    /// The amount of cactus to gather. A sort has none.
    target: Option<u64>,
    /// What is known about the goal, once the target has been gathered.
    goal: Option<Goal>,
    /// The game tick by which a script that has reached the goal must end.
    deadline: u64,
    /// Whether any drone has tried an action, or printed.
    has_acted: bool,
    launcher: Launcher,
    /// How the last run that this one started has ended.
    launched: Option<RunResult>,
    warnings: Warnings,
}

/// Runs a program to its end or its limit, and tells `observer` what happens.
pub(super) fn run(
    program: &Program,
    scenario: &Scenario,
    seed: Seed,
    limit: Limit,
    observer: &mut dyn Observer,
) -> RunResult {
    Run::new(program, scenario, seed, Budget::new(limit), observer).play_to_end()
}

/// Makes a dry run: runs for a moment, unseen. Also returns the first launch that is asked for.
pub(super) fn dry_run_until_launch(
    program: &Program,
    scenario: &Scenario,
    seed: Seed,
) -> (RunResult, Option<Launch>) {
    /// An observer that ignores everything.
    struct IgnoreAll;
    impl Observer for IgnoreAll {
        fn step(&mut self, _: Step, _: u64) {}
        fn print(&mut self, _: String) {}
    }
    let mut observer = IgnoreAll;
    let mut run = Run::new(program, scenario, seed, Budget::new(Limit::DryRun), &mut observer);
    let result = run.play_to_end();
    (result, run.launcher.pending)
}

impl Launch {
    /// Runs the launched file by itself.
    pub(super) fn run(&self, limit: Limit, observer: &mut dyn Observer) -> RunResult {
        let Self { program, scenario, seed } = self;
        let mut run = Run::new(program, scenario, *seed, Budget::new(limit), observer);
        run.launcher.is_allowed = false;
        run.play_to_end()
    }

    /// Like [`run`], but awaits `rest` between two turns whenever `wants_rest` has been set.
    /// `may_launch` is false for a file that another has launched.
    pub(super) async fn run_with_rests(
        &self,
        may_launch: bool,
        observer: &mut dyn Observer,
        wants_rest: &Cell<bool>,
        rest: impl AsyncFn(),
    ) -> RunResult {
        let Self { program, scenario, seed } = self;
        let mut run = Run::new(program, scenario, *seed, Budget::new(Limit::Idleness), observer);
        run.launcher.is_allowed = may_launch;
        let mut stage = run.begin();
        loop {
            match stage {
                Stage::Over(id, stop) => return run.result(id, stop),
                Stage::TurnOf(drone) => stage = run.take_turns(drone, wants_rest),
            }
            if wants_rest.take() {
                rest().await;
            }
        }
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
        world.marks_sizes = observer.wants_comparisons() && matches!(scenario, Scenario::Sort(_));
        let extent = world.farm().extent();
        if extent.width() != extent.height() && program.knows_width(extent) {
            world.warnings.suppress(WarningKind::SizeIsHeight);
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
            deadline: NO_DEADLINE,
            has_acted: false,
            launcher: Launcher::new(seed),
            launched: None,
            warnings: Warnings::default(),
        }
    }

    /// Plays the whole run, and sums it up.
    fn play_to_end(&mut self) -> RunResult {
        let mut stage = self.begin();
        loop {
            match stage {
                Stage::Over(id, stop) => return self.result(id, stop),
                Stage::TurnOf(drone) => stage = self.take_turns(drone, &Cell::new(false)),
            }
        }
    }

    /// Readies the first drone.
    fn begin(&mut self) -> Stage<'a> {
        let program = self.program;
        let code = self.program.code();
        for warning in program.ineffective_settings() {
            self.add_warning(warning);
        }
        match &code.module(FileId::MAIN).body {
            Ok(main) => {
                let mut first = Vm::first(code, *main);
                first.prepare(program.start());
                Stage::TurnOf(self.scheduler.register(DroneId::FIRST, first))
            }
            Err(error) => Stage::Over(DroneId::FIRST, Stop::Failed(error.clone())),
        }
    }

    /// Runs to the end, or until `wants_rest` is set.
    fn take_turns(&mut self, mut drone: Box<Drone<'a>>, wants_rest: &Cell<bool>) -> Stage<'a> {
        while !wants_rest.get() {
            let id = drone.id;
            let warnings_before = drone.vm.warnings.as_slice().len();
            let after = self.turn(&mut drone);
            for warning in &drone.vm.warnings.as_slice()[warnings_before..] {
                self.add_warning(warning.clone());
            }
            let next = match after {
                Ok(AfterTurn::Continue) => Some(self.scheduler.earliest(drone)),
                Ok(AfterTurn::Wait) => self.scheduler.suspend(drone),
                Ok(AfterTurn::Finish) => {
                    let farm_ticks = self.world.farm().ticks_of(id).unwrap_or_default();
                    self.command(&drone, Command::Leave);
                    self.scheduler.finish(*drone, farm_ticks)
                }
                Ok(AfterTurn::Stop(stop)) => return Stage::Over(id, stop),
                Err(fault) => {
                    self.observer.mid_line(id, &drone.vm);
                    return Stage::Over(id, Stop::Failed(drone.vm.locate(fault)));
                }
            };
            match next {
                Some(next) => drone = next,
                // The drones that are left all wait for each other.
                None => return Stage::Over(id, Stop::Halted),
            }
        }
        Stage::TurnOf(drone)
    }

    /// Serves the pause of the earliest drone, and runs it until its next pause.
    #[inline]
    fn turn(&mut self, drone: &mut Drone<'a>) -> Fallible<AfterTurn> {
        if drone.vm.usage.ticks > self.deadline {
            return Ok(self.out_of_overtime(drone));
        }
        self.budget.check_clock(drone.vm.usage.ticks)?;
        self.advance(drone.id, drone.vm.usage.ticks);
        if drone.vm.usage.comparisons > 0 {
            self.observer.compared(std::mem::take(&mut drone.vm.usage.comparisons));
        }
        self.budget.start_turn(&mut drone.vm.usage);
        // `OutOfFuel` is left in the pause's place, since it asks for nothing.
        let pause = std::mem::replace(&mut drone.pause, Pause::OutOfFuel);
        let after = if self.observer.between_turns().is_break() {
            AfterTurn::Stop(Stop::Halted)
        } else {
            match pause {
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
                // The first drone has finished the main file, so the start's function is next.
                Pause::Done(_)
                    if drone.serial == DroneSerial::default()
                        && let Some(call) = self.call.take() =>
                {
                    self.begin_call(drone, call)?
                }
                Pause::Done(result)
                    if drone.serial == DroneSerial::default()
                        && let Some(call) = self.observer.next_call(
                            &drone.vm,
                            result,
                            self.budget.steps_used(),
                        ) =>
                {
                    self.budget = Budget::new(self.budget.limit);
                    self.budget.start_turn(&mut drone.vm.usage);
                    self.begin_call(drone, &call)?
                }
                Pause::Done(result) => self.finish(drone, result),
                Pause::Failed(fault) => return Err(fault),
            }
        };
        if let AfterTurn::Continue = after {
            self.scheduler.check_memory(drone)?;
            drone.pause = drone.vm.resume(self.observer.wants_lines());
        }
        self.budget.end_turn(&drone.vm.usage, self.scheduler.active_count() == 1)?;
        Ok(after)
    }

    /// Ends a drone that has nothing left to run, and the whole run if it was the last.
    fn finish(&mut self, drone: &mut Drone, result: Value) -> AfterTurn {
        if drone.serial == DroneSerial::default() {
            self.observer.first_drone_finished(&drone.vm, result);
        }
        if self.scheduler.active_count() == 1 {
            return AfterTurn::Stop(Stop::Ended);
        }
        drone.pause = Pause::Done(result);
        AfterTurn::Finish
    }

    /// Enters the function that the program is to start with, or fails the run if there is none.
    fn begin_call(&self, drone: &mut Drone, call: &StartCall) -> Fallible<AfterTurn> {
        if drone.vm.begin_call(call)? {
            return Ok(AfterTurn::Continue);
        }
        let error = ScriptError::in_file(self.program.name(), self.program.no_function(&call.name));
        Ok(AfterTurn::Stop(Stop::Failed(error)))
    }

    /// Keeps a warning and tells the observer, unless one with the same cause came before.
    fn add_warning(&mut self, warning: Warning) {
        if !self.warnings.has(&warning.cause) {
            self.observer.warning(&warning);
            self.warnings.add(warning);
        }
    }

    /// Brings the world up to `ticks`, and tells the observer every step so far.
    #[inline]
    fn advance(&mut self, id: DroneId, ticks: u64) {
        self.world.advance(id, ticks);
        if !self.world.steps.is_empty() {
            self.world.steps.drain(..).for_each(|(step, ticks)| self.observer.step(step, ticks));
        }
    }

    /// Applies a drone's command to the farm, and tells the observer.
    fn command(&mut self, drone: &Drone, command: Command) {
        self.world.command(drone.id, command);
        self.report_steps(drone);
    }

    /// Tells the observer the steps that the drone has just taken.
    fn report_steps(&mut self, drone: &Drone) {
        if !self.world.steps.is_empty() {
            self.budget.record_action();
            self.observer.mid_line(drone.id, &drone.vm);
            self.advance(drone.id, drone.vm.usage.ticks);
        }
    }
}
