//! The parts of a side panel that are folded away until they are wanted.

use super::{PanelContext, egui, logged, row_height};
use crate::game::core::{HasLanguage, say};
use egui::{Button, RichText, Ui, containers::collapsing_header::paint_default_icon, vec2};

/// The side of the triangle on a section's heading, in points.
const TRIANGLE: f32 = 12.0;

impl PanelContext<'_> {
    /// Shows a heading with the text `id`, which opens and closes what is under it. Returns whether
    /// it is open. Only one section is open at a time, so that the panel stays short.
    pub fn section(&self, ui: &mut Ui, id: &'static str) -> bool {
        let key = egui::Id::new("open section");
        let was_open = ui.data(|data| data.get_temp(key)) == Some(id);
        ui.separator();
        let size = vec2(ui.available_width(), row_height(ui));
        let heading = Button::new(RichText::new(say!(self, id)).heading());
        let response = ui.add(heading.frame_when_inactive(false).min_size(size));
        let response = logged(&format!("section-{id}"), response);
        let is_open = was_open != response.clicked();
        if response.clicked() {
            ui.data_mut(|data| data.insert_temp(key, if is_open { id } else { "" }));
        }
        let centre = response.rect.right_center() - vec2(TRIANGLE, 0.0);
        let triangle = egui::Rect::from_center_size(centre, egui::Vec2::splat(TRIANGLE));
        paint_default_icon(ui, f32::from(is_open), &response.with_new_rect(triangle));
        is_open
    }

    /// Shows `contents` in a place that is always `height` points high, so that the controls below
    /// keep still as it changes.
    pub fn fixed_place(
        &mut self,
        ui: &mut Ui,
        height: f32,
        contents: impl FnOnce(&mut Ui, &mut Self),
    ) {
        let (_, place) = ui.allocate_space(vec2(ui.available_width(), height));
        let mut inside = ui.new_child(egui::UiBuilder::new().max_rect(place));
        inside.shrink_clip_rect(place.expand(1.0));
        contents(&mut inside, self);
    }
}
