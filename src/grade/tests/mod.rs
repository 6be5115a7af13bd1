//! What the tests of marking share: a class in a zip, and its marks as lines of text.

mod hand_ins;
mod layouts;
mod sorts;

use super::*;
use crate::{
    files::download::tests::zip,
    hand_in::{HandIn, LevelWork},
    link::{Link, Target},
    pack::{Pack, tests::SAMPLE},
    phrase::Phrase,
    progress::ProgressToken,
};
use std::sync::Arc;

/// Passes the sample pack's level `made`.
const SWAP: &str = "swap(East)\n";
/// Passes its level `double`.
const DOUBLE: &str = "def double(n):\n    return 2 * n\n";
const LIBRARY: &str = "def turn():\n    swap(East)\n";
const USES_LIBRARY: &str = "from tools import turn\nturn()\n";

fn sample(ids: &[&str]) -> Assignment {
    let pack = Arc::new(Pack::read("sample", SAMPLE).unwrap());
    Assignment::of_levels(ids.iter().map(|id| pack.level(id).unwrap()))
}

fn class_of(files: &[(&str, &str)]) -> Class {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("class.zip");
    let files = Vec::from_iter(files.iter().map(|(name, text)| (name, text.as_bytes())));
    std::fs::write(&path, zip(&files)).unwrap();
    Class::read(&path).unwrap()
}

fn marked(class: &Class, assignment: Assignment) -> Marking {
    let marking = Marking::new(class, assignment.into(), None);
    marking.run(&ProgressToken::default());
    marking
}

/// Writes each student as their name, and for each column `+` for a pass, `-` or else `.`.
fn table(marking: &Marking) -> Vec<String> {
    let row = |student: &Student| {
        let sign = |column| match marking.best(student, column).and_then(Cell::mark) {
            Some(mark) if mark.has_passed() => '+',
            Some(Mark::Missing) | None => '.',
            Some(_) => '-',
        };
        format!(
            "{} {}",
            student.name,
            String::from_iter((0..marking.assignment.columns.len()).map(sign))
        )
    };
    marking.roster.students.iter().map(row).collect()
}

/// Marks a zip of `files` on the level `made`.
fn table_of(files: &[(&str, &str)]) -> Vec<String> {
    table(&marked(&class_of(files), sample(&["made"])))
}

/// Makes a hand-in for the sample pack, with code for each of the levels.
pub(crate) fn hand_in(student: &str, sender: &str, time: u64, levels: &[(&str, &str)]) -> HandIn {
    let work = |(id, code): &(&str, &str)| {
        (format!("sample/{id}"), LevelWork { code: (*code).into(), solution_shown: false })
    };
    HandIn {
        student: student.into(),
        sender: sender.into(),
        time,
        title: Phrase::Any("Week 3".into()),
        levels: levels.iter().map(work).collect(),
        ..HandIn::default()
    }
}

pub(crate) fn link_to(hand_in: HandIn) -> String {
    let link = Link { target: Target::HandIn(hand_in.into()), language: None };
    link.address("https://example.org/").unwrap()
}
