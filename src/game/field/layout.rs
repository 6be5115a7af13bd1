//! Where a lane's field and captions go.

use super::{Paddock, lane::Plot};
use crate::{
    farm::{Cell, Extent},
    game::{
        Phase,
        stage::{Cut, Grid, OnStage, Stage},
    },
};
use bevy::prelude::*;

/// Heights in units.
const TITLE: f32 = 3.2;
const COUNTERS: f32 = 3.2;
const ORDERS: f32 = 3.4;
const GAP: f32 = 0.6;
/// The least width of a column of captions beside the field, and the most.
const COLUMN: [f32; 2] = [19.0, 26.0];

#[derive(Component, Clone, Copy, Default)]
pub(super) struct LaneLayout {
    pub(super) grid: Grid,
    /// The frame around the grid.
    pub(super) bed: Rect,
    pub(super) title: Rect,
    pub(super) counters: Rect,
    /// The pair being compared and the queue, or the harvest.
    pub(super) orders: Rect,
    extent: Extent,
}

impl LaneLayout {
    pub(super) fn centre(&self, cell: Cell) -> Vec2 {
        self.grid
            .centre(uvec2(cell.x.into(), self.extent.height().saturating_sub(cell.y + 1).into()))
    }

    pub(super) fn cell_at(&self, point: Vec2) -> Cell {
        let place = self.grid.place_at(point);
        Cell { x: place.x as u8, y: self.extent.height() - 1 - place.y as u8 }
    }

    /// Only the field, as large as `room` allows.
    fn field(room: Rect, extent: Extent, unit: f32) -> Self {
        let rim = (0.4 * unit).round();
        let count = uvec2(extent.width().into(), extent.height().into());
        let grid = Grid::fit(room.inflate(-rim), count, 7.0 * unit);
        Self { grid, bed: grid.area().inflate(rim), extent, ..default() }
    }

    /// Captions above and below the field.
    fn stacked(area: Rect, extent: Extent, unit: f32) -> Self {
        let mut room = area;
        room.cut_top((TITLE + 2.0 * GAP) * unit);
        room.cut_bottom((ORDERS + GAP) * unit);
        let field = Self::field(room, extent, unit);
        let width = field.bed.width().max(40.0 * unit).min(area.width());
        let strip = |middle: f32, height: f32| {
            Rect::from_center_size(vec2(area.center().x, middle), vec2(width, height * unit))
        };
        // The drone hovers above its cell, and needs air over the top row.
        let headroom = (0.45 * field.grid.cell)
            .max(2.0 * GAP * unit)
            .min(field.bed.min.y - area.min.y - TITLE * unit);
        let mut title = strip(field.bed.min.y - headroom - TITLE / 2.0 * unit, TITLE);
        let counters = title.cut_right(COLUMN[0] * unit);
        title.cut_right(GAP * unit);
        Self {
            title,
            counters,
            orders: strip(field.bed.max.y + (GAP + ORDERS / 2.0) * unit, ORDERS),
            ..field
        }
    }

    /// Captions in a column to the right of the field.
    fn beside(area: Rect, extent: Extent, unit: f32) -> Self {
        let mut room = area;
        room.cut_top(GAP * unit);
        room.cut_right((COLUMN[0] + 2.0 * GAP) * unit);
        let bed = Self::field(room, extent, unit).bed;
        let mut group =
            area.middle(vec2(bed.width() + (COLUMN[1] + 2.0 * GAP) * unit, area.height()));
        group.cut_top(GAP * unit);
        let field = Self::field(group.cut_left(bed.width()), extent, unit);
        group.cut_left(2.0 * GAP * unit);
        let mut column = group.middle(vec2(group.width(), bed.height().max(20.0 * unit)));
        let mut next = |height: f32| (column.cut_top(height * unit), column.cut_top(GAP * unit)).0;
        Self { title: next(TITLE), counters: next(COUNTERS), orders: next(2.0 * ORDERS), ..field }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, lay_out.in_set(Phase::Layout));
}

fn lay_out(
    stage: Res<Stage>,
    lanes: Single<&Children, (With<Paddock>, With<OnStage>)>,
    mut layouts: Query<(&Plot, &mut LaneLayout)>,
) {
    let mut layouts = layouts.iter_many_mut(*lanes);
    while let Some((plot, mut layout)) = layouts.fetch_next() {
        let [stacked, beside] = [LaneLayout::stacked, LaneLayout::beside]
            .map(|arrange| arrange(stage.inside_margins(), plot.farm.extent(), stage.unit()));
        *layout = if beside.grid.cell > stacked.grid.cell { beside } else { stacked };
    }
}
