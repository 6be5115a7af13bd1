//! Reading by path, with the file's name in every error and note.

use super::{
    GridError, Reading, read_board, read_field,
    text::{self, LoadError},
};
use crate::{farm::Field, tiles::Board};
use std::path::Path;

#[derive(Debug, thiserror::Error)]
pub(crate) enum FileError {
    #[error("{name}: {cause}")]
    Load { name: String, cause: LoadError },
    #[error("{name}: {cause}")]
    Grid { name: String, cause: GridError },
}

/// The path `-` is standard input.
pub(crate) fn open_board(path: &Path) -> Result<Reading<Board>, FileError> {
    open(path, read_board)
}

/// The path `-` is standard input.
pub(crate) fn open_field(path: &Path) -> Result<Reading<Field>, FileError> {
    open(path, read_field)
}

pub(crate) fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// The last part of a path that is held as text.
pub(crate) fn file_name(path: &str) -> &str {
    path.rsplit(std::path::is_separator).next().unwrap_or_default()
}

/// What messages call the file at `path`.
pub(crate) fn display_name(path: &Path) -> String {
    if is_standard_input(path) {
        "standard input".to_owned()
    } else {
        text::printable(&path.to_string_lossy())
    }
}

fn open<T>(
    path: &Path,
    read: fn(&[u8]) -> Result<Reading<T>, GridError>,
) -> Result<Reading<T>, FileError> {
    let name = || display_name(path);
    let bytes = text::load_or_standard_input(path);
    let bytes = bytes.map_err(|cause| FileError::Load { name: name(), cause })?;
    let Reading { value, notes } =
        read(&bytes).map_err(|cause| FileError::Grid { name: name(), cause })?;
    Ok(Reading { value, notes: notes.iter().map(|note| format!("{}: {note}", name())).collect() })
}
