//! The one message shown to the player at a time.

use crate::message::Message;
use bevy::prelude::*;

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub(super) enum Notice {
    #[default]
    None,
    /// Goes away by itself.
    Remark(String),
    /// Stays until it is dismissed or put right, and so may outlast a change of language.
    Problem(Message),
}
