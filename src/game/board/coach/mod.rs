//! The 2048 player beside the classic game: hints, autoplay and a review. It thinks off the main thread.

mod autoplay;
pub(super) mod view;

use super::{Records, Table, slide::Shown, table::Seat};
use crate::{
    game::{
        Phase,
        job::Job,
        preferences::Preferences,
        stage::{Awake, Home, OnStage, Playback, Screen},
    },
    tiles::{
        Board,
        player::{self, Player, RatedSlide, Ratings, Review, Strength},
    },
};
use autoplay::Autoplay;
use bevy::prelude::*;

/// How many of a game's costliest slides are marked.
const MISTAKES: usize = 5;

#[derive(Event, Clone, Copy, Debug)]
pub(in crate::game) enum CoachAction {
    Hint,
    ToggleAutoplay,
    /// Starts a review, or goes on to its next mistake.
    Review,
    CloseReview,
}

/// All of it is about one line of play, and is dropped when the player leaves that.
#[derive(Default)]
pub(in crate::game) struct Coach {
    hint_wanted_on: Option<Board>,
    rating: Option<Job<(Board, Ratings)>>,
    rated: Option<(Board, Ratings)>,
    autoplay: Option<Autoplay>,
    reviewing: Option<Job<Review>>,
    /// The costliest first, once there is a review.
    mistakes: Option<Vec<RatedSlide>>,
}

impl Coach {
    pub(in crate::game) fn is_autoplaying(&self) -> bool {
        self.autoplay.is_some()
    }

    pub(in crate::game) fn reviewed_so_far(&self) -> Option<f32> {
        self.reviewing.as_ref().map(|job| job.token().fraction())
    }

    pub(in crate::game) fn mistakes(&self) -> Option<&[RatedSlide]> {
        self.mistakes.as_deref()
    }

    pub(in crate::game) fn is_thinking(&self) -> bool {
        self.rating.is_some() || self.reviewing.is_some()
    }

    /// During a review, every board is rated.
    fn wants_rated(&self, board: &Board) -> bool {
        self.mistakes.is_some() || self.hint_wanted_on.as_ref() == Some(board)
    }

    pub(super) fn ratings_of(&self, board: &Board) -> Option<Ratings> {
        let rated =
            self.rated.as_ref().filter(|(rated, _)| rated == board && self.wants_rated(board));
        rated.map(|&(_, ratings)| ratings)
    }
}

impl Seat<'_> {
    fn review(&mut self, strength: Strength) {
        self.stop_autoplay();
        let (turn, table) = (self.turn(), &mut *self.table);
        if let Some(mistakes) = &table.coach.mistakes {
            let from_here = mistakes.iter().skip_while(|mistake| mistake.turn != turn);
            let next = from_here.skip(1).chain(mistakes).next();
            next.inspect(|mistake| self.playback.rest_at(mistake.turn as f64));
        } else if table.coach.reviewing.is_none() && !table.game.slides().is_empty() {
            table.assisted |= table.game.board(usize::MAX).can_slide();
            let game = table.game.clone();
            table.coach.reviewing =
                Some(Job::metered(move |token| player::review(&game, strength, token)));
        }
    }

    fn take_in_review(&mut self) {
        let coach = &mut self.table.coach;
        let Some(review) = coach.reviewing.as_mut().and_then(Job::take) else { return };
        let mistakes = review.costliest(MISTAKES);
        debug!(mistakes = mistakes.len(), "reviewed");
        mistakes.first().inspect(|costliest| self.playback.rest_at(costliest.turn as f64));
        (coach.reviewing, coach.mistakes) = (None, Some(mistakes));
    }

    fn keep_rated(&mut self, strength: Strength) {
        let board = self.table.game.board(self.turn());
        let coach = &mut self.table.coach;
        if let Some(rated) = coach.rating.as_mut().and_then(Job::take) {
            debug!(best = ?rated.1.best(), "rated");
            (coach.rating, coach.rated) = (None, Some(rated));
        }
        if coach.rating.is_none() && coach.wants_rated(&board) && coach.ratings_of(&board).is_none()
        {
            coach.rating = Some(Job::start(move || {
                let ratings = Player::new(strength).rate(&board);
                (board, ratings)
            }));
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    let listen = listen.after(Phase::Act).before(Phase::Clock);
    app.add_observer(obey).add_systems(Update, (listen, count.in_set(Phase::Rules)));
}

type OnlyTable<'w, 's> = Single<
    'w,
    's,
    (&'static Home, &'static mut Table, &'static mut Playback, &'static mut Shown),
    With<OnStage>,
>;

fn with_seat(table: OnlyTable, work: impl FnOnce(Seat)) {
    let (home, mut table, mut playback, mut shown) = table.into_inner();
    if home.0 == Screen::Classic {
        work(Seat { table: &mut table, playback: &mut playback, shown: &mut shown });
    }
}

fn obey(
    action: On<CoachAction>,
    table: OnlyTable,
    settings: Res<Preferences>,
    mut records: ResMut<Records>,
) {
    with_seat(table, |mut seat| match *action {
        CoachAction::Hint => {
            seat.stop_autoplay();
            let board = seat.table.game.board(seat.turn());
            seat.table.assisted |= board.can_slide();
            seat.note_score(seat.turn(), &mut records);
            (seat.table.coach.hint_wanted_on, seat.table.coach.rated) = (Some(board), None);
        }
        CoachAction::ToggleAutoplay if seat.table.coach.is_autoplaying() => seat.stop_autoplay(),
        CoachAction::ToggleAutoplay => seat.start_autoplay(settings.strength(), &mut records),
        CoachAction::Review => seat.review(settings.strength()),
        CoachAction::CloseReview => {
            (seat.table.coach.reviewing, seat.table.coach.mistakes) = (None, None)
        }
    });
}

fn listen(table: OnlyTable, settings: Res<Preferences>, mut awake: ResMut<Awake>) {
    with_seat(table, |mut seat| {
        if seat.table.coach.is_thinking() {
            awake.stay();
        }
        seat.take_in_review();
        seat.keep_autoplay_ahead(settings.strength());
        seat.keep_rated(settings.strength());
    });
}

fn count(table: OnlyTable, mut records: ResMut<Records>) {
    with_seat(table, |mut seat| seat.count_autoplay(&mut records));
}
