//! Tiles slide in the first half of a turn, and pop or appear in the second.

use crate::{
    game::{core::*, draw::*, tiles::*},
    scene::TileView,
};
use bevy::prelude::*;

/// How much larger a merged tile gets for a moment.
const POP: f32 = 0.18;

pub(super) fn place(
    parts: ActiveSession<BoardParts>,
    mut tiles: Query<(&TilePosition, &TileValue, &Arrival, &mut Sprite, &mut Transform)>,
    settings: Res<Preferences>,
    mut sprites: SpriteCache,
) {
    let BoardPartsItem { layout, playback, effects, children, view, .. } = *parts;
    let slid = EaseFunction::QuadraticOut.sample_clamped(2.0 * playback.progress());
    let settling = 2.0 * playback.progress() - 1.0;
    let pop = POP * hump(settling) * f32::from(!settings.reduced_motion);
    let grown = EaseFunction::BackOut.sample_clamped(settling);
    let mut tiles = tiles.iter_many_mut(children.into_iter().flatten());
    while let Some((&TilePosition(spot), &TileValue(tile), &arrival, sprite, transform)) =
        tiles.fetch_next()
    {
        let (from, tile, scale, layer) = match arrival {
            Arrival::Slid { from } => (from, tile, 1.0, Layer::Pieces),
            Arrival::Merged { from } if settling < 0.0 => (from, tile.halved(), 1.0, Layer::Pieces),
            Arrival::Merged { from } => (from, tile, 1.0 + pop, Layer::Lifted),
            Arrival::Absorbed { from } => {
                (from, tile, f32::from(settling < 0.0), Layer::UnderPieces)
            }
            Arrival::Appeared => (spot, tile, grown, Layer::Pieces),
        };
        let centre =
            layout.centre(from).lerp(layout.centre(spot), slid) + effects.lean() * layout.grid.cell;
        let placement = Placement::new(centre, layout.tile()).stretched(Vec2::splat(scale));
        let marked = view.view == TileView::OddMarks && layer == Layer::Lifted;
        let picture = if marked { Picture::MarkedTile(tile) } else { Picture::Tile(tile) };
        sprites.show((sprite, transform), picture, placement, layer);
    }
}
