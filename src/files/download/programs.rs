//! Tells a file that comes with a student's program from one that may be another student's work.
//!
//! Where that is in doubt, the file counts as another student's: a row too many does little harm.

use super::{
    folder_of, has_ending,
    listing::{Content, Entry},
    places_around,
};
use std::collections::{HashMap, HashSet};

/// The endings of the files that a compiler makes.
const BUILD_PRODUCTS: [&str; 6] = ["exe", "o", "obj", "out", "class", "pyc"];
/// Blackboard names a file `TASK_USER_attempt_TIME_FILE`, and puts a receipt
/// `TASK_USER_attempt_TIME.txt` beside it.
const BEFORE_TIME: &str = "_attempt_";

/// Where a download's programs are.
#[derive(Default)]
pub(super) struct Programs<'a> {
    /// How many lie in each folder, at any depth.
    counts: HashMap<&'a str, usize>,
    /// Their names, without the endings.
    stems: HashSet<&'a str>,
    /// The names of their Blackboard receipts, without the endings.
    receipts: HashSet<&'a str>,
}

impl<'a> Programs<'a> {
    pub(super) fn of<W>(entries: &'a [Entry<W>]) -> Self {
        let mut programs = Self::default();
        for Entry { name, content } in entries {
            // A file that cannot be read has a row, as a program has.
            if matches!(content, Content::Program(_) | Content::Unreadable(_)) {
                for folder in places_around(folder_of(name)) {
                    *programs.counts.entry(folder).or_default() += 1;
                }
                programs.stems.insert(stem(name));
                programs.receipts.extend(receipt_of(name));
            }
        }
        programs
    }

    fn count_in(&self, folder: &str) -> usize {
        self.counts.get(folder).copied().unwrap_or_default()
    }

    /// Whether `folder` has no program, although other folders have.
    pub(super) fn is_missing_from(&self, folder: &str) -> bool {
        self.count_in(folder) == 0 && self.count_in("") > 0
    }

    /// Whether `folder` has one program of several, and so is one student's and not the class's.
    fn is_one_students(&self, folder: &str) -> bool {
        self.count_in(folder) == 1 && self.count_in("") > 1
    }

    /// Whether the file `name`, which is no program, plainly belongs to one.
    pub(super) fn are_accompanied_by(&self, name: &str) -> bool {
        let mut students_folders = places_around(name).filter(|it| self.is_one_students(it));
        if has_ending(name, &BUILD_PRODUCTS) {
            return self.stems.contains(stem(name)) || students_folders.next().is_some();
        }
        let is_receipt = has_ending(name, &["txt"]) && self.receipts.contains(stem(name));
        let is_in_own_zip = students_folders.any(|folder| has_ending(folder, &["zip"]));
        is_receipt || is_in_own_zip || self.is_one_students(folder_of(name))
    }
}

fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// Returns the name of a file's receipt, without its ending, if the file is from Blackboard.
pub(crate) fn receipt_of(name: &str) -> Option<&str> {
    let time_start = name.find(BEFORE_TIME)? + BEFORE_TIME.len();
    let time_length = name[time_start..].find('_')?;
    Some(&name[..time_start + time_length])
}
