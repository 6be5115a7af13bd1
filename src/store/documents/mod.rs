//! The things that are saved, a file each, and how two windows' changes to them come together.

mod drafts;
mod games;
mod merge;
mod progress;
mod settings;

pub(crate) use drafts::{Drafts, SavedDraft};
pub(crate) use games::{BoardRecord, Games, SavedGame};
pub(crate) use progress::{Attempt, Progress};
use serde::{Serialize, de::DeserializeOwned};
pub(crate) use settings::Settings;

pub(crate) trait Document:
    Serialize + DeserializeOwned + Default + Clone + PartialEq + Send + 'static
{
    /// Names its file and its format.
    const NAME: &'static str;
    /// Goes up with any change to the fields, or an older release would drop what it does not know.
    const VERSION: u64;

    /// `theirs`, from the disk, with the changes that this window made to get from `base` to `ours`.
    fn merge(base: &Self, ours: &Self, theirs: &Self) -> Self;

    /// With every value one that the game can use and the format can hold.
    fn within_limits(self) -> Self {
        self
    }
}
