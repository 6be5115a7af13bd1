//! Insertion sort, along a line and across the whole field.

use super::Controller;
use crate::farm::{Cell, Direction, Line};

/// Sorts one line by carrying each cactus back until it fits.
pub(super) fn in_line(machine: &mut Controller, line: Line) {
    let back = line.forward().opposite();
    machine.begin_pass(line);
    for place in 1..machine.length(line) {
        machine.mark_sorted(0..place);
        // The first swap is made from the cell before, which saves a move there and one back.
        machine.fly_to(line.cell(place - 1));
        if !machine.put_in_order(line.forward()) {
            continue;
        }
        // A swap from the second cell is the last possible, so the drone need not follow it.
        while machine.put_in_order(back) && machine.cell() != line.cell(1) {
            machine.fly(back);
        }
    }
}

/// Sorts the whole field by moving each new cactus south or west. The cells visited so far stay in
/// order, because each swap is with the larger neighbour, which fits beyond the smaller.
pub(super) fn in_field(machine: &mut Controller) {
    for cell in machine.extent().cells().skip(1) {
        // Each row is a pass. The first row's begins at its second cell, since its first is
        // skipped.
        if cell.x == 0 || (cell.x, cell.y) == (1, 0) {
            machine.begin_pass(Line::Row(cell.y));
        }
        machine.mark_sorted(0..cell.x);
        machine.fly_to(cell);
        let mut way = towards_larger(machine, cell);
        if !machine.put_in_order(way) {
            continue;
        }
        loop {
            // The drone remembers the cells behind it, so it follows only if there is more to do.
            let landed = machine.extent().wrapping_neighbour(machine.cell(), way);
            let onward = towards_larger(machine, landed);
            let beyond = machine.extent().neighbour(landed, onward);
            if !beyond.is_some_and(|beyond| machine.is_larger(beyond, landed)) {
                break;
            }
            machine.fly_to(landed);
            way = onward;
            machine.swap_compared(way);
        }
    }
}

/// Returns the direction of the larger of the cacti south and west of `cell`.
fn towards_larger(machine: &mut Controller, cell: Cell) -> Direction {
    let south = machine.extent().neighbour(cell, Direction::South);
    let west = machine.extent().neighbour(cell, Direction::West);
    let is_south_larger = match (south, west) {
        (Some(south), Some(west)) => machine.is_larger(south, west),
        _ => south.is_some(),
    };
    if is_south_larger { Direction::South } else { Direction::West }
}
