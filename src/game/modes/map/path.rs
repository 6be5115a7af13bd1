//! Draws the chapters side by side, with one path winding down the first and up the next.

use super::chapters::{Chapter, Stop};
use crate::game::{
    draw::*,
    ui::{Overlay, Weight},
};
use bevy::prelude::*;
use std::ops::Range;

/// Where a stop is drawn: its marker's middle, and all of its row.
struct Place {
    centre: Vec2,
    row: Rect,
}

/// Draws the chapters in the range `shown`. It takes them all, to find the level that is next.
pub(super) fn draw(overlay: &mut Overlay, all: &[Chapter], shown: Range<usize>, mut area: Rect) {
    let next = all.iter().flat_map(|chapter| &chapter.stops).find(|stop| stop.is_unsolved());
    let chapters = all.get(shown).unwrap_or_default();
    let unit = overlay.unit;
    let mut places = Vec::new();
    let mut points = Vec::new();
    let most_stops = chapters.iter().map(|chapter| chapter.stops.len()).max().unwrap_or(1);
    let has_summaries = chapters.iter().any(|chapter| !chapter.summary.is_empty());
    let summary_strip = if has_summaries {
        Some(area.with_gap(Rect::cut_bottom, 2.2 * unit, 0.5 * unit))
    } else {
        None
    };
    let columns: Vec<_> =
        area.padded(0.3 * unit, 0.0).columns(chapters.len(), 0.2 * unit).collect();
    overlay.card(area, 0.9 * unit, overlay.colours.paper);
    let pointed_at = columns.iter().position(|&column| overlay.is_pointed_at(column));
    let summarised = pointed_at.or(chapters.iter().position(Chapter::is_unsolved));
    if let Some(strip) = summary_strip
        && let Some(index) = summarised
    {
        overlay.card(strip, 0.9 * unit, overlay.colours.paper);
        let Chapter { title, summary, .. } = &chapters[index];
        let words =
            if chapters.len() == 1 { summary.clone() } else { format!("{title}: {summary}") };
        overlay.paragraph(&words, strip.padded(unit, 0.0), overlay.plain(1.1).centred());
    }
    let row_height = (area.height() - 5.2 * unit) / most_stops as f32;
    let widest_marker = 0.27 * area.width() / chapters.len() as f32;
    let side = (0.72 * row_height).min(widest_marker).floor().max(1.0);
    for ((number, chapter), mut column) in chapters.iter().enumerate().zip(columns) {
        let goes_up = number % 2 == 1;
        if goes_up {
            let shade = overlay.colours.paper.mix(&overlay.colours.raised, 0.35);
            overlay.card(column.padded(0.0, 0.3 * unit), 0.9 * unit, shade);
        }
        let heading = column.cut_top(2.8 * unit).padded(0.5 * unit, 0.0);
        overlay.write(
            &chapter.title,
            heading,
            overlay.bold(1.3).coloured(overlay.colours.accent).centred(),
        );
        let mut rows: Vec<_> =
            Cut::rows(column.padded(0.4 * unit, 1.2 * unit), chapter.stops.len(), 0.0).collect();
        if goes_up {
            rows.reverse();
        }
        let edge = |is_top: bool| {
            if is_top { column.min.y + 0.4 * unit } else { column.max.y - 0.8 * unit }
        };
        let left = column.min.x + 0.6 * unit + side / 2.0;
        // The path enters a column at the edge by which it left the one before.
        if number > 0 {
            points.push(vec2(left - 0.4 * side, edge(!goes_up)));
        }
        for (step, row) in rows.into_iter().enumerate() {
            let zigzag = (step % 2) as f32 * 0.1 * column.width();
            let centre = vec2(left + zigzag, row.center().y).round();
            points.push(centre);
            places.push(Place { centre, row });
        }
        if number + 1 < chapters.len() {
            points.push(vec2(left + 0.7 * side, edge(goes_up)));
        }
    }
    dotted_line(overlay, &points);
    for (stop, place) in chapters.iter().flat_map(|chapter| &chapter.stops).zip(places) {
        marker(overlay, stop, &place, side, next.is_some_and(|next| next.id == stop.id));
    }
}

fn dotted_line(overlay: &mut Overlay, points: &[Vec2]) {
    let colour = overlay.colours.frame.mix(&overlay.colours.faint_ink, 0.3);
    for &[from, to] in points.array_windows() {
        let count = (from.distance(to) / (0.75 * overlay.unit)).round().max(1.0);
        for dot in 0..count as u16 {
            overlay.dot(from.lerp(to, f32::from(dot) / count), 0.3 * overlay.unit, colour);
        }
    }
}

/// Shows a level as a button: a disc `side` pixels wide, with its name and stars beside it. The
/// drone waits on the disc of the next level.
fn marker(
    overlay: &mut Overlay,
    stop: &Stop,
    &Place { centre, row }: &Place,
    side: f32,
    is_next: bool,
) {
    let weight = if is_next { Weight::Main } else { Weight::Plain };
    let is_lit = overlay.control(&stop.id, &stop.name, row, weight, stop.request.clone()).hovered();
    let colours = overlay.colours;
    let unit = overlay.unit;
    let is_solved = !stop.is_unsolved();
    if is_lit {
        overlay.card(row, 0.7 * unit, colours.wash(palette::GOLD));
    }
    let rim = if is_next { colours.accent } else { colours.frame };
    let fill = if is_next { colours.wash(palette::GOLD) } else { colours.raised };
    overlay.dot(centre, side + 4.0, rim);
    overlay.dot(centre, side - 2.0, fill);
    if is_next {
        overlay.drone(Placement::new(centre - Vec2::Y * 0.05 * side, side));
    } else if matches!(stop.picture, Picture::Tile(_)) {
        overlay.picture(stop.picture, Placement::new(centre, (0.7 * side).round()));
    } else {
        let raised = centre - Vec2::Y * (0.1 * side).round();
        overlay.picture(stop.picture, Placement::new(raised, (0.92 * side).round()));
    }
    let beside = Rect::new(centre.x + side / 2.0 + 0.5 * unit, row.min.y, row.max.x, row.max.y);
    let mut words = beside.middle(beside.size().with_y(4.2 * unit));
    if is_solved {
        let mut stars = words.cut_bottom((0.42 * words.height()).min(1.2 * unit));
        overlay.stars(stop.stars, stars.cut_left(3.0 * stars.height()));
    }
    let style = if is_next { overlay.bold(1.05) } else { overlay.plain(1.05) };
    overlay.paragraph(&stop.label, words, style);
}
