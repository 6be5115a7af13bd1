//! Writing a script with the mouse alone. As at Python's prompt, an empty line ends a block, so the
//! text is the only state.

const INDENT: usize = 4;

/// Adds `snippet` as the last line, inside any block that is open.
pub(crate) fn append(script: &mut String, snippet: &str) {
    let line = format!("{}{snippet}", " ".repeat(next_indent(script)));
    push_line(script, &line);
}

/// Makes the next line start one level further out.
pub(crate) fn end_block(script: &mut String) {
    if is_in_block(script) {
        push_line(script, "");
    }
}

pub(crate) fn is_in_block(script: &str) -> bool {
    next_indent(script) > 0
}

/// Undoes one [`append`] or [`end_block`].
pub(crate) fn remove_last_line(script: &mut String) {
    let lines = script.strip_suffix('\n').unwrap_or(script);
    script.truncate(lines.rfind('\n').map_or(0, |end| end + 1));
}

fn push_line(script: &mut String, line: &str) {
    if !script.is_empty() && !script.ends_with('\n') {
        script.push('\n');
    }
    script.extend([line, "\n"]);
}

/// Returns how many spaces the next line starts with: as many as the last line of code, a level
/// more if that opens a block, and a level less for each empty line after it.
fn next_indent(script: &str) -> usize {
    let empty_lines = script.lines().rev().take_while(|line| line.trim().is_empty()).count();
    let last = script.lines().rev().nth(empty_lines).unwrap_or_default();
    let blanks = last.chars().take_while(|letter| letter.is_whitespace());
    let mut indent: usize = blanks.map(|blank| if blank == '\t' { INDENT } else { 1 }).sum();
    let opens_block = last.split('#').next().is_some_and(|code| code.trim_end().ends_with(':'));
    if opens_block {
        indent += INDENT;
    }
    indent.saturating_sub(INDENT * empty_lines)
}
