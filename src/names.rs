//! Looks up a choice by the name that a user typed, and suggests one for a typo.

use crate::message::{Explain, Message, message, quote::excerpt};

/// A name that is not one of the choices.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct UnknownName(Message);

impl Explain for UnknownName {
    fn message(&self) -> Message {
        self.0.clone()
    }
}

/// Returns the choice called `typed`, in any letter case. `kind` is the id of the message that
/// names this kind of thing in the error, such as `name-of-strategy`.
pub(crate) fn find<T: Copy>(
    kind: &'static str,
    typed: &str,
    choices: &[T],
    name: fn(T) -> &'static str,
) -> Result<T, UnknownName> {
    let wanted = typed.trim().to_lowercase();
    let names = || choices.iter().map(|&choice| name(choice));
    let found = choices.iter().find(|&&choice| name(choice) == wanted);
    found.copied().ok_or_else(|| {
        let advice = match nearest(&wanted, names()) {
            Some(near) => message!("name-near", near),
            None => message!("name-choices", choices = names().collect::<Vec<_>>().join(", ")),
        };
        let kind = Message::plain(kind);
        let typed = excerpt(typed);
        UnknownName(message!("name-unknown", kind, typed).with_advice(advice))
    })
}

/// Returns the name that `typed` is most likely a typo of, if any is close.
pub(crate) fn nearest<'a>(
    typed: &str,
    names: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let typed = typed.to_lowercase();
    let length = typed.chars().count();
    let max_edits = (length / 3).max(1);
    names
        .into_iter()
        // The edit distance takes quadratic time, and a file may hold a very long word.
        .filter(|name| name.chars().count().abs_diff(length) <= max_edits)
        .map(|name| (strsim::osa_distance(&typed, &name.to_lowercase()), name))
        .filter(|&(edits, _)| edits <= max_edits)
        .min_by_key(|&(edits, _)| edits)
        .map(|(_, name)| name)
}
