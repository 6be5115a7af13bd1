//! A game's slides, held against the player's.

use super::{Player, Rating, Strength};
use crate::{
    progress::ProgressToken,
    tiles::{Game, Slide},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RatedSlide {
    /// The slide was played from `game.board(turn)`.
    pub(crate) turn: usize,
    pub(crate) played: Slide,
    /// The slide played, unless another is better.
    pub(crate) best: Slide,
    /// That of the slide played.
    pub(crate) rating: Rating,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Review {
    /// One for each turn, in order; after a cancel, only for the turns reached.
    pub(crate) verdicts: Vec<RatedSlide>,
}

impl Review {
    /// At most `count` turns that had a better slide, the costliest first.
    pub(crate) fn costliest(&self, count: usize) -> Vec<RatedSlide> {
        let mut mistakes = self.verdicts.clone();
        mistakes.retain(|verdict| verdict.played != verdict.best);
        mistakes.sort_by(|one, other| other.rating.cost().total_cmp(&one.rating.cost()));
        mistakes.truncate(count);
        mistakes
    }
}

pub(crate) fn review(game: &Game, strength: Strength, token: &ProgressToken) -> Review {
    let (player, slides) = (Player::new(strength), game.slides());
    let judge = |(turn, &played)| {
        let ratings = player.rate(&game.board(turn));
        token.advance_to((turn + 1) as f32 / slides.len() as f32);
        let rating = ratings.of(played)?;
        let best = if rating.cost() > 0.0 { ratings.best()? } else { played };
        Some(RatedSlide { turn, played, best, rating })
    };
    let turns = slides.iter().enumerate().take_while(|_| !token.is_cancelled());
    Review { verdicts: turns.filter_map(judge).collect() }
}
