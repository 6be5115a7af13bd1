//! A browser's outputs are downloads, which replace no file of the player's, so it keeps no list.
//! `desktop.rs` says what each item does.

use std::path::{Path, PathBuf};

pub(crate) fn remember(_: &Path) {}

pub(crate) fn find(_: &Path) -> Option<PathBuf> {
    None
}
