//! The built-ins that read the farm.

use super::{Answer, BuiltinCall, World};
use crate::{
    farm::{Cell, Ground},
    script::{
        builtin::Sense,
        value::{Entities, Fallible, Grounds, Symbol, Value},
        warning::WarningKind,
    },
};

impl World {
    /// Serves a built-in that reads the farm. Returns its value and its cost: one game tick, or
    /// none for `get_time`.
    pub(crate) fn sense(&mut self, sense: Sense, call: &BuiltinCall) -> Fallible<Answer> {
        let here = self.cell(call.drone);
        let extent = self.farm.extent();
        let value = match sense {
            Sense::GetTime => return Ok((Value::Number(self.clock.seconds()), 0)),
            Sense::Measure => self.measure(call)?,
            Sense::GetPosX => here.x.into(),
            Sense::GetPosY => here.y.into(),
            // z is 0 at the surface, and this farm has no underground.
            Sense::GetPosZ => {
                call.optional_direction()?;
                Value::Number(0.0)
            }
            Sense::GetWorldSize => {
                self.warnings
                    .raise_if(extent.width() != extent.height(), WarningKind::SizeIsHeight);
                extent.height().into()
            }
            // The original game lacks these two functions, so a script that farms gets a warning.
            // One that only sorts does not.
            Sense::GetWorldWidth => {
                self.warnings.raise_if(!self.is_sort, WarningKind::OwnWidth);
                extent.width().into()
            }
            Sense::GetWorldHeight => {
                self.warnings.raise_if(!self.is_sort, WarningKind::OwnHeight);
                extent.height().into()
            }
            Sense::CanMove => Value::Bool(self.farm.move_target(here, call.direction()?).is_some()),
            Sense::CanSwap => {
                self.warnings.raise_if(!self.is_sort, WarningKind::OwnCanSwap);
                Value::Bool(self.farm.swap_target(here, call.direction()?).is_some())
            }
            Sense::CanHarvest => Value::Bool(self.plots.is_ripe(here, self.clock)),
            Sense::GetWater => Value::Number(self.plots.water(here, self.clock)),
            Sense::GetCompanion => {
                // Nothing has a companion here. In the original game grass has one and a cactus
                // does not, so only grass gets a warning.
                let is_grass = self.plots.crop(here).is_some_and(|crop| crop.is_grass);
                self.warnings.raise_if(is_grass, WarningKind::NoCompanion);
                Value::None
            }
            Sense::GetEntityType => self.look(call, |world, cell| {
                world.plots.crop(cell).map_or(Value::None, |crop| {
                    let entity = if crop.is_grass { Entities::Grass } else { Entities::Cactus };
                    Value::Symbol(Symbol::Entities(entity))
                })
            })?,
            Sense::GetGroundType => self.look(call, |world, cell| {
                Value::Symbol(Symbol::Grounds(match world.farm.ground(cell) {
                    _ if world.farm.is_rock(cell) => Grounds::Rock,
                    Ground::Grass => Grounds::Grassland,
                    Ground::Soil => Grounds::Soil,
                }))
            })?,
            Sense::NumItems => Value::Number(self.inventory.count(call.item()?, self.clock)),
            Sense::NumUnlocked => match call.first() {
                Value::Symbol(Symbol::Unlocks(unlock)) => self.levels.of(unlock).into(),
                // Any other symbol counts as unlocked (1), unless it belongs to the original game's
                // underground (0), which this farm lacks.
                Value::Symbol(thing) => u8::from(!thing.is_underground()).into(),
                _ => return Err(call.refusal("wanted-unlock-or-item")),
            },
            Sense::Random => {
                // `random()` gives one of this many evenly spaced numbers from 0 up to 1. It is the
                // largest power of two that a browser's 32-bit `usize` holds.
                const POSSIBLE_VALUES: usize = 1 << 31;
                Value::Number(
                    self.script_rng.below(POSSIBLE_VALUES) as f64 / POSSIBLE_VALUES as f64,
                )
            }
        };
        Ok((value, 1))
    }

    /// Returns a cactus's size. A measured neighbour is noted, so that the trace can show which
    /// cacti the drone compared.
    fn measure(&mut self, call: &BuiltinCall) -> Fallible<Value> {
        if let Some(direction) = call.optional_direction()? {
            let inside = self.farm.extent().neighbour(self.cell(call.drone), direction).is_some();
            self.compared[usize::from(call.drone.0)] = inside.then_some(direction);
        }
        self.look(call, |world, cell| match world.farm.cactus(cell) {
            Some(cactus) if world.marks_sizes => Value::Measured(cactus.size.get()),
            Some(cactus) => cactus.size.get().into(),
            None => Value::None,
        })
    }

    /// Reads the cell under the drone, or its neighbour if the call gives a direction.
    fn look(&mut self, call: &BuiltinCall, read: impl Fn(&Self, Cell) -> Value) -> Fallible<Value> {
        let here = self.cell(call.drone);
        let Some(direction) = call.optional_direction()? else { return Ok(read(self, here)) };
        let extent = self.farm.extent();
        let Some(there) = self.farm.seen_from(here, direction) else { return Ok(Value::None) };
        let seen = read(self, there);
        // We assume that looking wraps round the edge, but the original game might differ, so a
        // script that does it gets a warning. An empty cell gives None either way, and needs none.
        let sees_across = seen != Value::None && extent.neighbour(here, direction).is_none();
        self.warnings.raise_if(sees_across, WarningKind::LookWraps);
        Ok(seen)
    }

    /// Serves `get_cost(thing, level)`. Returns each item of the price with its amount.
    pub(crate) fn price(&mut self, call: &BuiltinCall) -> Fallible<Vec<(Value, Value)>> {
        let Value::Symbol(thing) = call.first() else {
            return Err(call.refusal("wanted-entity-or-unlock"));
        };
        self.warnings.raise_if(thing.is_underground(), WarningKind::UnknownPrice);
        let level = match call.vm.arguments() {
            [_] | [_, Value::None] => None,
            _ => Some(call.vm.number(call.request, 1)?),
        };
        // A negative level counts as none given.
        let level = level.filter(|&level| level >= 0.0);
        let cost = self.levels.cost(thing, level.map(|level| level as usize)).into_iter();
        let entry = |(item, amount)| (Value::Symbol(Symbol::Items(item)), Value::Number(amount));
        Ok(cost.map(entry).collect())
    }
}
