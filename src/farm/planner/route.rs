//! A plan as a list of swaps. Between them the drone takes the shortest way.

use super::grid::{PaddedGrid, Sizes, Spot, Swap};
use crate::farm::Cell;

/// The swaps of a plan so far, the ticks that they take, and where they leave the drone.
#[derive(Clone, Default)]
pub(super) struct Route {
    pub(super) swaps: Vec<Swap>,
    pub(super) ticks: u64,
    drone: Cell,
}

impl Route {
    /// Returns the spot where the route leaves the drone.
    pub(super) fn drone(&self, grid: &PaddedGrid) -> Spot {
        grid.spot(self.drone)
    }

    /// Adds `swaps`, and counts the ticks of each and of the flight to it.
    pub(super) fn extend(&mut self, grid: &PaddedGrid, swaps: &[Swap]) {
        for &swap in swaps {
            let stop = grid.cell(swap.drone);
            self.ticks += u64::from(grid.extent.moves_between(self.drone, stop)) + 1;
            self.drone = stop;
            self.swaps.push(swap);
        }
    }

    /// Keeps swapping the nearest pair that is out of order until the field is sorted. This ends,
    /// because each such swap moves the larger cactus to the north or east.
    pub(super) fn finished_greedily(mut self, grid: &PaddedGrid, start: &Sizes) -> Self {
        let mut sizes = start.clone();
        for swap in &self.swaps {
            sizes.swap(swap.drone, swap.beside);
        }
        while let Some(swap) = nearest_unsorted_pair(grid, &sizes, self.drone(grid)) {
            sizes.swap(swap.drone, swap.beside);
            self.extend(grid, &[swap]);
        }
        self
    }
}

/// Finds the nearest pair that is out of order. A tie goes to the pair that differs most.
fn nearest_unsorted_pair(grid: &PaddedGrid, sizes: &Sizes, drone: Spot) -> Option<Swap> {
    let size = |spot| sizes[spot].map_or(0, |size| size.get());
    (0..=grid.diameter()).find_map(|moves| {
        let mut worst = None;
        let mut steepest = 0;
        grid.for_swaps_after(drone, moves, |swap| {
            let first = swap.drone.min(swap.beside);
            let second = swap.drone.max(swap.beside);
            let fall = size(first).saturating_sub(size(second));
            if fall > steepest {
                worst = Some(swap);
                steepest = fall;
            }
        });
        worst
    })
}
