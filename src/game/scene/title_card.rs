//! A step with nothing but words, under a row of what the scene is about.

use super::marked_up;
use crate::{
    farm::Size,
    game::draw::*,
    scene::{FarmSetup, Scene},
    tiles::Tile,
};
use bevy::prelude::*;

/// The height of a card's heading, in units.
const HEADING: f32 = 8.8;

/// Returns the height in units of a card that has this heading and caption.
pub(super) fn height(heading: &Option<String>, caption: &Option<String>) -> f32 {
    match (heading, caption) {
        (_, None) => 15.0,
        (Some(_), Some(_)) => 26.0,
        (None, Some(_)) => 26.0 - HEADING,
    }
}

pub(super) fn draw(
    painter: &mut Painter,
    scene: &Scene,
    heading: Option<String>,
    caption: Option<String>,
    area: Rect,
) {
    // An empty heading is a blank screen, as for a pause in a film.
    if heading.as_deref() == Some("") && caption.is_none() {
        return;
    }
    let mut card = area.middle(vec2(52.0, height(&heading, &caption)) * painter.unit);
    let count = Size::RANDOM_KINDS as f32;
    let side = (card.width() / count).min(4.6 * painter.unit).floor();
    let row = card.cut_top(1.4 * side).middle(vec2(count * side, side));
    let first = scene.steps.iter().find_map(|step| step.subject.as_ref());
    let is_2048 = first.is_some_and(|subject| subject.get::<FarmSetup>().is_none());
    let largest = Size::clamped(Size::RANDOM_KINDS - 1);
    for (index, place) in (0..).zip(row.columns(Size::RANDOM_KINDS, 0.0)) {
        let (picture, side) = if is_2048 {
            // The row starts with a 4.
            (Picture::Tile(Tile::from_exponent(index as u8 + 2)), (0.92 * side).floor())
        } else {
            (Picture::Cactus { size: Size::clamped(index), largest, look: CactusLook::Plain }, side)
        };
        painter.picture(picture, Placement::new(place.center().round(), side));
    }
    // Words that stand alone are all that there is to look at.
    let words_style = if heading.is_some() { painter.plain(1.9) } else { painter.plain(2.3) };
    if let Some(heading) = heading {
        let style = painter.bold(3.4).coloured(painter.colours.accent).centred();
        painter.paragraph(&heading, card.cut_top(HEADING * painter.unit), style);
    }
    let words = caption.unwrap_or_default();
    let place = card.cut_top(10.0 * painter.unit);
    marked_up::draw(painter, &words, place, words_style);
}
