//! Checking one value, and refusing it at its place.

use crate::{
    Seed,
    files::{self, GridError},
    names,
    scene::file::{Key, Loose, StepFile},
};
use std::{fmt::Display, ops::RangeInclusive, str::FromStr};
use toml::Spanned;

const USUAL_SEED: Seed = Seed(1);

/// A mistake, and the byte where it is.
pub(super) struct Mistake(pub(super) usize, pub(super) String);

pub(super) type Checked<T> = Result<T, Mistake>;

pub(super) fn refuse<T>(value: &Spanned<T>, cause: impl Display) -> Mistake {
    Mistake(value.span().start, cause.to_string())
}

impl From<toml::de::Error> for Mistake {
    fn from(error: toml::de::Error) -> Self {
        Self(error.span().map_or(0, |span| span.start), error.message().trim().into())
    }
}

pub(super) fn parsed<T: FromStr<Err: Display>, V>(
    key: &Key<V>,
    text: impl Fn(&V) -> String,
) -> Checked<Option<T>> {
    key.as_ref()
        .map(|value| text(value.get_ref()).parse().map_err(|error| refuse(value, error)))
        .transpose()
}

pub(super) fn within<T: PartialOrd + Copy + Display>(
    key: &Key<T>,
    range: RangeInclusive<T>,
) -> Checked<Option<T>> {
    match key {
        Some(value) if !range.contains(value.get_ref()) => {
            Err(refuse(value, format!("expected {} to {}", range.start(), range.end())))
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
        names::find("view", value.get_ref(), choices, name).map_err(|error| refuse(value, error))
    })
}

pub(super) fn none_of(keys: &[Option<usize>], cause: &str) -> Checked<()> {
    keys.iter().flatten().next().map_or(Ok(()), |&place| Err(Mistake(place, cause.into())))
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
        .map_err(|error| refuse(rows, format!("in these rows, {error}")))
}

pub(super) fn seed(keys: &StepFile) -> Checked<Seed> {
    let seed = parsed(&keys.seed, Loose::text)
        .map_err(|Mistake(place, _)| Mistake(place, "expected a whole number from 0 up".into()))?;
    Ok(seed.unwrap_or(USUAL_SEED))
}
