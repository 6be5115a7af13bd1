//! 2048: the board, the slide, the classic game, the solver and the player. None knows about Bevy.

mod board;
mod game;
pub(crate) mod player;
mod slide;
pub mod solver;

pub use board::{Board, Tile};
pub(crate) use board::{Side, Spot};
pub(crate) use game::{Game, Piece, TileId};
pub use slide::Slide;
