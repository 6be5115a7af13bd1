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
            Self::PairsOff => packed(line).chunks(2).flat_map(|pair| slid(pair.to_vec())).collect(),
            Self::MergesOverATile => packed(merged_at_any_distance(line)),
            Self::MergesAgainAfterAGap => stacked_forgetting_at_gaps(line),
            Self::ReversedTable => moved_from_the_far_end(line),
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

/// Merges each tile with the next one that equals it, whatever lies between them.
fn merged_at_any_distance(mut line: Line) -> Line {
    for index in 0..line.len() {
        let Some(tile) = line[index] else { continue };
        if let Some(equal) = line[index + 1..].iter_mut().find(|other| **other == Some(tile)) {
            *equal = None;
            line[index] = Some(tile.doubled());
        }
    }
    line
}

/// Lands the tiles one by one. A merged tile may merge again if an empty cell comes first.
fn stacked_forgetting_at_gaps(line: Line) -> Line {
    let mut landed = Line::new();
    let mut has_just_merged = false;
    for cell in line {
        has_just_merged = !has_just_merged && cell.is_some() && landed.last() == Some(&cell);
        if has_just_merged {
            landed.pop();
            landed.push(cell.map(Tile::doubled));
        } else if cell.is_some() {
            landed.push(cell);
        }
    }
    landed
}

/// Moves each tile as far as it can go, starting with those farthest from the wall. The loop takes
/// the last cell for the one at the wall, and so leaves it out.
fn moved_from_the_far_end(mut line: Line) -> Line {
    let mut has_merged = vec![false; line.len()];
    for start in (0..line.len().saturating_sub(1)).rev() {
        let Some(tile) = line[start].take() else { continue };
        let is_merged = std::mem::take(&mut has_merged[start]);
        let blocker = line[..start].iter().rposition(Option::is_some);
        if let Some(blocker) = blocker
            && line[blocker] == Some(tile)
            && !is_merged
        {
            line[blocker] = Some(tile.doubled());
            has_merged[blocker] = true;
        } else {
            let landing = blocker.map_or(0, |blocker| blocker + 1);
            line[landing] = Some(tile);
            has_merged[landing] = is_merged;
        }
    }
    line
}
