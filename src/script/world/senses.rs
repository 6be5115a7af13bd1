//! The built-ins that read the farm.

use super::{Answer, Call, World};
use crate::{
    farm::Ground,
    script::{
        builtin::Sense,
        value::{Entities, Fallible, Grounds, Symbol, Unlocks, Value},
    },
};

impl World {
    pub(crate) fn sense(&mut self, sense: Sense, call: &Call) -> Fallible<Answer> {
        let here = self.cell(call.id);
        let answer = match sense {
            Sense::GetTime => return Ok((Value::Number(self.clock.seconds()), 0)),
            Sense::Measure => self.measure(call)?,
            Sense::GetPosX => here.x.into(),
            Sense::GetPosY => here.y.into(),
            Sense::GetWorldSize => self.farm.extent().height().into(),
            Sense::CanMove => call.direction().map(|_| Value::Bool(true))?,
            Sense::CanHarvest => Value::Bool(self.plots.is_ripe(here, self.clock)),
            Sense::GetWater => Value::Number(self.plots.water(here, self.clock)),
            Sense::GetCompanion => Value::None,
            Sense::GetEntityType => self.plots.crop(here).map_or(Value::None, |crop| {
                let entity = if crop.is_grass { Entities::Grass } else { Entities::Cactus };
                Value::Symbol(Symbol::Entities(entity))
            }),
            Sense::GetGroundType => Value::Symbol(Symbol::Grounds(match self.farm.ground(here) {
                Ground::Grass => Grounds::Grassland,
                Ground::Soil => Grounds::Soil,
            })),
            Sense::NumItems => Value::Number(self.inventory.count(call.item()?, self.clock)),
            Sense::NumUnlocked => match call.first() {
                Value::Symbol(Symbol::Unlocks(unlock)) => self.level(unlock).into(),
                Value::Symbol(_) => Value::Number(1.0),
                _ => return Err(call.refusal("wanted-unlock-or-item")),
            },
            Sense::Random => {
                const GRAIN: usize = 1 << 31;
                Value::Number(self.script_rng.below(GRAIN) as f64 / GRAIN as f64)
            }
        };
        Ok((answer, 1))
    }

    fn measure(&mut self, call: &Call) -> Fallible<Value> {
        let mut cell = self.cell(call.id);
        if call.first() != Value::None {
            let (direction, extent) = (call.direction()?, self.farm.extent());
            let inside = extent.neighbour(cell, direction).is_some();
            self.compared[usize::from(call.id.0)] = inside.then_some(direction);
            cell = extent.wrapping_neighbour(cell, direction);
        }
        Ok(self.farm.cactus(cell).map_or(Value::None, |cactus| cactus.size.get().into()))
    }

    /// Returns an unlock's highest level, since scripts run with everything unlocked.
    fn level(&self, unlock: Unlocks) -> u8 {
        match unlock {
            Unlocks::Megafarm => self.max_drones.ilog2() as u8,
            Unlocks::Fertilizer => 4,
            Unlocks::Speed | Unlocks::Polyculture => 5,
            Unlocks::Cactus | Unlocks::Mazes | Unlocks::Dinosaurs => 6,
            Unlocks::Expand | Unlocks::Watering => 9,
            Unlocks::Grass | Unlocks::Carrots | Unlocks::Pumpkins | Unlocks::Trees => 10,
            _ => 1,
        }
    }
}
