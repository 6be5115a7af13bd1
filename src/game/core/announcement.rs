//! The result of a race or a contest, for a scene to show in place of its heading.

use bevy::prelude::*;

/// Says who has won in this session. It holds `None` until that is decided.
#[derive(Component, Default, PartialEq)]
pub struct Announcement(pub Option<Winner>);

/// The words that announce a result, in the language on screen.
#[derive(PartialEq)]
pub struct Winner {
    pub headline: String,
    pub reason: String,
}
