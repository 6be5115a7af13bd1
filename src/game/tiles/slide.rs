//! The tile entities, and the slide system that moves and merges them.

use super::{TileSession, Turn};
use crate::{
    game::core::*,
    tiles::{Board, Piece, Side, Spot, Tile, TileId},
};
use bevy::{platform::collections::HashMap, prelude::*};

/// Which of the trace's tiles this entity is, so that a seek can find the entity again.
#[derive(Component)]
#[require(Sprite)]
struct TileIdentity(TileId);

/// The cell that a tile is in, or is sliding to.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct TilePosition(pub Spot);

/// The number on a tile.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct TileValue(pub Tile);

/// How a tile came to its cell in the last slide.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub enum Arrival {
    Slid {
        from: Spot,
    },
    /// It absorbed another, and doubled.
    Merged {
        from: Spot,
    },
    /// It is off the board, and stays only so that the merge can be drawn, forwards or back.
    Absorbed {
        from: Spot,
    },
    Appeared,
}

/// The points that the slides have made, up to the turn that the tile entities show.
#[derive(Component, Default)]
pub struct Score(pub u64);

/// Says that the player has seen the session `entity` make a slide. A jump on the timeline says nothing.
#[derive(EntityEvent)]
pub struct SlideWatched {
    pub entity: Entity,
    /// Where each merge was, and the tile that it made.
    pub merges: Vec<(Spot, Tile)>,
    pub largest_before: Option<Tile>,
    pub points: u64,
}

/// Holds the slide system alone, so that a test can switch it off.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct SlideSystem;

/// The query for tile entities that [`board_of`] reads a board from.
pub type TileQuery<'w, 's> =
    Query<'w, 's, (&'static TilePosition, &'static TileValue, &'static Arrival)>;

/// The board that a session's tile entities make up.
pub fn board_of(tiles: &TileQuery, side: Side, children: Option<&Children>) -> Board {
    let on_board = tiles
        .iter_many(children.into_iter().flatten())
        .filter(|(.., arrival)| !matches!(arrival, Arrival::Absorbed { .. }));
    Board::from_tiles(side, on_board.map(|(position, value, _)| (position.0, value.0)))
}

/// The components of the entity for one tile.
fn components(piece: Piece, arrival: Arrival) -> impl Bundle {
    (TileIdentity(piece.id), TilePosition(piece.spot), TileValue(piece.tile), arrival)
}

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<TileSession, Score>();
    let systems = (seek_tiles, slide_tiles.in_set(SlideSystem));
    app.add_systems(Update, systems.chain().in_set(Phase::Rules));
}

/// After a jump or a step back, sets the tiles from the trace. It stops one slide short, and leaves
/// that slide to the slide system.
fn seek_tiles(
    session: ActiveSession<(Entity, &TileSession, &Playback, &mut Turn, &mut Score)>,
    tiles: Query<(Entity, &ChildOf, &TileIdentity)>,
    mut commands: Commands,
) {
    let (root, session, playback, mut turn, mut score) = session.into_inner();
    let before = playback.done().saturating_sub(1);
    if turn.0 == Some(playback.done()) || turn.0 == Some(before) {
        return;
    }
    let own = tiles.iter().filter(|(_, parent, _)| parent.parent() == root);
    let mut existing: HashMap<_, _> = own.map(|(entity, _, id)| (id.0, entity)).collect();
    let position = session.game.position(before);
    for &piece in &position.pieces {
        let at_rest = components(piece, Arrival::Slid { from: piece.spot });
        if let Some(entity) = existing.remove(&piece.id) {
            commands.entity(entity).insert(at_rest);
        } else {
            commands.spawn((at_rest, ChildOf(root)));
        }
    }
    for entity in existing.into_values() {
        commands.entity(entity).despawn();
    }
    turn.0 = Some(before);
    score.0 = position.score;
}

/// The slide system: reads the board from the tile entities, applies [`Board::slide`] and writes
/// the result back to them. The trace gives only the direction and the new tile.
fn slide_tiles(
    session: ActiveSession<(Entity, &TileSession, &Playback, &mut Turn, &mut Score, &Children)>,
    mut tiles: Query<(&'static mut TilePosition, &'static mut TileValue, &'static mut Arrival)>,
    mut commands: Commands,
) {
    let (root, session, playback, mut turn, mut score, children) = session.into_inner();
    let Some(from_turn) = turn.0.filter(|&turn| turn < playback.done()) else { return };
    let Some(&slide) = session.game.slides().get(from_turn) else { return };

    let before = board_of(&tiles.as_readonly(), session.game.side(), Some(children));
    let outcome = before.slide(slide);
    let moves = outcome.moves_by_origin();
    for &tile in children {
        let Ok((mut position, mut value, mut arrival)) = tiles.get_mut(tile) else { continue };
        let moved = match *arrival {
            // A tile that the slide before absorbed has been drawn for the last time.
            Arrival::Absorbed { .. } => None,
            _ => moves.get(&position.0),
        };
        let Some(moved) = moved else {
            commands.entity(tile).despawn();
            continue;
        };
        let from = moved.from;
        let landed = outcome.board.tile(moved.to).unwrap_or(value.0);
        position.0 = moved.to;
        *arrival = if moved.absorbed {
            Arrival::Absorbed { from }
        } else if landed != value.0 {
            value.0 = landed;
            Arrival::Merged { from }
        } else {
            Arrival::Slid { from }
        };
    }
    if let Some(new_tile) = session.game.position(from_turn + 1).new_tile {
        commands.spawn((components(new_tile, Arrival::Appeared), ChildOf(root)));
    }
    turn.0 = Some(from_turn + 1);
    score.0 += outcome.score;

    if playback.is_audible() {
        let absorbed = outcome.moves.iter().filter(|moved| moved.absorbed);
        let merges =
            absorbed.filter_map(|moved| Some((moved.to, outcome.board.tile(moved.to)?))).collect();
        commands.trigger(SlideWatched {
            entity: root,
            merges,
            largest_before: before.largest(),
            points: outcome.score,
        });
    }
}
