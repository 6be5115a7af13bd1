//! The four slides, each with how it compares with the best.

use crate::{
    game::{core::*, draw::*, tiles::angle_of},
    tiles::{
        Slide,
        player::{Rating, Ratings},
    },
};
use bevy::prelude::*;

/// As the arrow keys lie in a row.
const ORDER: [Slide; 4] = [Slide::Left, Slide::Up, Slide::Down, Slide::Right];

/// What a slide loses against the best: in points if the coach can tell, or else as a percentage.
pub fn cost_of(rating: Rating, language: Language) -> String {
    match rating.points_lost() {
        Some(points) => say!(language, "points-lost", points),
        None => format!("−{:.1}%", 100.0 * (1.0 - rating.share())),
    }
}

/// The id of a word for a slide that is not the best.
fn verdict_on(rating: Rating) -> &'static str {
    match rating.share() {
        0.99.. => "slide-fine",
        0.9.. => "slide-weaker",
        _ => "slide-risky",
    }
}

/// In a review, `played` is the slide that the game went on with. A click asks for `request`.
pub fn draw_ratings<R: Request>(
    painter: &mut Painter,
    ratings: &Ratings,
    played: Option<Slide>,
    request: fn(Slide) -> R,
    area: Rect,
) {
    let row = area.middle(vec2(34.0 * painter.unit, area.height()));
    for (chip, slide) in row.columns(ORDER.len(), 0.4 * painter.unit).zip(ORDER) {
        let colours = painter.colours;
        let is_best = ratings.best() == Some(slide);
        let (text, fill, ink) = match ratings.of(slide) {
            None => (say!(painter, "slide-blocked"), colours.line, colours.faint_ink),
            Some(_) if is_best => (say!(painter, "slide-best"), colours.good, colours.paper),
            Some(rating) if played == Some(slide) => {
                (say!(painter, verdict_on(rating)), colours.bad, colours.paper)
            }
            Some(rating) => (say!(painter, verdict_on(rating)), colours.paper, colours.ink),
        };
        painter.card(chip, 0.5 * painter.unit, fill);
        let mut inside = chip.padded(0.3 * painter.unit, 0.1 * painter.unit);
        let arrow =
            Placement::new(inside.cut_left(1.6 * painter.unit).center(), 1.5 * painter.unit);
        painter.glyph(Glyph::Arrow, arrow.turned(angle_of(slide)).tinted(ink));
        if played == Some(slide) {
            let note = inside.cut_top(0.45 * inside.height());
            painter.write(
                say!(painter, "slide-played"),
                note,
                painter.plain(0.8).coloured(ink).centred(),
            );
        }
        let name = format!("{}: {text}", say!(painter, format!("slide-{slide:?}").to_lowercase()));
        painter.control((&format!("rating-{slide:?}"), &name), chip, Weight::Plain, request(slide));
        painter.write(text, inside, painter.bold(1.05).coloured(ink).centred());
    }
}
