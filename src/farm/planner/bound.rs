//! A proven lower bound on the ticks of any plan. It is loose, because it counts few of the moves.
//!
//! **Swaps.** A *cut* is the line between two neighbouring rows or columns. Give each cut a size
//! *threshold*, and count the cacti south or west of it that are no larger. A swap crosses one cut,
//! so it raises the sum of these counts by 1 at most. In a sorted field the cacti up to a threshold
//! fill a [`staircase`](super::staircase), which gives the least that their counts can end at. The
//! total *shortfall* from that is a bound for any choice of thresholds.
//!
//! **Moves.** While the drone stays in one cell, only one cell changes beyond each cut beside it.
//! So a stop makes up at most as much of the shortfall as a cell has neighbours. In a single line,
//! a swap mends at most one inverted pair of cacti, and a stop at most three.
//!
//! **Neighbours out of order.** One of the two must be swapped, so the drone must come beside it.
//! Among such pairs that share no cell, a swap touches at most two, and a move brings at most four
//! more cells within reach.

use super::cuts;
use crate::farm::{Cell, Direction, Farm, Field};

/// Returns a number of ticks that every plan for `field` needs.
pub(crate) fn lower_bound(field: &Field) -> u64 {
    let extent = field.extent();
    let neighbours = (extent.width() - 1).min(2) + (extent.height() - 1).min(2);
    let minimums = [
        Minimum::for_gain(cuts::shortfall(field), neighbours.into()),
        Minimum::for_gain(inversions_in_line(field), 3),
        Minimum::for_unsorted_pairs(field),
    ];
    let most = |part: fn(&Minimum) -> u64| minimums.iter().map(part).max().unwrap_or(0);
    most(|minimum| minimum.swaps) + most(|minimum| minimum.moves)
}

struct Minimum {
    swaps: u64,
    moves: u64,
}

impl Minimum {
    /// The minimum to make up `gain`, if a swap gains at most 1 and a stop at most `per_stop`.
    fn for_gain(gain: u64, per_stop: u64) -> Self {
        Self { swaps: gain, moves: gain.div_ceil(per_stop.max(1)).saturating_sub(1) }
    }

    fn for_unsorted_pairs(field: &Field) -> Self {
        const REACHED_AT_START: u64 = 3;
        let extent = field.extent();
        let approach = |cell| extent.moves_to_reach(Cell::default(), cell);
        let mut taken = vec![false; extent.area()];
        let (mut separate, mut farthest) = (0_u64, 0);
        for cell in extent.cells() {
            let ahead = [Direction::East, Direction::North].map(|way| extent.neighbour(cell, way));
            for next in ahead.into_iter().flatten() {
                if field.size(cell) <= field.size(next) {
                    continue;
                }
                farthest = farthest.max(approach(cell).min(approach(next)));
                let (one, other) = (extent.index(cell), extent.index(next));
                if !taken[one] && !taken[other] {
                    (taken[one], taken[other]) = (true, true);
                    separate += 1;
                }
            }
        }
        let to_reach_all = separate.saturating_sub(REACHED_AT_START).div_ceil(4);
        Self { swaps: separate.div_ceil(2), moves: to_reach_all.max(farthest.into()) }
    }
}

/// Counts the inverted pairs in a field of one row or column. Any other field gives 0.
fn inversions_in_line(field: &Field) -> u64 {
    let extent = field.extent();
    if extent.width() > 1 && extent.height() > 1 { 0 } else { Farm::planted(field).disorder() }
}
