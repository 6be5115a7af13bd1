//! The buttons under a question: its choices, a keypad, four slides, or a teacher's Reveal.

use crate::{
    game::{
        core::*,
        draw::*,
        scene::{
            AnswerStrip, Audience, QuizRequest, ScenePlayer, SceneRequest, choice_places,
            strip_rows,
        },
        tiles::angle_of,
        ui::{Overlay, OverlayContext, Ui, Weight},
    },
    scene::{Answer, Guess, Phrase},
    tiles::Slide,
};
use bevy::prelude::*;

/// The gap between two buttons, in units.
const GAP: f32 = 0.4;
/// The characters that a number is typed with, in the keypad's order.
pub(super) const NUMBER_KEYS: &str = "1234567890.";

pub(super) fn show(
    InMut(ui): InMut<Ui>,
    mut context: OverlayContext,
    player: Res<ScenePlayer>,
    audience: Res<Audience>,
    strip: Res<AnswerStrip>,
) {
    let overlay = &mut context.on(ui);
    let mut strip = strip.0;
    let has_words =
        player.shown().is_some_and(|step| step.subject.is_none() || step.caption.is_some());
    match player.open_answer() {
        None if has_words => overlay.on_enter(SceneRequest::Next),
        None => {}
        Some(_) if *audience == Audience::Class => {
            let place = AnswerStrip::cut_reveal_button(&mut strip, overlay.unit);
            overlay.button("reveal", place, Weight::Main, SceneRequest::Next);
        }
        Some(Answer::Choices(all)) => choices(overlay, all, strip),
        Some(Answer::Number(_)) => keypad(overlay, &player.replies.typed, strip),
        Some(Answer::Slides(_)) => slides(overlay, strip),
        // A cell is chosen by a click on the picture.
        Some(Answer::Cells(_)) => {}
    }
}

/// Shows a raised button in the colour of paper. Returns its face, for the caller to fill.
fn raised_button(
    overlay: &mut Overlay,
    id: &str,
    name: &str,
    area: Rect,
    request: QuizRequest,
) -> Rect {
    overlay.slab_button((id, name), area, Weight::Plain, overlay.colours.paper, request)
}

fn choices(overlay: &mut Overlay, all: &[(Phrase, bool)], strip: Rect) {
    let unit = overlay.unit;
    for (index, place) in choice_places(all.len(), strip, unit).take(all.len()).enumerate() {
        let text = all[index].0.get(overlay.language());
        let id = format!("choice-{}", index + 1);
        let face =
            raised_button(overlay, &id, text, place, QuizRequest::Guess(Guess::Choice(index)));
        overlay.paragraph(text, face.padded(0.5 * unit, 0.0), overlay.bold(1.3).centred());
    }
}

/// Shows the digits, the number that has been typed so far, Erase and Enter.
fn keypad(overlay: &mut Overlay, typed: &str, strip: Rect) {
    let unit = overlay.unit;
    let gap = GAP * unit;
    // A strip of several rows has the typed number above the digits, and otherwise beside them.
    let mut rows = strip_rows(strip, unit);
    let mut entry = rows.remove(0);
    if rows.is_empty() {
        entry = strip.middle(strip.size().with_x(58.0 * unit));
        rows.push(entry.with_gap(Rect::cut_left, 0.56 * entry.width(), 2.0 * gap));
    }
    let across = NUMBER_KEYS.len().div_ceil(rows.len());
    let places = rows.into_iter().flat_map(|row| row.columns(across, 0.5 * gap));
    for (digit, place) in NUMBER_KEYS.chars().zip(places) {
        let name = digit.to_string();
        let face = raised_button(
            overlay,
            &format!("digit-{digit}"),
            &name,
            place,
            QuizRequest::Type(digit),
        );
        overlay.write(name, face, overlay.bold(1.3).centred());
    }
    let place = entry.with_gap(Rect::cut_right, 0.3 * entry.width(), gap);
    overlay.button("answer-enter", place, Weight::Main, QuizRequest::Enter);
    let place = entry.with_gap(Rect::cut_right, 0.28 * entry.width(), gap);
    overlay.button("answer-erase", place, Weight::Plain, QuizRequest::Erase);

    overlay.card(entry, 0.5 * unit, overlay.colours.accent);
    overlay.card(entry.inflate(-0.1 * unit), 0.4 * unit, overlay.colours.paper);
    let inside = entry.padded(0.4 * unit, 0.0);
    if typed.is_empty() {
        overlay.write(say!(overlay, "answer-type"), inside, overlay.faint(1.1).centred());
    } else {
        overlay.write(typed, inside, overlay.bold(1.5).centred());
    }
}

fn slides(overlay: &mut Overlay, strip: Rect) {
    let row = strip.middle(strip.size().with_x(26.0 * overlay.unit));
    let ways = [Slide::Left, Slide::Up, Slide::Down, Slide::Right];
    for (slide, place) in ways.into_iter().zip(row.columns(ways.len(), GAP * overlay.unit)) {
        let id = format!("slide-{}", slide.name());
        let name = say!(overlay, id.as_str());
        let face = raised_button(overlay, &id, &name, place, QuizRequest::slide(slide));
        let arrow = Placement::new(face.center(), 0.7 * face.height()).turned(angle_of(slide));
        overlay.glyph(Glyph::Arrow, arrow.tinted(overlay.colours.accent));
    }
}
