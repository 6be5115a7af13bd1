//! The curtain that lifts from each new screen, and from each new level.

use super::{Ui, colour, egui};
use crate::game::{
    core::*,
    draw::{eased, palette::Palette},
    scene,
};
use bevy::prelude::*;

/// How long the curtain takes to lift.
const SECONDS: f32 = 0.3;

pub(super) fn show(
    InMut(ui): InMut<Ui>,
    screen: Res<State<Screen>>,
    new_sessions: Query<(), Added<Active>>,
    mut animation: Animation,
    settings: Res<Preferences>,
    mut seconds: Local<f32>,
) {
    // A lesson's steps follow on from each other, so they must not blink.
    if screen.is_changed() || (!new_sessions.is_empty() && **screen != scene::SCREEN) {
        *seconds = 0.0;
    }
    animation.advance(&mut seconds, SECONDS);
    if *seconds >= SECONDS {
        return;
    }
    let area = ui.available_rect_before_wrap();
    let background = Palette::of(&settings).background;
    // The curtain clears from the left, with a soft edge as wide as the picture.
    let cover = |across: f32| {
        let cleared = eased(2.0 * *seconds / SECONDS - across);
        colour(background.with_alpha(1.0 - cleared))
    };
    let mut mesh = egui::Mesh::default();
    for (corner, across) in [
        (area.left_top(), 0.0),
        (area.left_bottom(), 0.0),
        (area.right_top(), 1.0),
        (area.right_bottom(), 1.0),
    ] {
        mesh.colored_vertex(corner, cover(across));
    }
    mesh.add_triangle(0, 1, 2);
    mesh.add_triangle(1, 2, 3);
    ui.painter().add(mesh);
}
