//! The strip under a question: its choices, and then how the answer went.
//!
//! A learner's buttons are not drawn here, since no video has them. The lessons' mode lays them on the strip.

use super::{Audience, QuizRequest, ScenePlayer, shown::Shown};
use crate::{
    game::{core::*, draw::*},
    scene::{Answer, Guess, Phrase, Target},
};
use bevy::prelude::*;

/// The height of a row of answers, in units.
const ROW_HEIGHT: f32 = 2.8;
/// The gap between two rows or two choices, in units.
const GAP: f32 = 0.4;
/// The space between the strip and the subject, in units.
const MARGIN_BELOW: f32 = 0.6;
/// The height of a level's stars and buttons, in units.
const LEVEL_HEIGHT: f32 = 8.0;
/// The most width of a choice, in units.
const WIDEST_CHOICE: f32 = 20.0;

/// Where the strip is in this frame, in pixels.
#[derive(Resource, Default)]
pub struct AnswerStrip(pub Rect);

/// Returns the strip's height in units. A question and its answer get the same height, so that the
/// subject stays where it is.
pub(super) fn height(shown: &Shown, area: &PictureArea, audience: Audience) -> f32 {
    if shown.step.level.is_some() {
        return LEVEL_HEIGHT;
    }
    let previous_answer =
        shown.answered.as_ref().and_then(|(_, question)| question.answer.as_ref());
    let Some(answer) = shown.open_answer().or(previous_answer) else { return 0.0 };
    let rows = match answer {
        _ if !area.is_narrow() => 1.0,
        Answer::Choices(all) if all.len() > 2 => 2.0,
        // Only a learner has a keypad. Its digits need two rows to be wide enough for a finger.
        Answer::Number(_) if audience == Audience::Learner => {
            if area.least_target > 0.0 {
                3.0
            } else {
                2.0
            }
        }
        _ => 1.0,
    };
    MARGIN_BELOW + rows * (row_height(area) + GAP) - GAP
}

/// Returns the height of one row of answers, in units.
fn row_height(area: &PictureArea) -> f32 {
    ROW_HEIGHT.max(area.least_target / area.unit())
}

pub(super) fn draw(
    painter: &mut Painter,
    player: &ScenePlayer,
    audience: Audience,
    mut area: Rect,
) {
    let Some(shown) = &player.shown else { return };
    let Some(answer) = shown.open_answer() else {
        return draw_verdict(painter, player, shown, area);
    };
    if audience == Audience::Class {
        AnswerStrip::cut_reveal_button(&mut area, painter.unit);
    }
    match answer {
        Answer::Choices(all) if audience != Audience::Learner => draw_choices(painter, all, area),
        Answer::Cells(_) if audience == Audience::Learner => draw_cells(painter, area),
        _ => {}
    }
}

impl AnswerStrip {
    /// Takes the place of a teacher's Reveal button from the end of the strip.
    pub fn cut_reveal_button(strip: &mut Rect, unit: f32) -> Rect {
        strip.with_gap(Rect::cut_right, 9.0 * unit, GAP * unit)
    }
}

/// Cuts the strip into as many rows as it is high enough for.
pub fn strip_rows(strip: Rect, unit: f32) -> Vec<Rect> {
    // A row for a finger is a little higher than usual, but never by so much as to count for two.
    let count = ((strip.height() / unit + 2.0 * GAP) / (ROW_HEIGHT + GAP)).max(1.0) as usize;
    Cut::rows(strip, count, GAP * unit).collect()
}

/// Returns the places on the strip for `count` choices. The last row may have one to spare.
pub fn choice_places(count: usize, strip: Rect, unit: f32) -> impl Iterator<Item = Rect> {
    let rows = strip_rows(strip, unit);
    let across = count.div_ceil(rows.len());
    rows.into_iter().flat_map(move |row| {
        let used = row.middle(row.size().with_x(across as f32 * WIDEST_CHOICE * unit));
        used.columns(across, GAP * unit)
    })
}

fn draw_choices(painter: &mut Painter, all: &[(Phrase, bool)], area: Rect) {
    let unit = painter.unit;
    for ((text, _), place) in all.iter().zip(choice_places(all.len(), area, unit)) {
        let face = painter.slab(place, painter.colours.paper).padded(0.5 * unit, 0.0);
        painter.paragraph(text.get(painter.language()), face, painter.bold(1.3).centred());
    }
}

/// Asks for a click on a cell, rings the cell under the pointer, and makes a click the guess.
fn draw_cells(painter: &mut Painter, area: Rect) {
    let style = painter.bold(1.3).centred();
    painter.write(say!(painter, "answer-click"), area, style);
    let Pointable { grids, bars, .. } = painter.pointable.clone();
    for (grid, window) in grids.into_iter().chain(bars) {
        if let Some(pointer) = painter.pointer_in(window) {
            let ring = Placement::new(grid.centre(grid.place_at(pointer)), grid.cell + 2.0);
            painter.glyph(Glyph::Ring, ring.tinted(palette::GOLD));
        }
        painter.hotspots.on_click(window, move |click| {
            let place = grid.place_at(click.at);
            QuizRequest::Guess(Guess::Cell(Target::cell(place.y, place.x)))
        });
    }
}

/// Says how the question went. While its answer is still being played, it shows only the guess or
/// the choices, so as to give nothing away.
fn draw_verdict(painter: &mut Painter, player: &ScenePlayer, shown: &Shown, area: Rect) {
    let Some((index, question)) = &shown.answered else { return };
    let Some(answer) = &question.answer else { return };
    let language = painter.language();
    let guess = player.replies.all.get(index).and_then(|reply| reply.latest.as_ref());
    let said = guess.map(|guess| (answer.say_guess(guess, language), answer.accepts(guess)));
    let right = answer.say(language);
    let colours = painter.colours;
    let (text, fill) = match (said, answer) {
        (Some((guess, _)), _) if shown.is_holding_back() => {
            (say!(painter, "answer-yours", guess), colours.paper)
        }
        (None, Answer::Choices(all)) if shown.is_holding_back() => {
            return draw_choices(painter, all, area);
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
    let width = style.width_of(&text) + 4.0 * painter.unit;
    let card = area.middle(vec2(width, 1.4 * ROW_HEIGHT * painter.unit));
    painter.card(card, 0.6 * painter.unit, fill);
    painter.paragraph(&text, card.padded(0.6 * painter.unit, 0.0), style);
}
