//! Shows the dialog that is open over the game, if any.

use super::{PanelContext, Ui, egui};
use crate::{game::core::*, message::Message};
use bevy::prelude::*;

/// A dialog's own margins plus the space that is left free around it, in points.
const MARGINS: f32 = 48.0;
/// The width of a dialog's contents unless they ask for another, in points.
const USUAL_WIDTH: f32 = 460.0;

/// Shows the open dialog. Its contents are taken out meanwhile, because they borrow `panel`.
pub(super) fn show(InMut(ui): InMut<Ui>, mut panel: PanelContext) {
    let Some(mut contents) = panel.dialog.0.take() else {
        // Only the dialog of shortcuts waits for a key, so the wait ends when it closes.
        panel.rebinding.0 = None;
        return;
    };
    let frame = egui::Frame::window(&ui.ctx().global_style());
    let modal = egui::Modal::new("dialog".into()).frame(frame).show(ui.ctx(), |ui| {
        ui.set_width(widest_dialog(ui).min(USUAL_WIDTH));
        let tallest = ui.ctx().content_rect().height() - MARGINS;
        let area = egui::ScrollArea::vertical().max_height(tallest).min_scrolled_height(tallest);
        area.show(ui, |ui| contents(ui, &mut panel));
    });
    // A dialog may have opened another in its place.
    if !modal.should_close() && !panel.dialog.is_open() {
        panel.dialog.0 = Some(contents);
    }
}

/// Returns the greatest width of a dialog's contents that fits the window.
pub fn widest_dialog(ui: &Ui) -> f32 {
    ui.ctx().content_rect().width() - MARGINS
}

impl PanelContext<'_> {
    /// A dialog's last row: any problem, Cancel, and the button `id`. Returns whether that was clicked.
    pub fn confirm(&self, ui: &mut Ui, id: &str, problem: Option<&Message>) -> bool {
        if let Some(problem) = problem {
            ui.colored_label(ui.visuals().error_fg_color, problem.say(self.language()));
        }
        ui.add_space(4.0);
        let (cancelled, confirmed) = ui.columns_const(|[left, right]| {
            let cancelled = self.big_button(left, "cancel", self.colours().raised);
            let confirmed = self.main_button(right, id);
            (cancelled, confirmed)
        });
        if cancelled {
            ui.close();
        }
        confirmed
    }
}
