//! What comes back from the system's clipboard: a pasted text, or word of whether a copy worked.

use crate::{
    game::core::{Notice, Request},
    message::message,
};

/// A text that was pasted while no text field had the focus.
#[derive(Clone, Debug)]
pub struct Pasted(pub String);

impl Request for Pasted {
    fn needs_own_frame(&self) -> bool {
        true
    }
}

/// What to tell the player once the system has taken a text, or has refused it.
pub(super) fn notice_of_copy(remark: String, is_copied: bool) -> Notice {
    if is_copied { Notice::Remark(remark) } else { Notice::Problem(message!("copy-refused")) }
}
