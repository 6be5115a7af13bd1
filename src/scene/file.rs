//! A scene as it is written in TOML, with the place of every value that may need to be refused.

use super::{Clock, Phrase};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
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
    pub(super) moves: Key<u8>,
    pub(super) preset: Key<String>,
    pub(super) strategies: Key<Vec<Spanned<String>>>,
    pub(super) rules: Key<String>,
    pub(super) clock: Key<Clock>,
    pub(super) trials: Key<u32>,
    pub(super) show: Key<String>,

    pub(super) follow: Key<u8>,
    pub(super) harvest: Key<bool>,
    pub(super) from: Key<Loose>,
    pub(super) to: Key<Loose>,
    pub(super) speed: Key<f64>,
    pub(super) hold: Key<f64>,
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
