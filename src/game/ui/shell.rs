//! Shows all that egui draws in a frame, and leaves the rest of the window to the picture.

use super::{
    Dialog, GoBack, PictureControls, Presenting, ScreenReader, Screens, Typing, Ui,
    background_work, dialog, egui,
    key_pointer::{self, KeyPointer},
    panels, pointer,
    running::run,
    show_overlays, target_size, toast, top_bar, transition,
};
use crate::game::{core::*, draw::PictureArea};
use bevy::prelude::*;
use bevy_egui::{EguiContext, PrimaryEguiContext};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Presenting>()
        .init_resource::<PictureControls>()
        .init_resource::<ScreenReader>()
        .add_request(present)
        .add_request(go_back);
}

fn go_back(
    _: In<GoBack>,
    mut presenting: ResMut<Presenting>,
    mut notice: ResMut<Notice>,
    mut pointer: ResMut<KeyPointer>,
    screens: Res<Screens>,
    screen: Res<State<Screen>>,
    mut requests: ResMut<Requests>,
) -> RequestResult {
    if *notice != Notice::None {
        *notice = Notice::None;
    } else if pointer.0.is_some() {
        pointer.0 = None;
    } else if presenting.0 {
        presenting.0 = false;
    } else {
        let leave = screens.get(**screen).back;
        requests.push_front(leave());
    }
    Ok(())
}

fn present(In(wanted): In<Presenting>, mut presenting: ResMut<Presenting>) -> RequestResult {
    *presenting = wanted;
    Ok(())
}

/// Shows the shell over the whole of the game's window.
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
    if world.resource::<Presenting>().0 {
        run(top_bar::way_out_of_presenting, ui, world);
    } else {
        panels::show(ui, world);
    }
    // The editor may have the whole window. The picture then waits behind it as it was.
    let has_picture = ui.available_height() >= 1.0;
    let has_picture_moved = has_picture && run(place_picture, ui, world);
    if has_picture {
        show_overlays(ui, world);
    }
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

/// Gives the picture the space that the panels have left, and returns whether it has moved.
fn place_picture(InMut(ui): InMut<Ui>, mut area: ResMut<PictureArea>) -> bool {
    let pixels = ui.pixels_per_point();
    let egui::Rect { min, max } = ui.available_rect_before_wrap() * pixels;
    area.set_if_neq(PictureArea {
        rect: Rect::new(min.x, min.y, max.x, max.y),
        scale: ui.ctx().native_pixels_per_point().unwrap_or(pixels),
        least_unit: PictureArea::LEAST_UNIT_IN_A_WINDOW * pixels,
        least_target: target_size(ui.ctx(), 0.0) * pixels,
        ..*area
    })
}
