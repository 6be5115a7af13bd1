//! The part of a farm that one frame's commands touch.
//!
//! A field may have 16,384 cells, and a swap changes two. So cells are read from their entities only
//! as commands reach them, and only those and their neighbours are written back.

use super::{FarmEntities, Lane};
use crate::farm::{Cell, Direction, Extent, Farm, Footprint, Step};
use bevy::prelude::*;

/// A farm in which only some cells have been read. The others look like grass, and are never written.
pub(super) struct FarmPatch {
    pub(super) farm: Farm,
    /// The cells that the commands may have changed. All of them have been read.
    touched: CellSet,
    /// Whether a command has reached the whole field, so that all of it has been read.
    is_whole: bool,
}

impl FarmPatch {
    pub(super) fn new(lane: &Lane, entities: &FarmEntities) -> Self {
        Self {
            farm: entities.read_drones(lane),
            touched: CellSet::new(lane.extent),
            is_whole: false,
        }
    }

    /// Reads the cells that `step` needs. Call it before the step is applied.
    pub(super) fn read_for(&mut self, step: Step, lane: &Lane, entities: &FarmEntities) {
        if self.is_whole {
            return;
        }
        let footprint = self.farm.footprint(step.drone, step.command);
        let mut read = |cell| {
            if self.touched.insert(cell) {
                entities.read_cell(lane, cell, &mut self.farm);
            }
        };
        match footprint {
            Footprint::Cells(cells) => {
                for cell in cells.into_iter().flatten() {
                    read(cell);
                }
            }
            Footprint::WholeField => {
                for cell in lane.extent.cells() {
                    read(cell);
                }
                self.is_whole = true;
            }
        }
    }

    /// Writes back all that the commands may have changed.
    pub(super) fn write(mut self, entity: Entity, lane: &mut Lane, entities: &mut FarmEntities) {
        if self.is_whole {
            return entities.write(&self.farm, entity, lane);
        }
        // A changed cactus can put its neighbours out of order, and to judge those takes their neighbours too.
        self.read_neighbours(lane, entities);
        let affected = self.touched.cells.clone();
        self.read_neighbours(lane, entities);
        entities.write_cells(&self.farm, &affected, entity, lane);
    }

    /// Widens the touched cells by one in each direction, and reads the new ones.
    fn read_neighbours(&mut self, lane: &Lane, entities: &FarmEntities) {
        for cell in self.touched.cells.clone() {
            let neighbours = Direction::ALL.map(|way| lane.extent.neighbour(cell, way));
            for neighbour in neighbours.into_iter().flatten() {
                if self.touched.insert(neighbour) {
                    entities.read_cell(lane, neighbour, &mut self.farm);
                }
            }
        }
    }
}

/// Some of a field's cells, in the order that they were added.
struct CellSet {
    extent: Extent,
    is_member: Vec<bool>,
    cells: Vec<Cell>,
}

impl CellSet {
    fn new(extent: Extent) -> Self {
        Self { extent, is_member: vec![false; extent.area()], cells: Vec::new() }
    }

    /// Returns whether the cell is new to the set.
    fn insert(&mut self, cell: Cell) -> bool {
        let was_member = std::mem::replace(&mut self.is_member[self.extent.index(cell)], true);
        if !was_member {
            self.cells.push(cell);
        }
        !was_member
    }
}
