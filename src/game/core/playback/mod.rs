//! Moves the active session's playhead: as time passes, and as the player asks.

mod pace;
mod playhead;
mod request;
mod step_limits;

use super::{ActiveSession, Activity, AddRequest, Phase, Preferences, RequestResult};
use bevy::prelude::*;

pub use {pace::Pace, playhead::Playback, request::PlaybackRequest};

pub(super) fn plugin(app: &mut App) {
    app.add_request(move_playhead).add_systems(Update, advance.in_set(Phase::Playback));
}

fn move_playhead(
    In(request): In<PlaybackRequest>,
    mut playback: ActiveSession<&mut Playback>,
) -> RequestResult {
    playback.apply(request);
    Ok(())
}

fn advance(
    time: Res<Time>,
    settings: Res<Preferences>,
    mut playback: ActiveSession<&mut Playback>,
    mut activity: ResMut<Activity>,
) {
    let has_moved = playback.advance(time.delta_secs_f64(), !settings.reduced_motion);
    if has_moved {
        activity.redraw();
    }
}
