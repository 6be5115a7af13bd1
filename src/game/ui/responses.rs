//! Makes a control known to those who cannot see it: tests and screen readers.

use super::egui::{self, Response};
use bevy::prelude::debug;

/// Logs where a control is and what the pointer does to it, so that a test can work the real window.
pub fn logged(id: &str, response: Response) -> Response {
    let centre = response.rect.center() * response.ctx.pixels_per_point();
    let hovered = response.hovered();
    let now = (centre, hovered);
    let key = egui::Id::new(("logged", id));
    let before =
        response.ctx.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(key), now));
    if before != now {
        debug!(hovered, "control {id} {:.0} {:.0}", centre.x, centre.y);
    }
    if response.clicked() {
        debug!("clicked {id}");
    }
    response
}

/// Gives screen readers a name for a control that shows none of its own.
pub fn named(response: Response, name: &str) -> Response {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_label(name));
    response
}

/// Names the handle at a panel's edge for screen readers, since egui gives it no name.
pub(super) fn name_resize_handle(ui: &egui::Ui, panel: egui::Id, name: &str) {
    ui.ctx().accesskit_node_builder(panel.with("__resize"), |node| node.set_label(name));
}
