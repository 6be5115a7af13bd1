//! Where a board, its captions and its map go.

use super::Table;
use crate::{
    game::{
        Phase,
        stage::{Cut, Grid, OnStage, Stage},
    },
    tiles::Spot,
};
use bevy::prelude::*;

#[derive(Component, Default)]
pub(super) struct TableLayout {
    pub(super) grid: Grid,
    /// The frame around the grid.
    pub(super) bed: Rect,
    pub(super) header: Rect,
    pub(super) footer: Rect,
    pub(super) map: Option<Rect>,
    /// At the header's right end.
    pub(super) counters: Rect,
}

impl TableLayout {
    /// The side of a tile. It leaves a gap of whole pixels all round.
    pub(super) fn tile(&self) -> f32 {
        let gap = self.grid.cell * if self.grid.cell < 40.0 { 0.05 } else { 0.08 };
        (self.grid.cell - gap.round().max(1.0)).max(1.0)
    }

    /// The middle of a tile at rest, with its edges on whole pixels.
    pub(super) fn rest(&self, spot: Spot) -> Vec2 {
        let centre = self.grid.centre(uvec2(spot.column.into(), spot.row.into()));
        (centre - self.tile() / 2.0).floor() + self.tile() / 2.0
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, lay_out.in_set(Phase::Layout));
}

fn lay_out(stage: Res<Stage>, table: Single<(&Table, &mut TableLayout), With<OnStage>>) {
    let (table, mut layout) = table.into_inner();
    let unit = stage.unit();
    let (header, footer, gap) =
        (if table.goal.is_some() { 0.0 } else { 3.2 * unit }, 2.4 * unit, 0.5 * unit);
    let mut room = stage.room();
    let map = table.shows_map().then(|| {
        if room.width() > room.height() {
            room = room.middle(vec2(2.0 * room.height(), room.height()));
            (room.cut_right(0.54 * room.width()), room.cut_right(2.0 * gap)).0
        } else {
            (room.cut_bottom(0.52 * room.height()), room.cut_bottom(gap)).0
        }
    });
    let width = room.width();
    room.cut_top(header + gap);
    room.cut_bottom(footer + gap);
    let (rim, side) = ((0.4 * unit).round(), u32::from(table.game.side().get()));
    let grid = Grid::fit(
        room.inflate(-rim),
        uvec2(side, if table.one_line { 1 } else { side }),
        9.0 * unit,
    );
    let bed = grid.area().inflate(rim);
    let strip = |width: f32, middle: f32, height: f32| {
        Rect::from_center_size(vec2(bed.center().x, middle), vec2(width, height))
    };
    let mut header =
        strip(bed.width().max(26.0 * unit).min(width), bed.min.y - gap - header / 2.0, header);
    let counters = header.cut_right((13.4 * unit).min(0.52 * header.width()));
    header.cut_right(gap);
    let footer = strip(width, bed.max.y + gap + footer / 2.0, footer);
    *layout = TableLayout { grid, bed, header, footer, map, counters };
}
