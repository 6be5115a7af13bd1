//! The coach: hints, autoplay and a review of the game. It thinks off the main thread.

use super::{Classic, ClassicItem, Records, autoplay::Autoplay};
use crate::{
    game::{core::*, ui::TimelineMarks},
    message::message,
    tiles::{
        Board,
        player::{self, Player, RatedSlide, Ratings, Review, Strength},
    },
};
use bevy::prelude::*;

/// How many of a game's costliest slides a review marks.
const MISTAKES: usize = 5;

#[derive(Clone, Copy, Debug)]
pub enum CoachRequest {
    Hint,
    ToggleAutoplay,
    /// Starts a review, or goes on to its next mistake.
    Review,
    CloseReview,
}

impl Request for CoachRequest {}

/// It is reset whenever the player makes a new slide or changes game.
#[derive(Component, Default)]
#[require(TimelineMarks)]
pub struct Coach {
    hint_wanted_on: Option<Board>,
    rating: Option<Job<(Board, Ratings)>>,
    rated: Option<(Board, Ratings)>,
    pub autoplay: Option<Autoplay>,
    pub reviewing: Option<Job<Review>>,
    /// The costliest first, once there is a review.
    pub mistakes: Option<Vec<RatedSlide>>,
}

impl Coach {
    /// During a review, every board is rated.
    fn wants_rated(&self, board: &Board) -> bool {
        self.mistakes.is_some() || self.hint_wanted_on.as_ref() == Some(board)
    }

    pub fn ratings_of(&self, board: &Board) -> Option<Ratings> {
        let (rated, ratings) = self.rated.as_ref()?;
        (rated == board && self.wants_rated(board)).then_some(*ratings)
    }
}

impl ClassicItem<'_, '_> {
    fn review(&mut self, strength: Strength) -> Outcome {
        self.stop_autoplay();
        let turn = self.tiles.turn();
        if let Some(mistakes) = &self.coach.mistakes {
            let from_here = mistakes.iter().skip_while(|mistake| mistake.turn != turn);
            let next = from_here.skip(1).chain(mistakes).next();
            next.inspect(|mistake| self.tiles.playback.rest_at(mistake.turn as f64));
        } else if self.tiles.game().slides().is_empty() {
            return Err(message!("refused-nothing-to-review"));
        } else if self.coach.reviewing.is_none() {
            let game = self.tiles.game().clone();
            self.assisted.0 |= game.board(usize::MAX).can_slide();
            self.coach.reviewing =
                Some(Job::start(move |token| player::review(&game, strength, token)));
        }
        Ok(())
    }

    fn poll_review(&mut self) -> Outcome {
        if let Some(review) = Job::take_result(&mut self.coach.reviewing)? {
            let mistakes = self.coach.mistakes.insert(review.costliest(MISTAKES));
            debug!(mistakes = mistakes.len(), "reviewed");
            mistakes
                .first()
                .inspect(|costliest| self.tiles.playback.rest_at(costliest.turn as f64));
        }
        Ok(())
    }

    fn rate_board(&mut self, strength: Strength) -> Outcome {
        let (board, coach) = (self.tiles.board(), &mut *self.coach);
        // After a crash the coach is reset, or it would try the same board for ever.
        if let Some(rated) =
            Job::take_result(&mut coach.rating).inspect_err(|_| *coach = default())?
        {
            debug!(best = ?rated.1.best(), "rated");
            coach.rated = Some(rated);
        }
        if coach.rating.is_none() && coach.wants_rated(&board) && coach.ratings_of(&board).is_none()
        {
            let rate = move |_: &_| (board.clone(), Player::new(strength).rate(&board));
            coach.rating = Some(Job::start(rate));
        }
        Ok(())
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_request(ask_coach)
        .add_systems(Update, poll_coach.pipe(show_problem).in_set(Phase::Prepare))
        .add_systems(Update, (super::autoplay::count_score, mark_mistakes).in_set(Phase::Rules));
}

fn ask_coach(
    In(request): In<CoachRequest>,
    mut classic: ActiveSession<Classic>,
    settings: Res<Preferences>,
    mut records: ResMut<Records>,
) -> Outcome {
    match request {
        CoachRequest::Hint => {
            classic.stop_autoplay();
            let board = classic.tiles.board();
            board.can_slide().then_some(()).ok_or_else(|| message!("refused-game-over"))?;
            classic.assisted.0 = true;
            classic.count_score(classic.tiles.turn(), &mut records);
            (classic.coach.hint_wanted_on, classic.coach.rated) = (Some(board), None);
        }
        CoachRequest::ToggleAutoplay if classic.coach.autoplay.is_some() => classic.stop_autoplay(),
        CoachRequest::ToggleAutoplay => {
            classic.start_autoplay(settings.strength(), &mut records)?
        }
        CoachRequest::Review => classic.review(settings.strength())?,
        CoachRequest::CloseReview => {
            (classic.coach.reviewing, classic.coach.mistakes) = (None, None)
        }
    }
    Ok(())
}

fn poll_coach(
    mut classic: ActiveSession<Classic>,
    settings: Res<Preferences>,
    mut activity: ResMut<Activity>,
) -> Outcome {
    classic.poll_review()?;
    classic.poll_autoplay(settings.strength())?;
    classic.rate_board(settings.strength())?;
    if classic.coach.rating.is_some() || classic.coach.reviewing.is_some() {
        activity.wait_for_work();
    }
    Ok(())
}

fn mark_mistakes(session: ActiveSession<(&Coach, &mut TimelineMarks)>) {
    let (coach, mut marks) = session.into_inner();
    marks.0 = coach.mistakes.iter().flatten().map(|mistake| mistake.turn as f64).collect();
}
