//! A board's components, gathered for the systems that draw them.

use super::{BoardLayout, BoardStyle, Effects};
use crate::{
    game::{
        core::*,
        tiles::{BoardView, Score, SolverAnswer, TileQuery, TileSession, Turn, board_of},
    },
    tiles::Board,
};
use bevy::{ecs::query::QueryData, prelude::*};

/// All that there is to draw of a session, apart from its tiles.
#[derive(QueryData)]
pub struct BoardParts {
    pub session: &'static TileSession,
    pub layout: &'static BoardLayout,
    pub(super) playback: &'static Playback,
    pub(super) style: &'static BoardStyle,
    holds_back_result: Has<HoldsBackResult>,
    pub(super) view: &'static BoardView,
    pub(super) answer: &'static SolverAnswer,
    pub(super) effects: &'static Effects,
    pub(super) turn: &'static Turn,
    pub(super) score: &'static Score,
    pub(super) children: Option<&'static Children>,
}

impl BoardPartsItem<'_, '_> {
    /// The board that the session's tile entities make up.
    pub fn board(&self, tiles: &TileQuery) -> Board {
        board_of(tiles, self.session.game.side(), self.children)
    }

    /// How many slides the tile entities have made.
    pub fn turn(&self) -> usize {
        self.turn.0.unwrap_or_default()
    }

    /// Whether the solver's answer is being held back until all of its path has been played.
    pub(super) fn is_answer_hidden(&self) -> bool {
        let is_short_of_the_end = self.turn() < self.session.game.slides().len();
        self.holds_back_result && (is_short_of_the_end || !self.playback.is_finished())
    }

    pub fn score(&self) -> u64 {
        self.score.0
    }

    /// The score as its counter shows it, which counts up after a merge.
    pub fn counted_score(&self) -> String {
        grouped(self.score.0.saturating_sub(self.effects.uncounted()))
    }
}
