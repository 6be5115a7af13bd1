//! The items that the player owns.

use super::GameClock;
use crate::script::{
    unlocks::UnlockLevels,
    value::{Items, Unlocks},
};
use std::collections::HashMap;

/// An amount that no run can use up.
const PLENTY: f64 = 1e9;
/// Water and fertilizer gain one refill in this time.
const REFILL_SECONDS: f64 = 10.0;

/// How much of each item a run has. Refills are worked out from the clock when they are needed.
pub(super) struct Inventory {
    /// The cactus gathered. It is not in `balance`, because the goal is checked at every action.
    cactus: f64,
    /// The amount of each item given and gathered, minus the amount spent.
    balance: HashMap<Items, f64>,
    water_per_refill: f64,
    fertilizer_per_refill: f64,
}

impl Inventory {
    /// `given` are a simulation's items. Any other run starts with pumpkins and power alone.
    pub(super) fn new(levels: &UnlockLevels, given: Option<&[(Items, f64)]>) -> Self {
        let plenty = [(Items::Pumpkin, PLENTY), (Items::Power, PLENTY)];
        Self {
            cactus: 0.0,
            balance: given.unwrap_or(&plenty).iter().copied().collect(),
            water_per_refill: levels.factor(Unlocks::Watering),
            fertilizer_per_refill: levels.factor(Unlocks::Fertilizer),
        }
    }

    pub(super) fn cactus_gathered(&self) -> f64 {
        self.cactus
    }

    /// Returns how much of an item arrives with each refill.
    fn refill(&self, item: Items) -> f64 {
        match item {
            Items::Water => self.water_per_refill,
            Items::Fertilizer => self.fertilizer_per_refill,
            _ => 0.0,
        }
    }

    /// Returns how much of an item there is at the clock's time.
    pub(super) fn count(&self, item: Items, clock: GameClock) -> f64 {
        let refills = clock.seconds() / REFILL_SECONDS;
        let gained =
            if item == Items::Cactus { self.cactus } else { (self.refill(item) * refills).floor() };
        gained + self.balance.get(&item).unwrap_or(&0.0)
    }

    /// Adds a harvest of `amount`, of which the part `spoiled` becomes weird substance.
    pub(super) fn gather(&mut self, item: Items, amount: f64, spoiled: f64) {
        self.add(item, amount - spoiled);
        if spoiled > 0.0 {
            self.add(Items::Weird_Substance, spoiled);
        }
    }

    fn add(&mut self, item: Items, amount: f64) {
        match item {
            Items::Cactus => self.cactus += amount,
            _ => *self.balance.entry(item).or_default() += amount,
        }
    }

    /// Spends `amount` of an item. Returns false, and spends nothing, if there is too little.
    pub(super) fn take(&mut self, item: Items, amount: f64, clock: GameClock) -> bool {
        let enough = self.count(item, clock) >= amount;
        if enough {
            self.add(item, -amount);
        }
        enough
    }
}
