//! Chooses which stretch of a game to practise, and from which board. Whole games would spend most of
//! their moves on the easy ones.
//!
//! Stretches are numbered from 0, so a stretch's number has a bit for each of its large tiles.

use super::layout;
use crate::{
    seed::Rng,
    tiles::player::{bitboard::Bitboard, network::TRAINED_SUM, ranks::STRETCH},
};

const STRETCH_COUNT: u32 = TRAINED_SUM / STRETCH;
const STARTS_KEPT: usize = 512;
const MOST_IMPORTANCE: usize = 1000;

/// Returns how much a stretch is worth practising for itself.
fn importance(stretch: u32) -> usize {
    match stretch.count_ones() {
        6 => MOST_IMPORTANCE,
        5 => 200,
        4 => 50,
        3 => 20,
        _ => 10,
    }
}

/// Picks a stretch, and much prefers those with many large tiles.
pub(super) fn pick_crowded(rng: &mut Rng) -> u32 {
    loop {
        let stretch = rng.below(STRETCH_COUNT as usize) as u32;
        // The merges that end a crowded stretch may go on in the next.
        let inherited = importance(stretch.saturating_sub(1)) / 4;
        if rng.below(MOST_IMPORTANCE) < importance(stretch).max(inherited) {
            return stretch;
        }
    }
}

/// Picks a stretch, and much prefers the early ones, where most people's games end.
pub(super) fn pick_early(rng: &mut Rng) -> u32 {
    let bound = STRETCH_COUNT >> rng.below(STRETCH_COUNT.ilog2() as usize + 1);
    rng.below(bound as usize) as u32
}

/// For each stretch, boards on which it was recently reached.
pub(super) struct Starts(Vec<Vec<Bitboard>>);

impl Starts {
    /// Until a stretch is reached, it starts with only its large tiles, in their places.
    pub(super) fn new() -> Self {
        let boards = |stretch| vec![layout::in_the_block(stretch); STARTS_KEPT];
        Self((0..STRETCH_COUNT).map(boards).collect())
    }

    pub(super) fn pick(&self, stretch: u32, rng: &mut Rng) -> Bitboard {
        self.0[stretch as usize][rng.below(STARTS_KEPT)]
    }

    /// Keeps a board on which a stretch has just begun, in place of a random other.
    pub(super) fn add(&mut self, board: Bitboard, rng: &mut Rng) {
        if let Some(starts) = self.0.get_mut((board.tile_sum() / STRETCH) as usize) {
            starts[rng.below(STARTS_KEPT)] = board;
        }
    }
}
