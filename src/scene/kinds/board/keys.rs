//! The keys of a board step, and how they are read and written.

use super::{ContestSetup, SearchSetup, Slides, TileSetup, TileStart, TileView, figures::top_row};
use crate::{
    files,
    files::toml::{ReadResult, Table, Value},
    message::{Explain, message},
    names,
    scene::{
        context::Context,
        kinds::{Kind, Role, Subject},
        writing::StepTable,
    },
    tiles::{
        Board, Side, Slide,
        solver::{Limits, SequenceTable},
    },
};

pub(in crate::scene) const KIND: Kind = Kind {
    name: || message!("scene-kind-board"),
    keys: &[
        ("board", Role::Subject),
        ("line", Role::Subject),
        ("classic", Role::Subject),
        ("seed", Role::Run),
        ("slides", Role::Run),
        ("moves", Role::Run),
        ("search", Role::Run),
        ("players", Role::Lanes),
        ("names", Role::LaneLooks),
        ("colours", Role::LaneLooks),
        ("show", Role::View),
    ],
    read,
};

/// Reads a board step, which is a contest if it has `players`, and a search if it has `search`.
fn read(table: &Table, context: &mut Context) -> ReadResult<Subject> {
    // Only `classic` uses the seed, but one of the wrong type is always a mistake.
    table.read("seed", Value::number_or_text)?;
    let start = if let Some(rows) = table.get("board") {
        TileStart::Board(rows.grid(rows.text()?, files::read_board)?)
    } else if let Some(cells) = table.get("line") {
        TileStart::Line(read_line(cells)?)
    } else {
        TileStart::Classic(read_side(table.require("classic")?)?, table.seed()?)
    };
    let slides = table.read("slides", |words| read_slides(words, &start))?;
    let moves = table.read("moves", |moves| moves.count(0..=Limits::MAX_MOVES))?;
    let setup = TileSetup {
        start,
        slides: slides.unwrap_or(Slides::Listed(Vec::new())),
        moves: moves.unwrap_or(SequenceTable::MOVES),
        view: table.view(&TileView::ALL, TileView::name)?,
    };
    let ways_to_play = ["slides", "search", "players"].map(|key| table.get(key));
    if let Some(second) = ways_to_play.into_iter().flatten().nth(1) {
        return Err(second.mistake(message!("scene-two-ways-to-play")));
    }
    if table.get("players").is_some() {
        return Ok(ContestSetup::read(table, setup, context)?.into());
    }
    for key in ["names", "colours"] {
        table.forbid(key, message!("scene-needs-players", key))?;
    }
    if table.get("search").is_some() {
        return Ok(SearchSetup::read(table, setup)?.into());
    }
    Ok(setup.into())
}

fn read_side(side: Value) -> ReadResult<Side> {
    let found = side.number_or_text()?.parse().ok().and_then(Side::new);
    found.ok_or_else(|| side.mistake(message!("scene-side", most = Side::MAX.get())))
}

/// Reads one row of cells as the top row of a square board.
fn read_line(cells: Value) -> ReadResult<Board> {
    let row = cells.text()?;
    let length = row.split_whitespace().count();
    if Side::new(length).is_none() {
        return Err(cells.mistake(message!("scene-line", most = Side::MAX.get())));
    }
    // A lone number would be taken for the board's side, so the side is written before it.
    let side_line = if length == 1 { "1\n" } else { "" };
    let empty_rows = format!("\n{}", "0 ".repeat(length)).repeat(length - 1);
    cells.grid(&format!("{side_line}{row}{empty_rows}"), files::read_board)
}

/// Reads `slides`: a list of directions or, on a whole board, the word `best` or `greedy`.
fn read_slides(words: Value, start: &TileStart) -> ReadResult<Slides> {
    let on_a_line = matches!(start, TileStart::Line(_));
    let choices = if on_a_line { &[Slide::Left, Slide::Right][..] } else { &Slide::ALL };
    match (words.text()?.trim().to_lowercase().as_str(), start) {
        ("best", TileStart::Board(_)) => Ok(Slides::Best),
        ("greedy", TileStart::Board(_)) => Ok(Slides::Greedy),
        (list, _) => {
            let each = list.split([' ', ',', '\n', '\t']).filter(|word| !word.is_empty());
            let slides = each
                .map(|word| names::find("name-of-slide", word, choices, Slide::name))
                .collect::<Result<_, _>>();
            slides.map(Slides::Listed).map_err(|error| words.mistake(error.message()))
        }
    }
}

pub(super) fn write(setup: &TileSetup, table: &mut StepTable) {
    match &setup.start {
        TileStart::Board(board) => table.set("board", board.to_string()),
        TileStart::Line(board) => table.set("line", top_row(board, " ")),
        &TileStart::Classic(side, seed) => {
            table.set("classic", side.get());
            table.set_seed(seed);
        }
    }
    let slides = match &setup.slides {
        Slides::Listed(slides) => slides.iter().map(|slide| slide.name()).collect(),
        Slides::Best => vec!["best"],
        Slides::Greedy => vec!["greedy"],
    };
    table.set_unless("slides", slides.join(" "), String::new());
    table.set_unless("moves", setup.moves, SequenceTable::MOVES);
    table.set_unless("show", setup.view.name(), TileView::default().name());
}
