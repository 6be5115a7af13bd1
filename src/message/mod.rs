//! What there is to say, kept apart from the language that it will be said in.

pub(crate) mod catalogue;
pub(crate) mod quote;
mod system;
#[cfg(test)]
pub(crate) mod tests;

use crate::language::Language;

use fluent_bundle::FluentArgs;
use serde::{Deserialize, Serialize};
use std::{borrow::Cow, fmt};

/// An id in `assets/text`, and what fills its blanks. `Display` says it in English.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Message {
    id: Name,
    arguments: Vec<(Name, Argument)>,
}

/// Owned only in a message that came from another process.
type Name = Cow<'static, str>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Argument {
    /// The same in every language: a name, a quotation, or a number as one would type it.
    Text(String),
    Message(Message),
}

/// An error that can be said in any language.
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
    /// A message without blanks.
    pub(crate) fn plain(id: &'static str) -> Self {
        Self { id: id.into(), arguments: Vec::new() }
    }

    /// Use [`message!`], whose blanks the tests check.
    pub(crate) fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name.into(), value.into()));
        self
    }

    /// This, followed by the advice if there is any.
    pub(crate) fn advising(self, advice: impl Into<Option<Self>>) -> Self {
        match advice.into() {
            Some(advice) => message!("both-cause-and-advice", cause = self, advice),
            None => self,
        }
    }

    /// This, with `second` on the next line.
    pub(crate) fn above(self, second: Self) -> Self {
        message!("both-lines", first = self, second)
    }

    /// Rewrites every text that it quotes, however deeply.
    pub(crate) fn map_texts(self, rewrite: fn(&str) -> String) -> Self {
        let rewritten = |(name, argument)| match argument {
            Argument::Text(text) => (name, rewrite(&text).into()),
            Argument::Message(inner) => (name, inner.map_texts(rewrite).into()),
        };
        Self { id: self.id, arguments: self.arguments.into_iter().map(rewritten).collect() }
    }

    pub(crate) fn say(&self, language: Language) -> String {
        let mut arguments = FluentArgs::new();
        for (name, argument) in &self.arguments {
            match argument {
                Argument::Text(text) => arguments.set(name.as_ref(), text),
                Argument::Message(inner) => arguments.set(name.as_ref(), inner.say(language)),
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
