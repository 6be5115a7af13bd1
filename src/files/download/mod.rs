//! Reads a class's work as a course site gives it: a folder or a zip, which may hold more of both.
//!
//! Nobody may go missing. So whatever might be a student's becomes a [`Submission`], even if it
//! cannot be run. Only what plainly comes with somebody's program is left out.

mod listing;
mod programs;

#[cfg(test)]
pub(crate) mod tests;

use super::{
    file_name,
    text::{self, LoadError, MAX_FILE_BYTES, excerpt},
};
use crate::message::{Explain, Message, message};
use listing::{Content, Entry};
use programs::Programs;
pub(crate) use programs::receipt_of;
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, path::Path};

/// What the files of a download are read as, such as programs in C.
pub(crate) trait Work: Sized {
    /// Returns how large a file of this name may be, or `None` if no such file holds any work.
    fn most_bytes(name: &str) -> Option<u64>;

    /// Returns the work in a file's text, or `None` if it turns out to hold none.
    fn from_text(name: &str, text: String) -> Result<Option<Self>, Message>;

    /// Returns the bytes that had to be unpacked from the file's text, which count towards a
    /// download's limit too.
    fn unpacked_bytes(&self) -> usize {
        0
    }

    /// Like [`Self::from_text`], but refuses a file that is too large or empty.
    fn from_bytes(name: &str, bytes: &[u8]) -> Result<Option<Self>, Message> {
        match Self::most_bytes(name).unwrap_or(MAX_FILE_BYTES as u64) {
            most if bytes.len() as u64 <= most => {}
            most if most == MAX_FILE_BYTES as u64 => return Err(LoadError::TooLarge.message()),
            most => return Err(message!("download-file-too-large", mib = most >> 20)),
        }
        let text = text::decode(bytes);
        if text.trim().is_empty() {
            return Err(message!("download-empty"));
        }
        Self::from_text(name, text)
    }
}

/// One student's file, or the place where one should have been.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Submission<W> {
    /// Its path within the download, with `/` between the parts.
    pub(crate) name: String,
    /// What the file holds, or why there is nothing to run.
    pub(crate) work: Result<W, Message>,
    pub(crate) kind: SubmissionKind,
}

/// What a [`Submission`]'s name leads to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum SubmissionKind {
    /// A file that holds work, or would if it could be read.
    Work,
    OtherFile,
    /// A folder with no work in it.
    Folder,
}

/// All that a download holds.
#[derive(Debug)]
pub(crate) struct Download<W> {
    /// The submissions, in the order of their names.
    pub(crate) submissions: Vec<Submission<W>>,
    /// The names of the files that came with a program.
    pub(crate) left_out: Vec<String>,
}

impl<W: Work> Download<W> {
    /// Reads a folder or a zip.
    pub(crate) fn read(path: &Path) -> Result<Self, Message> {
        let entries = listing::list(path)?;
        if entries.is_empty() {
            return Err(message!("download-empty"));
        }
        Ok(Self::from_entries(entries))
    }

    fn from_entries(entries: Vec<Entry<W>>) -> Self {
        let (mut submissions, left_out) = without_programs(&entries);
        for Entry { name, content } in entries {
            let (work, kind) = match content {
                Content::Program(work) => (Ok(work), SubmissionKind::Work),
                Content::Unreadable(cause) => (Err(cause), SubmissionKind::Work),
                Content::Folder => (Err(message!("download-empty")), SubmissionKind::Folder),
                Content::OtherFile => continue,
            };
            submissions.push(Submission { name, work, kind });
        }
        submissions.sort_by(|one, other| one.name.cmp(&other.name));
        Self { submissions, left_out }
    }
}

/// Sorts the files that are no program into submissions, and the names of those that are left out.
fn without_programs<W>(entries: &[Entry<W>]) -> (Vec<Submission<W>>, Vec<String>) {
    let programs = Programs::of(entries);
    let mut left_out = Vec::new();
    let mut strays = BTreeMap::<&str, (SubmissionKind, Vec<String>)>::new();
    for Entry { name, content } in entries {
        if !matches!(content, Content::OtherFile) {
            continue;
        }
        if programs.are_accompanied_by(name) {
            left_out.push(name.clone());
            continue;
        }
        let folder = folder_of(name);
        let (row, kind) = if programs.is_missing_from(folder) {
            (folder, SubmissionKind::Folder)
        } else {
            (name.as_str(), SubmissionKind::OtherFile)
        };
        strays.entry(row).or_insert((kind, Vec::new())).1.push(excerpt(file_name(name)));
    }
    let submission = |(row, (kind, names)): (&str, (SubmissionKind, Vec<String>))| Submission {
        name: row.to_owned(),
        work: Err(message!("download-no-program", names = names.join(", "))),
        kind,
    };
    (strays.into_iter().map(submission).collect(), left_out)
}

/// Returns the folder that `name` is in. The download itself has the empty name.
pub(crate) fn folder_of(name: &str) -> &str {
    name.rsplit_once('/').map_or("", |(folder, _)| folder)
}

/// Returns `name`, and then each folder around it, out to the download itself.
pub(crate) fn places_around(name: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(name), |place| (!place.is_empty()).then(|| folder_of(place)))
}

/// Whether a name ends in a full stop and one of `endings`, in either case.
pub(crate) fn has_ending(name: &str, endings: &[&str]) -> bool {
    let ending = Path::new(name).extension().unwrap_or_default();
    endings.iter().any(|wanted| ending.eq_ignore_ascii_case(wanted))
}
