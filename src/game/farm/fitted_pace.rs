//! A pace at which a large field's run can be watched to its end.

use super::{FarmSet, Lane};
use crate::game::core::*;
use bevy::prelude::*;

/// A field of up to this many cells is played at one command a frame, however long its run.
const MOST_CELLS_OF_A_SMALL_FIELD: usize = 12 * 12;
/// A larger field's run lasts at most this many frames: a minute, at 60 frames a second.
const MOST_FRAMES: f64 = 3600.0;

/// Marks a session whose pace suits the length of its runs, until the player chooses one.
#[derive(Component)]
pub struct FittedPace;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fit.in_set(FarmSet::Results));
}

/// Fits the pace in every frame, because a script's run grows while it is being made.
fn fit(session: ActiveSession<(&mut Playback, &Children, &FittedPace)>, lanes: Query<&Lane>) {
    let (mut playback, children, _) = session.into_inner();
    let is_large = |lane: &Lane| lane.extent.area() > MOST_CELLS_OF_A_SMALL_FIELD;
    let (_, length) = playback.span();
    let has_large_field = lanes.iter_many(children).any(is_large);
    playback.suggest_pace(if has_large_field { length / MOST_FRAMES } else { 1.0 });
}
