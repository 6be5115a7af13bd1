//! The dialog that is open over the game, if any.

use super::{PanelContext, Ui, egui};
use crate::{game::core::*, message::Message};
use bevy::prelude::*;

type Contents = Box<dyn FnMut(&mut Ui, &mut PanelContext) + Send + Sync>;

/// A dialog's own, and what is left free around it, in points.
const MARGINS: f32 = 48.0;

#[derive(Resource, Default)]
pub struct Dialog(Option<Contents>);

impl Dialog {
    /// `contents` is drawn in every frame until it calls [`Ui::close`], or the player dismisses it.
    pub fn open(
        &mut self,
        contents: impl FnMut(&mut Ui, &mut PanelContext) + Send + Sync + 'static,
    ) {
        self.0 = Some(Box::new(contents));
    }

    pub fn is_open(&self) -> bool {
        self.0.is_some()
    }
}

pub(super) fn show(InMut(ui): InMut<Ui>, mut panel: PanelContext) {
    let Some(mut contents) = panel.dialog.0.take() else { return panel.rebinding.0 = None };
    let frame = egui::Frame::window(&ui.ctx().global_style());
    let modal = egui::Modal::new("dialog".into()).frame(frame).show(ui.ctx(), |ui| {
        ui.set_width(widest(ui).min(460.0));
        let tallest = ui.ctx().content_rect().height() - MARGINS;
        let area = egui::ScrollArea::vertical().max_height(tallest).min_scrolled_height(tallest);
        area.show(ui, |ui| contents(ui, &mut panel));
    });
    // A dialog may have opened another in its place.
    if !modal.should_close() && !panel.dialog.is_open() {
        panel.dialog.0 = Some(contents);
    }
}

pub fn widest(ui: &Ui) -> f32 {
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
            (self.big_button(left, "cancel", self.colours().raised), self.main_button(right, id))
        });
        if cancelled {
            ui.close();
        }
        confirmed
    }
}
