//! The files of a program, as text.

use serde::{Deserialize, Serialize};
use std::path::Path;

/// An index into a program's files: the main file, and then its imports.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct FileId(pub(crate) u16);

impl FileId {
    pub(crate) const MAIN: Self = Self(0);

    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// One file, with `\n` line ends and no byte-order mark.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Source {
    pub(crate) name: String,
    pub(crate) text: String,
}

impl Source {
    /// Returns the name that `import` knows the file by.
    pub(super) fn module_name(&self) -> &str {
        Path::new(&self.name).file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
    }
}
