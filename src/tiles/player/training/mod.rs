//! Trains the network on its own play, from nothing.
//!
//! In each round the network plays many [runs](run) through single [`stretches`] of a game, on all
//! cores. The [`learner`] then fits it to what those runs found out. At first it is guided to a
//! [`layout`].

mod layout;
mod learner;
mod run;
mod stretches;

use super::{bitboard::Bitboard, network::Estimate};
use crate::{Seed, progress::ProgressToken, seed::Rng, threads, tiles::game::NEW_TILES_PER_FOUR};
use learner::Learner;
use run::Practice;
use std::convert::Infallible;
use stretches::Starts;

/// The guidance to the [`layout`] fades over the first so many moves.
const GUIDED_MOVES: u64 = 20_000_000;

/// A round is played in so many parts, whatever the number of cores, so that the result is the same.
const PARTS_PER_ROUND: u64 = 16;

/// Trains the network on about `moves` moves, and returns the bytes of its file. They are the same on
/// every platform.
pub(crate) fn train(moves: u64, seed: Seed, token: &ProgressToken) -> Vec<u8> {
    let mut rng = seed.rng();
    let mut learner = Learner::new(&mut rng);
    let mut starts = Starts::new();
    let mut played = 0;
    while played < moves {
        let network = learner.round();
        let strictness = f32::max(0.0, 1.0 - played as f32 / GUIDED_MOVES as f32);
        let Ok(parts) = threads::map_in_parallel::<_, Infallible>(PARTS_PER_ROUND, |part| {
            // A round has more moves than parts, so no two parts share a stream.
            let mut practice = Practice::new(&network, strictness, seed.rng_for(1 + played + part));
            while (practice.samples.len() as u64) < round_length(played) / PARTS_PER_ROUND {
                practice.play_a_run(&starts);
            }
            Some(Ok(practice))
        });
        let mut samples: Vec<Estimate> = Vec::new();
        for practice in parts {
            samples.extend(practice.samples);
            for board in practice.ends {
                starts.add(board, &mut rng);
            }
        }
        rng.shuffle(&mut samples);
        // The learning rate falls to 0, which reduces the noise.
        learner.learn(&samples, 1.0 - played as f32 / moves as f32);
        played += samples.len() as u64;
        token.advance_to(played as f32 / moves as f32);
    }
    learner.round().encode()
}

/// Returns how many moves the next round has. Early rounds are short, as the network then changes fast.
fn round_length(played: u64) -> u64 {
    u64::min(20_000 + played / 50, 500_000)
}

/// Returns the board with a random new tile.
fn with_new_tile(board: Bitboard, rng: &mut Rng) -> Bitboard {
    let exponent = if rng.below(NEW_TILES_PER_FOUR) == 0 { 2 } else { 1 };
    random_empty_cell(board, rng).map_or(board, |cell| board.with_tile(cell, exponent))
}

fn random_empty_cell(board: Bitboard, rng: &mut Rng) -> Option<usize> {
    board.empty_cells().nth(rng.below(board.empty_cells().count()))
}

/// Returns a random number from 0 up to 1.
fn fraction(rng: &mut Rng) -> f32 {
    const STEPS: usize = 1 << f32::MANTISSA_DIGITS;
    rng.below(STEPS) as f32 / STEPS as f32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tiles::player::network::Network;

    fn trained(moves: u64, seed: u64) -> Vec<u8> {
        train(moves, Seed(seed), &ProgressToken::default())
    }

    #[test]
    fn training_repeats_itself_on_any_number_of_cores() {
        let one_core = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
        let file = one_core.install(|| trained(50_000, 1));
        assert!(file == trained(50_000, 1) && file != trained(50_000, 2));
    }

    #[test]
    fn training_learns_that_room_is_good() {
        let network = Network::decode(trained(300_000, 1).as_slice().try_into().unwrap());
        let roomy = network.risk(Bitboard(0xEDC0_BA90_1000_2100));
        let crowded = network.risk(Bitboard(0xEDC1_BA93_2514_0132));
        assert!(crowded > 2.0 * roomy, "{crowded} {roomy}");
    }
}
