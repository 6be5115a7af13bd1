//! The farm as a script sees it: with a clock, growth, water and an inventory.
//!
//! Cacti and drones change only through [`Farm::apply`]. As in the game, an action takes effect
//! at once, and its time passes afterwards.

mod actions;
mod caveats;
mod clock;
mod inventory;
mod plots;
mod senses;
mod sizes;
mod unlocks;

use super::{
    Scenario,
    value::{Fallible, Fault, Items, Symbol, Unlocks, Value},
    vm::{Request, Vm},
};
use crate::{
    Seed,
    farm::{Cell, Command, Direction, DroneId, Extent, Farm, Step},
    seed::Rng,
};
pub(super) use caveats::Caveat;
use caveats::Caveats;
pub(super) use clock::GameClock;
use inventory::Inventory;
use plots::Plots;
use sizes::Sizes;
pub(super) use unlocks::Levels;

/// The cost of an action that succeeds. One that fails costs 1 tick, as reading the farm does.
pub(super) const ACTION_TICKS: u64 = 200;

/// A built-in's result, and its cost in ticks.
pub(super) type Answer = (Value, u64);

/// A drone's call of a built-in.
pub(super) struct Call<'a, 'c> {
    pub(super) id: DroneId,
    pub(super) vm: &'a Vm<'c>,
    pub(super) request: Request,
}

impl Call<'_, '_> {
    /// Makes the error for a bad first argument. `wanted` is the id of what was expected.
    fn refusal(&self, wanted: &'static str) -> Fault {
        self.vm.wrong_argument(self.request, wanted, self.first())
    }

    pub(super) fn first(&self) -> Value {
        self.vm.arguments(self.request).first().copied().unwrap_or(Value::None)
    }

    fn direction(&self) -> Fallible<Direction> {
        match self.first() {
            Value::Direction(direction) => Ok(direction),
            _ => Err(self.refusal("wanted-direction")),
        }
    }

    fn optional_direction(&self) -> Fallible<Option<Direction>> {
        if self.first() == Value::None { Ok(None) } else { self.direction().map(Some) }
    }

    fn item(&self) -> Fallible<Items> {
        match self.first() {
            Value::Symbol(Symbol::Items(item)) => Ok(item),
            _ => Err(self.refusal("wanted-item")),
        }
    }
}

pub(super) struct World {
    farm: Farm,
    full_extent: Extent,
    levels: Levels,
    /// Whether the script is to sort, or was started by `simulate`.
    is_sort: bool,
    is_simulation: bool,
    plots: Plots,
    inventory: Inventory,
    pub(super) clock: GameClock,
    sizes: Sizes,
    /// Its own generator, so that calling `random()` does not change the sizes of the cacti.
    script_rng: Rng,
    /// For each [`DroneId`], the neighbour that it last measured from its current cell.
    compared: Vec<Option<Direction>>,
    /// For each cell, the tick at which its plant was last changed, and by which drone.
    changed: Vec<Option<(u64, DroneId)>>,
    pub(super) caveats: Caveats,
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
            is_simulation: items.is_some(),
            plots: Plots::grown(&farm),
            inventory: Inventory::new(&levels, items),
            clock: GameClock::new(levels.of(Unlocks::Speed)),
            sizes: Sizes::new(&farm, seed.rng_for(1)),
            script_rng: seed.rng_for(2),
            compared: vec![None; levels.max_drones()],
            changed: vec![None; farm.extent().area()],
            caveats: Caveats::default(),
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
        if !matches!(command, Command::Swap(_) | Command::Wait(_)) {
            *compared = None;
        }
        self.record(step)
    }

    fn record(&mut self, step: Step) -> bool {
        let done = self.farm.apply(step.drone, step.command);
        if done {
            self.steps.push((step, self.clock.ticks()));
        }
        done
    }

    pub(super) fn cell(&self, id: DroneId) -> Cell {
        self.farm.drone(id).unwrap_or_default()
    }
}
