//! The coach's ratings of a board's four slides, worked out off the main thread.

use crate::{
    game::core::*,
    message::{Message, message},
    tiles::{
        Board,
        player::{Player, Ratings, Strength, load_network},
    },
};
use bevy::prelude::*;

#[derive(Component, Default)]
pub struct Hint {
    wanted_on: Option<Board>,
    job: Option<Job<Result<(Board, Ratings), Message>>>,
    rated: Option<(Board, Ratings)>,
}

impl Hint {
    pub fn ask(&mut self, board: Board) -> RequestResult {
        board.can_slide().then_some(()).ok_or_else(|| message!("refused-game-over"))?;
        // The strength may have changed since this board was rated.
        self.wanted_on = Some(board);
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

    pub fn ratings_of(&self, board: &Board) -> Option<Ratings> {
        let (rated, ratings) = self.rated.as_ref()?;
        (rated == board && self.wanted_on.as_ref() == Some(board)).then_some(*ratings)
    }

    /// `board` is the one on screen. A hint for any other is dropped.
    pub fn poll(
        &mut self,
        board: &Board,
        strength: Strength,
        activity: &mut Activity,
    ) -> RequestResult {
        self.wanted_on.take_if(|wanted| wanted != board);
        let result = Job::take_result(&mut self.job).and_then(Option::transpose);
        // After a failure it is reset, or it would try the same board for ever.
        if let Some(rated) = result.inspect_err(|_| *self = default())? {
            debug!(best = ?rated.1.best(), "rated");
            self.rated = Some(rated);
        }
        if self.job.is_none() && self.is_wanted() && self.ratings_of(board).is_none() {
            let board = board.clone();
            self.job = Some(Job::start(move |_| {
                load_network().map(|()| (board.clone(), Player::new(strength).rate(&board)))
            }));
        }
        self.job.iter().for_each(|_| activity.wait_for_work());
        Ok(())
    }
}
