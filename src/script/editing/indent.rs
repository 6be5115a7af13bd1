//! Keys that know about blocks: Enter, Tab, Backspace and commenting out.

use super::{Edit, line_at, line_end, line_start};
use crate::script::syntax::{Piece, pieces};
use std::ops::Range;

const SPACES: &str = "    ";

/// Returns one level of indentation, as the script's first block has it. With no such block, it is
/// a tab if a later line starts with one, and otherwise four spaces.
fn level(text: &str) -> &str {
    let mut lines = text.lines().filter(|line| !line.trim().is_empty());
    let header = lines.find(|line| opens_block(line) && margin(line).is_empty());
    let block = if header.is_some() { lines.next() } else { None };
    let fallback = || if text.contains("\n\t") { "\t" } else { SPACES };
    block.map(margin).filter(|level| !level.is_empty()).unwrap_or_else(fallback)
}

/// Returns the spaces and tabs that a line starts with.
fn margin(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

/// Whether the line's code ends with a `:`.
fn opens_block(line: &str) -> bool {
    let code = pieces(line).filter(|(_, piece)| !matches!(piece, Piece::Space | Piece::Comment));
    code.last().is_some_and(|(_, piece)| piece == Piece::Sign(':'))
}

/// Returns what Enter types at `cursor`.
pub(crate) fn new_line(text: &str, cursor: usize) -> String {
    let line = &text[line_start(text, cursor)..cursor];
    let deeper = if opens_block(line) { level(text) } else { "" };
    format!("\n{}{deeper}", margin(line))
}

/// Whether a `)` typed at `cursor` is already there, as it is after a completion.
pub(crate) fn closes_bracket(text: &str, cursor: usize) -> bool {
    let line = &text[line_start(text, cursor)..line_end(text, cursor)];
    text[cursor..].starts_with(')') && line.matches('(').count() == line.matches(')').count()
}

/// Whether an error in `line` may only mean that the line at `cursor` is not finished. The error
/// for an open bracket may be on a later line, and that for an empty block is on its header.
pub(crate) fn is_being_typed(text: &str, cursor: usize, line: u32) -> bool {
    let before = text[..cursor].trim_end();
    let awaits_body = opens_block(&before[line_start(before, before.len())..]);
    let unfinished_from = if awaits_body { before.len() } else { cursor };
    line >= line_at(text, unfinished_from)
}

/// Returns the edit for Tab, which indents the selected lines, or with no selection types a level.
pub(crate) fn indent(text: &str, selection: Range<usize>) -> Edit {
    let level = level(text);
    if selection.is_empty() {
        return Edit::replacing(selection, level.into());
    }
    change_lines(text, selection, |line| (0..0, if line.is_empty() { "" } else { level }))
}

/// Returns the edit for Shift+Tab, which takes one level off each selected line.
pub(crate) fn outdent(text: &str, selection: Range<usize>) -> Edit {
    let level = level(text);
    change_lines(text, selection, |line| (last_level(margin(line), level), ""))
}

/// Returns the edit for Backspace in a line's indentation, or `None` anywhere else.
pub(crate) fn back_a_level(text: &str, cursor: usize) -> Option<Edit> {
    let start = line_start(text, cursor);
    let before = &text[start..cursor];
    if before.is_empty() || margin(before) != before {
        return None;
    }
    let removed = last_level(before, level(text));
    Some(Edit::replacing(start + removed.start..cursor, String::new()))
}

/// Returns the end of a margin that must go to reach the previous level of indentation.
fn last_level(margin: &str, level: &str) -> Range<usize> {
    let spaces = margin.len() - margin.trim_end_matches(' ').len();
    let width = if level.contains('\t') { SPACES.len() } else { level.len() };
    // A margin that ends in a tab loses just that tab. Spaces go back to a multiple of `width`.
    let length = if spaces == 0 { 1 } else { (spaces - 1) % width + 1 };
    margin.len().saturating_sub(length)..margin.len()
}

/// Comments the selected lines out, or back in if all of them are comments.
pub(crate) fn toggle_comment(text: &str, selection: Range<usize>) -> Edit {
    let lines = text[whole_lines(text, &selection)].lines().filter(|line| !line.trim().is_empty());
    let column = lines.clone().map(|line| margin(line).len()).min();
    let are_comments = lines.clone().all(|line| line[margin(line).len()..].starts_with('#'));
    change_lines(text, selection, |line| {
        let at = margin(line).len();
        match column {
            // Every selected line is blank.
            None => (at..at, "# "),
            Some(_) if line.trim().is_empty() => (0..0, ""),
            Some(_) if are_comments => {
                let marker = if line[at..].starts_with("# ") { "# " } else { "#" };
                (at..at + marker.len(), "")
            }
            Some(column) => (column..column, "# "),
        }
    })
}

/// Widens a selection to whole lines. One that ends at the start of a line leaves that line out.
fn whole_lines(text: &str, selection: &Range<usize>) -> Range<usize> {
    let ends_a_line = text[selection.clone()].ends_with('\n');
    line_start(text, selection.start)..line_end(text, selection.end - usize::from(ends_a_line))
}

/// Edits each selected line, and keeps the selection on the same text. `change` returns the part of
/// a line to replace, and what to put there.
fn change_lines<'a>(
    text: &str,
    selection: Range<usize>,
    change: impl Fn(&str) -> (Range<usize>, &'a str),
) -> Edit {
    let range = whole_lines(text, &selection);
    let mut changed = String::new();
    let mut start = range.start;
    let mut after = selection.clone();
    for line in text[range.clone()].split('\n') {
        let (part, new) = change(line);
        let from = start + part.start;
        let to = start + part.end;
        // An end of the selection gains the new text, and loses what was removed before it.
        let shift = |old: usize, moved: &mut usize| {
            if old >= from {
                let removed_before = old.min(to) - from;
                *moved = *moved + new.len() - removed_before;
            }
        };
        // A selection that starts right at the change takes in the new text.
        let start_stays = selection.start == from && !selection.is_empty();
        if !start_stays {
            shift(selection.start, &mut after.start);
        }
        shift(selection.end, &mut after.end);
        changed.extend([&line[..part.start], new, &line[part.end..], "\n"]);
        start += line.len() + 1;
    }
    changed.pop();
    Edit { range, text: changed, selection: after }
}
