//! The parts of a path, and how messages name a file.

use crate::message::{Message, message, quote::printable};
use std::path::Path;

/// Whether `path` is `-`, which stands for standard input.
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
        printable(&path.to_string_lossy())
    }
}

/// Prefixes `cause` with the name of the file that it is about.
pub(crate) fn about(path: &Path, cause: Message) -> Message {
    message!("file-named", name = display_name(path), cause)
}

/// What the original game writes for outside editors, what Python caches, and what a Mac adds to
/// an archive.
const NOT_LISTED: [&str; 3] = ["__builtins__.py", "__pycache__", "__MACOSX"];

/// Whether a folder's entry is somebody's work, and not hidden or written by a tool.
pub(crate) fn is_listed(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    !name.starts_with('.') && !NOT_LISTED.contains(&name.as_ref())
}
