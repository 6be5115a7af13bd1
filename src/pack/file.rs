//! A pack as it is written in TOML. These are plain texts and numbers, which need not be valid yet,
//! so an editor can hold them too. `docs/packs.md` explains each key.

use crate::{
    message::{Message, message},
    phrase::Phrase,
};
use serde::{Deserialize, Serialize};

/// The version of the format.
pub(crate) const VERSION: u32 = 1;
/// The stars of a level that is solved as well as can be.
pub(crate) const MOST_STARS: u8 = 3;

/// The top level of a pack's file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct PackFile {
    pub(crate) version: u32,
    /// The pack's name in saves and hand-ins. Without one, its English title serves.
    pub(crate) id: Option<String>,
    pub(crate) title: Phrase,
    #[serde(rename = "chapter", skip_serializing_if = "Vec::is_empty")]
    pub(crate) chapters: Vec<ChapterFile>,
    #[serde(rename = "level")]
    pub(crate) levels: Vec<LevelFile>,
}

/// A `[[chapter]]`: a group of levels on one theme.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ChapterFile {
    pub(crate) id: String,
    pub(crate) title: Phrase,
    pub(crate) summary: Option<Phrase>,
    /// The words for a player who has solved all of its levels.
    pub(crate) ending: Option<Phrase>,
}

/// A `[[level]]`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct LevelFile {
    pub(crate) id: String,
    /// The chapter that this level begins. The levels after it stay in that chapter.
    pub(crate) chapter: Option<String>,
    pub(crate) title: Option<Phrase>,
    pub(crate) task: Phrase,
    #[serde(flatten)]
    pub(crate) test: TestFile,
    pub(crate) par: Option<Par>,
    pub(crate) third_star: Option<ThirdStar>,
    /// The best scores that the author knows of. Reaching one earns a mark above the stars.
    pub(crate) best: Option<Scores>,
    /// The name of a built-in strategy. From this level on, a result is compared with it.
    pub(crate) teaches: Option<String>,
    /// What the player can do with a function that has passed.
    pub(crate) reward: Option<Reward>,
    /// The id of an earlier level. The player's script for that level stands above the starter.
    pub(crate) continues: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) hints: Vec<Phrase>,
    /// Lines of code that are offered as buttons.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) snippets: Vec<String>,
    /// The words that take the place of the starter's `#?`.
    pub(crate) comment: Option<Phrase>,
    pub(crate) starter: Option<Phrase>,
    pub(crate) solution: Option<String>,
}

/// The keys of a level that say what a script is tried on, and what it must do.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct TestFile {
    /// The field shown first, with `/` or a line end between its rows.
    pub(crate) example: Option<String>,
    pub(crate) fields: Option<FieldsFile>,
    /// Code that defines `field(width, height)`.
    pub(crate) generator: Option<String>,
    pub(crate) flag: Option<[u8; 2]>,
    /// Whether the edges wrap, as they do unless this says no.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) wraps: Option<bool>,
    /// The name of the [reach](crate::farm::Reach), if that is not the drone's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) reach: Option<String>,
    /// The name of one of [`COMMON_GOALS`](super::COMMON_GOALS).
    pub(crate) goal: Option<String>,
    /// Code that defines `check(start, end)` or `check(start, end, run)`, or for a bot
    /// `check(board, direction)`.
    pub(crate) check: Option<String>,
    /// The name of the function that the player writes.
    pub(crate) function: Option<String>,
    /// Code that defines `cases()`.
    pub(crate) cases: Option<String>,
    /// Code that defines `answers()`, in a function's level that has no solution.
    pub(crate) answers: Option<String>,
    /// Whether the player's function must leave its arguments as they were.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) keeps_arguments: bool,
    /// The name of the leaderboard that the level is played by.
    pub(crate) rules: Option<String>,
    /// How much cactus to gather, if that is less than the leaderboard asks for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) gather: Option<u64>,
    /// How many games of 2048 the player's bot plays.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) games: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) points: Option<PointsGoal>,
    #[serde(skip_serializing_if = "Limits::is_empty")]
    pub(crate) limits: Limits,
}

/// The fields that a script is tried on besides the example.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum FieldsFile {
    /// The name of a kind of field, such as `any`.
    Family(String),
    Listed(Vec<String>),
}

/// The most that a script may use. All but `size` hold for each field by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Limits {
    pub(crate) swaps: Option<u64>,
    pub(crate) moves: Option<u64>,
    pub(crate) ticks: Option<u64>,
    pub(crate) measures: Option<u64>,
    /// How many drones may fly at once.
    pub(crate) drones: Option<u64>,
    /// The [size of the code](crate::script::code_size).
    pub(crate) size: Option<u64>,
}

/// The most ticks that earn three stars, and two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Par {
    pub(crate) three: u64,
    pub(crate) two: u64,
}

/// The least mean score with which a bot passes, earns two stars, and earns three.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PointsGoal {
    pub(crate) pass: u64,
    pub(crate) two: u64,
    pub(crate) three: u64,
}

/// What a third star needs besides the par's ticks, so that it goes only to the level's own idea.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ThirdStar {
    /// The largest size of the code.
    pub(crate) size: Option<u64>,
    /// Code like a level's `check`, which every run must pass too.
    pub(crate) check: Option<String>,
    /// Tells the player what is asked.
    pub(crate) text: Option<Phrase>,
}

/// The two scores of a level, which pull against each other. One script need not reach both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Scores {
    pub(crate) ticks: u64,
    pub(crate) size: u64,
}

/// A use for the player's function.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Reward {
    /// `f(board, direction)` makes the slides of a game that the player can play.
    Play,
    /// The calls of a recursive `f(board, moves)` are drawn as a tree.
    Tree,
}

impl Default for PackFile {
    fn default() -> Self {
        let title = Phrase::default();
        Self { version: VERSION, id: None, title, chapters: Vec::new(), levels: Vec::new() }
    }
}

impl PackFile {
    pub(crate) fn to_toml(&self) -> Result<String, Message> {
        toml::to_string(self).map_err(|error| message!("toml-other", original = error.to_string()))
    }
}

impl Limits {
    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Returns the key and the value of each limit that is set.
    pub(crate) fn listed(&self) -> impl Iterator<Item = (&'static str, u64)> {
        let all = [
            ("swaps", self.swaps),
            ("moves", self.moves),
            ("ticks", self.ticks),
            ("measures", self.measures),
            ("drones", self.drones),
            ("size", self.size),
        ];
        all.into_iter().filter_map(|(key, most)| Some((key, most?)))
    }
}
