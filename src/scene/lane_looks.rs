//! The names and colours that a scene gives its lanes.

use super::{
    MOST_LANES, Phrase,
    reading::{Checked, Table, Value},
    writing::StepTable,
};
use crate::{
    language::Language,
    message::{Explain, Message, message},
    names,
};
use std::{fmt, str::FromStr};

/// Each list is empty, or has an entry for each lane.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct LaneLooks {
    pub(crate) names: Vec<Phrase>,
    pub(crate) colours: Vec<Colour>,
}

/// sRGB, as `0xrrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour(pub(crate) u32);

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct UnknownColour(Message);

/// The first six are the lanes' usual colours: after Okabe and Ito, so that they differ with any
/// colour vision.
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
    pub(crate) fn of_lane(lane: usize) -> Self {
        Self(NAMED[lane % MOST_LANES].1)
    }
}

impl LaneLooks {
    pub(crate) fn name(&self, lane: usize, language: Language) -> Option<String> {
        self.names.get(lane).map(|name| name.get(language).into())
    }

    pub(super) fn read(table: &Table, lanes: usize) -> Checked<Self> {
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

fn one_for_each<'a, T>(
    table: &Table<'a>,
    key: &str,
    lanes: usize,
    read: fn(Value<'a>) -> Checked<T>,
) -> Checked<Vec<T>> {
    let Some(list) = table.get(key) else { return Ok(Vec::new()) };
    match list.list()? {
        values if values.len() == lanes => values.into_iter().map(read).collect(),
        _ => Err(list.mistake(message!("scene-one-for-each-lane", key, lanes))),
    }
}

impl FromStr for Colour {
    type Err = UnknownColour;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let digits = text.trim().trim_start_matches('#');
        let is_hex = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        let named = || names::find("name-of-colour", text, &NAMED, |(name, _)| name);
        match u32::from_str_radix(digits, 16) {
            Ok(rgb) if is_hex => Ok(Self(rgb)),
            _ => named().map(|(_, rgb)| Self(rgb)).map_err(|unknown| {
                UnknownColour(message!("scene-colour", cause = unknown.message()))
            }),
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
