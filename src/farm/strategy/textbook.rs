//! The textbook's sorts that reach across a line: selection, Shell, quick, merge and heap sort.

use super::{Controller, LineController};
use crate::farm::Line;
use std::ops::Range;

/// Knuth's gaps for Shell sort, each three times the next and one more. A longer row would need 121.
const SHELL_GAPS: [u8; 4] = [40, 13, 4, 1];

pub(super) fn selection(machine: &mut Controller, line: Line) {
    let row = &mut LineController::new(machine, line);
    let length = row.length();
    for place in 0..length - 1 {
        row.begin_pass(0..length);
        let mut smallest = place;
        for other in place + 1..length {
            row.mark(|marks| marks.pivot = Some(smallest));
            if row.is_larger(smallest, other) {
                smallest = other;
            }
        }
        row.mark(|marks| marks.pivot = None);
        row.exchange(place, smallest);
        row.mark_sorted(place..place + 1);
    }
}

pub(super) fn shell(machine: &mut Controller, line: Line) {
    let row = &mut LineController::new(machine, line);
    let length = row.length();
    // A gap of more than half the row would leave some cacti with no partner.
    for gap in SHELL_GAPS.into_iter().filter(|&gap| gap <= length / 2) {
        row.begin_pass(0..length);
        for newest in gap..length {
            let mut place = newest;
            while place >= gap && row.is_larger(place - gap, place) {
                row.exchange(place - gap, place);
                place -= gap;
            }
            if gap == 1 {
                row.mark_sorted(0..newest + 1);
            }
        }
    }
}

pub(super) fn quicksort(machine: &mut Controller, line: Line) {
    let row = &mut LineController::new(machine, line);
    quicksort_range(row, 0..row.length());
}

fn quicksort_range(row: &mut LineController, range: Range<u8>) {
    if range.len() < 2 {
        return row.mark_sorted(range);
    }
    let pivot = partition(row, range.clone());
    row.mark_sorted(pivot..pivot + 1);
    quicksort_range(row, range.start..pivot);
    quicksort_range(row, pivot + 1..range.end);
}

/// Puts the range's last cactus after all that are no larger, and before the rest. Returns its place.
fn partition(row: &mut LineController, range: Range<u8>) -> u8 {
    let pivot = range.end - 1;
    row.begin_pass(range.clone());
    row.mark(|marks| marks.pivot = Some(pivot));
    let mut first_larger = range.start;
    for place in range.start..pivot {
        if !row.is_larger(place, pivot) {
            row.exchange(first_larger, place);
            first_larger += 1;
        }
    }
    row.mark(|marks| marks.pivot = None);
    row.exchange(first_larger, pivot);
    first_larger
}

pub(super) fn merge_sort(machine: &mut Controller, line: Line) {
    let row = &mut LineController::new(machine, line);
    merge_sort_range(row, 0..row.length());
}

fn merge_sort_range(row: &mut LineController, range: Range<u8>) {
    if range.len() < 2 {
        return;
    }
    let middle = range.start.midpoint(range.end);
    let mut left = range.start..middle;
    let mut right = middle..range.end;
    merge_sort_range(row, left.clone());
    merge_sort_range(row, right.clone());
    row.begin_pass(range.clone());
    while !left.is_empty() || !right.is_empty() {
        // Of two equal cacti the left one goes first, which keeps the sort stable.
        let takes_right =
            left.is_empty() || (!right.is_empty() && row.is_larger(left.start, right.start));
        let half = if takes_right { &mut right } else { &mut left };
        row.set_aside(half.start, range.start);
        half.start += 1;
    }
    row.put_back(range.start);
}

pub(super) fn heapsort(machine: &mut Controller, line: Line) {
    let row = &mut LineController::new(machine, line);
    let length = row.length();
    row.begin_pass(0..length);
    for parent in (0..length / 2).rev() {
        sift_down(row, parent, length);
    }
    for last in (1..length).rev() {
        row.begin_pass(0..length);
        row.exchange(0, last);
        row.mark_sorted(last..last + 1);
        sift_down(row, 0, last);
    }
}

/// Sinks the cactus at `parent` until neither child is larger, in a heap of `length` places.
fn sift_down(row: &mut LineController, mut parent: u8, length: u8) {
    while parent < length / 2 {
        let mut child = 2 * parent + 1;
        if child + 1 < length && row.is_larger(child + 1, child) {
            child += 1;
        }
        if !row.is_larger(child, parent) {
            return;
        }
        row.exchange(parent, child);
        parent = child;
    }
}
