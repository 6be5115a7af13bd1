//! The code itself, with its lit line, its underlined mistake and the search's matches.

use super::{
    colouring::{Colouring, FONT_SIZE, LINE_HEIGHT},
    completion::Completion,
    editing::{Indenting, cursor_at, offset_of},
    find::Search,
    gutter, named, reference,
};
use crate::{
    game::{
        core::*,
        draw::palette::{self, Palette},
        farm::Debugger,
        ui::{PanelContext, colour, egui, logged},
    },
    script::{
        FileId, Profile,
        editing::{Entry, line_at, word_at},
    },
};
use bevy::color::{Mix, Srgba};
use egui::{
    Color32, FontId, Id, Rect, Shape, Stroke, TextBuffer, TextEdit, Ui, epaint::RectShape, pos2,
    style::ScrollAnimation, text_edit::TextEditOutput, vec2,
};
use std::ops::Range;

/// The space around the code.
const PADDING: i8 = 5;

#[derive(Clone, Default)]
pub(super) struct TextArea {
    pub(super) id: Option<Id>,
    pub(super) completion: Option<Completion>,
    /// The line that was last edited, until the cursor leaves it.
    pub(super) typed_line: Option<u32>,
    colouring: Colouring,
    wanted: Option<Wanted>,
    height: f32,
}

/// What to scroll to.
#[derive(Clone, Copy)]
enum Wanted {
    Line(u32),
    Offset(usize),
}

/// What is shown on and beside the code.
pub(super) struct Marks<'a> {
    /// The text field's name for screen readers.
    pub(super) label: String,
    /// `None` if the text is no file of the run, and so can have no breakpoints.
    pub(super) file: Option<FileId>,
    pub(super) debugger: &'a Debugger,
    pub(super) lit: Option<u32>,
    /// Whether the lit line is the one that stopped the run.
    pub(super) has_failed: bool,
    pub(super) mistake: Option<Range<usize>>,
    /// Whether there is room for a profile. It is kept even without one, so that code stays put.
    pub(super) has_margin: bool,
    pub(super) profile: Option<&'a Profile>,
    pub(super) search: Option<&'a Search>,
}

impl TextArea {
    pub(super) fn id(&self) -> Id {
        self.id.unwrap_or(Id::NULL)
    }

    pub(super) fn has_focus(&self, ui: &Ui) -> bool {
        ui.memory(|memory| memory.has_focus(self.id()))
    }

    pub(super) fn focus(&self, ui: &Ui) {
        ui.memory_mut(|memory| memory.request_focus(self.id()));
    }

    pub(super) fn reveal(&mut self, offset: usize) {
        self.wanted = Some(Wanted::Offset(offset));
    }

    pub(super) fn reveal_line(&mut self, line: u32) {
        self.wanted = Some(Wanted::Line(line));
    }

    pub(super) fn note_typing(&mut self, text: &str, cursor: usize) {
        self.typed_line = Some(line_at(text, cursor));
    }

    /// The cursor, while it is still in the line that was last edited.
    pub(super) fn typing_at(&self, ui: &Ui, text: &str) -> Option<usize> {
        let line = self.typed_line.filter(|_| self.has_focus(ui) || self.completion.is_some())?;
        Some(self.selection(ui, text).end).filter(|&cursor| line_at(text, cursor) == line)
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        panel: &mut PanelContext,
        text: &mut String,
        marks: &Marks,
    ) {
        if self.has_focus(ui) {
            self.read_completion_keys(ui, text);
            self.read_block_keys(ui, text);
        }
        let output = self.show_buffer(ui, panel, &mut Indenting(text), marks);
        if output.response.changed() {
            self.note_typing(text, self.selection(ui, text).end);
        } else if self.typed_line.is_some() && self.typing_at(ui, text).is_none() {
            self.typed_line = None;
            ui.ctx().request_repaint();
        }
        self.show_completion(ui, panel, text, &output);
    }

    pub(super) fn show_read_only(
        &mut self,
        ui: &mut Ui,
        panel: &mut PanelContext,
        mut text: &str,
        marks: &Marks,
    ) {
        self.show_buffer(ui, panel, &mut text, marks);
    }

    fn show_buffer(
        &mut self,
        ui: &mut Ui,
        panel: &mut PanelContext,
        text: &mut dyn TextBuffer,
        marks: &Marks,
    ) -> TextEditOutput {
        let whole = ui.available_rect_before_wrap();
        let colours = panel.colours();
        ui.advance_cursor_after_rect(whole);
        ui.painter().rect_filled(whole, 7, ui.visuals().extreme_bg_color);
        let behind = ui.painter().add(Shape::Noop);
        let galley = self.colouring.lay_out(ui, text.as_str(), colours);
        let (margin, code) =
            whole.split_left_right_at_x(whole.left() + gutter::width(galley.rows.len(), marks));

        // A message that opens under the code must not cover the cursor.
        if std::mem::replace(&mut self.height, whole.height()) > whole.height()
            && self.has_focus(ui)
        {
            self.reveal(self.selection(ui, text.as_str()).end);
        }
        let id = self.id();
        let scrolled = |ui: &mut Ui| {
            // As wide as the longest line, which is what lets the area scroll sideways.
            let size =
                ui.available_size().max(vec2(galley.size().x + 3.0 * f32::from(PADDING), 0.0));
            let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _| {
                self.colouring.lay_out(ui, text.as_str(), colours)
            };
            let output = TextEdit::multiline(text)
                .id(id)
                .lock_focus(true)
                .font(FontId::monospace(FONT_SIZE))
                .frame(egui::Frame::NONE.inner_margin(PADDING))
                .layouter(&mut layouter)
                .desired_rows(1)
                .min_size(size)
                .show(ui);
            self.scroll(ui, &output);
            output
        };
        let mut inside = ui.new_child(egui::UiBuilder::new().max_rect(code));
        inside.shrink_clip_rect(code);
        let area = egui::ScrollArea::both().id_salt(id).auto_shrink(false).animated(false);
        let output = area.min_scrolled_height(0.0).show(&mut inside, scrolled).inner;

        let field = output.response.response.clone();
        // The middle of a long text may be out of sight, where a test could not click it.
        logged("code", named(field, &marks.label).with_new_rect(code));
        ui.painter_at(whole).set(behind, backdrop(&output, marks, whole, code, colours));
        mark_text(&inside, panel, &output, marks);
        if self.completion.is_none() {
            explain_hovered(panel, &output);
        }
        gutter::show(ui, panel, margin, &output, marks);
        output
    }

    fn scroll(&mut self, ui: &Ui, output: &TextEditOutput) {
        let place = match self.wanted.take() {
            None => return,
            Some(Wanted::Offset(offset)) => rect_of(output, offset..offset),
            Some(Wanted::Line(line)) => {
                let Some(row) = row_of(output, line) else { return };
                row.with_max_x(row.left())
            }
        };
        // With some lines around it, as far as there is room for them.
        let around = (2.0 * LINE_HEIGHT).min((ui.clip_rect().height() - LINE_HEIGHT) / 3.0);
        let place = place.expand2(vec2(PADDING.into(), around.max(0.0)));
        if !ui.clip_rect().contains_rect(place) {
            ui.scroll_to_rect_animation(place, None, ScrollAnimation::none());
            ui.ctx().request_repaint();
        }
    }
}

fn row_of(output: &TextEditOutput, line: u32) -> Option<Rect> {
    let row = output.galley.rows.get((line as usize).checked_sub(1)?)?;
    Some(row.rect().translate(output.galley_pos.to_vec2()))
}

/// Where a part of one line is on the screen.
pub(super) fn rect_of(output: &TextEditOutput, span: Range<usize>) -> Rect {
    let at = |offset| output.galley.pos_from_cursor(cursor_at(output.galley.text(), offset));
    at(span.start).union(at(span.end)).translate(output.galley_pos.to_vec2())
}

/// What lies behind the letters: the lit line and the search's matches.
fn backdrop(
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
            shapes.extend(rect.is_positive().then_some(shape.into()));
        }
    }
    Shape::Vec(shapes)
}

/// The editor's ground with some of `tint` in it. A translucent colour would come out grey.
pub(super) fn tinted(colours: &Palette, tint: Srgba, amount: f32) -> Color32 {
    colour(colours.background.mix(&tint, amount))
}

fn mark_text(ui: &Ui, panel: &PanelContext, output: &TextEditOutput, marks: &Marks) {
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
        let teeth = (rect.width().clamp(9.0, 1_000.0) / 3.0).round() as u16;
        let point = |tooth: u16| {
            pos2(
                rect.left() + 3.0 * f32::from(tooth),
                rect.bottom() - 0.5 - 2.5 * f32::from(tooth % 2),
            )
        };
        painter.line((0..=teeth).map(point).collect(), Stroke::new(1.4, colour(colours.bad)));
    }
}

fn explain_hovered(panel: &PanelContext, output: &TextEditOutput) {
    let (Some(pointer), text) = (output.response.hover_pos(), output.galley.text()) else { return };
    let nearest = output.galley.cursor_from_pos(pointer - output.galley_pos);
    let word = word_at(text, offset_of(text, nearest.index));
    if let Some(entry) = Entry::named(&text[word.clone()])
        && rect_of(output, word).contains(pointer)
    {
        let field = output.response.response.clone();
        field.on_hover_ui_at_pointer(|ui| reference::explain(ui, panel, entry));
    }
}
