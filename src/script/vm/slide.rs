//! `slide(board, direction)`, the built-in that only a 2048 bot has.

use super::{Request, Vm};
use crate::{
    farm::Direction,
    script::{
        builtin::{Builtin, Library},
        code::NameId,
        value::{Fallible, Value},
    },
    tiles::{Board, Side, Slide, Spot, Tile},
};

pub(super) const BUILT_IN_SLIDE: Value = Value::Builtin(Builtin::Library(Library::Slide));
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
                self.set(slot, BUILT_IN_SLIDE);
            }
        }
    }

    /// Returns a new board, slid, and charges a tick for each cell. Tuples give tuples, so that the
    /// result can be compared with what was given.
    pub(super) fn slide(&mut self, request: Request) -> Fallible<Value> {
        let given = self.arguments(request)[0];
        let way = self.arguments(request)[1];
        let Some((board, first_row)) = self.read_board(given) else {
            return Err(self.wrong_argument(request, "wanted-board", given));
        };
        let Value::Direction(direction) = way else {
            return Err(self.wrong_argument(request, "wanted-direction", way));
        };
        let cells = usize::from(board.side().get()).pow(2);
        self.usage.add_steps(STEPS_PER_CELL * cells)?;
        self.usage.add_ticks(cells);
        let slid = board.slid(direction.into());
        // A tile fits a signed integer, which converts to a float in one instruction.
        let number = |tile: &Option<Tile>| Value::Number(tile.map_or(0, Tile::value) as i64 as f64);
        let mut rows = self.spare_lists.take(board.side().get().into());
        for row in slid.rows() {
            let mut numbers = self.spare_lists.take(row.len());
            numbers.extend(row.iter().map(number));
            rows.push(self.new_like(first_row, numbers));
        }
        Ok(self.new_like(given, rows))
    }

    /// Reads a square of zeros and tiles. Also returns its first row, as the script has it.
    #[inline]
    fn read_board(&self, given: Value) -> Option<(Board, Value)> {
        let rows = self.heap.sequence(given)?;
        let mut board = Board::empty(Side::new(rows.len())?);
        for (&cells, row) in rows.iter().zip(0..) {
            let cells = self.heap.sequence(cells).filter(|cells| cells.len() == rows.len())?;
            for (&cell, column) in cells.iter().zip(0..) {
                let number = cell.number()?;
                if number != 0.0 {
                    let tile = Tile::new(number as u64).filter(|it| it.value() as f64 == number)?;
                    board.set(Spot { row, column }, Some(tile));
                }
            }
        }
        Some((board, *rows.first()?))
    }
}
