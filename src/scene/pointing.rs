//! What a step points at: the keys `point`, `label` and `dim`.

use super::{
    Phrase, Step, Subject,
    reading::{Checked, Table, Value},
    writing::StepTable,
};
use crate::{message::message, progress::ProgressToken};
use std::fmt;

/// More could not be told apart.
const MOST_TARGETS: usize = 64;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pointing {
    pub(crate) targets: Vec<Target>,
    /// Words at an arrow to the first target. If they are empty, the arrow is alone.
    pub(crate) label: Option<Phrase>,
    pub(crate) dims: bool,
}

/// Everything counts from 1. Rows count from the top, as they are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Cell {
        row: u32,
        column: u32,
    },
    Row(u32),
    Column(u32),
    Lane(u32),
    /// Of code.
    Line(u32),
    /// Cells that the rules pick, at the step's end.
    Named(&'static str),
}

/// How many of each thing a subject has to point at.
#[derive(Clone, Copy, Default)]
pub(super) struct Targets {
    pub(super) rows: u32,
    pub(super) columns: u32,
    pub(super) lanes: u32,
    pub(super) lines: u32,
    pub(super) names: &'static [&'static str],
}

impl Pointing {
    /// `label` is the step's, already read.
    pub(super) fn read(
        table: &Table,
        subject: Option<&Subject>,
        label: Option<Phrase>,
    ) -> Checked<Option<Self>> {
        let Some(targets) = table.read("point", |value| read_targets(value, subject))? else {
            for key in ["label", "dim"] {
                table.forbid(key, message!("scene-needs-point", key))?;
            }
            return Ok(None);
        };
        Ok(Some(Self { targets, label, dims: table.read("dim", Value::boolean)?.unwrap_or(true) }))
    }

    pub(super) fn write(&self, table: &mut StepTable) {
        table.set("point", Vec::from_iter(self.targets.iter().map(Target::to_string)));
        table.set_if_some("label", self.label.as_ref());
        table.set_unless("dim", self.dims, true);
    }

    /// Whether it makes sense only once the step has played.
    pub(crate) fn is_of_the_end(&self) -> bool {
        self.targets.iter().any(|target| matches!(target, Target::Named(_)))
    }
}

/// Reads one target, or a list of them.
pub(super) fn read_targets(value: Value, subject: Option<&Subject>) -> Checked<Vec<Target>> {
    let known = subject.map(|subject| subject.0.targets()).unwrap_or_default();
    let values = value.list().unwrap_or_else(|_| vec![value]);
    if !(1..=MOST_TARGETS).contains(&values.len()) {
        return Err(value.mistake(message!("scene-list-length", least = 1u8, most = MOST_TARGETS)));
    }
    let target = |value: Value| {
        known.parse(value.text()?).ok_or_else(|| {
            value.mistake(match known.examples() {
                examples if examples.is_empty() => message!("scene-no-targets"),
                examples => message!("scene-target", examples),
            })
        })
    };
    values.into_iter().map(target).collect()
}

impl Targets {
    fn parse(&self, text: &str) -> Option<Target> {
        let text = text.to_lowercase();
        let words: Vec<_> = text.split([' ', ',']).filter(|word| !word.is_empty()).collect();
        let up_to = |most, word: &str| word.parse().ok().filter(|it| (1..=most).contains(it));
        match words[..] {
            ["cell", row, column] => Some(Target::Cell {
                row: up_to(self.rows, row)?,
                column: up_to(self.columns, column)?,
            }),
            ["row", row] => up_to(self.rows, row).map(Target::Row),
            ["column", column] => up_to(self.columns, column).map(Target::Column),
            ["lane", lane] => up_to(self.lanes, lane).map(Target::Lane),
            ["line", line] => up_to(self.lines, line).map(Target::Line),
            [word] => self.names.iter().copied().find(|&name| name == word).map(Target::Named),
            _ => None,
        }
    }

    /// The last of each kind, which shows both its form and its limit.
    fn examples(&self) -> String {
        let Self { rows, columns, lanes, lines, names } = *self;
        let numbered = [
            (rows, Target::Cell { row: rows, column: columns }),
            (rows, Target::Row(rows)),
            (columns, Target::Column(columns)),
            (lanes, Target::Lane(lanes)),
            (lines, Target::Line(lines)),
        ];
        let present = numbered.into_iter().filter(|&(count, _)| count > 0).map(|(_, last)| last);
        let all = present.chain(names.iter().copied().map(Target::Named));
        all.map(|target| format!("\"{target}\"")).collect::<Vec<_>>().join(", ")
    }
}

impl Target {
    /// The cell at this row and column, which count from 0.
    pub(crate) fn cell(row: impl Into<u32>, column: impl Into<u32>) -> Self {
        Self::Cell { row: row.into() + 1, column: column.into() + 1 }
    }

    /// Whether this cell is it, or lies in it.
    pub(super) fn holds(self, cell: Self) -> bool {
        match (self, cell) {
            (Self::Row(wanted), Self::Cell { row, .. }) => wanted == row,
            (Self::Column(wanted), Self::Cell { column, .. }) => wanted == column,
            _ => self == cell,
        }
    }
}

impl Step {
    /// Puts the cells that it stands for in place of each name.
    pub(super) fn find(&self, targets: &[Target], token: &ProgressToken) -> Vec<Target> {
        let found = |&target: &Target| match (target, &self.subject) {
            (Target::Named(name), Some(subject)) => subject.0.cells(name, self.to, token),
            _ => vec![target],
        };
        targets.iter().flat_map(found).collect()
    }
}

impl fmt::Display for Target {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell { row, column } => write!(formatter, "cell {row} {column}"),
            Self::Row(row) => write!(formatter, "row {row}"),
            Self::Column(column) => write!(formatter, "column {column}"),
            Self::Lane(lane) => write!(formatter, "lane {lane}"),
            Self::Line(line) => write!(formatter, "line {line}"),
            Self::Named(name) => formatter.write_str(name),
        }
    }
}
