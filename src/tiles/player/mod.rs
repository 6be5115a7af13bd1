//! The computer player of classic 2048. It sees only the board, and always gives the same answer.
//!
//! It rates slides by an expectimax [`search`], which deepens while the expected work fits the
//! [`Strength`]. The positions at the end of the search are evaluated in one of three ways:
//!
//! - A 4×4 board goes to a learned [`network`], which estimates the risk of losing soon. The higher
//!   that risk, the more work the search may do.
//! - A 4×4 board with larger tiles than the network was trained on goes through [`scaling`] first.
//! - Any other board goes to a [`heuristic`], which is weaker and slower. So does a 4×4 board with
//!   a tile of 1, or with tiles too large for the network that cannot be scaled down.
//!
//! The network gives ratings in points. The heuristic gives only shares of the best slide's value.
//!
//! `tilefarm train assets/player/network.bin` repeats the network's [`training`].

mod bitboard;
mod features;
mod heuristic;
mod network;
mod playout;
mod ranks;
mod ratings;
mod review;
mod scaling;
mod search;
mod strength;
#[cfg(test)]
mod tests;
mod training;

pub(crate) use network::load_network;
pub(crate) use playout::Playout;
pub(crate) use ratings::{Rating, Ratings};
pub(crate) use review::{RatedSlide, Review, review};
pub(crate) use strength::Strength;

use super::Board;
use crate::{Seed, progress::ProgressToken};
use heuristic::HeuristicBoard;
use ratings::Unit;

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
        let effort = self.strength.effort();
        let (values, unit) = match scaling::to_bitboard(board) {
            Some(bitboard) => (search::rate(&bitboard, effort), Unit::Points),
            None => (HeuristicBoard::of(board).rate(effort), Unit::Relative),
        };
        Ratings { values, unit }
    }
}

/// Trains a network from scratch for about `moves` moves, and returns the bytes of its file.
pub(crate) fn train(moves: u64, seed: Seed, token: &ProgressToken) -> Vec<u8> {
    training::learn(moves, seed, token).encode()
}
