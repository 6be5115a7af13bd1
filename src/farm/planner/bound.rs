//! A proven lower bound on the ticks of any plan. A *stop* is the drone's stay on one cell, so a
//! plan has one stop more than it has moves.
//!
//! **Prices** count swaps and moves together. Give each edge between neighbouring cells a *toll* of
//! at least 0, so that the tolls round any cell total at most 1. Give each size a *price* on each
//! cell. The prices are *lawful* if none differs across an edge by more than (1 + toll) / 2.
//!
//! A stop leaves each neighbour with at most one cactus taken and one brought, over their edge. So
//! if it swaps over k edges, the cacti's total price gains at most k + those tolls ≤ k + 1. Over
//! a whole plan, the *gain* is then at most swaps + stops, which is ticks + 1. In a sorted field the
//! cacti up to any size fill a [`staircase`](super::staircase), so the cheapest staircases give the
//! least that the gain can be. This holds for any lawful prices, and in each of several [`cases`]
//! that together cover the sorted fields. It is computed in whole numbers.
//!
//! The other arguments count swaps and moves apart. They do better on a line or with few faults.
//!
//! **Swaps.** [`ClassedField::least_swaps`] counts a distance that a swap shortens by at most 1, and so a
//! stop by at most the number of a cell's neighbours.
//!
//! **A single line.** A swap mends at most one inverted pair. A stop reaches three pairs. It mends
//! at most two, plus one if the pair it arrived over was inverted, less one if the pair it departs
//! over still is. These cancel along the way. The first stop, at an end, mends at most one.
//!
//! **Neighbours out of order.** One of the two must be swapped, so the drone must come beside it.
//! Among such pairs that share no cell, a swap touches at most two, and a move brings at most four
//! more cells within reach. The flight also joins the pairs, so it is no shorter than the least
//! tree that spans them.

use super::{cases, classed_field::ClassedField};
use crate::farm::{Cell, Direction, Extent, Farm, Field};

/// The spanning tree takes quadratic time, so it joins at most this many of the pairs.
const MOST_JOINED: usize = 500;

/// Returns a number of ticks that every plan for `field` needs, from the south-west corner.
pub(crate) fn lower_bound(field: &Field) -> u64 {
    let extent = field.extent();
    let pairs = Minimum::for_unsorted_pairs(field);
    if pairs.swaps == 0 {
        return 0;
    }
    let classed = ClassedField::new(field);
    let most_neighbours = (extent.width() - 1).min(2) + (extent.height() - 1).min(2);
    let swaps = classed.least_swaps();
    let inversions = inversions_in_line(field);
    let stops = swaps.div_ceil(most_neighbours.into());
    let moves = stops.saturating_sub(1);
    let least_swaps = swaps.max(inversions).max(pairs.swaps);
    let least_moves = moves.max(inversions / 2).max(pairs.moves);
    // The gain is at most the plan's ticks + 1.
    let by_prices = cases::least_gain(&classed).saturating_sub(1);
    by_prices.max(least_swaps + least_moves)
}

/// Numbers of swaps and of moves that no plan can go below.
struct Minimum {
    swaps: u64,
    moves: u64,
}

impl Minimum {
    /// Applies the argument about neighbours out of order, from the top of this file.
    fn for_unsorted_pairs(field: &Field) -> Self {
        /// The cells within reach of the corner: itself and its two neighbours.
        const REACHED_AT_START: u64 = 3;
        const REACHED_PER_MOVE: u64 = 4;
        let extent = field.extent();
        let approach = |cell| extent.moves_to_reach(Cell::default(), cell);
        let mut taken = vec![false; extent.area()];
        let mut pairs = Vec::new();
        let mut farthest = 0;
        for cell in extent.cells() {
            let ahead = [Direction::East, Direction::North].map(|way| extent.neighbour(cell, way));
            for next in ahead.into_iter().flatten() {
                if field.size(cell) <= field.size(next) {
                    continue;
                }
                farthest = farthest.max(approach(cell).min(approach(next)));
                let one = extent.index(cell);
                let other = extent.index(next);
                if !taken[one] && !taken[other] {
                    taken[one] = true;
                    taken[other] = true;
                    pairs.push([cell, next]);
                }
            }
        }
        let separate = pairs.len() as u64;
        let to_reach_all = separate.saturating_sub(REACHED_AT_START).div_ceil(REACHED_PER_MOVE);
        let moves = to_reach_all.max(farthest.into()).max(spanning_moves(extent, &pairs));
        Self { swaps: separate.div_ceil(2), moves }
    }
}

/// Returns the length of the least tree that joins the start and a cell beside each of `pairs`.
fn spanning_moves(extent: Extent, pairs: &[[Cell; 2]]) -> u64 {
    let spacing = pairs.len().div_ceil(MOST_JOINED).max(1);
    // This is Prim's algorithm. Each pair not yet joined is listed with its gap to the tree.
    let mut unjoined: Vec<_> = pairs.iter().step_by(spacing).map(|&pair| (u8::MAX, pair)).collect();
    // The drone need only come within a move of a pair, so each end of a gap that is a pair saves
    // a move. The start saves none.
    let mut joined = [Cell::default(); 2];
    let mut moves_saved = 1;
    let mut total = 0;
    loop {
        for (gap, pair) in &mut unjoined {
            let distances = joined.map(|from| pair.map(|to| extent.moves_between(from, to)));
            for moves in distances.as_flattened() {
                *gap = moves.saturating_sub(moves_saved).min(*gap);
            }
        }
        let Some(nearest) = (0..unjoined.len()).min_by_key(|&index| unjoined[index].0) else {
            return total;
        };
        let (gap, pair) = unjoined.swap_remove(nearest);
        joined = pair;
        moves_saved = 2;
        total += u64::from(gap);
    }
}

/// Counts the inverted pairs in a field of one row or column. Any other field gives 0.
fn inversions_in_line(field: &Field) -> u64 {
    let extent = field.extent();
    if extent.width() > 1 && extent.height() > 1 { 0 } else { Farm::planted(field).disorder() }
}
