//! Shows a field of code, with its gutter and its marks.

use super::{
    colouring::{FONT_SIZE, LINE_HEIGHT},
    editing::Indenting,
    gutter,
    marks::{Marks, backdrop, mark_text},
    positions::{offset_of, rect_of, row_of},
    reference,
    text_area::{ScrollTarget, TextArea},
};
use crate::{
    game::ui::{PanelContext, egui, logged, named},
    script::editing::{Entry, word_at},
};
use egui::{
    FontId, Shape, TextBuffer, TextEdit, Ui, style::ScrollAnimation, text_edit::TextEditOutput,
    vec2,
};

/// The space around the code, in points.
const PADDING: i8 = 5;

impl TextArea {
    /// Shows `text` for the player to edit.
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

    /// Fills `ui` with the code. The kind of buffer decides whether it can be edited.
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
        // The backdrop can be made only after the text is laid out, so this keeps its place under it.
        let behind = ui.painter().add(Shape::Noop);
        let galley = self.colouring.lay_out(ui, text.as_str(), colours);
        let gutter_width = gutter::width(galley.rows.len(), marks);
        let (margin, code) = whole.split_left_right_at_x(whole.left() + gutter_width);

        // A message that opens under the code must not cover the cursor.
        let has_shrunk = whole.height() < self.height;
        self.height = whole.height();
        if has_shrunk && self.has_focus(ui) {
            self.reveal(self.selection(ui, text.as_str()).end);
        }
        let id = self.id();
        let scrolled = |ui: &mut Ui| {
            // The field is as wide as the longest line, which lets the area scroll sideways.
            let width = galley.size().x + 3.0 * f32::from(PADDING);
            let size = ui.available_size().max(vec2(width, 0.0));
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
        logged(marks.id, named(field, &marks.label).with_new_rect(code));
        ui.painter_at(whole).set(behind, backdrop(&output, marks, whole, code, colours));
        mark_text(&inside, panel, &output, marks);
        if self.completion.is_none() {
            explain_hovered(panel, &output);
        }
        gutter::show(ui, panel, margin, &output, marks);
        output
    }

    /// Scrolls to the place that was asked for, if it is out of view.
    fn scroll(&mut self, ui: &Ui, output: &TextEditOutput) {
        let place = match self.scroll_target.take() {
            None => return,
            Some(ScrollTarget::Offset(offset)) => rect_of(output, offset..offset),
            Some(ScrollTarget::Line(line)) => {
                let Some(row) = row_of(output, line) else { return };
                row.with_max_x(row.left())
            }
        };
        // Some lines around the place come into view too, as far as there is room for them.
        let around = (2.0 * LINE_HEIGHT).min((ui.clip_rect().height() - LINE_HEIGHT) / 3.0);
        let place = place.expand2(vec2(PADDING.into(), around.max(0.0)));
        if !ui.clip_rect().contains_rect(place) {
            ui.scroll_to_rect_animation(place, None, ScrollAnimation::none());
            ui.ctx().request_repaint();
        }
    }
}

/// Explains the built-in under the pointer in a tooltip.
fn explain_hovered(panel: &PanelContext, output: &TextEditOutput) {
    let Some(pointer) = output.response.hover_pos() else { return };
    let text = output.galley.text();
    let nearest = output.galley.cursor_from_pos(pointer - output.galley_pos);
    let word = word_at(text, offset_of(text, nearest.index));
    if let Some(entry) = Entry::named(&text[word.clone()])
        && rect_of(output, word).contains(pointer)
    {
        let field = output.response.response.clone();
        field.on_hover_ui_at_pointer(|ui| reference::explain(ui, panel, entry));
    }
}
