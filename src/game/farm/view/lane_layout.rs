//! Where a lane's field and captions go.

use crate::{
    farm::{Cell, Extent},
    game::draw::*,
};
use bevy::prelude::*;

/// Heights in units.
const TITLE: f32 = 3.2;
const COUNTERS: f32 = 3.2;
const QUEUE: f32 = 3.4;
pub(super) const GAP: f32 = 0.6;
/// The least width of a column of captions beside the field, and the most.
const COLUMN: [f32; 2] = [19.0, 26.0];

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
    /// The pair being compared and the queue, or the harvest.
    pub(super) queue: Option<Rect>,
    pub(super) code: Option<Rect>,
    /// Bars or a weave, under a single row.
    pub(super) figure: Option<Rect>,
    pub(super) extent: Extent,
    /// The column and row that the camera looks at.
    pub(super) focus: Option<Vec2>,
}

impl LaneLayout {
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

    /// Only the field, as large as `room` allows, and under it a figure if one is wanted.
    pub(super) fn field(mut room: Rect, extent: Extent, figure: bool, unit: f32) -> Self {
        let narrowest = room.size().min_element();
        let rim =
            (0.4 * unit).min(narrowest / 50.0).max(2.0).round().min((narrowest / 16.0).floor());
        let count = uvec2(extent.width().into(), extent.height().into());
        let fit = |room: Rect| CellGrid::fit(room.inflate(-rim), count, 7.0 * unit);
        let grid = if figure {
            fit(room.cut_top((fit(room).cell + 2.0 * rim).min(0.3 * room.height())))
        } else {
            fit(room)
        };
        let frame = grid.area().inflate(rim);
        let figure = figure.then(|| {
            Rect::new(
                frame.min.x,
                (frame.max.y + 0.5 * GAP * unit).min(room.max.y),
                frame.max.x,
                room.max.y,
            )
        });
        Self { grid, window: grid.area(), frame, figure, extent, ..default() }
    }

    /// The space that the drone needs above the top row.
    pub(super) fn headroom(&self, unit: f32) -> f32 {
        (0.5 * self.grid.cell).max(2.0 * GAP * unit)
    }

    /// Captions above and below the field.
    pub(super) fn stacked(
        area: Rect,
        extent: Extent,
        figure: bool,
        queue: bool,
        unit: f32,
    ) -> Self {
        let mut room = area;
        room.cut_top(TITLE * unit);
        room.cut_bottom(if queue { (QUEUE + GAP) * unit } else { 0.0 });
        room.cut_top(Self::field(room, extent, figure, unit).headroom(unit));
        let field = Self::field(room, extent, figure, unit);
        let width = field.frame.width().max(42.0 * unit).min(area.width());
        let strip = |top: f32, height: f32| {
            let centre = vec2(area.center().x, top + height * unit / 2.0);
            Rect::from_center_size(centre, vec2(width, height * unit))
        };
        let mut title =
            strip((field.frame.min.y - field.headroom(unit) - TITLE * unit).max(area.min.y), TITLE);
        let counters = title.cut_right((0.56 * width).min(COLUMN[1] * unit));
        title.cut_right(GAP * unit);
        let queue =
            queue.then(|| strip(field.figure.unwrap_or(field.frame).max.y + GAP * unit, QUEUE));
        Self { title, counters, queue, ..field }
    }

    /// Captions in a column to the right of the field.
    pub(super) fn beside(mut area: Rect, extent: Extent, figure: bool, unit: f32) -> Self {
        let mut room = area;
        room.cut_right((COLUMN[0] + 2.0 * GAP) * unit);
        let headroom = Self::field(room, extent, figure, unit).headroom(unit) - GAP * unit;
        (room.min.y, area.min.y) = (room.min.y + headroom, area.min.y + headroom);
        let frame = Self::field(room, extent, figure, unit).frame;
        let mut group =
            area.middle(vec2(frame.width() + (COLUMN[1] + 2.0 * GAP) * unit, area.height()));
        let field = Self::field(group.cut_left(frame.width()), extent, figure, unit);
        group.cut_left(2.0 * GAP * unit);
        let mut column =
            group.middle(vec2(group.width(), (TITLE + COUNTERS + 2.0 * QUEUE + 2.0 * GAP) * unit));
        let mut next = |height: f32| column.with_gap(Rect::cut_top, height * unit, GAP * unit);
        let title = next(TITLE);
        let counters = next(COUNTERS);
        Self { title, counters, queue: Some(next(2.0 * QUEUE)), ..field }
    }

    /// The field as large as it can be, with a place under it for a harvest's counter.
    pub(super) fn bare(mut area: Rect, extent: Extent, unit: f32) -> Self {
        const CELL_UNITS: f32 = 1.6;
        let width = area.width();
        area.cut_bottom((QUEUE + GAP) * unit);
        let cell = Self::field(area, extent, false, CELL_UNITS * unit).grid.cell;
        area.cut_top(0.35 * cell);
        let field = Self::field(area.padded(0.25 * cell, 0.0), extent, false, CELL_UNITS * unit);
        let centre = vec2(area.center().x, field.frame.max.y + (GAP + QUEUE / 2.0) * unit);
        Self {
            counters: Rect::from_center_size(centre, vec2(width.min(30.0 * unit), QUEUE * unit)),
            ..field
        }
    }
}
