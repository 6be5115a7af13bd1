//! Finds the line of a pack's file that a flaw is on.

use super::{Flaw, reading::LevelPlace};
use crate::{
    files::toml::{Mistake, TomlFile},
    message::Message,
};
use serde::{Deserialize, Serialize};

/// The text that a pack was read from, and where each level stands in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Source {
    pub(super) toml: TomlFile,
    pub(super) places: Vec<LevelPlace>,
}

impl Source {
    /// Puts the file's name and the line before the cause of a flaw in the level at `index`.
    pub(super) fn locate(&self, index: usize, flaw: Flaw) -> Message {
        let Mistake(offset, cause) = self.mistake(index, flaw);
        self.toml.locate(offset, cause)
    }

    /// Finds the offset of a flaw in the level at `index`.
    pub(super) fn mistake(&self, index: usize, flaw: Flaw) -> Mistake {
        let place = &self.places[index];
        let offset = match place.values.get(flaw.key) {
            Some(span) => span.start + line_start(&self.toml.text()[span.clone()], flaw.line),
            None => place.start,
        };
        Mistake(offset, flaw.cause)
    }
}

/// Returns the offset at which a line of code begins, in a TOML string as it is written. If there is
/// no such line, that is the string's start.
fn line_start(string: &str, line: Option<u32>) -> usize {
    let Some(line) = line else { return 0 };
    // TOML drops a line end that comes straight after the opening quotes.
    let starts_below = ["'''\n", "\"\"\"\n"].iter().any(|opening| string.starts_with(opening));
    let lines_before = line.saturating_sub(1) as usize + usize::from(starts_below);
    let mut line_starts =
        std::iter::once(0).chain(string.match_indices('\n').map(|(end, _)| end + 1));
    line_starts.nth(lines_before).unwrap_or_default()
}
