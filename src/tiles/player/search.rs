//! Expectimax: the mean over the tiles that may appear, and the best over the slides that answer.

use crate::tiles::Slide;
use std::{
    collections::HashMap,
    hash::{BuildHasherDefault, Hash, Hasher},
};

/// A board as the search needs it.
pub(super) trait Position: Clone + Eq + Hash {
    /// The position after a slide and what the slide gains, or `None` if nothing moves.
    fn after(&self, slide: Slide) -> Option<(Self, f32)>;
    fn empty_cells(&self) -> impl Iterator<Item = usize>;
    fn with_tile(&self, cell: usize, exponent: u8) -> Self;
    /// A guess at the worth of a position that awaits its new tile. A lost game is worth 0.
    fn outlook(&self) -> f32;
    /// The work of one such guess.
    fn cell_count(&self) -> usize;
}

struct Newcomer {
    exponent: u8,
    chance: f32,
    depth_used: u8,
}

/// A 4 is rare, so it is followed one slide less far. Depth then falls exactly as the sum of the
/// tiles rises, and a position has the same depth left on every path to it.
const NEWCOMERS: [Newcomer; 2] = [
    Newcomer { exponent: 1, chance: 0.9, depth_used: 1 },
    Newcomer { exponent: 2, chance: 0.1, depth_used: 2 },
];

/// Ends the deepening where every line of play is soon lost, so that the work stops growing.
const MAX_DEPTH: u8 = 8;

/// The worth of each of [`Slide::ALL`], from the deepest search expected to judge at most `effort`
/// cells. A crowded board, where a game is lost or saved, is thus searched deepest.
pub(super) fn rate<P: Position>(position: &P, effort: usize) -> [Option<f32>; 4] {
    let choices = Slide::ALL.map(|slide| position.after(slide));
    let growth = 2 * (position.empty_cells().count() + 2);
    let mut search = Search { known: HashMap::default(), guesses: 0 };
    let mut worths = [None; 4];
    for depth in 0..=MAX_DEPTH {
        search.known.clear();
        search.guesses = 0;
        worths = choices.each_ref().map(|choice| {
            choice.as_ref().map(|(after, gain)| gain + search.before_tile(after, depth))
        });
        if (search.guesses * position.cell_count()).saturating_mul(growth) > effort {
            break;
        }
    }
    worths
}

struct Search<P> {
    known: HashMap<P, f32, BuildHasherDefault<FoldingHasher>>,
    guesses: usize,
}

impl<P: Position> Search<P> {
    #[inline(always)]
    fn before_tile(&mut self, position: &P, depth: u8) -> f32 {
        if depth == 0 {
            self.guesses += 1;
            return position.outlook();
        }
        self.mean_over_tiles(position, depth)
    }

    fn mean_over_tiles(&mut self, position: &P, depth: u8) -> f32 {
        if let Some(&worth) = self.known.get(position) {
            return worth;
        }
        // The slide that led here left a cell empty, so the mean is of something.
        let (mut total, mut cells) = (0.0, 0.0);
        for cell in position.empty_cells() {
            for Newcomer { exponent, chance, depth_used } in NEWCOMERS {
                let dealt = position.with_tile(cell, exponent);
                total += chance * self.best_slide(&dealt, depth.saturating_sub(depth_used));
            }
            cells += 1.0;
        }
        self.known.insert(position.clone(), total / cells);
        total / cells
    }

    fn best_slide(&mut self, position: &P, depth: u8) -> f32 {
        let mut best = 0.0;
        for slide in Slide::ALL {
            if let Some((after, gain)) = position.after(slide) {
                best = f32::max(best, gain + self.before_tile(&after, depth));
            }
        }
        best
    }
}

/// One multiplication a word. The standard hasher takes as long as judging the position would.
#[derive(Default)]
struct FoldingHasher(u64);

impl Hasher for FoldingHasher {
    fn write(&mut self, bytes: &[u8]) {
        for word in bytes.chunks(8) {
            self.write_u64(word.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)));
        }
    }

    fn write_u64(&mut self, word: u64) {
        const GOLDEN_RATIO: u128 = 0x9E37_79B9_7F4A_7C15;
        let product = u128::from(self.0 ^ word) * GOLDEN_RATIO;
        self.0 = product as u64 ^ (product >> 64) as u64;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
