//! Fitting a race's lanes, chart and results into a picture of any shape.

use super::lane_layout::{Figure, GAP, HeaderShape, LaneLayout, ROW_HEADROOM};
use crate::{
    farm::Extent,
    game::draw::{Cut, PictureArea},
    scene::{FarmPart, FarmSetup, FarmView},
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
pub(super) const NARROWEST_CHART: f32 = 12.0;
/// A single row of at least this width, in units, has its name and its counts on one line.
const WIDTH_FOR_ONE_LINE: f32 = 34.0;
/// Bars gain nothing by being more than this many times as wide as they are high.
const WIDEST_BARS: f32 = 3.5;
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
#[derive(Clone, Copy, Debug)]
pub(super) struct LaneContents {
    pub(super) extent: Extent,
    pub(super) view: FarmView,
    pub(super) figure: Figure,
    pub(super) has_code_if_room: bool,
    pub(super) has_counters: bool,
    pub(super) has_chart: bool,
}

impl LaneContents {
    pub(super) fn of(setup: &FarmSetup, has_code_if_room: bool) -> Self {
        Self {
            extent: setup.series.extent(),
            view: setup.shown_view(),
            figure: Figure::of(setup),
            has_code_if_room,
            has_counters: setup.shows(FarmPart::Counters),
            has_chart: setup.shows(FarmPart::Chart),
        }
    }

    /// Rates a lane's layout: the larger its field, the better, as long as its name and code fit.
    pub(super) fn merit(self, lane: &LaneLayout, unit: f32) -> f32 {
        let size = match lane.figure {
            Some(bars) if lane.has_only_bars => bars.width().min(WIDEST_BARS * bars.height()),
            Some(figure) => lane.grid.cell * figure.size().min_element(),
            None => lane.grid.cell,
        };
        let lacks_code = self.view == FarmView::Code && lane.code.is_none();
        let code = if lacks_code { MERIT_WITHOUT_CODE } else { 1.0 };
        // A column is laid out only where it has room, and breaks a long name over two lines.
        let room_for_name = if lane.header == HeaderShape::Column {
            1.0
        } else {
            (lane.title.width() / (NARROWEST_LANE * unit)).min(1.0)
        };
        size * code * room_for_name.powi(3)
    }
}

/// One way to lay a race out.
pub(super) type Arrangement = (Vec<LaneLayout>, Scoreboard);

impl Scoreboard {
    pub(super) const NONE: Self = Self { chart: Rect::EMPTY, results: Rect::EMPTY };
}

/// Tries the scoreboard beside and below, with each number of columns, for the largest cells.
pub(super) fn arrange(picture: &PictureArea, contents: LaneContents, count: usize) -> Arrangement {
    let area = picture.room();
    let unit = picture.unit();
    let places = if contents.has_chart {
        vec![scoreboard_beside(area, count, unit), scoreboard_below(area, count, unit)]
    } else {
        vec![(area, Scoreboard::NONE)]
    };
    let candidates = places.into_iter().flat_map(|(room, scoreboard)| {
        (1..=count).map(move |columns| (lanes(room, contents, count, columns, unit), scoreboard))
    });
    best(candidates, |(lanes, _)| contents.merit(&lanes[0], unit))
}

/// Returns the first of the candidates with the most merit. Only a race with no lanes has none.
pub(super) fn best(
    candidates: impl Iterator<Item = Arrangement>,
    merit: impl Fn(&Arrangement) -> f32,
) -> Arrangement {
    candidates
        .reduce(|best, next| if merit(&next) > merit(&best) { next } else { best })
        .unwrap_or((Vec::new(), Scoreboard::NONE))
}

/// Divides `room` among `count` lanes in so many columns. A last row that is not full stands in the
/// middle.
pub(super) fn slots(
    room: Rect,
    count: usize,
    columns: usize,
    gap: Vec2,
) -> impl Iterator<Item = Rect> {
    Cut::rows(room, count.div_ceil(columns), gap.y).enumerate().flat_map(move |(row, area)| {
        let in_row = columns.min(count - row * columns);
        let width = (area.width() + gap.x) * in_row as f32 / columns as f32 - gap.x;
        area.middle(area.size().with_x(width)).columns(in_row, gap.x)
    })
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
        let slots = slots(room, count, columns, vec2(1.5, 1.0) * GAP * unit);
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
    let LaneContents { extent, view, figure, has_code_if_room, has_counters, .. } = contents;
    let fit = |room| LaneLayout::field(room, extent, figure, field_unit);
    let is_wide_row = extent.height() == 1 && fit(slot).frame.width() >= WIDTH_FOR_ONE_LINE * unit;
    let header = if is_wide_row { HeaderShape::OneLine } else { HeaderShape::TwoLines };
    let counters_height = if has_counters && !is_wide_row { COUNTERS_HEIGHT } else { 0.0 };
    // In a very low slot the captions give way, so that there is still a field.
    let caption_unit = unit.min(0.5 * slot.height() / (NAME_HEIGHT + counters_height));
    let header_height = (NAME_HEIGHT + counters_height) * caption_unit;
    let mut room = slot;
    room.cut_top(header_height);
    let headroom = headroom(&fit(room), caption_unit);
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
    let left = slot.center().x - width / 2.0;
    layout.title = Rect::new(left, top - header_height, left + width, top);
    layout.counters = if is_wide_row && has_counters {
        layout.title.cut_right(0.56 * width)
    } else {
        layout.title.cut_bottom(counters_height * caption_unit)
    };
    layout.header = header;
    layout.stage = Some(Rect { min: layout.frame.min.with_y(top), ..layout.frame });
    layout.code = code.map(|code| code.middle(vec2(width.max(26.0 * unit), code.height())));
    layout
}

/// Returns the space above a racing lane's frame that belongs to its drone or crane.
pub(super) fn headroom(field: &LaneLayout, unit: f32) -> f32 {
    if field.has_only_bars {
        return 0.0;
    }
    let cells = if field.extent.height() == 1 { ROW_HEADROOM } else { 0.1 };
    (cells * field.grid.cell).max(0.3 * unit)
}
