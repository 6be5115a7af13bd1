//! The drone as a strategy controls it. It sees its own cell, its neighbours and where it has been.

use crate::{
    farm::{Cell, Command, Direction, DroneId, Extent, Farm, Field, Line, Size, Step, Trace},
    threads,
};

/// The one drone of a built-in strategy. It records every command in a trace.
pub(super) struct DroneController {
    trace: Trace,
    /// The neighbour last compared with the drone's current cell.
    compared: Option<Direction>,
    /// The trace's position at each comparison of two sizes, if they are wanted.
    comparisons: Option<Vec<usize>>,
}

impl DroneController {
    pub(super) fn new(field: &Field) -> Self {
        Self { trace: Trace::new(Farm::planted(field)), compared: None, comparisons: None }
    }

    /// Makes a drone that also lists its comparisons. Others do not, since there can be millions.
    pub(super) fn counting(field: &Field) -> Self {
        Self { comparisons: Some(Vec::new()), ..Self::new(field) }
    }

    pub(super) fn into_comparisons(self) -> Vec<usize> {
        self.comparisons.unwrap_or_default()
    }

    pub(super) fn into_trace(self) -> Trace {
        self.trace
    }

    pub(super) fn extent(&self) -> Extent {
        self.trace.end().extent()
    }

    pub(super) fn length(&self, line: Line) -> u8 {
        line.length(self.extent())
    }

    pub(super) fn cell(&self) -> Cell {
        self.trace.end().drone(DroneId::FIRST).unwrap_or_default()
    }

    pub(super) fn begin_pass(&mut self, line: Line) {
        threads::share_time();
        self.trace.begin_pass(line);
    }

    /// Returns the size of the drone's neighbour, or `None` past the edge.
    pub(super) fn measure(&self, direction: Direction) -> Option<Size> {
        self.size_beside(self.cell(), direction)
    }

    /// Like [`Self::measure`], but from `cell`. A strategy may only ask about cells it has visited.
    pub(super) fn size_beside(&self, cell: Cell, direction: Direction) -> Option<Size> {
        let neighbour = self.extent().neighbour(cell, direction)?;
        Some(self.trace.end().cactus(neighbour)?.size)
    }

    /// Swaps with a neighbour if the two are out of order, and returns whether it did.
    pub(super) fn put_in_order(&mut self, direction: Direction) -> bool {
        let here = self.trace.end().cactus(self.cell());
        let Some((here, there)) = here.zip(self.measure(direction)) else { return false };
        self.compared = Some(direction);
        self.count_comparison();
        if here.size.fits_beside(there, direction) {
            return false;
        }
        self.swap(direction)
    }

    /// Whether `one` is the larger. Any cactus is larger than a missing one, and that case is not
    /// counted as a comparison.
    pub(super) fn is_larger(&mut self, one: Option<Size>, other: Option<Size>) -> bool {
        if one.is_some() && other.is_some() {
            self.count_comparison();
        }
        one > other
    }

    /// Swaps with a neighbour that has already been found out of order.
    pub(super) fn swap(&mut self, direction: Direction) -> bool {
        self.compared = Some(direction);
        self.command(Command::Swap(direction))
    }

    fn count_comparison(&mut self) {
        if let Some(comparisons) = &mut self.comparisons {
            comparisons.push(self.trace.len());
        }
    }

    pub(super) fn fly(&mut self, direction: Direction) {
        self.command(Command::Move(direction));
        self.compared = None;
    }

    /// Flies the shortest way to `target`, wrapping round the edge if that helps.
    pub(super) fn fly_to(&mut self, target: Cell) {
        let from = self.cell();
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

    /// Carries out a command and records it. Returns false if it cannot be done.
    fn command(&mut self, command: Command) -> bool {
        self.trace.push(Step { drone: DroneId::FIRST, command, compared: self.compared })
    }
}
