//! One level: its task, its help and its stars.

use super::{Goal, family::Family};
use crate::{
    Seed,
    farm::{Extent, Field, Preset},
    files,
    language::Language,
    message::Message,
};
use serde::{Deserialize, Deserializer, de::Error};

/// Marks the line of a starter where the level's comment goes, in the player's language.
const COMMENT_MARK: &str = "#?";

/// One task of the campaign, as its chapter's file describes it.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Level {
    /// The level's name in saves and in text ids, which therefore never changes.
    pub(crate) id: String,
    pub(crate) goal: Goal,
    pub(crate) par: Par,
    /// Lines of code that are offered as buttons.
    pub(crate) snippets: Vec<String>,
    pub(crate) solution: String,
    /// The field shown first. No field of the level is larger. A level that starts from bare grass
    /// needs none.
    #[serde(deserialize_with = "read_field", default = "unused_field")]
    pub(super) example: Field,
    pub(super) fields: Family,
    /// The flag's x and y. Without them, a flag stands in the north-east corner.
    pub(super) flag: Option<(u8, u8)>,
    /// How many hints `campaign.ftl` has for the level.
    hints: usize,
    starter: String,
}

/// The most ticks that earn three stars, and two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(crate) struct Par {
    pub(crate) three: u64,
    pub(crate) two: u64,
}

impl Par {
    pub(crate) fn stars(self, ticks: u64) -> u8 {
        let second_star = u8::from(ticks <= self.two);
        let third_star = u8::from(ticks <= self.three);
        1 + second_star + third_star
    }
}

impl Level {
    pub(crate) fn title(&self) -> Message {
        self.text("title")
    }

    pub(crate) fn task(&self) -> Message {
        self.text("task")
    }

    /// Returns the hints, the gentlest first.
    pub(crate) fn hints(&self) -> Vec<Message> {
        (1..=self.hints).map(|number| self.text(&format!("hint-{number}"))).collect()
    }

    /// Returns the script that the player starts from. It runs, but does not pass.
    pub(crate) fn starter(&self, language: Language) -> String {
        let comment = self.text("comment").say(language);
        let expand = |line: &str| match line.strip_suffix(COMMENT_MARK) {
            Some(indent) => comment.lines().map(|words| format!("{indent}# {words}\n")).collect(),
            None => format!("{line}\n"),
        };
        self.starter.lines().map(expand).collect()
    }

    /// Whether the cacti matter. If they do not, the field is drawn as bare ground.
    pub(crate) fn has_cacti(&self) -> bool {
        self.goal != Goal::Flag
    }

    fn text(&self, part: &str) -> Message {
        Message::named(format!("campaign-level-{}-{part}", self.id))
    }
}

/// Returns a stand-in for the example of a level that starts from bare grass.
fn unused_field() -> Field {
    Preset::Reversed.field(Extent::default(), Seed(0))
}

fn read_field<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Field, D::Error> {
    let text = String::deserialize(deserializer)?;
    files::read_field(text.as_bytes()).map(|read| read.value).map_err(D::Error::custom)
}
