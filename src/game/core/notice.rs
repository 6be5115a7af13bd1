//! The one message shown to the player at a time.

use super::{AddRequest, Request};
use crate::message::Message;
use bevy::prelude::*;

/// What a system that can refuse or fail returns. The error becomes the notice.
pub type RequestResult = Result<(), Message>;

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub enum Notice {
    #[default]
    None,
    /// Goes away by itself.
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

impl Request for Notice {}

/// For `system.pipe(show_problem)`.
pub fn show_problem(In(outcome): In<RequestResult>, mut notice: ResMut<Notice>) {
    if let Err(problem) = outcome {
        *notice = Notice::Problem(problem);
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notice>().add_request(show);
}

fn show(In(new): In<Notice>, mut notice: ResMut<Notice>) -> RequestResult {
    *notice = new;
    Ok(())
}
