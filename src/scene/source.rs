//! Where a scene's keys stand in its file, so that what is found after reading can name a line.

use super::Scene;
use crate::{
    files::text,
    message::{Argument, Message, message},
};
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

/// The text that a scene was read from, kept so that a later error can name its line.
#[derive(Clone, Debug)]
pub(super) struct Source {
    /// What errors call the text, such as its file's name.
    pub(super) name: Argument,
    pub(super) toml: Arc<str>,
    /// The byte offset of the title.
    pub(super) title_offset: Option<usize>,
    /// The file, and its revision when it was read.
    pub(super) file: Option<(PathBuf, u128)>,
}

/// The byte offsets of a step, and of the values that it has itself and does not inherit.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct KeyOffsets {
    pub(super) step: Option<usize>,
    pub(super) heading: Option<usize>,
    pub(super) caption: Option<usize>,
    pub(super) answer: Option<usize>,
    pub(super) from: Option<usize>,
    pub(super) to: Option<usize>,
}

impl Source {
    /// Puts the file's name, and the line and column of `offset`, before `cause`.
    pub(super) fn locate(&self, offset: usize, cause: Message) -> Message {
        let (line, column) = text::place(&self.toml, offset);
        let cause = message!("file-place", line, column, cause);
        message!("file-named", name = self.name.clone(), cause)
    }
}

impl Scene {
    /// Puts the file's name and the line before `cause`, if both are known.
    pub(super) fn locate(&self, offset: Option<usize>, cause: Message) -> Message {
        match self.source.as_ref().zip(offset) {
            Some((source, offset)) => source.locate(offset, cause),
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
