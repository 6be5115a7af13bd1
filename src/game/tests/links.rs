//! Links, pasted into the game and made by its Share button.

use super::{panels::*, *};
use crate::{
    link::{Link, Mode, SharedScript, Target},
    puzzles::Shared,
    scene::{Clock, FarmSetup},
    tiles::{Board, Slide},
};

impl HeadlessGame {
    pub(super) fn follow(&mut self, fragment: &str) {
        self.act(Import::Text(format!("https://example.org/#{fragment}")));
        self.wait_for_work();
    }

    /// What a reload of the page would open.
    pub(super) fn place(&self) -> String {
        self.0.world().resource::<Place>().0.clone()
    }

    /// The fragment of the link that Share gives.
    fn shared_link(&mut self) -> String {
        let target = |on_screen: OnScreen| on_screen.link_target(Language::English);
        let target = self.0.world_mut().run_system_cached(target).unwrap().unwrap();
        Link { target, language: None }.address("").unwrap().replace('#', "")
    }

    fn lesson_step(&self) -> usize {
        self.0.world().resource::<ScenePlayer>().step
    }
}

#[test]
fn each_link_opens_its_screen_and_leaves_the_game_of_2048_alone() {
    let mut game = HeadlessGame::on(classic::SCREEN);
    game.press(&[ArrowLeft, ArrowDown]);
    game.settle();
    let screens = [
        classic::SCREEN,
        map::SCREEN,
        map::SCREEN,
        puzzles::SCREEN,
        lessons::SCREEN,
        solver::SCREEN,
        farm::SCREEN,
        race::SCREEN,
        crate::game::modes::pack_editor::SCREEN,
    ];
    for (mode, screen) in Mode::ALL.into_iter().zip(screens) {
        game.follow(&format!("play={}", mode.name()));
        assert_eq!(game.screen(), screen, "{mode:?}");
    }
    for link in include_str!("../../../tests/samples/links-v1.txt").lines() {
        game.act(Import::Text(link.into()));
        game.wait_for_work();
        assert_eq!(game.problem(), "", "{link}");
    }
    game.follow("level=first-flight");
    assert_eq!(game.screen(), campaign::SCREEN);
    game.follow("lesson=turtle&step=3");
    assert_eq!((game.screen(), game.lesson_step()), (lessons::SCREEN, 2));
    game.follow("play=2048");
    assert_eq!(game.trace().slides(), [Slide::Left, Slide::Down]);
}

#[test]
fn a_board_that_a_link_replaces_can_be_taken_back_though_one_cell_differs() {
    let mut game = HeadlessGame::on(solver::SCREEN);
    let [mine, linked] = ["2 4/8 16", "2 4/8 32"].map(Board::of);
    game.act(Open(PuzzleBoard(mine.clone(), None)));
    game.follow(&format!("code={}", Shared::Board(linked.clone()).code()));
    assert_eq!(game.trace().board(0), linked);
    game.act(SolverRequest::TakeBack);
    assert_eq!(game.trace().board(0), mine);
}

#[test]
fn a_bad_link_says_why_and_stays_on_the_screen() {
    let mut game = HeadlessGame::on(classic::SCREEN);
    game.follow("lesson=turtle&step=99");
    assert!(game.problem().contains("has steps 1 to"), "{}", game.problem());
    assert_eq!(game.screen(), classic::SCREEN);
}

#[test]
fn a_shared_script_does_not_replace_one_of_its_name() {
    let mut game = HeadlessGame::on(farm::SCREEN);
    for text in ["move(East)", "move(West)"] {
        let script = SharedScript {
            name: "mine.py".into(),
            text: text.into(),
            rules: None,
            start: default(),
        };
        let link = Link { target: Target::Script(script), language: None };
        game.act(Import::Text(link.address("https://example.org/").unwrap()));
        game.wait_for_work();
    }
    let drafts = &game.0.world().resource::<OpenScripts>().drafts;
    let texts: Vec<_> = drafts.iter().map(|draft| draft.text.as_str()).collect();
    assert_eq!(texts, ["move(East)", "move(West)"]);
}

#[test]
fn opening_a_link_again_keeps_the_start_that_the_player_chose() {
    let text = "def go():\n    move(East)".into();
    let script = SharedScript { name: "mine.py".into(), text, rules: None, start: default() };
    let link = Link { target: Target::Script(script), language: None };
    let open = |game: &mut HeadlessGame| {
        game.act(Import::Text(link.address("https://example.org/").unwrap()));
        game.wait_for_work();
    };
    let mut game = HeadlessGame::on(farm::SCREEN);
    open(&mut game);
    let chosen = crate::script::WrittenStart { call: Some("go()".into()), sets: Vec::new() };
    game.act(ScriptRequest::RunFrom(0, chosen.clone()));
    open(&mut game);
    open(&mut game);
    let drafts = &game.0.world().resource::<OpenScripts>().drafts;
    let starts: Vec<_> = drafts.iter().map(|draft| draft.start.clone()).collect();
    assert_eq!(starts, [chosen, default()]);
}

#[test]
fn share_links_to_the_lesson_in_its_language_and_only_to_a_site_that_others_can_reach() {
    use egui_kittest::kittest::Queryable;
    for (site, start) in
        [("localhost:8048", "tilefarm://game/"), ("example.org/t/", "https://example.org/t/")]
    {
        let mut window = window_on(lessons::SCREEN);
        window.state_mut().follow("lesson=turtle&step=2&lang=ko");
        window.state_mut().act(PreferenceRequest::ToggleDetails);
        window.state_mut().act(PreferenceRequest::Site(site.into()));
        window.run_steps(3);
        window.press("공유…");
        let link = window.get_by_label("링크").value().unwrap();
        assert_eq!(link, format!("{start}#lesson=turtle&lang=ko"));
        let can_embed = window.query_by_label_contains("HTML").is_some();
        assert_eq!(can_embed, start.starts_with("https"));
        // This window has no clipboard.
        window.press("링크 복사");
        assert!(window.state().problem().starts_with("Nothing was copied"));
    }
}

#[test]
fn the_address_follows_the_player_and_never_holds_what_a_link_brought() {
    let mut game =
        HeadlessGame::launch(Launch { language: None, ..Launch::new(classic::SCREEN, Seed(1)) });
    game.act(PreferenceRequest::Language(Language::English));
    game.press(&[ArrowLeft, ArrowDown]);
    let friends_game = game.shared_link();
    game.follow("level=first-flight");
    game.act(CampaignRequest::Next);
    assert_eq!(
        game.place(),
        format!("#level={}", crate::pack::campaign().levels().nth(1).unwrap().id())
    );
    game.follow(&friends_game);
    assert_eq!(game.place(), "#play=2048");
    game.follow("lesson=turtle&lang=ko");
    game.act(SceneRequest::GoTo(2));
    game.wait_for_work();
    assert_eq!(game.place(), "#lesson=turtle&step=3&lang=ko");
    game.act(PreferenceRequest::Language(Language::Korean));
    for (request, place) in requests![SceneRequest::End, Open(Trail::Campaign), race::SCREEN, HOME]
        .into_iter()
        .zip(["#play=lessons", "#play=campaign", "#play=race", ""])
    {
        game.act(request);
        assert_eq!(game.place(), place);
    }
}

#[test]
fn a_link_from_the_score_card_opens() {
    let mut game = HeadlessGame::on(lessons::SCREEN);
    game.act(Import::Text(
        "version = 1\ntitle = 'x'\n[[step]]\nfield = '2 1'\nquestion = 'How many?'\nanswer = '{swaps}'".into(),
    ));
    for request in requests![
        QuizRequest::Type('1'),
        SceneRequest::Next,
        SceneRequest::Next,
        SceneRequest::Next
    ] {
        game.wait_for_work();
        game.act(request);
    }
    // The first Next took the typed number as the answer.
    game.assert_says("1 of 1 right");
    let link = game.shared_link();
    game.follow(&link);
    assert_eq!((game.problem(), game.lesson_step()), (String::new(), 0));
}

#[test]
fn a_link_to_run_many_opens_run_many_on_its_clock() {
    let mut game = HeadlessGame::on(race::SCREEN);
    let setup = FarmSetup { trials: 3, clock: Clock::GameTicks, ..game.setup() };
    game.act(RaceRequest::RunMany(setup.into()));
    let link = game.shared_link();

    let mut other = HeadlessGame::on(classic::SCREEN);
    other.follow(&link);
    assert_eq!(other.screen(), race::TRIALS_SCREEN);
    other.assert_says("Game ticks on 3 fields");
}

#[test]
fn a_script_from_a_link_starts_with_its_call_and_has_it_after_a_restart() {
    let start =
        crate::script::WrittenStart { call: Some("go(2)".into()), sets: vec!["more=3".into()] };
    let text = "def go(count):\n    quick_print('sum', count + more)".into();
    let script = SharedScript { name: "go.py".into(), text, rules: None, start: start.clone() };
    let link = Link { target: Target::Script(script), language: None };
    let saves = tempfile::tempdir().unwrap();
    let mut game = HeadlessGame::saving_in(saves.path());
    game.act(Import::Text(link.address("https://example.org/").unwrap()));
    game.act(ScriptRequest::CloseEditor);
    game.rest();
    game.assert_says("sum 5");
    game.press(&[KeyC]);
    drop(game);
    let game = HeadlessGame::saving_in(saves.path());
    assert_eq!(game.0.world().resource::<OpenScripts>().drafts[0].start, start);
}
