//! The size that each cell gives its next cactus. Only harvesting a grown one there changes it.

use crate::{
    farm::{Cell, Extent, Farm, Size},
    seed::Rng,
};

/// The size that each cell has drawn for its cacti, and the generator that draws them.
pub(super) struct CactusSizes {
    /// The extent of the whole farm, so that a cell keeps its size when the farm is cleared or
    /// shrunk.
    extent: Extent,
    /// Each size is drawn when it is first needed, and has a count of its plantings.
    cells: Vec<Option<(Size, u8)>>,
    rng: Rng,
}

impl CactusSizes {
    pub(super) fn new(farm: &Farm, rng: Rng) -> Self {
        let extent = farm.extent();
        let cells = extent.cells().map(|cell| farm.cactus(cell).map(|cactus| (cactus.size, 1)));
        Self { extent, cells: cells.collect(), rng }
    }

    /// Returns the size for a cactus planted now, and how often the cell has given it.
    pub(super) fn plant(&mut self, cell: Cell) -> (Size, u8) {
        let draw = || (Size::clamped(self.rng.below(Size::RANDOM_KINDS)), 0);
        let (size, plantings) = self.cells[self.extent.index(cell)].get_or_insert_with(draw);
        *plantings = plantings.saturating_add(1);
        (*size, *plantings)
    }

    /// Forgets a cell's size, so that its next cactus draws a new one.
    pub(super) fn harvest(&mut self, cell: Cell) {
        self.cells[self.extent.index(cell)] = None;
    }
}
