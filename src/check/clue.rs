//! Tells which direction and which kind of line go wrong, when no known mistake fits.
//!
//! A program prints only its answer, so the slides that it made cannot be seen. But if its answer
//! is too low, then it got something wrong on every way to a larger tile. So each *suspect* is some
//! directions with one kind of line. A suspect is cleared if there is such a way that avoids it.
//! Of those that are left, the clue is the one that the right answers needed least often.

use super::{Attempt, line_kind::LineKind};
use crate::tiles::{
    Board,
    Slide::{self, Down, Left, Right, Up},
    Spot,
};
use std::{collections::HashMap, fmt};

/// Every way of sliding a board is tried, which is quick only up to this side.
const LARGEST_SIDE: u8 = 4;
/// Fewer wrong answers than this would have much in common by chance.
const FEWEST_FAILURES: usize = 3;
/// The directions that a suspect may have, the fewest first.
const DIRECTIONS: [&[Slide]; 9] = [
    &[Up],
    &[Down],
    &[Left],
    &[Right],
    &[Up, Down],
    &[Left, Right],
    &[Up, Left],
    &[Down, Right],
    &Slide::ALL,
];

/// What all of a program's low answers have in common.
#[derive(Clone, Debug)]
pub(crate) struct Clue {
    suspect: Suspect,
    /// The smallest failing board, turned or mirrored so that the program gets it right.
    pub(crate) passing_twin: Option<Board>,
}

/// Sliding one kind of line in one of some directions.
#[derive(Clone, Copy, Debug)]
struct Suspect {
    slides: &'static [Slide],
    kind: LineKind,
}

/// A set of suspects. Each has the bit of its place in [`suspects`].
type SuspectSet = u128;

/// Returns every suspect, the narrowest first.
fn suspects() -> impl Iterator<Item = Suspect> {
    DIRECTIONS.into_iter().flat_map(|slides| LineKind::ALL.map(|kind| Suspect { slides, kind }))
}

pub(super) fn is_small(board: &Board) -> bool {
    board.side().get() <= LARGEST_SIDE
}

/// Whether the board is small, and the answer is below the right one but not below the largest tile
/// at the start.
pub(super) fn is_low_on_small_board(failure: &Attempt) -> bool {
    let Some(answer) = failure.reply.number() else { return false };
    let largest = failure.board.largest().map_or(0, |tile| tile.value());
    is_small(&failure.board) && (largest..failure.expected).contains(&answer)
}

/// Returns the board in its four turns, and their mirror images. All have the same right answer.
pub(super) fn orientations(board: &Board) -> Vec<Board> {
    let last = board.side().get() - 1;
    let mut boards = vec![board.clone()];
    let changes: [&dyn Fn(Spot) -> Spot; 3] = [
        &|spot| Spot { row: last - spot.row, ..spot },
        &|spot| Spot { column: last - spot.column, ..spot },
        &|spot| Spot { row: spot.column, column: spot.row },
    ];
    for change in changes {
        for board in boards.clone() {
            boards.push(Board::from_fn(board.side(), |spot| board.tile(change(spot))));
        }
    }
    boards
}

/// Returns the clue in `attempts`, if they hold one. `smallest` is the simplest failure among them.
pub(super) fn find(smallest: &Attempt, attempts: &[Attempt], moves: u8) -> Option<Clue> {
    let small = || attempts.iter().filter(|attempt| is_small(&attempt.board));
    let failures: Vec<_> = small().filter(|attempt| is_low_on_small_board(attempt)).collect();
    let passes: Vec<_> = small().filter(|attempt| !attempt.failed()).collect();
    // If the program never gets so far, its search may be too shallow, and its slides right.
    let searches_far_enough = passes.iter().any(|pass| pass.slides.len() >= smallest.slides.len());
    if failures.len() < FEWEST_FAILURES || !searches_far_enough {
        return None;
    }
    let mut uncleared = SuspectSet::MAX;
    for failure in &failures {
        uncleared &= needed_to_beat(&failure.board, failure.reply.number()?, moves);
    }
    let needed_by_passes: Vec<_> =
        passes.iter().map(|pass| needed_to_beat(&pass.board, pass.expected - 1, moves)).collect();
    let passes_needing = |bit| needed_by_passes.iter().filter(|&set| set >> bit & 1 == 1).count();
    let candidates = suspects().enumerate().filter(|(bit, _)| uncleared >> bit & 1 == 1);
    let (bit, suspect) = candidates.min_by_key(|&(bit, _)| passes_needing(bit))?;
    // A suspect that mostly goes well is no clue.
    if passes_needing(bit) > failures.len() {
        return None;
    }
    let twins = orientations(&smallest.board);
    let passing_twin = passes.iter().map(|pass| &pass.board).find(|board| twins.contains(board));
    Some(Clue { suspect, passing_twin: passing_twin.cloned() })
}

/// Returns the suspects that lie on every way from `board` to a tile above `value`.
fn needed_to_beat(board: &Board, value: u64, moves: u8) -> SuspectSet {
    Ways { value, known: HashMap::new() }.needed(board, moves)
}

/// A search of all ways to a tile above `value`.
struct Ways {
    value: u64,
    /// What [`Self::needed`] returned for each board and number of moves.
    known: HashMap<(Board, u8), SuspectSet>,
}

impl Ways {
    fn needed(&mut self, board: &Board, moves: u8) -> SuspectSet {
        let largest = board.largest().map_or(0, |tile| tile.value());
        if largest > self.value {
            return 0;
        }
        // A slide at most doubles a tile. Where there is no way, no suspect is cleared.
        if largest << moves <= self.value {
            return SuspectSet::MAX;
        }
        let key = (board.clone(), moves);
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let mut needed = SuspectSet::MAX;
        for slide in Slide::ALL {
            let later = self.needed(&board.slid(slide), moves - 1);
            if later != SuspectSet::MAX {
                needed &= later | involved_in(board, slide);
            }
        }
        self.known.insert(key, needed);
        needed
    }
}

/// Returns the suspects that this one slide involves.
fn involved_in(board: &Board, slide: Slide) -> SuspectSet {
    let kinds: Vec<_> = board.lines(slide).map(|line| LineKind::of(&line)).collect();
    let is_involved = |suspect: &Suspect| {
        suspect.slides.contains(&slide) && kinds.iter().any(|line| line[suspect.kind as usize])
    };
    suspects()
        .enumerate()
        .filter(|(_, suspect)| is_involved(suspect))
        .map(|(bit, _)| 1 << bit)
        .sum()
}

impl fmt::Display for Clue {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Suspect { slides, kind } = self.suspect;
        let names: Vec<_> = slides.iter().map(|slide| slide.name()).collect();
        let sliding = if slides == Slide::ALL {
            "sliding".to_owned()
        } else {
            format!("sliding {}", names.join(" or "))
        };
        write!(formatter, "{sliding} seems to go wrong on {}", kind.words())
    }
}
