//! Errors and notices as data, so that they can be shown later in any language.

pub(crate) mod catalogue;
pub(crate) mod quote;
mod system;
#[cfg(test)]
pub(crate) mod tests;

use crate::{language::Language, phrase::Phrase};

use fluent_bundle::FluentArgs;
use serde::{Deserialize, Serialize};
use std::{borrow::Cow, fmt};

/// A text's id in `assets/text`, with values for its placeholders. `Display` gives English.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Message {
    id: Name,
    arguments: Vec<(Name, Argument)>,
}

/// A message's or placeholder's name. It is owned only when it was deserialised.
type Name = Cow<'static, str>;

/// The value for one of a message's placeholders.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Argument {
    /// A text that is not translated: a name, a quotation, or a number as one would type it.
    Text(String),
    /// Another message, which is said in the same language.
    Message(Message),
    /// An author's words, which are given in the same language.
    Phrase(Phrase),
}

/// An error that can be turned into a translatable [`Message`].
pub(crate) trait Explain {
    fn message(&self) -> Message;
}

/// `message!("id", name = value, …)`. As in a struct, `name` alone is short for `name = name`.
macro_rules! message {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::message::Message::plain($id)
            $(.with(stringify!($name), $crate::message::message!(@value $name $($value)?)))*
    };
}
pub(crate) use message;

impl Message {
    /// Makes a message with no placeholders.
    pub(crate) fn plain(id: &'static str) -> Self {
        Self { id: id.into(), arguments: Vec::new() }
    }

    pub(crate) fn id(&self) -> &str {
        &self.id
    }

    /// Fills a placeholder. Prefer [`message!`], because the tests check its placeholders.
    pub(crate) fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name.into(), value.into()));
        self
    }

    /// Appends the advice, if there is any.
    pub(crate) fn with_advice(self, advice: impl Into<Option<Self>>) -> Self {
        match advice.into() {
            Some(advice) => message!("both-cause-and-advice", cause = self, advice),
            None => self,
        }
    }

    /// Returns the cause alone, for where there is little room.
    pub(crate) fn without_advice(self) -> Self {
        match (self.id.as_ref(), self.arguments.first()) {
            ("both-cause-and-advice", Some((_, Argument::Message(cause)))) => cause.clone(),
            _ => self,
        }
    }

    /// Appends `second` on a new line.
    pub(crate) fn above(self, second: Self) -> Self {
        message!("both-lines", first = self, second)
    }

    /// Applies `rewrite` to every text argument, including those of nested messages.
    pub(crate) fn map_texts(self, rewrite: fn(&str) -> String) -> Self {
        let rewritten = |(name, argument)| match argument {
            Argument::Text(text) => (name, rewrite(&text).into()),
            Argument::Message(inner) => (name, inner.map_texts(rewrite).into()),
            Argument::Phrase(words) => {
                (name, Phrase::from_fn(|language| rewrite(words.get(language))).into())
            }
        };
        Self { id: self.id, arguments: self.arguments.into_iter().map(rewritten).collect() }
    }

    /// Says the message with a capital letter and a full stop, for where it stands alone. The
    /// English texts are written to follow a colon, so they have neither.
    pub(crate) fn as_sentence(&self, language: Language) -> String {
        let text = self.say(language);
        let mut letters = text.trim_end_matches('.').chars();
        let mut sentence = String::new();
        if let Some(first) = letters.next() {
            sentence.extend(first.to_uppercase());
        }
        sentence.push_str(letters.as_str());
        sentence.push('.');
        sentence
    }

    /// Returns the text in `language`, with its placeholders filled in.
    pub(crate) fn say(&self, language: Language) -> String {
        let mut arguments = FluentArgs::new();
        for (name, argument) in &self.arguments {
            match argument {
                Argument::Text(text) => arguments.set(name.as_ref(), text),
                Argument::Message(inner) => arguments.set(name.as_ref(), inner.say(language)),
                Argument::Phrase(words) => arguments.set(name.as_ref(), words.get(language)),
            }
        }
        catalogue::look_up(language, &self.id, &arguments)
    }
}

impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.say(Language::English))
    }
}

impl std::error::Error for Message {}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl From<Phrase> for Argument {
    fn from(words: Phrase) -> Self {
        Self::Phrase(words)
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

macro_rules! arguments_from_display {
    ($($kind:ty),+) => {
        $(impl From<$kind> for Argument {
            fn from(value: $kind) -> Self {
                Self::Text(value.to_string())
            }
        })+
    };
}
arguments_from_display!(&str, &String, char, u8, u32, u64, i64, usize, &usize);
