//! The components that are a lane's farm, and the way between them and the rules.
//!
//! No [`Farm`] is kept from frame to frame. A system reads one from the entities, applies the rules
//! to it, and writes it back.

use super::{CommandQueue, LastCommand};
use crate::{
    farm::{self, CactusId, Cell, DroneId, Extent, Farm, Ground, Size, Tally},
    game::draw::GridImage,
};
use bevy::{ecs::system::SystemParam, platform::collections::HashMap, prelude::*};
use std::collections::BTreeMap;

/// It is given a sprite only on a small field.
#[derive(Component, Clone, Copy)]
pub struct Cactus(pub CactusId);

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct CactusPosition(pub Cell);

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct CactusSize(pub Size);

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub enum CactusCondition {
    Seedling,
    InOrder,
    OutOfOrder,
}

#[derive(Component, Clone, Copy, PartialEq)]
pub struct Soil(pub Cell, pub Ground);

#[derive(Component, Clone, Copy)]
#[require(Name::new("drone"), Sprite, DronePosition, DroneTicks, CommandQueue, LastCommand)]
pub struct Drone(pub DroneId);

/// `None` before the drone has taken off, and after it has left.
#[derive(Component, Default)]
pub struct DronePosition(pub Option<Cell>);

/// The drone's own clock.
#[derive(Component, Default)]
pub struct DroneTicks(u64);

/// What a farm has besides its cacti, soil and drones, and where to find those.
#[derive(Component, Default)]
#[require(Name::new("lane"), Transform, Visibility)]
pub struct Lane {
    pub extent: Extent,
    pub tally: Tally,
    /// The steps of the trace that the entities have been through.
    pub steps_done: usize,
    next_cactus: CactusId,
    /// By [`Extent::index`], like `soil`.
    pub cacti: Vec<Option<Entity>>,
    pub soil: Vec<Entity>,
    pub drones: BTreeMap<DroneId, Entity>,
    /// Shows the soil, and the cacti that have no sprite.
    pub image: Option<Entity>,
}

impl Lane {
    /// The entity of a drone, which is spawned when it is first asked for.
    pub(super) fn drone(&mut self, id: DroneId, lane: Entity, commands: &mut Commands) -> Entity {
        *self.drones.entry(id).or_insert_with(|| commands.spawn((Drone(id), ChildOf(lane))).id())
    }
}

type CactusParts = (
    &'static Cactus,
    &'static mut CactusPosition,
    &'static mut CactusSize,
    &'static mut CactusCondition,
);

#[derive(SystemParam)]
pub struct FarmEntities<'w, 's> {
    cacti: Query<'w, 's, CactusParts>,
    soil: Query<'w, 's, &'static mut Soil>,
    drones: Query<'w, 's, (&'static Drone, &'static DronePosition, &'static DroneTicks)>,
    pub commands: Commands<'w, 's>,
}

impl FarmEntities<'_, '_> {
    pub fn read(&self, lane: &Lane) -> Farm {
        let cacti = self.cacti.iter_many(lane.cacti.iter().flatten());
        let cacti = cacti.map(|(&Cactus(id), cell, size, &condition)| {
            let grown = condition != CactusCondition::Seedling;
            (cell.0, farm::Cactus { id, size: size.0, grown })
        });
        let ground = self.soil.iter_many(&lane.soil).map(|&Soil(cell, ground)| (cell, ground));
        let drones = self.drones.iter_many(lane.drones.values());
        let drones = drones.filter_map(|(drone, cell, ticks)| Some((drone.0, cell.0?, ticks.0)));
        Farm::from_parts((lane.extent, lane.tally, lane.next_cactus), cacti, ground, drones)
    }

    pub fn write(&mut self, farm: &Farm, entity: Entity, lane: &mut Lane) {
        lane.extent = farm.extent();
        lane.tally = farm.tally();
        lane.next_cactus = farm.next_cactus_id();
        let new_image = || self.commands.spawn((GridImage::default(), ChildOf(entity))).id();
        lane.image.get_or_insert_with(new_image);
        self.write_soil(farm, entity, lane);
        self.write_cacti(farm, entity, lane);
        farm.drones().for_each(|(id, _)| _ = lane.drone(id, entity, &mut self.commands));
        for (&id, &drone) in &lane.drones {
            let ticks = DroneTicks(farm.ticks_of(id).unwrap_or_default());
            self.commands.entity(drone).insert((DronePosition(farm.drone(id)), ticks));
        }
    }

    fn write_soil(&mut self, farm: &Farm, entity: Entity, lane: &mut Lane) {
        for spare in lane.soil.drain(lane.extent.area().min(lane.soil.len())..) {
            self.commands.entity(spare).despawn();
        }
        for (index, cell) in lane.extent.cells().enumerate() {
            let new = Soil(cell, farm.ground(cell));
            match lane.soil.get(index).and_then(|&soil| self.soil.get_mut(soil).ok()) {
                Some(mut soil) => *soil = new,
                None => lane.soil.push(self.commands.spawn((new, ChildOf(entity))).id()),
            }
        }
    }

    /// A cactus keeps its entity wherever it is swapped to.
    fn write_cacti(&mut self, farm: &Farm, entity: Entity, lane: &mut Lane) {
        let mut ids = lane.extent.cells().map(|cell| farm.cactus(cell).map(|cactus| cactus.id));
        let mut moved = HashMap::new();
        for slot in &mut lane.cacti {
            let was = slot.and_then(|cactus| Some(self.cacti.get(cactus).ok()?.0.0));
            if ids.next().flatten() != was {
                moved.extend(was.zip(slot.take()));
            }
        }
        lane.cacti.resize(lane.extent.area(), None);
        for (cell, cactus) in farm.cacti() {
            let condition = match (cactus.grown, farm.in_order(cell)) {
                (false, _) => CactusCondition::Seedling,
                (true, true) => CactusCondition::InOrder,
                (true, false) => CactusCondition::OutOfOrder,
            };
            let new = (CactusPosition(cell), CactusSize(cactus.size), condition);
            let slot = &mut lane.cacti[lane.extent.index(cell)];
            *slot = slot.or_else(|| moved.remove(&cactus.id));
            if let Some(Ok(mut old)) = slot.map(|cactus| self.cacti.get_mut(cactus)) {
                (*old.1, *old.2, *old.3) = new;
            } else {
                *slot = Some(self.commands.spawn((Cactus(cactus.id), new, ChildOf(entity))).id());
            }
        }
        moved.into_values().for_each(|harvested| self.commands.entity(harvested).despawn());
    }
}
