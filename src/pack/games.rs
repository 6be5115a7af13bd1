//! The games that a bot's level has it play, and how they are judged.

use super::{
    Case, Failure, FailureKind, Flaw, GameCase, Level, LevelFile, MOST_STARS, Pass, PointsGoal,
    Verdict,
    author_code::AuthorCode,
    check::read_answer,
    runner::{Runner, Setback},
    task::Task,
};
use crate::{
    Seed,
    farm::Extent,
    message::{Explain, catalogue::grouped, message},
    progress::ProgressToken,
    script::{BotFault, Data, GameRecord, GameSetup, GamesProgress, Points, Program, TilePlayer},
    tiles::{RunningGame, Side},
};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// The games' seeds count up from this one, so `autoplay --seed 1` plays the same games.
const FIRST_SEED: Seed = Seed(1);
/// A level's games together may take the steps of this many of its cases, which is about half a
/// minute of one core.
const CASES_OF_STEPS: i64 = 100;

/// The compiled keys of a bot's level.
#[derive(Clone, Debug)]
pub(super) struct Games {
    count: u64,
    goal: PointsGoal,
    /// The rule that every slide must keep, if the level has one.
    check: Option<AuthorCode>,
}

/// Some of a level's games as a bot has played them, up to the first that went wrong.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct PlayedGames {
    records: Vec<GameRecord>,
    /// The verdict, if the last game went wrong. Its record then ends on that board.
    setback: Option<Verdict>,
}

impl PlayedGames {
    /// Adds the games that come next, unless one has gone wrong already.
    pub(crate) fn extend(&mut self, later: Self) {
        if self.setback.is_none() {
            self.records.extend(later.records);
            self.setback = later.setback;
        }
    }

    /// Returns the game that explains the verdict: the one that went wrong, or else the first.
    pub(crate) fn game_to_watch(&self) -> Option<&GameRecord> {
        if self.setback.is_some() { self.records.last() } else { self.records.first() }
    }
}

impl Games {
    pub(super) fn read(count: u64, file: &LevelFile) -> Result<Self, Flaw> {
        if file.par.is_some() {
            return Err(Flaw::clash("par", "games"));
        }
        if file.reward.is_some() {
            return Err(Flaw::clash("reward", "games"));
        }
        let compile =
            |code| AuthorCode::with_parameters("check", code, "check", &[&["board", "direction"]]);
        let check = file.test.check.as_deref().map(compile).transpose()?;
        let goal = file.test.points.unwrap_or_default();
        Ok(Self { count: count.max(1), goal, check: check.map(AuthorCode::with_slide) })
    }

    /// Returns the first board of each game.
    pub(super) fn starts(&self) -> impl Iterator<Item = GameCase> {
        let start = |number| RunningGame::new(Side::CLASSIC, FIRST_SEED.nth(number));
        (0..self.count).map(move |number| GameCase::at(&start(number)))
    }

    /// Fails at the first slide of a game that breaks the level's rule, and ends the record there.
    fn check_slides(&self, record: &mut GameRecord, token: &ProgressToken) -> Result<(), Setback> {
        let Some(check) = &self.check else { return Ok(()) };
        let mut game = RunningGame::new(Side::CLASSIC, record.end.seed);
        let side = Side::CLASSIC.get();
        for &slide in &record.slides {
            let way = Data::from(slide);
            let answer = check.call(vec![Data::from(&game.board), way.clone()], game.seed, token);
            let broken = answer
                .and_then(|answer| read_answer("check", &answer, Extent::clamped(side, side)));
            let case = || Case::Game(GameCase::at(&game));
            if let Some(failure) =
                broken.map_err(|flaw| Setback::Pack(flaw.on(case().excerpt())))?
            {
                let reason =
                    message!("bot-broke-rule", way = way.to_string(), rule = failure.reason);
                let failure = Failure::new(FailureKind::Missed, reason);
                let failure = Failure { case: Some(case()), ..failure };
                record.slides.truncate(game.moves);
                record.end = game;
                return Err(failure.into());
            }
            game.play(slide);
        }
        Ok(())
    }
}

impl GameCase {
    pub(crate) fn at(game: &RunningGame) -> Self {
        Self { seed: game.seed, turn: game.moves, board: game.board.clone() }
    }
}

impl PointsGoal {
    /// Lists the least mean for each row of stars. A row is left out if any score earns it, or if
    /// its score also earns the next star.
    pub(crate) fn marks(self) -> impl Iterator<Item = (&'static str, u64)> {
        let Self { pass, two, three } = self;
        let marks = [("★", pass, two), ("★★", two, three), ("★★★", three, u64::MAX)];
        let shown = marks.into_iter().filter(|&(_, least, next)| 0 < least && least < next);
        shown.map(|(stars, least, _)| (stars, least))
    }

    /// Returns the stars for a pass with this mean score. If it `is_capped`, it lacks something else
    /// that the third star needs.
    pub(crate) fn stars(self, points: u64, is_capped: bool) -> u8 {
        let second_star = u8::from(points >= self.two);
        let third_star = u8::from(points >= self.three && !is_capped);
        1 + second_star + third_star
    }
}

impl Level {
    /// Returns the mean scores that the level asks of a bot, if it asks for a bot.
    pub(crate) fn points_goal(&self) -> Option<PointsGoal> {
        if let Task::Player(games) = &self.task { Some(games.goal) } else { None }
    }

    /// Returns how many games a bot must play. A level that asks for no bot has none.
    pub(crate) fn game_count(&self) -> usize {
        if let Task::Player(games) = &self.task { games.count as usize } else { 0 }
    }

    /// Has `bot` play the games with these numbers. That is nearly all the work of judging it, so
    /// several workers may share it.
    pub(crate) fn play_games(
        &self,
        bot: &Program,
        numbers: Range<usize>,
        token: &ProgressToken,
    ) -> PlayedGames {
        let Task::Player(games) = &self.task else { return PlayedGames::default() };
        let steps = self.steps_per_case;
        let setup = GameSetup {
            steps_per_slide: steps,
            steps_per_game: CASES_OF_STEPS * steps / games.count as i64,
            ..GameSetup::default()
        };
        let first = FIRST_SEED.nth(numbers.start as u64);
        let progress = GamesProgress::with_token(token);
        let player = TilePlayer::Bot(bot.clone());
        let mut played = PlayedGames::default();
        for mut record in player.play_many(first, numbers.len() as u64, setup, &progress) {
            let setback = games.check_slides(&mut record, token).err();
            let fault = || Some(failure_of(bot, record.fault.as_ref()?, &record.end).into());
            played.setback = setback.or_else(fault).map(Verdict::from);
            played.records.push(record);
            if played.setback.is_some() {
                break;
            }
        }
        played
    }

    /// Judges `bot` by all of the level's games, which it has `played`.
    pub(crate) fn judge_games(&self, bot: &Program, played: &PlayedGames) -> Verdict {
        if let Some(verdict) = &played.setback {
            return verdict.clone();
        }
        let token = ProgressToken::default();
        let score = Runner::new(self, bot, &token).score(&played.records);
        score.map_or_else(Verdict::from, Verdict::Passed)
    }
}

impl Runner<'_> {
    /// Judges games together that were all played to their end.
    fn score(&self, records: &[GameRecord]) -> Result<Pass, Setback> {
        let goal = self.level.points_goal().unwrap_or_default();
        let points = Points::of_games(records);
        if points.mean < goal.pass {
            let least = grouped(goal.pass);
            let count = records.len();
            let reason = message!("bot-too-few-points", points = points.to_string(), count, least);
            let failure = Failure::new(FailureKind::Missed, reason);
            return Err(Failure { points: Some(points), ..failure }.into());
        }
        let game_ticks: u64 = records.iter().map(|record| record.game_ticks).sum();
        let slides: u64 = records.iter().map(|record| record.slides.len() as u64).sum();
        let ticks = self.check_ticks(game_ticks.div_ceil(slides.max(1)))?;
        self.check_size()?;
        let stars = goal.stars(points.mean, self.is_too_large_for_third_star());
        Ok(Pass {
            ticks,
            size: self.program.size(),
            stars,
            is_capped: stars < MOST_STARS,
            cases: records.len(),
            points: Some(points),
        })
    }
}

/// Makes the failure for a fault that stopped a game at `end`.
fn failure_of(bot: &Program, fault: &BotFault, end: &RunningGame) -> Failure {
    let failure = match fault {
        BotFault::NoFunction => return Failure::new(FailureKind::BrokeRule, fault.message()),
        BotFault::Error(error) => {
            Failure::at_error(bot.name(), error.file(), error.line(), error.cause())
        }
        BotFault::Endless(_) => Failure::new(FailureKind::Endless, fault.message()),
        _ => Failure::new(FailureKind::BrokeRule, fault.message()),
    };
    Failure { case: Some(Case::Game(GameCase::at(end))), ..failure }
}
