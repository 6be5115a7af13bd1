//! A game of 2048 with every turn remembered, so that any of them can be shown again.

use super::{Board, Side, Slide, Spot, Tile};
use crate::Seed;
use serde::{Deserialize, Serialize};

/// One new tile in this many is a 4. The others are 2s.
pub(super) const NEW_TILES_PER_FOUR: usize = 10;

/// Identifies a tile as it slides. In a merge, the id of the tile nearer the wall survives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct TileId(usize);

/// A tile on the board, with its spot and the id by which an animation follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Piece {
    pub(crate) id: TileId,
    pub(crate) spot: Spot,
    pub(crate) tile: Tile,
}

/// The tiles and the score between two slides.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct GameState {
    pub(crate) pieces: Vec<Piece>,
    pub(crate) score: u64,
    /// The tile that appeared after the last slide. It is also in `pieces`.
    pub(crate) new_tile: Option<Piece>,
}

/// A starting board and the slides played on it, with the state after each one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Game {
    side: Side,
    /// The seed of the new tiles. `None` in a puzzle, where none appear.
    seed: Option<Seed>,
    slides: Vec<Slide>,
    /// The start, then the state after each slide.
    positions: Vec<GameState>,
}

impl Game {
    /// Starts a game on `board` in which no new tiles appear.
    pub(crate) fn puzzle(board: &Board) -> Self {
        let pieces = board.tiles().map(|(spot, tile)| Piece {
            id: TileId(board.side().index(spot)),
            spot,
            tile,
        });
        let start = GameState { pieces: pieces.collect(), score: 0, new_tile: None };
        Self { side: board.side(), seed: None, slides: Vec::new(), positions: vec![start] }
    }

    /// Starts a game with two random tiles, in which a new tile appears after every slide.
    pub(crate) fn classic(side: Side, seed: Seed) -> Self {
        let mut board = Board::empty(side);
        let mut rng = seed.rng();
        for _ in 0..2 {
            if let Some((spot, tile)) = draw_new_tile(&board, &mut rng) {
                board.set(spot, Some(tile));
            }
        }
        Self { seed: Some(seed), ..Self::puzzle(&board) }
    }

    pub(crate) fn side(&self) -> Side {
        self.side
    }

    pub(crate) fn seed(&self) -> Option<Seed> {
        self.seed
    }

    pub(crate) fn slides(&self) -> &[Slide] {
        &self.slides
    }

    /// Returns the state after `turn` slides, or the last state if there are fewer.
    pub(crate) fn position(&self, turn: usize) -> &GameState {
        &self.positions[turn.min(self.slides.len())]
    }

    /// Returns the board after `turn` slides, or the last board if there are fewer.
    pub(crate) fn board(&self, turn: usize) -> Board {
        Board::from_tiles(
            self.side,
            self.position(turn).pieces.iter().map(|piece| (piece.spot, piece.tile)),
        )
    }

    /// Plays `slide` after the first `turn` slides, or after the last if there are fewer, and
    /// discards any later turns. Returns false and changes nothing if no tile would move.
    pub(crate) fn play(&mut self, turn: usize, slide: Slide) -> bool {
        let turn = turn.min(self.slides.len());
        let before = self.board(turn);
        let outcome = before.slide(slide);
        if outcome.board == before {
            return false;
        }
        self.forget_after(turn);
        let moves = outcome.moves_by_origin();
        let survivors = self.positions[turn].pieces.iter().filter_map(|piece| {
            let tile_move = moves.get(&piece.spot).filter(|tile_move| !tile_move.absorbed)?;
            Some(Piece {
                id: piece.id,
                spot: tile_move.to,
                tile: outcome.board.tile(tile_move.to)?,
            })
        });
        let drawn = self.seed.and_then(|seed| new_tile_of_turn(&outcome.board, seed, turn));
        // The starting tiles took their ids from their cells, so later ids begin past the last
        // cell.
        let id = TileId(self.side.spots().count() + turn);
        let new_tile = drawn.map(|(spot, tile)| Piece { id, spot, tile });
        let score = self.positions[turn].score + outcome.score;
        self.positions.push(GameState {
            pieces: survivors.chain(new_tile).collect(),
            score,
            new_tile,
        });
        self.slides.push(slide);
        true
    }

    /// Makes each slide in turn at the game's end, and skips any that changes nothing.
    pub(crate) fn play_all(&mut self, slides: &[Slide]) {
        for &slide in slides {
            self.play(self.slides.len(), slide);
        }
    }

    /// Whether the last board has a tile of 2048 or more.
    pub(crate) fn is_won(&self) -> bool {
        self.board(self.slides.len()).largest() >= Some(Tile::WINNING)
    }

    /// Keeps only the first `turn` slides.
    pub(crate) fn forget_after(&mut self, turn: usize) {
        self.slides.truncate(turn);
        self.positions.truncate(turn + 1);
    }

    /// Whether the slide that led to `turn` made the game's first 2048.
    pub(crate) fn wins_at(&self, turn: usize) -> bool {
        let has_won = |turn| self.board(turn).largest() >= Some(Tile::WINNING);
        self.seed.is_some() && turn > 0 && has_won(turn) && !has_won(turn - 1)
    }
}

/// Draws a turn's new tile. Each turn has its own random stream, so undoing cannot reroll it.
pub(crate) fn new_tile_of_turn(slid: &Board, seed: Seed, turn: usize) -> Option<(Spot, Tile)> {
    draw_new_tile(slid, &mut seed.rng_for(turn as u64 + 1))
}

/// Draws a random empty cell and its tile: a 2, or one time in ten a 4.
fn draw_new_tile(board: &Board, rng: &mut crate::seed::Rng) -> Option<(Spot, Tile)> {
    let empty: Vec<Spot> =
        board.side().spots().filter(|&spot| board.tile(spot).is_none()).collect();
    let spot = *empty.get(rng.below(empty.len()))?;
    let tile = if rng.below(NEW_TILES_PER_FOUR) == 0 { Tile::TWO.doubled() } else { Tile::TWO };
    Some((spot, tile))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn answer_step(seed: u64) -> Game {
        let mut game = Game::classic(Side::CLASSIC, Seed(seed));
        while Slide::ALL.into_iter().any(|slide| game.play(usize::MAX, slide)) {}
        game
    }

    #[test]
    fn a_classic_game_starts_with_two_tiles_and_adds_one_a_slide_until_none_is_left() {
        let game = answer_step(7);
        assert_eq!(game.position(0).pieces.len(), 2);
        for (turn, &slide) in game.slides().iter().enumerate() {
            let outcome = game.board(turn).slide(slide);
            let after = game.position(turn + 1);
            let mut expected = outcome.board;
            let new_tile = after.new_tile.unwrap();
            assert_eq!(expected.tile(new_tile.spot), None);
            expected.set(new_tile.spot, Some(new_tile.tile));
            assert_eq!(game.board(turn + 1), expected);
            assert_eq!(after.score, game.position(turn).score + outcome.score);
        }
        assert!(!game.board(usize::MAX).can_slide());
    }

    #[test]
    fn a_seed_gives_the_same_tiles_in_every_release() {
        let game = answer_step(2027);
        for (turn, rows) in [
            (0, "2 . . ./. . . 2/. . . ./. . . ."),
            (1, "2 . . 2/. . . ./. 2 . ./. . . ."),
            (63, "2 16 4 8/32 8 32 4/16 2 4 2/2 8 2 4"),
        ] {
            assert_eq!(game.board(turn), Board::of(rows), "{turn}");
        }
    }

    #[test]
    fn one_new_tile_in_ten_is_a_four_and_the_rest_are_twos() {
        let positions = (0..60).flat_map(|seed| answer_step(seed).positions);
        let values: Vec<u64> =
            positions.filter_map(|position| Some(position.new_tile?.tile.value())).collect();
        let count = |wanted| values.iter().filter(|&&value| value == wanted).count();
        assert_eq!(count(2) + count(4), values.len());
        assert!(
            (85..115).contains(&(1000 * count(4) / values.len())),
            "{} of {}",
            count(4),
            values.len()
        );
    }

    #[test]
    fn taking_a_slide_back_cannot_reroll_its_tile() {
        let whole = answer_step(3);
        let mut retried = whole.clone();
        assert!(retried.play(20, whole.slides()[20]));
        assert_eq!(retried.slides().len(), 21);
        assert_eq!(retried.position(21), whole.position(21));
    }

    #[test]
    fn a_slide_that_changes_nothing_is_no_turn_and_keeps_the_future() {
        let mut game = Game::puzzle(&Board::of("2 4/. ."));
        assert!(game.play(0, Slide::Down));
        assert!(!game.play(0, Slide::Left));
        assert_eq!(game.slides(), [Slide::Down]);
    }

    #[test]
    fn the_tile_at_the_wall_keeps_its_identity_in_a_merge() {
        let mut game = Game::puzzle(&Board::of("2 2/. ."));
        game.play(0, Slide::Right);
        let at_the_wall = game.position(0).pieces[1];
        assert_eq!(
            game.position(1).pieces,
            [Piece { tile: at_the_wall.tile.doubled(), ..at_the_wall }]
        );
    }

    #[test]
    fn only_the_first_2048_wins() {
        let mut game =
            Game { seed: Some(Seed(1)), ..Game::puzzle(&Board::of("1024 1024 ./. . ./. . .")) };
        assert!(game.play(0, Slide::Left) && game.play(1, Slide::Down));
        assert_eq!([0, 1, 2].map(|turn| game.wins_at(turn)), [false, true, false]);
    }
}
