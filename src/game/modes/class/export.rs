//! The class table as a spreadsheet, and the words and totals that it shares with the screen.

use crate::{
    files::csv,
    game::core::*,
    grade::{Cell, Column, Mark, Marking, Report, Student},
};

/// What a student has achieved in all the columns.
#[derive(Default)]
pub(super) struct Total {
    pub(super) passed: usize,
    pub(super) stars: usize,
}

impl Total {
    pub(super) fn of(marking: &Marking, student: &Student) -> Self {
        let mut total = Self::default();
        for column in 0..marking.assignment.columns.len() {
            let Some(mark) = marking.best(student, column).and_then(Cell::mark) else { continue };
            total.passed += usize::from(mark.has_passed());
            total.stars += usize::from(mark.stars());
        }
        total
    }
}

pub(super) fn title_of(column: &Column, language: Language) -> String {
    match column {
        Column::Level(level) => level.title(language).to_owned(),
        Column::Question(_, question) => say!(language, "class-question", step = question.step + 1),
        Column::Sort(..) => say!(language, "class-plain-sort"),
    }
}

/// Lists a student's files, each once.
pub(super) fn files_of(marking: &Marking, student: &Student) -> String {
    let files = student.pieces.iter().map(|&piece| marking.roster.pieces[piece].file.as_str());
    Vec::from_iter(indexmap::IndexSet::<_>::from_iter(files)).join(", ")
}

/// Returns the text of the CSV file. A plain sort has the rows of `tilefarm grade`. Anything else has
/// a row for each student, with stars for a level, and 1 or 0 for a question.
pub(super) fn csv_file(marking: &Marking, language: Language) -> String {
    if marking.assignment.has_sort() {
        return csv::file(&Report::csv_rows(&marking.reports()));
    }
    let columns = &marking.assignment.columns;
    let mut header = vec!["student".to_owned()];
    // The level editor makes ids at random, so only the titles tell a teacher which column is which.
    header.extend(columns.iter().map(|column| title_of(column, language)));
    header.extend(["passed", "stars", "solution_shown", "error", "script"].map(String::from));
    let mut rows = vec![header];
    for student in &marking.roster.students {
        let cells = Vec::from_iter((0..columns.len()).map(|column| marking.best(student, column)));
        let helped = cells.iter().flatten().filter(|cell| cell.solution_shown);
        let helped = Vec::from_iter(helped.map(|cell| title_of(&columns[cell.column], language)));
        let total = Total::of(marking, student);
        let mut row = vec![student.name.clone()];
        row.extend(cells.iter().map(|cell| points(cell.and_then(Cell::mark))));
        row.extend([total.passed.to_string(), total.stars.to_string(), helped.join(", ")]);
        row.push(
            marking.objection_to(student).map(|cause| cause.say(language)).unwrap_or_default(),
        );
        row.push(files_of(marking, student));
        rows.push(row);
    }
    csv::file(&rows)
}

/// Writes a mark as a number, or as nothing if nothing was handed in.
fn points(mark: Option<&Mark>) -> String {
    match mark {
        None | Some(Mark::Missing) => String::new(),
        Some(Mark::Guessed { is_right, .. }) => u8::from(*is_right).to_string(),
        Some(mark) => mark.stars().to_string(),
    }
}
