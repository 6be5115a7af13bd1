//! Tiles slide in the first half of a turn, and pop or appear in the second.

use super::effects::force_of;
use crate::{
    game::{core::*, draw::*, tiles::*},
    scene::TileView,
};
use bevy::prelude::*;

/// How much larger a merged 4 gets for a moment.
const LEAST_POP: f32 = 0.12;
/// The same for the tiles from 2048 on.
const MOST_POP: f32 = 0.34;

pub(super) fn place(
    parts: ActiveSession<BoardParts>,
    mut tiles: Query<(&TilePosition, &TileValue, &Arrival, &mut Sprite, &mut Transform)>,
    settings: Res<Preferences>,
    mut sprites: SpriteCache,
) {
    let BoardPartsItem { session, layout, playback, effects, children, view, .. } = *parts;
    let dragged = effects.preview.map_or(0.0, |(_, cells)| cells * layout.grid.cell);
    let is_at_rest = playback.progress() >= 1.0;
    let previewed = match effects.preview {
        Some((slide, _)) if is_at_rest => {
            let board = session.game.board(playback.done());
            Some(board.slide(slide).moves_by_origin())
        }
        _ => None,
    };
    let slid = EaseFunction::QuadraticOut.sample_clamped(2.0 * playback.progress());
    // This is negative while the tiles slide, and then goes from 0 to 1.
    let settling = 2.0 * playback.progress() - 1.0;
    let pop = |tile| {
        if settings.reduced_motion {
            return 0.0;
        }
        LEAST_POP.lerp(MOST_POP, force_of(tile)) * hump(settling)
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
                let scale = if settling < 0.0 { 1.0 } else { 0.0 };
                (from, tile, scale, Layer::UnderPieces)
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
        let placement = Placement::new(centre, layout.tile_side()).stretched(Vec2::splat(scale));
        let has_just_merged = layer == Layer::Lifted;
        let marked = view.0 == TileView::OddMarks && has_just_merged;
        let picture = if marked { Picture::MarkedTile(tile) } else { Picture::Tile(tile) };
        sprites.show((sprite, transform), picture, placement, layer);
    }
}
