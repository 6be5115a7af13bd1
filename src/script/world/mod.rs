//! The farm as a script meets it: with a clock, growth, water and a store of items.
//!
//! Cacti and drones change only through [`Farm::apply`]. As in the game, an action takes effect
//! at once, and its time passes afterwards.

mod actions;
mod clock;
mod plots;
mod senses;
mod store;

use super::{
    Setting,
    drone::{Drone, Request},
    value::{Fallible, Value},
};
use crate::{
    Seed,
    farm::{Cell, Command, Direction, DroneId, Extent, Farm, Step},
    seed::Rng,
};
pub(super) use clock::Clock;
use plots::Plots;
use store::Store;

/// The cost of an action that succeeds. One that fails costs 1, as a look does.
pub(super) const ACTION_TICKS: u64 = 200;

/// A drone's call of a built-in.
pub(super) struct Call<'a, 'c> {
    pub(super) id: DroneId,
    pub(super) drone: &'a Drone<'c>,
    pub(super) request: Request,
}

impl Call<'_, '_> {
    /// The first argument, if `pick` accepts it. `wanted` is the id of what it should be.
    pub(super) fn argument<T>(
        &self,
        wanted: &'static str,
        pick: fn(Value) -> Option<T>,
    ) -> Fallible<T> {
        let given = self.first();
        pick(given).ok_or_else(|| self.drone.wrong_argument(self.request, wanted, given))
    }

    fn first(&self) -> Value {
        self.drone.arguments(self.request).first().copied().unwrap_or(Value::None)
    }

    fn direction(&self) -> Fallible<Direction> {
        self.argument("wanted-direction", |value| match value {
            Value::Direction(direction) => Some(direction),
            _ => None,
        })
    }
}

pub(super) struct World {
    farm: Farm,
    full_extent: Extent,
    max_drones: usize,
    plots: Plots,
    store: Store,
    pub(super) clock: Clock,
    /// Two streams, so that a script's own `random()` does not change its cacti.
    sizes: Rng,
    chance: Rng,
    /// By [`DroneId`]: the neighbour last measured from the present cell.
    compared: Vec<Option<Direction>>,
    /// What has happened since these were last taken, each with its game tick.
    pub(super) steps: Vec<(Step, u64)>,
}

impl World {
    pub(super) fn new(setting: &Setting, seed: Seed) -> Self {
        let farm = setting.farm();
        Self {
            full_extent: farm.extent(),
            max_drones: setting.max_drones(),
            plots: Plots::grown(&farm),
            farm,
            store: Store::default(),
            clock: Clock::default(),
            sizes: seed.rng_for(1),
            chance: seed.rng_for(2),
            compared: vec![None; setting.max_drones()],
            steps: Vec::new(),
        }
    }

    pub(super) fn farm(&self) -> &Farm {
        &self.farm
    }

    pub(super) fn cactus_gathered(&self) -> u64 {
        self.store.cactus()
    }

    /// Lets time pass, and with it seedlings ripen. `id` is any drone that is flying.
    #[inline]
    pub(super) fn advance(&mut self, id: DroneId, ticks: u64) {
        while let Some((cell, at)) = self.plots.next_ripe(ticks) {
            self.clock.advance(at);
            let step = Step { drone: id, command: Command::Ripen(cell), compared: None };
            self.record(step);
        }
        self.clock.advance(ticks);
    }

    /// False if the command had no effect.
    pub(super) fn command(&mut self, drone: DroneId, command: Command) -> bool {
        let compared = &mut self.compared[usize::from(drone.0)];
        let step = Step { drone, command, compared: *compared };
        if !matches!(command, Command::Swap(_)) {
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
