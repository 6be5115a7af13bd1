//! A chapter's stretch of the road, with a stop for each level. It runs from left to right, or on a
//! narrow picture from top to bottom.

use super::{
    chapters::{Journey, Stop},
    rail,
    travel::Turn,
};
use crate::game::{
    core::*,
    draw::*,
    ui::{Overlay, Weight},
};
use bevy::prelude::*;
use std::f32::consts::PI;

/// The road is drawn as this many straight pieces.
const PIECES: u16 = 96;
/// The bends in each chapter's road.
const BENDS: f32 = 3.0;
/// The greatest size of a stop's plant, in units.
const LARGEST_PLANT: f32 = 6.0;
/// The greatest size of the sign under a stop, in units.
const SIGN: Vec2 = vec2(10.5, 5.0);
/// The width at each end of the road that is kept for the way to another chapter, in units.
const END_WIDTH: f32 = 3.6;

/// The curve of a road, and the room that each of its stops has.
struct Road {
    from: Vec2,
    to: Vec2,
    /// How far the road swings aside, and which way it does so first.
    swing: Vec2,
    /// The shares of the road at which the stops begin and end.
    span: (f32, f32),
    /// The size of a stop's plant, in pixels.
    side: f32,
    /// The size of a stop's sign, in pixels.
    sign: Vec2,
}

impl Road {
    /// Lays out the road of the chapter at `index`.
    fn of(journey: &Journey, index: usize, area: Rect, picture: &PictureArea) -> Self {
        let stops = journey.chapters[index].stops.len();
        let mut road = if picture.is_narrow() {
            Self::down(area, stops, picture.unit())
        } else {
            Self::across(area, picture.rect.width(), stops, picture.unit())
        };
        // Each chapter's road sets out the way that the one before it ended.
        if index % 2 == 1 {
            road.swing = -road.swing;
        }
        road
    }

    /// A road from edge to edge of the picture, so that it joins those of the chapters beside it.
    fn across(area: Rect, picture_width: f32, stops: usize, unit: f32) -> Self {
        let sign_height = (SIGN.y * unit).min(0.42 * area.height());
        let side = (LARGEST_PLANT * unit).min(0.36 * area.height());
        let slot = (area.width() - 2.0 * END_WIDTH * unit) / stops as f32;
        let slot = slot.min(1.3 * SIGN.x * unit).max(1.0);
        let side = side.min(0.8 * slot);
        let spare = (area.height() - 1.4 * side - sign_height).max(0.0);
        let middle = vec2(area.center().x, area.min.y + 1.1 * side + spare / 2.0);
        let half_span = 0.5 * slot * stops as f32 / picture_width;
        Self {
            from: middle - Vec2::X * picture_width / 2.0,
            to: middle + Vec2::X * picture_width / 2.0,
            swing: Vec2::Y * (0.4 * spare).min(2.2 * unit),
            span: (0.5 - half_span, 0.5 + half_span),
            side,
            sign: vec2((0.94 * slot).min(SIGN.x * unit), sign_height),
        }
    }

    /// A road down the left of `area`, with the signs beside it.
    fn down(area: Rect, stops: usize, unit: f32) -> Self {
        let slot = ((area.height() - 2.0 * unit) / stops as f32).max(1.0);
        let side = (0.95 * slot).min(LARGEST_PLANT * unit);
        let x = area.min.x + 0.19 * area.width();
        // Both ends are tucked under the cards above and below.
        let from = vec2(x, area.min.y - unit);
        let to = vec2(x, area.max.y + 1.5 * unit);
        let length = to.y - from.y;
        let first = (2.7 * unit + 0.25 * side) / length;
        Self {
            from,
            to,
            swing: Vec2::X * 0.07 * area.width(),
            span: (first, first + slot * stops as f32 / length),
            side,
            sign: vec2(0.6 * area.width(), (0.88 * slot).min(4.4 * unit)),
        }
    }

    /// Returns the point this `share` of the way along.
    fn at(&self, share: f32) -> Vec2 {
        self.from.lerp(self.to, share) + self.swing * (BENDS * PI * share).sin()
    }

    /// Returns how far along the road this many of its `count` stops have been passed.
    fn share_after(&self, stops: f32, count: usize) -> f32 {
        self.span.0.lerp(self.span.1, stops / count as f32)
    }
}

/// Shows the road of the chapter at `index`, with its levels as buttons.
pub(super) fn show(overlay: &mut Overlay, journey: &Journey, index: usize, area: Rect) {
    let unit = overlay.unit;
    let stops = &journey.chapters[index].stops;
    let road = Road::of(journey, index, area, &overlay.area);
    let ends_here = index + 1 == journey.chapters.len() && !overlay.area.is_narrow();
    let margin = 0.5 * END_WIDTH * unit / road.from.distance(road.to);
    let end = if ends_here { road.span.1 + margin } else { 1.0 };
    pave(overlay, &road, stops, end);

    let next = journey.next_stop();
    for (number, stop) in (0u16..).zip(stops) {
        let foot = road.at(road.share_after(f32::from(number) + 0.5, stops.len())).round();
        let is_next = next.is_some_and(|next| next.id == stop.id);
        show_stop(overlay, &road, stop, foot, is_next);
    }
    if ends_here {
        let centre = road.at(end) + vec2(0.08, -0.3) * road.side;
        overlay.picture(Picture::Flag, Placement::new(centre, road.side.round()));
    }
}

/// Shows the round buttons at the two ends of a wide picture's road.
pub(super) fn show_ways_on(overlay: &mut Overlay, journey: &Journey, index: usize, area: Rect) {
    let unit = overlay.unit;
    let width = overlay.area.rect.width();
    let road = Road::of(journey, index, area, &overlay.area);
    let margin = ((width - area.width()) / 2.0 + 0.4 * END_WIDTH * unit) / width;
    for (turn, share) in [(Turn::Back, margin), (Turn::Onward, 1.0 - margin)] {
        let square = Rect::around(road.at(share), Vec2::splat(rail::HEIGHT * unit));
        rail::show_arrow(overlay, journey, index, turn, square);
    }
}

/// Draws the road up to the share `end`. Its stones are lit beside the levels that are solved.
fn pave(overlay: &Overlay, road: &Road, stops: &[Stop], end: f32) {
    let colours = overlay.colours;
    let (fill, edge) = palette::road(colours.is_dark());
    let point = |piece| road.at(end * f32::from(piece) / f32::from(PIECES));
    let points: Vec<_> = (0..=PIECES).map(point).collect();
    let width = 0.4 * road.side;
    for (width, colour) in [(width + 0.35 * overlay.unit, edge), (width, fill)] {
        overlay.line(&points, width, colour);
        if end < 1.0 {
            overlay.dot(road.at(end), width, colour);
        }
    }
    let stones = (road.from.distance(road.to) / (1.1 * overlay.unit)).round().max(1.0);
    for stone in 0..(end * stones) as u16 {
        let share = (f32::from(stone) + 0.5) / stones;
        let passed = f32::inverse_lerp(road.span.0, road.span.1, share) * stops.len() as f32 - 0.5;
        let is_lit = stops.get(passed as usize).or(stops.last()).is_some_and(Stop::is_solved);
        let colour = if is_lit { colours.accent } else { edge };
        overlay.dot(road.at(share), 0.36 * overlay.unit, colour);
    }
}

/// Shows a level as a button: a plant that stands on the road at `foot`, and a sign. The drone
/// waits over the next level.
fn show_stop(overlay: &mut Overlay, road: &Road, stop: &Stop, foot: Vec2, is_next: bool) {
    let side = road.side;
    let colours = overlay.colours;
    let to_sign = if overlay.area.is_narrow() {
        vec2(0.6 * side + road.sign.x / 2.0, -0.25 * side)
    } else {
        Vec2::Y * (0.32 * side + road.sign.y / 2.0)
    };
    let sign = Rect::around(foot + to_sign, road.sign);
    let plant = Rect::around(foot - Vec2::Y * 0.3 * side, Vec2::splat(side));
    let weight = if is_next { Weight::Main } else { Weight::Plain };
    let response =
        overlay.control(&stop.id, &stop.name, sign.union(plant), weight, stop.request.clone());
    let is_hovered = response.hovered();
    if stop.marks.is_some() {
        response.on_hover_text(say!(overlay, "map-marks-explained"));
    }

    let rim = if is_next { colours.accent } else { colours.frame };
    let bed = Placement::new(foot, (0.95 * side).round()).stretched(vec2(1.0, 0.46));
    overlay
        .glyph(Glyph::Disc, Placement { centre: foot + Vec2::Y * 0.06 * side, ..bed }.tinted(rim));
    let soil = if is_next || is_hovered { palette::GOLD } else { palette::SOIL };
    overlay.glyph(Glyph::Disc, bed.tinted(soil));
    let hop = if is_hovered { 0.05 } else { 0.0 };
    let (lift, size) = match stop.picture {
        Picture::Tile(_) => (0.25, 0.6),
        _ => (0.34, 1.05),
    };
    let centre = foot - Vec2::Y * ((lift + hop) * side).round();
    overlay.picture(stop.picture, Placement::new(centre, (size * side).round()));
    if is_next {
        let height = if matches!(stop.picture, Picture::Tile(_)) { 0.8 } else { 0.66 };
        overlay.drone(Placement::new(foot - Vec2::Y * height * side, (0.95 * side).round()));
    }
    show_sign(overlay, stop, sign, is_next, is_hovered);
}

/// Shows a level's name over its stars and marks.
fn show_sign(overlay: &mut Overlay, stop: &Stop, area: Rect, is_next: bool, is_hovered: bool) {
    let unit = overlay.unit;
    let colours = overlay.colours;
    if is_next {
        overlay.card(area.inflate(0.2 * unit), 0.85 * unit, colours.accent);
    }
    let fill = colours.card(is_next || is_hovered);
    let mut inside = overlay.slab(area, fill).padded(0.4 * unit, 0.25 * unit);
    let places = if stop.marks.is_some() { 5.4 } else { 3.0 };
    let side = (0.38 * inside.height()).min(1.4 * unit).min(inside.width() / places);
    let mut row = inside.cut_bottom(side).middle(vec2(places * side, side));
    overlay.stars(stop.stars, row.cut_left(3.0 * side));
    if let Some(marks) = stop.marks {
        row.cut_left(0.25 * side);
        overlay.mark(Glyph::Bolt, marks.ticks, row.cut_left(side));
        overlay.mark(Glyph::Brackets, marks.size, row.cut_right(side));
    }
    let style = if is_next { overlay.bold(1.1) } else { overlay.plain(1.1) };
    overlay.paragraph(&stop.label, inside, style.centred());
}
