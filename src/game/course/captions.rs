//! A step's words, large enough for the back of a room, and the list of lessons.

use super::{Course, CourseAction};
use crate::{
    farm::Size,
    game::{
        palette,
        stage::{Cut, Easel, Layer, Mood, Pen, Picture, Placing, Screen, Stage},
        words::say,
    },
    scene::{LESSONS, Scene, Step},
};
use bevy::prelude::*;
use std::sync::{Arc, LazyLock};

/// Heights in units.
const HEADING: f32 = 3.4;
const GAP: f32 = 0.6;
const CAPTION_TEXT: f32 = 1.6;

pub(in crate::game) static SCENES: LazyLock<Vec<Arc<Scene>>> = LazyLock::new(|| {
    LESSONS.iter().filter_map(|lesson| lesson.scene().ok()).map(Arc::new).collect()
});

/// A narrower stage gets more lines, so that the words need not get smaller.
fn caption_height(stage: &Stage) -> f32 {
    let lines = (125.0 * stage.unit() / stage.area.width()).ceil().clamp(2.0, 4.0);
    lines * 1.3 * CAPTION_TEXT + 2.0
}

pub(super) fn headroom(step: &Step, stage: &Stage) -> f32 {
    step.heading.as_ref().map_or(0.0, |_| HEADING)
        + step.caption.as_ref().map_or(0.0, |_| caption_height(stage) + GAP)
}

pub(super) fn draw(course: Res<Course>, screen: Res<Screen>, stage: Res<Stage>, mut easel: Easel) {
    if *screen != Screen::Lessons {
        return;
    }
    let pen = &mut easel.pen(Layer::Captions);
    let Some(scene) = &course.scene else { return list(pen, stage.room()) };
    let Some((step, worked)) = &course.shown else { return };
    let [heading, caption] = [&step.heading, &step.caption]
        .map(|phrase| phrase.as_ref().map(|phrase| worked.fill_in(phrase, pen.words.language)));
    let (mut strip, room) = stage.parts();
    if step.subject.is_none() {
        return title_card(pen, heading, caption, strip.union(room));
    }
    if let Some(heading) = heading {
        pen.write(
            heading,
            strip.cut_top(HEADING * pen.unit).padded(0.0, 0.2 * pen.unit),
            pen.bold(2.3).centred(),
        );
    }
    let Some(caption) = caption else { return };
    strip.cut_bottom(GAP * pen.unit);
    pen.card(
        strip,
        0.6 * pen.unit,
        if step.asks { pen.colours.wash(palette::GOLD) } else { pen.colours.paper },
    );
    pen.on_click(
        strip,
        |click| if click.secondary { CourseAction::Back } else { CourseAction::Next },
    );
    let mut inside = strip.padded(pen.unit, 0.3 * pen.unit);
    let mut top = inside.cut_top(1.2 * pen.unit);
    pen.write(
        format!("{} / {}", course.step + 1, scene.steps.len()),
        top.cut_right(5.0 * pen.unit),
        pen.faint(0.9).right(),
    );
    match step.asks {
        true => {
            pen.write(say!(pen.words, "predict"), top, pen.bold(0.95).coloured(pen.colours.accent))
        }
        false => pen.write(scene.title.get(pen.words.language), top, pen.faint(0.9)),
    };
    let style = if step.asks { pen.bold(CAPTION_TEXT) } else { pen.plain(CAPTION_TEXT) };
    pen.paragraph(&caption, inside, style.centred());
}

fn title_card(pen: &mut Pen, heading: Option<String>, caption: Option<String>, area: Rect) {
    // An empty heading is a blank screen, as for a pause in a film.
    if heading.as_deref() == Some("") && caption.is_none() {
        return;
    }
    let mut card = area.middle(vec2(52.0, if caption.is_some() { 26.0 } else { 15.0 }) * pen.unit);
    let side = (card.width() / 10.0).min(4.6 * pen.unit).floor();
    let row = card.cut_top(1.4 * side).middle(vec2(10.0 * side, side));
    let largest = Size::clamped(Size::RANDOM_KINDS - 1);
    for (size, place) in (0..).map(Size::clamped).zip(row.columns(Size::RANDOM_KINDS, 0.0)) {
        pen.picture(
            Picture::Cactus { size, largest, mood: Mood::InOrder },
            Placing::new(place.center().round(), side),
        );
    }
    if let Some(heading) = heading {
        pen.paragraph(
            &heading,
            card.cut_top(8.8 * pen.unit),
            pen.bold(3.4).coloured(pen.colours.accent).centred(),
        );
    }
    pen.paragraph(
        &caption.unwrap_or_default(),
        card.cut_top(9.0 * pen.unit),
        pen.plain(1.9).centred(),
    );
    pen.on_click(
        area,
        |click| if click.secondary { CourseAction::Back } else { CourseAction::Next },
    );
}

fn list(pen: &mut Pen, room: Rect) {
    let mut room = room.middle(vec2(62.0, 34.0) * pen.unit);
    pen.write(
        say!(pen.words, "lessons-advice"),
        room.cut_top(3.4 * pen.unit),
        pen.bold(1.6).centred(),
    );
    let places = Cut::rows(room, SCENES.len().div_ceil(3), 0.7 * pen.unit)
        .flat_map(|row| row.columns(3, 0.7 * pen.unit));
    let (unit, largest) = (pen.unit, Size::clamped(SCENES.len()));
    for ((number, scene), card) in (1..).zip(SCENES.iter()).zip(places.collect::<Vec<_>>()) {
        pen.card(
            card,
            0.7 * unit,
            if pen.pointer_in(card).is_some() {
                pen.colours.wash(palette::GOLD)
            } else {
                pen.colours.paper
            },
        );
        let mut inside = card.padded(0.7 * unit, 0.6 * unit);
        let (side, size) = ((0.46 * inside.height()).floor(), Size::clamped(number));
        let mut top = inside.cut_top(side);
        let badge = Placing::new(top.cut_left(side).center().round(), side);
        pen.picture(Picture::Soil { size, largest }, badge);
        pen.picture(Picture::Cactus { size, largest, mood: Mood::InOrder }, badge);
        pen.write(
            say!(pen.words, "count-steps", count = scene.steps.len()),
            top,
            pen.faint(0.95).right(),
        );
        pen.paragraph(scene.title.get(pen.words.language), inside, pen.bold(1.35));
        let scene = Arc::clone(scene);
        pen.on_click(card, move |_| CourseAction::Begin(Arc::clone(&scene)));
    }
}
