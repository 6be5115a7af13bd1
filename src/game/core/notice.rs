//! The one message shown to the player at a time.

use crate::message::Message;
use bevy::prelude::*;

/// What a system that can refuse or fail returns. The error becomes the notice.
pub type RequestResult = Result<(), Message>;

/// The message that the player is being shown, if there is one.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub enum Notice {
    #[default]
    None,
    /// Says something in passing. It goes away by itself.
    Remark(String),
    /// Says why the last thing failed. It goes when the player does the next thing.
    Problem(Message),
    /// Says what the player must not miss, whatever they are doing. It stays until it is dismissed.
    Warning(Message),
}

impl Notice {
    pub fn is_problem(&self) -> bool {
        matches!(self, Self::Problem(_))
    }
}

/// Shows a system's error to the player. Use it as `system.pipe(show_problem)`.
pub fn show_problem(In(result): In<RequestResult>, mut notice: ResMut<Notice>) {
    if let Err(problem) = result {
        *notice = Notice::Problem(problem);
    }
}
