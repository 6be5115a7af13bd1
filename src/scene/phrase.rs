//! The `{figures}` in a phrase, which a scene fills in.

use crate::{language::Language, phrase::Phrase};

/// A piece of a phrase: plain words, or the name of a figure that stood in braces.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Part<'a> {
    Words(&'a str),
    Figure(&'a str),
}

impl Phrase {
    /// Returns the figures that it names, in any language.
    pub(crate) fn figures(&self) -> impl Iterator<Item = &str> + Clone {
        let all = Language::ALL.into_iter().flat_map(|language| parts(self.get(language)));
        all.filter_map(|part| if let Part::Figure(name) = part { Some(name) } else { None })
    }

    /// Whether it has no words in any language.
    pub(crate) fn is_blank(&self) -> bool {
        Language::ALL.into_iter().all(|language| self.get(language).trim().is_empty())
    }

    /// Returns the same words with their braces doubled, so that nothing is taken for a figure.
    pub(super) fn with_braces_escaped(&self) -> Self {
        Self::from_fn(|language| self.get(language).replace('{', "{{"))
    }
}

/// Splits a text into words and figures. `{{` is a plain brace, and so is a `{` that is never closed.
pub(super) fn parts(mut text: &str) -> Vec<Part<'_>> {
    let mut parts = Vec::new();
    // The text after the last `}` is measured once, or each unclosed brace would search it again.
    let unclosed_tail = text.rsplit('}').next().map_or(0, str::len);
    while let Some((words, rest)) = text.split_once('{') {
        let escaped = rest.strip_prefix('{');
        let opens_figure = escaped.is_none() && rest.len() > unclosed_tail;
        parts.push(Part::Words(words));
        if opens_figure && let Some((name, after_figure)) = rest.split_once('}') {
            parts.push(Part::Figure(name.trim()));
            text = after_figure;
        } else {
            parts.push(Part::Words("{"));
            text = escaped.unwrap_or(rest);
        }
    }
    parts.push(Part::Words(text));
    parts
}
