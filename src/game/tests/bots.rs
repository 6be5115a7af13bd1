//! 2048 bots in the window: in a level, and in the workshop.

use super::*;
use crate::{
    game::modes::{
        bots::{self, BotRequest},
        trails::level_stars,
        watched_bot::{PointsChart, WatchedBot},
    },
    link::SharedScript,
    tiles::Slide,
};

impl HeadlessGame {
    fn watched_bot(&mut self) -> &WatchedBot {
        self.all::<(&WatchedBot, &Active)>().next().unwrap().0
    }

    fn open_bot(&mut self, text: &str) {
        self.act(Open(SharedScript {
            name: "b.py".into(),
            text: text.into(),
            rules: None,
            start: default(),
        }));
        self.rest();
    }
}

#[test]
fn a_failure_shows_its_board_and_the_debugger_has_that_choice() {
    let mut game = HeadlessGame::on(map::SCREEN);
    game.act(Open(campaign_level("any-slide")));
    game.run_script();
    game.assert_says("changes nothing on this board");
    let watched = game.watched_bot();
    let board = watched.game.board(watched.inspected.unwrap());
    assert_eq!(board.slid(Slide::Up), board);
    game.act(CodeRequest::NextLine);
    assert!(game.all::<&CodeCursor>().any(CodeCursor::is_pinned));
    game.use_control("bot-watch");
    let length = game.watched_bot().game.slides().len() as f64;
    assert_eq!(game.playback().span(), (0.0, length));
}

#[test]
fn the_score_waits_for_the_game_to_end_and_the_best_bot_keeps_its_stars() {
    let level = campaign_level("keep-corner");
    let mut game = HeadlessGame::on(map::SCREEN);
    game.act(Open(level.clone()));
    let good = solution_of(&level);
    let poor = good.replace("North, West, East, South", "South, East, North, West");
    for (script, stars) in [(&poor, 1), (&good, 3), (&poor, 3)] {
        game.write_script(script);
        game.act(CampaignRequest::Run);
        game.wait_for_work();
        game.frames(2);
        assert!(!game.captions().concat().contains('±'));
        game.act(PlaybackRequest::ToEnd);
        game.rest();
        game.assert_says("±");
        assert_eq!(
            level_stars(&level, game.0.world().resource::<CampaignProgress>()).earned,
            stars
        );
    }
    game.assert_says("Three stars need a mean of");
    game.assert_says("your best");
}

#[test]
fn the_workshop_scores_a_bot_and_races_it() {
    let mut game = HeadlessGame::on(farm::SCREEN);
    game.act(BotRequest::SetGames(10));
    game.open_bot(&solution_of(&campaign_level("any-slide")));
    assert_eq!(game.screen(), bots::SCREEN);
    let (chart, _) = game.all::<(&PointsChart, &Active)>().next().unwrap();
    assert_eq!((chart.games, chart.own.is_some(), chart.others.len()), (10, true, 3));
    for (width, height) in [(390.0, 400.0), (760.0, 620.0), (400.0, 800.0)] {
        game.resize(width, height);
        game.assert_legible(&format!("at {width}"));
    }
    // A control is found where it was a frame ago.
    game.frames(2);
    game.use_control("bots-race");
    game.rest();
    game.assert_says("b.py");
}

#[test]
fn the_workshop_shows_a_later_game_if_the_bot_fails_only_there() {
    let mut game = HeadlessGame::on(bots::SCREEN);
    let first = crate::script::Data::from(&game.watched_bot().game.board(0));
    let guard =
        format!("starts.append(board)\n    if starts[0] != {first}:\n        return 7\n    for");
    let script = solution_of(&campaign_level("any-slide")).replace("for", &guard);
    game.open_bot(&format!("starts = []\n{script}"));
    game.assert_says("choose returned 7");
    assert_eq!(game.watched_bot().game.seed(), Some(Seed(2)));
}
