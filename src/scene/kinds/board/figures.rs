//! Plays a board step's slides, and computes the figures for its caption.

use super::{PlayedGame, Slides, TileSetup};
use crate::{
    progress::ProgressToken,
    scene::{
        Moment, PreparedStep, Step,
        preparing::{Figure, count, find_figure},
    },
    tiles::{
        Board, Game, Slide, Tile,
        solver::{self, Limits, Progress, SearchOutcome, SequenceTable, Solution},
    },
};
use std::{cell::OnceCell, sync::Arc};

pub(super) const FIGURES: &[(&str, Figure<Facts>)] = &[
    ("before", |facts| top_row(&facts.game.board(0), "\u{a0}")),
    ("after", |facts| top_row(&facts.game.board(facts.last_turn), "\u{a0}")),
    ("largest", |facts| value_of(facts.game.board(facts.last_turn).largest())),
    ("score", |facts| count(facts.game.position(facts.last_turn).score)),
    ("slides", |facts| count(facts.game.slides().len())),
    ("pair", |facts| value_of(facts.first_merge())),
    ("merged", |facts| value_of(facts.first_merge().map(Tile::doubled))),
    ("marked", |facts| {
        facts.first_merge().map_or(0, |tile| tile.doubled().value() - 1).to_string()
    }),
    ("ways", |_| count(Slide::ALL.len())),
    ("moves", |facts| count(facts.moves)),
    ("sequences", |facts| count((Slide::ALL.len() as u64).pow(facts.moves.into()))),
    ("best", |facts| value_of(facts.solution().best)),
    ("boards", |facts| count(facts.solution().nodes)),
    ("reaching", |facts| count(facts.sequences().reaching(facts.sequences().solution.best))),
    ("tried", |facts| count(facts.sequences().with_outcome(SearchOutcome::Tried))),
];

/// What the figures are computed from. Each search runs only if it is needed, and only once.
pub(super) struct Facts {
    game: Game,
    moves: u8,
    last_turn: usize,
    progress: Progress,
    solution: OnceCell<Solution>,
    sequences: OnceCell<SequenceTable>,
}

pub(super) fn prepare(setup: &TileSetup, step: &Step, token: &ProgressToken) -> PreparedStep {
    let turn = |moment| match moment {
        Moment::Start => 0,
        Moment::After(slides) => slides as usize,
        _ => usize::MAX,
    };
    let mut facts = Facts {
        game: setup.start.game(),
        moves: setup.moves,
        last_turn: turn(step.to),
        progress: Progress::with_token(token.clone()),
        solution: OnceCell::new(),
        sequences: OnceCell::new(),
    };
    let solution = (setup.slides == Slides::Best).then(|| facts.solution().clone());
    let slides = match &setup.slides {
        Slides::These(slides) => slides.clone(),
        Slides::Best => facts.solution().moves.clone(),
        Slides::Greedy => solver::greedy_path(&facts.game.board(0), setup.moves),
    };
    for slide in slides {
        facts.game.play(usize::MAX, slide);
    }
    PreparedStep {
        figures: step.compute_figures(token, |name| Ok(find_figure(FIGURES, name)?(&facts))),
        span: (turn(step.from) as f64, turn(step.to) as f64),
        content: Some(Arc::new(PlayedGame { setup: setup.clone(), game: facts.game, solution })),
    }
}

impl Facts {
    fn solution(&self) -> &Solution {
        self.solution.get_or_init(|| {
            solver::solve(&self.game.board(0), Limits::clamped(self.moves), &self.progress)
        })
    }

    fn sequences(&self) -> &SequenceTable {
        self.sequences.get_or_init(|| SequenceTable::of(&self.game.board(0)))
    }

    /// One tile of the largest pair that the first slide merges.
    fn first_merge(&self) -> Option<Tile> {
        let (board, slide) = (self.game.board(0), *self.game.slides().first()?);
        let absorbed = board.slide(slide).moves.into_iter().filter(|tile| tile.absorbed);
        absorbed.filter_map(|tile| board.tile(tile.from)).max()
    }
}

fn value_of(tile: Option<Tile>) -> String {
    tile.map_or(0, Tile::value).to_string()
}

pub(super) fn top_row(board: &Board, separator: &str) -> String {
    let cells = board.rows().take(1).flatten();
    let texts = cells.map(|cell| cell.map_or(".".into(), |tile| tile.value().to_string()));
    texts.collect::<Vec<_>>().join(separator)
}
