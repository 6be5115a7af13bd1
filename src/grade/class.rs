//! Finds a class's scripts in a folder.

use crate::{
    files::{self, disk, text::LoadError},
    message::{Explain, Message, message},
    script::Sorter,
};
use std::path::{Path, PathBuf};

/// How many folders deep scripts are looked for. A course site's download has a folder for each
/// student, which may hold one more.
const DEEPEST: usize = 3;
const MOST_ENTRIES: usize = 20_000;
/// The note names this many of the files that were left out.
const OTHER_FILES_NAMED: usize = 10;

/// One student's script file.
#[derive(Clone, Debug)]
pub(crate) struct Submission {
    /// What the table of grades calls the script.
    pub(crate) name: String,
    pub(crate) path: PathBuf,
}

/// The scripts that were found in one folder.
#[derive(Clone, Debug)]
pub(crate) struct Class {
    /// The scripts, in the order of their paths. Each is named by its path inside the folder.
    pub(crate) submissions: Vec<Submission>,
    /// This says what was left out, so that no student's work goes missing unseen.
    pub(crate) note: Option<Message>,
}

impl Class {
    /// Finds the scripts in `folder` and the folders in it. Fails if it cannot be read, or holds no
    /// script.
    pub(crate) fn in_folder(folder: &Path) -> Result<Self, Message> {
        let unreadable = |error| files::about(folder, LoadError::from(error).message());
        let mut entries: Vec<_> = disk::list(folder).map_err(unreadable)?.collect();
        let mut scripts = Vec::new();
        let mut others = Vec::new();
        for depth in 0..=DEEPEST {
            for path in std::mem::take(&mut entries).into_iter().filter(|it| files::is_listed(it)) {
                if depth < DEEPEST
                    && disk::is_folder(&path)
                    && let Ok(inside) = disk::list(&path)
                {
                    entries.extend(inside);
                } else if Sorter::is_script_path(&path) && disk::is_file(&path) {
                    // Only a plain file counts, since a pipe with a script's name may never end.
                    scripts.push(path);
                } else {
                    others.push(path);
                }
                if entries.len() + scripts.len() + others.len() > MOST_ENTRIES {
                    let cause = message!("grade-folder-too-large", most = MOST_ENTRIES);
                    return Err(files::about(folder, cause));
                }
            }
        }
        scripts.sort();
        others.sort();
        let name = |path: &PathBuf| path.strip_prefix(folder).unwrap_or(path).display().to_string();
        let mut named: Vec<_> = others.iter().take(OTHER_FILES_NAMED).map(name).collect();
        if others.len() > OTHER_FILES_NAMED {
            named.push("…".to_owned());
        }
        let names = files::text::printable(&named.join(", "));
        let note = (!others.is_empty()).then(|| message!("grade-left-out", names));
        if scripts.is_empty() {
            return Err(files::about(folder, message!("grade-no-scripts").with_advice(note)));
        }
        let submission = |path| Submission { name: name(&path), path };
        Ok(Self { submissions: scripts.into_iter().map(submission).collect(), note })
    }
}
