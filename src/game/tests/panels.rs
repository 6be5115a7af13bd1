//! The panels, clicked by their labels.

use super::*;
use crate::{
    farm::Field,
    game::ui::{self, egui},
    tiles::Board,
};
use egui::{Key, accesskit::Role};
use egui_kittest::{
    Harness,
    kittest::{Queryable, by},
};

/// A game without a window, whose egui panels a test can read and click.
pub(super) type TestWindow = Harness<'static, HeadlessGame>;

/// Each step shows the panels and then runs a frame of the game. It is tall, so that nothing scrolls.
pub(super) fn window_of(game: HeadlessGame) -> TestWindow {
    let frame = |ui: &mut egui::Ui, game: &mut HeadlessGame| {
        ui::show_shell(ui, game.0.world_mut());
        game.frames(1);
    };
    Harness::builder().with_size([1400.0, 1200.0]).with_max_steps(100).build_ui_state(frame, game)
}

/// Lets a test click a button by the words on it.
pub(super) trait Press {
    fn press(&mut self, label: &str);
}

impl Press for TestWindow {
    /// Clicks the last button with this label: a dialog's, if one is open.
    #[track_caller]
    fn press(&mut self, label: &str) {
        // The label of a list's entry ends in a space, before its note.
        let button = by()
            .role(Role::Button)
            .predicate(|node| node.label().is_some_and(|it| it.trim_end() == label));
        self.get_all(button).next_back().unwrap().click();
        self.run_steps(4);
    }
}

pub(super) fn window_on(screen: Screen) -> TestWindow {
    let mut game = HeadlessGame::on(screen);
    // The first start leads from the home screen to the tutorial.
    game.act(screen);
    let mut window = window_of(game);
    window.run_steps(3);
    window
}

#[test]
fn the_home_screen_leads_to_every_screen_and_back_leads_home() {
    let mut window = window_on(HOME);
    for (way, screen, control) in [
        (&["Play 2048"][..], classic::SCREEN, "New game"),
        (&["Campaign"], map::SCREEN, "Fly to the Flag"),
        (&["Campaign", "Fly to the Flag"], campaign::SCREEN, "Run"),
        (&["Today’s puzzles"], puzzles::SCREEN, "Retry"),
        (&["Lessons"], lessons::SCREEN, "My lessons"),
        (&["Workshop", "Solver"], solver::SCREEN, "Solve in five moves"),
        (&["Workshop"], farm::SCREEN, "Sort"),
        (&["Workshop", "Race"], race::SCREEN, "Run many"),
    ] {
        assert!(window.query_by_label(control).is_none(), "{control}");
        way.iter().for_each(|label| window.press(label));
        assert_eq!(window.state().screen(), screen);
        window.get_by_label(control);
        window.press("Back (Esc)");
        if [campaign::SCREEN, puzzles::SCREEN].contains(&screen) {
            assert_eq!(window.state().screen(), map::SCREEN);
            window.press("Back (Esc)");
        }
        assert_eq!(window.state().screen(), HOME);
    }
}

#[test]
fn undo_and_solve_work_on_the_classic_game() {
    let mut window = window_on(classic::SCREEN);
    window.state_mut().press(&[ArrowLeft, ArrowDown]);
    window.press("Undo");
    let board = window.state_mut().trace().board(1);
    window.press("More");
    window.press("Open in the Solver");
    let game = window.state_mut();
    game.wait_for_solver();
    assert_eq!((game.screen(), game.trace().board(0)), (solver::SCREEN, board));
    game.assert_says("Best tile");
}

#[test]
fn the_open_dialog_shows_a_mistake_and_then_opens_the_mended_board() {
    let mut window = window_on(solver::SCREEN);
    window.press("Open…");
    for (typed, problems) in [("2 2\n4 6", 1), ("4", 0)] {
        window.get_by_role(Role::MultilineTextInput).focus();
        window.step();
        window.get_by_role(Role::MultilineTextInput).type_text(typed);
        window.press("Open");
        assert_eq!(window.query_all_by_label_contains("powers of two").count(), problems);
    }
    assert_eq!(window.state_mut().board_of_entities(), Board::of("2 2/4 64"));
}

#[test]
fn the_farms_panel_switches_strategy_sorts_and_harvests() {
    let mut window = window_on(farm::SCREEN);
    window.state_mut().act(FieldRequest::Load(Field::of("2 3 4 5 1")));
    window.press("Cocktail");
    window.press("Sort");
    window.run_steps(20);
    window.state().assert_says("Ticks 16");
    assert_eq!(window.state_mut().harvested(), Some(25));
    window.get_by_label("Ticks here: Cocktail 16");
}

#[test]
fn the_races_panel_adds_a_lane_and_says_why_it_keeps_two() {
    let mut window = window_on(race::SCREEN);
    window.press("Bubble");
    window.get_by_label_contains("at least two lanes");
    window.get_by_label("Other strategies…").click();
    window.run_steps(4);
    window.press("Insertion");
    window.press("Bubble");
    let lanes = window.state_mut().setup().sorters;
    assert_eq!(lanes.iter().map(|lane| lane.name()).collect::<Vec<_>>(), ["cocktail", "insertion"]);
    window.press("Run many");
    window.state_mut().wait_for_work();
    window.step();
    window.press("Back to the race");
    assert_eq!(window.state().screen(), race::SCREEN);
}

#[test]
fn a_puzzle_and_a_lesson_start_from_their_panels() {
    let mut window = window_on(puzzles::SCREEN);
    window.press("Sort by hand");
    window.press("Level 1");
    window.state().assert_says("Sort by hand · 1");
    window.state_mut().act(lessons::SCREEN);
    window.run_steps(2);
    window.press(SCENES[1].title.get(Language::English));
    window.press("Next");
    window.state_mut().wait_for_work();
    assert_eq!(window.state().0.world().resource::<ScenePlayer>().step, 1);
    window.press("Try it yourself (T)");
    window.press("Back to the lesson");
    assert_eq!(window.state().screen(), lessons::SCREEN);
}

#[test]
fn the_language_button_translates_the_panels_and_the_picture() {
    let mut window = window_on(HOME);
    window.press("한국어");
    window.press(&say!(Language::Korean, "home-classic"));
    window.get_by_label(&say!(Language::Korean, "more"));
    window.state().assert_says(&say!(Language::Korean, "score"));
}

#[test]
fn ctrl_enter_clicks_while_the_keyboard_pointer_shows_and_otherwise_runs_the_script() {
    let mut window = window_on(farm::SCREEN);
    window.state_mut().act(FieldRequest::Load(Field::of("1")));
    ["Field", "Edit", "Code", "Edit a copy"].into_iter().for_each(|label| window.press(label));
    let chord = |window: &mut TestWindow, key| {
        window.state_mut().press_with_ctrl(key);
        window.run_steps(4);
        let setup = window.state_mut().setup();
        (setup.series.field(0), setup.sorters[0].name().to_owned())
    };
    chord(&mut window, ArrowUp);
    assert_eq!(chord(&mut window, Enter), (Field::of("2"), "bubble".into()));
    window.state_mut().press(&[Escape]);
    assert_eq!(chord(&mut window, Enter), (Field::of("2"), "my-bubble.py".into()));
}

#[test]
fn esc_cancels_what_was_typed_in_a_seed_or_a_number_and_enter_takes_it() {
    for (role, typed) in [(Role::TextInput, "7"), (Role::SpinButton, "5")] {
        for (key, is_taken) in [(Key::Escape, false), (Key::Enter, true)] {
            let mut window = window_on(classic::SCREEN);
            window.state_mut().press(&[ArrowLeft, ArrowDown]);
            window.press("More");
            window.get_all_by_role(role).next().unwrap().click();
            window.run_steps(3);
            window.event(egui::Event::Text(typed.into()));
            window.step();
            window.key_press(key);
            window.run_steps(4);
            assert_eq!(
                window.state_mut().trace().slides().is_empty(),
                is_taken,
                "{role:?} {key:?}"
            );
        }
    }
}

#[test]
fn a_panel_runs_on_the_main_thread_where_macos_needs_its_dialogs_to_start() {
    let mut game = HeadlessGame::on(solver::SCREEN);
    let mut panel = IntoSystem::into_system(|_: ui::PanelContext| {});
    panel.initialize(game.0.world_mut());
    assert!(!panel.is_send());
}
