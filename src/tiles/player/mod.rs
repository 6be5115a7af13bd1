//! A player of the classic game. It sees the board and nothing else, and always answers the same.
//!
//! One expectimax search serves two judges: a learned network for 4×4 boards, and a rule of
//! tidiness for all others.

mod bitboard;
mod features;
mod grid;
mod likeness;
mod network;
mod playout;
mod ratings;
mod review;
mod search;
mod strength;
#[cfg(test)]
mod tests;
mod training;

pub(crate) use playout::Playout;
pub(crate) use ratings::{Rating, Ratings};
pub(crate) use review::{RatedSlide, Review, review};
pub(crate) use strength::Strength;

use super::Board;
use crate::{Seed, progress::ProgressToken};
use grid::Grid;
use ratings::Unit;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Player {
    strength: Strength,
}

impl Player {
    pub(crate) fn new(strength: Strength) -> Self {
        Self { strength }
    }

    pub(crate) fn rate(&self, board: &Board) -> Ratings {
        let effort = self.strength.effort();
        match likeness::likeness(board) {
            Some((bitboard, unit)) => Ratings { worths: search::rate(&bitboard, effort), unit },
            None => Ratings { worths: Grid::of(board).rate(effort), unit: Unit::Relative },
        }
    }
}

/// The file of a network learned from nothing in about so many moves.
pub(crate) fn train(moves: u64, seed: Seed, token: &ProgressToken) -> Vec<u8> {
    network::encode(&training::learn(moves, seed, token))
}
