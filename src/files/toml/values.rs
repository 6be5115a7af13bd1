//! TOML tables and values that know their place in the file, so that a mistake can name it.

use crate::{
    Seed,
    files::{GridError, Reading},
    message::{Explain, Message, message, quote::excerpt},
    names,
    phrase::Phrase,
};
use serde::Deserialize;
use std::{
    collections::BTreeMap,
    fmt::Display,
    ops::{Range, RangeInclusive},
    str::FromStr,
};
use toml::{
    Spanned,
    de::{DeString, DeValue, ValueDeserializer},
};

const DEFAULT_SEED: Seed = Seed(1);

/// Something wrong in a TOML file: its byte offset, and its cause.
pub(crate) struct Mistake(pub(crate) usize, pub(crate) Message);

/// What was read from a part of the file, or the mistake that was found there.
pub(crate) type ReadResult<T> = Result<T, Mistake>;

/// A TOML table that has been checked to hold no unknown key.
pub(crate) struct Table<'a> {
    pub(crate) offset: usize,
    pub(crate) values: BTreeMap<&'a str, Value<'a>>,
}

/// One TOML value of any type, with its place in the file.
#[derive(Clone, Copy)]
pub(crate) struct Value<'a>(pub(crate) &'a Spanned<DeValue<'a>>);

impl<'a> Table<'a> {
    pub(crate) fn get(&self, key: &str) -> Option<Value<'a>> {
        self.values.get(key).copied()
    }

    pub(crate) fn offset_of(&self, key: &str) -> Option<usize> {
        self.get(key).map(|value| value.span().start)
    }

    pub(crate) fn require(&self, key: &str) -> ReadResult<Value<'a>> {
        self.get(key).ok_or_else(|| Mistake(self.offset, message!("toml-missing-key", key)))
    }

    /// Fails with `cause` if the table has `key`.
    pub(crate) fn forbid(&self, key: &str, cause: Message) -> ReadResult<()> {
        self.get(key).map_or(Ok(()), |value| Err(value.mistake(cause)))
    }

    /// Reads a key that may be left out.
    pub(crate) fn read<T>(
        &self,
        key: &str,
        read: impl FnOnce(Value<'a>) -> ReadResult<T>,
    ) -> ReadResult<Option<T>> {
        self.get(key).map(read).transpose()
    }

    pub(crate) fn seed(&self) -> ReadResult<Seed> {
        let Some(seed) = self.get("seed") else { return Ok(DEFAULT_SEED) };
        seed.number_or_text()?.parse().map_err(|_| seed.mistake(message!("scene-seed")))
    }

    /// Reads the `show` key, which names one of `views`.
    pub(crate) fn view<T: Copy + Default>(
        &self,
        views: &[T],
        name: fn(T) -> &'static str,
    ) -> ReadResult<T> {
        let Some(view) = self.get("show") else { return Ok(T::default()) };
        names::find("name-of-view", view.text()?, views, name)
            .map_err(|error| view.mistake(error.message()))
    }
}

impl<'a> Value<'a> {
    pub(crate) fn span(self) -> Range<usize> {
        self.0.span()
    }

    /// Makes a mistake that points at this value.
    pub(crate) fn mistake(self, cause: Message) -> Mistake {
        Mistake(self.span().start, cause)
    }

    /// Converts the value with serde, whose English-only error is replaced by `expected`.
    pub(crate) fn convert<T: Deserialize<'a>>(self, expected: Message) -> ReadResult<T> {
        T::deserialize(ValueDeserializer::from(self.0.clone())).map_err(|_| self.mistake(expected))
    }

    /// Returns a key of this table, without looking at its other keys.
    pub(crate) fn get(self, key: &str) -> Option<Self> {
        self.0.get_ref().get(key).map(Self)
    }

    /// Fails with `other_version` unless this table's `version` is `known`. Check it before the
    /// other keys, so that a newer file is not refused for a key that is new in it.
    pub(crate) fn check_version(self, known: u32, other_version: Message) -> ReadResult<()> {
        let missing = || self.mistake(message!("toml-missing-key", key = "version"));
        let version = self.get("version").ok_or_else(missing)?;
        if version.convert::<u32>(message!("toml-expected-count"))? != known {
            return Err(version.mistake(other_version));
        }
        Ok(())
    }

    pub(crate) fn text(self) -> ReadResult<&'a str> {
        self.0.get_ref().as_str().ok_or_else(|| self.mistake(message!("toml-expected-text")))
    }

    pub(crate) fn boolean(self) -> ReadResult<bool> {
        self.convert(message!("toml-expected-truth"))
    }

    pub(crate) fn phrase(self) -> ReadResult<Phrase> {
        self.convert(message!("scene-not-a-phrase"))
    }

    /// Reads a value that people write either way, such as `8` and `"12x1"`.
    pub(crate) fn number_or_text(self) -> ReadResult<String> {
        if let Ok(text) = self.text() {
            return Ok(text.to_owned());
        }
        let number: i64 = self.convert(message!("scene-not-a-number-or-text"))?;
        Ok(number.to_string())
    }

    pub(crate) fn number(self, range: RangeInclusive<f64>) -> ReadResult<f64> {
        let number = self.convert(message!("toml-expected-number"))?;
        self.within(Some(number), range)
    }

    /// Reads a whole number, with or without quotes.
    pub(crate) fn count<T>(self, range: RangeInclusive<T>) -> ReadResult<T>
    where
        T: FromStr + PartialOrd + Display,
    {
        self.within(self.number_or_text()?.trim().parse().ok(), range)
    }

    /// Returns `number` if there is one and it lies in `range`. The error names the range.
    fn within<T: PartialOrd + Display>(
        self,
        number: Option<T>,
        range: RangeInclusive<T>,
    ) -> ReadResult<T> {
        number.filter(|number| range.contains(number)).ok_or_else(|| {
            let least = range.start().to_string();
            let most = range.end().to_string();
            self.mistake(message!("scene-range", least, most))
        })
    }

    pub(crate) fn parse<T: FromStr<Err: Explain>>(self) -> ReadResult<T> {
        self.text()?.parse::<T>().map_err(|error| self.mistake(error.message()))
    }

    /// Reads one of a few words, in any letter case.
    pub(crate) fn one_of<T: Copy>(
        self,
        choices: &[T],
        name: fn(T) -> &'static str,
    ) -> ReadResult<T> {
        let named = Vec::from_iter(choices.iter().map(|&choice| (name(choice), choice)));
        let (_, choice) = find_named(self.text()?, &named).map_err(|cause| self.mistake(cause))?;
        Ok(choice)
    }

    /// Reads `rows`, which are parted by line ends or by `/`. A mistake in them points at this
    /// value.
    pub(crate) fn grid<T>(
        self,
        rows: &str,
        read: fn(&[u8]) -> Result<Reading<T>, GridError>,
    ) -> ReadResult<T> {
        read(rows.replace('/', "\n").as_bytes())
            .map(|reading| reading.value)
            .map_err(|error| self.mistake(message!("scene-in-rows", cause = error.message())))
    }

    pub(crate) fn list(self) -> ReadResult<Vec<Self>> {
        let list = self.0.get_ref().as_array().map(|items| items.iter().map(Self).collect());
        list.ok_or_else(|| self.mistake(message!("toml-expected-list")))
    }

    /// Reads a table with any keys.
    pub(crate) fn entries(self) -> ReadResult<Vec<(&'a Spanned<DeString<'a>>, Self)>> {
        let table = self.0.get_ref().as_table();
        let table = table.ok_or_else(|| self.mistake(message!("toml-expected-table")))?;
        Ok(table.iter().map(|(key, value)| (key, Self(value))).collect())
    }

    /// Reads a table, and refuses a key that is not `known`.
    pub(crate) fn table(self, known: &[&str]) -> ReadResult<Table<'a>> {
        let mut table = Table { offset: self.span().start, values: BTreeMap::new() };
        for (key, value) in self.entries()? {
            let name: &str = key.get_ref();
            if !known.contains(&name) {
                let (choices, advice) = suggest(name, known);
                let cause = message!("toml-unknown-key", key = excerpt(name), choices);
                return Err(Mistake(key.span().start, cause.with_advice(advice)));
            }
            table.values.insert(name, value);
        }
        Ok(table)
    }
}

/// Finds the choice with the name that was typed, in any letter case. The error lists the names.
pub(crate) fn find_named<T: Copy>(
    typed: &str,
    choices: &[(&'static str, T)],
) -> Result<(&'static str, T), Message> {
    let typed = typed.trim().to_lowercase();
    choices.iter().copied().find(|&(name, _)| name == typed).ok_or_else(|| {
        let known = Vec::from_iter(choices.iter().map(|&(name, _)| name));
        let (choices, advice) = suggest(&typed, &known);
        message!("toml-unknown-value", value = excerpt(&typed), choices).with_advice(advice)
    })
}

/// Lists the `known` names, and suggests the one nearest to `typed` if any is near.
fn suggest(typed: &str, known: &[&str]) -> (String, Option<Message>) {
    let near = names::nearest(typed, known.iter().copied());
    (format!("`{}`", known.join("`, `")), near.map(|near| message!("name-near", near)))
}
