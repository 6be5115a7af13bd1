//! Writes CSV that is safe to open in a spreadsheet.

use super::text::printable;

pub(crate) fn table(rows: &[Vec<String>]) -> String {
    let line = |row: &Vec<String>| row.iter().map(|text| cell(text)).collect::<Vec<_>>().join(",");
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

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
