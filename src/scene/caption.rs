//! Words in one language or two, with `{figures}` to fill in.

use crate::language::Language;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, deny_unknown_fields, expecting = "scene-not-a-phrase")]
pub(crate) enum Phrase {
    Any(String),
    Both { en: String, ko: String },
}

/// A part of a caption.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Part<'a> {
    Words(&'a str),
    Figure(&'a str),
}

impl Phrase {
    pub(crate) fn get(&self, language: Language) -> &str {
        match (self, language) {
            (Self::Any(text), _)
            | (Self::Both { en: text, .. }, Language::English)
            | (Self::Both { ko: text, .. }, Language::Korean) => text,
        }
    }

    /// The figures that it names, in any language.
    pub(crate) fn figures(&self) -> impl Iterator<Item = &str> + Clone {
        let all = Language::ALL.into_iter().flat_map(|language| parts(self.get(language)));
        all.filter_map(|part| if let Part::Figure(name) = part { Some(name) } else { None })
    }
}

/// `{{` is a brace of the text's own, and so is one that is never closed.
pub(super) fn parts(mut text: &str) -> Vec<Part<'_>> {
    let mut parts = Vec::new();
    // Known beforehand, or each brace that is never closed would search to the end.
    let unclosed_tail = text.rsplit('}').next().map_or(0, str::len);
    while let Some((words, rest)) = text.split_once('{') {
        let escaped = rest.strip_prefix('{');
        let opens_figure = escaped.is_none() && rest.len() > unclosed_tail;
        let (part, rest) = match opens_figure.then(|| rest.split_once('}')).flatten() {
            Some((name, rest)) => (Part::Figure(name.trim()), rest),
            None => (Part::Words("{"), escaped.unwrap_or(rest)),
        };
        parts.extend([Part::Words(words), part]);
        text = rest;
    }
    parts.push(Part::Words(text));
    parts
}
