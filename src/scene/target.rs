//! The things that `point` and `click` can name, and how they are read and written.

use crate::sending::{StaticName, static_name};
use serde::{Deserialize, Serialize};
use std::fmt;

/// One thing that can be pointed at or clicked. Every number counts from 1, and rows count from the
/// top, as they are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Target {
    Cell {
        row: u32,
        column: u32,
    },
    Row(u32),
    Column(u32),
    Lane(u32),
    /// A line of code.
    Line(u32),
    /// The cells that a word such as `largest` stands for at the step's end.
    Named(#[serde(deserialize_with = "static_name")] StaticName),
}

/// How many of each thing a subject has to point at.
#[derive(Clone, Copy, Default)]
pub(super) struct TargetLimits {
    pub(super) rows: u32,
    pub(super) columns: u32,
    pub(super) lanes: u32,
    pub(super) lines: u32,
    pub(super) names: &'static [&'static str],
}

impl TargetLimits {
    /// Reads a target such as `cell 2 3`. Returns `None` if the subject has no such thing.
    pub(super) fn parse(&self, text: &str) -> Option<Target> {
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

    /// Lists the last target of each kind, which shows both its form and its limit.
    pub(super) fn examples(&self) -> String {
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
    /// Returns the cell at this row and column, which count from 0 here.
    pub(crate) fn cell(row: impl Into<u32>, column: impl Into<u32>) -> Self {
        Self::Cell { row: row.into() + 1, column: column.into() + 1 }
    }

    /// Whether `cell` is this target, or lies in it.
    pub(super) fn holds(self, cell: Self) -> bool {
        match (self, cell) {
            (Self::Row(wanted), Self::Cell { row, .. }) => wanted == row,
            (Self::Column(wanted), Self::Cell { column, .. }) => wanted == column,
            _ => self == cell,
        }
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
