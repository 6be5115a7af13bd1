//! Imitates a wrong slide on a small board, fast enough to try thousands of boards at ten moves.
//!
//! A line's slide is looked up in a table, and no board is slid twice.

use super::{
    line::{Line, slid_by},
    mistake::{Mistake, WrongRule},
};
use crate::tiles::{Board, Slide, Tile};
use std::{collections::HashSet, sync::OnceLock};

const SIDE: usize = 4;
/// The bits for one cell's exponent. Sixteen of the judge's largest tiles make 2¹⁴, so four are
/// enough.
const EXPONENT_BITS: usize = 4;

/// The exponent of each cell, in rows of [`SIDE`]. An empty cell is 0.
type Cells = [u8; SIDE * SIDE];

/// Returns the answer, or `None` if the board is too large or the mistake is not in a slide.
pub(super) fn answer(mistake: Mistake, board: &Board, moves: u8) -> Option<u64> {
    let side = usize::from(board.side().get());
    if side > SIDE || !matches!(mistake, Mistake::Rule(..) | Mistake::MissesSlide(_)) {
        return None;
    }
    // The tables pad a short line with empty cells, but this rule depends on which cell is last.
    if side < SIDE && matches!(mistake, Mistake::Rule(WrongRule::ReversedTable, _)) {
        return None;
    }
    let slides = Slide::ALL.into_iter().filter(|&slide| mistake != Mistake::MissesSlide(slide));
    let slides: Vec<_> = slides.map(|slide| QuickSlide::new(mistake, slide, side)).collect();
    let mut start = Cells::default();
    for (spot, tile) in board.tiles() {
        start[usize::from(spot.row) * SIDE + usize::from(spot.column)] = tile.exponent();
    }
    // No rule makes a tile larger than the sum of them all.
    let total: u64 = board.tiles().map(|(_, tile)| tile.value()).sum();
    let highest_exponent = total.checked_ilog2()?;
    let mut best = board.largest()?.exponent();
    let mut seen = HashSet::from([u128::from_le_bytes(start)]);
    let mut newest = vec![start];
    for _ in 0..moves {
        if u32::from(best) == highest_exponent {
            break;
        }
        for cells in std::mem::take(&mut newest) {
            for slide in &slides {
                let slid = slide.apply(&cells);
                if seen.insert(u128::from_le_bytes(slid)) {
                    best = slid.into_iter().fold(best, u8::max);
                    newest.push(slid);
                }
            }
        }
    }
    Some(Tile::from_exponent(best).value())
}

/// One slide, by one rule, on a board of one size.
struct QuickSlide {
    /// The indices of each line's cells, from the wall.
    lines: Vec<Vec<usize>>,
    /// What each line becomes, as [`table`] returns it.
    table: &'static [[u8; SIDE]],
}

impl QuickSlide {
    fn new(mistake: Mistake, slide: Slide, side: usize) -> Self {
        let index = |line: usize, depth: usize| match slide {
            Slide::Up => depth * SIDE + line,
            Slide::Down => (side - 1 - depth) * SIDE + line,
            Slide::Left => line * SIDE + depth,
            Slide::Right => line * SIDE + side - 1 - depth,
        };
        let indices = |line| (0..side).map(|depth| index(line, depth)).collect();
        Self { lines: (0..side).map(indices).collect(), table: table(mistake.rule_of(slide)) }
    }

    fn apply(&self, cells: &Cells) -> Cells {
        let mut slid = Cells::default();
        for line in &self.lines {
            let key =
                line.iter().rfold(0, |key, &at| (key << EXPONENT_BITS) | usize::from(cells[at]));
            for (&at, &exponent) in line.iter().zip(&self.table[key]) {
                slid[at] = exponent;
            }
        }
        slid
    }
}

/// Returns what `rule`, or else the right rule, makes of every line. A line's index is its
/// exponents, with the one at the wall in the lowest bits.
fn table(rule: Option<WrongRule>) -> &'static [[u8; SIDE]] {
    const RULES: usize = 1 + WrongRule::COUNT;
    static TABLES: [OnceLock<Vec<[u8; SIDE]>>; RULES] = [const { OnceLock::new() }; RULES];
    let entry = |key: usize| {
        let exponent = |depth| ((key >> (depth * EXPONENT_BITS)) % (1 << EXPONENT_BITS)) as u8;
        let tile = |exponent| (exponent > 0).then(|| Tile::from_exponent(exponent));
        let line: Line = (0..SIDE).map(exponent).map(tile).collect();
        let slid = slid_by(rule, line);
        std::array::from_fn(|depth| slid.get(depth).copied().flatten().map_or(0, Tile::exponent))
    };
    let keys = 0..1 << (SIDE * EXPONENT_BITS);
    // The right rule has the first table.
    let index = rule.map_or(0, |rule| 1 + rule as usize);
    TABLES[index].get_or_init(|| keys.map(entry).collect())
}
