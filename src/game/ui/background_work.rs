//! A card for the work that goes on behind other screens, with a way to each and a way to stop it.

use super::{PanelContext, ROW_HEIGHT, Ui, egui, logged};
use crate::game::core::*;
use bevy::prelude::{InMut, Res};
use egui::{Align2, ProgressBar, Sense, vec2};

/// The width of a job's progress bar, in points.
const BAR_WIDTH: f32 = 170.0;

/// Shows the card while a screen other than the open one has a long job.
pub(super) fn show(InMut(ui): InMut<Ui>, mut panel: PanelContext, activity: Res<Activity>) {
    let here = panel.screen().screen;
    let mut jobs = activity.long_jobs.iter().filter(|job| job.screen != here).peekable();
    if jobs.peek().is_none() {
        return;
    }
    let corner = ui.available_rect_before_wrap().right_bottom() - vec2(10.0, 10.0);
    let area = egui::Area::new("background work".into()).pivot(Align2::RIGHT_BOTTOM);
    area.fixed_pos(corner).show(ui.ctx(), |ui| {
        egui::Frame::popup(ui.style()).show(ui, |ui| {
            for job in jobs {
                ui.horizontal(|ui| row(ui, &mut panel, job));
            }
        });
    });
}

/// Shows one job: a progress bar that leads to its screen when clicked, and a Cancel button.
fn row(ui: &mut Ui, panel: &mut PanelContext, job: &LongJob) {
    let bar = ProgressBar::new(job.fraction)
        .text(say!(panel, job.name))
        .fill(panel.colour(|colours| colours.wash(colours.accent)))
        .desired_width(BAR_WIDTH)
        .desired_height(ROW_HEIGHT);
    let bar = ui.add(bar).interact(Sense::CLICK);
    if bar.on_hover_text(say!(panel, "work-go-there")).clicked() {
        panel.send(job.screen);
    }
    if logged("cancel-work", ui.button(say!(panel, "cancel"))).clicked() {
        job.token.cancel();
    }
}
