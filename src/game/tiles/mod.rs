//! 2048 in Bevy: an entity for each tile, the slide system, and how they look.
//!
//! A [`TileSession`] holds the trace, and the tile entities under it hold the board as it stands.

mod contest;
mod hint;
mod search;
mod session;
mod slide;
mod small_board;
mod view;

use bevy::prelude::*;
pub use {
    contest::ContestSession, hint::*, search::foreign_search, session::*, slide::*, small_board::*,
    view::*,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        session::plugin,
        slide::plugin,
        view::plugin,
        search::plugin,
        contest::plugin,
    ));
}
