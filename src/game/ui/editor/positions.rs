//! Converts between the ways to name a place in the code: bytes, characters and points on screen.
//!
//! egui counts characters, while `script::editing` counts bytes.

use crate::game::ui::egui;
use egui::{
    Rect,
    text::{CCursor, CharIndex},
    text_edit::TextEditOutput,
};
use std::ops::Range;

/// Returns the byte at which egui's character `index` begins.
pub(super) fn offset_of(text: &str, index: CharIndex) -> usize {
    text.char_indices().nth(index.0).map_or(text.len(), |(offset, _)| offset)
}

/// Returns egui's cursor for the byte at `offset`.
pub(super) fn cursor_at(text: &str, offset: usize) -> CCursor {
    CCursor::new(text[..text.floor_char_boundary(offset)].chars().count())
}

/// Where a line is on the screen. Lines are numbered from 1.
pub(super) fn row_of(output: &TextEditOutput, line: u32) -> Option<Rect> {
    let row = output.galley.rows.get((line as usize).checked_sub(1)?)?;
    Some(row.rect().translate(output.galley_pos.to_vec2()))
}

/// Where a part of one line is on the screen.
pub(super) fn rect_of(output: &TextEditOutput, span: Range<usize>) -> Rect {
    let at = |offset| output.galley.pos_from_cursor(cursor_at(output.galley.text(), offset));
    at(span.start).union(at(span.end)).translate(output.galley_pos.to_vec2())
}
