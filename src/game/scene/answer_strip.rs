//! The strip under a question: first the ways to answer it, and then how that went.

use super::{Audience, QuizRequest, ScenePlayer, SceneRequest, shown::Shown};
use crate::{
    game::{core::*, draw::*, tiles::angle_of},
    scene::{Answer, Guess, Phrase, Target},
    tiles::Slide,
};
use bevy::prelude::*;

/// In units.
const ROW: f32 = 2.8;
const GAP: f32 = 0.4;
const UNDER: f32 = 0.6;

/// A question and its answer get the same height, so that the subject stays where it is.
pub(super) fn height(shown: &Shown, area: &PictureArea, audience: Audience) -> f32 {
    let before = shown.answered.as_ref().and_then(|(_, question)| question.answer.as_ref());
    let Some(answer) = shown.open_answer().or(before) else { return 0.0 };
    let needs_two_rows = match answer {
        Answer::Choices(all) => all.len() > 2,
        Answer::Number(_) => audience == Audience::Learner,
        _ => false,
    };
    UNDER + if needs_two_rows && area.is_narrow() { 2.0 * ROW + GAP } else { ROW }
}

pub(super) fn draw(
    painter: &mut Painter,
    player: &ScenePlayer,
    audience: Audience,
    mut area: Rect,
) {
    let Some(shown) = &player.shown else { return };
    let Some(answer) = shown.open_answer() else { return verdict(painter, player, shown, area) };
    let is_open = audience == Audience::Learner;
    if audience == Audience::Class {
        let place = area.with_gap(Rect::cut_right, 9.0 * painter.unit, GAP * painter.unit);
        painter.button("reveal", place, Weight::Main, SceneRequest::Next);
    }
    match answer {
        Answer::Choices(all) => choices(painter, all, is_open, area),
        _ if !is_open => {}
        Answer::Number(_) => keypad(painter, &player.replies.typed, area),
        Answer::Cells(_) => cells(painter, area),
        Answer::Slides(_) => slides(painter, area),
    }
}

fn rows(painter: &Painter, area: Rect) -> Vec<Rect> {
    let count = if area.height() > 1.5 * ROW * painter.unit { 2 } else { 1 };
    Cut::rows(area, count, GAP * painter.unit).collect()
}

/// A raised card that sends `request`. Returns its face.
fn key(painter: &mut Painter, names: (&str, &str), area: Rect, request: QuizRequest) -> Rect {
    let is_lit = painter.control(names, area, Weight::Plain, request);
    painter.slab(area, painter.colours.paper, is_lit)
}

fn choices(painter: &mut Painter, all: &[(Phrase, bool)], is_open: bool, area: Rect) {
    let rows = rows(painter, area);
    let unit = painter.unit;
    let across = all.len().div_ceil(rows.len());
    let places = rows.into_iter().flat_map(|row| {
        row.middle(row.size().with_x(across as f32 * 20.0 * unit)).columns(across, GAP * unit)
    });
    for ((index, (text, _)), place) in all.iter().enumerate().zip(places) {
        let text = text.get(painter.language());
        let request = QuizRequest::Guess(Guess::Choice(index));
        let face = if is_open {
            key(painter, (&format!("choice-{}", index + 1), text), place, request)
        } else {
            painter.slab(place, painter.colours.paper, false)
        };
        painter.paragraph(text, face.padded(0.5 * unit, 0.0), painter.bold(1.3).centred());
    }
}

fn keypad(painter: &mut Painter, typed: &str, area: Rect) {
    let unit = painter.unit;
    let gap = GAP * painter.unit;
    let (mut entry, digits) = match rows(painter, area)[..] {
        [entry, digits] => (entry, digits),
        _ => {
            let mut entry = area.middle(area.size().with_x(58.0 * unit));
            let digits = entry.with_gap(Rect::cut_left, 0.56 * entry.width(), 2.0 * gap);
            (entry, digits)
        }
    };
    for (digit, place) in "1234567890.".chars().zip(digits.columns(11, 0.5 * gap)) {
        let name = digit.to_string();
        let face =
            key(painter, (&format!("digit-{digit}"), &name), place, QuizRequest::Type(digit));
        painter.write(name, face, painter.bold(1.3).centred());
    }
    let place = entry.with_gap(Rect::cut_right, 0.3 * entry.width(), gap);
    painter.button("answer-enter", place, Weight::Main, QuizRequest::Enter);
    let place = entry.with_gap(Rect::cut_right, 0.28 * entry.width(), gap);
    painter.button("answer-erase", place, Weight::Plain, QuizRequest::Erase);
    painter.card(entry, 0.5 * unit, painter.colours.accent);
    painter.card(entry.inflate(-0.1 * unit), 0.4 * unit, painter.colours.paper);
    let inside = entry.padded(0.4 * unit, 0.0);
    match typed {
        "" => painter.write(say!(painter, "answer-type"), inside, painter.faint(1.1).centred()),
        _ => painter.write(typed, inside, painter.bold(1.5).centred()),
    };
}

fn cells(painter: &mut Painter, area: Rect) {
    let style = painter.bold(1.3).coloured(painter.colours.accent).centred();
    painter.write(say!(painter, "answer-click"), area, style);
    let Pointable { grids, bars, .. } = painter.canvas.pointable.clone();
    for (grid, window) in grids.into_iter().chain(bars) {
        if let Some(pointer) = painter.pointer_in(window) {
            let ring = Placement::new(grid.centre(grid.place_at(pointer)), grid.cell + 2.0);
            painter.glyph(Glyph::Ring, ring.tinted(palette::GOLD));
        }
        painter.on_click(window, move |click| {
            let place = grid.place_at(click.at);
            QuizRequest::Guess(Guess::Cell(Target::cell(place.y, place.x)))
        });
    }
}

fn slides(painter: &mut Painter, area: Rect) {
    let places =
        area.middle(area.size().with_x(26.0 * painter.unit)).columns(4, GAP * painter.unit);
    for (slide, place) in
        [Slide::Left, Slide::Up, Slide::Down, Slide::Right].into_iter().zip(places)
    {
        let id = format!("slide-{}", slide.name());
        let name = say!(painter, id.as_str());
        let face = key(painter, (&id, &name), place, QuizRequest::slide(slide));
        let arrow = Placement::new(face.center(), 0.7 * face.height()).turned(angle_of(slide));
        painter.glyph(Glyph::Arrow, arrow.tinted(painter.colours.accent));
    }
}

fn verdict(painter: &mut Painter, player: &ScenePlayer, shown: &Shown, area: Rect) {
    let Some((index, question)) = &shown.answered else { return };
    let (Some(answer), language) = (&question.answer, painter.language()) else { return };
    let guess = player.replies.all.get(index).and_then(|reply| reply.latest.as_ref());
    let said = guess.map(|guess| (answer.say_guess(guess, language), answer.accepts(guess)));
    let right = answer.say(language);
    let colours = painter.colours;
    let (text, fill) = match (said, answer) {
        (Some((guess, _)), _) if shown.is_holding_back() => {
            (say!(painter, "answer-yours", guess), colours.paper)
        }
        (None, Answer::Choices(all)) if shown.is_holding_back() => {
            return choices(painter, all, false, area);
        }
        (None, _) if shown.is_holding_back() => return,
        (None, _) => (say!(painter, "answer-is", right), colours.wash(palette::GOLD)),
        (Some((guess, true)), _) => {
            (say!(painter, "answer-right", guess), colours.wash(colours.good))
        }
        (Some((guess, false)), _) => {
            (say!(painter, "answer-wrong", guess, right), colours.wash(colours.bad))
        }
    };
    let style = painter.bold(1.3).centred();
    let card =
        area.middle(vec2(style.width_of(&text) + 4.0 * painter.unit, 1.4 * ROW * painter.unit));
    painter.card(card, 0.6 * painter.unit, fill);
    painter.paragraph(&text, card.padded(0.6 * painter.unit, 0.0), style);
}
