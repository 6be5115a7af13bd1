//! A request that cannot be carried out says why, and so does a job that crashes.

use super::*;
use crate::{
    farm::{Field, Strategy, planner::Effort},
    scene::FarmSetup,
    script::Sorter,
    tiles::Side,
};

#[track_caller]
fn assert_refused(game: &mut HeadlessGame, request: impl Into<AnyRequest>, reason: &str) {
    game.act(Notice::None);
    game.act(request);
    assert!(game.problem().contains(reason), "{:?}", game.problem());
}

#[test]
fn a_script_opened_into_a_full_race_and_a_lane_taken_from_a_duel_are_refused() {
    let mut game = HeadlessGame::on(race::SCREEN);
    let bubble = Sorter::BuiltIn(Strategy::Bubble);
    assert_refused(&mut game, LaneRequest::SetRacing(bubble, false), "at least two lanes");
    for &strategy in &Strategy::ALL[..6] {
        game.act(LaneRequest::SetRacing(Sorter::BuiltIn(strategy), true));
    }
    let script = Import::File("assets/scripts/bubble.py".into());
    assert_refused(&mut game, script, "bubble.py cannot join: a race has at most 6 lanes");
}

#[test]
fn a_field_pasted_on_run_many_goes_to_the_race() {
    let mut game = HeadlessGame::on(race::SCREEN);
    let setup = FarmSetup { trials: 2, ..game.setup() };
    game.act(RaceRequest::RunMany(setup.into()));
    game.act(Import::Text("3 1 2".into()));
    assert_eq!((game.screen(), game.setup().series.field(0)), (race::SCREEN, Field::of("3 1 2")));
    assert_eq!(game.all::<&Trials>().count(), 0);
}

#[test]
fn keys_that_have_nothing_to_work_on_say_so() {
    let mut game = HeadlessGame::on(classic::SCREEN);
    assert_refused(&mut game, ClassicRequest::ResumeEarlier(0), "no earlier game");
    assert_refused(&mut game, CoachRequest::Review, "nothing to review");
    game.act(ClassicRequest::SetSide(Side::clamped(3), Seed(1)));
    game.play_badly_to_the_end();
    assert_refused(&mut game, CoachRequest::Hint, "No slide is left");
    assert_refused(&mut game, CoachRequest::ToggleAutoplay, "No slide is left");
    game.act(farm::SCREEN);
    assert_refused(&mut game, PlannerRequest::ChangeEffort(1), "Only the planner");
    assert_refused(&mut game, PlannerRequest::Stop, "nothing to stop");
    game.act(LaneRequest::Choose(Sorter::Planner(Effort::MIN)));
    assert_refused(&mut game, CodeRequest::NextLine, "no lines");
    assert_refused(&mut game, PuzzleRequest::Hint, "Choose a level");
    game.act(lessons::SCREEN);
    assert_refused(&mut game, TryStep, "no board or field");
    game.0.insert_resource(Rebinding(Some("key-try/KeyT".into())));
    game.press(&[Tab]);
    assert!(game.problem().starts_with("Tab works the panels"));
}

#[test]
fn a_worker_that_panics_ends_in_a_notice_and_nothing_waits_for_it() {
    let mut game = HeadlessGame::on(classic::SCREEN);
    let (session, _) = game.all::<(Entity, &Coach)>().next().unwrap();
    let review = Job::waiting_for(async |_| panic!("out of luck"));
    game.0.world_mut().get_mut::<Coach>(session).unwrap().reviewing = Some(review);
    game.wait_for_work();
    assert!(game.problem().contains("a fault in Tilefarm: out of luck"), "{}", game.problem());
}

#[test]
fn a_handler_or_a_panel_that_cannot_run_is_reported_and_one_that_is_skipped_is_not() {
    use crate::game::ui::{AddScreen, Slot, Ui};

    /// A resource that is never inserted, so that a system which asks for it cannot run.
    #[derive(Resource)]
    struct Missing;

    let mut game = HeadlessGame::on(solver::SCREEN);
    game.act(HarvestRequest);
    assert_eq!(game.problem(), "");
    game.0.add_request(|_: In<TryStep>, _: Res<Missing>| -> RequestResult { Ok(()) });
    assert_refused(&mut game, TryStep, "a fault in Tilefarm");

    game.act(Notice::None);
    game.0.add_panel(Slot::TopBar, |_: InMut<Ui>, _: Res<Missing>| {});
    let mut window = panels::window_of(game);
    window.step();
    assert!(window.state().problem().contains("a fault in Tilefarm"));
}
