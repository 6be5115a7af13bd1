//! Insertion sort, along a line and across the whole field.

use super::DroneController;
use crate::farm::{Cell, Direction, Line};

/// Sorts one line by carrying each cactus back until it fits.
pub(super) fn in_line(drone: &mut DroneController, line: Line) {
    let back = line.forward().opposite();
    drone.begin_pass(line);
    for place in 1..drone.length(line) {
        // The first swap is made from the cell before, which saves a move there and one back.
        drone.fly_to(line.cell(place - 1));
        if !drone.put_in_order(line.forward()) {
            continue;
        }
        // A swap from the second cell is the last possible, so the drone need not follow it.
        while drone.put_in_order(back) && drone.cell() != line.cell(1) {
            drone.fly(back);
        }
    }
}

/// Sorts the whole field by moving each new cactus south or west. The cells visited so far stay in
/// order, because each swap is with the larger neighbour, which fits beyond the smaller.
pub(super) fn in_field(drone: &mut DroneController) {
    for cell in drone.extent().cells().skip(1) {
        // Each row is a pass. The first row's begins at its second cell, since its first is
        // skipped.
        if cell.x == 0 || (cell.x, cell.y) == (1, 0) {
            drone.begin_pass(Line::Row(cell.y));
        }
        drone.fly_to(cell);
        let mut way = towards_larger(drone, cell);
        if !drone.put_in_order(way) {
            continue;
        }
        loop {
            // The drone remembers the cells behind it, so it follows only if there is more to do.
            let landed = drone.extent().wrapping_neighbour(drone.cell(), way);
            let onward = towards_larger(drone, landed);
            if !drone.is_larger(drone.size_beside(landed, onward), drone.measure(way)) {
                break;
            }
            drone.fly_to(landed);
            way = onward;
            drone.swap(way);
        }
    }
}

/// Returns the direction of the larger of the cacti south and west of `cell`.
fn towards_larger(drone: &mut DroneController, cell: Cell) -> Direction {
    let south = drone.size_beside(cell, Direction::South);
    let west = drone.size_beside(cell, Direction::West);
    if drone.is_larger(south, west) { Direction::South } else { Direction::West }
}
