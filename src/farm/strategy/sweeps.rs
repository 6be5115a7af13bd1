//! Bubble sort and its cocktail variants, for one line.

use super::DroneController;
use crate::farm::{Direction, Line};

/// Makes one pass along the whole line, and returns whether it swapped any.
fn sweep(drone: &mut DroneController, line: Line, direction: Direction) -> bool {
    drone.begin_pass(line);
    let mut swapped = false;
    for _ in 1..drone.length(line) {
        swapped |= drone.put_in_order(direction);
        drone.fly(direction);
    }
    swapped
}

/// Flies to the start of the line, which is one wrapping move from its end, and sweeps.
fn bubble_pass(drone: &mut DroneController, line: Line) -> bool {
    drone.fly_to(line.cell(0));
    sweep(drone, line, line.forward())
}

/// Sweeps forward again and again, until a pass makes no swap.
pub(super) fn bubble(drone: &mut DroneController, line: Line) {
    while bubble_pass(drone, line) {}
}

/// Makes as many passes as the line has cells, whether or not they are needed.
pub(super) fn fixed_bubble(drone: &mut DroneController, line: Line) {
    for _ in 0..drone.length(line) {
        bubble_pass(drone, line);
    }
}

/// Sweeps there and back, until a pass makes no swap.
pub(super) fn cocktail(drone: &mut DroneController, line: Line) {
    drone.fly_to(line.cell(0));
    let mut direction = line.forward();
    while sweep(drone, line, direction) {
        direction = direction.opposite();
    }
}

/// Sweeps there and back over a shrinking part of the line. Everything beyond a pass's last swap is
/// in its final place, so the next pass starts there.
pub(super) fn bounded_cocktail(drone: &mut DroneController, line: Line) {
    let mut start = 0;
    let mut pairs = drone.length(line) - 1;
    let mut direction = line.forward();
    while pairs > 0 {
        drone.fly_to(line.cell(start));
        drone.begin_pass(line);
        // This counts the pairs before the last swap, which the next pass must go over again.
        let mut unsettled = 0;
        for pair in 0..pairs {
            if pair > 0 {
                drone.fly(direction);
            }
            if drone.put_in_order(direction) {
                unsettled = pair;
            }
        }
        start = if direction.ascends() { start + unsettled } else { start - unsettled };
        pairs = unsettled;
        direction = direction.opposite();
    }
}
