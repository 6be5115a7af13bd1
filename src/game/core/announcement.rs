//! The result of a race or a contest, for a scene to show in place of its heading.

use bevy::prelude::*;

/// The result of this session's race or contest. It holds `None` until that is decided.
#[derive(Component, Default, PartialEq)]
pub struct Announcement(pub Option<ResultText>);

/// The words that announce a result, in the language on screen.
#[derive(PartialEq)]
pub struct ResultText {
    pub headline: String,
    /// Why the winner won, or each player's figure.
    pub details: String,
}
