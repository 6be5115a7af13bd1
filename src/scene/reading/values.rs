//! Checking one value, and refusing it at its place.

use super::complaint;
use crate::{
    Seed,
    files::{self, GridError},
    message::{Explain, Message, message},
    names,
    scene::file::{Key, StepFile},
};
use std::{fmt::Display, ops::RangeInclusive, str::FromStr};
use toml::Spanned;

const USUAL_SEED: Seed = Seed(1);

/// A mistake, and the byte where it is.
pub(super) struct Mistake(pub(super) usize, pub(super) Message);

pub(super) type Checked<T> = Result<T, Mistake>;

pub(super) fn refuse<T>(value: &Spanned<T>, cause: Message) -> Mistake {
    Mistake(value.span().start, cause)
}

impl From<toml::de::Error> for Mistake {
    fn from(error: toml::de::Error) -> Self {
        Self(error.span().map_or(0, |span| span.start), complaint::describe(error.message().trim()))
    }
}

pub(super) fn parsed<T: FromStr<Err: Explain>, V>(
    key: &Key<V>,
    text: impl Fn(&V) -> String,
) -> Checked<Option<T>> {
    key.as_ref()
        .map(|value| {
            text(value.get_ref()).parse::<T>().map_err(|error| refuse(value, error.message()))
        })
        .transpose()
}

pub(super) fn within<T: PartialOrd + Copy + Display>(
    key: &Key<T>,
    range: RangeInclusive<T>,
) -> Checked<Option<T>> {
    match key {
        Some(value) if !range.contains(value.get_ref()) => {
            let (least, most) = (range.start().to_string(), range.end().to_string());
            Err(refuse(value, message!("scene-range", least, most)))
        }
        _ => Ok(key.as_ref().map(|value| *value.get_ref())),
    }
}

pub(super) fn named<T: Copy + Default>(
    key: &Key<String>,
    choices: &[T],
    name: fn(T) -> &'static str,
) -> Checked<T> {
    key.as_ref().map_or(Ok(T::default()), |value| {
        names::find("name-of-view", value.get_ref(), choices, name)
            .map_err(|error| refuse(value, error.message()))
    })
}

pub(super) fn none_of(keys: &[Option<usize>], cause: Message) -> Checked<()> {
    keys.iter().flatten().next().map_or(Ok(()), |&place| Err(Mistake(place, cause)))
}

/// Rows are parted by line ends or by `/`.
pub(super) fn grid<T>(
    rows: &Spanned<String>,
    text: &str,
    read: fn(&[u8]) -> Result<files::Reading<T>, GridError>,
) -> Checked<T> {
    let reading = read(text.replace('/', "\n").as_bytes());
    reading
        .map(|reading| reading.value)
        .map_err(|error| refuse(rows, message!("scene-in-rows", cause = error.message())))
}

pub(super) fn seed(keys: &StepFile) -> Checked<Seed> {
    let Some(seed) = &keys.seed else { return Ok(USUAL_SEED) };
    seed.get_ref().text().parse().map_err(|_| refuse(seed, message!("scene-seed")))
}
