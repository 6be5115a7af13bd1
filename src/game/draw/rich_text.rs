//! Text in more than one style: coloured code, and words of which some are bold.

use super::{Cut, Face, LINE_HEIGHT, Painter, Style};
use crate::script;
use bevy::prelude::*;
use std::ops::Range;

impl Painter<'_> {
    /// Writes this `part` of a line of code, as far as it fits.
    pub fn code(&mut self, code: &str, part: Range<usize>, mut row: Rect, style: Style) {
        for (range, token) in script::highlight(code) {
            // A token outside `part` gives a backward range, and is skipped.
            let Some(whole) = code.get(range.start.max(part.start)..range.end.min(part.end)) else {
                continue;
            };
            let whole = &*whole.replace('\t', " ");
            let style = Style {
                face: if whole.is_ascii() { Face::Code } else { Face::Plain },
                ..style.coloured(self.colours.of_code(token))
            };
            let mut shown = whole;
            while !shown.is_empty() && style.width_of(shown) > row.width() {
                shown = &shown[..shown.floor_char_boundary(shown.len() - 1)];
            }
            let word = shown.trim_start();
            row.cut_left(style.width_of(&shown[..shown.len() - word.len()]));
            self.write(word.trim_end(), row, style);
            row.cut_left(style.width_of(word));
            if shown != whole {
                return;
            }
        }
    }

    /// The style of code at which these lines, one under the other, fit `area`.
    pub fn code_style(&self, lines: &[&str], area: Rect, units: f32) -> Style {
        let style = Style { face: Face::Code, ..self.plain(units) };
        let widest = lines.iter().map(|line| style.width_of(line)).fold(1.0, f32::max);
        let across = style.size.floor() * area.width() / widest;
        let down = area.height() / (LINE_HEIGHT * lines.len().max(1) as f32);
        Style { size: style.size.min(across).min(down).floor().max(1.0), ..style }
    }

    /// Writes a centred paragraph in which the `stressed` parts are bold. If `style` is bold
    /// already, they are coloured instead.
    pub fn stressed_paragraph(
        &mut self,
        text: &str,
        stressed: &[Range<usize>],
        area: Rect,
        style: Style,
    ) {
        if stressed.is_empty() {
            return self.paragraph(text, area, style.centred());
        }
        // The lines are broken as if all were bold, because bold is the wider face.
        let (lines, bold) =
            self.fit_lines(text, area, Style { face: Face::Bold, ..style.centred() });
        let bold = Style { alignment: 0.0, ..bold };
        let usual = Style { face: style.face, ..bold };
        let strong =
            if style.face == Face::Bold { bold.coloured(self.colours.accent) } else { bold };
        let mut end = 0;
        for (row, line) in lines {
            let start = end + text[end..].find(&line).unwrap_or_default();
            end = start + line.len();
            // The line is cut wherever stress starts or ends, so its parts are plain and stressed
            // by turns.
            let mut edges = vec![start];
            for part in stressed {
                edges.push(part.start.clamp(start, end));
                edges.push(part.end.clamp(start, end));
            }
            edges.push(end);
            let styles = [usual, strong].into_iter().cycle();
            let parts: Vec<_> =
                edges.array_windows().map(|&[from, to]| &text[from..to]).zip(styles).collect();
            let width = parts.iter().map(|(words, style)| style.width_of(words)).sum();
            let mut left = row.center().x - row.width().min(width) / 2.0;
            for (words, style) in parts {
                let right = left + style.width_of(words);
                self.write(words, Rect::new(left, row.min.y, right + 1.0, row.max.y), style);
                left = right;
            }
        }
    }
}
