//! The farm as a script sees it: with a clock, growth, water and an inventory.
//!
//! Cacti and drones change only through [`Farm::apply`]. As in the game, an action takes effect
//! at once, and its time passes afterwards.

mod actions;
mod clock;
mod crane;
mod inventory;
mod plots;
mod senses;
mod sizes;
mod warnings;

use super::{
    Scenario,
    unlocks::UnlockLevels,
    value::{Fallible, Fault, Items, Symbol, Unlocks, Value},
    vm::{Request, Vm},
};
use crate::{
    Seed,
    farm::{Cell, Command, Direction, DroneId, Extent, Farm, Reach, Step},
    seed::Rng,
};
pub(super) use clock::GameClock;
use inventory::Inventory;
use plots::Plots;
use sizes::CactusSizes;
use warnings::FarmWarnings;

/// The cost of an action that succeeds. One that fails costs 1 tick, as reading the farm does.
pub(super) const ACTION_TICKS: u64 = 200;

// The independent random streams of a run's seed: for the sizes of cacti, for `random()`, and for
// the seeds of the runs that it launches.
const CACTUS_SIZE_STREAM: u64 = 1;
const SCRIPT_RANDOM_STREAM: u64 = 2;
pub(super) const LAUNCH_SEED_STREAM: u64 = 3;

/// A built-in's result, and its cost in ticks.
pub(super) type Answer = (Value, u64);

/// A drone's call of a built-in.
pub(super) struct BuiltinCall<'a, 'c> {
    pub(super) drone: DroneId,
    pub(super) vm: &'a Vm<'c>,
    pub(super) request: Request,
}

impl BuiltinCall<'_, '_> {
    /// Makes the error for a bad first argument. `wanted` is the id of what was expected.
    fn refusal(&self, wanted: &'static str) -> Fault {
        self.vm.wrong_argument(self.request.builtin, wanted, self.first())
    }

    /// Returns the first argument, or the script's `None` if there is none.
    pub(super) fn first(&self) -> Value {
        self.vm.arguments().first().copied().unwrap_or(Value::None)
    }

    /// Returns the first argument, which must be a direction.
    fn direction(&self) -> Fallible<Direction> {
        match self.first() {
            Value::Direction(direction) => Ok(direction),
            _ => Err(self.refusal("wanted-direction")),
        }
    }

    fn optional_direction(&self) -> Fallible<Option<Direction>> {
        if self.first() == Value::None { Ok(None) } else { self.direction().map(Some) }
    }

    /// Returns the first argument, which must be one of `Items`.
    fn item(&self) -> Fallible<Items> {
        match self.first() {
            Value::Symbol(Symbol::Items(item)) => Ok(item),
            _ => Err(self.refusal("wanted-item")),
        }
    }
}

/// Everything that a run's drones share: the farm, and the game's state around it.
pub(super) struct World {
    farm: Farm,
    /// The size of the farm before any `set_world_size`.
    full_extent: Extent,
    levels: UnlockLevels,
    /// Whether the script is to sort a planted field.
    is_sort: bool,
    /// Which machine the script controls.
    reach: Reach,
    /// Whether `measure` gives a [`Value::Measured`], so that comparisons of sizes can be counted.
    pub(super) marks_sizes: bool,
    /// Whether `simulate` started the run.
    is_simulation: bool,
    plots: Plots,
    inventory: Inventory,
    pub(super) clock: GameClock,
    sizes: CactusSizes,
    /// The generator behind `random()`. It is separate, so that calling that function does not
    /// change the sizes of the cacti.
    script_rng: Rng,
    /// For each [`DroneId`], the neighbour that it last measured from its current cell.
    compared: Vec<Option<Direction>>,
    /// For each cell, the tick at which its plant was last changed, and by which drone.
    changed: Vec<Option<(u64, DroneId)>>,
    pub(super) warnings: FarmWarnings,
    /// The steps that the run has yet to report, each with its game tick.
    pub(super) steps: Vec<(Step, u64)>,
}

impl World {
    pub(super) fn new(scenario: &Scenario, seed: Seed) -> Self {
        let farm = scenario.farm();
        let levels = scenario.levels();
        let items = match scenario {
            Scenario::Simulation(simulation) => Some(simulation.items.as_slice()),
            _ => None,
        };
        Self {
            full_extent: farm.extent(),
            is_sort: matches!(scenario, Scenario::Sort(_)),
            reach: if let Scenario::Sort(field) = scenario {
                field.reach()
            } else {
                Reach::default()
            },
            marks_sizes: false,
            is_simulation: items.is_some(),
            plots: Plots::grown(&farm),
            inventory: Inventory::new(&levels, items),
            clock: GameClock::new(levels.of(Unlocks::Speed)),
            sizes: CactusSizes::new(&farm, seed.rng_for(CACTUS_SIZE_STREAM)),
            script_rng: seed.rng_for(SCRIPT_RANDOM_STREAM),
            compared: vec![None; levels.max_drones()],
            changed: vec![None; farm.extent().area()],
            warnings: FarmWarnings::default(),
            steps: Vec::new(),
            farm,
            levels,
        }
    }

    pub(super) fn farm(&self) -> &Farm {
        &self.farm
    }

    pub(super) fn max_drones(&self) -> usize {
        self.levels.max_drones()
    }

    pub(super) fn cactus_gathered(&self) -> u64 {
        self.inventory.cactus_gathered() as u64
    }

    /// Advances the clock, and records seedlings ripening. `id` can be any active drone.
    #[inline]
    pub(super) fn advance(&mut self, id: DroneId, ticks: u64) {
        while let Some((cell, at)) = self.plots.next_ripe(ticks) {
            self.clock.advance(at);
            let step = Step { drone: id, command: Command::Ripen(cell), compared: None };
            self.record(step);
        }
        self.clock.advance(ticks);
    }

    /// Applies and records a command. Returns false if it had no effect.
    pub(super) fn command(&mut self, drone: DroneId, command: Command) -> bool {
        let compared = &mut self.compared[usize::from(drone.0)];
        let step = Step { drone, command, compared: *compared };
        // A measured neighbour is remembered only through swaps and waits.
        if !matches!(command, Command::Swap(_) | Command::Wait(_)) {
            *compared = None;
        }
        self.record(step)
    }

    /// Applies a step to the farm, and queues it for the observer if it had an effect.
    fn record(&mut self, step: Step) -> bool {
        let done = self.farm.apply(step.drone, step.command);
        if done {
            self.steps.push((step, self.clock.ticks()));
        }
        done
    }

    /// Returns the cell that a drone is over.
    pub(super) fn cell(&self, id: DroneId) -> Cell {
        self.farm.drone(id).unwrap_or_default()
    }
}
