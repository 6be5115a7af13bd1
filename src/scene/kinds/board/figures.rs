//! Plays a board step's slides, and computes the figures for its caption.

use super::{PlayedGame, TileSetup};
use crate::{
    message::Message,
    progress::ProgressToken,
    scene::{
        PreparedStep, Step,
        kinds::Content,
        preparing::{Figure, find_figure, format_count},
    },
    tiles::{
        Board, Slide, Tile,
        solver::{SearchOutcome, SequenceTable, Solution},
    },
};
use std::sync::{Arc, OnceLock};

/// The figures that the caption of a board step may name.
pub(super) const FIGURES: &[(&str, Figure<Facts>)] = &[
    ("before", |facts| top_row(&facts.played.game.board(0), "\u{a0}")),
    ("after", |facts| top_row(&facts.played.game.board(facts.last_turn), "\u{a0}")),
    ("row-now", |facts| top_row(&facts.played.game.board(facts.last_turn), "\u{a0}")),
    ("score-so-far", |facts| format_count(facts.played.game.position(facts.last_turn).score)),
    ("largest", |facts| value_of(facts.played.game.board(facts.last_turn).largest())),
    ("score", |facts| format_count(facts.played.game.position(facts.last_turn).score)),
    ("slides", |facts| format_count(facts.played.game.slides().len())),
    ("pair", |facts| value_of(facts.first_merge())),
    ("merged", |facts| value_of(facts.first_merge().map(Tile::doubled))),
    // This is what `TileView::OddMarks` shows on the merged tile.
    ("marked", |facts| {
        facts.first_merge().map_or(0, |tile| tile.doubled().value() - 1).to_string()
    }),
    ("ways", |_| format_count(Slide::ALL.len())),
    ("moves", |facts| format_count(facts.played.setup.moves)),
    ("sequences", |facts| {
        format_count((Slide::ALL.len() as u64).pow(facts.played.setup.moves.into()))
    }),
    ("best", |facts| value_of(facts.solution().best)),
    ("boards", |facts| format_count(facts.solution().nodes)),
    ("reaching", |facts| {
        format_count(facts.sequences().count_reaching(facts.sequences().solution.best))
    }),
    ("tried", |facts| format_count(facts.sequences().count_with_outcome(SearchOutcome::Tried))),
];

/// What the figures are computed from. Each search runs only if it is needed, and only once.
pub(super) struct Facts {
    played: Arc<PlayedGame>,
    /// The turn that the figures are for. Any turn past the game's end stands for its end.
    last_turn: usize,
    token: ProgressToken,
    solution: OnceLock<Solution>,
    sequences: OnceLock<SequenceTable>,
}

/// Plays the slides, and computes the figures that the step's texts name.
pub(super) fn prepare(setup: &TileSetup, step: &Step, token: &ProgressToken) -> PreparedStep {
    let played = Arc::new(setup.played(token));
    let [from, to] = [step.from, step.to].map(TileSetup::turn);
    let facts = Facts::of(&played, to, token);
    PreparedStep {
        figures: step.compute_figures(token, |name| Ok(find_figure(FIGURES, name)?(&facts))),
        span: (from as f64, to as f64),
        content: Some(Content::Game(played)),
        ..PreparedStep::default()
    }
}

/// Computes a figure that needs no search, as it is after so many slides.
pub(in crate::scene::kinds) fn game_figure(
    played: &Arc<PlayedGame>,
    name: &str,
    turn: usize,
) -> Result<String, Message> {
    Ok(find_figure(FIGURES, name)?(&Facts::of(played, turn, &ProgressToken::default())))
}

impl Facts {
    fn of(played: &Arc<PlayedGame>, last_turn: usize, token: &ProgressToken) -> Self {
        Self {
            played: Arc::clone(played),
            last_turn,
            token: token.clone(),
            solution: OnceLock::new(),
            sequences: OnceLock::new(),
        }
    }

    fn solution(&self) -> &Solution {
        match &self.played.solution {
            Some(solution) => solution,
            None => self.solution.get_or_init(|| self.played.setup.solve(&self.token)),
        }
    }

    fn sequences(&self) -> &SequenceTable {
        self.sequences.get_or_init(|| SequenceTable::of(&self.played.game.board(0)))
    }

    /// Returns one tile of the largest pair that the first slide merges.
    fn first_merge(&self) -> Option<Tile> {
        let game = &self.played.game;
        let first_slide = *game.slides().first()?;
        game.board(0).largest_pair(first_slide)
    }
}

fn value_of(tile: Option<Tile>) -> String {
    tile.map_or(0, Tile::value).to_string()
}

/// Writes the board's top row, with a dot for each empty cell.
pub(super) fn top_row(board: &Board, separator: &str) -> String {
    let cells = board.rows().take(1).flatten();
    let texts = cells.map(|cell| cell.map_or(".".into(), |tile| tile.value().to_string()));
    texts.collect::<Vec<_>>().join(separator)
}
