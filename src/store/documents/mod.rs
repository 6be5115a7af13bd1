//! The documents that are saved, one file each, and how two windows' changes to them are merged.

mod answers;
mod campaign;
mod drafts;
mod farm_bests;
mod games;
mod hand_ins;
mod history;
mod merge;
mod own_lessons;
mod own_packs;
mod packs;
mod progress;
mod settings;
mod statistics;
mod workshop;

pub(crate) use answers::{Answers, LessonAnswers, SavedAnswer};
pub(crate) use campaign::{Campaign, LevelRecord, Solution};
pub(crate) use drafts::{Drafts, SavedDraft};
pub(crate) use farm_bests::{FarmBest, FarmBests};
pub(crate) use games::{BoardRecord, Games, SavedGame};
pub(crate) use hand_ins::HandIns;
pub(crate) use own_lessons::{OwnLesson, OwnLessons, OwnStep};
pub(crate) use own_packs::{LinkedFile, OwnPack, OwnPacks, merge_packs};
pub(crate) use packs::Packs;
pub(crate) use progress::{Attempt, Progress};
use serde::{Serialize, de::DeserializeOwned};
pub(crate) use settings::Settings;
pub(crate) use workshop::{SavedBoard, SavedFarm, SavedField, SavedLane, Workshop};

/// Something that is saved in a file of its own, and that two windows can change at once.
pub(crate) trait Document:
    Serialize + DeserializeOwned + Default + Clone + PartialEq + Send + 'static
{
    /// The document's name, which is used for its files and its `format` field.
    const NAME: &'static str;
    /// The version of the format. Raise it with any change to the fields, or an older release would
    /// drop the unknown ones.
    const VERSION: u64;

    /// Applies this window's changes, from `base` to `ours`, to `theirs` from the disk.
    fn merge(base: &Self, ours: &Self, theirs: &Self) -> Self;

    /// Adds the player's work in `other`, a document from elsewhere. It removes nothing, and doing
    /// it again changes nothing. Returns how many things it added or bettered.
    fn import(&mut self, other: &Self) -> usize;

    /// Whether the player would lose anything if only `saved` were kept.
    fn has_work_beyond(&self, saved: &Self) -> bool {
        saved.clone().import(self) > 0
    }

    /// Clamps every value to what the game can use and the format can hold.
    fn within_limits(self) -> Self {
        self
    }
}
