//! Opens boards and fields by path, and puts the file's name in every error and note.

use super::{GridError, WithNotes, parse_board, parse_field, text};
use crate::{
    farm::Field,
    message::{Explain, Message, message},
    tiles::Board,
};
use std::path::Path;

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct FileError(Message);

impl Explain for FileError {
    fn message(&self) -> Message {
        self.0.clone()
    }
}

/// The path `-` is standard input.
pub(crate) fn open_board(path: &Path) -> Result<WithNotes<Board>, FileError> {
    open(path, parse_board)
}

/// The path `-` is standard input.
pub(crate) fn open_field(path: &Path) -> Result<WithNotes<Field>, FileError> {
    open(path, parse_field)
}

pub(crate) fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// Returns the last component of a path that is held as text.
pub(crate) fn file_name(path: &str) -> &str {
    path.rsplit(std::path::is_separator).next().unwrap_or_default()
}

/// Returns the folder that holds `path`. For a bare name or standard input, that is `.`.
pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Returns the name that messages use for the file at `path`.
pub(crate) fn display_name(path: &Path) -> String {
    if is_standard_input(path) {
        "standard input".to_owned()
    } else {
        text::printable(&path.to_string_lossy())
    }
}

/// Prefixes `cause` with the name of the file that it is about.
pub(crate) fn about(path: &Path, cause: Message) -> Message {
    message!("file-named", name = display_name(path), cause)
}

fn open<T>(
    path: &Path,
    parse: fn(&[u8]) -> Result<WithNotes<T>, GridError>,
) -> Result<WithNotes<T>, FileError> {
    let refusal = |cause: &dyn Explain| FileError(about(path, cause.message()));
    let bytes = text::load_or_standard_input(path).map_err(|cause| refusal(&cause))?;
    let WithNotes { value, notes } = parse(&bytes).map_err(|cause| refusal(&cause))?;
    Ok(WithNotes { value, notes: notes.into_iter().map(|note| about(path, note)).collect() })
}
