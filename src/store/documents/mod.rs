//! The documents that are saved, one file each, and how two windows' changes to them are merged.

mod campaign;
mod drafts;
mod games;
mod history;
mod merge;
mod own_lesson;
mod progress;
mod settings;
mod statistics;
mod workshop;

pub(crate) use campaign::Campaign;
pub(crate) use drafts::{Drafts, SavedDraft};
pub(crate) use games::{BoardRecord, Games, SavedGame};
pub(crate) use own_lesson::OwnLesson;
pub(crate) use progress::{Attempt, Progress};
use serde::{Serialize, de::DeserializeOwned};
pub(crate) use settings::Settings;
pub(crate) use workshop::{SavedBoard, SavedFarm, SavedField, SavedLane, Workshop};

pub(crate) trait Document:
    Serialize + DeserializeOwned + Default + Clone + PartialEq + Send + 'static
{
    /// The document's name, which is used for its files and its `format` field.
    const NAME: &'static str;
    /// Raise it with any change to the fields, or an older release would drop the unknown ones.
    const VERSION: u64;

    /// Applies this window's changes, from `base` to `ours`, to `theirs` from the disk.
    fn merge(base: &Self, ours: &Self, theirs: &Self) -> Self;

    /// Adds a document from another computer to the `saved` one. Doing it again adds nothing.
    fn import(imported: &Self, saved: &Self) -> Self {
        Self::merge(&Self::default(), imported, saved)
    }

    /// Clamps every value to what the game can use and the format can hold.
    fn within_limits(self) -> Self {
        self
    }
}
