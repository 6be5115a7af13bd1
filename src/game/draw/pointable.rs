//! The places in the picture that a scene's step can point at.

use super::CellGrid;
use bevy::prelude::*;

/// Where the things are that a scene's step can point at.
#[derive(Resource, Clone, Default)]
pub struct Pointable {
    /// Each board or field, and the part of it that shows.
    pub grids: Vec<(CellGrid, Rect)>,
    /// The bars of each row, with that row. A click on a bar means its cactus.
    pub bars: Vec<(CellGrid, Rect)>,
    pub lanes: Vec<Rect>,
    /// Rows of code, each with the number of its line.
    pub lines: Vec<(u32, Rect)>,
    /// What a label must not hide, besides words.
    pub keep_clear: Vec<Rect>,
}
