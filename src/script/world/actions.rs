//! The built-ins that change the farm.

use super::{ACTION_TICKS, Answer, BuiltinCall, Plots, World};
use crate::{
    farm::{Cell, Command, Direction, DroneId, Extent, Ground},
    message::message,
    script::{
        builtin::Action,
        value::{Entities, Fallible, Fault, Hats, Items, Symbol, Unlocks, Value, fault},
        warning::WarningKind,
    },
};

/// A script that plants one cell this often, and gets the same size each time, seems to hope for
/// another size.
const HOPEFUL_PLANTINGS: u8 = 8;
/// Given a smaller size than this, `set_world_size` restores the whole farm.
const SMALLEST_WORLD: f64 = 3.0;

impl World {
    /// Serves a built-in that changes the farm.
    pub(crate) fn act(&mut self, action: Action, call: &BuiltinCall) -> Fallible<Answer> {
        let id = call.drone;
        let here = self.cell(call.drone);
        if self.is_simulation {
            let is_unpowered = self.inventory.count(Items::Power, self.clock) <= 0.0;
            self.warnings.raise_if(is_unpowered, WarningKind::NoPower);
        }
        let tried = |done| Ok((Value::Bool(done), if done { ACTION_TICKS } else { 1 }));
        match action {
            Action::Move => return tried(self.command(id, Command::Move(call.direction()?))),
            Action::Swap => return tried(self.swap(id, call.direction()?)),
            Action::Harvest => return tried(self.harvest(id)),
            Action::Plant => return tried(self.plant(call)?),
            Action::UseItem => return tried(self.use_item(call)?),
            Action::Unlock if let Value::Symbol(thing) = call.first() => {
                let can_rise = matches!(thing, Symbol::Unlocks(it) if self.levels.can_rise(it));
                self.warnings
                    .raise_if(can_rise || thing.is_underground(), WarningKind::NothingToBuy);
                return tried(false);
            }
            Action::Unlock => return Err(call.refusal("wanted-unlock")),
            Action::DoAFlip | Action::PetThePiggy => {
                return Ok((Value::None, self.clock.ticks_in(1.0)));
            }
            Action::Till => {
                self.warnings.raise_if(self.farm.cactus(here).is_some(), WarningKind::TillRemoves);
                self.record_change(id, here);
                self.command(id, Command::Till);
                self.plots.empty(here, self.farm.ground(here), self.clock);
            }
            Action::Clear => self.clear(id, self.farm.extent()),
            Action::SetWorldSize => {
                let size = call.vm.number(call.request, 0)?;
                let side = if size < SMALLEST_WORLD { u8::MAX } else { size as u8 };
                let width = self.full_extent.width();
                let height = self.full_extent.height();
                let extent = Extent::clamped(width.min(side), height.min(side));
                if extent != self.farm.extent() {
                    self.clear(id, extent);
                }
            }
            Action::SetExecutionSpeed => self.clock.set_speed(call.vm.number(call.request, 0)?),
            Action::ChangeHat => match call.first() {
                Value::Symbol(hat @ Symbol::Hats(Hats::Dinosaur_Hat)) => {
                    return Err(Fault::not_cactus(message!(
                        "fault-dinosaurs",
                        hat = hat.to_string()
                    )));
                }
                Value::Symbol(drill @ Symbol::Hats(Hats::Explosive_Drill)) => {
                    return Err(Fault::underground(&drill.to_string()));
                }
                Value::Symbol(Symbol::Hats(_)) => {}
                _ => return Err(call.refusal("wanted-hat")),
            },
        }
        Ok((Value::None, ACTION_TICKS))
    }

    fn swap(&mut self, id: DroneId, direction: Direction) -> bool {
        let here = self.cell(id);
        let done = self.command(id, Command::Swap(direction));
        if done {
            let there = self.farm.extent().wrapping_neighbour(here, direction);
            self.record_change(id, here);
            self.record_change(id, there);
            self.plots.swap([here, there], &self.farm, self.clock);
        }
        done
    }

    /// Harvests under the drone, and adds the yield to the inventory. False if nothing grows there.
    fn harvest(&mut self, id: DroneId) -> bool {
        let here = self.cell(id);
        let Some(crop) = self.plots.crop(here) else { return false };
        self.record_change(id, here);
        if crop.is_grass && self.plots.is_ripe(here, self.clock) {
            let hay = self.levels.factor(Unlocks::Grass).max(1.0);
            let spoiled = if crop.infected { hay / 2.0 } else { 0.0 };
            self.inventory.gather(Items::Hay, hay, spoiled);
        }
        let harvest = self.farm.harvest_at(here);
        let cells = || harvest.taken.iter().map(|taken| taken.cell);
        let is_infected = |&cell: &Cell| self.plots.crop(cell).is_some_and(|crop| crop.infected);
        // Each of n cacti yields n, and an infected one half of that.
        let factor = self.levels.factor(Unlocks::Cactus).max(1.0);
        let count = harvest.taken.len();
        let infected = cells().filter(is_infected).count();
        let spoiled = infected as f64 * factor * count as f64 / 2.0;
        self.warnings.raise_if((1..count).contains(&infected), WarningKind::PartlyInfected);
        self.inventory.gather(Items::Cactus, factor * harvest.amount() as f64, spoiled);
        for cell in cells() {
            self.sizes.harvest(cell);
        }
        for cell in cells().chain([here]) {
            self.plots.empty(cell, self.farm.ground(cell), self.clock);
        }
        self.command(id, Command::Harvest)
    }

    /// Plants grass or a cactus. Returns false if the cell has no room for it.
    fn plant(&mut self, call: &BuiltinCall) -> Fallible<bool> {
        let Value::Symbol(crop @ Symbol::Entities(entity)) = call.first() else {
            return Err(call.refusal("wanted-entity"));
        };
        let here = self.cell(call.drone);
        let has_room = match entity {
            Entities::Grass => self.plots.crop(here).is_none(),
            Entities::Cactus => {
                self.farm.ground(here) == Ground::Soil && self.farm.cactus(here).is_none()
            }
            _ => {
                return Err(Fault::not_cactus(message!(
                    "fault-other-crop",
                    crop = crop.to_string()
                )));
            }
        };
        if has_room {
            self.plots.sow(here, entity == Entities::Grass, self.clock);
            if entity == Entities::Cactus {
                self.plant_cactus(call.drone, here);
            }
        }
        Ok(has_room)
    }

    /// Gives a new cactus its size. A simulation also pays for it, and is warned if it cannot.
    fn plant_cactus(&mut self, id: DroneId, here: Cell) {
        let (size, plantings) = self.sizes.plant(here);
        self.warnings.raise_if(plantings >= HOPEFUL_PLANTINGS, WarningKind::SameSize);
        if self.is_simulation {
            self.warnings.raise_if(self.levels.of(Unlocks::Cactus) == 0, WarningKind::Locked);
            for (item, amount) in self.levels.cost(Symbol::Entities(Entities::Cactus), None) {
                let is_paid = self.inventory.take(item, amount, self.clock);
                self.warnings.raise_if(!is_paid, WarningKind::NoPumpkins);
            }
        }
        self.record_change(id, here);
        self.command(id, Command::Plant(size));
    }

    /// Records that a drone changes a cell's plant, to catch another that does so in the same tick.
    #[inline]
    fn record_change(&mut self, id: DroneId, cell: Cell) {
        let now = self.clock.ticks();
        let index = self.full_extent.index(cell);
        let last = self.changed[index].replace((now, id));
        let is_race = last.is_some_and(|(ticks, drone)| ticks == now && drone != id);
        self.warnings.raise_if(is_race, WarningKind::SameTick);
    }

    /// Uses water, fertilizer or weird substance. Returns false if nothing was used.
    fn use_item(&mut self, call: &BuiltinCall) -> Fallible<bool> {
        let item = call.item()?;
        let here = self.cell(call.drone);
        let amount = match call.vm.arguments() {
            [_] => 1.0,
            _ => call.vm.number(call.request, 1)?.floor(),
        };
        if amount < 1.0 {
            return Err(fault!("fault-item-amount"));
        }
        if Symbol::Items(item).is_underground() {
            return Err(Fault::underground(&Symbol::Items(item).to_string()));
        }
        let usable = match item {
            Items::Water => true,
            // Weird substance grows a maze only from a bush, and none can be planted here.
            Items::Fertilizer | Items::Weird_Substance => self.plots.crop(here).is_some(),
            _ => false,
        };
        if !usable {
            return Ok(false);
        }
        let had_enough = self.inventory.take(item, amount, self.clock);
        if !had_enough {
            return Ok(false);
        }
        match item {
            Items::Water => self.plots.add_water(here, amount, self.clock),
            Items::Fertilizer => self.plots.fertilize(here, amount, self.clock),
            // Weird substance is the only other usable item.
            _ => {
                let beside = Direction::ALL.map(|way| self.farm.extent().neighbour(here, way));
                let reached = beside.into_iter().flatten().chain([here]);
                for cell in reached {
                    self.plots.toggle_infection(cell);
                }
            }
        }
        Ok(true)
    }

    /// Resets the farm to freshly sown grass of this extent.
    fn clear(&mut self, id: DroneId, extent: Extent) {
        self.command(id, Command::Clear(extent));
        self.plots = Plots::grown(&self.farm);
        for cell in extent.cells() {
            self.plots.sow(cell, true, self.clock);
        }
    }
}
