//! What is drawn with the code: its lit line, its underlined mistake and the search's matches.

use super::{
    colouring::FONT_SIZE,
    find::Search,
    positions::{offset_of, rect_of, row_of},
};
use crate::{
    game::{
        core::*,
        draw::palette::{self, Palette},
        farm::Debugger,
        ui::{PanelContext, colour, egui},
    },
    scene::Clock,
    script::{FileId, Profile},
};
use bevy::color::{Mix, Srgba};
use egui::{
    Color32, FontId, Rect, Shape, Stroke, Ui, epaint::RectShape, pos2, text_edit::TextEditOutput,
    vec2,
};
use std::ops::Range;

/// The width of one stroke of a mistake's zigzag, in points.
const TOOTH_WIDTH: f32 = 3.0;

/// What is shown on and beside the code.
pub(super) struct Marks<'a> {
    /// What tests know the text field by.
    pub(super) id: &'a str,
    /// The text field's name for screen readers.
    pub(super) label: String,
    /// `None` if the text is no file of the run, and so can have no breakpoints.
    pub(super) file: Option<FileId>,
    pub(super) debugger: &'a Debugger,
    /// The line that runs next, or that failed.
    pub(super) lit: Option<u32>,
    /// Whether the lit line is the one that stopped the run.
    pub(super) has_failed: bool,
    /// The bytes to underline.
    pub(super) mistake: Option<Range<usize>>,
    /// Whether the gutter has a column for each line's game ticks. The column is there even with no
    /// profile, so that the code stays put.
    pub(super) has_cost_column: bool,
    /// The clock by which that column counts.
    pub(super) clock: Clock,
    pub(super) profile: Option<&'a Profile>,
    pub(super) search: Option<&'a Search>,
}

/// What lies behind the letters: the lit line and the search's matches.
pub(super) fn backdrop(
    output: &TextEditOutput,
    marks: &Marks,
    whole: Rect,
    code: Rect,
    colours: &Palette,
) -> Shape {
    let mut shapes = Vec::new();
    if let Some(row) = marks.lit.and_then(|line| row_of(output, line)) {
        let band = Rect::from_x_y_ranges(whole.x_range(), row.y_range());
        let tint = if marks.has_failed { palette::ALARM } else { palette::STAR };
        shapes.push(Shape::rect_filled(band, 0, tinted(colours, tint, 0.26)));
        shapes.push(Shape::rect_filled(band.with_max_x(band.left() + 3.0), 0, colour(tint)));
    }
    if let Some(search) = marks.search {
        let [top, bottom] = [code.left_top(), code.right_bottom()].map(|corner| {
            let cursor = output.galley.cursor_from_pos(corner - output.galley_pos);
            offset_of(output.galley.text(), cursor.index)
        });
        for (span, is_current) in search.matches_within(top..bottom) {
            let rect = rect_of(output, span).intersect(code);
            let outline = Stroke::new(if is_current { 1.5 } else { 0.0 }, colour(colours.cool));
            let fill = tinted(colours, palette::DRONE, 0.25);
            let shape = RectShape::new(rect, 3, fill, outline, egui::StrokeKind::Middle);
            if rect.is_positive() {
                shapes.push(shape.into());
            }
        }
    }
    Shape::Vec(shapes)
}

/// The editor's ground with some of `tint` in it. A translucent colour would come out grey.
pub(super) fn tinted(colours: &Palette, tint: Srgba, amount: f32) -> Color32 {
    colour(colours.background.mix(&tint, amount))
}

/// Draws what lies over the letters: a zigzag under the mistake, or a hint if there is no text.
pub(super) fn mark_text(ui: &Ui, panel: &PanelContext, output: &TextEditOutput, marks: &Marks) {
    let painter = ui.painter();
    let text = output.galley.text();
    let colours = panel.colours();
    if text.is_empty() {
        let hint = say!(panel, "editor-empty");
        let font = FontId::proportional(FONT_SIZE - 1.0);
        let at = output.galley_pos + vec2(4.0, 0.0);
        painter.text(at, egui::Align2::LEFT_TOP, hint, font, colour(colours.faint_ink));
    }
    if let Some(span) = marks.mistake.clone() {
        let rect = rect_of(output, span);
        let teeth = (rect.width().clamp(9.0, 1_000.0) / TOOTH_WIDTH).round() as u16;
        let point = |tooth: u16| {
            let x = rect.left() + TOOTH_WIDTH * f32::from(tooth);
            let y = rect.bottom() - 0.5 - 2.5 * f32::from(tooth % 2);
            pos2(x, y)
        };
        painter.line((0..=teeth).map(point).collect(), Stroke::new(1.4, colour(colours.bad)));
    }
}
