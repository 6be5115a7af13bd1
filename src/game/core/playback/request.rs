//! What the player can ask of a playhead.

use crate::game::core::Request;

/// Plays, steps, seeks or changes the pace.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlaybackRequest {
    PlayOrPause,
    StepForward,
    StepBack,
    ToStart,
    ToEnd,
    Seek(f64),
    Slower,
    Faster,
    /// Chooses the pace at this index of the playhead's list.
    SetPace(usize),
}

impl Request for PlaybackRequest {}
