//! Bubble sort and its cocktail variants, for one line.

use super::Pilot;
use crate::farm::{Direction, Line};

/// One pass over `pairs` pairs of neighbours. Returns how many pairs came before its last swap.
fn sweep(pilot: &mut Pilot, line: Line, direction: Direction, pairs: u8) -> Option<u8> {
    pilot.begin_pass(line);
    let mut last_swap = None;
    for pair in 0..pairs {
        if pilot.put_in_order(direction) {
            last_swap = Some(pair);
        }
        pilot.fly(direction);
    }
    last_swap
}

/// Flies to the start of the line, which from its end is one move round the edge, and sweeps.
fn bubble_pass(pilot: &mut Pilot, line: Line) -> bool {
    pilot.fly_to(line.cell(0));
    sweep(pilot, line, line.forward(), pilot.length(line) - 1).is_some()
}

pub(super) fn bubble(pilot: &mut Pilot, line: Line) {
    while bubble_pass(pilot, line) {}
}

/// As many passes as the line has cells, without looking whether they are needed.
pub(super) fn blind_bubble(pilot: &mut Pilot, line: Line) {
    for _ in 0..pilot.length(line) {
        bubble_pass(pilot, line);
    }
}

pub(super) fn cocktail(pilot: &mut Pilot, line: Line) {
    pilot.fly_to(line.cell(0));
    let mut direction = line.forward();
    while sweep(pilot, line, direction, pilot.length(line) - 1).is_some() {
        direction = direction.opposite();
    }
}

/// Everything beyond a pass's last swap is in its final place, so the next pass starts there.
pub(super) fn bounded_cocktail(pilot: &mut Pilot, line: Line) {
    let (mut start, mut pairs) = (0, pilot.length(line) - 1);
    let mut direction = line.forward();
    while pairs > 0 {
        pilot.fly_to(line.cell(start));
        pilot.begin_pass(line);
        let mut unsettled = 0;
        for pair in 0..pairs {
            if pair > 0 {
                pilot.fly(direction);
            }
            if pilot.put_in_order(direction) {
                unsettled = pair;
            }
        }
        start = if direction.ascends() { start + unsettled } else { start - unsettled };
        pairs = unsettled;
        direction = direction.opposite();
    }
}
