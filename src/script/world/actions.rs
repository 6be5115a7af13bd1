//! The built-ins that change the farm.

use super::{ACTION_TICKS, Answer, Call, Plots, World};
use crate::{
    farm::{Cell, Command, Direction, DroneId, Extent, Ground, Size},
    script::{
        Rules,
        builtin::Action,
        value::{Entities, Fallible, Hats, Items, Symbol, Value, fault},
    },
};

const HAY_PER_HARVEST: f64 = 512.0;
const SMALLEST_WORLD: f64 = 3.0;

impl World {
    pub(crate) fn act(&mut self, action: Action, call: &Call) -> Fallible<Answer> {
        let (id, here) = (call.id, self.cell(call.id));
        let tried = |done| Ok((Value::Bool(done), if done { ACTION_TICKS } else { 1 }));
        match action {
            Action::Move => return tried(self.command(id, Command::Move(call.direction()?))),
            Action::Swap => return tried(self.swap(id, call.direction()?)),
            Action::Harvest => return tried(self.harvest(id)),
            Action::Plant => return tried(self.plant(call)?),
            Action::UseItem => return tried(self.use_item(call)?),
            Action::Unlock if let Value::Symbol(_) = call.first() => return tried(false),
            Action::Unlock => return Err(call.refusal("wanted-unlock")),
            Action::DoAFlip | Action::PetThePiggy => {
                return Ok((Value::None, self.clock.ticks_in(1.0)));
            }
            Action::Till => {
                self.command(id, Command::Till);
                self.plots.empty(here, self.farm.ground(here), self.clock);
            }
            Action::Clear => self.clear(id, self.farm.extent()),
            Action::SetWorldSize => {
                let size = call.vm.number(call.request, 0)?;
                let side = if size < SMALLEST_WORLD { u8::MAX } else { size as u8 };
                let (width, height) = (self.full_extent.width(), self.full_extent.height());
                self.clear(id, Extent::clamped(width.min(side), height.min(side)));
            }
            Action::SetExecutionSpeed => self.clock.set_speed(call.vm.number(call.request, 0)?),
            Action::ChangeHat => match call.first() {
                Value::Symbol(hat @ Symbol::Hats(Hats::Dinosaur_Hat)) => {
                    return Err(fault!("fault-dinosaurs", hat = hat.to_string()));
                }
                Value::Symbol(Symbol::Hats(_)) => {}
                _ => return Err(call.refusal("wanted-hat")),
            },
        }
        Ok((Value::None, ACTION_TICKS))
    }

    fn swap(&mut self, id: DroneId, direction: Direction) -> bool {
        let (here, done) = (self.cell(id), self.command(id, Command::Swap(direction)));
        if done {
            let there = self.farm.extent().wrapping_neighbour(here, direction);
            self.plots.swap([here, there], &self.farm, self.clock);
        }
        done
    }

    fn harvest(&mut self, id: DroneId) -> bool {
        let here = self.cell(id);
        let Some(crop) = self.plots.crop(here) else { return false };
        if crop.is_grass && self.plots.is_ripe(here, self.clock) {
            let spoiled = if crop.infected { HAY_PER_HARVEST / 2.0 } else { 0.0 };
            self.inventory.gather(Items::Hay, HAY_PER_HARVEST, spoiled);
        }
        let harvest = self.farm.harvest_at(here);
        let cells = || harvest.taken.iter().map(|taken| taken.cell);
        let is_infected = |&cell: &Cell| self.plots.crop(cell).is_some_and(|crop| crop.infected);
        // Each of n cacti yields n, and an infected one half of that.
        let each = (Rules::YIELD_FACTOR * harvest.taken.len() as u64) as f64;
        let spoiled = cells().filter(is_infected).count() as f64 * each / 2.0;
        let amount = (Rules::YIELD_FACTOR * harvest.amount()) as f64;
        self.inventory.gather(Items::Cactus, amount, spoiled);
        for cell in cells().chain([here]) {
            self.plots.empty(cell, self.farm.ground(cell), self.clock);
        }
        self.command(id, Command::Harvest)
    }

    fn plant(&mut self, call: &Call) -> Fallible<bool> {
        let Value::Symbol(crop @ Symbol::Entities(entity)) = call.first() else {
            return Err(call.refusal("wanted-entity"));
        };
        let here = self.cell(call.id);
        let has_room = match entity {
            Entities::Grass => self.plots.crop(here).is_none(),
            Entities::Cactus => {
                self.farm.ground(here) == Ground::Soil && self.farm.cactus(here).is_none()
            }
            _ => return Err(fault!("fault-other-crop", crop = crop.to_string())),
        };
        if has_room {
            self.plots.sow(here, entity == Entities::Grass, self.clock);
            if entity == Entities::Cactus {
                let size = Size::clamped(self.size_rng.below(Size::RANDOM_KINDS));
                self.command(call.id, Command::Plant(size));
            }
        }
        Ok(has_room)
    }

    fn use_item(&mut self, call: &Call) -> Fallible<bool> {
        let (item, here) = (call.item()?, self.cell(call.id));
        let amount = match call.vm.arguments(call.request) {
            [_] => 1.0,
            _ => call.vm.number(call.request, 1)?.floor(),
        };
        if amount < 1.0 {
            return Err(fault!("fault-item-amount"));
        }
        let usable = match item {
            Items::Water => true,
            Items::Fertilizer => self.plots.crop(here).is_some(),
            Items::Weird_Substance if self.farm.cactus(here).is_some() => true,
            Items::Weird_Substance => {
                return Err(fault!("fault-mazes", item = Symbol::Items(item).to_string()));
            }
            _ => false,
        };
        if !usable || !self.inventory.take(item, amount, self.clock) {
            return Ok(false);
        }
        match item {
            Items::Water => self.plots.add_water(here, amount, self.clock),
            Items::Fertilizer => self.plots.fertilize(here, amount, self.clock),
            _ => {
                let beside = Direction::ALL.map(|way| self.farm.extent().neighbour(here, way));
                let reached = beside.into_iter().flatten().chain([here]);
                reached.for_each(|cell| self.plots.toggle_infection(cell));
            }
        }
        Ok(true)
    }

    fn clear(&mut self, id: DroneId, extent: Extent) {
        self.command(id, Command::Clear(extent));
        self.plots = Plots::grown(&self.farm);
        extent.cells().for_each(|cell| self.plots.sow(cell, true, self.clock));
    }
}
