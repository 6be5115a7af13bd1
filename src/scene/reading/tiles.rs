//! A step that shows a board.

use super::values::{Checked, Mistake, grid, named, none_of, refuse, seed, within};
use crate::{
    files,
    message::{Explain, message},
    names,
    scene::{
        Slides, TileSetup, TileStart, TileView,
        file::{StepFile, place},
    },
    tiles::{
        Board, Side, Slide,
        solver::{Limits, SequenceTable},
    },
};
use toml::Spanned;

pub(super) fn tiles(keys: &StepFile) -> Checked<TileSetup> {
    let of_a_field = [
        place(&keys.preset),
        place(&keys.strategies),
        place(&keys.effort),
        place(&keys.rules),
        place(&keys.clock),
        place(&keys.trials),
        place(&keys.follow),
        place(&keys.harvest),
    ];
    none_of(&of_a_field, message!("scene-key-of-field"))?;
    let start = match (&keys.board, &keys.line) {
        (Some(rows), _) => TileStart::Board(grid(rows, rows.get_ref(), files::read_board)?),
        (_, Some(cells)) => TileStart::Line(line(cells)?),
        _ => {
            let side = keys
                .classic
                .as_ref()
                .and_then(|side| side.get_ref().text().parse().ok())
                .and_then(Side::new);
            let expected = || {
                Mistake(
                    place(&keys.classic).unwrap_or_default(),
                    message!("scene-side", most = Side::MAX.get()),
                )
            };
            TileStart::Classic(side.ok_or_else(expected)?, seed(keys)?)
        }
    };
    let slides = keys
        .slides
        .as_ref()
        .map(|words| slides(words, &start))
        .transpose()?
        .unwrap_or(Slides::These(Vec::new()));
    let moves = within(&keys.moves, 0..=Limits::MAX_MOVES)?.unwrap_or(SequenceTable::MOVES);
    Ok(TileSetup { start, slides, moves, view: named(&keys.show, &TileView::ALL, TileView::name)? })
}

/// One row of cells, as the top row of a square board.
fn line(cells: &Spanned<String>) -> Checked<Board> {
    let length = cells.get_ref().split_whitespace().count();
    if Side::new(length).is_none() {
        return Err(refuse(cells, message!("scene-line", most = Side::MAX.get())));
    }
    let below = format!("\n{}", "0 ".repeat(length)).repeat(length - 1);
    grid(
        cells,
        &format!(
            "{}{below}",
            if length == 1 { format!("1\n{}", cells.get_ref()) } else { cells.get_ref().clone() }
        ),
        files::read_board,
    )
}

fn slides(words: &Spanned<String>, start: &TileStart) -> Checked<Slides> {
    let on_a_line = matches!(start, TileStart::Line(_));
    let choices = if on_a_line { &[Slide::Left, Slide::Right][..] } else { &Slide::ALL };
    match (words.get_ref().trim().to_lowercase().as_str(), start) {
        ("best", TileStart::Board(_)) => Ok(Slides::Best),
        ("greedy", TileStart::Board(_)) => Ok(Slides::Greedy),
        (list, _) => {
            let each = list.split([' ', ',', '\n', '\t']).filter(|word| !word.is_empty());
            let slides = each
                .map(|word| names::find("name-of-slide", word, choices, Slide::name))
                .collect::<Result<_, _>>();
            slides.map(Slides::These).map_err(|error| refuse(words, error.message()))
        }
    }
}
