//! The rail under the road: a numbered button for each chapter, which shows how far it is solved.

use super::{chapters::Journey, travel::Turn};
use crate::game::{
    core::*,
    draw::*,
    ui::{Overlay, Weight},
};
use bevy::prelude::*;
use std::f32::consts::PI;

/// The rail's height, and the width of each button on it, in units.
pub(super) const HEIGHT: f32 = 3.4;

/// Shows the rail in `area`, with as many chapters around the `shown` one as there is room for.
pub(super) fn show(overlay: &mut Overlay, journey: &Journey, shown: usize, mut area: Rect) {
    let side = HEIGHT * overlay.unit;
    if overlay.area.is_narrow() {
        overlay.card(area, side / 2.0, overlay.colours.paper);
        show_arrow(overlay, journey, shown, Turn::Back, area.cut_left(side));
        show_arrow(overlay, journey, shown, Turn::Onward, area.cut_right(side));
    }
    let all = journey.chapters.len();
    let count = ((area.width() / side) as usize).min(all);
    let first = shown.saturating_sub(count / 2).min(all - count);
    let row = area.middle(vec2(count as f32 * side, side));
    overlay.card(row, side / 2.0, overlay.colours.paper);
    // The line runs on to the rail's end where chapters are left out.
    let mut line = row.middle(vec2(row.width(), 0.25 * overlay.unit));
    line.cut_left(if first == 0 { side / 2.0 } else { 0.0 });
    line.cut_right(if first + count == all { side / 2.0 } else { 0.0 });
    overlay.card(line, 0.0, overlay.colours.line);
    for (index, square) in (first..).zip(row.columns(count, 0.0)) {
        show_chapter(overlay, journey, index, index == shown, square);
    }
}

/// Shows a chapter's button. It is green once solved, and golden and starred with every star.
fn show_chapter(
    overlay: &mut Overlay,
    journey: &Journey,
    index: usize,
    is_shown: bool,
    square: Rect,
) {
    let chapter = &journey.chapters[index];
    let colours = overlay.colours;
    let number = (index + 1).to_string();
    let id = format!("chapter-{number}");
    let name = format!("{number}. {}", chapter.title);
    let response = overlay.control(&id, &name, square, Weight::Plain, Turn::To(index));
    let is_hovered = response.on_hover_text(&chapter.title).hovered();
    let fill = if chapter.has_every_star() {
        palette::GOLD
    } else if chapter.is_solved() {
        colours.good
    } else {
        colours.raised
    };
    let side = square.height() * if is_shown || is_hovered { 0.72 } else { 0.62 };
    if is_shown {
        overlay.dot(square.center(), 1.25 * side, colours.accent);
        overlay.dot(square.center(), 1.09 * side, colours.paper);
    }
    overlay.dot(square.center(), side, fill);
    overlay.write(number, square.middle(Vec2::splat(side)), overlay.bold(1.05).on(fill));
    if chapter.has_every_star() {
        let corner = square.center() + Vec2::splat(0.4 * side);
        overlay.glyph(Glyph::Star, Placement::new(corner, 0.5 * side).tinted(colours.accent));
    }
    if !is_shown && journey.next_stop().is_some_and(|next| chapter.has(next)) {
        let above = square.center() - Vec2::Y * 0.46 * square.height();
        overlay.drone(Placement::new(above, (0.8 * square.height()).round()));
    }
}

/// Shows the round button that turns back or onward from the chapter at `index`, if there is a
/// chapter that way. It is the main button if the next level lies that way.
pub(super) fn show_arrow(
    overlay: &mut Overlay,
    journey: &Journey,
    index: usize,
    turn: Turn,
    square: Rect,
) {
    let (id, angle, beyond) = match turn {
        Turn::Back => ("previous-chapter", PI, journey.chapters.get(..index)),
        _ => ("next-chapter", 0.0, journey.chapters.get(index + 1..)),
    };
    let Some(beyond @ [_, ..]) = beyond else { return };
    let next = journey.next_stop();
    let leads_on = next.is_some_and(|next| beyond.iter().any(|chapter| chapter.has(next)));
    let weight = if leads_on { Weight::Main } else { Weight::Plain };
    let name = say!(overlay, id);
    let fill = if overlay.control(id, &name, square, weight, turn).hovered() {
        palette::GOLD
    } else if leads_on {
        overlay.colours.accent
    } else {
        overlay.colours.frame
    };
    overlay.badge(square.middle(0.74 * square.size()), 2.0, fill, Glyph::Arrow, angle);
}
