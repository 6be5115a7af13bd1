//! A board as one line of N² cells with no N, which is how 2048 programs print it.

use super::{bad_side, parse_side, tile};
use crate::{
    files::{
        ParseError,
        grid::{self, ParsedRows, TextCell},
    },
    message::{Message, message},
    tiles::{Board, Side},
};

/// The only line of a file, if it has several numbers.
pub(super) struct FlatList<'a> {
    cells: Vec<TextCell<'a>>,
    /// Whether any cell is blank, and so could be either padding or an empty cell.
    has_blanks: bool,
    in_brackets: bool,
}

impl<'a> FlatList<'a> {
    /// Returns `None` unless the file has exactly one filled row, with more than one number.
    pub(super) fn of(ParsedRows { rows, is_list }: &ParsedRows<'a>) -> Option<Self> {
        let [line] = grid::filled_rows(rows) else { return None };
        let filled = &line.cells[grid::left_margin(rows)..line.filled_width()];
        // Blanks at the ends are empty cells if they make the count square, and otherwise padding.
        let cells = if is_square(line.cells.len()) { &line.cells } else { filled };
        let has_blanks = cells.iter().any(TextCell::is_blank);
        if filled.len() <= 1 {
            return None;
        }
        Some(Self { cells: cells.to_vec(), has_blanks, in_brackets: *is_list })
    }

    /// Reads the list as a board with no N. `with_size_first` is the same line read in the online
    /// judge's form, with N first. That reading wins if it is a board, or the more fitting error.
    pub(super) fn read_unless_judges_form(
        self,
        with_size_first: Result<Board, ParseError>,
        notes: &mut Vec<Message>,
    ) -> Result<Board, ParseError> {
        let first = &self.cells[0];
        let found = self.cells.len();
        let stated_side = parse_side(first).ok().map(|side| usize::from(side.get()));
        let could_be_size_with_one_missing = stated_side.is_some_and(|side| side * side == found);
        let error = match with_size_first {
            Ok(board) => {
                // `2,2,4,8,` has an empty last cell, or else a separator too many.
                if could_be_size_with_one_missing
                    && !self.has_blanks
                    && stated_side == Some(board.side().get().into())
                {
                    notes.push(message!("note-read-as-size", number = first.span.excerpt()));
                }
                return Ok(board);
            }
            Err(error) => error,
        };
        let has_judges_count = stated_side.is_some_and(|side| side * side + 1 == found);
        let can_only_be_size = stated_side.is_some() && tile(first).is_err() && !self.in_brackets;
        if has_judges_count || can_only_be_size {
            return Err(error);
        }
        if !is_square(found) {
            return Err(error.with_advice(message!("grid-flat-not-square", found)));
        }
        let length = found.isqrt();
        let too_large = || ParseError::at(first.span.start, bad_side(length.to_string()));
        let side = Side::new(length).ok_or_else(too_large)?;
        let tiles = self.cells.iter().map(tile).collect::<Result<Vec<_>, _>>()?;
        // The judge's form has no brackets, so with them the first number is not in doubt.
        if self.has_blanks || (could_be_size_with_one_missing && !self.in_brackets) {
            notes.push(message!("note-read-as-list", found, side = length));
        }
        Ok(Board::from_fn(side, |spot| tiles[side.index(spot)]))
    }
}

fn is_square(count: usize) -> bool {
    count.isqrt().pow(2) == count
}

#[cfg(test)]
mod tests {
    use crate::{files::read_board, tiles::Board};

    #[test]
    fn a_flat_list_is_a_square_board() {
        let list = "16,16,4,0,8,2,0,0,2,0,0,0,0,0,0,4";
        let rows = "16 16 4 ./8 2 . ./2 . . ./. . . 4";
        for (text, rows) in [
            (format!("[{list}]"), rows),
            (format!("[[{list}]]"), rows),
            (format!("[\n{}\n]\n", list.replace(',', ",\n")), rows),
            (format!("{list}\r\n"), rows),
            (format!(",{list},\n,,,\n"), rows),
            (list.replace(',', " "), rows),
            (list.replace(',', "\t"), rows),
            (list.replace(',', "; "), rows),
            ("0 2 0 4".into(), ". 2/. 4"),
            (". 2 - 4".into(), ". 2/. 4"),
            ("1 1 1 1".into(), "1 1/1 1"),
            ("1024 0 0 0".into(), "1024 ./. ."),
            ("[2, 2, 4, 4]".into(), "2 2/4 4"),
        ] {
            let reading = read_board(text.as_bytes()).unwrap();
            assert_eq!((reading.value, reading.notes), (Board::of(rows), vec![]), "{text:?}");
        }
    }

    #[test]
    fn a_line_that_could_mean_another_board_is_noted() {
        let as_list = "the 4 cells were read as a 2×2 board with no N before it";
        for (text, rows, note) in [
            ("2 2 4 4", "2 2/4 4", as_list),
            (",8,4,", ". 8/4 .", as_list),
            ("2,2,4,8,", "2 4/8 .", "the first number, 2, was read as the board's size"),
        ] {
            let reading = read_board(text.as_bytes()).unwrap();
            assert_eq!((reading.value, reading.notes), (Board::of(rows), vec![note.to_owned()]));
        }
    }

    #[test]
    fn a_wrong_list_is_refused_for_its_own_fault() {
        for (text, end) in [
            ("[16,6,4,0]", "(1, 2, 4, 8 …), and 0 is empty"),
            ("2 2 6 4 4", "(1, 2, 4, 8 …), and 0 is empty"),
            ("[0,2,4]", "without N, a board on one line has 4, 9, 16 … cells, not 3"),
            ("3 2 2 2 4 4 4 8 8", "N = 3 needs 9 numbers after it, not 8"),
            (&"0 ".repeat(33 * 33), "a side of 33 is outside the limit: a board is 1×1 to 32×32"),
        ] {
            let error = read_board(text.as_bytes()).unwrap_err().to_string();
            assert!(error.ends_with(end), "{text:?}: {error}");
        }
    }
}
