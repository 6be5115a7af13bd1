//! Expectimax search: averages over the tiles that may appear, and takes the best slide after each.

use crate::tiles::Slide;
use std::{
    collections::HashMap,
    hash::{BuildHasherDefault, Hash, Hasher},
};

/// What the search needs from a board.
pub(super) trait Searchable: Clone + Eq + Hash {
    /// Returns the board after a slide, or `None` if nothing moves.
    fn after(&self, slide: Slide) -> Option<Self>;
    fn empty_cells(&self) -> impl Iterator<Item = usize>;
    fn with_tile(&self, cell: usize, exponent: u8) -> Self;
    /// Estimates the value of a board before its new tile appears. A lost game is worth 0.
    fn evaluate(&self) -> f32;
    /// Returns the number of cells, which measures the work of one evaluation.
    fn cell_count(&self) -> usize;
    /// Returns how many times the usual effort a board deserves whose best slide has this value.
    fn effort_factor(best_value: f32) -> f32;
}

/// A tile that may appear after a slide, with its chance and the search depth that it uses up.
struct NewTile {
    exponent: u8,
    chance: f32,
    depth_used: u8,
}

/// A 4 is rare, so it is followed one slide less far. Depth then falls exactly as the sum of the
/// tiles rises, so a board has the same depth left on every path, and the cache needs no depth.
const NEW_TILES: [NewTile; 2] = [
    NewTile { exponent: 1, chance: 0.9, depth_used: 1 },
    NewTile { exponent: 2, chance: 0.1, depth_used: 2 },
];

/// The deepest search. Where every line of play soon loses, the work stops growing with depth, so
/// the effort alone would never end the deepening.
const MAX_DEPTH: u8 = 8;

/// Returns the value of each of [`Slide::ALL`], from the deepest search expected to evaluate at
/// most `effort` cells, times the board's [`effort_factor`](Searchable::effort_factor).
pub(super) fn rate<P: Searchable>(position: &P, effort: usize) -> [Option<f32>; 4] {
    let choices = Slide::ALL.map(|slide| position.after(slide));
    // This estimates how many times more work each further slide of depth takes.
    let growth = 2 * (position.empty_cells().count() + 2);
    let mut search = Search { cache: HashMap::default(), evaluations: 0 };
    let mut values = [None; 4];
    for depth in 0..=MAX_DEPTH {
        search.cache.clear();
        search.evaluations = 0;
        values =
            choices.each_ref().map(|after| Some(search.value_before_tile(after.as_ref()?, depth)));
        let next_effort = (search.evaluations * position.cell_count()).saturating_mul(growth);
        let best_value = values.into_iter().flatten().fold(0.0, f32::max);
        if next_effort as f32 > effort as f32 * P::effort_factor(best_value) {
            break;
        }
    }
    values
}

/// The working state of one search: the values found so far, and how many boards were evaluated.
struct Search<P> {
    cache: HashMap<P, f32, BuildHasherDefault<FoldingHasher>>,
    evaluations: usize,
}

impl<P: Searchable> Search<P> {
    /// Returns the value of a board that has just slid, looking `depth` slides ahead.
    #[inline(always)]
    fn value_before_tile(&mut self, position: &P, depth: u8) -> f32 {
        if depth == 0 {
            self.evaluations += 1;
            return position.evaluate();
        }
        self.mean_over_tiles(position, depth)
    }

    /// Averages the best slide's value over every new tile that may appear.
    fn mean_over_tiles(&mut self, position: &P, depth: u8) -> f32 {
        if let Some(&value) = self.cache.get(position) {
            return value;
        }
        // The slide that led here left a cell empty, so `cells` ends above 0.
        let mut total = 0.0;
        let mut cells = 0.0;
        for cell in position.empty_cells() {
            for NewTile { exponent, chance, depth_used } in NEW_TILES {
                let with_tile = position.with_tile(cell, exponent);
                total +=
                    chance * self.value_of_best_slide(&with_tile, depth.saturating_sub(depth_used));
            }
            cells += 1.0;
        }
        self.cache.insert(position.clone(), total / cells);
        total / cells
    }

    /// Returns the value of the best slide, or 0 if none is possible.
    fn value_of_best_slide(&mut self, position: &P, depth: u8) -> f32 {
        let mut best = 0.0;
        for slide in Slide::ALL {
            if let Some(after) = position.after(slide) {
                best = f32::max(best, self.value_before_tile(&after, depth));
            }
        }
        best
    }
}

/// A hasher with one multiplication per word. The standard one is as slow as an evaluation.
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
