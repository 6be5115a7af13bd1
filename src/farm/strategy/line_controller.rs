//! One line as an array, in which a textbook's sort may compare or exchange any two places.
//!
//! A crane does each in a tick. A drone has to fly to what it compares, and to carry a cactus past
//! all the others between.

use super::Controller;
use crate::farm::{CactusId, Cell, Command, Line, Marks};
use std::ops::Range;

/// A [`Controller`] that works on the places of one line, counted from its west or south end.
pub(super) struct LineController<'a> {
    machine: &'a mut Controller,
    line: Line,
    /// The two cacti compared last. A drone remembers their sizes, as a script would keep a pivot's.
    remembered: [Option<CactusId>; 2],
    /// The cacti that have been set aside, in order. A drone has no spare row, and only notes them.
    spare_row: Vec<Option<CactusId>>,
}

impl<'a> LineController<'a> {
    pub(super) fn new(machine: &'a mut Controller, line: Line) -> Self {
        Self { machine, line, remembered: [None; 2], spare_row: Vec::new() }
    }

    pub(super) fn length(&self) -> u8 {
        self.machine.length(self.line)
    }

    /// Begins a pass over these places, and marks them as the range at work.
    pub(super) fn begin_pass(&mut self, range: Range<u8>) {
        self.machine.begin_pass(self.line);
        let range = (range.len() < self.length().into()).then_some(range);
        self.mark(|marks| marks.range = range);
    }

    pub(super) fn mark(&mut self, change: impl FnOnce(&mut Marks)) {
        self.machine.mark(change);
    }

    pub(super) fn mark_sorted(&mut self, places: Range<u8>) {
        self.machine.mark_sorted(places);
    }

    /// Compares two places, and returns whether the first has the larger cactus.
    pub(super) fn is_larger(&mut self, one: u8, other: u8) -> bool {
        if !self.machine.is_crane() {
            self.mark(|marks| marks.compared = Some([one, other]));
            self.measure([one, other]);
        }
        self.machine.is_larger(self.line.cell(one), self.line.cell(other))
    }

    /// Exchanges the cacti of two places, and leaves the others where they are.
    pub(super) fn exchange(&mut self, one: u8, other: u8) {
        if one == other {
            return;
        }
        if self.machine.is_crane() {
            let cells = [one, other].map(|place| self.line.cell(place));
            return self.machine.command(Command::Exchange(cells));
        }
        self.mark(|marks| marks.compared = Some([one, other]));
        let [near, far] = self.nearer_first([one, other]);
        self.carry(near, far);
        // The far cactus has been pushed one place towards the near end.
        self.carry(if near < far { far - 1 } else { far + 1 }, near);
    }

    /// Takes the cactus of `place` to the spare row, where it follows those already there. The first
    /// of them stands beside the place `start`.
    pub(super) fn set_aside(&mut self, place: u8, start: u8) {
        if self.machine.is_crane() {
            let from = self.line.cell(place);
            let slot = self.line.cell(start + self.spare_row.len() as u8);
            self.machine.command(Command::SetAside { from, slot });
        }
        self.spare_row.push(self.cactus(place));
    }

    /// Brings the spare row back into the line, from the place `start` on.
    pub(super) fn put_back(&mut self, start: u8) {
        self.mark(|marks| marks.compared = None);
        for (cactus, slot) in std::mem::take(&mut self.spare_row).into_iter().zip(start..) {
            let found = (slot..self.length()).find(|&place| self.cactus(place) == cactus);
            let from = found.unwrap_or(slot);
            if self.machine.is_crane() {
                let [from, slot] = [from, slot].map(|place| self.line.cell(place));
                self.machine.command(Command::PutBack { from, slot });
            } else {
                self.carry(from, slot);
            }
        }
    }

    fn cactus(&self, place: u8) -> Option<CactusId> {
        Some(self.machine.farm().cactus(self.line.cell(place))?.id)
    }

    /// Flies the drone to within sight of each of these places, unless it remembers that cactus.
    fn measure(&mut self, places: [u8; 2]) {
        for place in self.nearer_first(places) {
            if !self.remembered.contains(&self.cactus(place)) {
                self.fly_to_nearest(place.saturating_sub(1)..self.length().min(place + 2));
            }
        }
        self.remembered = places.map(|place| self.cactus(place));
    }

    /// Has the drone swap a cactus along the line. Those between shift by one place.
    fn carry(&mut self, from: u8, to: u8) {
        for place in from..to {
            self.swap_with_next(place);
        }
        for place in (to..from).rev() {
            self.swap_with_next(place);
        }
    }

    /// Has the drone swap `place` with the place after it, from whichever of the two is nearer.
    fn swap_with_next(&mut self, place: u8) {
        self.fly_to_nearest(place..place + 2);
        let forward = self.line.forward();
        let is_at_first = self.line.place(self.machine.cell()) == place;
        self.machine.command(Command::Swap(if is_at_first { forward } else { forward.opposite() }));
    }

    fn fly_to_nearest(&mut self, places: Range<u8>) {
        let cells = places.map(|place| self.line.cell(place));
        if let Some(nearest) = cells.min_by_key(|&cell| self.moves_to(cell)) {
            self.machine.fly_to(nearest);
        }
    }

    fn nearer_first(&self, mut places: [u8; 2]) -> [u8; 2] {
        places.sort_by_key(|&place| self.moves_to(self.line.cell(place)));
        places
    }

    fn moves_to(&self, cell: Cell) -> u8 {
        self.machine.extent().moves_between(self.machine.cell(), cell)
    }
}
