//! Classic games and their statistics, for each size of board.

use super::{Document, merge};
use crate::{
    Seed,
    puzzles::{read_slides, write_slides},
    tiles::{Game, Side, Slide},
};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, ops::RangeInclusive, sync::Arc};

/// The saved classic games, and which size of board was played last.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Games {
    pub(crate) current_side: u8,
    /// The record of each size of board, keyed by its side.
    pub(crate) boards: BTreeMap<u8, BoardRecord>,
}

/// The games and statistics of one size of board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BoardRecord {
    pub(crate) game: Option<SavedGame>,
    /// Games that another replaced, the newest last. Each stays until the player discards it.
    pub(crate) set_aside: Vec<SavedGame>,
    pub(crate) best_score: u64,
    pub(crate) best_assisted_score: u64,
    /// The largest tile's value, or 0 if there has been none.
    pub(crate) best_tile: u64,
    pub(crate) games_played: u64,
    pub(crate) games_won: u64,
    pub(crate) slides_made: u64,
}

/// A classic game as its seed and slides, from which every board can be made again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "GameOnDisk", try_from = "GameOnDisk")]
pub(crate) struct SavedGame {
    pub(crate) seed: Seed,
    /// Copies of the document share these, so copying and comparing it take no longer for long games.
    pub(crate) slides: Arc<[Slide]>,
    /// How many of the slides are applied. The rest can be redone.
    pub(crate) turn: usize,
    /// Whether undo or a hint was used.
    pub(crate) assisted: bool,
}

/// A [`SavedGame`] as it is written in JSON, with a letter for each slide.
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
        Ok(Self { seed: Seed(seed), turn: turn.min(slides.len()), slides: slides.into(), assisted })
    }
}

impl SavedGame {
    /// Replays every slide, including the undone ones after `turn`.
    pub(crate) fn replay(&self, side: Side) -> Game {
        let mut game = Game::classic(side, self.seed);
        game.play_all(&self.slides);
        game
    }

    fn is_begun(&self) -> bool {
        !self.slides.is_empty()
    }

    /// Whether this game is `other`, or a continuation of it.
    fn includes(&self, other: &Self) -> bool {
        self.seed == other.seed && self.slides.starts_with(&other.slides)
    }
}

impl BoardRecord {
    /// Moves the current game to `set_aside`. A game with no slides is discarded.
    pub(crate) fn set_game_aside(&mut self) {
        self.set_aside.extend(self.game.take().filter(SavedGame::is_begun));
    }

    /// Adds the games and figures of `other`. Returns how many games were added or brought further.
    fn import(&mut self, other: &Self) -> usize {
        let mut count = 0;
        for game in &other.set_aside {
            count += usize::from(self.add_game(game, false));
        }
        if let Some(game) = &other.game {
            count += usize::from(self.add_game(game, true));
        }
        // Both records may have counted the same games, so each figure becomes the larger, not the
        // sum.
        let figures = [
            (&mut self.best_score, other.best_score),
            (&mut self.best_assisted_score, other.best_assisted_score),
            (&mut self.best_tile, other.best_tile),
            (&mut self.games_played, other.games_played),
            (&mut self.games_won, other.games_won),
            (&mut self.slides_made, other.slides_made),
        ];
        for (own, imported) in figures {
            *own = imported.max(*own);
        }
        count
    }

    /// Adds a game from elsewhere, or lets it replace the game that it continues. Returns false if
    /// it has no slides or is here already.
    fn add_game(&mut self, game: &SavedGame, was_current: bool) -> bool {
        let is_known = self.game.iter().chain(&self.set_aside).any(|own| own.includes(game));
        if !game.is_begun() || is_known {
            return false;
        }
        let is_playing = self.game.as_ref().is_some_and(SavedGame::is_begun);
        let mut own_games = self.game.iter_mut().chain(&mut self.set_aside);
        if let Some(continued) = own_games.find(|own| own.is_begun() && game.includes(own)) {
            *continued =
                SavedGame { assisted: game.assisted || continued.assisted, ..game.clone() };
        } else if was_current && !is_playing {
            self.game = Some(game.clone());
        } else {
            self.set_aside.push(game.clone());
        }
        true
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

    /// Merges the games set aside. If both windows played, the other window's game joins them.
    fn merge_set_aside(base: &Self, ours: &Self, theirs: &Self) -> Vec<SavedGame> {
        let mut games = merge::list(&base.set_aside, &ours.set_aside, &theirs.set_aside);
        if ours.game == base.game {
            return games;
        }
        if let Some(displaced) = theirs.game.clone()
            && theirs.game != base.game
            && displaced.is_begun()
            && !games.contains(&displaced)
        {
            games.push(displaced);
        }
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
    const VERSION: u64 = 2;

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

    /// Counts the games.
    fn import(&mut self, other: &Self) -> usize {
        let mut count = 0;
        for (&side, record) in &other.boards {
            count += self.boards.entry(side).or_default().import(record);
        }
        count
    }

    fn within_limits(mut self) -> Self {
        self.current_side = self.current_side.clamp(*Self::SIDES.start(), *Self::SIDES.end());
        self
    }
}
