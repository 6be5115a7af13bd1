//! Fitting a race's lanes, chart and results into a picture of any shape.

use super::lane_layout::{GAP, LaneLayout};
use crate::{
    farm::Extent,
    game::draw::{Cut, PictureArea},
    scene::FarmView,
};
use bevy::prelude::*;

/// The height of a lane's name, in units.
const NAME_HEIGHT: f32 = 1.7;
/// The height of the counts under a name, in units.
const COUNTERS_HEIGHT: f32 = 1.2;
/// A layout loses merit if its lanes' names have less width than this, in units.
const NARROWEST_LANE: f32 = 11.0;
/// The width of the table of results, in units.
const SCOREBOARD_WIDTH: f32 = 19.0;
/// The least width of the chart, in units. On a phone there is less room than this, and so no
/// chart.
const NARROWEST_CHART: f32 = 12.0;
/// A video leaves its chart out if that makes the cells more than this many times as large.
const CHART_WORTH: f32 = 1.08;
/// The least width and height in which a lane shows its code, in units.
const LEAST_CODE: Vec2 = vec2(17.0, 6.5);
/// The least width of a lane's name and counts, in units, where its slot has room.
const LEAST_TITLE_WIDTH: f32 = 17.0;
/// In the code view, a layout with no room for code keeps this share of its merit.
const MERIT_WITHOUT_CODE: f32 = 0.1;

/// The places of a race's chart and results. One that is left out is empty.
#[derive(Component, Clone, Copy)]
pub(super) struct Scoreboard {
    pub(super) chart: Rect,
    pub(super) results: Rect,
}

/// What each lane has to show.
#[derive(Clone, Copy)]
pub(super) struct LaneContents {
    pub(super) extent: Extent,
    pub(super) view: FarmView,
    pub(super) has_code_if_room: bool,
}

/// Tries the scoreboard beside and below, with each number of columns, for the largest cells.
pub(super) fn arrange(
    picture: &PictureArea,
    contents: LaneContents,
    count: usize,
) -> (Vec<LaneLayout>, Scoreboard) {
    let area = picture.room();
    let unit = picture.unit();
    let places = if picture.fills_frame {
        chart_alone(area, unit).to_vec()
    } else {
        vec![scoreboard_beside(area, count, unit), scoreboard_below(area, count, unit)]
    };
    let candidates = places.into_iter().flat_map(|(room, scoreboard)| {
        (1..=count).map(move |columns| (lanes(room, contents, count, columns, unit), scoreboard))
    });
    let merit = |(lanes, scoreboard): &(Vec<LaneLayout>, Scoreboard)| {
        let lane = &lanes[0];
        let figure = lane.figure.map_or(1.0, |figure| figure.height().min(figure.width()));
        let code = if contents.view == FarmView::Code && lane.code.is_none() {
            MERIT_WITHOUT_CODE
        } else {
            1.0
        };
        let chart =
            if picture.fills_frame && !scoreboard.chart.is_empty() { CHART_WORTH } else { 1.0 };
        let room_for_name = (lane.title.width() / (NARROWEST_LANE * unit)).min(1.0);
        lane.grid.cell * figure * code * chart * room_for_name.powi(3)
    };
    // Only a race with no lanes has no candidates.
    let fallback = || (Vec::new(), scoreboard_below(area, count, unit).1);
    candidates
        .reduce(|best, next| if merit(&next) > merit(&best) { next } else { best })
        .unwrap_or_else(fallback)
}

/// Returns a video's three choices: no chart, a chart beside, and a chart below. None has a table,
/// as the results go in the heading's place.
fn chart_alone(area: Rect, unit: f32) -> [(Rect, Scoreboard); 3] {
    let alone = |chart| Scoreboard { chart, results: Rect::EMPTY };
    let mut left = area;
    let mut top = area;
    let beside = left.with_gap(
        Rect::cut_right,
        (0.25 * area.width()).max(NARROWEST_CHART * unit),
        GAP * unit,
    );
    let below = top.with_gap(Rect::cut_bottom, (0.3 * area.height()).max(7.0 * unit), GAP * unit);
    [(area, alone(Rect::EMPTY)), (left, alone(beside)), (top, alone(below))]
}

/// The height of the results: a heading, a row for each lane, and the sentence under them.
fn results_height(count: usize, unit: f32) -> f32 {
    (1.3 * (count + 1) as f32 + 4.2) * unit
}

/// Returns the room left for the lanes, and a scoreboard to the right of it.
fn scoreboard_beside(mut room: Rect, count: usize, unit: f32) -> (Rect, Scoreboard) {
    let column = room.cut_right(SCOREBOARD_WIDTH * unit);
    room.cut_right(2.0 * GAP * unit);
    let mut chart = column.middle(vec2(column.width(), results_height(count, unit) + 19.0 * unit));
    let results = chart.cut_bottom(results_height(count, unit));
    chart.cut_bottom(GAP * unit);
    (room, Scoreboard { chart, results })
}

/// Returns the room left for the lanes, and a scoreboard under it.
fn scoreboard_below(mut room: Rect, count: usize, unit: f32) -> (Rect, Scoreboard) {
    let strip = room.cut_bottom(results_height(count, unit).max(0.2 * room.height()));
    room.cut_bottom(GAP * unit);
    let mut chart = strip.middle(vec2(60.0 * unit, strip.height()));
    if chart.width() < (SCOREBOARD_WIDTH + NARROWEST_CHART) * unit {
        return (room, Scoreboard { chart: Rect::EMPTY, results: chart });
    }
    let results = chart.cut_right((0.5 * chart.width()).max(SCOREBOARD_WIDTH * unit));
    chart.cut_right(GAP * unit);
    (room, Scoreboard { chart, results })
}

/// Lays out `count` lanes in so many columns.
fn lanes(
    room: Rect,
    contents: LaneContents,
    count: usize,
    columns: usize,
    unit: f32,
) -> Vec<LaneLayout> {
    let rows = count.div_ceil(columns);
    // Slots close up around what they hold, so that the lanes stand together in the middle.
    let fill = |room: Rect| -> Vec<LaneLayout> {
        let slots = Cut::rows(room, rows, GAP * unit).enumerate().flat_map(|(row, area)| {
            let in_row = columns.min(count - row * columns);
            let gap = 1.5 * GAP * unit;
            let width = (area.width() + gap) * in_row as f32 / columns as f32 - gap;
            area.middle(area.size().with_x(width)).columns(in_row, gap)
        });
        slots.map(|slot| lane(slot, contents, unit, unit)).collect()
    };
    let loose = fill(room)[0];
    let held = loose
        .code
        .into_iter()
        .chain(loose.figure)
        .chain(loose.queue)
        .fold(loose.title.union(loose.frame), |held, part| held.union(part));
    let slot = held.size() + vec2(2.5, 2.0) * GAP * unit + 2.0;
    fill(room.middle(slot * vec2(columns as f32, rows as f32)))
}

/// Lays out one lane in `slot`. The field is measured in `field_unit`s, which cap the size of its
/// cells.
pub(super) fn lane(slot: Rect, contents: LaneContents, field_unit: f32, unit: f32) -> LaneLayout {
    let LaneContents { extent, view, has_code_if_room } = contents;
    let fit = |room| LaneLayout::field(room, extent, view.needs_one_row(), field_unit);
    // In a very low slot the captions give way, so that there is still a field.
    let caption_unit = unit.min(0.5 * slot.height() / (NAME_HEIGHT + COUNTERS_HEIGHT));
    let mut room = slot;
    room.cut_top((NAME_HEIGHT + COUNTERS_HEIGHT) * caption_unit);
    let headroom_cells = if extent.height() == 1 { 0.42 } else { 0.1 };
    let headroom = (headroom_cells * fit(room).grid.cell).max(0.3 * caption_unit);
    room.cut_top(headroom);
    let spare = room.height() - fit(room).frame.height() - GAP * unit;
    let code_height = match view {
        FarmView::Code => spare.max(0.42 * room.height()),
        FarmView::Field if has_code_if_room => spare,
        _ => 0.0,
    };
    let has_code = vec2(slot.width(), code_height).cmpge(LEAST_CODE * unit).all();
    let code = if has_code {
        Some(room.with_gap(Rect::cut_bottom, code_height, GAP * unit))
    } else {
        None
    };
    let mut layout = fit(room);
    let width = layout.frame.width().max(LEAST_TITLE_WIDTH * unit).min(slot.width());
    let top = layout.frame.min.y - headroom;
    layout.title = Rect::new(
        slot.center().x - width / 2.0,
        top - (NAME_HEIGHT + COUNTERS_HEIGHT) * caption_unit,
        slot.center().x + width / 2.0,
        top,
    );
    layout.counters = layout.title.cut_bottom(COUNTERS_HEIGHT * caption_unit);
    layout.code = code.map(|code| code.middle(vec2(width.max(26.0 * unit), code.height())));
    layout
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::MOST_LANES;
    use proptest::prelude::*;

    /// A video of any size that can be recorded, or the picture in a window.
    fn any_picture() -> impl Strategy<Value = PictureArea> {
        let size =
            |(width, height): (u16, u16)| PictureArea::of_video(vec2(width.into(), height.into()));
        let least_unit = PictureArea::LEAST_UNIT_IN_A_WINDOW;
        prop_oneof![
            (128..1000u16, 128..1000u16).prop_map(size),
            (128..3840u16, 128..2160u16).prop_map(size),
            (500..1700u16, 420..1000u16)
                .prop_map(size)
                .prop_map(move |video| PictureArea { least_unit, ..video }),
        ]
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 3000, failure_persistence: None, ..default() })]

        #[test]
        fn no_part_of_a_race_lies_over_another_or_outside_its_room(
            lanes in 2..=MOST_LANES,
            width in prop_oneof![1..=128u8, Just(128)],
            height in prop_oneof![1..=128u8, Just(1), Just(128)],
            view in prop::sample::select(&FarmView::ALL[..5]),
            has_code_if_room in any::<bool>(),
            picture in any_picture(),
            banner_height in prop_oneof![Just(0.0f32), Just(3.4), Just(10.2)],
            fills_frame in any::<bool>(),
        ) {
            let view = if view.needs_one_row() && height > 1 { FarmView::Field } else { view };
            let contents = LaneContents { extent: Extent::clamped(width, height), view, has_code_if_room };
            let picture = PictureArea { banner_height, fills_frame, ..picture };
            let (layouts, scoreboard) = arrange(&picture, contents, lanes);
            prop_assert_eq!(layouts.len(), lanes);
            let of_lane = |lane: &LaneLayout| {
                [lane.title, lane.counters, lane.frame].into_iter().chain(lane.code).chain(lane.figure)
            };
            let parts: Vec<_> =
                layouts.iter().flat_map(of_lane).chain([scoreboard.chart, scoreboard.results]).collect();
            // Edges are rounded to whole pixels.
            let room = picture.room().inflate(1.0);
            for (place, part) in parts.iter().enumerate() {
                prop_assert_eq!(room.union(*part), room, "part {} is {:?}", place, part);
                let overlaps = |other: &&Rect| other.intersect(*part).size().min_element() > 1.0;
                prop_assert_eq!(parts[..place].iter().find(overlaps), None, "part {} is {:?}", place, part);
            }
        }
    }
}
