//! The files of a class, from any number of folders, zips, single files and pasted texts.

use super::{Work, sites::site_name, work::MOST_BYTES};
use crate::{
    files::{
        self, disk,
        download::{Download, Submission, SubmissionKind, Work as _, has_ending},
        text::{self, excerpt},
    },
    hand_in::HandIn,
    message::{Message, message},
    script::{Program, Sorter},
    sending,
};
use serde::{Deserialize, Serialize};
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
};

/// All that a teacher has brought to be marked.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Class {
    #[serde(with = "sending::shared")]
    pub(super) files: Vec<Arc<ClassFile>>,
    /// The names of the files that only came with somebody's work.
    pub(super) left_out: Vec<String>,
}

/// One file of a class, or a folder where one should have been.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct ClassFile {
    /// The folder or zip that it was found in, with `/` between the parts.
    pub(super) root: String,
    /// What tables call it.
    pub(super) shown_as: String,
    /// Its name is its path within `root`.
    pub(super) submission: Submission<Work>,
    /// The files that a script imports from its folder, if it was given without that folder.
    pub(super) beside: BTreeMap<String, String>,
}

impl Class {
    /// Whether `path` is a folder or a zip.
    pub(crate) fn is_download(path: &Path) -> bool {
        disk::is_folder(path) || has_ending(&path.to_string_lossy(), &["zip"])
    }

    /// Whether a file or folder is plainly a class's work, and not something to play with.
    pub(crate) fn is_meant_by(path: &Path) -> bool {
        let is_hand_in = |path: &Path| has_ending(&path.to_string_lossy(), &[HandIn::EXTENSION]);
        if disk::is_folder(path) {
            let is_sites =
                |path: &Path| site_name(files::file_name(&path.to_string_lossy())).is_some();
            let mut entries = disk::list(path).into_iter().flatten();
            return entries.any(|entry| is_hand_in(&entry) || is_sites(&entry));
        }
        let has_links = || {
            disk::is_file(path)
                && !Sorter::is_script_path(path)
                && text::load(path)
                    .is_ok_and(|bytes| Work::hand_ins_in(&text::decode(&bytes)).is_some())
        };
        Self::is_download(path) || is_hand_in(path) || has_links()
    }

    /// Reads a folder, a zip or a single file. Files are called by their paths within it.
    pub(crate) fn read(path: &Path) -> Result<Self, Message> {
        if !Self::is_download(path) {
            return Ok(Self::of_file(path, read_file(path)));
        }
        let Download { submissions, left_out } = Download::read(path)?;
        let root = root_at(path);
        let file = |submission: Submission<Work>| {
            let shown_as = submission.name.clone();
            Arc::new(ClassFile {
                root: root.clone(),
                shown_as,
                submission,
                beside: BTreeMap::new(),
            })
        };
        Ok(Self { files: submissions.into_iter().map(file).collect(), left_out })
    }

    /// Like [`Self::read`], but a folder or a zip that cannot be read becomes a submission. Among
    /// several, it may well be one student's.
    pub(crate) fn read_or_list(path: &Path) -> Self {
        Self::read(path).unwrap_or_else(|cause| Self::of_file(path, Err(cause)))
    }

    /// Adds work that came in no file, and that tables call `name`.
    pub(crate) fn add_pasted(&mut self, name: String, work: Work) {
        let submission =
            Submission { name: name.clone(), work: Ok(work), kind: SubmissionKind::Work };
        let file =
            ClassFile { root: String::new(), shown_as: name, submission, beside: BTreeMap::new() };
        self.files.push(file.into());
    }

    fn of_file(path: &Path, work: Result<Work, Message>) -> Self {
        let name = files::file_name(&root_at(path)).to_owned();
        let kind =
            if disk::is_folder(path) { SubmissionKind::Folder } else { SubmissionKind::Work };
        let beside =
            if matches!(work, Ok(Work::Script(_))) { imports_of(path) } else { BTreeMap::new() };
        let file = ClassFile {
            root: root_at(files::folder_of(path)),
            shown_as: name.clone(),
            submission: Submission { name, work, kind },
            beside,
        };
        Self { files: vec![file.into()], left_out: Vec::new() }
    }

    /// Calls each file by its path from where `path`, which it was read from, starts.
    pub(crate) fn shown_from(mut self, path: &Path) -> Self {
        let root = root_at(path);
        for file in &mut self.files {
            let is_inside = file.root == root;
            let whole =
                if is_inside { path.join(&file.submission.name) } else { PathBuf::from(path) };
            Arc::make_mut(file).shown_as = whole.display().to_string();
        }
        self
    }

    /// Adds the files of `other`. One that is here already is read anew. But a browser knows no
    /// more of a file than its name, so there only the very same file counts as that.
    pub(crate) fn add(&mut self, other: &Self) {
        let place = |file: &ClassFile| (file.root.clone(), file.submission.name.clone());
        let new: BTreeMap<_, _> = other.files.iter().map(|file| (place(file), file)).collect();
        self.files.retain(|old| {
            new.get(&place(old)).is_none_or(|&new| !disk::FILES_PERSIST && old != new)
        });
        self.files.extend(other.files.iter().cloned());
        self.left_out.extend(other.left_out.iter().cloned());
    }

    /// Returns every hand-in and exported save that could be read.
    pub(crate) fn hand_ins(&self) -> impl Iterator<Item = &Arc<HandIn>> {
        self.files.iter().flat_map(|file| &file.submission.work).flat_map(Work::hand_ins)
    }

    pub(crate) fn has_scripts(&self) -> bool {
        self.files.iter().any(|file| file.script().is_some())
    }
}

impl ClassFile {
    /// Returns the file's text, if it is a script.
    pub(super) fn script(&self) -> Option<&str> {
        if let Ok(Work::Script(text)) = &self.submission.work { Some(text) } else { None }
    }
}

/// Writes a whole path with `/` between its parts.
fn root_at(path: &Path) -> String {
    let whole = disk::absolute(path);
    Vec::from_iter(whole.iter().map(|part| part.to_string_lossy())).join("/")
}

/// Reads a file that was named by itself. So it is looked into, whatever its ending.
fn read_file(path: &Path) -> Result<Work, Message> {
    let bytes = text::load_up_to(path, MOST_BYTES)?;
    let path = path.to_string_lossy();
    let name = files::file_name(&path);
    let work = Work::from_bytes(name, &bytes)?;
    work.ok_or_else(|| message!("download-no-program", names = excerpt(name)))
}

/// Reads the files that the script at `path` imports from its folder.
fn imports_of(path: &Path) -> BTreeMap<String, String> {
    // A pipe can be read only once.
    let program = disk::is_file(path).then(|| Program::open(path).ok()).flatten();
    let imports = program.iter().flat_map(|program| program.sources().iter().skip(1));
    imports.map(|source| (source.name.clone(), source.text.clone())).collect()
}
