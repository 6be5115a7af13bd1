//! The built-in lessons, and the cards to choose one from.

use super::thumbnail;
use crate::{
    game::{
        core::*,
        draw::*,
        scene::{ScenePlayer, SceneRequest},
    },
    scene::{LESSONS, Scene},
};
use bevy::prelude::*;
use std::sync::{Arc, LazyLock};

pub static SCENES: LazyLock<Vec<Arc<Scene>>> = LazyLock::new(|| {
    LESSONS.iter().filter_map(|lesson| lesson.scene().ok()).map(Arc::new).collect()
});

pub(super) fn draw(player: Res<ScenePlayer>, mut drawing: Drawing) {
    if player.scene.is_some() {
        return;
    }
    let (columns, height) = if drawing.area.is_narrow() { (2, 56.0) } else { (4, 36.0) };
    let room = drawing.area.room();
    let painter = &mut drawing.painter(Layer::Captions);
    painter.make_menu();
    let mut room = room.middle(vec2(66.0, height) * painter.unit);
    let heading = room.cut_top(3.4 * painter.unit);
    painter.write(say!(painter, "lessons-advice"), heading, painter.bold(1.6).centred());
    let places = Cut::rows(room, SCENES.len().div_ceil(columns), 0.7 * painter.unit)
        .flat_map(|row| row.columns(columns, 0.7 * painter.unit));
    let unit = painter.unit;
    for ((number, scene), card) in (1..).zip(SCENES.iter()).zip(places.collect::<Vec<_>>()) {
        let title = scene.title.get(painter.language());
        let begin = SceneRequest::Begin(Arc::clone(scene));
        let weight = if number == 1 { Weight::Main } else { Weight::Plain };
        let is_lit = painter.control((&format!("lesson-{number}"), title), card, weight, begin);
        let mut inside =
            painter.slab(card, painter.colours.paper, is_lit).padded(0.7 * unit, 0.5 * unit);
        painter.write(
            format!("{number}. {title}"),
            inside.cut_bottom(2.2 * unit),
            painter.bold(1.25).centred(),
        );
        thumbnail::draw(painter, scene, inside);
    }
}
