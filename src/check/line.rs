//! Slides one line of tiles, by the right rule or by one of the wrong ones.

use super::mistake::WrongRule;
use crate::tiles::Tile;

/// A limit on merges that is never reached.
const NO_LIMIT: usize = usize::MAX;

/// The cells of one row or column, starting at the wall that the tiles slide towards.
pub(super) type Line = Vec<Option<Tile>>;

impl WrongRule {
    /// Slides a line by this wrong rule. The result may leave out its last, empty cells.
    pub(super) fn slid(self, line: Line) -> Line {
        let reversed = |line: Line| line.into_iter().rev().collect();
        match self {
            Self::MergesAgain => stacked(line, 1),
            Self::MergesOnwards => stacked(line, NO_LIMIT),
            Self::Repeats => (0..line.len()).fold(line, |line, _| slid(line)),
            Self::WrongEnd => reversed(slid(reversed(line))),
            Self::OneMerge => packed(merged(packed(line), 1)),
            Self::MergesBeforeSliding => packed(merged(line, NO_LIMIT)),
            Self::LeavesGaps => merged(packed(line), NO_LIMIT),
        }
    }
}

/// Slides a line by a wrong rule, or else by the right one.
pub(super) fn slid_by(rule: Option<WrongRule>, line: Line) -> Line {
    match rule {
        Some(rule) => rule.slid(line),
        None => slid(line),
    }
}

/// Slides a line by the right rule, in the three steps that most programs have.
fn slid(line: Line) -> Line {
    packed(merged(packed(line), NO_LIMIT))
}

/// Closes the gaps between the tiles.
fn packed(mut line: Line) -> Line {
    line.retain(Option::is_some);
    line
}

/// Merges at most `most` pairs of neighbours. Each leaves a gap.
fn merged(mut line: Line, mut most: usize) -> Line {
    for index in 1..line.len() {
        if most > 0 && line[index].is_some() && line[index] == line[index - 1] {
            line[index - 1] = line[index].take().map(Tile::doubled);
            most -= 1;
        }
    }
    line
}

/// Lands the tiles one by one. Each merges up to `most` times, with merged tiles too.
fn stacked(line: Line, most: usize) -> Line {
    let mut landed = Line::new();
    for mut tile in line.into_iter().flatten() {
        let mut merges = 0;
        while merges < most && landed.pop_if(|last| *last == Some(tile)).is_some() {
            tile = tile.doubled();
            merges += 1;
        }
        landed.push(Some(tile));
    }
    landed
}
