//! The search on boards that the network cannot rate: an expectimax to a fixed depth. It averages over
//! the tiles that may appear, and takes the best slide after each.

use super::{NEW_TILES, heuristic::HeuristicBoard};
use crate::tiles::Slide;
use rustc_hash::FxHashMap;

/// The deepest search. Where every line of play soon loses, the work stops growing with depth, so
/// the effort alone would never end the deepening.
const MAX_DEPTH: u8 = 8;

/// Returns the value of each of [`Slide::ALL`], from the deepest search expected to evaluate at
/// most `effort` cells.
pub(super) fn rate(position: &HeuristicBoard, effort: usize) -> [Option<f32>; 4] {
    let choices = Slide::ALL.map(|slide| position.after(slide));
    // This estimates how many times more work each further slide of depth takes.
    let growth = 2 * (position.empty_cells().count() + 2);
    let mut search = Search { cache: FxHashMap::default(), evaluations: 0 };
    let mut values = [None; 4];
    for depth in 0..=MAX_DEPTH {
        search.cache.clear();
        search.evaluations = 0;
        values =
            choices.each_ref().map(|after| Some(search.value_before_tile(after.as_ref()?, depth)));
        let next_effort = (search.evaluations * position.cell_count()).saturating_mul(growth);
        if next_effort > effort {
            break;
        }
    }
    values
}

/// The working state of one search: the values found so far, and how many boards were evaluated.
struct Search {
    cache: FxHashMap<HeuristicBoard, f32>,
    evaluations: usize,
}

impl Search {
    /// Returns the value of a board that has just slid, looking `depth` slides ahead.
    #[inline(always)]
    fn value_before_tile(&mut self, position: &HeuristicBoard, depth: u8) -> f32 {
        if depth == 0 {
            self.evaluations += 1;
            return position.evaluate();
        }
        self.mean_over_tiles(position, depth)
    }

    /// Averages the best slide's value over every new tile that may appear.
    fn mean_over_tiles(&mut self, position: &HeuristicBoard, depth: u8) -> f32 {
        if let Some(&value) = self.cache.get(position) {
            return value;
        }
        // The slide that led here left a cell empty, so `cells` ends above 0.
        let mut total = 0.0;
        let mut cells = 0.0;
        for cell in position.empty_cells() {
            for (exponent, chance) in NEW_TILES {
                // A 4 is rare, so it is followed one slide less far. Depth then falls exactly as the
                // sum of the tiles rises, so a board has the same depth left on every path, and the
                // cache needs no depth.
                let depth_left = depth.saturating_sub(exponent);
                let with_tile = position.with_tile(cell, exponent);
                total += chance * self.value_of_best_slide(&with_tile, depth_left);
            }
            cells += 1.0;
        }
        self.cache.insert(position.clone(), total / cells);
        total / cells
    }

    /// Returns the value of the best slide, or 0 if none is possible.
    fn value_of_best_slide(&mut self, position: &HeuristicBoard, depth: u8) -> f32 {
        let mut best = 0.0;
        for slide in Slide::ALL {
            if let Some(after) = position.after(slide) {
                best = f32::max(best, self.value_before_tile(&after, depth));
            }
        }
        best
    }
}
