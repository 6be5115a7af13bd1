//! An author's words, in one language or two.

use crate::{language::Language, message::Message};
use serde::{Deserialize, Serialize};

/// A text of a scene or a level, such as a caption or a task, which may differ by language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, deny_unknown_fields)]
pub(crate) enum Phrase {
    /// One text for every language.
    Any(String),
    Both {
        en: String,
        ko: String,
    },
}

impl Default for Phrase {
    fn default() -> Self {
        Self::Any(String::new())
    }
}

impl From<Message> for Phrase {
    fn from(message: Message) -> Self {
        Self::from_fn(|language| message.say(language))
    }
}

/// Writes the English.
impl std::fmt::Display for Phrase {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(self.get(Language::English))
    }
}

impl Phrase {
    /// Makes a phrase by asking `text` for each language's words.
    pub(crate) fn from_fn(text: impl FnMut(Language) -> String) -> Self {
        let [en, ko] = Language::ALL.map(text);
        if en == ko { Self::Any(en) } else { Self::Both { en, ko } }
    }

    pub(crate) fn is_blank_in_any_language(&self) -> bool {
        Language::ALL.into_iter().any(|language| self.get(language).trim().is_empty())
    }

    pub(crate) fn get(&self, language: Language) -> &str {
        match (self, language) {
            (Self::Any(text), _)
            | (Self::Both { en: text, .. }, Language::English)
            | (Self::Both { ko: text, .. }, Language::Korean) => text,
        }
    }
}
