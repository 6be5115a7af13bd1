//! One chapter's page of the map: the cards that tell its story, and under them its road.

use super::{
    chapters::{Chapter, Journey, stars_text},
    road,
};
use crate::game::{core::*, draw::*, ui::Overlay};
use bevy::prelude::*;

/// The height of a card with a summary or an ending, in units, where there is room.
const STORY_HEIGHT: f32 = 7.6;
/// The height of a card with only a title, in units.
const TITLE_HEIGHT: f32 = 4.6;
/// The greatest width of either, in units.
const CARD_WIDTH: f32 = 36.0;

/// Returns the height of the cards at the top of a page in `area`. The ground begins under them.
pub(super) fn story_height(area: Rect, unit: f32) -> f32 {
    (STORY_HEIGHT * unit).min(0.36 * area.height())
}

/// Shows the chapter at `index` in `area`.
pub(super) fn show(overlay: &mut Overlay, journey: &Journey, index: usize, mut area: Rect) {
    let Some(chapter) = journey.chapters.get(index) else { return };
    let unit = overlay.unit;
    let height = story_height(area, unit);
    let mut heading = area.cut_top(height);
    let ending = match &chapter.ending {
        None => None,
        Some(words) if overlay.area.is_narrow() => Some((words, area.cut_bottom(height))),
        Some(words) => {
            heading = heading.middle(vec2(2.0 * CARD_WIDTH * unit, height));
            Some((words, heading.with_gap(Rect::cut_right, 0.5 * heading.width(), 0.7 * unit)))
        }
    };
    road::show(overlay, journey, index, area);

    let is_brief = chapter.summary.is_empty() && ending.is_none();
    let size = if is_brief && !overlay.area.is_narrow() {
        vec2(0.7 * CARD_WIDTH, TITLE_HEIGHT)
    } else {
        vec2(CARD_WIDTH, STORY_HEIGHT)
    };
    let count = journey.chapters.len();
    let place = say!(overlay, "map-chapter", number = index + 1, count);
    show_heading(overlay, chapter, (count > 1).then_some(place), heading.middle(size * unit));
    if let Some((words, card)) = ending {
        let id = if index + 1 == count { "map-the-end" } else { "chapter-done" };
        show_ending(overlay, id, words, card);
    }
}

/// Shows the card with a chapter's `place` among the others, its stars, its title and its summary.
fn show_heading(overlay: &mut Overlay, chapter: &Chapter, place: Option<String>, card: Rect) {
    let unit = overlay.unit;
    let mut inside = overlay.slab(card, overlay.colours.paper).padded(unit, 0.4 * unit);
    if chapter.summary.is_empty() {
        inside = inside.middle(inside.size().with_y(TITLE_HEIGHT * unit));
    }
    let facts = Vec::from_iter(place.into_iter().chain([stars_text(&chapter.stops)]));
    let line = inside.cut_top((1.3 * unit).min(0.3 * inside.height()));
    overlay.write(facts.join("  ·  "), line, overlay.faint(0.9).centred());
    let title = if chapter.summary.is_empty() {
        inside
    } else {
        inside.cut_top((2.3 * unit).min(0.45 * inside.height()))
    };
    let style = overlay.bold(1.9).coloured(overlay.colours.accent).centred();
    overlay.write(&chapter.title, title, style);
    if !chapter.summary.is_empty() {
        overlay.paragraph(&chapter.summary, inside, overlay.plain(1.1).centred());
    }
}

/// Shows the golden card with the `words` that close a chapter, under the text `id`.
fn show_ending(overlay: &mut Overlay, id: &str, words: &str, card: Rect) {
    let unit = overlay.unit;
    let face = overlay.slab(card, overlay.colours.wash(palette::GOLD));
    let mut inside = face.padded(unit, 0.4 * unit);
    overlay.write(say!(overlay, id), inside.cut_top(1.5 * unit), overlay.bold(1.1).centred());
    overlay.paragraph(words, inside, overlay.plain(1.1).centred());
}
