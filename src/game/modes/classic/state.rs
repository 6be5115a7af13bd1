//! The components of a classic game, and the query by which the mode's systems reach them.

use super::autoplay_job::Autoplay;
use crate::{
    game::{core::*, tiles::*, ui::TimelineMarks},
    message::Message,
    store::{BoardRecord, Games, SavedGame},
    tiles::{
        Game,
        player::{RatedSlide, Review},
    },
};
use bevy::{ecs::query::QueryData, prelude::*};

/// The saved games and the statistics, for each size of board.
pub type Records = Saved<Games>;

/// Whether undo, the solver or the coach has helped in this game.
#[derive(Component, Default)]
pub struct Assisted(pub bool);

/// The coach's work on this game. It is reset whenever the player makes a new slide or changes
/// game.
#[derive(Component, Default)]
#[require(TimelineMarks)]
pub struct Coach {
    pub hint: Hint,
    pub autoplay: Option<Autoplay>,
    /// The review, while it is being made.
    pub reviewing: Option<Job<Result<Review, Message>>>,
    /// The slides that a finished review has found, the costliest first.
    pub mistakes: Option<Vec<RatedSlide>>,
    /// The turn that the game stood at before a review moved the playhead.
    pub turn_before_review: Option<usize>,
}

/// How the card for this game's win stands.
#[derive(Component, Default)]
pub(super) struct WinCard {
    /// Whether this game has had its card.
    pub is_spent: bool,
    /// How long the win has been on screen.
    pub seconds: f32,
    /// The turn at which the game was won.
    pub turn: usize,
    pub is_by_coach: bool,
}

/// The parts of the classic game's session that playing changes. Its methods are on `ClassicItem`,
/// which Bevy derives from it.
#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Classic {
    pub tiles: Tiles,
    pub assisted: &'static mut Assisted,
    pub coach: &'static mut Coach,
    pub win_card: &'static mut WinCard,
}

impl ClassicItem<'_, '_> {
    /// Shows another game at `turn`. If it has been won, that was greeted when it happened.
    pub fn show_game(&mut self, game: Game, turn: usize) {
        *self.win_card = WinCard { is_spent: game.is_won(), ..default() };
        self.tiles.restart(game);
        self.tiles.playback.rest_at(turn as f64);
    }

    /// Returns the record for this game's size of board.
    pub fn record<'r>(&self, records: &'r mut Records) -> &'r mut BoardRecord {
        records.boards.entry(self.tiles.game().side().get()).or_default()
    }

    /// Puts the game in the records. One with no slides is left out, because the session may only
    /// be waiting for a long game's replay.
    pub fn save(&self, records: &mut Records) {
        let game = self.tiles.game();
        let assisted = self.assisted.0;
        let turn = self.coach.turn_before_review.unwrap_or(self.tiles.turn());
        if let Some(seed) = game.seed()
            && !game.slides().is_empty()
        {
            let slides = game.slides().into();
            self.record(records).game = Some(SavedGame { seed, slides, turn, assisted });
        }
    }

    /// Offers the score at `turn` to the records as a best score.
    pub fn count_score(&self, turn: usize, records: &mut Records) {
        let score = self.tiles.game().position(turn).score;
        self.record(records).count_score(score, self.assisted.0);
    }
}
