//! Shows all that egui draws in a frame, and leaves the rest of the window to the picture.

use super::{
    Dialog, PictureControls, Presenting, Screens, Typing, Ui, background_work, dialog, egui,
    key_pointer::{self, KeyPointer},
    panels, pointer,
    running::run,
    show_overlays, toast, transition,
};
use crate::game::{core::*, draw::PictureArea};
use bevy::prelude::*;
use bevy_egui::{EguiContext, PrimaryEguiContext};

/// Closes whatever is on top, or else leaves the screen.
#[derive(Clone, Debug)]
pub struct GoBack;

impl Request for GoBack {
    /// Its handler closes the problem, and then does no more.
    fn keeps_problem(&self) -> bool {
        true
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Presenting>()
        .init_resource::<PictureControls>()
        .add_request(present)
        .add_request(go_back);
}

fn go_back(
    _: In<GoBack>,
    (mut presenting, mut notice, mut pointer): (
        ResMut<Presenting>,
        ResMut<Notice>,
        ResMut<KeyPointer>,
    ),
    (screens, screen): (Res<Screens>, Res<State<Screen>>),
    mut requests: ResMut<Requests>,
) -> RequestResult {
    if *notice != Notice::None {
        *notice = Notice::None;
    } else if pointer.0.take().is_none() && !std::mem::take(&mut presenting.0) {
        requests.push_front((screens.get(**screen).back)());
    }
    Ok(())
}

fn present(In(wanted): In<Presenting>, mut presenting: ResMut<Presenting>) -> RequestResult {
    *presenting = wanted;
    Ok(())
}

pub(super) fn show_in_window(world: &mut World) -> Result {
    let mut contexts = world.query_filtered::<&mut EguiContext, With<PrimaryEguiContext>>();
    let context = contexts.single_mut(world)?.get_mut().clone();
    let whole_window = egui::UiBuilder::new()
        .layer_id(egui::LayerId::background())
        .max_rect(context.viewport_rect());
    show_shell(&mut egui::Ui::new(context, "window".into(), whole_window), world);
    Ok(())
}

/// Shows every panel in `ui`, and leaves the rest of it to the picture.
pub fn show_shell(ui: &mut Ui, world: &mut World) {
    let pointer_before = world.resource::<Pointer>().place;
    let key_pointer = run(key_pointer::show, ui, world);
    if !world.resource::<Presenting>().0 {
        panels::show(ui, world);
    }
    let has_picture_moved = run(place_picture, ui, world);
    show_overlays(ui, world);
    let mouse = run(pointer::read, ui, world);
    run(transition::show, ui, world);
    run(background_work::show, ui, world);
    run(dialog::show, ui, world);
    run(toast::show, ui, world);

    let is_typing = ui.ctx().text_edit_focused()
        || egui::Popup::is_any_open(ui.ctx())
        || world.resource::<Dialog>().is_open();
    world.resource_mut::<Typing>().0 = is_typing;
    let pointer = key_pointer.or(mouse);
    world.resource_mut::<Pointer>().place = pointer;
    if has_picture_moved || pointer != pointer_before || !world.resource::<Requests>().is_empty() {
        world.resource_mut::<Activity>().redraw();
    }
}

/// Returns whether the picture has moved.
fn place_picture(InMut(ui): InMut<Ui>, mut area: ResMut<PictureArea>) -> bool {
    let pixels = ui.pixels_per_point();
    let egui::Rect { min, max } = ui.available_rect_before_wrap() * pixels;
    area.set_if_neq(PictureArea {
        rect: Rect::new(min.x, min.y, max.x, max.y),
        scale: ui.ctx().native_pixels_per_point().unwrap_or(pixels),
        least_unit: PictureArea::LEAST_UNIT_IN_A_WINDOW * pixels,
        ..*area
    })
}
