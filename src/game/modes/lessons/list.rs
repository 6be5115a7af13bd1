//! The built-in lessons, and the cards to choose one from.

use super::thumbnail;
use crate::{
    game::{
        core::*,
        draw::*,
        scene::{ScenePlayer, SceneRequest},
        ui::{OverlayContext, Ui, Weight},
    },
    scene::{LESSONS, Scene},
};
use bevy::prelude::*;
use std::sync::{Arc, LazyLock};

/// The built-in lessons, which are read when they are first needed.
pub static SCENES: LazyLock<Vec<Arc<Scene>>> = LazyLock::new(|| {
    LESSONS.iter().filter_map(|lesson| lesson.scene().ok()).map(Arc::new).collect()
});

/// Shows a card for each built-in lesson, while no scene is open.
pub(super) fn show(InMut(ui): InMut<Ui>, mut context: OverlayContext, player: Res<ScenePlayer>) {
    if player.scene.is_some() {
        return;
    }
    let overlay = &mut context.on(ui);
    let (columns, height) = if overlay.area.is_narrow() { (2, 56.0) } else { (4, 36.0) };
    let room = overlay.area.room();
    overlay.make_menu();
    let mut room = room.middle(vec2(66.0, height) * overlay.unit);
    let heading = room.cut_top(3.4 * overlay.unit);
    overlay.write(say!(overlay, "lessons-advice"), heading, overlay.bold(1.6).centred());
    let unit = overlay.unit;
    let rows = Cut::rows(room, SCENES.len().div_ceil(columns), 0.7 * unit);
    let cards = rows.flat_map(|row| row.columns(columns, 0.7 * unit));
    for ((number, scene), card) in (1..).zip(SCENES.iter()).zip(cards) {
        let title = scene.title.get(overlay.language());
        let begin = SceneRequest::Begin(Arc::clone(scene));
        let weight = if number == 1 { Weight::Main } else { Weight::Plain };
        let id = format!("lesson-{number}");
        let face = overlay.slab_button((&id, title), card, weight, overlay.colours.paper, begin);
        let mut inside = face.padded(0.7 * unit, 0.5 * unit);
        overlay.write(
            format!("{number}. {title}"),
            inside.cut_bottom(2.2 * unit),
            overlay.bold(1.25).centred(),
        );
        thumbnail::draw(overlay, scene, inside);
    }
}
