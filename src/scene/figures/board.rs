//! The figures of a step that shows a board.

use super::{Table, count};
use crate::{
    scene::{Slides, TileSetup},
    tiles::{
        Board, Game, Slide, Tile,
        solver::{self, Limits, SearchOutcome, SequenceTable, Solution},
    },
};
use std::cell::OnceCell;

fn tile(tile: Option<Tile>) -> String {
    tile.map_or(0, Tile::value).to_string()
}

pub(in crate::scene) fn top_row(board: &Board, value: impl Fn(Tile) -> u64) -> String {
    let cells = board
        .rows()
        .take(1)
        .flatten()
        .map(|cell| cell.map_or(".".into(), |tile| value(tile).to_string()));
    cells.collect::<Vec<_>>().join(" ")
}

pub(super) struct TileFacts {
    moves: u8,
    pub(super) game: Game,
    /// The turn that the step ends at.
    turn: usize,
    pub(super) solution: OnceCell<Solution>,
    census: OnceCell<SequenceTable>,
}

impl TileFacts {
    fn solution(&self) -> &Solution {
        self.solution.get_or_init(|| {
            solver::solve(&self.game.board(0), Limits::clamped(self.moves), &Default::default())
        })
    }

    fn census(&self) -> &SequenceTable {
        self.census.get_or_init(|| SequenceTable::of(&self.game.board(0)))
    }

    /// One tile of the largest pair that the first slide merges.
    fn first_merge(&self) -> Option<Tile> {
        let (board, slide) = (self.game.board(0), *self.game.slides().first()?);
        board
            .slide(slide)
            .moves
            .iter()
            .filter(|tile_move| tile_move.absorbed)
            .filter_map(|tile_move| board.tile(tile_move.from))
            .max()
    }
}

pub(super) const OF_A_BOARD: Table<TileFacts> = &[
    ("before", |facts| top_row(&facts.game.board(0), Tile::value).replace(' ', "\u{a0}")),
    ("after", |facts| top_row(&facts.game.board(facts.turn), Tile::value).replace(' ', "\u{a0}")),
    ("largest", |facts| tile(facts.game.board(facts.turn).largest())),
    ("score", |facts| count(facts.game.position(facts.turn).score)),
    ("slides", |facts| count(facts.game.slides().len())),
    ("pair", |facts| tile(facts.first_merge())),
    ("merged", |facts| tile(facts.first_merge().map(Tile::doubled))),
    ("marked", |facts| {
        facts.first_merge().map_or(0, |tile| tile.doubled().value() - 1).to_string()
    }),
    ("ways", |_| count(Slide::ALL.len())),
    ("moves", |facts| count(facts.moves)),
    ("sequences", |facts| count((Slide::ALL.len() as u64).pow(facts.moves.into()))),
    ("best", |facts| tile(facts.solution().best)),
    ("boards", |facts| count(facts.solution().nodes)),
    ("reaching", |facts| count(facts.census().reaching(facts.census().solution.best))),
    ("tried", |facts| count(facts.census().with_outcome(SearchOutcome::Tried))),
];

pub(super) fn played(setup: &TileSetup, turn: usize) -> TileFacts {
    let mut facts = TileFacts {
        moves: setup.moves,
        game: setup.start.game(),
        turn,
        solution: OnceCell::new(),
        census: OnceCell::new(),
    };
    let slides = match &setup.slides {
        Slides::These(slides) => slides.clone(),
        Slides::Best => facts.solution().moves.clone(),
        Slides::Greedy => solver::greedy_path(&facts.game.board(0), setup.moves),
    };
    for slide in slides {
        facts.game.play(usize::MAX, slide);
    }
    facts
}
