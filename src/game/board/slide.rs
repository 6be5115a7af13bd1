//! The tile entities, and the slide system that moves and merges them.

use super::{Table, flourish::Flourishes};
use crate::{
    game::{
        Phase,
        sounds::Sounds,
        stage::{OnStage, Playback},
    },
    sound::Sound,
    tiles::{Board, Piece, Spot, Tile, TileId},
};
use bevy::{platform::collections::HashMap, prelude::*};

#[derive(Component)]
#[require(Sprite)]
struct Identity(TileId);

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(in crate::game) struct Cell(pub(in crate::game) Spot);

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(in crate::game) struct Value(pub(in crate::game) Tile);

/// How a tile came to its cell in the last slide.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(in crate::game) enum Arrival {
    Slid {
        from: Spot,
    },
    /// It took another in, and doubled.
    Merged {
        from: Spot,
    },
    /// It is off the board, and stays only so that the merge can be drawn, forwards or back.
    Absorbed {
        from: Spot,
    },
    Appeared,
}

/// The turn that a table's entities stand at, if they stand at any of the present game.
#[derive(Component, Default)]
pub(super) struct Shown(Option<usize>);

impl Shown {
    pub(super) fn forget(&mut self) {
        self.0 = None;
    }
}

fn components(piece: Piece, arrival: Arrival) -> impl Bundle {
    (Identity(piece.id), Cell(piece.spot), Value(piece.tile), arrival)
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (restore, slide).chain().in_set(Phase::Rules));
}

/// After a jump or a step back, stands the tiles where they were before the slide to be shown.
fn restore(
    table: Single<(Entity, &Table, &Playback, &mut Shown), With<OnStage>>,
    tiles: Query<(Entity, &ChildOf, &Identity)>,
    mut commands: Commands,
) {
    let (root, table, playback, mut shown) = table.into_inner();
    let before = playback.done().saturating_sub(1);
    if shown.0 == Some(playback.done()) || (shown.0 == Some(before) && before < playback.done()) {
        return;
    }
    let own = tiles.iter().filter(|(_, parent, _)| parent.parent() == root);
    let mut existing: HashMap<TileId, Entity> =
        own.map(|(entity, _, identity)| (identity.0, entity)).collect();
    for &piece in &table.game.position(before).pieces {
        let standing = components(piece, Arrival::Slid { from: piece.spot });
        match existing.remove(&piece.id) {
            Some(entity) => _ = commands.entity(entity).insert(standing),
            None => _ = commands.spawn((standing, ChildOf(root))),
        }
    }
    existing.into_values().for_each(|entity| commands.entity(entity).despawn());
    shown.0 = Some(before);
}

/// Applies the next slide to the tile entities, by the merge-once rule.
fn slide(
    table: Single<(Entity, &Table, &Playback, &mut Shown, &mut Flourishes), With<OnStage>>,
    mut tiles: Query<(Entity, &ChildOf, &mut Cell, &mut Value, &mut Arrival)>,
    mut sounds: ResMut<Sounds>,
    mut commands: Commands,
) {
    let (root, table, playback, mut shown, mut flourishes) = table.into_inner();
    let Some(turn) = shown.0.filter(|&turn| turn < playback.done()) else { return };
    let Some(&slide) = table.game.slides().get(turn) else { return };

    let own = tiles.iter_mut().filter(|(_, parent, ..)| parent.parent() == root);
    let (gone, on_board): (Vec<_>, Vec<_>) =
        own.partition(|(.., arrival)| matches!(**arrival, Arrival::Absorbed { .. }));
    gone.into_iter().for_each(|(entity, ..)| commands.entity(entity).despawn());

    let board = Board::from_tiles(
        table.game.side(),
        on_board.iter().map(|(_, _, cell, value, _)| (cell.0, value.0)),
    );
    let outcome = board.slide(slide);
    if playback.is_audible() {
        let merges = outcome.moves.iter().filter(|tile_move| tile_move.absorbed);
        let made = merges.filter_map(|tile_move| outcome.board.tile(tile_move.to)).max();
        sounds.play(
            made.map_or(Sound::Slide, |tile| Sound::Merge { exponent: tile.exponent() }),
            0.0,
        );
        if table.celebrates(turn + 1) {
            sounds.play(Sound::Fanfare, 0.0);
            flourishes.stars = Some(((), 0.0));
        }
        if table.is_classic() && outcome.score > 0 {
            flourishes.gain = Some((outcome.score, 0.0));
        }
    }
    let moves = outcome.moves_by_origin();
    for (_, _, mut cell, mut value, mut arrival) in on_board {
        let Some(tile_move) = moves.get(&cell.0) else { continue };
        let (from, landed) = (tile_move.from, outcome.board.tile(tile_move.to).unwrap_or(value.0));
        cell.0 = tile_move.to;
        *arrival = if tile_move.absorbed {
            Arrival::Absorbed { from }
        } else if value.set_if_neq(Value(landed)) {
            Arrival::Merged { from }
        } else {
            Arrival::Slid { from }
        };
    }
    if let Some(new_tile) = table.game.position(turn + 1).new_tile {
        commands.spawn((components(new_tile, Arrival::Appeared), ChildOf(root)));
    }
    shown.0 = Some(turn + 1);
}
