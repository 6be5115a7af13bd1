//! 2048 on stage: a table with a game, and an entity for each tile.

mod captions;
mod classic;
mod coach;
mod flourish;
mod layout;
mod map;
mod slide;
mod solving;
mod sprites;
mod table;

use bevy::prelude::*;
pub(super) use classic::{ClassicAction, Records};
pub(super) use coach::{CoachAction, view::cost_of};
pub(super) use map::SequenceMap;
#[cfg(test)]
pub(super) use slide::{Arrival, Cell, Value};
pub(super) use table::{Table, TableAction};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        table::plugin,
        solving::plugin,
        slide::plugin,
        layout::plugin,
        sprites::plugin,
        captions::plugin,
        map::plugin,
        classic::plugin,
        coach::plugin,
        flourish::plugin,
    ));
}
