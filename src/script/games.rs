//! Whole games of 2048, played by one of our players or by a bot, and what they come to.

use super::{BotFault, Program};
use crate::{
    Seed,
    clock::Instant,
    estimate::Estimate,
    files::{self, text::printable},
    language::Language,
    message::{
        Explain, Message,
        catalogue::{self, grouped},
        message,
    },
    progress::ProgressToken,
    threads,
    tiles::{Board, Contestant, Game, RunningGame, Side, Slide, Tile},
};
use serde::{Deserialize, Serialize};
use std::{
    convert::Infallible,
    fmt,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::Duration,
};

/// A bot is given up on after this many steps of computing on one slide, which take under a second.
const STEPS_PER_SLIDE: i64 = 60_000_000;

/// Anything that plays 2048: one of ours, or someone's bot.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum TilePlayer {
    BuiltIn(Contestant),
    Bot(Program),
}

/// The board that games are played on, and when they are stopped.
#[derive(Clone, Copy, Debug)]
pub(crate) struct GameSetup {
    pub(crate) side: Side,
    pub(crate) most_moves: usize,
    /// The steps of computing that a bot gets for one choice.
    pub(crate) steps_per_slide: i64,
    /// The steps that it gets for all the choices of a game.
    pub(crate) steps_per_game: i64,
}

/// One game as it was played, up to its end or to the bot's fault.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct GameRecord {
    pub(crate) slides: Vec<Slide>,
    /// Where the game stood after the last of them.
    pub(crate) end: RunningGame,
    /// What a bot's code has cost.
    pub(crate) game_ticks: u64,
    /// The time that the game took to play.
    pub(crate) time: Duration,
    pub(crate) fault: Option<BotFault>,
    /// The last lines that a bot printed before its fault.
    pub(crate) last_printed: Vec<String>,
}

/// A handle by which another thread watches or cancels games.
#[derive(Debug, Default)]
pub(crate) struct GamesProgress {
    pub(crate) token: ProgressToken,
    games: AtomicU64,
    slides: AtomicU64,
    /// How many games there are in all, if the token is to be told the share that has ended.
    total: Option<u64>,
}

/// The mean score of some games, in whole points. `Display` writes it as `2,514 ± 230`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Points {
    pub(crate) mean: u64,
    /// Half the width of the mean's 95% confidence interval. One game gives none.
    pub(crate) margin: Option<u64>,
}

impl Default for GameSetup {
    fn default() -> Self {
        Self {
            side: Side::CLASSIC,
            most_moves: usize::MAX,
            steps_per_slide: STEPS_PER_SLIDE,
            steps_per_game: i64::MAX,
        }
    }
}

impl TilePlayer {
    /// Returns the name of one of ours, or a bot's file name without its folder.
    pub(crate) fn name(&self) -> &str {
        match self {
            Self::BuiltIn(contestant) => contestant.name(),
            Self::Bot(program) => files::file_name(program.name()),
        }
    }

    /// Returns the name as a player reads it.
    pub(crate) fn title(&self, language: Language) -> String {
        let Self::BuiltIn(contestant) = self else { return self.name().to_owned() };
        let id = format!("player-{}", contestant.name());
        catalogue::look_up(language, &id, &Default::default())
    }

    /// Plays the game of `seed`. A cancel leaves it unfinished, with no fault.
    pub(crate) fn play(
        &self,
        seed: Seed,
        setup: GameSetup,
        progress: &GamesProgress,
    ) -> GameRecord {
        let began = Instant::now();
        let mut record = GameRecord::new(setup.side, seed);
        match self {
            Self::BuiltIn(contestant) => {
                let mut choose = contestant.chooser(seed);
                while record.end.moves < setup.most_moves
                    && !progress.token.should_stop()
                    && let Some(slide) = choose(&record.end.board)
                    && record.play(slide, progress)
                {}
            }
            Self::Bot(program) => program.play_as_bot(&mut record, setup, progress),
        }
        record.time = began.elapsed();
        let ended = progress.games.fetch_add(1, Relaxed) + 1;
        if let Some(total) = progress.total {
            progress.token.advance_to(ended as f32 / total as f32);
        }
        record
    }

    /// Plays `count` games on all cores, with seeds that count up from `first`. The list ends with
    /// the first game that has a fault, and is the same however many cores there are.
    pub(crate) fn play_many(
        &self,
        first: Seed,
        count: u64,
        setup: GameSetup,
        progress: &GamesProgress,
    ) -> Vec<GameRecord> {
        let first_fault = AtomicU64::new(u64::MAX);
        let play = |number: u64| {
            if number > first_fault.load(Relaxed) || progress.token.should_stop() {
                return None;
            }
            let record = self.play(first.nth(number), setup, progress);
            if record.fault.is_some() {
                first_fault.fetch_min(number, Relaxed);
            }
            Some(Ok::<_, Infallible>(record))
        };
        let Ok(mut records) = threads::map_in_parallel(count, play);
        if let Some(failed) = records.iter().position(|record| record.fault.is_some()) {
            records.truncate(failed + 1);
        }
        records
    }
}

impl GameRecord {
    /// Starts the record of a game in which no slide has been made.
    pub(crate) fn new(side: Side, seed: Seed) -> Self {
        let end = RunningGame::new(side, seed);
        Self {
            slides: Vec::new(),
            end,
            game_ticks: 0,
            time: Duration::ZERO,
            fault: None,
            last_printed: Vec::new(),
        }
    }

    /// Makes a slide. Returns false if it would change nothing.
    pub(super) fn play(&mut self, slide: Slide, progress: &GamesProgress) -> bool {
        let has_moved = self.end.play(slide);
        if has_moved {
            self.slides.push(slide);
            progress.slides.fetch_add(1, Relaxed);
        }
        has_moved
    }

    pub(super) fn is_over(&self, setup: GameSetup) -> bool {
        self.fault.is_some() || self.end.moves >= setup.most_moves || !self.end.board.can_slide()
    }

    pub(crate) fn best_tile(&self) -> u64 {
        self.end.board.largest().map_or(0, Tile::value)
    }

    /// Returns the game with every turn remembered, to be shown.
    pub(crate) fn to_game(&self) -> Game {
        let mut game = Game::classic(self.end.board.side(), self.end.seed);
        game.play_all(&self.slides);
        game
    }

    /// Tells the fault of the bot called `name` in full, with the board that it happened on.
    pub(crate) fn error(&self, name: &str) -> Option<Message> {
        let name = printable(name);
        let cause = match self.fault.as_ref()? {
            fault @ BotFault::NoFunction => {
                return Some(message!("bot-refused", name, cause = fault.message()));
            }
            BotFault::Error(error) => error.message(),
            other => other.message(),
        };
        let seed = self.end.seed.to_string();
        let board = aligned(&self.end.board);
        Some(message!("bot-failed", name, seed, number = self.end.moves + 1, board, cause))
    }

    /// Whether `problem` is an [error](Self::error) of a bot, and so no fault of the game.
    pub(crate) fn is_error(problem: &Message) -> bool {
        matches!(problem.id(), "bot-refused" | "bot-failed")
    }
}

/// Writes a board's rows with its columns lined up, and 0 for an empty cell.
fn aligned(board: &Board) -> String {
    let width = board.largest().map_or(1, |tile| tile.to_string().len());
    let cell = |tile: &Option<Tile>| format!(" {:>width$}", tile.map_or(0, Tile::value));
    let rows = board.rows().map(|row| String::from_iter(row.iter().map(cell)));
    Vec::from_iter(rows).join("\n")
}

impl GamesProgress {
    pub(crate) fn with_token(token: &ProgressToken) -> Self {
        Self { token: token.clone(), ..Self::default() }
    }

    /// Makes a handle that tells `token` what share of `total` games has ended.
    pub(crate) fn counting(token: &ProgressToken, total: u64) -> Self {
        Self { total: Some(total), ..Self::with_token(token) }
    }

    /// Returns how many games have ended.
    pub(crate) fn games(&self) -> u64 {
        self.games.load(Relaxed)
    }

    /// Returns how many slides have been made in all games.
    pub(crate) fn slides(&self) -> u64 {
        self.slides.load(Relaxed)
    }
}

impl Points {
    pub(crate) fn of(scores: impl IntoIterator<Item = u64>) -> Self {
        let estimate = Estimate::of(scores.into_iter().map(|score| score as f64));
        let whole = |points: f64| points.round() as u64;
        estimate.map_or_else(Self::default, |it| Self {
            mean: whole(it.mean),
            margin: it.margin.map(whole),
        })
    }

    pub(crate) fn of_games(records: &[GameRecord]) -> Self {
        Self::of(records.iter().map(|record| record.end.score))
    }
}

impl fmt::Display for Points {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&grouped(self.mean))?;
        self.margin.map_or(Ok(()), |margin| write!(formatter, " ± {}", grouped(margin)))
    }
}
