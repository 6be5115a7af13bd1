use crate::{
    Seed,
    farm::{
        Extent, Preset,
        planner::{self, Effort},
    },
    game::{
        Launch, Rehearsal, Screen,
        field::{FarmAction, Paddock, Run, Sowing},
        stage::{OnStage, Transport},
    },
    progress::ProgressToken,
    scene::Clock,
    script::Sorter,
};
use bevy::prelude::{Entity, KeyCode::*};

fn on_a_field_of(screen: Screen, side: u8) -> Rehearsal {
    let mut game = Rehearsal::new(Launch::new(screen, Seed(1)));
    let extent = Extent::clamped(side, side);
    game.act(FarmAction::Sow(Sowing { extent, preset: Preset::Random, seed: Seed(3) }));
    game
}

#[test]
fn the_planner_shows_its_plan_and_bound_and_plans_again_at_another_effort() {
    let mut game = on_a_field_of(Screen::Farm, 6);
    let field = game.all::<(&Paddock, &OnStage)>().next().unwrap().0.field.clone();
    game.act(FarmAction::Choose(Sorter::Planner(Effort::MIN)));
    for level in [1, 2] {
        game.wait_for_plans();
        let plan = planner::plan(&field, Effort::new(level).unwrap(), &ProgressToken::default());
        let (ticks, bound) = (plan.tally().ticks, planner::lower_bound(&field));
        game.assert_says(&format!("Plan {ticks} · lower bound {bound}"));
        game.assert_legible("a plan");
        assert!(game.all::<&Run>().any(|run| run.trace().plan() == plan.plan()));
        game.press(&[BracketRight]);
    }
}

#[test]
fn a_cancelled_planner_flies_a_plan_that_sorts() {
    let mut game = on_a_field_of(Screen::Farm, 40);
    game.act(FarmAction::Choose(Sorter::Planner(Effort::MAX)));
    game.frames(2);
    game.assert_says("Planning");
    let cancel = game.find("Cancel: keep the best so far");
    game.click(cancel, false);
    game.wait_for_plans();
    game.assert_says("Cut short");
    game.act(Transport::ToEnd);
    game.frames(600);
    game.assert_says("2,560,000");
}

#[test]
fn the_planner_wins_a_race_on_either_clock_and_is_labelled() {
    let mut game = on_a_field_of(Screen::Race, 5);
    game.act(FarmAction::Enter(Sorter::Planner(Effort::MIN), true));
    for clock in [Clock::Ticks, Clock::GameTicks] {
        game.act(FarmAction::SetClock(clock));
        game.wait_for_plans();
        game.act(Transport::ToEnd);
        game.assert_says("Planner (sees all) won");
        game.assert_says("lower bound");
    }
}

#[test]
fn a_plan_that_is_made_again_replaces_the_ticks_of_the_last() {
    let mut game = on_a_field_of(Screen::Race, 5);
    let sorter = Sorter::Planner(Effort::MIN);
    let name = sorter.name().to_owned();
    game.act(FarmAction::Enter(sorter, true));
    let show = game.all::<(Entity, &OnStage)>().next().unwrap().0;
    let cut_short = (name.clone(), 9999);
    game.0.world_mut().get_mut::<Paddock>(show).unwrap().records.push(cut_short);
    game.act(FarmAction::SetClock(Clock::Ticks));
    game.wait_for_plans();
    game.act(Transport::ToEnd);
    let paddock = game.0.world().get::<Paddock>(show).unwrap();
    let ticks = planner::plan(&paddock.field, Effort::MIN, &ProgressToken::default()).tally().ticks;
    let listed = paddock.records.iter().find(|record| record.0 == name);
    assert_eq!(listed.map(|record| record.1), Some(ticks));
}
