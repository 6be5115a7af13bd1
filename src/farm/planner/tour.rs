//! Shortens a route that is mostly flight, much as a travelling salesman's tour is shortened.
//!
//! Swaps that share no cell can be made in any order, and each from either of its cells. The search
//! keeps taking out the swaps round some cell. It puts them back, or others that sort the field
//! too, each where it adds the fewest moves.

use super::{
    grid::{PaddedGrid, Sizes, Swap},
    route::Route,
};
use crate::{farm::Cell, progress::ProgressToken, seed::Rng};

/// A round takes out about this many swaps at most, to put the same ones back.
const MOST_MOVED: usize = 40;
/// A round that replaces swaps takes out about this many at most. New swaps are drawn at random, so
/// many at once seldom gain.
const MOST_REPLACED: usize = 6;
/// A round's time grows with the route, so a route of more swaps than this gets fewer rounds.
const LONG_ROUTE: u64 = 200;
/// With this many ticks for each swap or fewer, the beam has left next to nothing to gain.
const TIGHT_TICKS_PER_SWAP: u64 = 2;

/// One swap of the tour, with what decides where in the tour it may go.
#[derive(Clone, Copy)]
struct Stop {
    swap: Swap,
    /// The cells of the drone and beside it.
    cells: [Cell; 2],
    /// Swaps that share a cell must be made in the order of their turns.
    turn: u64,
}

impl Stop {
    fn drone_cell(&self) -> Cell {
        self.cells[0]
    }
}

/// What the rounds that rebuild a tour share.
struct Search<'a> {
    grid: &'a PaddedGrid,
    /// The field at the start.
    sizes: Sizes,
    rng: &'a mut Rng,
    last_turn: u64,
}

/// Returns a route that sorts `start` as `route` does, in no more ticks.
pub(super) fn shortened(
    grid: &PaddedGrid,
    start: Sizes,
    mut route: Route,
    rounds_per_swap: u64,
    rng: &mut Rng,
    token: &ProgressToken,
) -> Route {
    let swaps = route.swaps.len() as u64;
    if route.ticks <= TIGHT_TICKS_PER_SWAP * swaps {
        return route;
    }
    let mut search = Search { grid, sizes: start, rng, last_turn: 0 };
    let mut tour: Vec<Stop> = route.swaps.iter().map(|&swap| search.stop(swap)).collect();
    let mut ticks = route.ticks;
    let rounds = rounds_per_swap * swaps.min(LONG_ROUTE * LONG_ROUTE / swaps);
    for rounds_left in (0..rounds).rev().take_while(|_| !token.should_stop()) {
        // Three rounds in four replace swaps, and the fourth only moves them.
        let replaces = rounds_left % 4 != 0;
        let Some(next) = search.rebuilt(&tour, replaces) else { continue };
        let mut flown = Route::default();
        for stop in &next {
            flown.extend(grid, &[stop.swap]);
        }
        // At first, the tour may grow by the ticks of an average swap.
        let tolerance = ticks * rounds_left / rounds / swaps;
        if flown.ticks <= ticks + tolerance {
            tour = next;
            ticks = flown.ticks;
            if ticks < route.ticks {
                route = flown;
            }
        }
    }
    route
}

impl Search<'_> {
    /// Makes a stop for `swap`, whose turn comes after all the others.
    fn stop(&mut self, swap: Swap) -> Stop {
        self.last_turn += 1;
        let cells = [swap.drone, swap.beside].map(|spot| self.grid.cell(spot));
        Stop { swap, cells, turn: self.last_turn }
    }

    fn moves(&self, from: Cell, to: Cell) -> i32 {
        self.grid.extent.moves_between(from, to).into()
    }

    /// Takes out the swaps nearest to a random one, and inserts them or others in random order.
    /// Returns `None` if one is left with no place that keeps its turn.
    fn rebuilt(&mut self, tour: &[Stop], replaces: bool) -> Option<Vec<Stop>> {
        let centre = tour[self.rng.below(tour.len())].drone_cell();
        let mut distances: Vec<_> =
            tour.iter().map(|stop| self.moves(centre, stop.drone_cell())).collect();
        distances.sort_unstable();
        let most = if replaces { MOST_REPLACED } else { MOST_MOVED };
        let radius = distances[self.rng.below(most.min(tour.len()))];
        let (mut taken, mut kept): (Vec<Stop>, Vec<Stop>) =
            tour.iter().partition(|stop| self.moves(centre, stop.drone_cell()) <= radius);
        if replaces {
            taken = self.repairs(tour, &kept);
        }
        while !taken.is_empty() {
            let stop = taken.swap_remove(self.rng.below(taken.len()));
            self.insert(stop, &mut kept)?;
        }
        Some(kept)
    }

    /// Returns random swaps that sort the field after `kept`, a part of `tour`. The whole tour
    /// sorts it, so any pair out of order has a cell that the tour or a repair has swapped.
    fn repairs(&mut self, tour: &[Stop], kept: &[Stop]) -> Vec<Stop> {
        for stop in kept {
            self.sizes.swap(stop.swap.drone, stop.swap.beside);
        }
        let mut repairs = Vec::new();
        let mut faults = Vec::new();
        let mut suspects: Vec<_> = tour.iter().map(|stop| stop.swap).collect();
        loop {
            for spot in suspects.drain(..).flat_map(|swap| [swap.drone, swap.beside]) {
                self.grid.for_swaps_after(spot, 0, |swap| faults.push(swap));
            }
            let sizes = &self.sizes;
            faults.retain(|swap| {
                sizes[swap.drone.min(swap.beside)] > sizes[swap.drone.max(swap.beside)]
            });
            let Some(&swap) = faults.get(self.rng.below(faults.len())) else { break };
            self.sizes.swap(swap.drone, swap.beside);
            repairs.push(self.stop(swap));
            suspects.push(swap);
        }
        // Undo every swap, so that `sizes` is the starting field again.
        for stop in kept.iter().chain(&repairs).rev() {
            self.sizes.swap(stop.swap.drone, stop.swap.beside);
        }
        repairs
    }

    /// Inserts `stop` where it adds the fewest moves, made from either of its cells. Returns `None`
    /// if no place keeps its turn.
    fn insert(&mut self, stop: Stop, tour: &mut Vec<Stop>) -> Option<()> {
        let Stop { swap: Swap { drone, beside }, cells: [here, there], turn } = stop;
        let from_other_cell =
            Stop { swap: Swap { drone: beside, beside: drone }, cells: [there, here], turn };
        // A tie goes to the first, so choose that at random.
        let sides =
            if self.rng.below(2) == 0 { [stop, from_other_cell] } else { [from_other_cell, stop] };
        let shares = |other: &Stop| other.cells.contains(&here) || other.cells.contains(&there);
        let before = tour.iter().rposition(|other| other.turn < turn && shares(other));
        let after = tour.iter().position(|other| other.turn > turn && shares(other));
        let mut best = (i32::MAX, None);
        for place in before.map_or(0, |place| place + 1)..=after.unwrap_or(tour.len()) {
            let from = tour[..place].last().map_or(Cell::default(), |last| last.drone_cell());
            for side in &sides {
                let cell = side.drone_cell();
                let onward = |next: &Stop| {
                    self.moves(cell, next.drone_cell()) - self.moves(from, next.drone_cell())
                };
                let added = self.moves(from, cell) + tour.get(place).map_or(0, onward);
                if added < best.0 {
                    best = (added, Some((place, side)));
                }
            }
        }
        let (place, &side) = best.1?;
        tour.insert(place, side);
        Some(())
    }
}
