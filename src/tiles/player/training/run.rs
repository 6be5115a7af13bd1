//! Plays through one stretch with no search, and works out a better risk for each board on the way.
//!
//! Losses are rare and the slides differ little, so one sampled tile would be too noisy a teacher.
//! A board's target is therefore the mean over the tiles that may appear. What the rest of the run
//! adds to that is only the surprise: how far the next board's target was from its estimate.

use super::{
    fraction, layout, random_empty_cell,
    stretches::{self, Starts},
    with_new_tile,
};
use crate::{
    seed::Rng,
    tiles::{
        Slide,
        player::{
            NEW_TILES,
            bitboard::Bitboard,
            network::{DISCOUNT, Estimate, Network},
            ranks::STRETCH,
        },
    },
};

/// A run that seeks danger goes on for this much past the end of its stretch, where the board is at its
/// fullest.
const SUM_PAST_THE_STRETCH: u32 = 64;
/// How much of the next board's surprise a board takes over, and the most that this may grow to
/// when the next board was picked more seldom than it really comes.
const LAMBDA: f32 = 0.7;
const MOST_CARRIED: f32 = 1.5;

/// How a run is played.
#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// As a real game is. Only these runs leave starts for the next stretch.
    Usual,
    /// Risky tiles appear more often than they really do, so that dangers are met.
    SeekingDanger,
    /// Its large tiles are wound along an edge, so that the coach can advise people who play so.
    Wound,
    /// One slide in so many is random, so that the coach knows untidy boards too.
    Careless { one_in: usize },
}

impl Style {
    fn pick(rng: &mut Rng) -> Self {
        match rng.below(16) {
            0 => Self::Wound,
            1 => Self::Careless { one_in: 2 << rng.below(5) },
            2..9 => Self::SeekingDanger,
            _ => Self::Usual,
        }
    }
}

/// A tile that may appear.
struct Outcome {
    chance: f32,
    /// Where each slide then leads, as an index into [`Practice::next_boards`].
    slides: [Option<u8>; 4],
}

/// What a run has found out about one of its boards.
struct Step {
    estimate: Estimate,
    /// The mean risk one move later.
    expected: f32,
    /// How much of the next step's surprise applies to this one.
    carried: f32,
}

/// Some runs of one network, and what has come of them.
pub(super) struct Practice<'a> {
    /// The boards that were played through, with their better risks.
    pub(super) samples: Vec<Estimate>,
    /// The boards on which usual runs reached the next stretch.
    pub(super) ends: Vec<Bitboard>,
    network: &'a Network,
    /// That of [`layout::penalty`].
    strictness: f32,
    rng: Rng,
    steps: Vec<Step>,
    /// What may follow the current board. These are kept only so that a move takes no allocation.
    outcomes: Vec<Outcome>,
    next_boards: Vec<Estimate>,
}

impl<'a> Practice<'a> {
    pub(super) fn new(network: &'a Network, strictness: f32, rng: Rng) -> Self {
        Self {
            samples: Vec::new(),
            ends: Vec::new(),
            network,
            strictness,
            rng,
            steps: Vec::new(),
            outcomes: Vec::new(),
            next_boards: Vec::new(),
        }
    }

    pub(super) fn play_a_run(&mut self, starts: &Starts) {
        let rng = &mut self.rng;
        let style = Style::pick(rng);
        let stretch = match style {
            Style::Careless { .. } => stretches::pick_early(rng),
            _ => stretches::pick_crowded(rng),
        };
        let board = match style {
            Style::Wound => with_new_tile(layout::wound_along_an_edge(stretch), rng),
            _ => starts.pick(stretch, rng),
        };
        let extra_sum = if style == Style::Usual { 0 } else { SUM_PAST_THE_STRETCH };
        let end = self.play(board, (stretch + 1) * STRETCH + extra_sum, style);
        if style == Style::Usual {
            self.ends.extend(end);
        }
        self.turn_steps_into_samples();
    }

    /// Plays until the tiles add up to `end_sum`, and returns the last board. `None` if it is lost.
    fn play(&mut self, board: Bitboard, end_sum: u32, style: Style) -> Option<Bitboard> {
        let mut now = Estimate { board, risk: self.network.risk(board) };
        while now.board.tile_sum() < end_sum {
            now = self.step(now, style)?;
        }
        Some(now.board)
    }

    /// Looks at the tiles that may appear, notes the step, and goes on with one that is survived.
    fn step(&mut self, now: Estimate, style: Style) -> Option<Estimate> {
        self.list_outcomes(now.board);
        let mut expected = 0.0;
        let mut total_weight = 0.0;
        let mut picked = None;
        for outcome in &self.outcomes {
            let Some(best) = self.safest(outcome) else {
                expected += outcome.chance;
                continue;
            };
            expected += outcome.chance * best.risk;
            let tilt = if style == Style::SeekingDanger { best.risk.sqrt() } else { 1.0 };
            // This picks each tile in proportion to its weight, without a list of them.
            total_weight += outcome.chance * tilt;
            if fraction(&mut self.rng) * total_weight < outcome.chance * tilt {
                picked = Some((outcome.slides, best, tilt));
            }
        }
        expected += (1.0 - expected) * layout::penalty(now.board, self.strictness);
        let mut step = Step { estimate: now, expected, carried: 0.0 };
        let next = picked.map(|(slides, best, tilt)| {
            // After a careless slide, the rest of the run says nothing about this board.
            self.careless_slide(slides, style).unwrap_or_else(|| {
                step.carried = f32::min(LAMBDA * total_weight / tilt, MOST_CARRIED);
                best
            })
        });
        self.steps.push(step);
        next
    }

    /// Lists the tiles that may appear on a board, and estimates the boards that they may slide to.
    fn list_outcomes(&mut self, board: Bitboard) {
        let [(two, chance_of_two), (four, chance_of_four)] = NEW_TILES;
        let cells = board.empty_cells().count();
        let twos = board.empty_cells().map(|cell| (cell, two, chance_of_two / cells as f32));
        // A 4 is rare, so one cell stands for all. That halves the work.
        let cell_of_four = random_empty_cell(board, &mut self.rng);
        let one_four = cell_of_four.map(|cell| (cell, four, chance_of_four));
        self.outcomes.clear();
        self.next_boards.clear();
        for (cell, exponent, chance) in twos.chain(one_four) {
            let with_tile = board.with_tile(cell, exponent);
            let slides = Slide::ALL.map(|slide| Some(self.index_of(with_tile.after(slide)?)));
            self.outcomes.push(Outcome { chance, slides });
        }
        self.network.estimate(&mut self.next_boards);
    }

    /// Returns the place of `board` in `next_boards`, and adds it if it is new. Many are not, as tiles
    /// that appear in one line slide to the same cell.
    #[inline(always)]
    fn index_of(&mut self, board: Bitboard) -> u8 {
        let known = self.next_boards.iter().position(|next| next.board == board);
        known.unwrap_or_else(|| {
            self.next_boards.push(Estimate::unknown(board));
            self.next_boards.len() - 1
        }) as u8
    }

    /// Returns the board after the safest slide. `None` means a lost game.
    fn safest(&self, outcome: &Outcome) -> Option<Estimate> {
        let choices = outcome.slides.into_iter().flatten();
        let choices = choices.map(|index| self.next_boards[usize::from(index)]);
        choices.min_by(|one, other| one.risk.total_cmp(&other.risk))
    }

    /// Returns the board after a random one of `slides`, if it is time for one and it moves anything.
    fn careless_slide(&mut self, slides: [Option<u8>; 4], style: Style) -> Option<Estimate> {
        let Style::Careless { one_in } = style else { return None };
        let index = (*slides.get(self.rng.below(one_in * slides.len()))?)?;
        Some(self.next_boards[usize::from(index)])
    }

    /// Goes from the last step back, so that each surprise is known in time.
    fn turn_steps_into_samples(&mut self) {
        /// A surprise must not make a risk vanish.
        const LEAST_SHARE: f32 = 0.3;
        let mut surprise = 0.0;
        while let Some(Step { estimate, expected, carried }) = self.steps.pop() {
            let target = DISCOUNT * (expected + carried * surprise);
            let target = target.max(LEAST_SHARE * expected).min(1.0);
            surprise = target - estimate.risk;
            self.samples.push(Estimate { board: estimate.board, risk: target });
        }
    }
}
