//! The one message shown to the player at a time.

use super::{AddRequest, Request};
use crate::message::Message;
use bevy::prelude::*;

/// What a system that can refuse or fail returns. The error becomes the notice.
pub type Outcome = Result<(), Message>;

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub enum Notice {
    #[default]
    None,
    /// Goes away by itself.
    Remark(String),
    /// Stays until it is dismissed, and follows a change of language.
    Problem(Message),
}

impl Request for Notice {}

/// For `system.pipe(show_problem)`.
pub fn show_problem(In(outcome): In<Outcome>, mut notice: ResMut<Notice>) {
    if let Err(problem) = outcome {
        *notice = Notice::Problem(problem);
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notice>().add_request(show);
}

fn show(In(new): In<Notice>, mut notice: ResMut<Notice>) -> Outcome {
    *notice = new;
    Ok(())
}
