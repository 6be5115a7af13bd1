use super::*;
use crate::{
    farm::{
        Extent, Preset,
        planner::{self, Effort},
    },
    progress::ProgressToken,
    scene::Clock,
    script::Sorter,
};

fn on_a_field_of(screen: Screen, side: u8) -> HeadlessGame {
    let mut game = HeadlessGame::launch(Launch::new(screen, Seed(1)));
    let extent = Extent::clamped(side, side);
    game.act(FieldRequest::Generate(FieldSpec { extent, preset: Preset::Random, seed: Seed(3) }));
    game
}

#[test]
fn the_planner_shows_its_plan_and_bound_and_plans_again_at_another_effort() {
    let mut game = on_a_field_of(farm::SCREEN, 6);
    let field = game.all::<(&FarmSession, &Active)>().next().unwrap().0.field.clone();
    game.act(LaneRequest::Choose(Sorter::Planner(Effort::MIN)));
    for level in [1, 2] {
        game.wait_for_work();
        let plan = planner::plan(&field, Effort::new(level).unwrap(), &ProgressToken::default());
        let ticks = plan.tally().ticks;
        let bound = planner::lower_bound(&field);
        game.assert_says(&format!("Plan {ticks} · lower bound {bound}"));
        game.assert_legible("a plan");
        assert!(game.all::<&Run>().any(|run| run.trace().plan() == plan.plan()));
        game.press(&[BracketRight]);
    }
}

#[test]
fn a_cancelled_planner_flies_a_plan_that_sorts() {
    let mut game = on_a_field_of(farm::SCREEN, 40);
    game.act(LaneRequest::Choose(Sorter::Planner(Effort::MAX)));
    game.frames(2);
    game.assert_says("Planning");
    let cancel = game.find("Cancel: keep the best so far");
    game.click(cancel, false);
    game.wait_for_work();
    game.assert_says("Cut short");
    game.act(PlaybackRequest::ToEnd);
    game.frames(600);
    game.assert_says("2,560,000");
}

#[test]
fn the_planner_wins_a_race_on_either_clock_and_is_labelled() {
    let mut game = on_a_field_of(race::SCREEN, 5);
    game.act(LaneRequest::SetRacing(Sorter::Planner(Effort::MIN), true));
    for clock in [Clock::Ticks, Clock::GameTicks] {
        game.act(RaceRequest::SetClock(clock));
        game.wait_for_work();
        game.act(PlaybackRequest::ToEnd);
        game.assert_says("Planner (sees all) won");
        game.assert_says("lower bound");
    }
}

#[test]
fn a_plan_that_is_made_again_replaces_the_ticks_of_the_last() {
    let mut game = on_a_field_of(farm::SCREEN, 5);
    let field = game.setup().series.field(0);
    let watched = |game: &mut HeadlessGame| {
        game.all::<&farm::WatchedTicks>().next().unwrap().ticks.get("planner").copied()
    };
    for effort in [Effort::MIN, Effort::new(2).unwrap()] {
        game.act(LaneRequest::Choose(Sorter::Planner(effort)));
        assert_eq!(watched(&mut game), None);
        game.wait_for_work();
        game.act(PlaybackRequest::ToEnd);
        let plan = planner::plan(&field, effort, &ProgressToken::default());
        assert_eq!(watched(&mut game), Some(plan.tally().ticks));
    }
}
