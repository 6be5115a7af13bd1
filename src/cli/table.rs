//! Rows of text as aligned columns.

use crate::files::text::printable;
use indicatif::HumanCount;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

/// A line of `compare`'s results. As JSON it has the fields that [`Self::COLUMNS`] names.
pub(super) trait Row: Serialize {
    const COLUMNS: &[&str];

    /// Formats the figures in the order of the columns: rounded for people, or else in full.
    fn cells(&self, is_for_people: bool) -> Vec<String>;
}

/// Lays out right-aligned cells, one space apart.
pub(super) fn grid(rows: &[Vec<String>]) -> String {
    lay_out(rows, " ", 0)
}

/// Lays out a left-aligned column of names, then right-aligned columns of figures.
pub(super) fn aligned(rows: &[Vec<String>]) -> String {
    lay_out(rows, "  ", 1)
}

/// Lays out `count` left-aligned columns, then right-aligned columns of figures.
pub(super) fn after_names(rows: &[Vec<String>], count: usize) -> String {
    lay_out(rows, "  ", count)
}

/// Lays out left-aligned columns.
pub(super) fn of_words(rows: &[Vec<String>]) -> String {
    lay_out(rows, "  ", usize::MAX).lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
}

/// Writes a mean as in `1,234.5`.
pub(super) fn one_decimal(mean: f64) -> String {
    let tenths = (mean * 10.0).round() as u64;
    format!("{}.{}", HumanCount(tenths / 10), tenths % 10)
}

/// Pads each cell to its column's width. The first `name_columns` are left-aligned, and the rest
/// right-aligned.
fn lay_out(rows: &[Vec<String>], gap: &str, name_columns: usize) -> String {
    let shown = |row: &Vec<String>| row.iter().map(|cell| printable(cell)).collect();
    let rows: Vec<Vec<String>> = rows.iter().map(shown).collect();
    let width_of = |column: usize| {
        rows.iter().filter_map(|row| row.get(column)).map(|it: &String| it.width()).max()
    };
    let widths: Vec<_> = (0..).map_while(width_of).collect();
    let padded = |(column, cell): (usize, &String)| {
        let padding = " ".repeat(widths[column] - cell.width());
        if column < name_columns { format!("{cell}{padding}") } else { padding + cell }
    };
    let line = |row: &Vec<String>| row.iter().enumerate().map(padded).collect::<Vec<_>>().join(gap);
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rows(rows: &[[&str; 2]]) -> Vec<Vec<String>> {
        rows.iter().map(|row| row.map(str::to_owned).to_vec()).collect()
    }

    #[test]
    fn names_line_up_on_the_left_and_figures_on_the_right() {
        assert_eq!(aligned(&rows(&[["a", "100"], ["bcd", "7"]])), "a    100\nbcd    7");
    }

    #[test]
    fn hangul_is_twice_as_wide_and_an_escape_is_spelled_out() {
        let table = aligned(&rows(&[["정렬", "1"], ["\u{1b}", "2"]]));
        assert_eq!(table, "정렬    1\n\\u{1b}  2");
    }
}
