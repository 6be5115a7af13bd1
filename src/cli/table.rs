//! Rows of text as aligned columns.

/// Cells aligned to the right, one space apart.
pub(super) fn grid(rows: &[Vec<String>]) -> String {
    lay_out(rows, " ", |_, cell, width| format!("{cell:>width$}"))
}

/// A column of names on the left, and then columns of figures.
pub(super) fn aligned(rows: &[Vec<String>]) -> String {
    lay_out(rows, "  ", |column, cell, width| match column {
        0 => format!("{cell:<width$}"),
        _ => format!("{cell:>width$}"),
    })
}

fn lay_out(rows: &[Vec<String>], gap: &str, pad: fn(usize, &str, usize) -> String) -> String {
    let width = |column| {
        let cells = rows.iter().filter_map(|row| row.get(column));
        cells.map(|cell: &String| cell.chars().count()).max().unwrap_or(0)
    };
    join(rows, gap, |column, cell| pad(column, cell, width(column)))
}

fn join(rows: &[Vec<String>], gap: &str, write: impl Fn(usize, &str) -> String) -> String {
    let line = |row: &Vec<String>| {
        let cells = row.iter().enumerate().map(|(column, cell)| write(column, cell));
        cells.collect::<Vec<_>>().join(gap)
    };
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
}
