//! A mistake in a level, which is its author's fault and never a player's.

use crate::{
    files::text::printable,
    message::{Message, message},
    script::ScriptError,
    sending::{StaticName, static_name},
};
use serde::{Deserialize, Serialize};

/// What is wrong with a level, and in which of its keys.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Flaw {
    /// The key at fault. It may be one that the level lacks.
    #[serde(deserialize_with = "static_name")]
    pub(crate) key: StaticName,
    /// The line within that key's code, from 1.
    pub(crate) line: Option<u32>,
    pub(crate) cause: Message,
}

impl Flaw {
    pub(super) fn new(key: &'static str, cause: Message) -> Self {
        Self { key, line: None, cause }
    }

    pub(super) fn missing(key: &'static str) -> Self {
        Self::new(key, message!("toml-missing-key", key))
    }

    pub(super) fn clash(key: &'static str, other: &'static str) -> Self {
        Self::new(key, message!("pack-keys-clash", key, other))
    }

    /// Makes the flaw for an error in the code of `key`, which was compiled under that name.
    pub(super) fn in_code(key: &'static str, error: &ScriptError) -> Self {
        let cause = error.cause().clone().map_texts(printable);
        // An error in an imported goal has no line in the pack.
        let line = (error.file() == key).then_some(error.line());
        Self { key, line, cause: message!("pack-code-error", key, cause) }
    }

    /// Adds the field or the call on which the flaw showed.
    pub(super) fn on(self, case: String) -> Self {
        Self { cause: message!("pack-on-case", cause = self.cause, case), ..self }
    }
}
