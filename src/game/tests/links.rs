//! Links, pasted into the game and made by its Share button.

use super::{panels::*, *};
use crate::{
    game::ui::egui::OutputCommand,
    link::{Link, Mode, SharedScript, Target},
    puzzles::Shared,
    tiles::{Board, Slide},
};

impl HeadlessGame {
    fn follow(&mut self, fragment: &str) {
        self.act(Import::Text(format!("https://example.org/#{fragment}")));
        self.wait_for_work();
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
        let script = SharedScript { name: "mine.py".into(), text: text.into(), rules: None };
        let link = Link { target: Target::Script(script), language: None };
        game.act(Import::Text(link.address("https://example.org/").unwrap()));
        game.wait_for_work();
    }
    let drafts = &game.0.world().resource::<OpenScripts>().drafts;
    let texts: Vec<_> = drafts.iter().map(|draft| draft.text.as_str()).collect();
    assert_eq!(texts, ["move(East)", "move(West)"]);
}

#[test]
fn share_copies_a_link_to_the_step_on_screen() {
    let mut window = window_on(lessons::SCREEN);
    window.state_mut().follow("lesson=turtle&step=2");
    window.state_mut().act(PreferenceRequest::ToggleDetails);
    window.run_steps(3);
    window.press("Share…");
    egui_kittest::kittest::Queryable::get_by_label(&window, "Copy the link").click();
    window.step();
    let commands = &window.output().platform_output.commands;
    let [OutputCommand::CopyText(link)] = &commands[..] else { panic!("{commands:?}") };
    assert!(link.ends_with("/#lesson=turtle&step=2"), "{link}");
}
