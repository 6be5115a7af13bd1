//! The four slides, each with what it costs against the best.

use crate::{
    game::{
        board::{TableAction, captions::heading},
        stage::{Cut, Glyph, Pen, Placing},
        words::{Words, say},
    },
    tiles::{
        Slide,
        player::{Rating, Ratings},
    },
};
use bevy::prelude::*;

/// As the arrow keys lie in a row.
const ORDER: [Slide; 4] = [Slide::Left, Slide::Up, Slide::Down, Slide::Right];

/// What a slide gives up: in points where the player can tell them, and otherwise as a share.
pub(in crate::game) fn cost_of(rating: Rating, words: &Words) -> String {
    match rating.points_lost() {
        Some(points) => say!(words, "points-lost", points = points),
        None => format!("−{:.1}%", 100.0 * (1.0 - rating.share())),
    }
}

/// In a review, `played` is the slide that the game went on with.
pub(in crate::game::board) fn draw(
    pen: &mut Pen,
    ratings: &Ratings,
    played: Option<Slide>,
    area: Rect,
) {
    let row = area.middle(vec2(34.0 * pen.unit, area.height()));
    for (chip, slide) in row.columns(ORDER.len(), 0.4 * pen.unit).zip(ORDER) {
        let (colours, is_best) = (pen.colours, ratings.best() == Some(slide));
        let (text, fill, ink) = match ratings.of(slide) {
            None => (say!(pen.words, "slide-blocked"), colours.line, colours.faint_ink),
            Some(_) if is_best => (say!(pen.words, "slide-best"), colours.good, colours.paper),
            Some(rating) if played == Some(slide) => {
                (cost_of(rating, pen.words), colours.bad, colours.paper)
            }
            Some(rating) => (cost_of(rating, pen.words), colours.paper, colours.ink),
        };
        pen.card(chip, 0.5 * pen.unit, fill);
        let mut inside = chip.padded(0.3 * pen.unit, 0.1 * pen.unit);
        let arrow = Placing::new(inside.cut_left(1.6 * pen.unit).center(), 1.5 * pen.unit);
        pen.glyph(Glyph::Arrow, arrow.turned(heading(slide)).tinted(ink));
        if played == Some(slide) {
            let note = inside.cut_top(0.45 * inside.height());
            pen.write(
                say!(pen.words, "slide-played"),
                note,
                pen.plain(0.8).coloured(ink).centred(),
            );
        }
        pen.write(text, inside, pen.bold(1.05).coloured(ink).centred());
        pen.on_click(chip, move |_| TableAction::Slide(slide));
    }
}
