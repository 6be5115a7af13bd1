//! Measures of a run: how much disorder is left, where each cactus went, and where the drone was.

use super::{CactusId, Cell, Command, Farm, Line, Size, Trace};
use std::collections::HashMap;

/// A run that marks no passes, such as a script's, is sampled this many times.
const UNMARKED_STOPS: usize = 16;
/// A turtle travels west by at least this many cells more than any cactus travels east.
const TURTLE_MARGIN: i16 = 2;

impl Farm {
    pub(crate) fn rows_and_columns(&self) -> impl Iterator<Item = Line> {
        let rows = (0..self.extent().height()).map(Line::Row);
        rows.chain((0..self.extent().width()).map(Line::Column))
    }

    /// Counts the pairs in `line` that are the wrong way round, however far apart they are.
    pub(crate) fn disorder_in(&self, line: Line) -> u64 {
        let mut seen = [0u8; Size::MAX.get() as usize + 1];
        let mut pairs = 0;
        let cells = (0..line.length(self.extent())).map(|place| line.cell(place));
        for cactus in cells.filter_map(|cell| self.cactus(cell)) {
            let size = usize::from(cactus.size.get());
            let larger_before: u64 = seen[size + 1..].iter().map(|&count| u64::from(count)).sum();
            pairs += larger_before;
            seen[size] += 1;
        }
        pairs
    }

    /// Sums [`Self::disorder_in`] over all rows and columns. It is 0 only for a sorted field.
    pub(crate) fn disorder(&self) -> u64 {
        self.rows_and_columns().map(|line| self.disorder_in(line)).sum()
    }
}

/// Where each cactus of a one-row field stood after each pass.
#[derive(Clone, Debug, Default)]
pub(crate) struct Weave {
    /// The trace positions sampled: the start, and the end of each pass.
    pub(crate) stops: Vec<usize>,
    pub(crate) paths: Vec<CactusPath>,
}

/// The places that one cactus passed through in a [`Weave`].
#[derive(Clone, Debug)]
pub(crate) struct CactusPath {
    pub(crate) id: CactusId,
    pub(crate) size: Size,
    /// The cactus's x at each stop, until it is removed.
    pub(crate) places: Vec<u8>,
}

impl Weave {
    /// Samples the row at the start, between passes and at the end.
    pub(crate) fn of(trace: &Trace) -> Self {
        let first = trace.earliest();
        let last = trace.len();
        let mut stops = vec![first];
        let evenly_spaced = |stop| first + (last - first) * stop / UNMARKED_STOPS;
        match trace.passes() {
            [] => stops.extend((1..UNMARKED_STOPS).map(evenly_spaced)),
            [_, later @ ..] => stops.extend(later.iter().map(|pass| pass.first_step)),
        }
        stops.push(last);
        stops.dedup();
        let start = trace.farm_at(first);
        let mut paths: Vec<_> = start
            .cacti()
            .map(|(_, cactus)| CactusPath { id: cactus.id, size: cactus.size, places: Vec::new() })
            .collect();
        for &stop in &stops {
            let places: HashMap<_, _> =
                trace.farm_at(stop).cacti().map(|(cell, cactus)| (cactus.id, cell.x)).collect();
            for path in &mut paths {
                if let Some(&x) = places.get(&path.id) {
                    path.places.push(x);
                }
            }
        }
        Self { stops, paths }
    }

    /// Returns the cactus that travels farthest west, if it goes [`TURTLE_MARGIN`] cells farther
    /// than any goes east. Bubble sort moves such a cactus only one cell a pass.
    pub(crate) fn turtle(&self) -> Option<CactusId> {
        let westwards = |path: &CactusPath| {
            Some(i16::from(*path.places.first()?) - i16::from(*path.places.last()?))
        };
        let furthest_east = -self.paths.iter().filter_map(westwards).min()?;
        let slowest = self.paths.iter().max_by_key(|path| westwards(path))?;
        (westwards(slowest)? >= furthest_east + TURTLE_MARGIN).then_some(slowest.id)
    }
}

/// The ticks that the drones have spent over each cell, counted up to one position of a trace.
#[derive(Clone, Debug)]
pub(crate) struct Visits {
    farm: Farm,
    position: usize,
    ticks: Vec<u32>,
}

impl Visits {
    pub(crate) fn new(trace: &Trace) -> Self {
        let farm = trace.farm_at(trace.earliest());
        Self { ticks: vec![0; farm.extent().area()], farm, position: trace.earliest() }
    }

    /// Updates the counts to `position`. It starts again if they are already past it, or if the
    /// trace has forgotten the steps that they go on from.
    pub(crate) fn count_to(&mut self, trace: &Trace, position: usize) {
        if !(trace.earliest()..=position).contains(&self.position) {
            *self = Self::new(trace);
        }
        for step in (self.position..position).filter_map(|position| trace.step(position)) {
            let extent = self.farm.extent();
            let cell_at_work = match step.command {
                Command::Move(_) | Command::Swap(_) => self.farm.drone(step.drone),
                command => command.crane_cells().map(|[first, _]| first),
            };
            if let Some(cell) = cell_at_work
                && let Some(ticks) = self.ticks.get_mut(extent.index(cell))
            {
                *ticks += 1;
            }
            self.farm.apply(step.drone, step.command);
            // A field of another size has other cells, so its counts start again.
            if self.farm.extent() != extent {
                self.ticks = vec![0; self.farm.extent().area()];
            }
            self.position += 1;
        }
    }

    /// Returns the ticks spent over `cell`.
    pub(crate) fn at(&self, cell: Cell) -> u32 {
        self.ticks.get(self.farm.extent().index(cell)).copied().unwrap_or_default()
    }

    /// Returns the ticks spent over the busiest cell.
    pub(crate) fn most(&self) -> u32 {
        self.ticks.iter().copied().max().unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::farm::{Direction, DroneId, Extent, Field, Step, Strategy};

    #[test]
    fn disorder_counts_the_reversed_pairs_of_each_row_and_column() {
        let disorder = |rows| Farm::planted(&Field::of(rows)).disorder();
        assert_eq!([disorder("5 4 3 2 1"), disorder("2 3 4 5 1"), disorder("1 1 2")], [10, 4, 0]);
        assert_eq!([disorder("1 2/4 3"), disorder("2 4/1 3")], [3, 0]);
    }

    #[test]
    fn bubble_brings_the_turtle_one_cell_a_pass_and_cocktail_at_once() {
        for (strategy, places) in
            [(Strategy::Bubble, &[4, 3, 2, 1, 0, 0][..]), (Strategy::Cocktail, &[4, 3, 0, 0])]
        {
            let weave = Weave::of(&strategy.sort(&Field::of("2 3 4 5 1")));
            assert_eq!(weave.turtle(), Some(weave.paths[4].id));
            assert_eq!(weave.paths[4].places, places);
        }
    }

    #[test]
    fn a_reversed_row_has_no_turtle() {
        assert_eq!(Weave::of(&Strategy::Bubble.sort(&Field::of("5 4 3 2 1"))).turtle(), None);
    }

    #[test]
    fn visits_start_again_on_a_field_of_another_size() {
        let mut trace = Trace::new(Farm::planted(&Field::of("2 1")));
        let north = Command::Move(Direction::North);
        for command in [north, Command::Clear(Extent::clamped(3, 3)), north, north] {
            assert!(trace.push(Step { drone: DroneId::FIRST, command, compared: None }));
        }
        let mut visits = Visits::new(&trace);
        visits.count_to(&trace, trace.len());
        assert_eq!([0, 1, 2].map(|y| visits.at(Cell { x: 0, y })), [1, 1, 0]);
    }

    #[test]
    fn visits_add_up_to_the_ticks_whichever_way_they_are_counted() {
        let trace = Strategy::Bubble.sort(&Field::of("2 1 3"));
        let mut visits = Visits::new(&trace);
        for (position, expected) in [(trace.len(), [3, 2, 1]), (2, [2, 0, 0]), (3, [2, 1, 0])] {
            visits.count_to(&trace, position);
            assert_eq!([0, 1, 2].map(|x| visits.at(Cell { x, y: 0 })), expected);
        }
    }
}
