//! `tilefarm run FOLDER`: the files of a save folder that could be started.

use super::{Failure, output};
use crate::{
    files::text::printable,
    script::{self, Role, Startable},
};
use serde::Serialize;
use std::path::Path;
use unicode_width::UnicodeWidthStr;

/// The object that `--json` prints for one file of the folder.
#[derive(Serialize)]
struct Entry<'a> {
    file: String,
    kind: &'static str,
    functions: &'a [String],
    error: Option<String>,
}

/// Prints a line for each file: its name, what kind of script it is, and any error or summary.
pub(super) fn list(folder: &Path, json: bool) -> Result<(), Failure> {
    let listing = script::startable_files(folder).map_err(Failure::bad_input)?;
    listing.notes.iter().for_each(output::note);
    let shown = |file: &Startable| printable(&file.path.display().to_string());
    let widest = listing.files.iter().map(|file| shown(file).width()).max().unwrap_or_default();
    listing.files.iter().try_for_each(|file| {
        let kind = match file.role {
            Role::Launcher => "launcher",
            Role::Script => "script",
            Role::Definitions => "definitions",
        };
        let error = file.error.as_ref().map(|error| {
            let name = crate::files::file_name(error.file());
            let line = error.line();
            format!("{name}:{line}: {}", error.cause().clone().without_advice())
        });
        if json {
            let functions = &file.functions;
            let path = file.path.display().to_string();
            return output::json(&Entry { file: path, kind, functions, error });
        }
        let stops = error.map(|error| format!("stops at {error}"));
        let remark = stops.or(file.summary.as_ref().map(ToString::to_string)).unwrap_or_default();
        let name = shown(file);
        let padding = " ".repeat(widest - shown(file).width());
        output::line(format!("{name}{padding}  {kind:11}  {}", printable(&remark)).trim_end())
    })
}
