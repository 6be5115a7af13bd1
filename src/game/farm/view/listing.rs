//! A file of code as rows on screen: wrapped, scrolled and numbered, with its breakpoints.

use crate::{
    game::{
        draw::*,
        farm::{CodeRequest, Debugger},
    },
    script::{FileId, Source},
};
use bevy::prelude::*;
use std::ops::Range;
use unicode_width::UnicodeWidthChar;

/// Our own scripts are this many letters wide, with their line numbers.
const COLUMNS: f32 = 57.0;
/// The least font size of code, in pixels. Code is smaller only where all other text is too.
const LEAST_SIZE: f32 = 14.0;
/// A long line wraps onto at most this many rows, and the rest of it is cut off.
const ROWS_PER_LINE: usize = 3;
/// Only this many bytes of a line are looked at.
const LINE_BYTES: usize = 400;
/// The rows of code are this many font sizes apart.
const LEADING: f32 = 1.28;
/// The columns by which the later rows of a wrapped line are indented.
const HANGING_INDENT: usize = 4;
/// The columns that a row spends on its breakpoint, and on the space after its number.
const MARGIN_COLUMNS: f32 = 2.2;
/// However narrow the area, lines wrap at no fewer columns than this.
const LEAST_COLUMNS: f32 = 8.0;
/// The line to light when none is running. Real lines count from 1.
pub(super) const NO_LINE: u32 = 0;

/// A file of code to draw, with its lit line and its breakpoints.
pub(super) struct Listing<'a> {
    pub(super) source: &'a Source,
    pub(super) file: FileId,
    /// The number of the lit line, from 1, or [`NO_LINE`].
    pub(super) line: u32,
    /// The colour behind the lit line.
    pub(super) lit: Srgba,
    /// How many rows the player has scrolled from where the lit line would put the code.
    pub(super) scroll: isize,
    pub(super) debugger: Option<&'a Debugger>,
    /// Whether it can be scrolled, and a click sets a breakpoint.
    pub(super) is_interactive: bool,
}

/// One row on the screen: a line, or a part of one that is too long.
struct Row<'a> {
    /// The number of the line, from 1.
    number: u32,
    /// The columns left blank in front.
    indent: usize,
    /// The whole line, without its indentation.
    code: &'a str,
    /// The bytes of `code` that are in this row.
    part: Range<usize>,
}

/// Breaks lines at spaces to fit `columns`. Indentation is shown at half its width.
fn rows(text: &str, columns: usize) -> Vec<Row<'_>> {
    let mut rows = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let code = line.trim_start();
        let margin = &line[..line.len() - code.len()];
        // A tab counts as four spaces.
        let margin_width = margin.len() + 3 * margin.matches('\t').count();
        let mut indent = (margin_width / 2).min(columns / 2);
        let code = code[..code.floor_char_boundary(LINE_BYTES)].trim_end();
        let mut start = 0;
        for row in 0..ROWS_PER_LINE {
            let rest = &code[start..];
            let mut used = indent;
            let overflow = rest.find(|letter: char| {
                used += letter.width().unwrap_or(1);
                used > columns
            });
            let length = overflow.map_or(rest.len(), |end| break_point(&rest[..end]));
            rows.push(Row { number, indent, code, part: start..start + length });
            start += length;
            if row == 0 {
                indent += HANGING_INDENT;
            }
            if overflow.is_none() || length == 0 {
                break;
            }
        }
    }
    rows
}

/// Returns where to end a full row: after its last space, unless that would leave half of it empty.
fn break_point(row: &str) -> usize {
    match row.rfind(' ') {
        Some(space) if 2 * space > row.len() => space + 1,
        _ => row.len(),
    }
}

/// Draws as many rows as fit `area`, around the lit line.
pub(super) fn draw(painter: &mut Painter, listing: &Listing, area: Rect) {
    let lines = listing.source.text.lines().count().max(1);
    let file = listing.file;
    let plain = Style { face: Face::Code, ..painter.plain(1.0) };
    let to_fit_across = plain.size * area.width() / (COLUMNS * plain.width_of("0"));
    let to_fit = to_fit_across.min(area.height() / (lines as f32 * LEADING)).min(painter.unit);
    // Rather than shrink past this, the code wraps and scrolls.
    let least = painter.unit.min(LEAST_SIZE).max(0.74 * painter.unit);
    let style = Style { size: to_fit.max(least).floor().max(1.0), ..plain };
    let height = (style.size * LEADING).round();
    let letter = style.width_of("0");
    let digits = (lines.ilog10().max(1) + 1) as f32;
    let columns =
        ((area.width() - 2.0) / letter - digits - MARGIN_COLUMNS).max(LEAST_COLUMNS) as usize;
    let all = rows(&listing.source.text, columns);
    let visible = ((area.height() / height) as usize).max(1);
    let lit = all.partition_point(|row| row.number < listing.line);
    let last_top = all.len().saturating_sub(visible);
    // Scrolling by half pages keeps the text still while a loop runs.
    let half = (visible / 2).max(1);
    let following = (lit.saturating_sub(half / 2) / half * half).min(last_top);
    let top = following.saturating_add_signed(listing.scroll).min(last_top);
    let scrolled = top as isize - following as isize;
    if listing.is_interactive {
        painter.hotspots.on_scroll(area, move |turned| CodeRequest::Scroll(scrolled + turned));
    }
    let mut room = area;
    for shown in all.iter().skip(top).take(visible) {
        let mut row = room.cut_top(height);
        let number = shown.number;
        if file == FileId::MAIN {
            painter.pointable.lines.push((number, row));
        }
        if number == listing.line {
            painter.card(row, 0.2 * height, listing.lit);
        }
        let hovered = listing.is_interactive && painter.pointer_in(row).is_some();
        if listing.is_interactive {
            painter.hotspots.on_click(row, move |_| CodeRequest::ToggleBreakpoint(file, number));
        }
        let dot = row.cut_left(1.2 * letter);
        let gutter = row.cut_left(digits * letter + 1.0);
        let has_breakpoint =
            listing.debugger.is_some_and(|debugger| debugger.breakpoints.contains(&(file, number)));
        if hovered || (has_breakpoint && shown.part.start == 0) {
            let colour = palette::ALARM.with_alpha(if has_breakpoint { 1.0 } else { 0.3 });
            painter.dot(dot.center(), 0.66 * style.size, colour);
        }
        if shown.part.start == 0 {
            let faint = style.coloured(painter.colours.faint_ink);
            painter.write(number.to_string(), gutter, faint.right());
        }
        row.cut_left((1 + shown.indent) as f32 * letter);
        painter.code(shown.code, shown.part.clone(), row, style);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_line_breaks_at_a_space_and_hangs_under_its_start() {
        let rows = rows("if a:\n\tswap(East) or 가나다라마바사\n\n", 18);
        let shown: Vec<_> =
            rows.iter().map(|row| (row.number, row.indent, &row.code[row.part.clone()])).collect();
        assert_eq!(
            shown,
            [
                (1, 0, "if a:"),
                (2, 2, "swap(East) or "),
                (2, 6, "가나다라마바"),
                (2, 6, "사"),
                (3, 0, "")
            ]
        );
    }
}
