//! Finds a class's scripts in a folder.

use crate::{
    files::{self, disk, text::LoadError},
    message::{Explain, Message, message},
    script::{self, Sorter},
};
use std::path::{Path, PathBuf};

/// A course site's download has a folder for each student, which may hold one more.
const DEEPEST: usize = 3;
const MOST_ENTRIES: usize = 20_000;
const OTHER_FILES_NAMED: usize = 10;

#[derive(Clone, Debug)]
pub(crate) struct Submission {
    /// What the table calls it.
    pub(crate) name: String,
    pub(crate) path: PathBuf,
}

#[derive(Clone, Debug)]
pub(crate) struct Class {
    /// In the order of their paths. Each is named by its path inside the folder.
    pub(crate) submissions: Vec<Submission>,
    /// Says what was left out, so that no student's work goes missing unseen.
    pub(crate) note: Option<Message>,
}

impl Class {
    /// Fails if the folder cannot be read, or holds no script.
    pub(crate) fn in_folder(folder: &Path) -> Result<Self, Message> {
        let unreadable = |error| files::about(folder, LoadError::from(error).message());
        let mut entries: Vec<_> = disk::list(folder).map_err(unreadable)?.collect();
        let mut scripts = Vec::new();
        let mut others = Vec::new();
        for depth in 0..=DEEPEST {
            for path in std::mem::take(&mut entries).into_iter().filter(|it| script::is_listed(it))
            {
                let is_opened = depth < DEEPEST && disk::is_folder(&path);
                match is_opened.then(|| disk::list(&path)) {
                    Some(Ok(inside)) => entries.extend(inside),
                    // A pipe with such a name may never end.
                    _ if Sorter::is_script_path(&path) && disk::is_file(&path) => {
                        scripts.push(path)
                    }
                    _ => others.push(path),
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
        named.extend((others.len() > OTHER_FILES_NAMED).then(|| "…".to_owned()));
        let names = files::text::printable(&named.join(", "));
        let note = (!others.is_empty()).then(|| message!("grade-left-out", names));
        if scripts.is_empty() {
            return Err(files::about(folder, message!("grade-no-scripts").with_advice(note)));
        }
        let submission = |path| Submission { name: name(&path), path };
        Ok(Self { submissions: scripts.into_iter().map(submission).collect(), note })
    }
}
