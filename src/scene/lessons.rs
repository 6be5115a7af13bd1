//! The lessons that come with the game. They are ordinary scene files.

use super::{Scene, SceneError};
use crate::{UnknownName, names};
use std::str::FromStr;

/// A scene file that is built into the game, and the id that it is asked for by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Lesson {
    pub(crate) id: &'static str,
    pub(crate) toml: &'static str,
}

macro_rules! lessons {
    ($($id:literal),+ $(,)?) => {
        &[$(Lesson { id: $id, toml: include_str!(concat!("../../assets/lessons/", $id, ".toml")) }),+]
    };
}

/// The built-in lessons, in the order to teach them.
pub(crate) const LESSONS: &[Lesson] = lessons![
    "merge-once",
    "five-moves",
    "depth-first",
    "harvest",
    "bubble",
    "turtle",
    "no-better",
    "insertion",
    "no-jumping",
    "divide-and-conquer",
    "rows-then-columns",
    "best-possible",
    "sparse"
];

impl Lesson {
    pub(crate) fn scene(self) -> Result<Scene, SceneError> {
        Scene::read(self.id, self.toml, None)
    }
}

impl Scene {
    /// Returns the built-in lesson that this scene was read from, if any.
    pub(crate) fn lesson(&self) -> Option<Lesson> {
        let toml = self.source.as_ref()?.toml.text().trim();
        LESSONS.iter().copied().find(|lesson| lesson.toml.trim() == toml)
    }
}

impl FromStr for Lesson {
    type Err = UnknownName;

    fn from_str(id: &str) -> Result<Self, Self::Err> {
        names::find("name-of-lesson", id, LESSONS, |lesson| lesson.id)
    }
}
