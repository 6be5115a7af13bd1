//! Tells which of a function's values are lines and boards of 2048.

use crate::{
    pack::Case,
    script::Data,
    tiles::{Board, Side, Tile},
};

/// A longer line, or a board with more rows, is shown as text.
const LONGEST_SIDE: usize = 20;

/// A line or a board, as its rows from the top. An empty cell is `None`.
pub(super) type TileRows = Vec<Vec<Option<Tile>>>;

/// Reads a list of tiles, or a list of equally long lists of them. A 0 is an empty cell.
pub(super) fn tile_rows(value: &Data) -> Option<TileRows> {
    if let Some(line) = tile_line(value) {
        return Some(vec![line]);
    }
    let rows: TileRows = fitting_list(value)?.iter().map(tile_line).collect::<Option<_>>()?;
    rows.iter().all(|row| row.len() == rows[0].len()).then_some(rows)
}

/// Reads a square list of rows.
pub(super) fn board_of(value: &Data) -> Option<Board> {
    let is_list_of_rows = matches!(value.items()?.first()?, Data::List(_));
    let rows = tile_rows(value)?;
    let side = Side::new(rows.len())?;
    let is_board = is_list_of_rows && rows[0].len() == rows.len();
    is_board
        .then(|| Board::from_fn(side, |spot| rows[usize::from(spot.row)][usize::from(spot.column)]))
}

fn tile_line(value: &Data) -> Option<Vec<Option<Tile>>> {
    let read_cell = |item: &Data| match item.count()? {
        0 => Some(None),
        number => Tile::new(number).map(Some),
    };
    fitting_list(value)?.iter().map(read_cell).collect()
}

fn fitting_list(value: &Data) -> Option<&[Data]> {
    let Data::List(items) = value else { return None };
    (1..=LONGEST_SIDE).contains(&items.len()).then_some(items)
}

/// Whether a level is about tiles: its calls hold a tile above 1, and no list with anything else.
/// One call cannot tell, since a level about any numbers may well have the list `[2, 4]`.
pub(super) fn are_tiles(cases: &[Case]) -> bool {
    let mut has_tile = false;
    for case in cases {
        let Case::Call(case) = case else { return false };
        for argument in &case.call.arguments {
            match tile_rows(argument) {
                Some(rows) => {
                    has_tile |= rows.iter().flatten().flatten().any(|tile| tile.value() > 1)
                }
                None if fitting_list(argument).is_some() => return false,
                None => {}
            }
        }
    }
    has_tile
}
