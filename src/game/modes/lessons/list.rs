//! The built-in lessons, and the cards to choose one from.

use crate::{
    farm::Size,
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
    let (room, painter) = (drawing.area.room(), &mut drawing.painter(Layer::Captions));
    let mut room = room.middle(vec2(62.0, 34.0) * painter.unit);
    let heading = room.cut_top(3.4 * painter.unit);
    painter.write(say!(painter, "lessons-advice"), heading, painter.bold(1.6).centred());
    let places = Cut::rows(room, SCENES.len().div_ceil(3), 0.7 * painter.unit)
        .flat_map(|row| row.columns(3, 0.7 * painter.unit));
    let (unit, largest) = (painter.unit, Size::clamped(SCENES.len()));
    for ((number, scene), card) in (1..).zip(SCENES.iter()).zip(places.collect::<Vec<_>>()) {
        painter.card(card, 0.7 * unit, painter.colours.card(painter.pointer_in(card).is_some()));
        let mut inside = card.padded(0.7 * unit, 0.6 * unit);
        let (side, size) = ((0.46 * inside.height()).floor(), Size::clamped(number));
        let mut top = inside.cut_top(side);
        let badge = Placement::new(top.cut_left(side).center().round(), side);
        painter.picture(Picture::Soil { size, largest }, badge);
        painter.picture(Picture::Cactus { size, largest, look: CactusLook::InOrder }, badge);
        let steps = say!(painter, "count-steps", count = scene.steps.len());
        painter.write(steps, top, painter.faint(0.95).right());
        painter.paragraph(scene.title.get(painter.language()), inside, painter.bold(1.35));
        let scene = Arc::clone(scene);
        painter.on_click(card, move |_| SceneRequest::Begin(Arc::clone(&scene)));
    }
}
