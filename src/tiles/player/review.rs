//! Compares the slides of a game with those that the computer would have played.

use super::{Player, Rating, Strength};
use crate::{
    progress::ProgressToken,
    tiles::{Game, Slide},
};
use serde::{Deserialize, Serialize};

/// A slide that costs less than this is no mistake. Less would not show in a percentage's one decimal.
const LEAST_COST: f32 = 0.001;

/// One slide of a game, beside the slide that the computer would have played.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RatedSlide {
    /// The slide was played from `game.board(turn)`.
    pub(crate) turn: usize,
    pub(crate) played: Slide,
    /// The best slide. It equals `played` unless another is strictly better.
    pub(crate) best: Slide,
    /// The rating of `played`.
    pub(crate) rating: Rating,
}

/// The computer's opinion of every slide in a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Review {
    /// A rated slide for each turn, in order. A cancelled review has only the turns that it
    /// reached.
    pub(crate) slides: Vec<RatedSlide>,
}

impl Review {
    /// Returns at most `count` turns that had a clearly better slide, the costliest first.
    pub(crate) fn costliest(&self, count: usize) -> Vec<RatedSlide> {
        let mut mistakes = self.slides.clone();
        mistakes.retain(|rated| rated.rating.cost() >= LEAST_COST);
        mistakes.sort_by(|one, other| other.rating.cost().total_cmp(&one.rating.cost()));
        mistakes.truncate(count);
        mistakes
    }
}

/// Rates each slide of `game`, until `token` is cancelled.
pub(crate) fn review(game: &Game, strength: Strength, token: &ProgressToken) -> Review {
    let player = Player::new(strength);
    let slides = game.slides();
    let rate_turn = |(turn, &played)| {
        let ratings = player.rate(&game.board(turn));
        token.advance_to((turn + 1) as f32 / slides.len() as f32);
        let rating = ratings.of(played)?;
        let best = if rating.is_best() { played } else { ratings.best()? };
        Some(RatedSlide { turn, played, best, rating })
    };
    let turns = slides.iter().enumerate().take_while(|_| !token.should_stop());
    Review { slides: turns.filter_map(rate_turn).collect() }
}
