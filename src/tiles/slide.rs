//! The slide, with its merge-once rule.

use super::{Board, Side, Spot, Tile};
use serde::{Deserialize, Serialize};
use std::collections::HashMap;

/// The wall that a slide pushes every tile towards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Slide {
    Up,
    Down,
    Left,
    Right,
}

impl Slide {
    /// The four slides.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
        }
    }

    pub(crate) fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    /// Returns the spot in row or column `line` that is `depth` cells from this slide's wall.
    fn spot(self, side: Side, line: u8, depth: u8) -> Spot {
        let from_far_side = side.get() - 1 - depth;
        match self {
            Self::Up => Spot { row: depth, column: line },
            Self::Down => Spot { row: from_far_side, column: line },
            Self::Left => Spot { row: line, column: depth },
            Self::Right => Spot { row: line, column: from_far_side },
        }
    }
}

/// Where a slide took one tile. `from` equals `to` if the tile stayed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TileMove {
    pub(crate) from: Spot,
    pub(crate) to: Spot,
    /// Whether the tile merged into an equal one, and so disappeared.
    pub(crate) absorbed: bool,
}

/// Everything that one slide did: the new board, where each tile went, and the points scored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SlideResult {
    pub(crate) board: Board,
    /// One move for each tile of the board before the slide.
    pub(crate) moves: Vec<TileMove>,
    /// The sum of the tiles made by merges.
    pub(crate) score: u64,
}

impl SlideResult {
    /// Returns the moves, each under the spot that its tile came from.
    pub(crate) fn moves_by_origin(&self) -> HashMap<Spot, TileMove> {
        self.moves.iter().map(|&tile_move| (tile_move.from, tile_move)).collect()
    }
}

impl Board {
    /// The board after a slide. No new tile appears.
    pub fn slid(&self, slide: Slide) -> Self {
        // Bots slide millions of boards. With a copy of the loop for each slide, no cell asks which it is.
        match slide {
            Slide::Up => self.slide_with(Slide::Up, drop).0,
            Slide::Down => self.slide_with(Slide::Down, drop).0,
            Slide::Left => self.slide_with(Slide::Left, drop).0,
            Slide::Right => self.slide_with(Slide::Right, drop).0,
        }
    }

    /// Like [`Self::slid`], with all that the slide did.
    pub(crate) fn slide(&self, slide: Slide) -> SlideResult {
        let mut moves = Vec::with_capacity(usize::from(self.side().get()).pow(2));
        let (board, score) = self.slide_with(slide, |tile_move| moves.push(tile_move));
        SlideResult { board, moves, score }
    }

    /// Slides every tile towards a wall, and tells `on_move` of each. Returns the new board and the
    /// points scored. This is the one place where the game's rule is written.
    #[inline(always)]
    fn slide_with(&self, slide: Slide, mut on_move: impl FnMut(TileMove)) -> (Self, u64) {
        let side = self.side();
        let mut slid = Self::empty(side);
        let mut score = 0;
        for line in 0..side.get() {
            let mut landed = 0;
            // This is the last tile to land, unless a merge made it: such a tile may not merge
            // again.
            let mut mergeable: Option<Tile> = None;
            for from in (0..side.get()).map(|depth| slide.spot(side, line, depth)) {
                let Some(mut tile) = self.tile(from) else { continue };
                let absorbed = mergeable.take() == Some(tile);
                if absorbed {
                    tile = tile.doubled();
                    score += tile.value();
                } else {
                    mergeable = Some(tile);
                    landed += 1;
                }
                let to = slide.spot(side, line, landed - 1);
                slid.set(to, Some(tile));
                on_move(TileMove { from, to, absorbed });
            }
        }
        (slid, score)
    }

    /// Returns each row or column, read from the wall of `slide`.
    pub(crate) fn lines(&self, slide: Slide) -> impl Iterator<Item = Vec<Option<Tile>>> {
        let side = self.side();
        let cells = move |line| (0..side.get()).map(move |depth| slide.spot(side, line, depth));
        (0..side.get()).map(move |line| cells(line).map(|spot| self.tile(spot)).collect())
    }

    /// Rewrites each line, which is read from the wall of `slide`. Cells left out become empty.
    pub(crate) fn with_lines_changed(
        &self,
        slide: Slide,
        change: impl Fn(Vec<Option<Tile>>) -> Vec<Option<Tile>>,
    ) -> Self {
        let side = self.side();
        let mut changed = Self::empty(self.side());
        for (line, tiles) in (0..).zip(self.lines(slide)) {
            let spots = (0..side.get()).map(|depth| slide.spot(side, line, depth));
            for (spot, tile) in spots.zip(change(tiles)) {
                changed.set(spot, tile);
            }
        }
        changed
    }

    /// Whether any slide changes the board. If none does, the game is over.
    pub(crate) fn can_slide(&self) -> bool {
        Slide::ALL.into_iter().any(|slide| self.slid(slide) != *self)
    }

    /// Returns one tile of the largest pair that `slide` merges.
    pub(crate) fn largest_pair(&self, slide: Slide) -> Option<Tile> {
        let absorbed = self.slide(slide).moves.into_iter().filter(|tile_move| tile_move.absorbed);
        absorbed.filter_map(|tile_move| self.tile(tile_move.from)).max()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Seed, testing::seeded};
    use proptest::prelude::*;

    #[test]
    fn a_tile_made_by_a_merge_does_not_merge_again() {
        for (line, slid_left) in [
            ("2 2 2 2", "4 4 . ."),
            ("2 2 2 .", "4 2 . ."),
            ("4 2 2 .", "4 4 . ."),
            ("2 . . 2", "4 . . ."),
            ("2 4 2 .", "2 4 2 ."),
            ("1 1 2 .", "2 2 . ."),
        ] {
            assert_eq!(Board::of(line).slid(Slide::Left), Board::of(slid_left), "{line}");
        }
    }

    #[test]
    fn the_pair_at_the_wall_merges_whichever_wall_it_is() {
        let board = Board::of("2 2 2/2 . ./2 . .");
        assert_eq!(board.slid(Slide::Right), Board::of(". 2 4/. . 2/. . 2"));
        assert_eq!(board.slid(Slide::Up), Board::of("4 2 2/2 . ./. . ."));
        assert_eq!(board.slid(Slide::Down), Board::of(". . ./2 . ./4 2 2"));
    }

    #[test]
    fn merges_past_the_largest_given_tile_stay_right() {
        let board = Board::from_fn(Side::clamped(2), |_| Some(Tile::MAX_GIVEN));
        let outcome = board.slid(Slide::Left).slide(Slide::Up);
        assert_eq!(outcome.board.largest().map(Tile::value), Some(4_294_967_296));
        assert_eq!(outcome.score, 4_294_967_296);
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn a_slide_keeps_the_sum_and_merges_no_tile_twice(side in 1u8..=32, seed: u64, slide in 0..4usize) {
            let board = Board::random(Side::clamped(side), Seed(seed));
            let outcome = board.slide(Slide::ALL[slide]);
            let sum = |board: &Board| board.tiles().map(|(_, tile)| tile.value()).sum::<u64>();
            prop_assert_eq!(sum(&outcome.board), sum(&board));
            for (spot, tile) in outcome.board.tiles() {
                let arrivals = outcome.moves.iter().filter(|tile_move| tile_move.to == spot);
                let parts: Vec<_> = arrivals.map(|tile_move| board.tile(tile_move.from).unwrap().value()).collect();
                prop_assert!(parts == [tile.value()] || parts == [tile.value() / 2; 2], "{parts:?} made {tile}");
            }
        }
    }
}
