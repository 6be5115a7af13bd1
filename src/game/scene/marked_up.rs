//! Draws a caption's words with their bold parts and their blocks of code.

use crate::{
    game::draw::*,
    scene::markup::{self, Block},
};
use bevy::prelude::*;

/// The size of the letters in a block of code, in units.
const CODE_TEXT: f32 = 1.25;
/// The lines of code are this many font sizes apart.
const CODE_LEADING: f32 = 1.25;
/// The most of a caption's height that its code takes.
const MOST_CODE_SHARE: f32 = 0.8;

/// Returns the height of a block of code in units, or `None` for a block of words.
pub(super) fn code_height(block: &Block) -> Option<f32> {
    let Block::Code(lines) = block else { return None };
    Some(lines.len().min(markup::MOST_CODE_LINES) as f32 * CODE_LEADING * CODE_TEXT + 0.4)
}

/// Draws `text` in `area`. Code is squeezed to fit, and the paragraphs share the rest equally.
pub(super) fn draw(painter: &mut Painter, text: &str, mut area: Rect, style: Style) {
    let blocks = markup::blocks(text);
    let unit = painter.unit;
    let all_code: f32 = blocks.iter().filter_map(code_height).sum();
    let squeeze = (MOST_CODE_SHARE * area.height() / (all_code * unit)).min(1.0);
    let paragraphs = blocks.iter().filter(|block| code_height(block).is_none()).count();
    let paragraph_height = (area.height() - squeeze * all_code * unit) / paragraphs.max(1) as f32;
    for block in &blocks {
        let place = area
            .cut_top(code_height(block).map_or(paragraph_height, |height| squeeze * height * unit));
        match block {
            Block::Words(words, bold) => painter.stressed_paragraph(words, bold, place, style),
            Block::Code(lines) => code_block(painter, lines, place),
        }
    }
}

fn code_block(painter: &mut Painter, lines: &[String], area: Rect) {
    let lines = Vec::from_iter(lines.iter().map(String::as_str));
    let margin = 0.2 * painter.unit;
    let style = painter.code_style(&lines, area.padded(4.0 * margin, margin), CODE_TEXT);
    let widest = lines.iter().map(|line| style.width_of(line)).fold(0.0, f32::max);
    let card = area.middle(vec2(widest + 8.0 * margin, area.height()));
    painter.card(card, 2.0 * margin, painter.colours.raised);
    let rows = Cut::rows(card.padded(3.0 * margin, margin), lines.len(), 0.0);
    for (line, row) in lines.iter().zip(rows) {
        painter.code(line, 0..line.len(), row, style);
    }
}
