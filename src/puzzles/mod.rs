//! Puzzles with a proven par: the levels, the daily puzzles and the codes that share them.
//! Nothing here knows about Bevy.

mod code;
mod day;
mod flight;
mod generator;
mod levels;
mod notation;
mod slides;

pub(crate) use code::Shared;
pub(crate) use day::Day;
pub(crate) use flight::{FlightPuzzle, shortest_plan};
pub(crate) use generator::daily;
pub(crate) use levels::{LevelFile, levels};
pub(crate) use notation::{read_plan, read_slides, write_plan, write_slides};
use serde::{Deserialize, Serialize};
pub(crate) use slides::SlidePuzzle;

/// Which of the two games a puzzle is played in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Kind {
    /// The "Make the tile" puzzle, on a 2048 board.
    Slides,
    /// The "Sort by hand" puzzle, on a farm.
    Flight,
}

impl Kind {
    pub(crate) const ALL: [Self; 2] = [Self::Slides, Self::Flight];
}

/// A puzzle of either kind, with its proven par.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Puzzle {
    Slides(SlidePuzzle),
    Flight(FlightPuzzle),
}

impl Puzzle {
    pub(crate) fn kind(&self) -> Kind {
        match self {
            Self::Slides(_) => Kind::Slides,
            Self::Flight(_) => Kind::Flight,
        }
    }

    /// Returns the fewest steps that solve the puzzle.
    pub(crate) fn par(&self) -> u8 {
        match self {
            Self::Slides(puzzle) => puzzle.par,
            Self::Flight(puzzle) => puzzle.par,
        }
    }

    /// Returns three stars at par, two near it, and one for any other solution.
    pub(crate) fn stars(&self, steps_taken: usize) -> u8 {
        let par = usize::from(self.par());
        let extra_for_two_stars = match self {
            Self::Slides(_) => 1,
            Self::Flight(_) => par.div_ceil(2),
        };
        if steps_taken <= par {
            3
        } else if steps_taken <= par + extra_for_two_stars {
            2
        } else {
            1
        }
    }
}

/// How a save names a puzzle: by its index from 0 in [`levels`], by its day, or by its share code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum PuzzleId {
    Level { kind: Kind, index: usize },
    Daily { kind: Kind, day: Day },
    Code(String),
}

impl PuzzleId {
    /// If this is a share code that holds a level, the daily puzzle of `today`, or one of `others`,
    /// returns that puzzle's id. The puzzle then has the same stars, help and attempt however it is
    /// opened. Any other id is returned as it is.
    pub(crate) fn canonical(self, today: Day, others: impl Iterator<Item = Self>) -> Self {
        let Self::Code(_) = self else { return self };
        let Some(puzzle) = self.puzzle() else { return self };
        let kind = puzzle.kind();
        let levels = (0..levels(kind).len()).map(|index| Self::Level { kind, index });
        let mut known = [Self::Daily { kind, day: today }].into_iter().chain(levels).chain(others);
        known.find(|id| id.puzzle().as_ref() == Some(&puzzle)).unwrap_or(self)
    }

    /// Returns `None` if there is no such level, or the code holds no puzzle.
    pub(crate) fn puzzle(&self) -> Option<Puzzle> {
        match self {
            Self::Level { kind, index } => levels(*kind).get(*index).cloned(),
            Self::Daily { kind, day } => Some(daily(*kind, *day)),
            Self::Code(code) => match Shared::find_in(code)? {
                Ok(Shared::Puzzle(puzzle)) => Some(puzzle),
                _ => None,
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{farm::Field, tiles::Board};

    #[test]
    fn stars_fall_as_steps_pass_par() {
        let slides = Puzzle::Slides(SlidePuzzle::hardest(Board::of("2 2/4 ."), 2).unwrap());
        assert_eq!([2, 3, 4].map(|steps| slides.stars(steps)), [3, 2, 1]);
        let flight = Puzzle::Flight(FlightPuzzle::proven(Field::of("3 1 2")).unwrap());
        assert_eq!([3, 4, 5, 6, 900].map(|steps| flight.stars(steps)), [3, 2, 2, 1, 1]);
    }

    #[test]
    fn an_id_finds_its_puzzle_or_none() {
        let kind = Kind::Flight;
        let level = &levels(Kind::Flight)[2];
        assert_eq!(PuzzleId::Level { kind, index: 2 }.puzzle().as_ref(), Some(level));
        assert_eq!(PuzzleId::Level { kind, index: 9999 }.puzzle(), None);
        let code = Shared::Puzzle(level.clone()).code();
        assert_eq!(PuzzleId::Code(code).puzzle().as_ref(), Some(level));
        assert_eq!(PuzzleId::Code(Shared::Field(Field::of("2 1")).code()).puzzle(), None);
    }
}
