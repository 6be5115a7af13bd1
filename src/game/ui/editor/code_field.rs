//! A small editor for a piece of code in a form. It colours, indents and completes, but runs nothing.

use super::{colouring::LINE_HEIGHT, marks::Marks, text_area::TextArea};
use crate::game::{
    core::*,
    farm::Debugger,
    ui::{PanelContext, Ui, egui},
};

/// A field is at least this many lines high. It grows with its text up to the most, and then scrolls.
const LEAST_LINES: usize = 4;
const MOST_LINES: usize = 18;

impl PanelContext<'_> {
    /// A field for `code`, which has the text `id` as its name. Its `faulty_line` is lit.
    pub fn code_field(
        &mut self,
        ui: &mut Ui,
        id: &str,
        code: &mut String,
        faulty_line: Option<u32>,
    ) {
        let key = ui.make_persistent_id(id);
        let mut area: TextArea = ui.data_mut(|data| data.remove_temp(key)).unwrap_or_default();
        area.id = Some(key.with("text"));
        let marks = Marks {
            id,
            label: say!(self, id),
            file: None,
            debugger: &Debugger::default(),
            lit: faulty_line,
            has_failed: true,
            mistake: None,
            has_cost_column: false,
            clock: Default::default(),
            profile: None,
            search: None,
        };
        let lines = code.split('\n').count().clamp(LEAST_LINES, MOST_LINES);
        let size = egui::vec2(ui.available_width(), (lines + 1) as f32 * LINE_HEIGHT);
        ui.allocate_ui(size, |ui| area.show(ui, self, code, &marks));
        ui.data_mut(|data| data.insert_temp(key, area));
    }
}
