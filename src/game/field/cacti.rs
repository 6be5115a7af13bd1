//! An entity for each cactus and each cell of soil, kept true to the lane's farm.

use super::{Chore, lane::Plot};
use crate::farm::{CactusId, Cell, Extent, Farm, Size};
use bevy::{platform::collections::HashMap, prelude::*};

#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(Sprite)]
pub(in crate::game) struct Rooted(pub(in crate::game) Cell);

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(in crate::game) struct CactusSize(pub(in crate::game) Size);

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(in crate::game) enum Condition {
    Seedling,
    InOrder,
    OutOfOrder,
}

#[derive(Component)]
#[require(Sprite)]
pub(super) struct Soil(pub(super) Cell);

/// A lane's cactus and soil entities.
#[derive(Component, Default)]
pub(super) struct Garden {
    pub(super) cacti: HashMap<CactusId, Entity>,
    pub(super) soil: Vec<Entity>,
    extent: Option<Extent>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (lay_soil, tend_cacti).in_set(Chore::Tend));
}

fn lay_soil(mut lanes: Query<(Entity, &Plot, &mut Garden), Changed<Plot>>, mut commands: Commands) {
    for (lane, plot, mut garden) in &mut lanes {
        let extent = plot.farm.extent();
        if garden.extent.replace(extent) != Some(extent) {
            let mut old = std::mem::take(&mut garden.soil).into_iter();
            for cell in extent.cells() {
                let soil = old.next().unwrap_or_else(|| commands.spawn(ChildOf(lane)).id());
                garden.soil.push(commands.entity(soil).insert(Soil(cell)).id());
            }
            old.for_each(|soil| commands.entity(soil).despawn());
        }
    }
}

fn tend_cacti(
    mut lanes: Query<(Entity, &Plot, &mut Garden), Changed<Plot>>,
    mut cacti: Query<(&mut Rooted, &mut CactusSize, &mut Condition)>,
    mut commands: Commands,
) {
    for (lane, plot, mut garden) in &mut lanes {
        let mut before = std::mem::take(&mut garden.cacti);
        garden.cacti.reserve(before.len());
        for (cell, cactus) in plot.farm.cacti() {
            let now =
                (Rooted(cell), CactusSize(cactus.size), condition(&plot.farm, cell, cactus.grown));
            let entity = before
                .remove(&cactus.id)
                .unwrap_or_else(|| commands.spawn((now, ChildOf(lane))).id());
            if let Ok((mut rooted, mut size, mut condition)) = cacti.get_mut(entity) {
                (*rooted, *size, *condition) = now;
            }
            garden.cacti.insert(cactus.id, entity);
        }
        before.into_values().for_each(|harvested| commands.entity(harvested).despawn());
    }
}

fn condition(farm: &Farm, cell: Cell, grown: bool) -> Condition {
    match (grown, farm.in_order(cell)) {
        (false, _) => Condition::Seedling,
        (true, true) => Condition::InOrder,
        (true, false) => Condition::OutOfOrder,
    }
}
