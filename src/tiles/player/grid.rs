//! A board of any size and with any tiles, judged by how tidy its lines are.

use super::search::{self, Position};
use crate::tiles::{Board, Slide};

/// A tile's exponent plus one, so that 0 is an empty cell and the tile 1 has a rank too.
type Rank = u8;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Grid {
    side: usize,
    /// In reading order.
    ranks: Vec<Rank>,
}

impl Grid {
    pub(super) fn of(board: &Board) -> Self {
        let ranks = board.rows().flatten().map(|tile| tile.map_or(0, |tile| tile.exponent() + 1));
        Self { side: board.side().get().into(), ranks: ranks.collect() }
    }

    /// The worth of each slide, where staying as tidy as now is worth about as many points as a
    /// sound 4×4 board. That lets a review compare one turn with another.
    pub(super) fn rate(&self, effort: usize) -> [Option<f32>; 4] {
        const AS_TIDY_AS_NOW: f32 = 100_000.0;
        let scale = AS_TIDY_AS_NOW / self.outlook();
        search::rate(self, effort).map(|worth| Some(worth? * scale))
    }

    /// The cell in `line` that is `depth` cells from the slide's wall.
    fn cell(&self, slide: Slide, line: usize, depth: usize) -> usize {
        let side = self.side;
        match slide {
            Slide::Up => depth * side + line,
            Slide::Down => (side - 1 - depth) * side + line,
            Slide::Left => line * side + depth,
            Slide::Right => line * side + side - 1 - depth,
        }
    }

    fn clutter(&self) -> i32 {
        let rows = self.ranks.chunks(self.side).map(|row| line_clutter(row.iter()));
        let column = |column| line_clutter(self.ranks[column..].iter().step_by(self.side));
        rows.chain((0..self.side).map(column)).sum()
    }
}

/// Least for a few tiles that climb one way in small steps, as they must to merge one after another.
fn line_clutter<'a>(line: impl Iterator<Item = &'a Rank>) -> i32 {
    /// Keeps the first few tiles of a game from seeming to matter much.
    const OF_ANY_LINE: i32 = 1000;
    const OF_A_TILE: i32 = 20;
    const OF_A_RANK_BETWEEN_NEIGHBOURS: i32 = 6;

    let (mut clutter, mut rises, mut falls) = (OF_ANY_LINE, 0, 0);
    let (mut last_bulk, mut last_tile) = (None, None);
    for rank in line.map(|&rank| i32::from(rank)) {
        let bulk = rank * rank * rank;
        let step = bulk - last_bulk.replace(bulk).unwrap_or(bulk);
        rises += step.max(0);
        falls -= step.min(0);
        if rank > 0 {
            let gap = rank - last_tile.replace(rank).unwrap_or(rank);
            clutter += OF_A_TILE + bulk / 4 + OF_A_RANK_BETWEEN_NEIGHBOURS * gap.abs();
        }
    }
    clutter + rises.min(falls)
}

impl Position for Grid {
    /// Merges gain nothing as such: they leave less clutter.
    fn after(&self, slide: Slide) -> Option<(Self, f32)> {
        let mut ranks = vec![0; self.ranks.len()];
        for line in 0..self.side {
            let (mut landed, mut mergeable) = (0, 0);
            let tiles = (0..self.side).map(|depth| self.ranks[self.cell(slide, line, depth)]);
            for rank in tiles.filter(|&rank| rank > 0) {
                if rank == mergeable {
                    ranks[self.cell(slide, line, landed - 1)] += 1;
                    mergeable = 0;
                } else {
                    ranks[self.cell(slide, line, landed)] = rank;
                    (landed, mergeable) = (landed + 1, rank);
                }
            }
        }
        (ranks != self.ranks).then_some((Self { side: self.side, ranks }, 0.0))
    }

    fn empty_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.ranks.len()).filter(|&cell| self.ranks[cell] == 0)
    }

    fn with_tile(&self, cell: usize, exponent: u8) -> Self {
        let mut grid = self.clone();
        grid.ranks[cell] = exponent + 1;
        grid
    }

    fn outlook(&self) -> f32 {
        1.0 / self.clutter() as f32
    }

    fn cell_count(&self) -> usize {
        self.ranks.len()
    }
}
