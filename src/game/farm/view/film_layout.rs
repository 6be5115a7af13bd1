//! Fitting a race into a film's frame: each lane on a card, and a chart only where it costs little.
//!
//! There is no table of results, as the result takes the heading's place.

use super::{
    lane_layout::{Figure, GAP, HeaderShape, LaneLayout},
    race_layout::{self, Arrangement, LaneContents, NARROWEST_CHART, Scoreboard},
};
use crate::{
    game::draw::{Cut, PictureArea},
    scene::FarmView,
};
use bevy::prelude::*;

/// A chart is left out if that makes the cells more than this many times as large,
const CHART_WORTH: f32 = 1.08;
/// or if the lanes' room would be less than this share of the frame. That is half, with their gaps.
const LEAST_SHARE_BESIDE_A_CHART: f32 = 0.56;
/// What a layout is worth if its cards take less than half of the frame, as a share of its merit.
const MERIT_UNDER_HALF: f32 = 1e-6;
/// A card's margin at its sides, and at its top and bottom, in units.
const PADDING: Vec2 = vec2(0.55, 0.45);
/// The least and the most width of the column beside a field, in units.
const COLUMN_WIDTHS: [f32; 2] = [8.0, 12.0];
/// The least and the most height of that column, in units.
const COLUMN_HEIGHTS: [f32; 2] = [8.0, 15.0];
/// The height of the name and the place at the top of that column, in units.
const COLUMN_TITLE_HEIGHT: f32 = 4.4;
/// A film's cells may be this many times as large as the window's.
const ENLARGEMENT: f32 = 2.0;

/// Tries each place for the chart and for the lanes' names, with each number of columns.
pub(super) fn arrange(picture: &PictureArea, contents: LaneContents, count: usize) -> Arrangement {
    let unit = picture.unit();
    // Many cards stand closer, so that the gaps together take no more of the frame.
    let gap = Vec2::splat(2.0 * GAP * unit / count.max(2) as f32);
    let mut candidates = Vec::new();
    for (room, scoreboard) in rooms(picture, contents) {
        for columns in 1..=count {
            let cards = || race_layout::slots(room, count, columns, gap);
            for lay_out in [under_its_name, beside_its_name] {
                let on_card = |card: Rect| {
                    let inside = card.padded(PADDING.x * unit, PADDING.y * unit);
                    Some(LaneLayout { card: Some(card), ..lay_out(inside, contents, unit)? })
                };
                let lanes: Option<Vec<_>> = cards().map(on_card).collect();
                candidates.extend(lanes.map(|lanes| (lanes, scoreboard)));
            }
        }
    }
    race_layout::best(candidates.into_iter(), |(lanes, scoreboard)| {
        let chart = if scoreboard.chart.is_empty() { 1.0 } else { CHART_WORTH };
        // An empty place in the last row of cards can leave too little, however large the cells.
        let cards: f32 = lanes.iter().filter_map(|lane| lane.card).map(area_of).sum();
        let fill = if cards < 0.5 * area_of(picture.frame()) { MERIT_UNDER_HALF } else { 1.0 };
        contents.merit(&lanes[0], unit) * chart * fill
    })
}

fn area_of(rect: Rect) -> f32 {
    rect.size().element_product()
}

/// Returns the lanes' room with no chart, and with one beside or below them if that leaves enough.
fn rooms(picture: &PictureArea, contents: LaneContents) -> Vec<(Rect, Scoreboard)> {
    let area = picture.room();
    let unit = picture.unit();
    let mut rooms = vec![(area, Scoreboard::NONE)];
    // Bars show the disorder by themselves.
    if !contents.has_chart || contents.figure == Figure::OnlyBars {
        return rooms;
    }
    let width = (0.25 * area.width()).max(NARROWEST_CHART * unit);
    let height = (0.3 * area.height()).max(7.0 * unit);
    let least = LEAST_SHARE_BESIDE_A_CHART * area_of(picture.frame());
    for (cut, length) in
        [(Rect::cut_right as fn(&mut Rect, f32) -> Rect, width), (Rect::cut_bottom, height)]
    {
        let mut room = area;
        let chart = room.with_gap(cut, length, GAP * unit);
        if area_of(room) >= least {
            rooms.push((room, Scoreboard { chart, ..Scoreboard::NONE }));
        }
    }
    rooms
}

fn under_its_name(slot: Rect, contents: LaneContents, unit: f32) -> Option<LaneLayout> {
    Some(race_layout::lane(slot, contents, ENLARGEMENT * unit, unit))
}

/// Lays out a field with a column to its right, if the lane has only a field and the column fits.
fn beside_its_name(slot: Rect, contents: LaneContents, unit: f32) -> Option<LaneLayout> {
    let [least_width, most_width] = COLUMN_WIDTHS.map(|width| (width + GAP) * unit);
    let [least_height, most_height] = COLUMN_HEIGHTS.map(|height| height * unit);
    let is_plain = contents.figure == Figure::None && contents.view != FarmView::Code;
    if !is_plain || slot.width() < 1.5 * least_width || slot.height() < least_height {
        return None;
    }
    let fit = |room| LaneLayout::field(room, contents.extent, Figure::None, ENLARGEMENT * unit);
    let mut room = slot;
    room.cut_right(least_width);
    let headroom = race_layout::headroom(&fit(room), unit);
    room.cut_top(headroom);
    let field_width = fit(room).frame.width();
    let mut column = slot.middle(slot.size().with_x(field_width + most_width));
    let mut room = column.with_gap(Rect::cut_left, field_width, GAP * unit);
    room.cut_top(headroom);
    let field = fit(room);
    let mut counters = column.middle(column.size().with_y(most_height));
    let title = counters.cut_top(COLUMN_TITLE_HEIGHT * unit);
    let stage = Rect { min: field.frame.min - headroom * Vec2::Y, ..field.frame };
    Some(LaneLayout { title, counters, header: HeaderShape::Column, stage: Some(stage), ..field })
}
