//! Reads a class's work as a course site gives it: a folder or a zip, which may hold more of both.
//!
//! Nobody may go missing. So whatever might be a student's becomes a [`Submission`], even if it
//! cannot be run. Only what plainly comes with somebody's program is left out.

mod listing;
#[cfg(test)]
mod tests;

use super::text::excerpt;
use crate::message::{Message, message};
use listing::{Content, Entry};
use std::{
    collections::{HashMap, HashSet},
    path::Path,
};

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
    /// The names of the files and folders that came with a program.
    pub(crate) left_out: Vec<String>,
}

/// How much lies in a folder, at any depth.
#[derive(Clone, Copy, Default)]
struct Count {
    entries: usize,
    programs: usize,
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
        let counts = count_by_folder(entries);
        let companions = Companions::of(entries);
        let mut download = Self::default();
        let mut accounted_for = HashSet::new();
        for entry in entries {
            if let Content::Program(text) = &entry.content {
                download.add(&entry.name, text.clone());
                continue;
            }
            // The largest folder around the entry that has no program stands for all that is in it.
            let has_no_program = |place: &&str| !place.is_empty() && counts[place].programs == 0;
            let is_below_class = |place: &&str| counts[place].entries < entries.len();
            let places = places_around(&entry.name).take_while(has_no_program);
            let place = places.take_while(is_below_class).last().unwrap_or(&entry.name);
            if !accounted_for.insert(place) {
                continue;
            }
            let folder = folder_of(place);
            let is_with_a_program = counts[folder].programs == 1 && is_below_class(&folder);
            if is_with_a_program || companions.includes(entry) {
                download.left_out.push(place.to_owned());
            } else {
                download.add(place, Err(why_not_run(entry)));
            }
        }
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

fn count_by_folder(entries: &[Entry]) -> HashMap<&str, Count> {
    let mut counts = HashMap::<_, Count>::new();
    for entry in entries {
        for place in places_around(&entry.name) {
            let count = counts.entry(place).or_default();
            count.entries += 1;
            count.programs += usize::from(matches!(entry.content, Content::Program(_)));
        }
    }
    counts
}

/// Says why an entry that is no program cannot be run.
fn why_not_run(entry: &Entry) -> Message {
    if matches!(entry.content, Content::EmptyFolder) {
        return message!("download-empty");
    }
    let file_name = entry.name.rsplit('/').next().unwrap_or_default();
    message!("download-no-program", name = excerpt(file_name))
}

/// The names, without their endings, of the files that belong to a program beside them.
struct Companions<'a>(HashSet<&'a str>);

impl<'a> Companions<'a> {
    /// Blackboard names a file `TASK_USER_attempt_TIME_FILE`, and puts a receipt
    /// `TASK_USER_attempt_TIME.txt` beside it.
    const BEFORE_TIME: &'static str = "_attempt_";

    fn of(entries: &'a [Entry]) -> Self {
        let programs = entries.iter().filter(|entry| matches!(entry.content, Content::Program(_)));
        Self(programs.map(|program| Self::owner(&program.name)).collect())
    }

    fn includes(&self, entry: &Entry) -> bool {
        matches!(entry.content, Content::OtherFile) && self.0.contains(Self::owner(&entry.name))
    }

    /// Returns the start of a name that one student's files have in common.
    fn owner(name: &str) -> &str {
        if let Some((task_and_user, _)) = name.rsplit_once(Self::BEFORE_TIME) {
            return task_and_user;
        }
        let ending = Path::new(name).extension().map_or(0, |ending| ending.len() + 1);
        &name[..name.len() - ending]
    }
}
