//! A class's pieces of work, and the students whose they are.

use super::{
    Assignment, Class, Script, Work,
    class::ClassFile,
    helpers::{Imports, modules_named_in},
    naming::LevelNames,
    owners::{Evidence, Owner, owners_of},
};
use crate::{files::download::SubmissionKind, hand_in::HandIn, message::Message, sending};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
    sync::Arc,
};

/// Who has handed in what.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Roster {
    /// The pieces, in the order of their files.
    pub(crate) pieces: Vec<Piece>,
    /// The students, in the order of their names.
    pub(crate) students: Vec<Student>,
    /// The names of the files that only came with somebody's work.
    pub(crate) left_out: Vec<String>,
}

/// One script or hand-in, or a file or folder where one should have been.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Piece {
    pub(crate) file: String,
    /// The name in it, or else from its path.
    pub(crate) student: String,
    pub(crate) content: Content,
}

/// What a [`Piece`] is.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Content {
    /// A bare script, and the column of the level that it is named after.
    Script(#[serde(with = "sending::shared")] Arc<Script>, Option<usize>),
    HandIn(#[serde(with = "sending::shared")] Arc<HandIn>),
    /// There is nothing to run, for this reason.
    Nothing(Message),
}

/// One row of the class table.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Student {
    pub(crate) name: String,
    /// What the student is known by while more work is added. Namesakes have different keys.
    pub(crate) key: String,
    /// The indices of their pieces. The latest hand-in comes first.
    pub(crate) pieces: Vec<usize>,
}

impl Roster {
    /// Sorts out a class's files. The assignment's levels tell which names are not students'.
    pub(crate) fn of(class: &Class, assignment: &Assignment) -> Self {
        let files = &class.files;
        let imported =
            files.iter().filter_map(|file| file.script()).flat_map(modules_named_in).collect();
        let owners = owners_of(files, &imported, &LevelNames::of(assignment));
        let imports = Imports::of(files, &owners, &assignment.functions());
        let helpers = imports.helpers();
        let shared = keys_of_several(files, &owners);
        let is_work = |file: &ClassFile| file.submission.kind == SubmissionKind::Work;
        let with_work = files.iter().zip(&owners).filter(|(file, _)| is_work(file));
        let mut has_piece: HashSet<&str> = with_work.map(|(_, owner)| owner.key.as_str()).collect();

        let mut roster = Self { left_out: class.left_out.clone(), ..Self::default() };
        let mut keys = Vec::new();
        for (index, (file, owner)) in files.iter().zip(&owners).enumerate() {
            // A student needs a row for a file that is no work only if they have no other.
            let is_extra = !is_work(file)
                && owner.evidence != Evidence::Loose
                && !has_piece.insert(&owner.key);
            if is_extra || helpers.contains(&index) {
                roster.left_out.push(file.shown_as.clone());
                continue;
            }
            let contents = match &file.submission.work {
                Ok(Work::Script(_)) => {
                    vec![Content::Script(imports.script(index).into(), owner.level)]
                }
                Ok(Work::HandIns(all)) => all
                    .iter()
                    .cloned()
                    .map(|it| it.map_or_else(Content::Nothing, Content::HandIn))
                    .collect(),
                Err(cause) => vec![Content::Nothing(cause.clone())],
            };
            let is_one_of_many = contents.len() > 1;
            for (number, content) in (1..).zip(contents) {
                let is_owners =
                    owner.evidence != Evidence::Loose && !shared.contains(owner.key.as_str());
                let (student, key) = match &content {
                    Content::HandIn(hand_in) => identify(hand_in, owner, is_owners),
                    _ if is_one_of_many => {
                        (format!("{} {number}", owner.name), format!("{} {number}", owner.key))
                    }
                    _ => (owner.name.clone(), owner.key.clone()),
                };
                keys.push(key);
                roster.pieces.push(Piece { file: file.shown_as.clone(), student, content });
            }
        }
        roster.students = students_of(&roster.pieces, keys);
        roster
    }
}

impl Piece {
    pub(crate) fn hand_in(&self) -> Option<&HandIn> {
        if let Content::HandIn(hand_in) = &self.content { Some(hand_in) } else { None }
    }
}

/// Returns the name and the key of a hand-in's student. `is_owners` says that the file's path is
/// sure to be this one student's.
fn identify(hand_in: &HandIn, owner: &Owner, is_owners: bool) -> (String, String) {
    let written = hand_in.student.trim();
    let name = if written.is_empty() { &owner.name } else { written };
    let key = if is_owners {
        owner.key.clone()
    } else if hand_in.sender.is_empty() {
        format!("{name} {}", owner.key)
    } else {
        format!("{} {}", name.to_lowercase(), hand_in.sender)
    };
    (name.to_owned(), key)
}

/// Returns the owners' keys under which there are hand-ins of several students.
fn keys_of_several<'a>(files: &[Arc<ClassFile>], owners: &'a [Owner]) -> HashSet<&'a str> {
    let mut senders = HashMap::<&str, HashSet<(&str, &str)>>::new();
    for (file, owner) in files.iter().zip(owners) {
        for hand_in in file.submission.work.iter().flat_map(Work::hand_ins) {
            // One account on a course site is one student, from however many computers.
            let sender = if owner.evidence == Evidence::Site { "" } else { &hand_in.sender };
            senders.entry(&owner.key).or_default().insert((hand_in.student.trim(), sender));
        }
    }
    senders.into_iter().filter(|(_, all)| all.len() > 1).map(|(key, _)| key).collect()
}

/// Groups the pieces by their students' `keys`.
fn students_of(pieces: &[Piece], keys: Vec<String>) -> Vec<Student> {
    let mut by_key = IndexMap::<String, Vec<usize>>::new();
    for (index, key) in keys.into_iter().enumerate() {
        by_key.entry(key).or_default().push(index);
    }
    let student = |(key, mut indices): (String, Vec<usize>)| {
        indices.sort_by_key(|&index| Reverse((pieces[index].hand_in().map(|it| it.time), index)));
        Student { name: pieces[indices[0]].student.clone(), key, pieces: indices }
    };
    let mut students = Vec::from_iter(by_key.into_iter().map(student));
    students.sort_by_cached_key(|student| student.name.to_lowercase());
    students
}
