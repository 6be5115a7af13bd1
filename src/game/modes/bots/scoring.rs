//! A bot's games, played in the background.

use crate::{
    Seed,
    game::core::*,
    job,
    phrase::Phrase,
    progress::ProgressToken,
    script::{GameRecord, GameSetup, GamesProgress, Points, Program, TilePlayer},
    tiles::Contestant,
};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// Those of our players that a bot's mean is compared with. The coach would take too long.
const RIVALS: [Contestant; 3] = [Contestant::Random, Contestant::Corner, Contestant::Greedy];

/// Asks for a bot's game from one seed.
#[derive(Serialize, Deserialize)]
pub(super) struct PlayGame(pub(super) Program, pub(super) Seed);

impl Task for PlayGame {
    type Output = GameRecord;

    fn run(self, token: &ProgressToken) -> GameRecord {
        TilePlayer::Bot(self.0).play(
            self.1,
            GameSetup::default(),
            &GamesProgress::with_token(token),
        )
    }
}

/// Asks for so many games of a bot and of its rivals, with seeds that count up from `first`.
#[derive(Serialize, Deserialize)]
struct PlayGames {
    bot: Program,
    first: Seed,
    count: u64,
}

/// The games of a bot, and the scores of each rival on the same seeds.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Scores {
    pub(super) records: Vec<GameRecord>,
    rivals: [Vec<u64>; RIVALS.len()],
}

impl Task for PlayGames {
    type Output = Scores;

    fn run(self, token: &ProgressToken) -> Scores {
        let play = |player: TilePlayer, progress| {
            player.play_many(self.first, self.count, GameSetup::default(), &progress)
        };
        let scores_of = |rival| {
            let records = play(TilePlayer::BuiltIn(rival), GamesProgress::with_token(token));
            records.iter().map(|record| record.end.score).collect()
        };
        Scores {
            records: play(TilePlayer::Bot(self.bot), GamesProgress::counting(token, self.count)),
            rivals: RIVALS.map(scores_of),
        }
    }
}

impl Scores {
    pub(super) fn start(bot: &Program, first: Seed, count: u64) -> Job<Self> {
        let task = |games: Range<usize>| PlayGames {
            bot: bot.clone(),
            first: first.nth(games.start as u64),
            count: games.len() as u64,
        };
        Job::divided(job::shares(count as usize).map(task).collect(), Self::joined)
    }

    fn joined(parts: Vec<Self>) -> Self {
        let mut all = Self::default();
        for part in parts {
            all.records.extend(part.records);
            for (scores, more) in all.rivals.iter_mut().zip(part.rivals) {
                scores.extend(more);
            }
        }
        all
    }

    /// Returns each rival's name and mean.
    pub(super) fn rivals(&self) -> Vec<(Phrase, Points)> {
        let named = |(rival, scores): (Contestant, &Vec<u64>)| {
            let name = Phrase::from_fn(|language| TilePlayer::BuiltIn(rival).title(language));
            (name, Points::of(scores.iter().copied()))
        };
        RIVALS.into_iter().zip(&self.rivals).map(named).collect()
    }
}
