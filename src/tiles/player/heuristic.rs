//! Evaluates a board of any size by a rule: few tiles, in lines that climb one way, are best.

use crate::tiles::{Board, Slide};

/// A tile's exponent plus one, so that 0 is an empty cell and the tile 1 has a rank too.
type Rank = u8;

/// A board of any size in the form that the search slides and evaluates by the rule.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct HeuristicBoard {
    side: usize,
    /// The cells, in reading order.
    ranks: Vec<Rank>,
}

impl HeuristicBoard {
    pub(super) fn of(board: &Board) -> Self {
        let ranks = board.rows().flatten().map(|tile| tile.map_or(0, |tile| tile.exponent() + 1));
        Self { side: board.side().get().into(), ranks: ranks.collect() }
    }

    /// Returns the index of the cell in `line` that is `depth` cells from the slide's wall.
    fn cell(&self, slide: Slide, line: usize, depth: usize) -> usize {
        let side = self.side;
        match slide {
            Slide::Up => depth * side + line,
            Slide::Down => (side - 1 - depth) * side + line,
            Slide::Left => line * side + depth,
            Slide::Right => line * side + side - 1 - depth,
        }
    }

    /// Sums the penalties of all rows and columns. A lower sum means a better board.
    fn penalty(&self) -> i32 {
        let rows = self.ranks.chunks(self.side).map(|row| line_penalty(row.iter()));
        let column = |column| line_penalty(self.ranks[column..].iter().step_by(self.side));
        rows.chain((0..self.side).map(column)).sum()
    }
}

/// Scores one row or column. A few tiles that climb one way in small steps get the least penalty,
/// because they can merge one after another.
fn line_penalty<'a>(line: impl Iterator<Item = &'a Rank>) -> i32 {
    /// A constant part, so that the first few tiles of a game do not seem to matter much.
    const PER_LINE: i32 = 1000;
    const PER_TILE: i32 = 20;
    const PER_RANK_OF_DIFFERENCE: i32 = 6;

    let mut penalty = PER_LINE;
    let mut rises = 0;
    let mut falls = 0;
    let mut last_cube = None;
    let mut last_tile_rank = None;
    for rank in line.map(|&rank| i32::from(rank)) {
        // Cubing makes large tiles count far more than small ones.
        let cube = rank * rank * rank;
        let step = cube - last_cube.unwrap_or(cube);
        last_cube = Some(cube);
        rises += step.max(0);
        falls -= step.min(0);
        if rank > 0 {
            let gap = rank - last_tile_rank.unwrap_or(rank);
            last_tile_rank = Some(rank);
            penalty += PER_TILE + cube / 4 + PER_RANK_OF_DIFFERENCE * gap.abs();
        }
    }
    // A line may climb either way, so only its steps against the main direction count.
    penalty + rises.min(falls)
}

/// What the search needs of a board.
impl HeuristicBoard {
    /// Returns the board after a slide, or `None` if nothing moves.
    pub(super) fn after(&self, slide: Slide) -> Option<Self> {
        let mut ranks = vec![0; self.ranks.len()];
        for line in 0..self.side {
            let mut landed = 0;
            let mut mergeable = 0;
            let tiles = (0..self.side).map(|depth| self.ranks[self.cell(slide, line, depth)]);
            for rank in tiles.filter(|&rank| rank > 0) {
                if rank == mergeable {
                    ranks[self.cell(slide, line, landed - 1)] += 1;
                    mergeable = 0;
                } else {
                    ranks[self.cell(slide, line, landed)] = rank;
                    landed += 1;
                    mergeable = rank;
                }
            }
        }
        (ranks != self.ranks).then_some(Self { side: self.side, ranks })
    }

    pub(super) fn empty_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.ranks.len()).filter(|&cell| self.ranks[cell] == 0)
    }

    pub(super) fn with_tile(&self, cell: usize, exponent: u8) -> Self {
        let mut board = self.clone();
        board.ranks[cell] = exponent + 1;
        board
    }

    /// Estimates the value of a board before its new tile appears. A lost game is worth 0.
    pub(super) fn evaluate(&self) -> f32 {
        1.0 / self.penalty() as f32
    }

    pub(super) fn cell_count(&self) -> usize {
        self.ranks.len()
    }
}
