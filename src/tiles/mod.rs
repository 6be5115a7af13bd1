//! 2048: the board, the slide, the classic game, the solver and the player. None knows about Bevy.

mod board;
mod contestant;
mod game;
pub(crate) mod player;
mod running_game;
pub(crate) mod search_tree;
mod slide;
pub mod solver;

pub use board::{Board, Tile};
pub(crate) use board::{Side, Spot};
pub(crate) use contestant::Contestant;
pub(crate) use game::{Game, Piece, TileId, new_tile_of_turn};
pub(crate) use running_game::RunningGame;
pub use slide::Slide;
