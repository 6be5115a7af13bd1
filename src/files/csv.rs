//! Writes CSV that is safe to open in a spreadsheet.

use super::text::printable;

/// Returns the text of a saved file. Without the byte-order mark, Excel would read it in the
/// system's old encoding.
pub(crate) fn file(rows: &[Vec<String>]) -> String {
    format!("\u{feff}{}\n", table(rows))
}

/// Returns the rows for standard output, where a byte-order mark would trip other programs.
pub(crate) fn table(rows: &[Vec<String>]) -> String {
    let line = |row: &Vec<String>| row.iter().map(|text| cell(text)).collect::<Vec<_>>().join(",");
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

/// Writes `text` so that a spreadsheet shows it as one cell of plain text.
fn cell(text: &str) -> String {
    let text = printable(text);
    // A spreadsheet would run a name that starts like a formula.
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    // Where the decimal mark is a comma, a spreadsheet starts a new cell at a semicolon.
    let quote = if text.contains([',', ';', '"']) { "\"" } else { "" };
    format!("{quote}{guard}{}{quote}", text.replace('"', "\"\""))
}

#[cfg(test)]
mod tests {
    use crate::{farm::Field, files::read_field};

    #[test]
    fn a_file_is_marked_as_utf_8_and_reads_back() {
        let rows = [["우리", "밭"], ["3", "1"]].map(|row| row.map(String::from).to_vec());
        let file = super::file(&rows);
        assert_eq!(file.as_bytes(), [b"\xef\xbb\xbf", "우리,밭\n3,1\n".as_bytes()].concat());
        let reading = read_field(file.as_bytes()).unwrap();
        assert_eq!(reading.value, Field::of("3 1"));
        assert_eq!(reading.notes, ["line 1 was skipped as a title: `우리,밭`"]);
    }

    #[test]
    fn a_name_stays_text_in_a_spreadsheet() {
        for (name, written) in [
            ("=1+1", "'=1+1"),
            (" @a", "' @a"),
            ("a,\"b\"", r#""a,""b""""#),
            ("a;=1+1", r#""a;=1+1""#),
            ("a\t=1\n=2\u{1b}", r"a\t=1\n=2\u{1b}"),
            ("나의 정렬.py", "나의 정렬.py"),
        ] {
            let row = vec![name.to_owned(), "2".to_owned()];
            assert_eq!(super::table(&[row.clone(), row]), format!("{written},2\n{written},2"));
        }
    }
}
