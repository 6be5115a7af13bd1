//! Insertion sort, along a line and across the whole field.

use super::Pilot;
use crate::farm::{Direction, Line};

pub(super) fn in_line(pilot: &mut Pilot, line: Line) {
    let back = line.forward().opposite();
    pilot.begin_pass(line);
    for newcomer in 1..pilot.length(line) {
        // The first swap is made from the cell before, which saves a move there and one back.
        pilot.fly_to(line.cell(newcomer - 1));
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
    for cell in pilot.extent().cells().skip(1) {
        if cell.x == 0 || (cell.x, cell.y) == (1, 0) {
            pilot.begin_pass(Line::Row(cell.y));
        }
        pilot.fly_to(cell);
        loop {
            let south_is_larger = pilot.measure(Direction::South) > pilot.measure(Direction::West);
            let larger = if south_is_larger { Direction::South } else { Direction::West };
            if !pilot.put_in_order(larger) {
                break;
            }
            pilot.fly(larger);
        }
    }
}
