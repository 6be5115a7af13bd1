//! The chapters in `assets/campaign`, which are built into the game.

use super::Level;
use crate::message::Message;
use serde::Deserialize;
use std::sync::LazyLock;

pub(super) const FILES: [&str; 5] = [
    include_str!("../../assets/campaign/1-take-off.toml"),
    include_str!("../../assets/campaign/2-sharp-eyes.toml"),
    include_str!("../../assets/campaign/3-bubbles.toml"),
    include_str!("../../assets/campaign/4-turtles.toml"),
    include_str!("../../assets/campaign/5-whole-farm.toml"),
];

/// A group of levels on one theme, read from one file.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Chapter {
    pub(crate) id: String,
    #[serde(rename = "level")]
    pub(crate) levels: Vec<Level>,
}

impl Chapter {
    pub(crate) fn title(&self) -> Message {
        Message::named(format!("campaign-chapter-{}-title", self.id))
    }

    /// Returns a sentence on what happens in this chapter.
    pub(crate) fn summary(&self) -> Message {
        Message::named(format!("campaign-chapter-{}-summary", self.id))
    }
}

pub(crate) fn chapters() -> &'static [Chapter] {
    // A file that does not parse is skipped here, but a test fails on it.
    static CHAPTERS: LazyLock<Vec<Chapter>> =
        LazyLock::new(|| FILES.iter().filter_map(|text| toml::from_str(text).ok()).collect());
    &CHAPTERS
}

/// Returns every level, in the order of play.
pub(crate) fn levels() -> impl Iterator<Item = &'static Level> {
    chapters().iter().flat_map(|chapter| &chapter.levels)
}

pub(crate) fn level(id: &str) -> Option<&'static Level> {
    levels().find(|level| level.id == id)
}

impl Level {
    /// Returns the level after this one, which may be in the next chapter.
    pub(crate) fn next(&self) -> Option<&'static Self> {
        levels().skip_while(|level| level.id != self.id).nth(1)
    }
}
