//! What a bot's level shows: one of its games, and its mean score beside those that earn the stars.

use crate::{
    game::{
        core::HoldsBackResult,
        modes::watched_bot::{PointsChart, WatchedBot},
    },
    pack::{Case, Level, Verdict},
    phrase::Phrase,
    progress::ProgressToken,
    script::{GameRecord, Points, Program},
    tiles::{Game, Side},
};
use bevy::prelude::*;

/// Shows the board that the level's first game starts from.
pub(super) fn show_first_board(level: &Level, session: &mut EntityCommands) {
    // A bot's level runs no code to make its cases.
    if let Ok([Case::Game(first), ..]) = level.timed_cases(&ProgressToken::default()) {
        WatchedBot::waiting(Game::classic(Side::CLASSIC, first.seed)).show(session);
    }
    session.insert((chart(level, None), HoldsBackResult));
}

/// Shows the game that explains a verdict.
pub(super) fn show_game(
    level: &Level,
    bot: Program,
    record: &GameRecord,
    verdict: &Verdict,
    session: &mut EntityCommands,
) {
    let has_failed = matches!(verdict, Verdict::Failed(failure) if failure.case.is_some());
    WatchedBot::new(bot, record, has_failed).show(session);
    session.insert(chart(level, verdict.points()));
}

fn chart(level: &Level, own: Option<Points>) -> PointsChart {
    let marks = level.points_goal().unwrap_or_default().marks();
    let bar =
        |(stars, mean): (&str, u64)| (Phrase::Any(stars.into()), Points { mean, margin: None });
    let games = level.file.test.games.unwrap_or_default();
    PointsChart { games, own, others: marks.map(bar).collect() }
}
