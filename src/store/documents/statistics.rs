//! How play in a classic game counts towards the statistics of its size.

use super::BoardRecord;
use crate::tiles::{Game, Tile};

/// Playing on from an earlier turn sets the old game aside, if it would lose this many slides.
const SLIDES_WORTH_KEEPING: usize = 10;

impl BoardRecord {
    /// Keeps `score` if it is the best so far. Scores made with assistance have a record of their
    /// own.
    pub(crate) fn count_score(&mut self, score: u64, assisted: bool) {
        let best = if assisted { &mut self.best_assisted_score } else { &mut self.best_score };
        *best = score.max(*best);
    }

    /// Notes that play goes on from `turn` of the saved game, which has `length` slides. It counts
    /// a new game, or sets the old one aside if much of it would be lost.
    pub(crate) fn continue_from(&mut self, turn: usize, length: usize) {
        self.games_played += u64::from(length == 0);
        if length - turn >= SLIDES_WORTH_KEEPING {
            if let Some(old) = &mut self.game {
                old.turn = length;
            }
            self.set_game_aside();
        }
    }

    /// Counts the last slide of `game`, which the player made. `had_won` says whether the game was
    /// won before that slide.
    pub(crate) fn count_slide(&mut self, game: &Game, had_won: bool) {
        let turn = game.slides().len().saturating_sub(1);
        let [before, after] = [turn, turn + 1].map(|turn| game.board(turn).largest());
        // Only a new largest tile counts, or the first slide's, since one that was already there
        // may be autoplay's.
        if after > before || turn == 0 {
            self.best_tile = after.map_or(0, Tile::value).max(self.best_tile);
        }
        self.slides_made += 1;
        self.games_won += u64::from(game.is_won() && !had_won);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tiles::{Board, Slide};

    #[test]
    fn a_win_counts_once_and_only_a_tile_that_the_slide_made_is_the_best() {
        let mut record = BoardRecord::default();
        let mut game = Game::puzzle(&Board::of("1024 1024/. ."));
        for slide in [Slide::Left, Slide::Down] {
            let had_won = game.is_won();
            game.play(usize::MAX, slide);
            record.count_slide(&game, had_won);
        }
        assert_eq!((record.games_won, record.slides_made, record.best_tile), (1, 2, 2048));
        let mut after_autoplay = BoardRecord::default();
        after_autoplay.count_slide(&game, true);
        assert_eq!(after_autoplay.best_tile, 0);
    }
}
