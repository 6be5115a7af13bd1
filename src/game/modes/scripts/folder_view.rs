//! The request by which a folder's two dialogs, its files and its grades, lead to each other.

use crate::game::core::Request;
use std::path::PathBuf;

/// A request to open one of the dialogs for a folder of scripts.
#[derive(Clone, Debug)]
pub struct ShowFolder(pub PathBuf, pub FolderView);

impl Request for ShowFolder {}

/// The two ways to look at a folder of scripts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FolderView {
    /// A list of the files that could be started.
    Files,
    /// A table of how well each script sorts.
    Grades,
}
