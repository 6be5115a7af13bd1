//! The coach's ratings of a board's four slides, worked out off the main thread.

use crate::{
    game::core::*,
    message::{Message, message},
    progress::ProgressToken,
    tiles::{
        Board,
        player::{Player, Ratings, Strength, load_network},
    },
};
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// The ratings that a session has asked the coach for, and the work on them.
#[derive(Component, Default)]
pub struct Hint {
    wanted_on: Option<Board>,
    job: Option<Job<Result<(Board, Ratings), Message>>>,
    rated: Option<(Board, Ratings)>,
}

/// Asks for the coach's ratings of a board. The result has the board too.
#[derive(Serialize, Deserialize)]
struct RateBoard(Board, Strength);

impl Task for RateBoard {
    type Output = Result<(Board, Ratings), Message>;

    fn run(self, _: &ProgressToken) -> Self::Output {
        let Self(board, strength) = self;
        load_network(board.side())?;
        let ratings = Player::new(strength).rate(&board);
        Ok((board, ratings))
    }
}

impl Hint {
    /// Asks for this board to be rated afresh. It refuses if the game is over.
    pub fn ask(&mut self, board: Board) -> RequestResult {
        if !board.can_slide() {
            return Err(message!("refused-game-over"));
        }
        self.wanted_on = Some(board);
        // The strength may have changed since this board was rated.
        self.rated = None;
        Ok(())
    }

    /// Asks for this board's ratings, and keeps them if they are known.
    pub fn follow(&mut self, board: Board) {
        self.wanted_on = Some(board);
    }

    pub fn is_wanted(&self) -> bool {
        self.wanted_on.is_some()
    }

    /// Returns the ratings of `board`, if they are known and still wanted.
    pub fn ratings_of(&self, board: &Board) -> Option<Ratings> {
        let (rated, ratings) = self.rated.as_ref()?;
        (rated == board && self.wanted_on.as_ref() == Some(board)).then_some(*ratings)
    }

    /// Takes in finished ratings, and starts work on any that are wanted. `board` is the one on
    /// screen, and a hint for any other is dropped.
    pub fn poll(
        &mut self,
        board: &Board,
        strength: Strength,
        activity: &mut Activity,
    ) -> RequestResult {
        self.wanted_on.take_if(|wanted| wanted != board);
        let result = Job::take_result(&mut self.job).and_then(Option::transpose);
        match result {
            Ok(Some((rated_board, ratings))) => {
                debug!(best = ?ratings.best(), "rated");
                self.rated = Some((rated_board, ratings));
            }
            Ok(None) => {}
            Err(problem) => {
                // The hint is reset, or it would try the same board for ever.
                *self = default();
                return Err(problem);
            }
        }
        if self.job.is_none() && self.is_wanted() && self.ratings_of(board).is_none() {
            self.job = Some(Job::start(RateBoard(board.clone(), strength)));
        }
        if self.job.is_some() {
            activity.wait_for_work();
        }
        Ok(())
    }
}
