//! The first start, the home screen and the map, and the ways to get about: keys, a gamepad and a
//! screen reader.

use super::{panels::*, *};
use crate::{
    game::ui::{PadPress, egui},
    puzzles::{Kind, PuzzleId},
    tiles::{Board, Side, Slide},
};
use egui::accesskit::Action;
use egui_kittest::kittest::{NodeT, Queryable, by};

#[test]
fn the_first_start_teaches_a_merge_and_a_harvest_and_the_second_opens_at_home() {
    let saves = tempfile::tempdir().unwrap();
    let start = || {
        let folder = saves.path().to_owned();
        let saves = move |app: &mut App| _ = app.insert_resource(Saves::in_folder(folder.clone()));
        HeadlessGame::with((saves, crate::game::plugin), Launch::new(HOME, Seed(1)))
    };
    let mut game = start();
    assert_eq!(game.screen(), tutorial::SCREEN);
    for control in ["tutorial-arrow", "tutorial-arrow", "tutorial-arrow", "swap-east", "harvest"] {
        game.assert_legible(control);
        game.use_control(control);
        game.rest();
    }
    game.assert_says("4 × 4 = 16");
    drop(game);
    let game = start();
    assert!(game.screen() == HOME && !game.captions().contains(&"Continue".into()));
}

#[test]
fn the_menus_are_legible_and_come_to_rest() {
    let mut game = HeadlessGame::on(classic::SCREEN);
    for language in Language::ALL {
        game.act(PreferenceRequest::Language(language));
        let mut menus = requests![HOME, lessons::SCREEN, classic::SCREEN];
        menus.extend(Trail::ALL.map(|trail| Open(trail).into()));
        for menu in menus {
            game.act(menu.clone());
            game.rest();
            for (width, height) in [(800.0, 552.0), (1280.0, 672.0), (1920.0, 1020.0)] {
                game.resize(width, height);
                game.assert_legible(&format!("{menu:?} at {width}"));
            }
        }
    }
}

#[test]
fn a_lost_game_ends_with_a_card_and_enter_tries_again() {
    let mut window = window_on(classic::SCREEN);
    window.state_mut().act(ClassicRequest::SetSide(Side::clamped(3), Seed(2)));
    window.state_mut().play_badly_to_the_end();
    window.state_mut().rest();
    window.state().assert_legible("the ending");
    window.step();
    window.key_press(egui::Key::Enter);
    window.run_steps(3);
    assert_eq!(window.state_mut().trace().slides(), []);
}

#[test]
fn a_drag_shows_the_slide_and_makes_it_only_when_let_go_far_enough_away() {
    let mut window = window_on(solver::SCREEN);
    window.state_mut().act(Open(PuzzleBoard(Board::of("2 ./. ."), None)));
    let across = |window: &mut egui_kittest::Harness<HeadlessGame>| {
        window.run_steps(3);
        window
            .state_mut()
            .all::<(&TilePosition, &Transform, &ChildOf)>()
            .last()
            .unwrap()
            .1
            .translation
            .x
    };
    let from = egui::pos2(700.0, 600.0);
    let at_rest = across(&mut window);
    for (let_go_at, slides) in [(from, &[][..]), (from + egui::vec2(50.0, 0.0), &[Slide::Right])] {
        let button = |pos, pressed| egui::Event::PointerButton {
            pos,
            button: egui::PointerButton::Primary,
            pressed,
            modifiers: default(),
        };
        window.event(button(from, true));
        window.event(egui::Event::PointerMoved(from + egui::vec2(50.0, 0.0)));
        assert_eq!(across(&mut window), at_rest + 50.0);
        window.event(button(let_go_at, false));
        window.run_steps(3);
        assert_eq!(window.state_mut().trace().slides(), slides);
    }
}

#[test]
fn a_gamepad_goes_from_home_to_a_level_and_back_and_plays_a_puzzle() {
    use PadPress::*;
    let mut window = window_on(HOME);
    window.state_mut().act(PreferenceRequest::ReducedMotion(true));
    // The player's own keys must not matter.
    window.state_mut().0.world_mut().resource_mut::<Preferences>().keys =
        [("key-push/KeyD".into(), "j".into())].into();
    let mut press = |presses: &[PadPress]| {
        for &press in presses {
            window.state_mut().0.world_mut().write_message(press);
            press.panel_events(false).into_iter().for_each(|event| window.event(event));
            window.run_steps(6);
        }
        (window.state().screen(), window.state().captions().join(" "))
    };
    let down = Steer(Slide::Down);
    assert_eq!(press(&[down, Confirm]).0, map::SCREEN);
    let (screen, words) = press(&[Steer(Slide::Right), Confirm]);
    assert!(screen == campaign::SCREEN && words.contains("Turn the Corner"), "{words}");
    assert_eq!(press(&[Back, Back]).0, HOME);
    window.state_mut().act(Open(PuzzleId::Level { kind: Kind::Flight, index: 0 }));
    for press in [Push(Slide::Right), Hint] {
        window.state_mut().0.world_mut().write_message(press);
        window.run_steps(4);
    }
    window.get_by_label("Harvest");
    assert!(window.state_mut().all::<&OpenPuzzle>().next().unwrap().is_helped);
}

#[test]
fn every_control_has_a_name_for_screen_readers() {
    let mut window = window_on(HOME);
    window.state_mut().act(PreferenceRequest::ToggleDetails);
    let level = |kind| Open(PuzzleId::Level { kind, index: 3 });
    let screens = requests![
        HOME,
        TutorialStep::Merge,
        classic::SCREEN,
        Open(Trail::Puzzles(Kind::Slides)),
        level(Kind::Flight),
        Open(campaign_level("bubble")),
        solver::SCREEN,
        race::SCREEN,
        lessons::SCREEN,
        Open(SCENES[0].clone()),
        farm::SCREEN,
        ScriptRequest::EditRunning,
    ];
    for screen in screens {
        window.state_mut().act(screen.clone());
        window.state_mut().wait_for_work();
        window.run_steps(3);
        let controls = by().predicate(|node| node.data().supports_action(Action::Focus));
        let controls: Vec<_> = window.query_all(controls).collect();
        let is_unnamed = |node: &&egui_kittest::Node| {
            node.accesskit_node().label().is_none_or(|name| name.trim().is_empty())
        };
        let unnamed: Vec<_> = controls
            .iter()
            .filter(is_unnamed)
            .map(|node| (node.accesskit_node().role(), node.rect()))
            .collect();
        assert!(
            controls.len() > 3 && unnamed.is_empty(),
            "{:.60}: {unnamed:?}",
            format!("{screen:?}")
        );
    }
}
