//! The items that the player owns, with every upgrade bought.

use super::GameClock;
use crate::script::value::Items;
use std::collections::HashMap;

const PLENTY: f64 = 1e9;
/// Water and fertilizer gain one refill in this time, and start with one.
const REFILL_SECONDS: f64 = 10.0;
const WATER_PER_REFILL: f64 = 256.0;
const FERTILIZER_PER_REFILL: f64 = 8.0;

#[derive(Default)]
pub(super) struct Inventory {
    /// Not in `balance`, because the goal is checked at every action.
    cactus: f64,
    /// The amount of each item gathered, minus the amount spent.
    balance: HashMap<Items, f64>,
}

impl Inventory {
    pub(super) fn count(&self, item: Items, clock: GameClock) -> f64 {
        let refilled = |lot: f64| (lot * (1.0 + clock.seconds() / REFILL_SECONDS)).floor();
        let given = match item {
            Items::Cactus => return self.cactus,
            Items::Pumpkin | Items::Power => PLENTY,
            Items::Water => refilled(WATER_PER_REFILL),
            Items::Fertilizer => refilled(FERTILIZER_PER_REFILL),
            _ => 0.0,
        };
        given + self.balance.get(&item).unwrap_or(&0.0)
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
