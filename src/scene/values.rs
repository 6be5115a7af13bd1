//! TOML tables and values that know their place in the file, so that a mistake can name it.

use super::Phrase;
use crate::{
    Seed,
    files::{GridError, Reading},
    message::{Explain, Message, message, quote::excerpt},
    names,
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

/// Something wrong in a scene's file: its byte offset, and its cause.
pub(super) struct Mistake(pub(super) usize, pub(super) Message);

/// What was read from a part of the file, or the mistake that was found there.
pub(super) type ReadResult<T> = Result<T, Mistake>;

/// A TOML table that has been checked to hold no unknown key.
pub(super) struct Table<'a> {
    pub(super) offset: usize,
    pub(super) values: BTreeMap<&'a str, Value<'a>>,
}

/// One TOML value of any type, with its place in the file.
#[derive(Clone, Copy)]
pub(super) struct Value<'a>(pub(super) &'a Spanned<DeValue<'a>>);

impl<'a> Table<'a> {
    pub(super) fn get(&self, key: &str) -> Option<Value<'a>> {
        self.values.get(key).copied()
    }

    pub(super) fn offset_of(&self, key: &str) -> Option<usize> {
        self.get(key).map(|value| value.span().start)
    }

    pub(super) fn require(&self, key: &str) -> ReadResult<Value<'a>> {
        self.get(key).ok_or_else(|| Mistake(self.offset, message!("toml-missing-key", key)))
    }

    /// Fails with `cause` if the table has `key`.
    pub(super) fn forbid(&self, key: &str, cause: Message) -> ReadResult<()> {
        self.get(key).map_or(Ok(()), |value| Err(value.mistake(cause)))
    }

    /// Reads a key that may be left out.
    pub(super) fn read<T>(
        &self,
        key: &str,
        read: impl FnOnce(Value<'a>) -> ReadResult<T>,
    ) -> ReadResult<Option<T>> {
        self.get(key).map(read).transpose()
    }

    pub(super) fn seed(&self) -> ReadResult<Seed> {
        let Some(seed) = self.get("seed") else { return Ok(DEFAULT_SEED) };
        seed.number_or_text()?.parse().map_err(|_| seed.mistake(message!("scene-seed")))
    }

    /// Reads the `show` key, which names one of `views`.
    pub(super) fn view<T: Copy + Default>(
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
    pub(super) fn span(self) -> Range<usize> {
        self.0.span()
    }

    /// Makes a mistake that points at this value.
    pub(super) fn mistake(self, cause: Message) -> Mistake {
        Mistake(self.span().start, cause)
    }

    /// Converts the value with serde, whose English-only error is replaced by `expected`.
    pub(super) fn convert<T: Deserialize<'a>>(self, expected: Message) -> ReadResult<T> {
        T::deserialize(ValueDeserializer::from(self.0.clone())).map_err(|_| self.mistake(expected))
    }

    pub(super) fn text(self) -> ReadResult<&'a str> {
        self.0.get_ref().as_str().ok_or_else(|| self.mistake(message!("toml-expected-text")))
    }

    pub(super) fn boolean(self) -> ReadResult<bool> {
        self.convert(message!("toml-expected-truth"))
    }

    pub(super) fn phrase(self) -> ReadResult<Phrase> {
        self.convert(message!("scene-not-a-phrase"))
    }

    /// Reads a value that people write either way, such as `8` and `"12x1"`.
    pub(super) fn number_or_text(self) -> ReadResult<String> {
        if let Ok(text) = self.text() {
            return Ok(text.to_owned());
        }
        let number: i64 = self.convert(message!("scene-not-a-number-or-text"))?;
        Ok(number.to_string())
    }

    pub(super) fn number(self, range: RangeInclusive<f64>) -> ReadResult<f64> {
        let number = self.convert(message!("toml-expected-number"))?;
        self.within(Some(number), range)
    }

    /// Reads a whole number, with or without quotes.
    pub(super) fn count<T>(self, range: RangeInclusive<T>) -> ReadResult<T>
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

    pub(super) fn parse<T: FromStr<Err: Explain>>(self) -> ReadResult<T> {
        self.text()?.parse::<T>().map_err(|error| self.mistake(error.message()))
    }

    /// Reads one of a few words, in any letter case.
    pub(super) fn one_of<T: Copy>(
        self,
        choices: &[T],
        name: fn(T) -> &'static str,
    ) -> ReadResult<T> {
        let typed = self.text()?.trim().to_lowercase();
        choices.iter().copied().find(|&choice| name(choice) == typed).ok_or_else(|| {
            let known = Vec::from_iter(choices.iter().copied().map(name));
            let (choices, advice) = suggest(&typed, &known);
            let cause = message!("toml-unknown-value", value = excerpt(&typed), choices);
            self.mistake(cause.with_advice(advice))
        })
    }

    /// Reads `rows`, which are parted by line ends or by `/`. A mistake in them points at this
    /// value.
    pub(super) fn grid<T>(
        self,
        rows: &str,
        read: fn(&[u8]) -> Result<Reading<T>, GridError>,
    ) -> ReadResult<T> {
        read(rows.replace('/', "\n").as_bytes())
            .map(|reading| reading.value)
            .map_err(|error| self.mistake(message!("scene-in-rows", cause = error.message())))
    }

    pub(super) fn list(self) -> ReadResult<Vec<Self>> {
        let list = self.0.get_ref().as_array().map(|items| items.iter().map(Self).collect());
        list.ok_or_else(|| self.mistake(message!("toml-expected-list")))
    }

    /// Reads a table with any keys.
    pub(super) fn entries(self) -> ReadResult<Vec<(&'a Spanned<DeString<'a>>, Self)>> {
        let table = self.0.get_ref().as_table();
        let table = table.ok_or_else(|| self.mistake(message!("toml-expected-table")))?;
        Ok(table.iter().map(|(key, value)| (key, Self(value))).collect())
    }

    /// Reads a table, and refuses a key that is not `known`.
    pub(super) fn table(self, known: &[&str]) -> ReadResult<Table<'a>> {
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

/// Lists the `known` names, and suggests the one nearest to `typed` if any is near.
fn suggest(typed: &str, known: &[&str]) -> (String, Option<Message>) {
    let near = names::nearest(typed, known.iter().copied());
    (format!("`{}`", known.join("`, `")), near.map(|near| message!("name-near", near)))
}
