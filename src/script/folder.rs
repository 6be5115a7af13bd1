//! Lists the files of a save folder that could be started.

use super::{Program, Role, ScriptError, Sorter};
use crate::{
    files::{
        self, disk,
        text::{LoadError, MAX_FILE_BYTES},
    },
    message::{Explain, Message, message},
};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

/// The most folder entries that are read at each depth.
const MOST_ENTRIES: usize = 20_000;
/// The most scripts that are compiled and tried.
const MOST_SCRIPTS: usize = 512;
/// No more scripts are tried once they and their imports have this many bytes.
const MOST_BYTES: usize = 32 << 20;
/// How far down to look if the folder itself has no scripts, as with `Saves/Save0`.
const MOST_LEVELS_DOWN: usize = 2;

/// The error for a folder with nothing to run repeats at most this many of its notes.
const MOST_NOTES_IN_ERROR: usize = 10;

/// A file that the player could run, and what a dry run found out about it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Startable {
    pub(crate) path: PathBuf,
    pub(crate) role: Role,
    /// The file's functions that can be called with no arguments.
    pub(crate) functions: Vec<String>,
    /// Whether the file is a script that never plants, and so needs a field to sort.
    pub(crate) sorts: bool,
    /// A remark for the list: what the file launches, that it sorts, or which functions it defines.
    pub(crate) summary: Option<Message>,
    /// An error that stops the file within its first moments, such as planting another crop.
    pub(crate) error: Option<ScriptError>,
}

/// The result of looking through a folder for files to run.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Listing {
    /// Launchers, then scripts, then definitions. In each, those with an error come last.
    pub(crate) files: Vec<Startable>,
    /// A message for each file that does not compile, and one if some files were left out.
    pub(crate) notes: Vec<Message>,
}

impl Listing {
    /// Whether the folder looks like a class's work: several sorts, and little else.
    pub(crate) fn is_mostly_sorts(&self) -> bool {
        let sorts = self.files.iter().filter(|file| file.sorts).count();
        sorts >= 2 && 2 * sorts > self.files.len()
    }
}

/// Lists a folder's runnable files. Fails if the folder cannot be read, or holds none.
pub(crate) fn startable_files(folder: &Path) -> Result<Listing, Message> {
    let unreadable = |error| files::about(folder, LoadError::from(error).message());
    // `scripts_in` skips whatever it cannot read, so the folder itself is checked first.
    let _entries = disk::list(folder).map_err(unreadable)?;
    let paths = scripts_in(folder);
    let mut listing = Listing::default();
    let mut bytes = 0;
    for (tried, path) in paths.iter().enumerate() {
        if tried >= MOST_SCRIPTS || bytes > MOST_BYTES {
            listing.notes.push(message!("folder-left-out", count = paths.len() - tried));
            break;
        }
        match Program::open(path) {
            Ok(program) => {
                bytes += program.sources().iter().map(|source| source.text.len()).sum::<usize>();
                listing.files.extend(Startable::of(path, &program));
            }
            Err(error) => {
                bytes +=
                    disk::size(path).map_or(0, |size| size.min(MAX_FILE_BYTES as u64) as usize);
                listing.notes.push(error.as_warning().message());
            }
        }
    }
    if listing.files.is_empty() {
        let nothing = files::about(folder, message!("folder-nothing"));
        let notes = listing.notes.into_iter().take(MOST_NOTES_IN_ERROR);
        return Err(notes.fold(nothing, Message::above));
    }
    listing.files.sort_by_key(|file| (file.role, file.error.is_some()));
    Ok(listing)
}

/// Returns the scripts of the shallowest level that has any, sorted by path.
fn scripts_in(folder: &Path) -> Vec<PathBuf> {
    let mut level = vec![folder.to_owned()];
    for _ in 0..=MOST_LEVELS_DOWN {
        let entries = level.iter().filter_map(|folder| disk::list(folder).ok()).flatten();
        level = entries.take(MOST_ENTRIES).filter(|path| files::is_listed(path)).collect();
        level.sort();
        // Only regular files count, because reading a pipe named `x.py` might never end.
        let is_script = |path: &PathBuf| Sorter::is_script_path(path) && disk::is_file(path);
        if level.iter().any(is_script) {
            return level.into_iter().filter(is_script).collect();
        }
    }
    Vec::new()
}

impl Startable {
    /// Describes a compiled file. Returns `None` if it neither acts nor defines a function.
    fn of(path: &Path, program: &Program) -> Option<Self> {
        let dry_run = program.dry_run();
        let role = dry_run.role?;
        let summary = match (role, &dry_run.launched) {
            (Role::Definitions, _) => {
                program.listed_definitions().map(|functions| message!("folder-defines", functions))
            }
            (_, Some((file, rules))) => Some(message!("folder-starts", file, rules = rules.name())),
            (_, None) => dry_run.sorts.then(|| message!("folder-sorts")),
        };
        Some(Self {
            path: path.to_owned(),
            role,
            functions: program.functions().into_iter().map(str::to_owned).collect(),
            sorts: role == Role::Script && !program.plants(),
            summary,
            error: dry_run.error.clone(),
        })
    }
}
