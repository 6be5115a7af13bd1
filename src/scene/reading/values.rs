//! TOML tables and values that know their place in the file, so that a mistake can name it.

use super::{Checked, Mistake};
use crate::{
    Seed,
    files::{GridError, Reading},
    message::{Explain, Message, message, quote::excerpt},
    names,
    scene::Phrase,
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

/// A table whose keys are all known.
pub(in crate::scene) struct Table<'a> {
    pub(super) offset: usize,
    pub(super) values: BTreeMap<&'a str, Value<'a>>,
}

#[derive(Clone, Copy)]
pub(in crate::scene) struct Value<'a>(pub(super) &'a Spanned<DeValue<'a>>);

impl<'a> Table<'a> {
    pub(in crate::scene) fn get(&self, key: &str) -> Option<Value<'a>> {
        self.values.get(key).copied()
    }

    pub(super) fn offset_of(&self, key: &str) -> Option<usize> {
        self.get(key).map(|value| value.span().start)
    }

    pub(in crate::scene) fn require(&self, key: &str) -> Checked<Value<'a>> {
        self.get(key).ok_or_else(|| Mistake(self.offset, message!("toml-missing-key", key)))
    }

    pub(in crate::scene) fn forbid(&self, key: &str, cause: Message) -> Checked<()> {
        self.get(key).map_or(Ok(()), |value| Err(value.mistake(cause)))
    }

    /// Reads a key that may be left out.
    pub(in crate::scene) fn read<T>(
        &self,
        key: &str,
        read: impl FnOnce(Value<'a>) -> Checked<T>,
    ) -> Checked<Option<T>> {
        self.get(key).map(read).transpose()
    }

    pub(in crate::scene) fn seed(&self) -> Checked<Seed> {
        let Some(seed) = self.get("seed") else { return Ok(DEFAULT_SEED) };
        seed.number_or_text()?.parse().map_err(|_| seed.mistake(message!("scene-seed")))
    }

    /// Reads `show`.
    pub(in crate::scene) fn view<T: Copy + Default>(
        &self,
        views: &[T],
        name: fn(T) -> &'static str,
    ) -> Checked<T> {
        let Some(view) = self.get("show") else { return Ok(T::default()) };
        names::find("name-of-view", view.text()?, views, name)
            .map_err(|error| view.mistake(error.message()))
    }
}

impl<'a> Value<'a> {
    pub(super) fn span(self) -> Range<usize> {
        self.0.span()
    }

    pub(in crate::scene) fn mistake(self, cause: Message) -> Mistake {
        Mistake(self.span().start, cause)
    }

    /// Converts the value with serde, whose English-only error is replaced by `expected`.
    pub(super) fn convert<T: Deserialize<'a>>(self, expected: Message) -> Checked<T> {
        T::deserialize(ValueDeserializer::from(self.0.clone())).map_err(|_| self.mistake(expected))
    }

    pub(in crate::scene) fn text(self) -> Checked<&'a str> {
        self.0.get_ref().as_str().ok_or_else(|| self.mistake(message!("toml-expected-text")))
    }

    pub(in crate::scene) fn boolean(self) -> Checked<bool> {
        self.convert(message!("toml-expected-truth"))
    }

    pub(in crate::scene) fn phrase(self) -> Checked<Phrase> {
        self.convert(message!("scene-not-a-phrase"))
    }

    /// For a value that people write either way, such as `8` and `"12x1"`.
    pub(in crate::scene) fn number_or_text(self) -> Checked<String> {
        let number = || self.convert::<i64>(message!("scene-not-a-number-or-text"));
        self.text().map(str::to_owned).or_else(|_| Ok(number()?.to_string()))
    }

    pub(in crate::scene) fn number(self, range: RangeInclusive<f64>) -> Checked<f64> {
        self.within(Some(self.convert(message!("toml-expected-number"))?), range)
    }

    /// Reads a whole number, with or without quotes.
    pub(in crate::scene) fn count<T>(self, range: RangeInclusive<T>) -> Checked<T>
    where
        T: FromStr + PartialOrd + Display,
    {
        self.within(self.number_or_text()?.trim().parse().ok(), range)
    }

    fn within<T: PartialOrd + Display>(self, n: Option<T>, range: RangeInclusive<T>) -> Checked<T> {
        n.filter(|n| range.contains(n)).ok_or_else(|| {
            let least = range.start().to_string();
            let most = range.end().to_string();
            self.mistake(message!("scene-range", least, most))
        })
    }

    pub(in crate::scene) fn parse<T: FromStr<Err: Explain>>(self) -> Checked<T> {
        self.text()?.parse::<T>().map_err(|error| self.mistake(error.message()))
    }

    /// Reads one of a few words, in any letter case.
    pub(in crate::scene) fn one_of<T: Copy>(
        self,
        choices: &[T],
        name: fn(T) -> &'static str,
    ) -> Checked<T> {
        let typed = self.text()?.trim().to_lowercase();
        choices.iter().copied().find(|&choice| name(choice) == typed).ok_or_else(|| {
            let (choices, advice) =
                suggest(&typed, &Vec::from_iter(choices.iter().copied().map(name)));
            let cause = message!("toml-unknown-value", value = excerpt(&typed), choices);
            self.mistake(cause.with_advice(advice))
        })
    }

    /// Reads `rows`, which come from this value and are parted by line ends or by `/`.
    pub(in crate::scene) fn grid<T>(
        self,
        rows: &str,
        read: fn(&[u8]) -> Result<Reading<T>, GridError>,
    ) -> Checked<T> {
        read(rows.replace('/', "\n").as_bytes())
            .map(|reading| reading.value)
            .map_err(|error| self.mistake(message!("scene-in-rows", cause = error.message())))
    }

    pub(in crate::scene) fn list(self) -> Checked<Vec<Self>> {
        let list = self.0.get_ref().as_array().map(|items| items.iter().map(Self).collect());
        list.ok_or_else(|| self.mistake(message!("toml-expected-list")))
    }

    /// Reads a table with any keys.
    pub(super) fn entries(self) -> Checked<Vec<(&'a Spanned<DeString<'a>>, Self)>> {
        let table = self.0.get_ref().as_table();
        let table = table.ok_or_else(|| self.mistake(message!("toml-expected-table")))?;
        Ok(table.iter().map(|(key, value)| (key, Self(value))).collect())
    }

    /// Reads a table, and refuses a key that is not `known`.
    pub(in crate::scene) fn table(self, known: &[&str]) -> Checked<Table<'a>> {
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
