//! Where a scene's keys stand in its file, so that what is found after reading can name a line.

use super::Scene;
use crate::{files::toml::TomlFile, message::Message};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

/// The text that a scene was read from, kept so that a later error can name its line.
#[derive(Clone, Debug)]
pub(super) struct Source {
    pub(super) toml: TomlFile,
    /// The byte offset of the title.
    pub(super) title_offset: Option<usize>,
    /// The file, and its revision when it was read.
    pub(super) file: Option<(PathBuf, u128)>,
}

/// The byte offsets of a step, and of the values that it has itself and does not inherit.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct KeyOffsets {
    pub(super) step: Option<usize>,
    pub(super) heading: Option<usize>,
    pub(super) caption: Option<usize>,
    pub(super) answer: Option<usize>,
    pub(super) from: Option<usize>,
    pub(super) to: Option<usize>,
}

impl Scene {
    /// Puts the file's name and the line before `cause`, if both are known.
    pub(super) fn locate(&self, offset: Option<usize>, cause: Message) -> Message {
        match self.source.as_ref().zip(offset) {
            Some((source, offset)) => source.toml.locate(offset, cause),
            None => cause,
        }
    }

    /// Returns the file that the scene was read from, and that file's revision then.
    pub(crate) fn file(&self) -> Option<(&Path, u128)> {
        let (path, revision) = self.source.as_ref()?.file.as_ref()?;
        Some((path, *revision))
    }

    /// Stops errors from naming a file and a line. It is for a scene read from a temporary file,
    /// whose name and lines would mean nothing to anyone.
    pub(crate) fn forget_source(&mut self) {
        self.source = None;
    }
}
