//! A single row as bars, with the compared pair lit, and the strategy's range, pivot and sorted part.
//!
//! Each mark has a shape as well as a colour: a line under the sorted part, a dot over a compared
//! bar, a level line from the pivot, and a lighter ground behind the range.

use super::{
    FarmOnScreen, LaneLayout, LaneView, queue::Comparison, sprites::Swaps, weave::size_colour,
};
use crate::{
    farm::{Cell, Command, Marks, Size},
    game::draw::*,
    scene::FarmView,
};
use bevy::prelude::*;

/// The spare row takes this share of the height, above the row itself.
const SPARE_SHARE: f32 = 0.32;
/// Bars with less room than this many pixels each stand with no gap between them.
const NARROWEST_WITH_GAP: f32 = 4.0;
/// Bars that stand alone carry their numerals if each has this much room, in units.
const NARROWEST_WITH_NUMERAL: f32 = 1.25;
/// A bar outside the range at work is mixed with this much of the paper.
const FADE_OUTSIDE_RANGE: f32 = 0.45;

/// Where a lane's bars stand.
pub(super) struct BarPlaces {
    layout: LaneLayout,
    largest: Size,
    /// The space of the row's bars.
    row: Rect,
    /// The space of the bars that the crane has set aside, if it ever does.
    spare_row: Option<Rect>,
    /// The strip under the row, where the sorted part is underlined.
    base: Rect,
    numerals: Option<Rect>,
}

impl BarPlaces {
    pub(super) fn of(lane: &LaneView, unit: f32) -> Option<Self> {
        let layout = lane.layout;
        let mut row = if layout.has_only_bars {
            layout.window
        } else {
            layout.figure?.padded(0.0, 0.5 * unit)
        };
        row.cut_top(layout.sky);
        let has_numerals = layout.has_only_bars
            && layout.grid.cell >= NARROWEST_WITH_NUMERAL * unit
            && row.height() > 6.0 * unit;
        let numerals = has_numerals.then(|| row.cut_bottom(1.1 * unit));
        let thickness = (0.2 * unit).min(0.04 * row.height()).max(1.0).round();
        let base = row.with_gap(Rect::cut_bottom, thickness, (0.5 * thickness).ceil());
        let has_spare_row = lane.run.trace().has_spare_row();
        let spare_row = has_spare_row
            .then(|| row.with_gap(Rect::cut_top, SPARE_SHARE * row.height(), thickness));
        Some(Self { layout: *layout, largest: lane.run.largest, row, spare_row, base, numerals })
    }

    /// Returns the bar of a cactus of this size in `cell`.
    pub(super) fn in_row(&self, cell: Cell, size: Size) -> Rect {
        self.bar(self.layout.centre(cell).x, size, self.row)
    }

    fn in_spare_row(&self, slot: Cell, size: Size) -> Rect {
        self.bar(self.layout.centre(slot).x, size, self.spare_row.unwrap_or(self.row))
    }

    /// Returns a bar that stands at `x` on the floor of `space`.
    fn bar(&self, x: f32, size: Size, space: Rect) -> Rect {
        let room = self.layout.grid.cell;
        let gap = if room < NARROWEST_WITH_GAP { 0.0 } else { (0.14 * room).round().max(1.0) };
        // Sizes start at 0, which needs a bar too.
        let share = f32::from(size.get() + 1) / f32::from(self.largest.get() + 1);
        let top = space.max.y - (share.min(1.0) * space.height()).max(1.0);
        // Both edges are rounded before the gap is taken off, so that all gaps are equal.
        let left = (x - room / 2.0).round() + (gap / 2.0).floor();
        let right = (x + room / 2.0).round() - (gap / 2.0).ceil();
        Rect::new(left, top, right, space.max.y)
    }

    /// Returns the part of `strip` that belongs to the places from `first` up to `end`.
    fn over(&self, strip: Rect, first: u8, end: u8) -> Rect {
        let grid = self.layout.grid;
        let [left, right] =
            [first, end].map(|place| grid.area().min.x + f32::from(place) * grid.cell);
        Rect::new(left, strip.min.y, right, strip.max.y)
    }
}

pub(super) fn draw(farm: FarmOnScreen, mut drawing: Drawing) {
    if farm.session.farm.view() != FarmView::Bars {
        return;
    }
    let painter = &mut drawing.painter(Layer::Backdrop);
    for lane in farm.lanes() {
        let Some((area, places)) = lane.layout.figure.zip(BarPlaces::of(&lane, painter.unit))
        else {
            continue;
        };
        painter.layer = Layer::Backdrop;
        painter.card(area, (0.5 * painter.unit).min(0.1 * area.height()), painter.colours.paper);
        painter.pointable.bars.push((lane.layout.grid, area));
        painter.layer = Layer::Pieces;
        draw_lane(painter, &farm, &lane, &places);
    }
}

fn draw_lane(painter: &mut Painter, farm: &FarmOnScreen, lane: &LaneView, places: &BarPlaces) {
    let time = farm.session.playback.time();
    let position = lane.position_in_focus(time);
    let marks = marks_at(lane, position, time);
    let swaps = Swaps::of(farm, lane);
    let compared = compared_cells(farm, lane, &marks);
    let width = lane.state.extent.width();
    draw_grounds(painter, places, &marks);
    let mut lit = Vec::new();
    for x in 0..width {
        let cell = Cell { x, y: 0 };
        let Some(size) = farm.size_at(lane, cell) else { continue };
        let spare_slot = farm.spare_slot(lane, cell);
        let bar = match spare_slot {
            Some(slot) => places.in_spare_row(slot, size),
            None => places.bar(swaps.x_of(cell, lane.layout), size, places.row),
        };
        let bar = on_its_way(bar, cell, size, places, lane, time);
        let glow = lane.sweep.and_then(|sweep| sweep.glow(f32::from(x) / f32::from(width)));
        let is_sorted = glow.is_some() || marks.is_sorted(x);
        if is_sorted {
            painter.fill(places.over(places.base, x, x + 1), painter.colours.good);
        }
        if let Some(numerals) = places.numerals
            && spare_slot.is_none()
        {
            painter.write(
                size.to_string(),
                places.over(numerals, x, x + 1),
                painter.faint(0.75).centred(),
            );
        }
        if marks.pivot == Some(x) {
            draw_pivot(painter, places, &marks, bar);
        } else if spare_slot.is_none() && (compared.contains(&cell) || swaps.to(cell).is_some()) {
            lit.push(bar);
        } else {
            let is_outside = marks.range.as_ref().is_some_and(|range| !range.contains(&x));
            let colour = bar_colour(painter, size, lane.run.largest, is_sorted, is_outside);
            painter.fill(bar, colour.mix(&palette::GOLD, glow.unwrap_or_default()));
        }
    }
    // The lit bars come last, since they pass in front of the others.
    for bar in lit {
        painter.fill(bar, palette::ALARM);
        let side = (0.7 * bar.width()).clamp(0.22 * painter.unit, 0.5 * painter.unit);
        let centre = vec2(bar.center().x, bar.min.y - 0.75 * side);
        painter.dot(lane.layout.kept_on_stage(centre, Vec2::splat(side)), side, palette::ALARM);
    }
}

/// Returns the strategy's marks for the step at `position`. At the end, only the sorted part is left.
fn marks_at(lane: &LaneView, position: usize, time: f64) -> Marks {
    let mut marks = lane.run.trace().marks_of(position).cloned().unwrap_or_default();
    if lane.run.is_over_by(time) {
        marks.compared = None;
        marks.range = None;
        marks.pivot = None;
    }
    marks
}

/// Returns the cells that are being compared, as the drone's last command or the strategy says.
fn compared_cells(farm: &FarmOnScreen, lane: &LaneView, marks: &Marks) -> Vec<Cell> {
    let drone = farm.drone(lane, lane.cursor.followed);
    let measured = drone.and_then(|drone| Comparison::of(&drone, lane, farm));
    let marked = marks.compared.map(|places| places.map(|x| Cell { x, y: 0 }));
    measured.map(|comparison| comparison.cells).or(marked).into_iter().flatten().collect()
}

/// Returns `bar`, or where it has got to if the crane is taking it to or from the spare row.
fn on_its_way(
    bar: Rect,
    cell: Cell,
    size: Size,
    places: &BarPlaces,
    lane: &LaneView,
    time: f64,
) -> Rect {
    let position = lane.position_in_focus(time);
    let start = match lane.run.trace().step(position).map(|step| step.command) {
        _ if position == lane.state.steps_done => return bar,
        Some(Command::SetAside { from, .. }) if from == cell => places.in_row(from, size),
        Some(Command::PutBack { slot, .. }) if slot == cell => places.in_spare_row(slot, size),
        _ => return bar,
    };
    let gone = eased(lane.run.progress(position, time));
    Rect { min: start.min.lerp(bar.min, gone), max: start.max.lerp(bar.max, gone) }
}

/// Draws what lies behind the bars: the spare row's shelf, and the range at work.
fn draw_grounds(painter: &mut Painter, places: &BarPlaces, marks: &Marks) {
    if let Some(range) = &marks.range {
        let height = places.spare_row.map_or(places.row, |spare_row| spare_row.union(places.row));
        painter.fill(places.over(height, range.start, range.end), painter.colours.raised);
    }
    if let Some(mut spare_row) = places.spare_row {
        spare_row.max.y += 0.5 * places.base.height();
        let shelf = spare_row.cut_bottom(0.5 * places.base.height());
        painter.fill(places.over(shelf, 0, places.layout.extent.width()), painter.colours.line);
    }
}

/// Draws the pivot's bar, and a line at its height across the range that is held against it.
fn draw_pivot(painter: &mut Painter, places: &BarPlaces, marks: &Marks, bar: Rect) {
    let range = marks.range.clone().unwrap_or(0..places.layout.extent.width());
    let mut level = bar;
    let level = level.cut_top((0.07 * painter.unit).max(1.0));
    let layer = std::mem::replace(&mut painter.layer, Layer::Lifted);
    painter.fill(places.over(level, range.start, range.end), painter.colours.violet);
    painter.layer = layer;
    painter.fill(bar, painter.colours.violet);
}

fn bar_colour(
    painter: &Painter,
    size: Size,
    largest: Size,
    is_sorted: bool,
    is_outside: bool,
) -> Srgba {
    if is_sorted {
        return size_colour(painter, size, largest);
    }
    let colour = palette::unsorted_bar(size.share_of(largest), painter.colours.is_dark());
    if is_outside { colour.mix(&painter.colours.paper, FADE_OUTSIDE_RANGE) } else { colour }
}
