//! The 2048 players that can be compared side by side.

use super::{
    Board, Game, Slide,
    player::{Player, Strength},
    solver::{self, Limits, Progress},
};
use crate::{Seed, progress::ProgressToken};
use serde::{Deserialize, Serialize};

/// A way of choosing slides, which can be raced against the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Contestant {
    /// The solver. It needs a board on which no new tiles appear.
    Best,
    /// Takes the slide that scores most now.
    Greedy,
    /// Takes any slide that changes the board.
    Random,
    /// Slides left if it can, or else down, right or up.
    Corner,
    /// The computer player that also gives hints and reviews games.
    Coach(Strength),
}

/// The stream of random numbers that the random player draws from. New tiles use the streams that
/// are numbered by turn, so this one is never theirs.
const RANDOM_STREAM: u64 = u64::MAX;

impl Contestant {
    /// The contestants for a board on which no new tiles appear.
    pub(crate) const ON_A_BOARD: [Self; 2] = [Self::Best, Self::Greedy];
    /// The contestants for a classic game.
    pub(crate) const IN_A_GAME: [Self; 6] = [
        Self::Random,
        Self::Corner,
        Self::Greedy,
        Self::Coach(Strength::Quick),
        Self::Coach(Strength::Standard),
        Self::Coach(Strength::Deep),
    ];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Greedy => "greedy",
            Self::Random => "random",
            Self::Corner => "corner",
            Self::Coach(strength) => strength.name(),
        }
    }

    /// Plays a new `game` until it is over, has `most_moves`, or is cancelled.
    pub(crate) fn play(self, mut game: Game, most_moves: usize, token: &ProgressToken) -> Game {
        if self == Self::Best {
            let limits = Limits::clamped(most_moves.try_into().unwrap_or(u8::MAX));
            let progress = Progress::with_token(token.clone());
            game.play_all(&solver::solve(&game.board(0), limits, &progress).moves);
            return game;
        }
        let mut choose = self.chooser(game.seed().unwrap_or(Seed(0)));
        for turn in (0..most_moves).take_while(|_| !token.should_stop()) {
            let Some(slide) = choose(&game.board(turn)) else { break };
            let has_moved = game.play(turn, slide);
            if !has_moved {
                break;
            }
        }
        game
    }

    /// Returns the function that picks each slide in the game of `seed`, for as long as there is one.
    pub(crate) fn chooser(self, seed: Seed) -> impl FnMut(&Board) -> Option<Slide> {
        let mut rng = seed.rng_for(RANDOM_STREAM);
        move |board| {
            let order = [Slide::Left, Slide::Down, Slide::Right, Slide::Up];
            let mut possible = order.into_iter().filter(|&slide| board.slid(slide) != *board);
            match self {
                Self::Random => {
                    let possible = Vec::from_iter(possible);
                    possible.get(rng.below(possible.len())).copied()
                }
                Self::Corner => possible.next(),
                Self::Coach(strength) => Player::new(strength).rate(board).best(),
                // The solver needs a whole puzzle. Over one slide it does no better than greed.
                Self::Greedy | Self::Best => solver::greedy_path(board, 1).pop(),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tiles::{Side, player::Playout};

    fn played(contestant: Contestant, seed: u64, moves: usize) -> Game {
        let start = Game::classic(Side::CLASSIC, Seed(seed));
        contestant.play(start, moves, &ProgressToken::default())
    }

    #[test]
    fn the_simple_players_play_to_the_end_and_a_plan_beats_chance() {
        let total = |contestant| -> u64 {
            let score = |seed| {
                let game = played(contestant, seed, usize::MAX);
                assert!(!game.board(game.slides().len()).can_slide());
                game.position(game.slides().len()).score
            };
            (0..30).map(score).sum()
        };
        let random = total(Contestant::Random);
        assert_eq!(random, total(Contestant::Random));
        assert!(2 * total(Contestant::Corner).min(total(Contestant::Greedy)) > 3 * random);
    }

    #[test]
    fn the_coach_plays_the_game_that_autoplay_does() {
        let alone = Playout::new(Player::new(Strength::Quick), Side::CLASSIC, Seed(3));
        let game = played(Contestant::Coach(Strength::Quick), 3, 200);
        assert_eq!(game.slides(), Vec::from_iter(alone.take(200)));
    }
}
