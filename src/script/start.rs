//! How a program starts: the globals that it is given, and the function that is then called.

use super::{Call, value::DetachedValue};
use std::{fmt, sync::Arc};

/// The globals to set before a program's main file runs, and the function to call after it.
#[derive(Clone, Debug, Default)]
pub(super) struct Start {
    pub(super) sets: Vec<Setting>,
    /// The dict of globals that `simulate` was given.
    pub(super) globals: Option<Arc<DetachedValue>>,
    pub(super) call: Option<StartCall>,
    /// Whether each file starts with the built-in `slide`, as a 2048 bot does.
    pub(super) has_slide: bool,
}

/// A global's name and its literal value, written `NAME=VALUE`.
#[derive(Clone, Debug)]
pub(crate) struct Setting {
    pub(super) name: String,
    /// The value as it was typed.
    pub(super) written: String,
    pub(super) value: Arc<DetachedValue>,
}

/// A function's name and a list of literal arguments, written `NAME` or `NAME(ARGUMENTS)`.
#[derive(Clone, Debug)]
pub(super) struct StartCall {
    pub(super) name: String,
    /// The whole call as it was typed.
    pub(super) written: String,
    pub(super) arguments: Arc<DetachedValue>,
    /// The call that it was written from, if nobody typed it. Such a text may not read back the same.
    pub(super) made_from: Option<Call>,
}

impl fmt::Display for Setting {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}={}", self.name, self.written)
    }
}

impl PartialEq for Setting {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && self.written == other.written
    }
}
