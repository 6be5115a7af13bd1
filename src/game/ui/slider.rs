//! The slider and the progress bar.

use super::{PanelContext, egui, logged, target_size};
use crate::game::core::{HasLanguage, say};
use egui::{ProgressBar, Rect, Sense, Ui, vec2};

impl PanelContext<'_> {
    /// A slider from 0 to 1, with marks along it. Returns where it is being held.
    pub fn slider(
        &self,
        ui: &mut Ui,
        id: &str,
        width: f32,
        fraction: f64,
        marks: &[f64],
    ) -> Option<f64> {
        // The knob's radius, in points.
        const KNOB: f32 = 8.0;
        let size = vec2(width.max(4.0 * KNOB), target_size(ui.ctx(), 30.0));
        let (area, response) = ui.allocate_exact_size(size, Sense::CLICK | Sense::DRAG);
        let track = area.shrink2(vec2(KNOB + 4.0, size.y / 2.0 - 3.0));
        let knob = track.lerp_inside(vec2(fraction as f32, 0.5));
        let accent = self.colour(|colours| colours.accent);
        ui.painter().rect_filled(track, 3, self.colour(|colours| colours.line));
        ui.painter().rect_filled(track.with_max_x(knob.x), 3, accent);
        for &mark in marks {
            let centre = track.lerp_inside(vec2(mark as f32, 0.5));
            let mark = Rect::from_center_size(centre, vec2(3.0, 26.0));
            ui.painter().rect_filled(mark, 1, self.colour(|colours| colours.bad));
        }
        let radius = if response.hovered() { KNOB } else { KNOB - 1.0 };
        let paper = self.colour(|colours| colours.paper);
        ui.painter().circle(knob, radius, paper, egui::Stroke::new(3.0, accent));
        response.widget_info(|| egui::WidgetInfo::slider(true, fraction, say!(self, id)));
        let held = logged(id, response).on_hover_text(say!(self, id)).interact_pointer_pos()?;
        Some(f64::from((held.x - track.left()) / track.width()).clamp(0.0, 1.0))
    }

    pub fn progress_bar(&self, ui: &mut Ui, fraction: f32) {
        let accent = self.colour(|colours| colours.accent);
        ui.add(ProgressBar::new(fraction).desired_height(8.0).fill(accent));
    }
}
