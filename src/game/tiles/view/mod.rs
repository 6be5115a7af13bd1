//! Drawing a board from its entities. Nothing here changes a tile or a playhead.

mod captions;
mod effects;
mod layout;
mod ratings;
mod sequence_map;
mod sprites;

use super::{BoardView, Score, SolverAnswer, TileQuery, TileSession, Turn, board_of};
use crate::{game::core::*, tiles::Board};
use bevy::{ecs::query::QueryData, prelude::*};
pub use {
    captions::{OwnCaptions, angle_of, counters, slide_button},
    effects::Effects,
    layout::{BoardLayout, CaptionsBeside},
    ratings::{cost_of, draw_ratings},
    sequence_map::SequenceMap,
};

/// All that there is to draw of a session, apart from its tiles.
#[derive(QueryData)]
pub struct BoardParts {
    pub session: &'static TileSession,
    pub layout: &'static BoardLayout,
    playback: &'static Playback,
    view: &'static BoardView,
    answer: &'static SolverAnswer,
    effects: &'static Effects,
    turn: &'static Turn,
    score: &'static Score,
    children: Option<&'static Children>,
}

impl BoardPartsItem<'_, '_> {
    pub fn board(&self, tiles: &TileQuery) -> Board {
        board_of(tiles, self.session.game.side(), self.children)
    }

    pub fn turn(&self) -> usize {
        self.turn.0.unwrap_or_default()
    }

    /// A scene shows the solver's answer only once all of its path has been played.
    fn is_answer_hidden(&self) -> bool {
        let is_short_of_the_end = self.turn() < self.session.game.slides().len();
        self.playback.is_of_a_step() && (is_short_of_the_end || !self.playback.is_finished())
    }

    pub fn score(&self) -> u64 {
        self.score.0
    }

    /// The score as its counter shows it, which counts up after a merge.
    pub fn counted_score(&self) -> String {
        grouped(self.score.0.saturating_sub(self.effects.uncounted()))
    }
}

pub(super) fn plugin(app: &mut App) {
    // In one order, because what is drawn later in a layer lies in front.
    let drawing = (sprites::place, captions::draw, sequence_map::draw, effects::draw);
    app.add_systems(Update, sequence_map::compute.pipe(show_problem).in_set(Phase::Rules))
        .add_systems(
            Update,
            (layout::lay_out, effects::follow_drag, effects::advance).chain().in_set(Phase::Layout),
        )
        .add_systems(Update, drawing.chain().in_set(Phase::Draw));
}
