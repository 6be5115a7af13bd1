//! The farm at one moment, and the one place where commands change it.

use super::{Cell, Command, DroneId, Extent, Field, Size, obstacles::Obstacles};
use serde::{Deserialize, Serialize};

/// Identifies a cactus wherever it is swapped to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct CactusId(pub(crate) u32);

/// The plant in a cell: a seedling, or a grown cactus that can be harvested.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Cactus {
    pub(crate) id: CactusId,
    pub(crate) size: Size,
    pub(crate) grown: bool,
    /// While the cactus is in the crane's spare row, this is the cell beside its slot there. The farm
    /// goes on keeping it under a cell of the field, and that cell counts as empty.
    pub(crate) spare_slot: Option<Cell>,
}

/// What covers a cell. Tilling turns each kind into the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Ground {
    Grass,
    Soil,
}

/// What the drones have done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tally {
    /// Moves, by all drones.
    pub moves: u64,
    /// Swaps, by all drones. For a crane, these are its exchanges and its trips to or from the spare row.
    pub swaps: u64,
    /// The time taken, where a move, a swap or a crane's comparison costs 1. Drones that work side by side overlap.
    pub ticks: u64,
    /// The total yield: a harvest of n cacti gives n².
    pub(crate) harvested: u64,
}

/// A flying drone: where it is, and the ticks on its own clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Drone {
    cell: Cell,
    ticks: u64,
}

/// Everything on a field at one moment: the cacti, the ground, the drones and their tally.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Farm {
    extent: Extent,
    cacti: Vec<Option<Cactus>>,
    ground: Vec<Ground>,
    pub(super) obstacles: Obstacles,
    /// The drone in each slot, indexed by [`DroneId`].
    drones: Vec<Option<Drone>>,
    next_id: CactusId,
    tally: Tally,
}

/// The cells that a command works on.
pub(crate) enum Footprint {
    Cells([Option<Cell>; 2]),
    WholeField,
}

impl Farm {
    /// Makes a farm of grass, with one drone in the south-west corner.
    pub(crate) fn bare(extent: Extent) -> Self {
        Self {
            extent,
            cacti: vec![None; extent.area()],
            ground: vec![Ground::Grass; extent.area()],
            obstacles: Obstacles::default(),
            drones: vec![Some(Drone { cell: Cell::default(), ticks: 0 })],
            next_id: CactusId(0),
            tally: Tally::default(),
        }
    }

    /// Makes a farm of soil with the grown cacti of `field`.
    pub(crate) fn planted(field: &Field) -> Self {
        let mut farm = Self::bare(field.extent());
        farm.ground.fill(Ground::Soil);
        farm.obstacles = field.obstacles.clone();
        for cell in field.extent().cells() {
            if !farm.is_rock(cell) {
                farm.plant(cell, field.size(cell), true);
            }
        }
        farm
    }

    /// Begins to put a farm together from its parts, as the window keeps them: all grass, with these
    /// drones. Each drone comes with its cell and its own ticks. It needs no obstacles, since it
    /// replays only commands that took effect.
    pub(crate) fn with_drones(
        extent: Extent,
        tally: Tally,
        next_id: CactusId,
        drones: impl Iterator<Item = (DroneId, Cell, u64)>,
    ) -> Self {
        let mut farm = Self { tally, next_id, drones: Vec::new(), ..Self::bare(extent) };
        for (id, cell, ticks) in drones {
            farm.set_drone(id, Some(Drone { cell, ticks }));
        }
        farm
    }

    pub(crate) fn set_cell(&mut self, cell: Cell, ground: Ground, cactus: Option<Cactus>) {
        let index = self.extent.index(cell);
        self.ground[index] = ground;
        self.cacti[index] = cactus;
    }

    /// Returns the cells that [`Self::apply`] may read or change for this command.
    pub(crate) fn footprint(&self, id: DroneId, command: Command) -> Footprint {
        let here = self.drone(id);
        match command {
            Command::Swap(way) => {
                Footprint::Cells([here, here.and_then(|here| self.extent.neighbour(here, way))])
            }
            Command::Plant(_) | Command::Till => Footprint::Cells([here, None]),
            Command::Ripen(cell) => Footprint::Cells([Some(cell), None]),
            Command::Compare(cells) | Command::Exchange(cells) => Footprint::Cells(cells.map(Some)),
            Command::SetAside { from, slot } | Command::PutBack { from, slot } => {
                Footprint::Cells([Some(from), Some(slot)])
            }
            Command::Harvest | Command::Clear(_) => Footprint::WholeField,
            Command::Move(_) | Command::Spawn(_) | Command::Wait(_) | Command::Leave => {
                Footprint::Cells([None, None])
            }
        }
    }

    pub(crate) fn next_cactus_id(&self) -> CactusId {
        self.next_id
    }

    pub(crate) fn extent(&self) -> Extent {
        self.extent
    }

    pub(crate) fn tally(&self) -> Tally {
        self.tally
    }

    pub(crate) fn cactus(&self, cell: Cell) -> Option<Cactus> {
        self.cacti[self.extent.index(cell)]
    }

    pub(crate) fn cacti(&self) -> impl Iterator<Item = (Cell, Cactus)> {
        let cells = self.extent.cells().zip(&self.cacti);
        cells.filter_map(|(cell, cactus)| Some((cell, (*cactus)?)))
    }

    pub(crate) fn ground(&self, cell: Cell) -> Ground {
        self.ground[self.extent.index(cell)]
    }

    /// Returns a drone's cell, or `None` if it is not flying.
    pub(crate) fn drone(&self, id: DroneId) -> Option<Cell> {
        Some(self.drones.get(usize::from(id.0))?.as_ref()?.cell)
    }

    /// Returns the ticks on a drone's own clock, or `None` if it is not flying.
    pub(crate) fn ticks_of(&self, id: DroneId) -> Option<u64> {
        Some(self.drones.get(usize::from(id.0))?.as_ref()?.ticks)
    }

    pub(crate) fn drones(&self) -> impl Iterator<Item = (DroneId, Cell)> {
        let slots = (0..=u8::MAX).map(DroneId).zip(&self.drones);
        slots.filter_map(|(id, drone)| Some((id, drone.as_ref()?.cell)))
    }

    /// Returns the sizes, northmost row first, with `None` where no cactus stands.
    pub(crate) fn rows(&self) -> Vec<Vec<Option<Size>>> {
        let rows = self.cacti.chunks(usize::from(self.extent.width())).rev();
        rows.map(|row| row.iter().map(|cactus| cactus.map(|cactus| cactus.size)).collect())
            .collect()
    }

    /// Carries out a command. Returns false, and changes nothing, if it cannot be done.
    pub(crate) fn apply(&mut self, id: DroneId, command: Command) -> bool {
        if let Command::Ripen(cell) = command {
            return self.ripen(cell);
        }
        let Some(&Some(mut drone)) = self.drones.get(usize::from(id.0)) else { return false };
        let here = self.extent.index(drone.cell);
        match command {
            Command::Move(direction) => {
                let Some(next) = self.move_target(drone.cell, direction) else { return false };
                drone.cell = next;
                drone.ticks += 1;
                self.tally.moves += 1;
            }
            Command::Swap(direction) => {
                let Some(other) = self.swap_target(drone.cell, direction) else { return false };
                self.cacti.swap(here, self.extent.index(other));
                drone.ticks += 1;
                self.tally.swaps += 1;
            }
            Command::Compare(_)
            | Command::Exchange(_)
            | Command::SetAside { .. }
            | Command::PutBack { .. } => {
                if !self.work_crane(command) {
                    return false;
                }
                drone.ticks += 1;
                self.tally.swaps += u64::from(command.is_swap());
            }
            Command::Harvest => self.harvest(drone.cell),
            Command::Plant(size) => self.plant(drone.cell, size, false),
            Command::Till => {
                self.cacti[here] = None;
                self.ground[here] = match self.ground[here] {
                    Ground::Grass => Ground::Soil,
                    Ground::Soil => Ground::Grass,
                };
            }
            Command::Wait(ticks) => drone.ticks += u64::from(ticks),
            Command::Spawn(child) => self.set_drone(child, Some(drone)),
            Command::Clear(extent) => {
                *self = Self {
                    next_id: self.next_id,
                    tally: self.tally,
                    drones: Vec::new(),
                    ..Self::bare(extent)
                };
                drone.cell = Cell::default();
            }
            Command::Leave | Command::Ripen(_) => {}
        }
        self.tally.ticks = self.tally.ticks.max(drone.ticks);
        let still_flying = if command == Command::Leave { None } else { Some(drone) };
        self.set_drone(id, still_flying);
        true
    }

    /// Moves the cacti as a command of the crane says. Returns false if it cannot be done.
    fn work_crane(&mut self, command: Command) -> bool {
        let Some(cells) = command.crane_cells() else { return false };
        let has_cactus = |&cell: &Cell| self.extent.contains(cell) && self.cactus(cell).is_some();
        let is_blocked = |&cell: &Cell| command.is_swap() && self.obstacles.at(cell).is_some();
        if !cells.iter().all(has_cactus) || cells.iter().any(is_blocked) {
            return false;
        }
        let [first, second] = cells.map(|cell| self.extent.index(cell));
        let spare_slot = match command {
            Command::SetAside { slot, .. } => Some(slot),
            _ => None,
        };
        if command.is_swap()
            && let Some(cactus) = &mut self.cacti[first]
        {
            cactus.spare_slot = spare_slot;
        }
        if let Command::Exchange(_) | Command::PutBack { .. } = command {
            self.cacti.swap(first, second);
        }
        true
    }

    fn set_drone(&mut self, id: DroneId, drone: Option<Drone>) {
        let slot = usize::from(id.0);
        if self.drones.len() <= slot {
            self.drones.resize(slot + 1, None);
        }
        self.drones[slot] = drone;
        // With no empty slots at the end, farms with the same drones are equal.
        while matches!(self.drones.last(), Some(None)) {
            self.drones.pop();
        }
    }

    fn plant(&mut self, cell: Cell, size: Size, grown: bool) {
        let cactus = Cactus { id: self.next_id, size, grown, spare_slot: None };
        self.cacti[self.extent.index(cell)] = Some(cactus);
        self.next_id = CactusId(self.next_id.0.wrapping_add(1));
    }

    /// Makes the plant in `cell` a grown cactus. Returns false if there is none.
    fn ripen(&mut self, cell: Cell) -> bool {
        let Some(Some(seedling)) = self.cacti.get_mut(self.extent.index(cell)) else {
            return false;
        };
        seedling.grown = true;
        true
    }

    fn harvest(&mut self, cell: Cell) {
        let harvest = self.harvest_at(cell);
        self.tally.harvested += harvest.amount();
        // A seedling under the drone yields nothing, but is removed too.
        for cell in harvest.taken.iter().map(|taken| taken.cell).chain([cell]) {
            self.cacti[self.extent.index(cell)] = None;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::farm::Direction::*;

    #[test]
    fn moves_wrap_on_both_axes() {
        let mut farm = Farm::planted(&Field::of("1 2 3/4 5 6"));
        for (direction, x, y) in [(West, 2, 0), (South, 2, 1), (East, 0, 1), (North, 0, 0)] {
            assert!(farm.apply(DroneId::FIRST, Command::Move(direction)));
            assert_eq!(farm.drone(DroneId::FIRST), Some(Cell { x, y }));
        }
        assert_eq!(farm.tally().ticks, 4);
    }

    #[test]
    fn a_swap_across_the_edge_fails_and_changes_nothing() {
        let start = Farm::planted(&Field::of("1 2/3 4"));
        let mut farm = start.clone();
        assert!(!farm.apply(DroneId::FIRST, Command::Swap(West)));
        assert!(!farm.apply(DroneId::FIRST, Command::Swap(South)));
        assert_eq!(farm, start);
    }

    #[test]
    fn a_swap_carries_identity_and_leaves_the_drone() {
        let mut farm = Farm::planted(&Field::of("1 2/3 4"));
        let carried = farm.cactus(Cell::default());
        assert!(farm.apply(DroneId::FIRST, Command::Swap(North)));
        assert_eq!(farm.rows(), Farm::planted(&Field::of("3 2/1 4")).rows());
        assert_eq!(farm.cactus(Cell { x: 0, y: 1 }), carried);
        assert_eq!(farm.drone(DroneId::FIRST), Some(Cell::default()));
    }
}
