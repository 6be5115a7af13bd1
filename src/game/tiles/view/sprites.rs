//! Tiles slide in the first half of a turn, and pop or appear in the second.

use super::effects::force_of;
use crate::{
    game::{core::*, draw::*, tiles::*},
    scene::TileView,
};
use bevy::prelude::*;

/// How much larger a merged tile gets for a moment: the smallest, and the largest.
const POP: [f32; 2] = [0.12, 0.34];

pub(super) fn place(
    parts: ActiveSession<BoardParts>,
    mut tiles: Query<(&TilePosition, &TileValue, &Arrival, &mut Sprite, &mut Transform)>,
    settings: Res<Preferences>,
    mut sprites: SpriteCache,
) {
    let BoardPartsItem { session, layout, playback, effects, children, view, .. } = *parts;
    let dragged = effects.preview.map_or(0.0, |(_, cells)| cells * layout.grid.cell);
    let at_rest = effects.preview.filter(|_| playback.progress() >= 1.0);
    let previewed = at_rest
        .map(|(slide, _)| session.game.board(playback.done()).slide(slide).moves_by_origin());
    let slid = EaseFunction::QuadraticOut.sample_clamped(2.0 * playback.progress());
    let settling = 2.0 * playback.progress() - 1.0;
    let pop = |tile| {
        POP[0].lerp(POP[1], force_of(tile)) * hump(settling) * f32::from(!settings.reduced_motion)
    };
    let grown = EaseFunction::BackOut.sample_clamped(settling);
    let mut tiles = tiles.iter_many_mut(children.into_iter().flatten());
    while let Some((&TilePosition(spot), &TileValue(tile), &arrival, sprite, transform)) =
        tiles.fetch_next()
    {
        let (from, tile, scale, layer) = match arrival {
            Arrival::Slid { from } => (from, tile, 1.0, Layer::Pieces),
            Arrival::Merged { from } if settling < 0.0 => (from, tile.halved(), 1.0, Layer::Pieces),
            Arrival::Merged { from } => (from, tile, 1.0 + pop(tile), Layer::Lifted),
            Arrival::Absorbed { from } => {
                (from, tile, f32::from(settling < 0.0), Layer::UnderPieces)
            }
            Arrival::Appeared => (spot, tile, grown, Layer::Pieces),
        };
        let from = layout.centre(from);
        let to = layout.centre(spot);
        let centre = match previewed.as_ref().and_then(|moves| moves.get(&spot)) {
            Some(next) => to.move_towards(layout.centre(next.to), dragged),
            None => from.move_towards(to, (slid * from.distance(to)).max(dragged)),
        };
        let centre = centre + effects.lean() * layout.grid.cell;
        let placement = Placement::new(centre, layout.tile()).stretched(Vec2::splat(scale));
        let marked = view.0 == TileView::OddMarks && layer == Layer::Lifted;
        let picture = if marked { Picture::MarkedTile(tile) } else { Picture::Tile(tile) };
        sprites.show((sprite, transform), picture, placement, layer);
    }
}
