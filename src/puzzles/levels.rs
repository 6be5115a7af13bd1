//! The level files in `assets/levels`, which are built into the game.

use super::{FlightPuzzle, Kind, Puzzle, SlidePuzzle, generator};
use crate::{files, tiles::Tile};
use serde::Deserialize;
use std::sync::LazyLock;

const HEADING: &str = "# Written by `tilefarm levels` from the recipes in src/puzzles/generator.\n";

/// Returns the levels of one kind, easiest first.
pub(crate) fn levels(kind: Kind) -> &'static [Puzzle] {
    // A test reads both files, so the empty fallback is never shipped.
    static SLIDES: LazyLock<Vec<Puzzle>> =
        LazyLock::new(|| read(include_str!("../../assets/levels/slides.toml")).unwrap_or_default());
    static FLIGHT: LazyLock<Vec<Puzzle>> =
        LazyLock::new(|| read(include_str!("../../assets/levels/flight.toml")).unwrap_or_default());
    match kind {
        Kind::Slides => &SLIDES,
        Kind::Flight => &FLIGHT,
    }
}

/// The name and the text of one of the files in `assets/levels`.
pub(crate) struct LevelFile {
    pub(crate) name: &'static str,
    pub(crate) text: String,
}

impl LevelFile {
    /// Generates the levels of one kind afresh, and writes them as TOML.
    pub(crate) fn generate(kind: Kind) -> Self {
        let name = match kind {
            Kind::Slides => "slides.toml",
            Kind::Flight => "flight.toml",
        };
        let entries: String =
            generator::generate_levels(kind).iter().zip(1..).map(write_entry).collect();
        Self { name, text: format!("{HEADING}{entries}") }
    }
}

fn write_entry((puzzle, number): (&Puzzle, usize)) -> String {
    let setting = match puzzle {
        Puzzle::Slides(SlidePuzzle { board, target, moves_allowed, .. }) => {
            format!("moves_allowed = {moves_allowed}\ntarget = {target}\nboard = '''\n{board}'''")
        }
        Puzzle::Flight(FlightPuzzle { field, .. }) => format!("field = '''\n{field}'''"),
    };
    format!("\n[[level]] # {number}\npar = {}\n{setting}\n", puzzle.par())
}

/// The content of a level file, as it is parsed.
#[derive(Deserialize)]
struct StoredLevels {
    level: Vec<StoredLevel>,
}

/// One `[[level]]` table, with its board or field still as text.
#[derive(Deserialize)]
#[serde(untagged)]
enum StoredLevel {
    Slides { par: u8, moves_allowed: u8, target: u64, board: String },
    Flight { par: u8, field: String },
}

fn read(text: &str) -> Option<Vec<Puzzle>> {
    let entries: StoredLevels = toml::from_str(text).ok()?;
    entries.level.into_iter().map(read_entry).collect()
}

fn read_entry(entry: StoredLevel) -> Option<Puzzle> {
    Some(match entry {
        StoredLevel::Slides { par, moves_allowed, target, board } => {
            let board = files::read_board(board.as_bytes()).ok()?.value;
            Puzzle::Slides(SlidePuzzle { board, target: Tile::new(target)?, par, moves_allowed })
        }
        StoredLevel::Flight { par, field } => {
            let field = files::read_field(field.as_bytes()).ok()?.value;
            Puzzle::Flight(FlightPuzzle { field, par })
        }
    })
}
