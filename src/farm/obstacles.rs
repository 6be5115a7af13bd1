//! What can be in a drone's way on a level's field: rocks, fixed cacti and a fence.

use super::{Cell, Direction, Extent, Farm, Field};
use crate::sending;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// What makes one cell awkward.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Obstacle {
    /// The cell has no cactus, and no drone can enter it.
    Rock,
    /// The cell's cactus cannot be swapped.
    Fixed,
}

/// All the obstacles of a field. Most fields have none, and then a drone pays for only one test.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Obstacles(#[serde(with = "sending::shared")] Option<Arc<Layout>>);

/// Where the obstacles of a field that has some are.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Layout {
    extent: Extent,
    /// The obstacle in each cell, in the order of [`Extent::cells`].
    cells: Vec<Option<Obstacle>>,
    is_fenced: bool,
}

impl Obstacles {
    fn new(layout: Layout) -> Self {
        let has_any = layout.is_fenced || layout.cells.iter().any(Option::is_some);
        Self(has_any.then(|| Arc::new(layout)))
    }

    #[inline]
    pub(super) fn at(&self, cell: Cell) -> Option<Obstacle> {
        let layout = self.0.as_ref()?;
        layout.cells[layout.extent.index(cell)]
    }

    #[inline]
    fn is_fenced(&self) -> bool {
        self.0.as_ref().is_some_and(|layout| layout.is_fenced)
    }
}

impl Field {
    /// Returns the field with just these obstacles in its cells. Its fence stays as it is.
    pub(crate) fn with_obstacles(self, obstacle_at: impl FnMut(Cell) -> Option<Obstacle>) -> Self {
        let cells = self.extent().cells().map(obstacle_at).collect();
        let is_fenced = self.is_fenced();
        self.with_layout(cells, is_fenced)
    }

    /// Returns the field with a fence round it, so that its edges do not wrap.
    pub(crate) fn fenced(self) -> Self {
        let cells = self.extent().cells().map(|cell| self.obstacle(cell)).collect();
        self.with_layout(cells, true)
    }

    fn with_layout(mut self, cells: Vec<Option<Obstacle>>, is_fenced: bool) -> Self {
        self.obstacles = Obstacles::new(Layout { extent: self.extent(), cells, is_fenced });
        self
    }

    pub(crate) fn obstacle(&self, cell: Cell) -> Option<Obstacle> {
        self.obstacles.at(cell)
    }

    /// Returns each cell that has an obstacle.
    pub(crate) fn obstacles(&self) -> impl Iterator<Item = (Cell, Obstacle)> {
        self.extent().cells().filter_map(|cell| Some((cell, self.obstacle(cell)?)))
    }

    pub(crate) fn is_fenced(&self) -> bool {
        self.obstacles.is_fenced()
    }

    /// Whether the field has no rock, no fixed cactus and no fence.
    pub(crate) fn is_open(&self) -> bool {
        self.obstacles.0.is_none()
    }
}

impl Farm {
    #[inline]
    pub(crate) fn is_rock(&self, cell: Cell) -> bool {
        self.obstacles.at(cell) == Some(Obstacle::Rock)
    }

    /// Returns the cell that a drone sees from `cell`, or `None` if it looks at the fence.
    #[inline]
    pub(crate) fn seen_from(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        if self.obstacles.is_fenced() {
            return self.extent().neighbour(cell, direction);
        }
        Some(self.extent().wrapping_neighbour(cell, direction))
    }

    /// Returns where a move from `cell` leads, or `None` if the way is blocked.
    #[inline]
    pub(crate) fn move_target(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        self.seen_from(cell, direction).filter(|&next| !self.is_rock(next))
    }

    /// Returns the cell that `cell` would be swapped with, or `None` if that swap would fail.
    #[inline]
    pub(crate) fn swap_target(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let other = self.extent().neighbour(cell, direction)?;
        let is_free = self.obstacles.at(cell).is_none() && self.obstacles.at(other).is_none();
        is_free.then_some(other)
    }
}
