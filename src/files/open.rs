//! Opens boards and fields by path, and puts the file's name in every error and note.

use super::{GridError, WithNotes, about, parse_board, parse_field, text};
use crate::{
    farm::Field,
    message::{Explain, Message},
    tiles::Board,
};
use std::path::Path;

/// Why a board or field could not be opened, with the name of its file.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct FileError(Message);

impl Explain for FileError {
    fn message(&self) -> Message {
        self.0.clone()
    }
}

/// Reads the board in a file. The path `-` is standard input.
pub(crate) fn open_board(path: &Path) -> Result<WithNotes<Board>, FileError> {
    open(path, parse_board)
}

/// Reads the field in a file. The path `-` is standard input.
pub(crate) fn open_field(path: &Path) -> Result<WithNotes<Field>, FileError> {
    open(path, parse_field)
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
