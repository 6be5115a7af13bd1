//! The marks as rows for other programs: the objects of `grade --json`, and CSV.

use super::{Cell, Column, Mark, Marking, Piece, Wanted};
use crate::{
    Seed,
    language::Language,
    message::Message,
    pack::{Case, FailureKind, PackLevel},
    script::Data,
};
use serde::Serialize;
use serde_json::{Value, json};

/// The mark of one piece of work in one column.
#[derive(Debug, Serialize)]
pub(crate) struct Report {
    pub(crate) script: String,
    /// A plain sort of nothing but bare scripts leaves these out.
    #[serde(flatten)]
    pub(crate) level: Option<LevelFields>,
    /// Only a plain sort has these.
    #[serde(flatten)]
    pub(crate) sort: Option<SortFields>,
    error: Option<String>,
    counterexample: Option<Value>,
    counterexample_seed: Option<Seed>,
    #[serde(skip)]
    pub(crate) mark: Mark,
}

/// The fields of a [`Report`] that say who has passed what.
#[derive(Debug, Serialize)]
pub(crate) struct LevelFields {
    pub(crate) student: String,
    pub(crate) level: Option<String>,
    /// The level's title in English. An id from the level editor means nothing to a reader.
    pub(crate) title: Option<String>,
    pub(crate) passed: bool,
    pub(crate) stars: u8,
    pub(crate) ticks: Option<u64>,
    pub(crate) size: Option<u64>,
    /// A bot's mean score. Only a bot that played all of its games has this and the next.
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    points_margin: Option<u64>,
    pub(crate) solution_shown: bool,
    /// The guess, if the row is for a lesson's question.
    answer: Option<String>,
}

/// The fields of a [`Report`] that count sorted fields.
#[derive(Debug, Serialize)]
pub(crate) struct SortFields {
    pub(crate) sorted_trials: u32,
    pub(crate) trials: u32,
    pub(crate) mean_ticks: Option<f64>,
}

impl Marking {
    /// Returns a report for each piece and column whose mark is known. Every piece has at least one.
    pub(crate) fn reports(&self) -> Vec<Report> {
        let pieces = &self.roster.pieces;
        let is_plain = self.assignment.has_sort() && pieces.iter().all(|it| it.hand_in().is_none());
        let mut reports = Vec::new();
        for (piece, cells) in pieces.iter().zip(&self.cells) {
            let start = reports.len();
            reports.extend(cells.iter().filter_map(|cell| self.report(piece, cell)));
            reports.extend(self.reports_of_the_rest(piece));
            if reports.len() == start {
                let mark = self.objection_to_piece(piece).map_or(Mark::Missing, Mark::NotRun);
                reports.push(Report::new(piece, None, mark, false));
            }
        }
        if is_plain {
            reports.iter_mut().for_each(|report| report.level = None);
        }
        reports
    }

    fn report(&self, piece: &Piece, cell: &Cell) -> Option<Report> {
        let column = &self.assignment.columns[cell.column];
        let mark = cell.mark()?;
        let mut report = Report::new(piece, column.id(), mark.clone(), cell.solution_shown);
        if let Some(fields) = &mut report.level {
            fields.title = column.level().map(|level| level.title(Language::English).to_owned());
        }
        if let Column::Sort(_, trials) = column {
            report.sort = Some(SortFields {
                sorted_trials: mark.sorting().map_or(0, |result| result.sorted_trials),
                trials: *trials,
                mean_ticks: mark.sorting().and_then(|result| result.mean_ticks),
            });
            // A field that is only left unsorted is no error.
            if mark.failure().is_some_and(|failure| failure.kind == FailureKind::Missed) {
                report.error = None;
            }
        }
        Some(report)
    }

    /// Reports the parts of a hand-in that cannot be marked, unless the teacher asked for others.
    fn reports_of_the_rest(&self, piece: &Piece) -> Vec<Report> {
        let Some(hand_in) = piece.hand_in() else { return Vec::new() };
        if !self.assignment.is_found {
            return Vec::new();
        }
        let report = |wanted: Wanted| {
            let id = match wanted {
                Wanted::Level(key) => Some(PackLevel::split_key(key).1.to_owned()),
                Wanted::Lesson(_) => None,
            };
            let cause: Message = wanted.not_given(hand_in);
            Report::new(piece, id, Mark::NotRun(cause), false)
        };
        Wanted::all_in(hand_in).filter(|&it| !self.assignment.covers(it)).map(report).collect()
    }
}

impl Report {
    fn new(piece: &Piece, level: Option<String>, mark: Mark, solution_shown: bool) -> Self {
        let answer =
            if let Mark::Guessed { words, .. } = &mark { Some(words.to_string()) } else { None };
        let level = LevelFields {
            student: piece.student.clone(),
            level,
            title: None,
            passed: mark.has_passed(),
            stars: mark.stars(),
            ticks: mark.pass().map(|pass| pass.ticks),
            size: mark.pass().map(|pass| pass.size),
            points: mark.points().map(|points| points.mean),
            points_margin: mark.points().and_then(|points| points.margin),
            solution_shown,
            answer,
        };
        Self {
            script: piece.file.clone(),
            level: Some(level),
            sort: None,
            error: mark.reason().map(|reason| reason.to_string()),
            counterexample: mark.counterexample().map(case_as_json),
            counterexample_seed: mark.counterexample().and_then(Case::seed),
            mark,
        }
    }

    /// Returns a header, and a row for each report. The columns are those that any report has.
    pub(crate) fn csv_rows(reports: &[Self]) -> Vec<Vec<String>> {
        let has_levels = reports.iter().any(|report| report.level.is_some());
        let mut header = vec!["script"];
        if has_levels {
            header.extend(["student", "level", "passed", "stars", "ticks", "size"]);
        }
        if reports.iter().any(|report| report.sort.is_some()) {
            header.extend(["sorted_trials", "trials", "mean_ticks"]);
        }
        header.extend(["error", "counterexample"]);
        if has_levels {
            header.extend(["solution_shown", "answer", "title"]);
        }
        if reports.iter().any(|report| report.mark.points().is_some()) {
            header.extend(["points", "points_margin"]);
        }
        let rows = reports.iter().map(|report| report.cells(&header));
        [header.iter().map(|&name| name.into()).collect()].into_iter().chain(rows).collect()
    }

    /// Writes the fields that have these `names`.
    fn cells(&self, names: &[&str]) -> Vec<String> {
        let fields = json!(self);
        let cell = |&name: &&str| match &fields[name] {
            Value::Null => String::new(),
            Value::String(text) => text.clone(),
            Value::Array(_) => self.mark.counterexample().map(Case::to_string).unwrap_or_default(),
            // A whole mean is written without JSON's `.0`.
            Value::Number(number) => number.as_f64().unwrap_or_default().to_string(),
            other => other.to_string(),
        };
        names.iter().map(cell).collect()
    }
}

/// Returns a field's rows, or a call's arguments.
fn case_as_json(case: &Case) -> Value {
    match case {
        Case::Field(case) => json!(Vec::from_iter(case.field.rows())),
        Case::Call(case) => case.call.arguments.iter().map(data_as_json).collect(),
        Case::Game(case) => json!([data_as_json(&Data::from(&case.board))]),
    }
}

/// Writes a value as JSON. One that JSON has no form for, such as a direction, becomes its code.
fn data_as_json(data: &Data) -> Value {
    match data {
        Data::None => Value::Null,
        Data::Bool(truth) => json!(truth),
        Data::Number(number) if *number == (*number as i64) as f64 => json!(*number as i64),
        Data::Number(number) => json!(number),
        Data::Text(text) => json!(text),
        Data::List(items) | Data::Tuple(items) | Data::Set(items) => {
            items.iter().map(data_as_json).collect()
        }
        other => json!(other.to_string()),
    }
}
