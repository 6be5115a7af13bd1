//! Writing a script with the mouse alone. As at Python's prompt, an empty line ends a block, so the
//! text and the place to add to are the only state.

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

/// Returns the offset at which a click adds a line: under the line of the `cursor`, or above it if
/// the cursor is at its start. With no cursor that is the end. A run ends at its `harvest()`, so
/// nothing is ever put under a last line that harvests.
pub(crate) fn place_for_line(script: &str, cursor: Option<usize>) -> usize {
    let line_start = |offset: usize| script[..offset].rfind('\n').map_or(0, |end| end + 1);
    let last_line = line_start(script.trim_end().len());
    let end = if script[last_line..].trim_end() == "harvest()" { last_line } else { script.len() };
    let Some(cursor) = cursor.map(|cursor| script.floor_char_boundary(cursor)) else { return end };
    if cursor == line_start(cursor) {
        return cursor.min(end);
    }
    script[cursor..].find('\n').map_or(end, |rest| end.min(cursor + rest + 1))
}

/// Makes one of the edits above at `place`, as if the script ended there. Returns the new place.
pub(crate) fn edit_at(script: &mut String, place: usize, edit: impl FnOnce(&mut String)) -> usize {
    let rest = script.split_off(place);
    edit(script);
    let place = script.len();
    script.push_str(&rest);
    place
}
