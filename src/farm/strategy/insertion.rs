//! Insertion sort, along a line and across the whole field.

use super::Pilot;
use crate::farm::{Cell, Direction, Line};

pub(super) fn in_line(pilot: &mut Pilot, line: Line) {
    let back = line.forward().opposite();
    pilot.begin_pass(line);
    for new_tile in 1..pilot.length(line) {
        // The first swap is made from the cell before, which saves a move there and one back.
        pilot.fly_to(line.cell(new_tile - 1));
        if !pilot.put_in_order(line.forward()) {
            continue;
        }
        // At the second cell the swap is the last possible, so the drone need not follow it.
        while pilot.put_in_order(back) && pilot.cell() != line.cell(1) {
            pilot.fly(back);
        }
    }
}

/// The cells visited so far are always in order. Swapping with the larger of the two neighbours
/// keeps them so, because that one fits above the other.
pub(super) fn in_field(pilot: &mut Pilot) {
    for new_tile in pilot.extent().cells().skip(1) {
        if new_tile.x == 0 || (new_tile.x, new_tile.y) == (1, 0) {
            pilot.begin_pass(Line::Row(new_tile.y));
        }
        pilot.fly_to(new_tile);
        let mut way = towards_larger(pilot, new_tile);
        while pilot.put_in_order(way) {
            // The drone remembers the cells behind it, so it follows only if there is more to do.
            let landed = pilot.extent().wrapping_neighbour(pilot.cell(), way);
            let onward = towards_larger(pilot, landed);
            if pilot.size_beside(landed, onward) <= pilot.measure(way) {
                break;
            }
            pilot.fly_to(landed);
            way = onward;
        }
    }
}

fn towards_larger(pilot: &Pilot, cell: Cell) -> Direction {
    let [south, west] = [Direction::South, Direction::West];
    if pilot.size_beside(cell, south) > pilot.size_beside(cell, west) { south } else { west }
}
