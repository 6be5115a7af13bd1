//! The values of `from` and `to`.

use crate::{
    message::Message,
    sending::{StaticName, static_name},
};
use serde::{Deserialize, Serialize};
use std::{cmp::Ordering, fmt};

/// A point in what a step plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Moment {
    #[default]
    Start,
    /// The point after this many actions.
    After(u32),
    /// A point that the subject's kind defines, written as a word.
    Named(#[serde(deserialize_with = "static_name")] StaticName),
    /// A point that the subject's kind defines, written as a word and a number.
    Numbered(#[serde(deserialize_with = "static_name")] StaticName, u32),
    End,
}

/// Where a moment falls in what a step plays.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum RunPosition {
    /// It comes before the end, after this many actions.
    At(u64),
    End,
    /// It is past the end. The message says where the end is.
    Beyond(Message),
    /// The step has no playhead.
    Nowhere,
}

impl RunPosition {
    /// Returns where `count` falls in a run of this length. A run of unknown length is taken to go
    /// on. `end` describes the end of a run, given its length.
    pub(super) fn of(count: u64, length: Option<u64>, end: impl Fn(u64) -> Message) -> Self {
        let Some(length) = length else { return Self::At(count) };
        match count.cmp(&length) {
            Ordering::Less => Self::At(count),
            Ordering::Equal => Self::End,
            Ordering::Greater => Self::Beyond(end(length)),
        }
    }

    pub(super) fn is_before(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::At(count), Self::At(other)) => count < other,
            (Self::At(_), Self::End | Self::Beyond(_)) => true,
            _ => false,
        }
    }
}

impl Moment {
    /// Reads the value of `from` or `to`. `here` is what the word "here" stands for, and `examples`
    /// has one of each named or numbered moment that the subject knows.
    pub(super) fn parse(text: &str, here: Self, examples: &[Self]) -> Option<Self> {
        let text = text.trim().to_lowercase();
        let like = |&example| match (example, text.split_once(' ')) {
            (Self::Named(name), _) if name == text => Some(example),
            (Self::Numbered(name, _), Some((word, number))) if name == word => {
                number.trim().parse().ok().map(|number| Self::Numbered(name, number))
            }
            _ => None,
        };
        match text.as_str() {
            "start" => Some(Self::Start),
            "here" => Some(here),
            "end" => Some(Self::End),
            _ => text.parse().ok().map(Self::After).or_else(|| examples.iter().find_map(like)),
        }
    }
}

impl fmt::Display for Moment {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Start => write!(formatter, "start"),
            Self::After(count) => write!(formatter, "{count}"),
            Self::Named(name) => write!(formatter, "{name}"),
            Self::Numbered(name, number) => write!(formatter, "{name} {number}"),
            Self::End => write!(formatter, "end"),
        }
    }
}
