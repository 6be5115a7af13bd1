//! Which cacti are in order, and what a harvest takes.

use super::{Cactus, Cell, Direction, Farm, Size};

/// A cactus that a harvest takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Taken {
    pub(crate) cell: Cell,
    /// How many cells the harvest spread through to reach this one.
    pub(crate) wave: u16,
}

/// What harvesting at one cell takes, and what kept it from taking more.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Harvest {
    /// The cacti taken, nearest first.
    pub(crate) taken: Vec<Taken>,
    /// The cacti out of order that stopped the spread.
    pub(crate) blockers: Vec<Cell>,
}

impl Harvest {
    /// Returns the yield of harvesting this many cacti at once.
    pub(crate) fn amount_for(cacti: usize) -> u64 {
        (cacti as u64).pow(2)
    }

    pub(crate) fn amount(&self) -> u64 {
        Self::amount_for(self.taken.len())
    }
}

impl Size {
    /// Whether a cactus of size `other` may stand next to this one in that direction.
    pub(crate) fn fits_beside(self, other: Size, direction: Direction) -> bool {
        if direction.ascends() { self <= other } else { self >= other }
    }
}

impl Farm {
    /// Returns the cacti next to `cell`, each with its direction and its own cell.
    fn cactus_neighbours(&self, cell: Cell) -> impl Iterator<Item = (Direction, Cell, Cactus)> {
        Direction::ALL.into_iter().filter_map(move |direction| {
            let next = self.extent().neighbour(cell, direction)?;
            Some((direction, next, self.cactus(next)?))
        })
    }

    /// Whether `cell` holds a grown cactus whose neighbouring cacti are all grown and in order.
    pub(crate) fn in_order(&self, cell: Cell) -> bool {
        let Some(cactus) = self.cactus(cell).filter(|cactus| cactus.grown) else { return false };
        self.cactus_neighbours(cell).all(|(direction, _, other)| {
            other.grown && cactus.size.fits_beside(other.size, direction)
        })
    }

    /// Whether every cell but the rocks holds a cactus in order.
    pub(crate) fn is_sorted(&self) -> bool {
        self.extent().cells().all(|cell| self.in_order(cell) || self.is_rock(cell))
    }

    /// Returns what harvesting at `start` would take. This is not a plain flood fill: one neighbour
    /// out of order stops the spread from a cactus to all its other neighbours too.
    pub(crate) fn harvest_at(&self, start: Cell) -> Harvest {
        let mut harvest = Harvest::default();
        if !self.cactus(start).is_some_and(|cactus| cactus.grown) {
            return harvest;
        }
        let mut seen = vec![false; self.extent().area()];
        seen[self.extent().index(start)] = true;
        harvest.taken.push(Taken { cell: start, wave: 0 });
        // The list of cacti taken is also the queue of this breadth-first search.
        let mut next = 0;
        while let Some(&Taken { cell, wave }) = harvest.taken.get(next) {
            next += 1;
            let neighbours = || self.cactus_neighbours(cell).map(|(_, cell, _)| cell);
            let spreads = neighbours().all(|cell| self.in_order(cell));
            for neighbour in neighbours() {
                let index = self.extent().index(neighbour);
                if seen[index] {
                    continue;
                }
                if spreads {
                    seen[index] = true;
                    harvest.taken.push(Taken { cell: neighbour, wave: wave + 1 });
                } else if !self.in_order(neighbour) {
                    seen[index] = true;
                    harvest.blockers.push(neighbour);
                }
            }
        }
        harvest
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Seed,
        farm::{Command, DroneId, Extent, Field, Preset},
    };

    fn harvest(rows: &str) -> Harvest {
        Farm::planted(&Field::of(rows)).harvest_at(Cell::default())
    }

    #[test]
    fn a_sorted_field_of_32_by_32_yields_1024_squared() {
        let field = Preset::Sorted.field(Extent::clamped(32, 32), Seed(0));
        let harvest = Farm::planted(&field).harvest_at(Cell { x: 7, y: 20 });
        assert_eq!(harvest.amount(), 1_048_576);
        assert_eq!(harvest.blockers, []);
    }

    #[test]
    fn the_unsorted_example_yields_one() {
        let harvest = harvest("1 5 3/4 9 7/3 3 2");
        assert_eq!(harvest.amount(), 1);
        assert_eq!(harvest.blockers, [Cell { x: 0, y: 1 }, Cell { x: 1, y: 0 }]);
    }

    #[test]
    fn one_neighbour_out_of_order_stops_the_spread_to_the_others() {
        // North of the start is in order, so a flood fill would take it.
        let farm = Farm::planted(&Field::of("2 5 6/1 3 2"));
        assert!(farm.in_order(Cell { x: 0, y: 1 }));
        assert_eq!(farm.harvest_at(Cell::default()).amount(), 1);
    }

    #[test]
    fn a_harvest_spreads_until_it_meets_disorder() {
        let harvest = harvest("1 2 3 9 4");
        assert_eq!(harvest.amount(), 9);
        assert_eq!(harvest.blockers, [Cell { x: 3, y: 0 }]);
    }

    #[test]
    fn a_seedling_stops_a_harvest_until_it_has_grown() {
        let mut farm = Farm::planted(&Field::of("1 2"));
        let east = Cell { x: 1, y: 0 };
        farm.apply(DroneId::FIRST, Command::Plant(Size::default()));
        assert_eq!(farm.harvest_at(Cell::default()).amount(), 0);
        assert_eq!(farm.harvest_at(east).amount(), 1);
        farm.apply(DroneId::FIRST, Command::Ripen(Cell::default()));
        assert_eq!(farm.harvest_at(east).amount(), 4);
    }
}
