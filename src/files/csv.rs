//! Tables for a spreadsheet.

pub(crate) fn table(rows: &[Vec<String>]) -> String {
    let line = |row: &Vec<String>| row.iter().map(|text| cell(text)).collect::<Vec<_>>().join(",");
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

fn cell(text: &str) -> String {
    // A spreadsheet would run a name that starts like a formula.
    let guard = if text.starts_with(['=', '+', '-', '@', '\t', '\r']) { "'" } else { "" };
    let quote = if text.contains([',', '"', '\n', '\r']) { "\"" } else { "" };
    format!("{quote}{guard}{}{quote}", text.replace('"', "\"\""))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_name_stays_text_in_a_spreadsheet() {
        let rows = [["=1+1", "2"], ["a,\"b\"", "3"]].map(|row| row.map(String::from).to_vec());
        assert_eq!(super::table(&rows), "'=1+1,2\n\"a,\"\"b\"\"\",3");
    }
}
