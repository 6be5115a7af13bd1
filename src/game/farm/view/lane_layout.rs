//! Where a lane's field and captions go.

use crate::{
    farm::{Cell, Extent},
    game::draw::*,
    scene::FarmSetup,
};
use bevy::prelude::*;

/// The height of a lane's name and status, in units.
const TITLE_HEIGHT: f32 = 3.2;
/// The height of the row of counters, in units.
const COUNTERS_HEIGHT: f32 = 3.2;
/// The height of the drone's queue, in units.
const QUEUE_HEIGHT: f32 = 3.4;
/// The usual gap between the parts of a lane, in units.
pub(super) const GAP: f32 = 0.6;
/// The least width of a column of captions beside the field, in units.
const LEAST_COLUMN_WIDTH: f32 = 19.0;
/// The most width of that column, and of the counters above a field, in units.
const MOST_COLUMN_WIDTH: f32 = 26.0;
/// The least width of the captions above and below a field, in units, where there is room.
const LEAST_STRIP_WIDTH: f32 = 42.0;
/// The greatest side of a cell, in units.
const LARGEST_CELL: f32 = 7.0;
/// A single row with nothing under it may have cells this many times as large.
const ROW_ENLARGEMENT: f32 = 1.7;
/// The cacti of such a row rise this many cells above it.
const ROW_OVERHANG: f32 = 0.26;
/// The drone needs this many cells above the cacti of a single row.
pub(super) const ROW_HEADROOM: f32 = 0.5;

/// What a lane shows besides its cacti, or in their place.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Figure {
    #[default]
    None,
    /// Bars or a weave, under a single row.
    UnderRow,
    /// Bars from edge to edge, and no cacti.
    OnlyBars,
}

impl Figure {
    pub(super) fn of(setup: &FarmSetup) -> Self {
        if setup.shows_only_bars() {
            Self::OnlyBars
        } else if setup.shown_view().needs_one_row() {
            Self::UnderRow
        } else {
            Self::None
        }
    }
}

/// How the name and the counts of a racing lane are arranged.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum HeaderShape {
    /// The counts stand under the name, above the field.
    #[default]
    TwoLines,
    /// The counts stand at the right end of the name's line.
    OneLine,
    /// The name and large counts stand beside the field.
    Column,
}

/// The places of one lane's field and captions, in pixels.
#[derive(Component, Clone, Copy, Default)]
pub struct LaneLayout {
    pub grid: CellGrid,
    /// The part of the grid that shows. It is all of it, unless the camera follows the drone.
    pub window: Rect,
    /// The frame around the window.
    pub frame: Rect,
    pub title: Rect,
    pub(super) counters: Rect,
    /// The place of the pair being compared and the queue, or of the harvest.
    pub(super) queue: Option<Rect>,
    pub(super) code: Option<Rect>,
    /// The place of the bars or the weave, under a single row.
    pub(super) figure: Option<Rect>,
    pub(super) has_only_bars: bool,
    /// The height that is kept for the drone or the crane, at the top of bars that stand alone.
    pub(super) sky: f32,
    /// Whether the drones or the crane are left out.
    pub(super) hides_drone: bool,
    pub(super) header: HeaderShape,
    /// The card that the whole lane stands on, in a film.
    pub(super) card: Option<Rect>,
    /// All that moves must stay within this, where other lanes or words stand close by.
    pub(super) stage: Option<Rect>,
    pub(super) extent: Extent,
    /// How many cells the cacti rise above their own, being drawn larger than it.
    pub(super) overhang: f32,
    /// The column and row that the camera looks at.
    pub(super) focus: Option<Vec2>,
}

impl LaneLayout {
    /// The column and row of a cell on screen. The field's y grows northwards, and rows grow
    /// downwards.
    pub(super) fn place(&self, cell: Cell) -> UVec2 {
        uvec2(cell.x.into(), self.extent.height().saturating_sub(cell.y + 1).into())
    }

    pub fn centre(&self, cell: Cell) -> Vec2 {
        self.grid.centre(self.place(cell))
    }

    pub fn cell_at(&self, point: Vec2) -> Cell {
        let place = self.grid.place_at(point);
        Cell { x: place.x as u8, y: self.extent.height() - 1 - place.y as u8 }
    }

    /// Returns the point nearest to `centre` at which a thing of this `size` is on the stage.
    pub(super) fn kept_on_stage(&self, centre: Vec2, size: Vec2) -> Vec2 {
        let Some(stage) = self.stage else { return centre };
        let allowed = stage.middle(stage.size() - size);
        centre.max(allowed.min).min(allowed.max)
    }

    /// Lays out only the field and its figure, as large as `room` allows.
    pub(super) fn field(mut room: Rect, extent: Extent, figure: Figure, unit: f32) -> Self {
        let narrowest = room.size().min_element();
        if figure == Figure::OnlyBars {
            let padding = (0.35 * unit).min(0.06 * narrowest);
            let window = room.padded(padding, padding);
            let grid = CellGrid::across(window, extent.width().into());
            let figure = Some(room);
            return Self {
                grid,
                window,
                frame: room,
                figure,
                has_only_bars: true,
                extent,
                ..default()
            };
        }
        let has_figure = figure == Figure::UnderRow;
        let usual_rim = (0.4 * unit).min(narrowest / 50.0).max(2.0).round();
        let rim = usual_rim.min((narrowest / 16.0).floor());
        let count = uvec2(extent.width().into(), extent.height().into());
        let fit = |room: Rect| CellGrid::fit(room.inflate(-rim), count, LARGEST_CELL * unit);
        let grid = if has_figure {
            let row_height = (fit(room).cell + 2.0 * rim).min(0.38 * room.height());
            fit(room.cut_top(row_height))
        } else {
            fit(room)
        };
        let frame = grid.area().inflate(rim);
        let figure = has_figure.then(|| {
            let top = (frame.max.y + 0.5 * GAP * unit).min(room.max.y);
            Rect::new(frame.min.x, top, frame.max.x, room.max.y)
        });
        Self { grid, window: grid.area(), frame, figure, extent, ..default() }
    }

    /// Lays out a field that has the picture to itself, where a single row is drawn large.
    fn lone_field(room: Rect, extent: Extent, figure: Figure, unit: f32) -> Self {
        if extent.height() > 1 || figure != Figure::None {
            return Self::field(room, extent, figure, unit);
        }
        Self {
            overhang: ROW_OVERHANG,
            ..Self::field(room, extent, Figure::None, ROW_ENLARGEMENT * unit)
        }
    }

    /// The space that the cacti and the drone need above the top row.
    pub(super) fn headroom(&self, unit: f32) -> f32 {
        if self.has_only_bars {
            return GAP * unit;
        }
        let cells = if self.extent.height() == 1 { self.overhang + ROW_HEADROOM } else { 0.0 };
        (cells * self.grid.cell).max(2.0 * GAP * unit)
    }

    /// Lays out a field with its captions above and below.
    pub(super) fn stacked(
        area: Rect,
        extent: Extent,
        figure: Figure,
        has_queue: bool,
        unit: f32,
    ) -> Self {
        let mut room = area;
        room.cut_top(TITLE_HEIGHT * unit);
        room.cut_bottom(if has_queue { (QUEUE_HEIGHT + GAP) * unit } else { 0.0 });
        let fit = |room| Self::lone_field(room, extent, figure, unit);
        room.cut_top(fit(room).headroom(unit).min(0.45 * room.height()));
        let field = fit(room);
        let width = field.frame.width().max(LEAST_STRIP_WIDTH * unit).min(area.width());
        let strip = |top: f32, height: f32| {
            let centre = vec2(area.center().x, top + height * unit / 2.0);
            Rect::around(centre, vec2(width, height * unit))
        };
        let title_top = field.frame.min.y - field.headroom(unit) - TITLE_HEIGHT * unit;
        let mut title = strip(title_top.max(area.min.y), TITLE_HEIGHT);
        let counters = title.cut_right((0.56 * width).min(MOST_COLUMN_WIDTH * unit));
        title.cut_right(GAP * unit);
        let bottom = field.figure.unwrap_or(field.frame).max.y;
        let queue = has_queue.then(|| strip(bottom + GAP * unit, QUEUE_HEIGHT));
        Self { title, counters, queue, ..field }
    }

    /// Lays out a field with its captions in a column to the right.
    pub(super) fn beside(mut area: Rect, extent: Extent, figure: Figure, unit: f32) -> Self {
        let mut room = area;
        room.cut_right((LEAST_COLUMN_WIDTH + 2.0 * GAP) * unit);
        let headroom = Self::field(room, extent, figure, unit).headroom(unit) - GAP * unit;
        room.min.y += headroom;
        area.min.y += headroom;
        let frame = Self::field(room, extent, figure, unit).frame;
        let mut group = area
            .middle(vec2(frame.width() + (MOST_COLUMN_WIDTH + 2.0 * GAP) * unit, area.height()));
        let field = Self::field(group.cut_left(frame.width()), extent, figure, unit);
        group.cut_left(2.0 * GAP * unit);
        let column_height =
            (TITLE_HEIGHT + COUNTERS_HEIGHT + 2.0 * QUEUE_HEIGHT + 2.0 * GAP) * unit;
        let mut column = group.middle(vec2(group.width(), column_height));
        let mut next = |height: f32| column.with_gap(Rect::cut_top, height * unit, GAP * unit);
        let title = next(TITLE_HEIGHT);
        let counters = next(COUNTERS_HEIGHT);
        Self { title, counters, queue: Some(next(2.0 * QUEUE_HEIGHT)), ..field }
    }

    /// Lays out a field as large as it can be, with a place under it for a harvest's counter.
    pub(super) fn bare(mut area: Rect, extent: Extent, unit: f32) -> Self {
        /// A bare field's cells may be this many times as large as those of other fields.
        const ENLARGEMENT: f32 = 1.6;
        let width = area.width();
        area.cut_bottom((QUEUE_HEIGHT + GAP) * unit);
        let fit = |area| Self::lone_field(area, extent, Figure::None, ENLARGEMENT * unit);
        area.cut_top(fit(area).headroom(0.5 * unit).min(0.45 * area.height()));
        let field = fit(area);
        let centre = vec2(area.center().x, field.frame.max.y + (GAP + QUEUE_HEIGHT / 2.0) * unit);
        Self {
            counters: Rect::around(centre, vec2(width.min(30.0 * unit), QUEUE_HEIGHT * unit)),
            ..field
        }
    }
}
