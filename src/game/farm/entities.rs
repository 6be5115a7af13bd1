//! The components that are a lane's farm, and the way between them and the rules.
//!
//! No [`Farm`] is kept from frame to frame. A system reads the part that it needs from the entities,
//! applies the rules to it, and writes back what has changed.

use crate::{
    farm::{self, CactusId, Cell, DroneId, Extent, Farm, Ground, Size, Tally},
    game::draw::GridImage,
};
use bevy::{ecs::system::SystemParam, platform::collections::HashMap, prelude::*};
use std::collections::BTreeMap;

/// Which of the farm's cacti this entity is. The entity is given a sprite only on a small field.
#[derive(Component, Clone, Copy)]
pub struct Cactus(pub CactusId);

/// The cell that a cactus stands in.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct CactusPosition(pub Cell);

/// How large a cactus is, which is what the drone sorts by.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct CactusSize(pub Size);

/// Whether a cactus is grown and, if so, whether it is in order with its neighbours.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub enum CactusCondition {
    Seedling,
    InOrder,
    OutOfOrder,
}

/// The cell beside a cactus's slot in the crane's spare row, while it is set aside there.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct SpareSlot(pub Option<Cell>);

/// One cell of a field, and the kind of ground that it has.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct Soil(pub Cell, pub Ground);

/// Which of the farm's drones this entity is.
#[derive(Component, Clone, Copy)]
#[require(Name::new("drone"), Sprite, DronePosition, DroneTicks)]
pub struct Drone(pub DroneId);

/// Marks the first drone's entity while a crane works in its place. The crane takes its commands
/// from the same queue, but never leaves its cell.
#[derive(Component)]
pub struct Crane;

/// The cell that a drone is over. It is `None` before the drone has taken off, and after it has
/// left.
#[derive(Component, Default, PartialEq)]
pub struct DronePosition(pub Option<Cell>);

/// The drone's own clock.
#[derive(Component, Default, PartialEq)]
pub struct DroneTicks(u64);

/// What a farm has besides its cacti, soil and drones, and where to find those.
#[derive(Component, Default)]
#[require(Name::new("lane"), Transform, Visibility)]
pub struct Lane {
    pub extent: Extent,
    pub tally: Tally,
    /// How many steps of the trace the entities have been through.
    pub steps_done: usize,
    /// The id that the next cactus to be planted will get.
    next_cactus: CactusId,
    /// The cactus in each cell, in the order of [`Extent::index`].
    pub cacti: Vec<Option<Entity>>,
    /// The soil of each cell, in the same order as `cacti`.
    pub soil: Vec<Entity>,
    pub drones: BTreeMap<DroneId, Entity>,
    /// The entity that shows the soil, and the cacti that have no sprite.
    pub image: Option<Entity>,
}

/// Marks a lane that only flies along beside the player's. It is silent, and the playhead does not wait for it.
#[derive(Component)]
pub struct Ghost;

impl Lane {
    /// The entity of the cactus in `cell`, if there is one.
    pub(super) fn cactus_at(&self, cell: Cell) -> Option<Entity> {
        self.cacti.get(self.extent.index(cell)).copied().flatten()
    }

    /// The entity of a drone, which is spawned when it is first asked for.
    pub(super) fn drone(&mut self, id: DroneId, lane: Entity, commands: &mut Commands) -> Entity {
        *self.drones.entry(id).or_insert_with(|| commands.spawn((Drone(id), ChildOf(lane))).id())
    }
}

/// The components of a cactus that the rules read and write.
type CactusParts = (
    &'static Cactus,
    &'static mut CactusPosition,
    &'static mut CactusSize,
    &'static mut CactusCondition,
    &'static mut SpareSlot,
);

/// A system parameter that reads a [`Farm`] from a lane's entities, and writes one back to them.
#[derive(SystemParam)]
pub struct FarmEntities<'w, 's> {
    cacti: Query<'w, 's, CactusParts>,
    soil: Query<'w, 's, &'static mut Soil>,
    drones: Query<'w, 's, (&'static Drone, &'static mut DronePosition, &'static mut DroneTicks)>,
    pub commands: Commands<'w, 's>,
}

impl FarmEntities<'_, '_> {
    /// Reads a lane's whole farm.
    pub fn read(&self, lane: &Lane) -> Farm {
        let mut farm = self.read_drones(lane);
        for cell in lane.extent.cells() {
            self.read_cell(lane, cell, &mut farm);
        }
        farm
    }

    /// Reads a lane's drones and counts, into a farm that is still all grass.
    pub(super) fn read_drones(&self, lane: &Lane) -> Farm {
        let drones = self.drones.iter_many(lane.drones.values());
        let flying = drones.filter_map(|(drone, cell, ticks)| Some((drone.0, cell.0?, ticks.0)));
        Farm::with_drones(lane.extent, lane.tally, lane.next_cactus, flying)
    }

    /// Puts one cell's ground and cactus into `farm`.
    pub(super) fn read_cell(&self, lane: &Lane, cell: Cell, farm: &mut Farm) {
        let index = lane.extent.index(cell);
        let soil = lane.soil.get(index).and_then(|&soil| self.soil.get(soil).ok());
        let Some(&Soil(_, ground)) = soil else { return };
        let parts = lane.cacti[index].and_then(|cactus| self.cacti.get(cactus).ok());
        let cactus = parts.map(|(&Cactus(id), _, size, &condition, spare)| {
            let grown = condition != CactusCondition::Seedling;
            farm::Cactus { id, size: size.0, grown, spare_slot: spare.0 }
        });
        farm.set_cell(cell, ground, cactus);
    }

    /// Sets all of a lane's entities from `farm`, and resizes the lane to its extent. `entity` is
    /// the lane's own.
    pub(super) fn write(&mut self, farm: &Farm, entity: Entity, lane: &mut Lane) {
        if lane.image.is_none() {
            lane.image = Some(self.commands.spawn((GridImage::default(), ChildOf(entity))).id());
        }
        lane.extent = farm.extent();
        let area = lane.extent.area();
        for spare in lane.soil.drain(area.min(lane.soil.len())..) {
            self.commands.entity(spare).despawn();
        }
        for cell in lane.extent.cells().skip(lane.soil.len()) {
            let soil = Soil(cell, farm.ground(cell));
            lane.soil.push(self.commands.spawn((soil, ChildOf(entity))).id());
        }
        for spare in lane.cacti.drain(area.min(lane.cacti.len())..).flatten() {
            self.commands.entity(spare).despawn();
        }
        lane.cacti.resize(area, None);
        let cells: Vec<_> = lane.extent.cells().collect();
        self.write_cells(farm, &cells, entity, lane);
    }

    /// Sets a lane's drones, its counts and these cells from `farm`. A component that is right is not touched.
    pub(super) fn write_cells(
        &mut self,
        farm: &Farm,
        cells: &[Cell],
        entity: Entity,
        lane: &mut Lane,
    ) {
        lane.tally = farm.tally();
        lane.next_cactus = farm.next_cactus_id();
        for &cell in cells {
            if let Ok(mut soil) = self.soil.get_mut(lane.soil[lane.extent.index(cell)]) {
                soil.set_if_neq(Soil(cell, farm.ground(cell)));
            }
        }
        self.write_cacti(farm, cells, entity, lane);
        self.write_drones(farm, entity, lane);
    }

    /// Sets the cacti of these cells from `farm`. A cactus keeps its entity wherever among `cells`
    /// it is swapped to.
    fn write_cacti(&mut self, farm: &Farm, cells: &[Cell], entity: Entity, lane: &mut Lane) {
        let mut displaced = HashMap::new();
        for &cell in cells {
            let slot = &mut lane.cacti[lane.extent.index(cell)];
            let Some(occupant) = *slot else { continue };
            let Ok((&Cactus(id), ..)) = self.cacti.get(occupant) else { continue };
            if farm.cactus(cell).is_none_or(|cactus| cactus.id != id) {
                *slot = None;
                displaced.insert(id, occupant);
            }
        }
        for &cell in cells {
            let Some(cactus) = farm.cactus(cell) else { continue };
            let position = CactusPosition(cell);
            let size = CactusSize(cactus.size);
            let spare = SpareSlot(cactus.spare_slot);
            let condition = if !cactus.grown {
                CactusCondition::Seedling
            } else if farm.in_order(cell) {
                CactusCondition::InOrder
            } else {
                CactusCondition::OutOfOrder
            };
            let slot = &mut lane.cacti[lane.extent.index(cell)];
            if slot.is_none() {
                *slot = displaced.remove(&cactus.id);
            }
            if let Some(occupant) = *slot
                && let Ok(parts) = self.cacti.get_mut(occupant)
            {
                let (_, mut old_position, mut old_size, mut old_condition, mut old_spare) = parts;
                old_position.set_if_neq(position);
                old_size.set_if_neq(size);
                old_condition.set_if_neq(condition);
                old_spare.set_if_neq(spare);
            } else {
                let parts = (Cactus(cactus.id), position, size, condition, spare, ChildOf(entity));
                *slot = Some(self.commands.spawn(parts).id());
            }
        }
        for harvested in displaced.into_values() {
            self.commands.entity(harvested).despawn();
        }
    }

    fn write_drones(&mut self, farm: &Farm, entity: Entity, lane: &mut Lane) {
        for (id, _) in farm.drones() {
            lane.drone(id, entity, &mut self.commands);
        }
        for (&id, &drone) in &lane.drones {
            let position = DronePosition(farm.drone(id));
            let ticks = DroneTicks(farm.ticks_of(id).unwrap_or_default());
            if let Ok((_, mut old_position, mut old_ticks)) = self.drones.get_mut(drone) {
                old_position.set_if_neq(position);
                old_ticks.set_if_neq(ticks);
            } else {
                self.commands.entity(drone).insert((position, ticks));
            }
        }
    }
}
