//! 2048: the board, the slide, the classic game and the solver. Nothing here knows about Bevy.

mod board;
mod slide;

pub use board::{Board, Tile};
pub(crate) use board::{Side, Spot};
pub use slide::Slide;
pub(crate) use slide::{Journey, Outcome};
