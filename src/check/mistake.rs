//! The mistakes that people make in Baekjoon 12100, and how to say them.

use super::{Attempt, Ending};
use crate::tiles::Slide::{self, Down, Left, Right, Up};
use std::fmt;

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
    pub(super) const ALL: [Self; 7] = [
        Self::MergesAgain,
        Self::MergesOnwards,
        Self::Repeats,
        Self::WrongEnd,
        Self::OneMerge,
        Self::MergesBeforeSliding,
        Self::LeavesGaps,
    ];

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
        }
    }
}

/// The groups of slides that a wrong rule may be limited to. Programs often have a function for
/// each slide, or share one between two slides.
const SLIDES_WITH_ONE_RULE: [&[Slide]; 7] =
    [&Slide::ALL, &[Down, Right], &[Up, Left], &[Up], &[Down], &[Left], &[Right]];

impl Mistake {
    /// Returns every known mistake, the likelier of two similar ones first.
    pub(super) fn all() -> Vec<Self> {
        Self::with_orders(&orders())
    }

    /// Returns the mistakes to search boards for. They have only one order of slides, since a board
    /// that exposes one order exposes most.
    pub(super) fn to_expose() -> Vec<Self> {
        Self::with_orders(&[Slide::ALL])
    }

    fn with_orders(orders: &[[Slide; 4]]) -> Vec<Self> {
        let mut all = vec![
            Self::NoAnswerWhenStuck,
            Self::CountsOnlyMerges,
            Self::MoveTooFew,
            Self::MoveTooMany,
        ];
        all.extend(Slide::ALL.map(Self::MissesSlide));
        for slides in SLIDES_WITH_ONE_RULE {
            all.extend(WrongRule::ALL.map(|rule| Self::Rule(rule, slides)));
        }
        for leftover in [Leftover::DeepestBoard, Leftover::SlidBoard, Leftover::SharedCopy] {
            all.extend(orders.iter().map(|&order| Self::NotRestored(leftover, order)));
        }
        all
    }

    /// Whether a program with this mistake could have given the attempt's reply. It is `None` if
    /// that takes too long to work out.
    pub(super) fn explains(self, attempt: &Attempt, moves: u8) -> Option<bool> {
        Some(match attempt.reply.end {
            Ending::TimedOut | Ending::Flooded => false,
            // Such a program fails on just the boards that are stuck. There it may print nothing,
            // 0 or -1, or crash.
            Ending::Finished | Ending::Crashed(_) if self == Self::NoAnswerWhenStuck => {
                let is_stuck = !attempt.board.can_slide();
                attempt.failed() == is_stuck
            }
            Ending::Crashed(_) => false,
            Ending::Finished => attempt.reply.is_answer(self.answer(&attempt.board, moves)?),
        })
    }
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
