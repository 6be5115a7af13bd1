//! The egui widgets that stand on the picture: menus, cards and the buttons of a board or a field.
//!
//! They are laid out as the picture is, in pixels and in its unit, so that they grow with it. A mode
//! puts a system into [`Slot::Overlay`], which takes an [`OverlayContext`].

mod art;
mod controls;
mod describing;
mod planning;
mod surface;
mod widgets;

use super::{
    Slot, Ui, egui,
    running::{run, show_slot},
};
use crate::game::core::*;
use bevy::prelude::*;

pub use {
    art::draw_picture,
    controls::{PictureControls, Weight},
    describing::ScreenReader,
    surface::{Overlay, OverlayContext},
};

/// Shows the open screen's overlays in what the panels have left of `ui`.
pub fn show_overlays(ui: &mut Ui, world: &mut World) {
    let screen = **world.resource::<State<Screen>>();
    let picture =
        egui::UiBuilder::new().id_salt("overlay").max_rect(ui.available_rect_before_wrap());
    let ui = &mut ui.new_child(picture);
    world.insert_resource(PictureControls::default());
    run(planning::show, ui, world);
    show_slot(Slot::Overlay(screen), ui, world);
    run(controls::follow_keys, ui, world);
    run(show_tip, ui, world);
    run(describing::words, ui, world);
    if world.resource::<ScreenReader>().is_listening {
        run(describing::board, ui, world);
        run(describing::fields, ui, world);
    }
}

/// Shows the tooltip of the thing in the picture that is under the pointer.
fn show_tip(InMut(ui): InMut<Ui>, hotspots: Res<Hotspots>) {
    let Some((text, thing)) = &hotspots.tip else { return };
    let anchor = surface::in_points(*thing, ui);
    let tooltip =
        egui::Tooltip::always_open(ui.ctx().clone(), ui.layer_id(), "picture tip".into(), anchor);
    tooltip.show(|ui| ui.label(text));
}
