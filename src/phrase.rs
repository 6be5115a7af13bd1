//! An author's words, in one language or two.

use crate::{language::Language, message::Message};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A text of a scene or a level, such as a caption or a task, which may differ by language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self", untagged, deny_unknown_fields)]
pub(crate) enum Phrase {
    /// One text for every language.
    Any(String),
    Both {
        en: String,
        ko: String,
    },
}

/// A file has the untagged form. The bytes that go to a worker cannot tell the variants apart by
/// their shape, so there the Korean is an option.
impl Serialize for Phrase {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match self {
            _ if to.is_human_readable() => Self::serialize(self, to),
            Self::Any(text) => (text, None::<&String>).serialize(to),
            Self::Both { en, ko } => (en, Some(ko)).serialize(to),
        }
    }
}

impl<'de> Deserialize<'de> for Phrase {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        if from.is_human_readable() {
            return Self::deserialize(from);
        }
        Ok(match Deserialize::deserialize(from)? {
            (text, None) => Self::Any(text),
            (en, Some(ko)) => Self::Both { en, ko },
        })
    }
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
