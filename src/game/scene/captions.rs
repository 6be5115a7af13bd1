//! A step's heading and caption, large enough for the back of a room.

use super::{ScenePlayer, SceneRequest};
use crate::{
    farm::Size,
    game::{core::*, draw::*},
    scene::Step,
};
use bevy::prelude::*;

/// Heights in units.
const HEADING: f32 = 3.4;
const GAP: f32 = 0.6;
const CAPTION_TEXT: f32 = 1.6;

/// A narrower picture gets more lines, so that the words need not get smaller.
fn caption_height(area: &PictureArea) -> f32 {
    let lines = (125.0 * area.unit() / area.rect.width()).ceil().clamp(2.0, 4.0);
    lines * 1.3 * CAPTION_TEXT + 2.0
}

pub(super) fn banner_height(step: &Step, area: &PictureArea) -> f32 {
    step.heading.as_ref().map_or(0.0, |_| HEADING)
        + step.caption.as_ref().map_or(0.0, |_| caption_height(area) + GAP)
}

fn turn_page_on_click(painter: &mut Painter, area: Rect) {
    let name = say!(painter, "key-next-step");
    painter.control(("turn-page", &name), area, Weight::Main, SceneRequest::Next);
    painter.on_click(
        area,
        |click: Click| {
            if click.secondary { SceneRequest::Back } else { SceneRequest::Next }
        },
    );
}

pub(super) fn draw(player: Res<ScenePlayer>, mut drawing: Drawing) {
    let (Some(scene), Some((step, prepared))) = (&player.scene, &player.shown) else { return };
    let (mut strip, room) = drawing.area.split();
    let painter = &mut drawing.painter(Layer::Captions);
    let [heading, caption] = [&step.heading, &step.caption]
        .map(|phrase| phrase.as_ref().map(|phrase| prepared.fill_in(phrase, painter.language())));

    if step.subject.is_none() {
        return title_card(painter, heading, caption, strip.union(room));
    }
    if let Some(heading) = heading {
        let place = strip.cut_top(HEADING * painter.unit).padded(0.0, 0.2 * painter.unit);
        painter.write(heading, place, painter.bold(2.3).centred());
    }
    let Some(caption) = caption else { return };
    strip.cut_bottom(GAP * painter.unit);
    painter.card(strip, 0.6 * painter.unit, painter.colours.card(step.asks));
    turn_page_on_click(painter, strip);
    let mut inside = strip.padded(painter.unit, 0.3 * painter.unit);
    let mut top = inside.cut_top(1.2 * painter.unit);
    let count = format!("{} / {}", player.step + 1, scene.steps.len());
    painter.write(count, top.cut_right(5.0 * painter.unit), painter.faint(0.9).right());
    let accented = painter.bold(0.95).coloured(painter.colours.accent);
    match step.asks {
        true => painter.write(say!(painter, "predict"), top, accented),
        false => painter.write(scene.title.get(painter.language()), top, painter.faint(0.9)),
    };
    let style = if step.asks { painter.bold(CAPTION_TEXT) } else { painter.plain(CAPTION_TEXT) };
    painter.paragraph(&caption, inside, style.centred());
}

fn title_card(painter: &mut Painter, heading: Option<String>, caption: Option<String>, area: Rect) {
    // An empty heading is a blank screen, as for a pause in a film.
    if heading.as_deref() == Some("") && caption.is_none() {
        return;
    }
    let mut card =
        area.middle(vec2(52.0, if caption.is_some() { 26.0 } else { 15.0 }) * painter.unit);
    let side = (card.width() / 10.0).min(4.6 * painter.unit).floor();
    let row = card.cut_top(1.4 * side).middle(vec2(10.0 * side, side));
    let largest = Size::clamped(Size::RANDOM_KINDS - 1);
    for (size, place) in (0..).map(Size::clamped).zip(row.columns(Size::RANDOM_KINDS, 0.0)) {
        let cactus = Picture::Cactus { size, largest, look: CactusLook::Plain };
        painter.picture(cactus, Placement::new(place.center().round(), side));
    }
    if let Some(heading) = heading {
        let style = painter.bold(3.4).coloured(painter.colours.accent).centred();
        painter.paragraph(&heading, card.cut_top(8.8 * painter.unit), style);
    }
    let place = card.cut_top(9.0 * painter.unit);
    painter.paragraph(&caption.unwrap_or_default(), place, painter.plain(1.9).centred());
    turn_page_on_click(painter, area);
}
