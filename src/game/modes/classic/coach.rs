//! The coach: hints, autoplay and a review of the game. It thinks off the main thread.

use super::{Classic, ClassicItem, Records, autoplay::Autoplay};
use crate::{
    game::{core::*, tiles::Hint, ui::TimelineMarks},
    message::{Message, message},
    tiles::player::{self, RatedSlide, Review, Strength},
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
    pub hint: Hint,
    pub autoplay: Option<Autoplay>,
    pub reviewing: Option<Job<Result<Review, Message>>>,
    /// The costliest first, once there is a review.
    pub mistakes: Option<Vec<RatedSlide>>,
    /// The turn that the game stood at before a review moved the playhead.
    pub turn_before_review: Option<usize>,
}

impl ClassicItem<'_, '_> {
    fn review(&mut self, strength: Strength) -> RequestResult {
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
            self.coach.reviewing = Some(Job::start(move |token| {
                player::load_network().map(|()| player::review(&game, strength, token))
            }));
        }
        Ok(())
    }

    fn poll_review(&mut self) -> RequestResult {
        self.coach.reviewing.take_if(|job| job.token.is_cancelled());
        if let Some(review) = Job::take_result(&mut self.coach.reviewing)?.transpose()? {
            self.assisted.0 |= self.tiles.game().board(usize::MAX).can_slide();
            self.coach.turn_before_review = Some(self.tiles.turn());
            let mistakes = self.coach.mistakes.insert(review.costliest(MISTAKES));
            debug!(mistakes = mistakes.len(), "reviewed");
            mistakes
                .first()
                .inspect(|costliest| self.tiles.playback.rest_at(costliest.turn as f64));
        }
        Ok(())
    }

    fn close_review(&mut self) {
        self.coach.turn_before_review.inspect(|&turn| self.tiles.playback.rest_at(turn as f64));
        *self.coach = default();
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_request(ask_coach)
        .add_systems(Update, poll_coach.pipe(show_problem).in_set(Phase::Prepare))
        .add_systems(
            Update,
            (super::autoplay::count_score, list_review, mark_mistakes).in_set(Phase::Rules),
        );
}

fn ask_coach(
    In(request): In<CoachRequest>,
    mut classic: ActiveSession<Classic>,
    mut settings: ResMut<Preferences>,
    mut records: ResMut<Records>,
) -> RequestResult {
    match request {
        CoachRequest::Hint => {
            classic.stop_autoplay();
            let board = classic.tiles.board();
            classic.coach.hint.ask(board)?;
        }
        CoachRequest::ToggleAutoplay if classic.coach.autoplay.is_some() => classic.stop_autoplay(),
        CoachRequest::ToggleAutoplay => {
            classic.start_autoplay(settings.strength(), &mut records)?
        }
        CoachRequest::Review => {
            classic.review(settings.strength())?;
            // Its results are in the side panel and on the timeline.
            settings.details = true;
        }
        CoachRequest::CloseReview if classic.coach.mistakes.is_some() => classic.close_review(),
        CoachRequest::CloseReview => classic.coach.reviewing = None,
    }
    Ok(())
}

fn poll_coach(
    mut classic: ActiveSession<Classic>,
    settings: Res<Preferences>,
    (mut records, mut activity): (ResMut<Records>, ResMut<Activity>),
) -> RequestResult {
    classic.poll_review()?;
    classic.poll_autoplay(settings.strength())?;
    let board = classic.tiles.board();
    let coach = &mut *classic.coach;
    if coach.mistakes.is_some() {
        coach.hint.follow(board.clone());
    }
    coach
        .hint
        .poll(&board, settings.strength(), &mut activity)
        .inspect_err(|_| *coach = default())?;
    if coach.reviewing.is_some() {
        activity.wait_for_work();
    }
    // Only a hint that has come is help. One may fail, as when the coach cannot be downloaded.
    if coach.mistakes.is_none() && coach.hint.ratings_of(&board).is_some() {
        classic.assisted.0 = true;
        classic.count_score(classic.tiles.turn(), &mut records);
    }
    Ok(())
}

fn list_review(coach: Single<&Coach>, mut activity: ResMut<Activity>) {
    coach.reviewing.iter().for_each(|job| activity.list_job("work-reviewing", super::SCREEN, job));
}

fn mark_mistakes(session: ActiveSession<(&Coach, &mut TimelineMarks)>) {
    let (coach, mut marks) = session.into_inner();
    marks.0 = coach.mistakes.iter().flatten().map(|mistake| mistake.turn as f64).collect();
}
