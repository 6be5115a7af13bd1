//! Serves `leaderboard_run` and `simulate`, which run another file on a farm of its own.

use super::{AfterTurn, Drone, Limit, NO_DEADLINE, Observer, Run, Stop};
use crate::{
    Seed,
    farm::Step,
    message::message,
    script::{
        Program, Rules, Scenario,
        builtin::{Builtin, Control},
        scenario::Simulation,
        start::Start,
        unlocks::UnlockLevels,
        value::{Fallible, Items, Leaderboards, Symbol, Value, fault},
        vm::{Request, Vm},
        world::{ACTION_TICKS, LAUNCH_SEED_STREAM},
    },
    seed::Rng,
};
use std::{ops::ControlFlow, sync::Arc};

/// The steps charged for making a launched run's farm.
const LAUNCH_STEPS: usize = 20_000;
/// The steps charged for each byte of a launched file that is compiled.
const STEPS_PER_BYTE: usize = 60;

/// The seed that is drawn for a launch is below this.
const DRAWN_SEED_LIMIT: usize = 1 << 31;

/// The place of the file among the arguments of `leaderboard_run`.
const LEADERBOARD_FILE: usize = 1;

// The places of the arguments of `simulate`.
const SIMULATE_FILE: usize = 0;
const SIMULATE_UNLOCKS: usize = 1;
const SIMULATE_ITEMS: usize = 2;
const SIMULATE_GLOBALS: usize = 3;
const SIMULATE_SEED: usize = 4;

/// A run that a launcher asks for.
#[derive(Clone)]
pub(in crate::script) struct Launch {
    pub(in crate::script) program: Program,
    pub(in crate::script) scenario: Scenario,
    pub(in crate::script) seed: Seed,
}

/// What a run remembers about the runs that it starts.
pub(super) struct Launcher {
    /// False in a run that was itself launched: the game lets no simulation start another.
    pub(super) is_allowed: bool,
    /// Whether the script has asked for a launch.
    pub(super) has_tried: bool,
    /// Whether the script has launched its own file, which leaves it nothing more to farm.
    pub(super) has_run_itself: bool,
    /// The launch that a dry run stopped at.
    pub(super) pending: Option<Launch>,
    /// The file that was compiled last, by the name that it was asked for.
    compiled: Option<(String, Program)>,
    /// The first launch without a seed takes the run's own, and later ones draw theirs.
    own_seed: Option<Seed>,
    later_seeds: Rng,
}

impl Launcher {
    pub(super) fn new(seed: Seed) -> Self {
        Self {
            is_allowed: true,
            has_tried: false,
            has_run_itself: false,
            pending: None,
            compiled: None,
            own_seed: Some(seed),
            later_seeds: seed.rng_for(LAUNCH_SEED_STREAM),
        }
    }

    fn next_seed(&mut self) -> Seed {
        self.own_seed
            .take()
            .unwrap_or_else(|| Seed(self.later_seeds.below(DRAWN_SEED_LIMIT) as u64))
    }
}

/// Passes on what a launched run prints, but not its steps, which are on another farm.
struct OutputOnly<'a>(&'a mut dyn Observer);

impl Observer for OutputOnly<'_> {
    fn step(&mut self, _: Step, _: u64) {}

    fn print(&mut self, line: String) {
        self.0.print(line);
    }

    fn between_turns(&mut self) -> ControlFlow<()> {
        self.0.between_turns()
    }
}

impl Run<'_> {
    /// Serves `leaderboard_run` or `simulate`. The launched run is played to its end at once.
    pub(super) fn launch(&mut self, drone: &mut Drone, request: Request) -> Fallible<AfterTurn> {
        let vm = &mut drone.vm;
        let function = request.builtin.name();
        let simulates = request.builtin == Builtin::Control(Control::Simulate);
        let file_index = if simulates { SIMULATE_FILE } else { LEADERBOARD_FILE };
        let file = vm.arguments()[file_index];
        let is_own = vm.text(file).as_deref() == Some(self.program.module_name());
        let is_sort = matches!(self.scenario, Scenario::Sort(_));
        if is_sort && !is_own {
            return Err(fault!("launch-in-sort", function, file = vm.preview(file)));
        }
        if is_sort || !self.launcher.is_allowed {
            if !is_own {
                self.add_warning(vm.warning_here(message!("launch-within-launch", function)));
            }
            vm.answer(request, Value::None, ACTION_TICKS);
            return Ok(AfterTurn::Continue);
        }

        self.launcher.has_tried = true;
        let launch = if simulates {
            self.read_simulation(vm, request, file)?
        } else {
            let scenario = Scenario::Run(read_board(vm, request)?);
            let program = self.program_named(vm, request, file)?;
            Launch { program, scenario, seed: self.launcher.next_seed() }
        };
        if self.budget.limit == Limit::DryRun {
            self.launcher.pending = Some(launch);
            return Ok(AfterTurn::Stop(Stop::Halted));
        }
        if self.launched.is_some() {
            self.add_warning(vm.warning_here(message!("launch-several")));
        }
        self.observer.launch(&launch);
        let Some(seconds) = self.play(&launch) else { return Ok(AfterTurn::Stop(Stop::Halted)) };
        self.launcher.has_run_itself |= is_own;
        if is_own && !simulates {
            return Ok(AfterTurn::Stop(Stop::Ended));
        }
        let result = if simulates { Value::Number(seconds) } else { Value::None };
        vm.answer(request, result, ACTION_TICKS);
        Ok(AfterTurn::Continue)
    }

    /// Plays a launched run on its own farm. Returns its time, if it ended.
    fn play(&mut self, Launch { program, scenario, seed }: &Launch) -> Option<f64> {
        let mut observer = OutputOnly(self.observer);
        let mut run = Run::new(program, scenario, *seed, self.budget.for_launch(), &mut observer);
        run.launcher.is_allowed = false;
        let mut outcome = run.play_to_end();
        let budget = run.budget;
        drop(run);
        for warning in outcome.warnings.as_slice() {
            self.add_warning(warning.clone());
        }
        outcome.launched = Some(program.short_name().to_owned());
        let seconds = outcome.ended.then_some(outcome.last.seconds);
        if outcome.ended {
            self.budget.end_launch(budget, outcome.last.game_ticks);
        }
        // The launcher's own farm is on no leaderboard.
        self.launched = Some(outcome);
        self.target = None;
        self.deadline = NO_DEADLINE;
        seconds
    }

    /// Returns the program of the file that a launch names, and compiles it if need be.
    fn program_named(&mut self, vm: &mut Vm, request: Request, file: Value) -> Fallible<Program> {
        vm.usage.add_steps(LAUNCH_STEPS)?;
        let name = &vm
            .text(file)
            .ok_or_else(|| vm.wrong_argument(request.builtin, "wanted-file", file))?;
        if name == self.program.module_name() {
            return Ok(self.program.clone());
        }
        if let Some((compiled_name, program)) = &self.launcher.compiled
            && compiled_name == name
        {
            return Ok(program.clone());
        }
        let program = self.program.compile_sibling(name)?;
        self.launcher.compiled = Some((name.to_owned(), program.clone()));
        // A dry run has too few steps to pay for this, and compiles only once.
        if self.budget.limit != Limit::DryRun {
            let bytes: usize = program.sources().iter().map(|source| source.text.len()).sum();
            vm.usage.add_steps(STEPS_PER_BYTE * bytes)?;
        }
        Ok(program)
    }

    /// Reads `simulate(file, unlocks, items, globals, seed, speedup)`.
    fn read_simulation(&mut self, vm: &mut Vm, request: Request, file: Value) -> Fallible<Launch> {
        let program = self.program_named(vm, request, file)?;
        let simulation =
            Simulation { levels: read_levels(vm, request)?, items: read_items(vm, request)? };
        let globals = vm.arguments()[SIMULATE_GLOBALS];
        let names = read_pairs(vm, request, SIMULATE_GLOBALS, "wanted-globals")?;
        if names.iter().any(|&(name, _)| vm.text(name).is_none()) {
            return Err(vm.wrong_argument(request.builtin, "wanted-globals", globals));
        }
        let globals = vm.export(globals)?.ok_or_else(|| fault!("launch-tied-global"))?;
        let start = Start { globals: Some(Arc::new(globals)), ..program.start().clone() };
        let seed = match vm.number(request, SIMULATE_SEED)? {
            seed if seed >= 0.0 => Seed(seed as u64),
            _ => self.launcher.next_seed(),
        };
        let scenario = Scenario::Simulation(simulation);
        Ok(Launch { program: program.starting(start), scenario, seed })
    }
}

/// Reads the first argument of `leaderboard_run`, which must be a cactus leaderboard.
fn read_board(vm: &Vm, request: Request) -> Fallible<Rules> {
    match vm.arguments()[0] {
        Value::Symbol(Symbol::Leaderboards(Leaderboards::Cactus)) => Ok(Rules::Cactus),
        Value::Symbol(Symbol::Leaderboards(Leaderboards::Cactus_Single)) => Ok(Rules::CactusSingle),
        Value::Symbol(board @ Symbol::Leaderboards(_)) => {
            Err(fault!("launch-other-board", board = board.to_string()))
        }
        other => Err(vm.wrong_argument(request.builtin, "wanted-leaderboard", other)),
    }
}

/// Reads a collection of unlocks, which all get their highest level, or a dict of their levels.
fn read_levels(vm: &mut Vm, request: Request) -> Fallible<UnlockLevels> {
    // To `UnlockLevels::set`, a negative level means the highest.
    const HIGHEST: Value = Value::Number(-1.0);
    let given = vm.arguments()[SIMULATE_UNLOCKS];
    let unlocks = vm.items_if_collection(given)?;
    let refusal = |value| vm.wrong_argument(request.builtin, "wanted-unlocks", value);
    let unlocks = unlocks.ok_or_else(|| refusal(given))?.into_iter();
    let pairs = vm.entries(given).unwrap_or_else(|| unlocks.map(|it| (it, HIGHEST)).collect());
    let mut levels = UnlockLevels::lowest();
    for (unlock, level) in pairs {
        let Value::Symbol(Symbol::Unlocks(unlock)) = unlock else { return Err(refusal(unlock)) };
        levels.set(unlock, level.number().ok_or_else(|| refusal(given))?);
    }
    Ok(levels)
}

/// Reads the dict of items that `simulate` is given. A negative amount counts as none.
fn read_items(vm: &Vm, request: Request) -> Fallible<Vec<(Items, f64)>> {
    let read = |(item, amount): (Value, Value)| match (item, amount.number()) {
        (Value::Symbol(Symbol::Items(item)), Some(amount)) => Ok((item, amount.max(0.0))),
        _ => {
            Err(vm.wrong_argument(request.builtin, "wanted-items", vm.arguments()[SIMULATE_ITEMS]))
        }
    };
    read_pairs(vm, request, SIMULATE_ITEMS, "wanted-items")?.into_iter().map(read).collect()
}

/// Reads the argument at `index` as a dict. `wanted` is the id of its description for an error.
fn read_pairs(
    vm: &Vm,
    request: Request,
    index: usize,
    wanted: &'static str,
) -> Fallible<Vec<(Value, Value)>> {
    let given = vm.arguments()[index];
    vm.entries(given).ok_or_else(|| vm.wrong_argument(request.builtin, wanted, given))
}
