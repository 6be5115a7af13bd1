//! Places in a race, and why the winner won.

use super::Tally;
use std::cmp::Ordering::{Equal, Greater, Less};

/// The state in which a lane ends. The variants are in the order that lanes are ranked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum FinishKind {
    Sorted,
    /// The lane's run has not ended.
    Unfinished,
    Unsorted,
    /// The lane's run stopped with an error.
    Failed,
}

/// How one lane ends.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Finish {
    pub(crate) kind: FinishKind,
    /// When the lane ends, on the race's clock.
    pub(crate) time: f64,
    pub(crate) tally: Tally,
}

impl Finish {
    /// Returns the lane's place among `all`, counted from 1, if it has sorted its field. Lanes that
    /// tie share a place.
    pub(crate) fn place(&self, all: &[Self]) -> Option<usize> {
        let is_ahead = |other: &&Self| other.kind == FinishKind::Sorted && other.time < self.time;
        (self.kind == FinishKind::Sorted).then(|| 1 + all.iter().filter(is_ahead).count())
    }

    /// Why this lane came in before `second`.
    pub(crate) fn advantage_over(&self, second: &Self) -> Advantage {
        let won = self.tally;
        let lost = second.tally;
        let actions = won.moves + won.swaps;
        if self.time == second.time {
            return Advantage::Tie;
        }
        // Only drones that work side by side can make more actions than ticks.
        if won.ticks < actions && actions >= lost.ticks {
            return Advantage::MoreDrones;
        }
        // It won with no fewer actions, so it must have spent less time between them.
        if actions >= lost.moves + lost.swaps {
            return Advantage::FasterCode;
        }
        match (won.moves.cmp(&lost.moves), won.swaps.cmp(&lost.swaps)) {
            (Less, Equal) => Advantage::FewerMoves,
            (Less, Less) => Advantage::FewerMovesAndSwaps,
            (Less, Greater) => Advantage::FewerMovesButMoreSwaps,
            // It made fewer actions, so with no fewer moves it made fewer swaps.
            (Equal | Greater, _) => Advantage::FewerSwaps,
        }
    }
}

/// The reason why one lane beat another, as the race's verdict gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Advantage {
    Tie,
    MoreDrones,
    FasterCode,
    FewerMoves,
    FewerMovesAndSwaps,
    FewerMovesButMoreSwaps,
    FewerSwaps,
}

/// The indices of the lanes, best first. Those that did not sort their field come last.
pub(crate) fn ranking(all: &[Finish]) -> Vec<usize> {
    let mut lanes: Vec<_> = (0..all.len()).collect();
    lanes.sort_by_key(|&lane| (all[lane].kind, all[lane].place(all)));
    lanes
}

#[cfg(test)]
mod tests {
    use super::{Advantage::*, FinishKind::*, *};

    fn finish(kind: FinishKind, time: f64, [moves, swaps, ticks]: [u64; 3]) -> Finish {
        Finish { kind, time, tally: Tally { moves, swaps, ticks, ..Tally::default() } }
    }

    #[test]
    fn only_sorted_lanes_get_a_place_and_ties_share_one() {
        let lanes =
            [(Failed, 1), (Sorted, 9), (Unsorted, 2), (Sorted, 5), (Unfinished, 99), (Sorted, 5)];
        let all = lanes.map(|(kind, time)| finish(kind, time.into(), [0; 3]));
        assert_eq!(all.map(|lane| lane.place(&all)), [None, Some(3), None, Some(1), None, Some(1)]);
        assert_eq!(ranking(&all), [3, 5, 1, 4, 2, 0]);
    }

    #[test]
    fn the_advantage_follows_from_the_counts() {
        let second = finish(Sorted, 30.0, [20, 10, 30]);
        for (time, counts, advantage) in [
            (30.0, [10, 20, 30], Tie),
            (20.0, [30, 10, 20], MoreDrones),
            (20.0, [20, 10, 30], FasterCode),
            (25.0, [15, 10, 25], FewerMoves),
            (20.0, [15, 5, 20], FewerMovesAndSwaps),
            (22.0, [10, 12, 22], FewerMovesButMoreSwaps),
            (27.0, [22, 5, 27], FewerSwaps),
        ] {
            assert_eq!(finish(Sorted, time, counts).advantage_over(&second), advantage);
        }
    }
}
