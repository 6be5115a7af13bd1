//! Classic games and their statistics, for each size of board.

use super::{Document, merge};
use crate::{
    Seed,
    puzzles::{read_slides, write_slides},
    tiles::{Game, Side, Slide},
};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, ops::RangeInclusive};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Games {
    pub(crate) current_side: u8,
    /// Keyed by the board's side.
    pub(crate) boards: BTreeMap<u8, BoardRecord>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BoardRecord {
    pub(crate) game: Option<SavedGame>,
    /// Games that a new game or another window's game replaced, the newest last.
    pub(crate) set_aside: Vec<SavedGame>,
    pub(crate) best_score: u64,
    pub(crate) best_assisted_score: u64,
    /// The largest tile's value, or 0 if there has been none.
    pub(crate) best_tile: u64,
    pub(crate) games_played: u64,
    pub(crate) games_won: u64,
    pub(crate) slides_made: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "GameOnDisk", try_from = "GameOnDisk")]
pub(crate) struct SavedGame {
    pub(crate) seed: Seed,
    pub(crate) slides: Vec<Slide>,
    /// How many of the slides are applied. The rest can be redone.
    pub(crate) turn: usize,
    /// Whether undo or a hint was used.
    pub(crate) assisted: bool,
}

#[derive(Serialize, Deserialize)]
struct GameOnDisk {
    seed: u64,
    slides: String,
    turn: usize,
    assisted: bool,
}

impl From<SavedGame> for GameOnDisk {
    fn from(SavedGame { seed, slides, turn, assisted }: SavedGame) -> Self {
        Self { seed: seed.0, slides: write_slides(&slides), turn, assisted }
    }
}

impl TryFrom<GameOnDisk> for SavedGame {
    type Error = &'static str;

    fn try_from(game: GameOnDisk) -> Result<Self, Self::Error> {
        let GameOnDisk { seed, slides, turn, assisted } = game;
        let slides = read_slides(&slides).ok_or("a slide is one of U, D, L and R")?;
        Ok(Self { seed: Seed(seed), turn: turn.min(slides.len()), slides, assisted })
    }
}

impl SavedGame {
    /// Replays every slide, including the undone ones after `turn`.
    pub(crate) fn replay(&self, side: Side) -> Game {
        let mut game = Game::classic(side, self.seed);
        game.play_all(&self.slides);
        game
    }

    /// Whether this game is `other`, or a continuation of it.
    fn includes(&self, other: &Self) -> bool {
        self.seed == other.seed && self.slides.starts_with(&other.slides)
    }
}

impl BoardRecord {
    /// Past this many, the oldest game set aside is forgotten.
    pub(crate) const MAX_SET_ASIDE: usize = 20;

    /// Moves the current game to `set_aside`. A game with no slides is discarded.
    pub(crate) fn set_game_aside(&mut self) {
        self.set_aside.extend(self.game.take().filter(|game| !game.slides.is_empty()));
        self.forget_oldest();
    }

    fn forget_oldest(&mut self) {
        self.set_aside.drain(..self.set_aside.len().saturating_sub(Self::MAX_SET_ASIDE));
    }

    fn merge(base: &Self, ours: &Self, theirs: &Self) -> Self {
        Self {
            game: merge::value(&base.game, &ours.game, &theirs.game),
            set_aside: Self::merge_set_aside(base, ours, theirs),
            best_score: ours.best_score.max(theirs.best_score),
            best_assisted_score: ours.best_assisted_score.max(theirs.best_assisted_score),
            best_tile: ours.best_tile.max(theirs.best_tile),
            games_played: merge::count(base.games_played, ours.games_played, theirs.games_played),
            games_won: merge::count(base.games_won, ours.games_won, theirs.games_won),
            slides_made: merge::count(base.slides_made, ours.slides_made, theirs.slides_made),
        }
    }

    fn merge_set_aside(base: &Self, ours: &Self, theirs: &Self) -> Vec<SavedGame> {
        let mut games = merge::list(&base.set_aside, &ours.set_aside, &theirs.set_aside);
        if ours.game == base.game {
            return games;
        }
        let displaced =
            theirs.game.clone().filter(|game| theirs.game != base.game && !games.contains(game));
        games.extend(displaced);
        // Two windows playing in turn set aside each other's game at every save. Drop each such
        // snapshot once play has continued from it, or they would crowd out the other games.
        let is_superseded = |old: &SavedGame| {
            !ours.set_aside.contains(old)
                && ours.game.iter().chain(&ours.set_aside).any(|game| game.includes(old))
        };
        games.retain(|game| !is_superseded(game));
        games
    }
}

impl Games {
    /// The sides that a classic game can have.
    pub(crate) const SIDES: RangeInclusive<u8> = 3..=8;
}

impl Default for Games {
    fn default() -> Self {
        Self { current_side: Side::CLASSIC.get(), boards: BTreeMap::new() }
    }
}

impl Document for Games {
    const NAME: &'static str = "games";
    const VERSION: u64 = 1;

    fn merge(base: &Self, ours: &Self, theirs: &Self) -> Self {
        let unplayed = BoardRecord::default();
        let mut boards = theirs.boards.clone();
        for (&side, ours) in &ours.boards {
            let [base, theirs] =
                [base, theirs].map(|games| games.boards.get(&side).unwrap_or(&unplayed));
            boards.insert(side, BoardRecord::merge(base, ours, theirs));
        }
        let current_side =
            merge::value(&base.current_side, &ours.current_side, &theirs.current_side);
        Self { current_side, boards }
    }

    /// The two may have counted the same games, so each count becomes the larger, not the sum.
    fn import(imported: &Self, saved: &Self) -> Self {
        let mut counted = saved.clone();
        for record in counted.boards.values_mut() {
            (record.game, record.set_aside) = (None, Vec::new());
        }
        counted.current_side = imported.current_side;
        Self::merge(&counted, imported, saved)
    }

    fn within_limits(mut self) -> Self {
        self.current_side = self.current_side.clamp(*Self::SIDES.start(), *Self::SIDES.end());
        self.boards.values_mut().for_each(BoardRecord::forget_oldest);
        self
    }
}
