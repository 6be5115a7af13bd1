//! The computer player of classic 2048. It sees only the board, and always gives the same answer.
//!
//! It rates slides by searching ahead, for as long as its [`Strength`] allows:
//!
//! - On a 4×4 board, the [`lookahead`] asks a learned [`network`] for the risk of losing soon, and
//!   searches most where that is highest. A [`prospect`] turns the risk into a chance.
//! - A 4×4 board with larger tiles than the network was trained on goes through [`scaling`] first.
//! - Any other board goes to a plain [`search`] with a [`heuristic`], which is weaker and slower. So
//!   does a 4×4 board with a tile of 1, or with large tiles that cannot be scaled down.
//!
//! `tilefarm train assets/player/network.bin` runs the network's [`training`].

mod bitboard;
mod features;
mod heuristic;
mod lookahead;
mod network;
mod playout;
mod prospect;
mod ranks;
mod ratings;
mod review;
mod scaling;
mod search;
mod strength;
#[cfg(test)]
mod tests;
mod training;

pub(crate) use playout::Playout;
pub(crate) use ratings::{Rating, Ratings};
pub(crate) use review::{RatedSlide, Review, review};
pub(crate) use strength::Strength;
pub(crate) use training::train;

use super::{Board, Side};
use crate::message::Message;
use heuristic::HeuristicBoard;
use prospect::Prospect;

/// The exponent of each tile that may appear, with its chance.
const NEW_TILES: [(u8, f32); 2] = [(1, 0.9), (2, 0.1)];

/// The computer player at one strength. It keeps nothing between moves.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Player {
    strength: Strength,
}

impl Player {
    pub(crate) fn new(strength: Strength) -> Self {
        Self { strength }
    }

    /// Rates each slide that changes `board`.
    pub(crate) fn rate(&self, board: &Board) -> Ratings {
        // Until a browser has fetched the network, the heuristic rates every board.
        let Some((network, bitboard)) = network::built_in().zip(scaling::to_bitboard(board)) else {
            let values = search::rate(&HeuristicBoard::of(board), self.strength.effort());
            return Ratings { values, prospect: None };
        };
        let risks = lookahead::risks(network, bitboard, self.strength.least_threshold());
        let values = risks.map(|risk| risk.map(|risk| -risk));
        Ratings { values, prospect: Some(Prospect::of(board, bitboard)) }
    }
}

/// Makes the network ready, if boards of this side need it. Call it in a job, before any rating or
/// report. It fails only in a browser that is offline.
pub(crate) fn load_network(side: Side) -> Result<(), Message> {
    if side == Side::CLASSIC { network::load() } else { Ok(()) }
}
