//! The mistakes that people make in Baekjoon 12100, and how to say them.

use super::{Attempt, Ending};
use crate::tiles::Slide::{self, Down, Left, Right, Up};
use std::{collections::HashSet, fmt};

/// A known way in which a program for the problem goes wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mistake {
    /// These slides follow a wrong rule.
    Rule(WrongRule, &'static [Slide]),
    /// The search never tries this slide.
    MissesSlide(Slide),
    MoveTooFew,
    MoveTooMany,
    /// The board is not put back after a slide. What comes of that depends on the order in which
    /// the program tries the slides.
    NotRestored(Leftover, [Slide; 4]),
    /// A board on which nothing moves gets no answer.
    NoAnswerWhenStuck,
    /// The largest tile is looked for only among those that a merge made.
    CountsOnlyMerges,
    /// The search makes this many moves, as in the other of the problems 12100 and 12094.
    FixedMoves(u8),
    /// The search makes as many moves as the board has rows.
    SideForMoves,
    /// The answer is read from the corner that these two slides lead to, and not from every cell.
    ReadsOneCorner([Slide; 2]),
    /// Tiles merge although they differ. Programs do so in too many ways to imitate, so this is
    /// known by its effect.
    MergesUnequal,
}

/// A known way to slide and merge one line wrongly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WrongRule {
    /// A merged tile merges with the next one to arrive.
    MergesAgain,
    /// A merged tile slides on, and merges with the one before it.
    MergesOnwards,
    /// The whole slide is repeated until nothing changes.
    Repeats,
    /// Tiles pair up from the far end of the line, and not from the wall.
    WrongEnd,
    /// Only the first pair in a line merges.
    OneMerge,
    /// Equal tiles with a gap between them do not merge.
    MergesBeforeSliding,
    /// The gap that a merge leaves is not closed.
    LeavesGaps,
    /// The first tile is compared with the second, and the third with the fourth, but never the
    /// second with the third.
    PairsOff,
    /// The search for an equal tile goes on past one that differs.
    MergesOverATile,
    /// An empty cell makes the program forget that the tile before it has merged.
    MergesAgainAfterAGap,
    /// The loops start at one wall, but the table of directions sends each tile to the other. The
    /// blog post that inspired this game has this slip.
    ReversedTable,
}

/// The board that the search goes on with, after it has tried a slide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Leftover {
    /// Nothing is put back.
    DeepestBoard,
    /// Each call has its own copy, but tries all four slides on it.
    SlidBoard,
    /// All calls save to one copy, which the deeper ones overwrite.
    SharedCopy,
}

impl WrongRule {
    /// The rules that a program may follow in only some of its slides.
    const MAY_DIFFER_BY_SLIDE: [Self; 7] = [
        Self::MergesAgain,
        Self::MergesOnwards,
        Self::Repeats,
        Self::WrongEnd,
        Self::OneMerge,
        Self::MergesBeforeSliding,
        Self::LeavesGaps,
    ];
    /// The rules that come from the plan of a program, and so are the same in all four slides.
    const SAME_IN_EVERY_SLIDE: [Self; 4] =
        [Self::PairsOff, Self::MergesOverATile, Self::MergesAgainAfterAGap, Self::ReversedTable];
    pub(super) const COUNT: usize =
        Self::MAY_DIFFER_BY_SLIDE.len() + Self::SAME_IN_EVERY_SLIDE.len();

    /// Describes the rule. What follows the colon is an example.
    fn words(self) -> &'static str {
        match self {
            Self::MergesAgain => {
                "a tile merges twice in one move: 2 2 4 slid left becomes 8, and should become 4 4"
            }
            Self::MergesOnwards => {
                "a tile merges twice in one move: 4 2 2 slid left becomes 8, and should become 4 4"
            }
            Self::Repeats => {
                "a tile merges twice in one move: 2 2 2 2 slid left becomes 8, and should become 4 4"
            }
            Self::WrongEnd => {
                "tiles merge from the wrong end: of three equal tiles, the two at the wall should merge"
            }
            Self::OneMerge => {
                "only one merge is made in a line: 2 2 4 4 slid left becomes 4 4 4, and should become 4 8"
            }
            Self::MergesBeforeSliding => {
                "tiles with a gap between them do not merge: 2 0 2 slid left becomes 2 2, and should become 4"
            }
            Self::LeavesGaps => {
                "a merge leaves a gap: 2 2 8 slid left becomes 4 0 8, and should become 4 8 0"
            }
            Self::PairsOff => {
                "tiles are paired off in twos: 2 4 4 slid left stays 2 4 4, and should become 2 8"
            }
            Self::MergesOverATile => {
                "tiles merge over another tile: 2 8 2 slid left becomes 4 8, and should stay 2 8 2"
            }
            Self::MergesAgainAfterAGap => {
                "a merged tile merges on past a gap: 2 2 0 4 slid left becomes 8, and should become 4 4"
            }
            Self::ReversedTable => {
                "the table of directions is reversed: the loops start at one wall, but tiles move to the other"
            }
        }
    }
}

/// The groups of slides that a wrong rule may be limited to. Programs often have a function for
/// each slide, or share one between two slides.
const SLIDES_WITH_ONE_RULE: [&[Slide]; 7] =
    [&Slide::ALL, &[Down, Right], &[Up, Left], &[Up], &[Down], &[Left], &[Right]];

const CORNERS: [[Slide; 2]; 4] = [[Up, Left], [Up, Right], [Down, Left], [Down, Right]];
/// The moves that Baekjoon 12100 and 12094 allow.
const MOVES_OF_THE_PROBLEMS: [u8; 2] = [5, 10];

impl Mistake {
    /// Returns every known mistake, the likelier of two similar ones first.
    pub(super) fn all(moves: u8) -> Vec<Self> {
        let mut all = Self::with_orders(&orders(), moves);
        all.push(Self::MergesUnequal);
        all
    }

    /// Returns the mistakes to search boards for. They have only one order of slides, since a board
    /// that exposes one order exposes most.
    #[cfg(test)]
    pub(super) fn to_expose(moves: u8) -> Vec<Self> {
        Self::with_orders(&[Slide::ALL], moves)
    }

    /// After a change to this list, run the ignored test `write_telling_boards`.
    fn with_orders(orders: &[[Slide; 4]], moves: u8) -> Vec<Self> {
        let mut all = vec![
            Self::NoAnswerWhenStuck,
            Self::CountsOnlyMerges,
            Self::MoveTooFew,
            Self::MoveTooMany,
        ];
        all.extend(Slide::ALL.map(Self::MissesSlide));
        for slides in SLIDES_WITH_ONE_RULE {
            all.extend(WrongRule::MAY_DIFFER_BY_SLIDE.map(|rule| Self::Rule(rule, slides)));
        }
        for leftover in [Leftover::DeepestBoard, Leftover::SlidBoard, Leftover::SharedCopy] {
            all.extend(orders.iter().map(|&order| Self::NotRestored(leftover, order)));
        }
        all.extend(WrongRule::SAME_IN_EVERY_SLIDE.map(|rule| Self::Rule(rule, &Slide::ALL)));
        all.extend(CORNERS.map(Self::ReadsOneCorner));
        all.push(Self::SideForMoves);
        let other_limits = MOVES_OF_THE_PROBLEMS.into_iter().filter(|&limit| limit != moves);
        all.extend(other_limits.map(Self::FixedMoves));
        all
    }

    /// Whether a program with this mistake could have given the attempt's reply. It is `None` if
    /// that takes too long to work out.
    pub(super) fn explains(self, attempt: &Attempt, moves: u8) -> Option<bool> {
        Some(match attempt.reply.end {
            // A search that is far too deep may well be too slow, so that tells nothing.
            Ending::TimedOut if self.moves_made(&attempt.board, moves) > moves + 1 => return None,
            Ending::TimedOut | Ending::Flooded => false,
            // Such a program fails on just the boards that are stuck. There it may print nothing,
            // 0 or -1, or crash.
            Ending::Finished | Ending::Crashed(_) if self == Self::NoAnswerWhenStuck => {
                let is_stuck = !attempt.board.can_slide();
                attempt.failed() == is_stuck
            }
            Ending::Crashed(_) => false,
            Ending::Finished if self == Self::MergesUnequal => shows_unequal_merge(attempt)?,
            Ending::Finished => attempt.reply.is_answer(self.answer(&attempt.board, moves)?),
        })
    }
}

/// Whether the attempt is one of a program that merges unequal tiles. It is `None` if such a
/// program could have given any answer.
fn shows_unequal_merge(attempt: &Attempt) -> Option<bool> {
    let tiles: Vec<_> = attempt.board.tiles().map(|(_, tile)| tile).collect();
    if tiles.len() == 1 {
        return Some(!attempt.failed());
    }
    let all_differ = tiles.iter().collect::<HashSet<_>>().len() == tiles.len();
    if !all_differ || !attempt.failed() {
        return None;
    }
    Some(attempt.reply.number().is_some_and(|answer| answer > attempt.expected))
}

/// Returns the 24 orders of the four slides.
fn orders() -> Vec<[Slide; 4]> {
    // Each of these numbers has four digits in base 4, and each digit picks a slide.
    let any = (0..256).map(|digits| [0, 2, 4, 6].map(|shift| Slide::ALL[(digits >> shift) & 3]));
    any.filter(|order| Slide::ALL.iter().all(|slide| order.contains(slide))).collect()
}

impl fmt::Display for Mistake {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = match *self {
            Self::Rule(rule, slides) if slides == Slide::ALL => rule.words(),
            Self::Rule(rule, slides) => {
                let names: Vec<_> = slides.iter().map(|slide| slide.name()).collect();
                let (rule, _example) = rule.words().split_once(':').unwrap_or_default();
                return write!(formatter, "{rule}, but only when sliding {}", names.join(" or "));
            }
            Self::MissesSlide(slide) => {
                return write!(
                    formatter,
                    "a direction is missed: it never slides {}",
                    slide.name()
                );
            }
            Self::FixedMoves(moves) => {
                return write!(
                    formatter,
                    "the search makes {moves} moves, as another problem allows"
                );
            }
            Self::ReadsOneCorner([vertical, horizontal]) => {
                let row = if vertical == Up { "top" } else { "bottom" };
                let column = horizontal.name();
                return write!(
                    formatter,
                    "the maximum is read from one cell: the {row} {column} one"
                );
            }
            Self::SideForMoves => "the search makes N moves, where N is the size of the board",
            Self::MergesUnequal => {
                "unequal tiles merge: if no two tiles are alike, the answer is the largest of them"
            }
            Self::MoveTooFew => "the search makes one move too few",
            Self::MoveTooMany => "the search makes one move too many",
            Self::NotRestored(Leftover::DeepestBoard, _) => {
                "the board is not restored when the search comes back from a move"
            }
            Self::NotRestored(Leftover::SlidBoard, _) => {
                "the board is not restored between the four slides: each needs a fresh copy"
            }
            Self::NotRestored(Leftover::SharedCopy, _) => {
                "the board is not restored: deeper calls overwrite the one saved copy"
            }
            Self::NoAnswerWhenStuck => {
                "there is no answer when nothing moves: the largest tile at the start counts too"
            }
            Self::CountsOnlyMerges => {
                "only merged tiles count, so there is no answer when nothing moves: \
                 the largest tile at the start counts too"
            }
        };
        formatter.write_str(words)
    }
}
