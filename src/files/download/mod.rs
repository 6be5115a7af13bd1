//! Reads a class's work as a course site gives it: a folder or a zip, which may hold more of both.
//!
//! Nobody may go missing. So whatever might be a student's becomes a [`Submission`], even if it
//! cannot be run. Only what plainly comes with somebody's program is left out.

mod listing;
mod programs;

#[cfg(test)]
mod tests;

use super::text::excerpt;
use crate::message::{Message, message};
use listing::{Content, Entry};
use programs::Programs;
use std::{collections::BTreeMap, path::Path};

/// One student's file, or the place where one should have been.
#[derive(Debug)]
pub(crate) struct Submission {
    /// Its path within the download, with `/` between the parts.
    pub(crate) name: String,
    /// The file's text, or why there is nothing to run.
    pub(crate) text: Result<String, Message>,
}

/// All that a download holds.
#[derive(Debug, Default)]
pub(crate) struct Download {
    /// The submissions, in the order of their names.
    pub(crate) submissions: Vec<Submission>,
    /// The names of the files that came with a program.
    pub(crate) left_out: Vec<String>,
}

impl Download {
    /// Reads a folder or a zip. `is_program` picks the files to read, by their names.
    pub(crate) fn read(path: &Path, is_program: fn(&Path) -> bool) -> Result<Self, Message> {
        let entries = listing::list(path, is_program).map_err(|cause| super::about(path, cause))?;
        if entries.is_empty() {
            return Err(super::about(path, message!("download-empty")));
        }
        Ok(Self::from_entries(&entries))
    }

    fn from_entries(entries: &[Entry]) -> Self {
        let programs = Programs::of(entries);
        let mut download = Self::default();
        // The files that are no program, by the row that stands for them.
        let mut strays = BTreeMap::<&str, Vec<String>>::new();
        for Entry { name, content } in entries {
            match content {
                Content::Program(text) => download.add(name, Ok(text.clone())),
                Content::Unreadable(cause) => download.add(name, Err(cause.clone())),
                Content::Folder => download.add(name, Err(message!("download-empty"))),
                Content::OtherFile if programs.are_accompanied_by(name) => {
                    download.left_out.push(name.clone());
                }
                Content::OtherFile => {
                    let folder = folder_of(name);
                    let row = if programs.is_missing_from(folder) { folder } else { name };
                    let file_name = name.rsplit('/').next().unwrap_or_default();
                    strays.entry(row).or_default().push(excerpt(file_name));
                }
            }
        }
        for (row, names) in strays {
            download.add(row, Err(message!("download-no-program", names = names.join(", "))));
        }
        download.submissions.sort_by(|one, other| one.name.cmp(&other.name));
        download
    }

    fn add(&mut self, name: &str, text: Result<String, Message>) {
        self.submissions.push(Submission { name: name.to_owned(), text });
    }
}

/// Returns the folder that `name` is in. The download itself has the empty name.
fn folder_of(name: &str) -> &str {
    name.rsplit_once('/').map_or("", |(folder, _)| folder)
}

/// Returns `name`, and then each folder around it, out to the download itself.
fn places_around(name: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(name), |place| (!place.is_empty()).then(|| folder_of(place)))
}

/// Whether a name ends in a full stop and one of `endings`, in either case.
fn has_ending(name: &str, endings: &[&str]) -> bool {
    let ending = Path::new(name).extension().unwrap_or_default();
    endings.iter().any(|wanted| ending.eq_ignore_ascii_case(wanted))
}
