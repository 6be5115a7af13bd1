//! The four slides, each with how it compares with the best.

use crate::{
    game::{
        core::*,
        draw::*,
        tiles::angle_of,
        ui::{Overlay, Weight},
    },
    tiles::{
        Slide,
        player::{Rating, Ratings},
    },
};
use bevy::prelude::*;

/// The slides are shown in the order in which the arrow keys lie in a row.
const ORDER: [Slide; 4] = [Slide::Left, Slide::Up, Slide::Down, Slide::Right];
/// A slide is called fine if its rating is at least this share of the best one's.
const FINE_SHARE: f32 = 0.99;
/// Below this share it is called risky, and between the two it is called weaker.
const WEAKER_SHARE: f32 = 0.9;

/// What a slide did to the chance of the next big tile. Where the coach cannot tell that, it is how
/// far the slide's rating falls short of the best one's.
pub fn cost_of(rating: Rating, language: Language) -> String {
    let Some(chances) = rating.chances() else {
        return format!("−{:.1}%", 100.0 * rating.cost());
    };
    // No estimate is certain, so none is rounded up to 100.
    let percent = |chance: f32| format!("{:.1}", (100.0 * chance).min(99.9));
    say!(language, "chance-falls", best = percent(chances.best), own = percent(chances.own))
}

/// Returns the text id of a word that rates a slide which is not the best.
fn verdict_on(rating: Rating) -> &'static str {
    match rating.share() {
        FINE_SHARE.. => "slide-fine",
        WEAKER_SHARE.. => "slide-weaker",
        _ => "slide-risky",
    }
}

/// Shows a button for each slide, with its rating. A click sends `request`. In a review, `played`
/// is the slide that the game went on with.
pub fn show_ratings<R: Request>(
    overlay: &mut Overlay,
    ratings: &Ratings,
    played: Option<Slide>,
    request: fn(Slide) -> R,
    area: Rect,
) {
    let row = overlay.large_enough(area.middle(vec2(34.0 * overlay.unit, area.height())));
    for (chip, slide) in row.columns(ORDER.len(), 0.4 * overlay.unit).zip(ORDER) {
        let colours = overlay.colours;
        let is_best = ratings.best() == Some(slide);
        let (text, fill, ink) = match ratings.of(slide) {
            None => (say!(overlay, "slide-blocked"), colours.line, colours.faint_ink),
            Some(_) if is_best => (say!(overlay, "slide-best"), colours.good, colours.paper),
            Some(rating) if played == Some(slide) && rating.share() < FINE_SHARE => {
                (say!(overlay, verdict_on(rating)), colours.bad, colours.paper)
            }
            Some(rating) => (say!(overlay, verdict_on(rating)), colours.paper, colours.ink),
        };
        overlay.card(chip, 0.5 * overlay.unit, fill);
        let mut inside = chip.padded(0.3 * overlay.unit, 0.1 * overlay.unit);
        let arrow =
            Placement::new(inside.cut_left(1.6 * overlay.unit).center(), 1.5 * overlay.unit);
        overlay.glyph(Glyph::Arrow, arrow.turned(angle_of(slide)).tinted(ink));
        if played == Some(slide) {
            let note = inside.cut_top(0.45 * inside.height());
            overlay.write(
                say!(overlay, "slide-played"),
                note,
                overlay.plain(0.8).coloured(ink).centred(),
            );
        }
        let slide_name = say!(overlay, format!("slide-{slide:?}").to_lowercase());
        let name = format!("{slide_name}: {text}");
        overlay.control(&format!("rating-{slide:?}"), &name, chip, Weight::Plain, request(slide));
        overlay.write(text, inside, overlay.bold(1.05).coloured(ink).centred());
    }
}

/// Points out the best slide with an arrow on that edge of the board's `frame`. In a review, a
/// smaller arrow marks the slide that was `played`, if that is another.
pub fn point_at_best(overlay: &Overlay, ratings: &Ratings, played: Option<Slide>, frame: Rect) {
    let point = |slide, size: f32, fill| {
        let angle = angle_of(slide);
        let side = size * frame.width();
        let centre = frame.center() + Vec2::from_angle(angle) * (frame.half_size() - 0.3 * side);
        let area = Rect::around(centre, Vec2::splat(side));
        overlay.badge(area, 0.07 * side, fill, Glyph::Arrow, angle);
    };
    let Some(best) = ratings.best() else { return };
    if let Some(played) = played.filter(|&played| played != best) {
        point(played, 0.065, overlay.colours.faint_ink);
    }
    point(best, 0.1, overlay.colours.good);
}
