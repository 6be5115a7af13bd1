//! 2048: the board, the slide, the classic game and the solver. Nothing here knows about Bevy.

mod board;
mod game;
mod slide;
pub mod solver;

pub use board::{Board, Tile};
pub(crate) use board::{Side, Spot};
pub(crate) use game::{Game, Piece, TileId};
pub use slide::Slide;
