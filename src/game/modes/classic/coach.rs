//! The coach: hints, autoplay and a review of the game. It thinks off the main thread.

use super::{
    autoplay::count_watched_score,
    state::{Classic, ClassicItem, Coach, Records},
};
use crate::{
    game::{core::*, ui::TimelineMarks},
    message::Message,
    message::message,
    progress::ProgressToken,
    tiles::player::{self, Strength},
    tiles::{Game, player::Review},
};
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// How many of a game's costliest slides a review marks.
const MISTAKES: usize = 5;

/// What the player can ask of the coach.
#[derive(Clone, Copy, Debug)]
pub enum CoachRequest {
    Hint,
    ToggleAutoplay,
    /// Starts a review, or goes on to its next mistake.
    Review,
    /// Closes a review, or cancels one that is still being made.
    CloseReview,
    /// Closes a review at the position on screen, for the player to play on from there.
    TryPosition,
}

impl Request for CoachRequest {}

/// Asks the coach to rate every slide of a game.
#[derive(Serialize, Deserialize)]
struct ReviewGame(Game, Strength);

impl Task for ReviewGame {
    type Output = Result<Review, Message>;

    fn run(self, token: &ProgressToken) -> Self::Output {
        player::load_network(self.0.side())?;
        Ok(player::review(&self.0, self.1, token))
    }
}

impl ClassicItem<'_, '_> {
    fn review(&mut self, strength: Strength) -> RequestResult {
        self.stop_autoplay();
        let turn = self.tiles.turn();
        if let Some(mistakes) = &self.coach.mistakes {
            // After the last mistake, or from a turn that is no mistake, the first one is next.
            let from_here = mistakes.iter().skip_while(|mistake| mistake.turn != turn);
            if let Some(next) = from_here.skip(1).chain(mistakes).next() {
                self.tiles.playback.rest_at(next.turn as f64);
            }
        } else if self.tiles.game().slides().is_empty() {
            return Err(message!("refused-nothing-to-review"));
        } else if self.coach.reviewing.is_none() {
            let game = self.tiles.game().clone();
            self.coach.reviewing = Some(Job::start(ReviewGame(game, strength)));
        }
        Ok(())
    }

    /// Takes in a finished review, and goes to its costliest mistake.
    fn poll_review(&mut self) -> RequestResult {
        self.coach.reviewing.take_if(|job| job.token.is_cancelled());
        if let Some(review) = Job::take_result(&mut self.coach.reviewing)?.transpose()? {
            // A review is help only if the game can still go on.
            let last_turn = self.tiles.game().slides().len();
            self.assisted.0 |= self.tiles.game().board(last_turn).can_slide();
            self.coach.turn_before_review = Some(self.tiles.turn());
            let mistakes = self.coach.mistakes.insert(review.costliest(MISTAKES));
            debug!(mistakes = mistakes.len(), "reviewed");
            if let Some(costliest) = mistakes.first() {
                self.tiles.playback.rest_at(costliest.turn as f64);
            }
        }
        Ok(())
    }

    fn close_review(&mut self) {
        if let Some(turn) = self.coach.turn_before_review {
            self.tiles.playback.rest_at(turn as f64);
        }
        *self.coach = default();
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_request(ask_coach)
        .add_systems(Update, poll_coach.pipe(show_problem).in_set(Phase::Prepare))
        .add_systems(
            Update,
            (count_watched_score, list_review_job, mark_mistakes).in_set(Phase::Rules),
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
            // A review's results are in the side panel and on the timeline.
            settings.details = true;
        }
        CoachRequest::TryPosition => *classic.coach = default(),
        CoachRequest::CloseReview if classic.coach.mistakes.is_some() => classic.close_review(),
        CoachRequest::CloseReview => classic.coach.reviewing = None,
    }
    Ok(())
}

/// Takes in whatever the review, autoplay and the hint have worked out since the last frame.
fn poll_coach(
    mut classic: ActiveSession<Classic>,
    settings: Res<Preferences>,
    mut records: ResMut<Records>,
    mut activity: ResMut<Activity>,
) -> RequestResult {
    classic.poll_review()?;
    classic.poll_autoplay(settings.strength())?;
    let board = classic.tiles.board();
    let coach = &mut *classic.coach;
    if coach.mistakes.is_some() {
        coach.hint.follow(board.clone());
    }
    if let Err(problem) = coach.hint.poll(&board, settings.strength(), &mut activity) {
        *coach = default();
        return Err(problem);
    }
    if coach.reviewing.is_some() {
        activity.wait_for_work();
    }
    // A hint counts as help only once it has come, since it may fail, as when the coach cannot be
    // downloaded.
    if coach.mistakes.is_none() && coach.hint.ratings_of(&board).is_some() {
        classic.assisted.0 = true;
        classic.count_score(classic.tiles.turn(), &mut records);
    }
    Ok(())
}

fn list_review_job(coach: Single<&Coach>, mut activity: ResMut<Activity>) {
    if let Some(job) = &coach.reviewing {
        activity.list_job("work-reviewing", super::SCREEN, job);
    }
}

/// Marks the review's mistakes on the timeline.
fn mark_mistakes(session: ActiveSession<(&Coach, &mut TimelineMarks)>) {
    let (coach, mut marks) = session.into_inner();
    marks.0 = coach.mistakes.iter().flatten().map(|mistake| mistake.turn as f64).collect();
}
