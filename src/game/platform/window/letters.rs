//! Fetching the letters that the game came without, and warning of those that no font has.

use crate::{
    game::{
        core::*,
        draw::{SystemFonts, fetch_whole_face},
    },
    message::Message,
};
use bevy::prelude::*;

/// The attempts to fetch the whole plain face.
#[derive(Default)]
struct Fetching {
    job: Option<Job<Result<(), Message>>>,
    /// How many letters were missing when the last attempt began.
    missing_at_last_try: Option<usize>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (fetch_letters, tell_of_missing_letters).in_set(Phase::Prepare));
}

/// Fetches the whole plain face as the game starts. If that fails, each new letter that is missing
/// brings another attempt.
fn fetch_letters(
    mut fetching: Local<Fetching>,
    mut activity: ResMut<Activity>,
    mut requests: ResMut<Requests>,
) {
    let fonts = SystemFonts::shared();
    let missing = fonts.missing.len();
    match Job::take_result(&mut fetching.job).and_then(Option::transpose) {
        Ok(Some(())) => activity.redraw(),
        Err(problem) if missing > 0 => requests.send(Notice::Warning(problem)),
        _ => {}
    }
    let is_worth_trying = !fonts.has_whole_face && fetching.missing_at_last_try != Some(missing);
    if fetching.job.is_none() && is_worth_trying {
        fetching.missing_at_last_try = Some(missing);
        fetching.job = Some(Job::waiting_for(|_| fetch_whole_face()));
    }
    if fetching.job.is_some() {
        activity.poll_slowly();
    }
}

/// Warns of letters that no font has. `told` counts those that the player has heard of already.
fn tell_of_missing_letters(mut requests: ResMut<Requests>, mut told: Local<usize>) {
    let fonts = SystemFonts::shared();
    if !fonts.has_whole_face {
        return;
    }
    if let Some(note) = fonts.note_on_missing(*told) {
        requests.send(Notice::Warning(note));
    }
    *told = fonts.missing.len();
}
