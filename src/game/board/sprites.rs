//! Tiles slide in the first half of a turn, and pop or appear in the second.

use super::{
    Table,
    flourish::Flourishes,
    layout::TableLayout,
    slide::{Arrival, Cell, Value},
};
use crate::game::{
    Phase,
    preferences::Preferences,
    stage::{Gallery, Layer, OnStage, Picture, Placing, Playback, hump},
};
use crate::scene::TileView;
use bevy::prelude::*;

const POP: f32 = 0.18;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, place_tiles.in_set(Phase::Draw));
}

fn place_tiles(
    table: Single<(&Table, &TableLayout, &Playback, &Flourishes, &Children), With<OnStage>>,
    mut tiles: Query<(&Cell, &Value, &Arrival, &mut Sprite, &mut Transform)>,
    settings: Res<Preferences>,
    mut gallery: Gallery,
) {
    let (table, layout, playback, flourishes, children) = *table;
    let (sliding, settling) = (2.0 * playback.progress(), 2.0 * playback.progress() - 1.0);
    let mut tiles = tiles.iter_many_mut(children);
    while let Some((&Cell(spot), &Value(tile), &arrival, mut sprite, mut transform)) =
        tiles.fetch_next()
    {
        let (from, tile, scale, layer) = match arrival {
            Arrival::Slid { from } => (from, tile, 1.0, Layer::Pieces),
            Arrival::Merged { from } if settling < 0.0 => (from, tile.halved(), 1.0, Layer::Pieces),
            Arrival::Merged { from } => (
                from,
                tile,
                1.0 + POP * hump(settling) * f32::from(!settings.reduced_motion),
                Layer::Lifted,
            ),
            Arrival::Absorbed { from } => (from, tile, f32::from(settling < 0.0), Layer::Underfoot),
            Arrival::Appeared => {
                (spot, tile, EaseFunction::BackOut.sample_clamped(settling), Layer::Pieces)
            }
        };
        let centre = layout
            .rest(from)
            .lerp(layout.rest(spot), EaseFunction::QuadraticOut.sample_clamped(sliding))
            + flourishes.lean() * layout.grid.cell;
        let placing = Placing::new(centre, layout.tile()).stretched(Vec2::splat(scale));
        let marked = table.view == TileView::OddMarks && layer == Layer::Lifted;
        let picture = if marked { Picture::MarkedTile(tile) } else { Picture::Tile(tile) };
        gallery.dress((&mut sprite, &mut transform), picture, placing, layer);
    }
}
