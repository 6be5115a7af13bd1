//! Where a lane's field and captions go.

use super::{by_hand, race_layout};
use crate::{
    farm::{Cell, Extent},
    game::{
        field::{Cursor, Paddock, lane::Plot, run::TWINNED},
        stage::{Awake, Cut, Grid, OnStage, Stage},
    },
    scene::FarmView,
    script::Sorter,
};
use bevy::prelude::*;

/// Heights in units.
const TITLE: f32 = 3.2;
const COUNTERS: f32 = 3.2;
const ORDERS: f32 = 3.4;
pub(super) const GAP: f32 = 0.6;
/// The least width of a column of captions beside the field, and the most.
const COLUMN: [f32; 2] = [19.0, 26.0];
/// A stage at least this many units wide has room for code beside the field.
const ROOM_FOR_CODE: f32 = 56.0;
/// The share of the way to the drone that the camera has left after a second.
const CAMERA_LAG: f32 = 0.02;

#[derive(Component, Clone, Copy, Default)]
pub(super) struct LaneLayout {
    pub(super) grid: Grid,
    /// The part of the grid that shows. It is all of it, unless the camera follows the drone.
    pub(super) window: Rect,
    /// The frame around the window.
    pub(super) bed: Rect,
    pub(super) title: Rect,
    pub(super) counters: Rect,
    /// The pair being compared and the queue, or the harvest.
    pub(super) orders: Option<Rect>,
    pub(super) code: Option<Rect>,
    /// Bars or a weave, under a single row.
    pub(super) figure: Option<Rect>,
    extent: Extent,
    /// The column and row that the camera looks at.
    focus: Option<Vec2>,
}

/// A race's chart and results.
#[derive(Component, Clone, Copy)]
pub(super) struct Scoreboard {
    pub(super) chart: Rect,
    pub(super) results: Rect,
}

impl LaneLayout {
    fn place(&self, cell: Cell) -> UVec2 {
        uvec2(cell.x.into(), self.extent.height().saturating_sub(cell.y + 1).into())
    }

    pub(super) fn centre(&self, cell: Cell) -> Vec2 {
        self.grid.centre(self.place(cell))
    }

    pub(super) fn cell_at(&self, point: Vec2) -> Cell {
        let place = self.grid.place_at(point);
        Cell { x: place.x as u8, y: self.extent.height() - 1 - place.y as u8 }
    }

    /// Only the field, as large as `room` allows, and under it a figure if one is wanted.
    pub(super) fn field(mut room: Rect, extent: Extent, figure: bool, unit: f32) -> Self {
        let rim = (0.4 * unit).min(room.size().min_element() / 50.0).max(2.0).round();
        let count = uvec2(extent.width().into(), extent.height().into());
        let fit = |room: Rect| Grid::fit(room.inflate(-rim), count, 7.0 * unit);
        let grid = match figure {
            true => fit(room.cut_top((fit(room).cell + 2.0 * rim).min(0.3 * room.height()))),
            false => fit(room),
        };
        let bed = grid.area().inflate(rim);
        let figure = figure
            .then(|| Rect::new(bed.min.x, bed.max.y + 0.5 * GAP * unit, bed.max.x, room.max.y));
        Self { grid, window: grid.area(), bed, figure, extent, ..default() }
    }

    /// How much air the drone needs over the top row, where it hovers above its cell.
    pub(super) fn headroom(&self, unit: f32) -> f32 {
        (0.5 * self.grid.cell).max(2.0 * GAP * unit)
    }

    /// Captions above and below the field.
    fn stacked(area: Rect, extent: Extent, figure: bool, orders: bool, unit: f32) -> Self {
        let mut room = area;
        room.cut_top(TITLE * unit);
        room.cut_bottom(if orders { (ORDERS + GAP) * unit } else { 0.0 });
        room.cut_top(Self::field(room, extent, figure, unit).headroom(unit));
        let field = Self::field(room, extent, figure, unit);
        let width = field.bed.width().max(42.0 * unit).min(area.width());
        let strip = |top: f32, height: f32| {
            Rect::from_center_size(
                vec2(area.center().x, top + height * unit / 2.0),
                vec2(width, height * unit),
            )
        };
        let mut title =
            strip((field.bed.min.y - field.headroom(unit) - TITLE * unit).max(area.min.y), TITLE);
        let counters = title.cut_right((0.56 * width).min(COLUMN[1] * unit));
        title.cut_right(GAP * unit);
        let orders =
            orders.then(|| strip(field.figure.unwrap_or(field.bed).max.y + GAP * unit, ORDERS));
        Self { title, counters, orders, ..field }
    }

    /// Captions in a column to the right of the field.
    fn beside(mut area: Rect, extent: Extent, figure: bool, unit: f32) -> Self {
        let mut room = area;
        room.cut_right((COLUMN[0] + 2.0 * GAP) * unit);
        let headroom = Self::field(room, extent, figure, unit).headroom(unit) - GAP * unit;
        (room.min.y, area.min.y) = (room.min.y + headroom, area.min.y + headroom);
        let bed = Self::field(room, extent, figure, unit).bed;
        let mut group =
            area.middle(vec2(bed.width() + (COLUMN[1] + 2.0 * GAP) * unit, area.height()));
        let field = Self::field(group.cut_left(bed.width()), extent, figure, unit);
        group.cut_left(2.0 * GAP * unit);
        let mut column =
            group.middle(vec2(group.width(), (TITLE + COUNTERS + 2.0 * ORDERS + 2.0 * GAP) * unit));
        let mut next = |height: f32| (column.cut_top(height * unit), column.cut_top(GAP * unit)).0;
        Self {
            title: next(TITLE),
            counters: next(COUNTERS),
            orders: Some(next(2.0 * ORDERS)),
            ..field
        }
    }

    fn alone(mut area: Rect, paddock: &Paddock, extent: Extent, unit: f32) -> Self {
        let (view, wide) = (
            paddock.view(),
            area.width() >= ROOM_FOR_CODE * unit && area.width() > 1.2 * area.height(),
        );
        let wide = wide || (view == FarmView::Code && area.width() > 1.4 * area.height());
        let scripted = matches!(paddock.setup.sorters[..], [Sorter::Script(_)]);
        if view == FarmView::Code
            || (view == FarmView::Field
                && paddock.code_if_room
                && (scripted || (wide && extent.area() <= TWINNED)))
        {
            let code = match wide {
                true => {
                    (
                        area.cut_right((0.42 * area.width()).min(36.0 * unit)),
                        area.cut_right(2.0 * GAP * unit),
                    )
                        .0
                }
                false => (area.cut_bottom(0.4 * area.height()), area.cut_bottom(GAP * unit)).0,
            };
            let stacked =
                Self::stacked(area, extent, false, wide || area.height() > 34.0 * unit, unit);
            let beside = Self::beside(area, extent, false, unit);
            let lane =
                if !wide && beside.grid.cell > stacked.grid.cell && area.height() > 15.0 * unit {
                    beside
                } else {
                    stacked
                };
            return Self { code: Some(code), ..lane };
        }
        let figure = view.needs_one_row();
        let (stacked, beside) = (
            Self::stacked(area, extent, figure, true, unit),
            Self::beside(area, extent, figure, unit),
        );
        if beside.grid.cell > stacked.grid.cell && !figure { beside } else { stacked }
    }
}

pub(super) fn lay_out(
    paddock: Single<(Entity, &Paddock, &Children), With<OnStage>>,
    mut lanes: Query<(&Plot, &Cursor, &mut LaneLayout)>,
    (stage, time): (Res<Stage>, Res<Time>),
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let (root, paddock, children) = *paddock;
    let extent = lanes
        .iter_many(children)
        .next()
        .map_or(paddock.field.extent(), |(plot, ..)| plot.farm.extent());
    let layouts = if paddock.plan.is_some() {
        by_hand::arrange(stage.room(), paddock, stage.unit())
    } else if paddock.is_race() {
        let (layouts, scoreboard) = race_layout::arrange(stage.room(), paddock, stage.unit());
        commands.entity(root).insert(scoreboard);
        layouts
    } else {
        vec![LaneLayout::alone(stage.room(), paddock, extent, stage.unit())]
    };
    for (&lane, mut new) in children.into_iter().zip(layouts) {
        let Ok((plot, cursor, mut layout)) = lanes.get_mut(lane) else { continue };
        new.extent = plot.farm.extent();
        if let Some(cells) = paddock.setup.follow.filter(|_| new.figure.is_none()) {
            let drone = plot
                .farm
                .drone(cursor.followed)
                .map(|cell| new.place(cell).as_vec2())
                .or(layout.focus)
                .unwrap_or_default();
            let focus =
                drone.lerp(layout.focus.unwrap_or(drone), CAMERA_LAG.powf(time.delta_secs()));
            if focus.distance(drone) > 0.01 {
                awake.stay();
            }
            (new.grid, new.focus) = (
                new.grid.magnified(new.window.size().max_element() / f32::from(cells), focus),
                Some(focus),
            );
        }
        *layout = new;
    }
}
