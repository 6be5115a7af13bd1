//! Chooses which part of a game to practise. Whole games would seldom reach the hard parts.

use super::with_new_tile;
use crate::{
    seed::Rng,
    tiles::player::{bitboard::Bitboard, network::TRAINED_SUM},
};

/// The sum of the tiles grows by this much in a stage.
const STAGE_LENGTH: u32 = 512;
const STAGE_COUNT: usize = (TRAINED_SUM / STAGE_LENGTH) as usize;
const STARTS_KEPT: usize = 256;
/// How much the latest run counts in a stage's share of losses.
const LATEST_RUN_WEIGHT: f32 = 0.01;
/// A loss may have its cause in the stage before, so that stage takes this share of the blame.
const EARLIER_STAGE_BLAME: f32 = 0.3;
/// Added to a stage's losses, so that even one that is never lost is sometimes picked.
const LOSSES_FLOOR: f32 = 0.002;

/// One stretch of a game, in which the sum of the tiles grows by [`STAGE_LENGTH`].
#[derive(Clone)]
struct Stage {
    /// Boards on which the stage before was recently passed.
    starts: Vec<Bitboard>,
    /// The share of recent runs that were lost.
    losses: f32,
}

/// All the stages of a game, from the first.
pub(super) struct Stages(Vec<Stage>);

/// Returns the sum of the tiles at which `stage` is passed.
pub(super) fn end_of(stage: usize) -> u32 {
    (stage as u32 + 1) * STAGE_LENGTH
}

/// Returns how much a stage is worth practising for itself, from 0 to 1000.
fn importance(stage: usize) -> usize {
    // A stage's number has a bit for each of its tiles of 512 or more.
    match stage.count_ones() {
        6 => 1000,
        5 => 200,
        4 => 40,
        3 => 12,
        _ => 6,
    }
}

impl Stages {
    pub(super) fn new() -> Self {
        Self(vec![Stage { starts: Vec::new(), losses: 0.5 }; STAGE_COUNT])
    }

    /// Picks among the stages reached so far, and prefers those that are often lost.
    pub(super) fn pick(&self, rng: &mut Rng) -> usize {
        let reached = self.reached();
        loop {
            let stage = rng.below(reached);
            let next_losses = self.0.get(stage + 1).map_or(0.0, |next| next.losses);
            let losses = f32::max(self.0[stage].losses, EARLIER_STAGE_BLAME * next_losses);
            if (rng.below(1000) as f32) < 1000.0 * (losses + LOSSES_FLOOR).sqrt() {
                return stage;
            }
        }
    }

    /// Picks among the stages reached so far, and much prefers those with many large tiles.
    pub(super) fn pick_crowded(&self, rng: &mut Rng) -> usize {
        let reached = self.reached();
        loop {
            let stage = rng.below(reached);
            // The merges that end a crowded stage may go on in the next.
            let inherited = importance(stage.saturating_sub(1)) / 4;
            let per_thousand = importance(stage).max(inherited);
            if rng.below(1000) < per_thousand {
                return stage;
            }
        }
    }

    fn reached(&self) -> usize {
        // The first stage needs no starts, so it is always reached.
        1 + self.0[1..].iter().take_while(|stage| !stage.starts.is_empty()).count()
    }

    /// Returns a random board to start `stage` from. The first stage starts from a single new tile.
    pub(super) fn start_of(&self, stage: usize, rng: &mut Rng) -> Bitboard {
        let starts = &self.0[stage].starts;
        let start = starts.get(rng.below(starts.len())).copied();
        start.unwrap_or_else(|| with_new_tile(Bitboard::default(), rng).0)
    }

    /// Records a run of `stage` that was passed on the board `end`, or lost if there is none.
    pub(super) fn record(&mut self, stage: usize, end: Option<Bitboard>, rng: &mut Rng) {
        let losses = &mut self.0[stage].losses;
        *losses += LATEST_RUN_WEIGHT * (f32::from(end.is_none()) - *losses);
        if let (Some(end), Some(Stage { starts, .. })) = (end, self.0.get_mut(stage + 1)) {
            if starts.len() == STARTS_KEPT {
                starts.swap_remove(rng.below(STARTS_KEPT));
            }
            starts.push(end);
        }
    }
}
