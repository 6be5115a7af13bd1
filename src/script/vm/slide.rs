//! `slide(board, direction)`, the built-in that only a 2048 bot has.

use super::Vm;
use crate::{
    farm::Direction,
    script::{
        builtin::Library,
        code::NameId,
        value::{Fallible, Value, Word},
    },
    tiles::{Board, Side, Slide, Spot, Tile},
};
use std::hint::select_unpredictable;

/// The steps charged for each cell of a board that is slid.
const STEPS_PER_CELL: usize = 4;

impl From<Direction> for Slide {
    fn from(direction: Direction) -> Self {
        match direction {
            Direction::North => Self::Up,
            Direction::East => Self::Right,
            Direction::South => Self::Down,
            Direction::West => Self::Left,
        }
    }
}

impl Vm<'_> {
    /// Makes `slide` mean the built-in in every file, until the file defines its own.
    pub(super) fn provide_slide(&mut self) {
        let code = self.code;
        let Some(index) = code.names.get_index_of("slide") else { return };
        for module in &code.modules {
            if let Some(&slot) = module.globals.get(&NameId(index as u32)) {
                self.slots.set(slot, Library::Slide.word());
            }
        }
    }

    /// Returns a new board, slid, and charges a tick for each cell. Tuples give tuples, so that the
    /// result can be compared with what was given.
    pub(super) fn slide(&mut self, given: Word, way: Word) -> Fallible<Word> {
        let Some((board, first_row)) = self.read_board(given) else {
            return Err(self.refusal(Library::Slide, "wanted-board", given));
        };
        let Value::Direction(direction) = way.value() else {
            return Err(self.refusal(Library::Slide, "wanted-direction", way));
        };
        let cells = usize::from(board.side().get()).pow(2);
        self.usage.add_steps(STEPS_PER_CELL * cells)?;
        self.usage.add_ticks(cells);
        let slid = board.slid(direction.into());
        let mut rows = std::mem::take(&mut self.gathered);
        rows.clear();
        for row in slid.rows() {
            let numbers = self
                .heap
                .add_sequence(row.iter().map(|&tile| Value::Number(number_of(tile)).word()));
            rows.push(self.new_like(first_row, numbers));
        }
        let board = self.heap.add_sequence(rows.iter().copied());
        self.gathered = rows;
        Ok(self.new_like(given, board))
    }

    /// Reads a square of zeros and tiles. Also returns its first row, as the script has it.
    #[inline]
    fn read_board(&self, given: Word) -> Option<(Board, Word)> {
        let rows = self.heap.sequence(given)?;
        let mut board = Board::empty(Side::new(rows.len())?);
        for (&cells, row) in rows.iter().zip(0..) {
            let cells = self.heap.sequence(cells).filter(|cells| cells.len() == rows.len())?;
            for (&cell, column) in cells.iter().zip(0..) {
                board.set(Spot { row, column }, cell_of(cell.number()?)?);
            }
        }
        Some((board, *rows.first()?))
    }
}

/// Returns the number that a script sees in a cell.
#[inline(always)]
fn number_of(cell: Option<Tile>) -> f64 {
    // A tile fits a signed integer, which converts to a float in one instruction.
    let value = u64::from(cell.is_some()) * cell.unwrap_or(Tile::TWO).value();
    value as i64 as f64
}

/// Returns the cell that `number` stands for, or `None` if it is neither 0 nor a tile. Whether a cell
/// is empty cannot be predicted, so neither this nor [`number_of`] takes a branch on it.
#[inline(always)]
fn cell_of(number: f64) -> Option<Option<Tile>> {
    const FRACTION_BITS: u32 = f64::MANTISSA_DIGITS - 1;
    const EXPONENT_OF_ONE: u64 = 1f64.to_bits() >> FRACTION_BITS;
    let exponent = (number.to_bits() >> FRACTION_BITS).wrapping_sub(EXPONENT_OF_ONE);
    let tile = Tile::from_exponent(exponent as u8).min(Tile::MAX_GIVEN);
    let cell = select_unpredictable(number == 0.0, None, Some(tile));
    (number_of(cell) == number).then_some(cell)
}
