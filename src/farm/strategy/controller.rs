//! The drone or the crane, as a strategy controls it.

use crate::farm::{
    Cell, Command, Direction, DroneId, Extent, Farm, Field, Line, Marks, Reach, Size, Step, Trace,
};
use std::ops::Range;

/// The machine of a built-in strategy. It records every command in a trace.
///
/// A strategy works from one cell, as a drone must. A crane changes that cell at no cost.
pub(super) struct Controller {
    trace: Trace,
    reach: Reach,
    /// The cell that the strategy works from.
    cell: Cell,
    /// The neighbour last compared with that cell.
    compared: Option<Direction>,
    /// The strategy's marks. Only a single row has any, since no other field shows them.
    marks: Option<Marks>,
}

impl Controller {
    pub(super) fn new(field: &Field) -> Self {
        Self {
            trace: Trace::new(Farm::planted(field)),
            reach: field.reach(),
            cell: Cell::default(),
            compared: None,
            marks: (field.extent().height() == 1).then(Marks::default),
        }
    }

    pub(super) fn into_trace(self) -> Trace {
        self.trace
    }

    pub(super) fn farm(&self) -> &Farm {
        self.trace.end()
    }

    pub(super) fn extent(&self) -> Extent {
        self.farm().extent()
    }

    pub(super) fn length(&self, line: Line) -> u8 {
        line.length(self.extent())
    }

    pub(super) fn cell(&self) -> Cell {
        self.cell
    }

    pub(super) fn is_crane(&self) -> bool {
        self.reach == Reach::Anywhere
    }

    pub(super) fn begin_pass(&mut self, line: Line) {
        self.trace.begin_pass(line);
    }

    /// Changes the marks that go with the next steps.
    pub(super) fn mark(&mut self, change: impl FnOnce(&mut Marks)) {
        if let Some(marks) = &mut self.marks {
            change(marks);
            self.trace.set_marks(marks.clone());
        }
    }

    pub(super) fn mark_sorted(&mut self, places: Range<u8>) {
        self.mark(|marks| marks.add_sorted(places));
    }

    fn size(&self, cell: Cell) -> Option<Size> {
        Some(self.farm().cactus(cell)?.size)
    }

    /// Compares two cacti, and returns whether the first is the larger. A drone must have measured
    /// both: they are within its sight, or it remembers them.
    pub(super) fn is_larger(&mut self, one: Cell, other: Cell) -> bool {
        self.mark(|marks| marks.compared = Some([one.x, other.x]));
        if self.is_crane() {
            self.command(Command::Compare([one, other]));
        } else {
            self.trace.count_comparisons(1);
        }
        self.size(one) > self.size(other)
    }

    /// Swaps with a neighbour if the two are out of order, and returns whether it did.
    pub(super) fn put_in_order(&mut self, direction: Direction) -> bool {
        let Some(neighbour) = self.extent().neighbour(self.cell, direction) else { return false };
        self.compared = Some(direction);
        let is_wrong = if direction.ascends() {
            self.is_larger(self.cell, neighbour)
        } else {
            self.is_larger(neighbour, self.cell)
        };
        if is_wrong {
            self.swap_compared(direction);
        }
        is_wrong
    }

    /// Swaps with a neighbour that has already been found out of order.
    pub(super) fn swap_compared(&mut self, direction: Direction) {
        self.compared = Some(direction);
        if self.is_crane() {
            let neighbour = self.extent().wrapping_neighbour(self.cell, direction);
            self.command(Command::Exchange([self.cell, neighbour]));
        } else {
            self.command(Command::Swap(direction));
        }
    }

    pub(super) fn fly(&mut self, direction: Direction) {
        if !self.is_crane() {
            self.command(Command::Move(direction));
        }
        self.cell = self.extent().wrapping_neighbour(self.cell, direction);
        self.compared = None;
    }

    /// Flies the shortest way to `target`, wrapping round the edge if that helps.
    pub(super) fn fly_to(&mut self, target: Cell) {
        let from = self.cell;
        let extent = self.extent();
        self.fly_along(Direction::East, from.x, target.x, extent.width());
        self.fly_along(Direction::North, from.y, target.y, extent.height());
    }

    /// Flies from place `from` to place `to` on a ring of `length` places, by the shorter way.
    fn fly_along(&mut self, forward: Direction, from: u8, to: u8, length: u8) {
        let ahead = (to + length - from) % length;
        let direction = if ahead <= length / 2 { forward } else { forward.opposite() };
        let distance = ahead.min(length - ahead);
        for _ in 0..distance {
            self.fly(direction);
        }
    }

    /// Has the crane or the first drone carry out a command.
    pub(super) fn command(&mut self, command: Command) {
        let compared = if self.is_crane() { None } else { self.compared };
        self.push(Step { drone: DroneId::FIRST, command, compared });
    }

    /// Records a step of any drone. It must not move the first drone, which [`Self::fly`] does.
    pub(super) fn push(&mut self, step: Step) {
        self.trace.push(step);
    }
}
