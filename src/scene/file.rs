//! A scene as it is written in TOML, with the place of every value that may need to be refused.

use super::{Clock, Phrase};
use serde::{Deserialize, Deserializer, Serialize, de::IntoDeserializer};
use std::{collections::BTreeMap, str::FromStr};
use toml::Spanned;

pub(super) const VERSION: u32 = 1;

/// Read first and alone, so that a newer file is refused for its version and not for a new key.
#[derive(Deserialize)]
pub(super) struct Versioned {
    pub(super) version: Spanned<u32>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SceneFile {
    pub(super) version: u32,
    pub(super) title: Phrase,
    #[serde(default)]
    pub(super) step: Vec<Spanned<StepFile>>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) scripts: BTreeMap<String, Spanned<String>>,
}

/// A value that people write as a number or as a text, such as `8` and `"12x1"`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged, expecting = "scene-not-a-number-or-text")]
pub(super) enum Loose {
    Number(i64),
    Text(String),
}

impl Loose {
    pub(super) fn text(&self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Text(text) => text.clone(),
        }
    }
}

pub(super) type Key<T> = Option<Spanned<T>>;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StepFile {
    pub(super) heading: Key<Phrase>,
    pub(super) caption: Key<Phrase>,
    pub(super) question: Key<Phrase>,

    pub(super) board: Key<String>,
    pub(super) line: Key<String>,
    pub(super) classic: Key<Loose>,
    pub(super) field: Key<String>,
    pub(super) size: Key<Loose>,

    pub(super) seed: Key<Loose>,
    pub(super) slides: Key<String>,
    #[serde(default, deserialize_with = "count")]
    pub(super) moves: Key<u8>,
    pub(super) preset: Key<String>,
    pub(super) strategies: Key<Vec<Spanned<String>>>,
    #[serde(default, deserialize_with = "count")]
    pub(super) effort: Key<u8>,
    pub(super) rules: Key<String>,
    #[serde(default, deserialize_with = "clock")]
    pub(super) clock: Key<Clock>,
    #[serde(default, deserialize_with = "count")]
    pub(super) trials: Key<u32>,
    pub(super) show: Key<String>,

    #[serde(default, deserialize_with = "count")]
    pub(super) follow: Key<u8>,
    pub(super) harvest: Key<bool>,
    pub(super) from: Key<Loose>,
    pub(super) to: Key<Loose>,
    pub(super) speed: Key<f64>,
    pub(super) hold: Key<f64>,
}

/// What is no small whole number is read as the largest, so that its refusal names the key's range.
fn count<'de, D: Deserializer<'de>, T: FromStr + Largest>(toml: D) -> Result<Key<T>, D::Error> {
    let written = Spanned::<Loose>::deserialize(toml)?;
    let count = written.get_ref().text().trim().parse().unwrap_or(T::LARGEST);
    Ok(Some(Spanned::new(written.span(), count)))
}

trait Largest {
    const LARGEST: Self;
}

impl Largest for u8 {
    const LARGEST: Self = Self::MAX;
}

impl Largest for u32 {
    const LARGEST: Self = Self::MAX;
}

/// In any letter case, like every other name.
fn clock<'de, D: Deserializer<'de>>(toml: D) -> Result<Key<Clock>, D::Error> {
    let name = Spanned::<String>::deserialize(toml)?;
    let clock = Clock::deserialize(name.get_ref().trim().to_lowercase().into_deserializer());
    clock.map(|clock| Some(Spanned::new(name.span(), clock)))
}

impl StepFile {
    /// Where the keys are that name a subject of the step's own.
    pub(super) fn subjects(&self) -> Vec<usize> {
        [
            place(&self.board),
            place(&self.line),
            place(&self.classic),
            place(&self.field),
            place(&self.size),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    /// Whether the step runs something other than the step before it did.
    pub(super) fn starts_afresh(&self) -> bool {
        let changes = [
            place(&self.seed),
            place(&self.slides),
            place(&self.moves),
            place(&self.preset),
            place(&self.strategies),
            place(&self.effort),
            place(&self.rules),
            place(&self.clock),
        ];
        !self.subjects().is_empty() || changes.iter().any(Option::is_some)
    }

    /// Whether it says how its subject is shown or played.
    pub(super) fn directs(&self) -> bool {
        let keys = [
            place(&self.show),
            place(&self.trials),
            place(&self.follow),
            place(&self.harvest),
            place(&self.from),
            place(&self.to),
            place(&self.speed),
        ];
        keys.iter().any(Option::is_some)
    }

    /// How much text there is in the keys that a following step may take over.
    pub(super) fn bytes_handed_on(&self) -> usize {
        let texts = [
            &self.board,
            &self.line,
            &self.field,
            &self.slides,
            &self.preset,
            &self.rules,
            &self.show,
        ];
        let loose = [&self.classic, &self.size, &self.seed];
        let spans = texts.into_iter().flatten().map(Spanned::span);
        spans
            .chain(loose.into_iter().flatten().map(Spanned::span))
            .chain(self.strategies.iter().map(Spanned::span))
            .map(|span| span.len())
            .sum()
    }

    /// Takes the subject, and whatever is not said about it here, from the step before.
    pub(super) fn continuing(self, before: Self) -> Self {
        Self {
            board: before.board,
            line: before.line,
            classic: before.classic,
            field: before.field,
            size: before.size,
            seed: self.seed.or(before.seed),
            slides: self.slides.or(before.slides),
            moves: self.moves.or(before.moves),
            preset: self.preset.or(before.preset),
            strategies: self.strategies.or(before.strategies),
            effort: self.effort.or(before.effort),
            rules: self.rules.or(before.rules),
            clock: self.clock.or(before.clock),
            trials: self.trials.or(before.trials),
            show: self.show.or(before.show),
            ..self
        }
    }
}

pub(super) fn place<T>(key: &Key<T>) -> Option<usize> {
    key.as_ref().map(|value| value.span().start)
}
