//! Bubble sort and its cocktail variants, for one line.

use super::Controller;
use crate::farm::{Direction, Line};

/// Makes one pass along the whole line, and returns whether it swapped any.
fn sweep(machine: &mut Controller, line: Line, direction: Direction) -> bool {
    machine.begin_pass(line);
    let mut swapped = false;
    for _ in 1..machine.length(line) {
        swapped |= machine.put_in_order(direction);
        machine.fly(direction);
    }
    swapped
}

/// Flies to the start of the line, which is one wrapping move from its end, and sweeps.
fn bubble_pass(machine: &mut Controller, line: Line) -> bool {
    machine.fly_to(line.cell(0));
    sweep(machine, line, line.forward())
}

/// Sweeps forward again and again, until a pass makes no swap.
pub(super) fn bubble(machine: &mut Controller, line: Line) {
    let mut sorted = machine.length(line)..machine.length(line);
    while bubble_pass(machine, line) {
        // Each pass takes the largest of the rest to its place.
        sorted.start -= 1;
        machine.mark_sorted(sorted.clone());
    }
}

/// Makes as many passes as the line has cells, whether or not they are needed.
pub(super) fn fixed_bubble(machine: &mut Controller, line: Line) {
    for place in (0..machine.length(line)).rev() {
        bubble_pass(machine, line);
        machine.mark_sorted(place..place + 1);
    }
}

/// Sweeps there and back, until a pass makes no swap.
pub(super) fn cocktail(machine: &mut Controller, line: Line) {
    machine.fly_to(line.cell(0));
    let mut direction = line.forward();
    let mut unsorted = 0..machine.length(line);
    while sweep(machine, line, direction) {
        // Each pass takes one more cactus to its place, at the end that it goes towards.
        let settled = if direction.ascends() { unsorted.next_back() } else { unsorted.next() };
        if let Some(place) = settled {
            machine.mark_sorted(place..place + 1);
        }
        direction = direction.opposite();
    }
}

/// Sweeps there and back over a shrinking part of the line. Everything beyond a pass's last swap is
/// in its final place, so the next pass starts there.
pub(super) fn bounded_cocktail(machine: &mut Controller, line: Line) {
    let mut start = 0;
    let mut pairs = machine.length(line) - 1;
    let mut direction = line.forward();
    while pairs > 0 {
        machine.fly_to(line.cell(start));
        machine.begin_pass(line);
        // This counts the pairs before the last swap, which the next pass must go over again.
        let mut unsettled = 0;
        for pair in 0..pairs {
            if pair > 0 {
                machine.fly(direction);
            }
            if machine.put_in_order(direction) {
                unsettled = pair;
            }
        }
        start = if direction.ascends() { start + unsettled } else { start - unsettled };
        pairs = unsettled;
        let length = machine.length(line);
        machine.mark_sorted(if direction.ascends() { start + 1..length } else { 0..start });
        direction = direction.opposite();
    }
}
