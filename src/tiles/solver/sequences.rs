//! Lists every sequence of five slides beside what the solver did with it, to show its pruning.

use super::{Hardware, Limits, Log, Progress, SearchOutcome, Solution, solve_on};
use crate::tiles::{Board, Slide, Tile};
use serde::{Deserialize, Serialize};

/// Five slides, the largest tile that they leave, and what the solver did with them.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Sequence {
    pub(crate) slides: [Slide; SequenceTable::MOVES as usize],
    pub(crate) largest: Option<Tile>,
    pub(crate) outcome: SearchOutcome,
}

/// All 1,024 sequences of five slides on one board, with the solver's answer.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct SequenceTable {
    /// The sequences in the order of [`Slide::ALL`], with the first slide changing slowest.
    pub(crate) sequences: Vec<Sequence>,
    pub(crate) solution: Solution,
}

impl SequenceTable {
    /// The number of moves that Baekjoon 12100 allows.
    pub(crate) const MOVES: u8 = 5;

    /// Solves `board` on one thread, so that the log is complete, and looks each sequence up in the
    /// log.
    pub(crate) fn of(board: &Board) -> Self {
        let mut log = Log::new();
        let limits = Limits { moves: Self::MOVES, time: None };
        let hardware = Hardware { threads: Some(1), ..Hardware::detect() };
        let solution = solve_on(hardware, board, limits, &Progress::default(), Some(&mut log));
        // The search logs a slide that moves nothing as a board seen before. Tell the two apart.
        for (path, outcome) in &mut log {
            let Some((&last, earlier)) = path.split_last() else { continue };
            let before = earlier.iter().fold(board.clone(), |board, &slide| board.slid(slide));
            if before.slid(last) == before {
                *outcome = SearchOutcome::MovesNothing;
            }
        }
        let mut ends = vec![(Vec::new(), board.clone())];
        for _ in 0..Self::MOVES {
            let onward = |(path, board): &(Vec<Slide>, Board)| {
                Slide::ALL.map(|slide| ([&path[..], &[slide]].concat(), board.slid(slide)))
            };
            ends = ends.iter().flat_map(onward).collect();
        }
        let sequence = |(path, end): (Vec<Slide>, Board)| {
            let logged = log.iter().find(|(prefix, _)| path.starts_with(prefix));
            let outcome = logged.map_or(SearchOutcome::NotNeeded, |&(_, outcome)| outcome);
            Some(Sequence { slides: path.try_into().ok()?, largest: end.largest(), outcome })
        };
        Self { sequences: ends.into_iter().filter_map(sequence).collect(), solution }
    }

    /// Counts the sequences whose largest tile is `tile`.
    pub(crate) fn count_reaching(&self, tile: Option<Tile>) -> usize {
        self.sequences.iter().filter(|sequence| sequence.largest == tile).count()
    }

    /// Counts the sequences that had this outcome.
    pub(crate) fn count_with_outcome(&self, outcome: SearchOutcome) -> usize {
        self.sequences.iter().filter(|sequence| sequence.outcome == outcome).count()
    }
}

/// Returns the slides of a player who always takes the highest score now, and never looks ahead.
pub(crate) fn greedy_path(board: &Board, moves: u8) -> Vec<Slide> {
    let mut board = board.clone();
    let next = |_| {
        // `max_by_key` picks the last of equals, so reversing gives a tie to the first slide.
        let outcomes = Slide::ALL.into_iter().rev().map(|slide| (slide, board.slide(slide)));
        let (slide, outcome) = outcomes
            .filter(|(_, outcome)| outcome.board != board)
            .max_by_key(|(_, outcome)| outcome.score)?;
        board = outcome.board;
        Some(slide)
    };
    (0..moves).map_while(next).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Seed, tiles::Side};

    #[test]
    fn each_reason_for_skipping_a_sequence_is_true_of_it() {
        let mut seen = Vec::new();
        for board in (0..40).map(|seed| Board::random(Side::CLASSIC, Seed(seed))) {
            let table = SequenceTable::of(&board);
            assert_eq!(table.sequences.len(), 1024);
            assert_eq!(
                table.sequences.iter().map(|sequence| sequence.largest).max(),
                Some(table.solution.best)
            );
            for sequence in &table.sequences {
                let boards: Vec<_> =
                    sequence.slides.iter().fold(vec![board.clone()], |mut boards, &slide| {
                        boards.push(boards[boards.len() - 1].slid(slide));
                        boards
                    });
                let stands_still = boards[..5].windows(2).any(|pair| pair[0] == pair[1]);
                match sequence.outcome {
                    SearchOutcome::MovesNothing => assert!(stands_still),
                    SearchOutcome::Tried => assert!(!stands_still),
                    // Such a sequence is no shortest way to a best tile that needs all five moves.
                    SearchOutcome::SeenBefore | SearchOutcome::TooFewTiles
                        if table.solution.moves.len() == 5 =>
                    {
                        assert!(sequence.largest < table.solution.best);
                    }
                    _ => {}
                }
                seen.push(sequence.outcome);
            }
        }
        assert!(SearchOutcome::ALL.iter().all(|outcome| seen.contains(outcome)));
    }

    #[test]
    fn the_greedy_player_takes_the_larger_merge_and_stops_when_stuck() {
        assert_eq!(greedy_path(&Board::of("2 . ./2 . ./. 8 8"), 1), [Slide::Left]);
        assert_eq!(greedy_path(&Board::of("2 4/4 2"), 5), []);
    }
}
