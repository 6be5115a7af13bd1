//! The items that the player owns, with every upgrade bought.

use super::Clock;
use crate::script::value::Items;
use std::collections::HashMap;

const PLENTY: f64 = 1e9;
/// Water and fertilizer come in at so much in this time; the first lot is there at the start.
const DELIVERY_SECONDS: f64 = 10.0;
const WATER_A_DELIVERY: f64 = 256.0;
const FERTILIZER_A_DELIVERY: f64 = 8.0;

#[derive(Default)]
pub(super) struct Store {
    /// Kept apart, because the goal is checked at every action.
    cactus: f64,
    /// Gathered less spent.
    balance: HashMap<Items, f64>,
}

impl Store {
    pub(super) fn cactus(&self) -> u64 {
        self.cactus as u64
    }

    pub(super) fn count(&self, item: Items, clock: Clock) -> f64 {
        let delivered = |lot: f64| (lot * (1.0 + clock.seconds() / DELIVERY_SECONDS)).floor();
        let given = match item {
            Items::Cactus => return self.cactus,
            Items::Pumpkin | Items::Power => PLENTY,
            Items::Water => delivered(WATER_A_DELIVERY),
            Items::Fertilizer => delivered(FERTILIZER_A_DELIVERY),
            _ => 0.0,
        };
        given + self.balance.get(&item).unwrap_or(&0.0)
    }

    /// Of the whole `amount`, the part `spoiled` comes as weird substance.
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

    /// False, and nothing is taken, if there is too little.
    pub(super) fn take(&mut self, item: Items, amount: f64, clock: Clock) -> bool {
        let enough = self.count(item, clock) >= amount;
        if enough {
            self.add(item, -amount);
        }
        enough
    }
}
