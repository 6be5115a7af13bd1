//! The names and colours that a scene gives its lanes.

use super::{Phrase, writing::StepTable};
use crate::{
    files::toml::{ReadResult, Table, Value},
    language::Language,
    message::{Explain, Message, message},
    names,
};
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// The most lanes in a race.
pub(crate) const MOST_LANES: usize = 6;

/// The names and colours that a step gives its lanes. Each list is empty, or has an entry for each
/// lane.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct LaneLooks {
    pub(crate) names: Vec<Phrase>,
    pub(crate) colours: Vec<Colour>,
}

/// A colour in sRGB, stored as `0xrrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Colour(pub(crate) u32);

/// The error for a text that is neither a colour's name nor six hexadecimal digits.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct UnknownColour(Message);

/// The colours that have names. The first six are the lanes' usual colours. They follow the palette
/// of Okabe and Ito, so that they differ with any colour vision.
const NAMED: [(&str, u32); 9] = [
    ("blue", 0x1f7fc2),
    ("orange", 0xdc5f0a),
    ("green", 0x009e73),
    ("pink", 0xcc6fa7),
    ("yellow", 0xd9a100),
    ("sky", 0x62bdee),
    ("red", 0xd12f2f),
    ("purple", 0x8250c8),
    ("grey", 0x808080),
];

impl Colour {
    /// Returns the colour that a lane has unless the scene gives it another.
    pub(crate) fn of_lane(lane: usize) -> Self {
        Self(NAMED[lane % MOST_LANES].1)
    }
}

impl LaneLooks {
    pub(crate) fn name(&self, lane: usize, language: Language) -> Option<String> {
        self.names.get(lane).map(|name| name.get(language).into())
    }

    pub(super) fn read(table: &Table, lanes: usize) -> ReadResult<Self> {
        Ok(Self {
            names: one_for_each(table, "names", lanes, Value::phrase)?,
            colours: one_for_each(table, "colours", lanes, Value::parse)?,
        })
    }

    pub(super) fn write(&self, table: &mut StepTable) {
        table.set_unless("names", Vec::from_iter(&self.names), Vec::new());
        table.set_unless(
            "colours",
            self.colours.iter().map(Colour::to_string).collect(),
            Vec::new(),
        );
    }
}

/// Reads a list that must have an entry for each lane. A missing key gives an empty list.
fn one_for_each<'a, T>(
    table: &Table<'a>,
    key: &str,
    lanes: usize,
    read: fn(Value<'a>) -> ReadResult<T>,
) -> ReadResult<Vec<T>> {
    let Some(list) = table.get(key) else { return Ok(Vec::new()) };
    let values = list.list()?;
    if values.len() != lanes {
        return Err(list.mistake(message!("scene-one-for-each-lane", key, lanes)));
    }
    values.into_iter().map(read).collect()
}

impl FromStr for Colour {
    type Err = UnknownColour;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let digits = text.trim().trim_start_matches('#');
        let is_hex = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        if is_hex && let Ok(rgb) = u32::from_str_radix(digits, 16) {
            return Ok(Self(rgb));
        }
        match names::find("name-of-colour", text, &NAMED, |(name, _)| name) {
            Ok((_, rgb)) => Ok(Self(rgb)),
            Err(unknown) => Err(UnknownColour(message!("scene-colour", cause = unknown.message()))),
        }
    }
}

impl Explain for UnknownColour {
    fn message(&self) -> Message {
        self.0.clone()
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "#{:06x}", self.0)
    }
}
