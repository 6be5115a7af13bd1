//! Where there is an editor, typing and pasting go to it, though it does not have the focus.

use super::{panels::*, *};
use crate::game::ui::egui;
use egui_kittest::Harness;

/// Each key reaches both the game and the panels, as it does in the window.
fn type_text(window: &mut Harness<'static, HeadlessGame>, text: &str) {
    for letter in text.chars().map(String::from) {
        let key = if letter == " " { Key::Space } else { Key::Character(letter.as_str().into()) };
        window.state_mut().chord(&[(KeyQ, key)]);
        window.state_mut().frames(1);
        window.event(egui::Event::Text(letter));
        window.step();
    }
    window.run_steps(2);
}

#[test]
fn code_typed_after_opening_a_level_and_after_run_fires_no_shortcut() {
    let mut window = window_on(map::SCREEN);
    window.state_mut().act(Open(campaign_level("first-flight")));
    window.run_steps(3);
    let mut expected = window.state_mut().open_level().text.clone();
    for typed in [" # 1", "move(North)"] {
        type_text(&mut window, typed);
        expected += typed;
        assert_eq!(window.state_mut().open_level().text, expected);
        window.press("Run");
        window.state_mut().wait_for_work();
    }
    assert!(!window.state().0.world().resource::<Preferences>().muted);
}

#[test]
fn enter_and_space_after_a_run_go_to_the_code_and_press_no_button_of_its_result() {
    for script in ["move(East)", "move(East)\nmove(East)\nmove(East)"] {
        let mut window = window_on(map::SCREEN);
        window.state_mut().act(Open(campaign_level("first-flight")));
        window.state_mut().write_script(script);
        window.state_mut().run_script();
        window.run_steps(3);
        window.state_mut().chord(&[(Enter, Key::Enter)]);
        window.state_mut().frames(1);
        window.key_press(egui::Key::Enter);
        window.run_steps(3);
        window.press("Hint");
        type_text(&mut window, " #");
        assert_eq!(window.state_mut().open_level().text, format!("{script}\n #"));
        assert!(!window.state().captions().concat().contains("It works"));
    }
}

#[test]
fn a_paste_beside_an_editor_is_code_unless_it_is_a_link() {
    let mut window = window_on(farm::SCREEN);
    let field = window.state_mut().setup().series;
    window.press("Code");
    window.press("New script");
    window.state_mut().act(Pasted("move(East)\n".into()));
    window.run_steps(3);
    let game = window.state_mut();
    assert_eq!(game.0.world().resource::<OpenScripts>().drafts[0].text, "move(East)\n");
    assert_eq!((game.setup().series, game.problem()), (field, String::new()));

    game.act(Pasted("# From https://example.org/#play=race\nif (:".into()));
    assert_eq!(game.screen(), farm::SCREEN);
    game.act(Pasted("Try this:\nhttps://example.org/#play=race".into()));
    assert_eq!(game.screen(), race::SCREEN);
}

#[test]
fn letters_are_shortcuts_again_once_the_editor_is_closed() {
    let mut window = window_on(farm::SCREEN);
    window.press("Code");
    window.press("New script");
    window.press("Close the editor");
    type_text(&mut window, "m");
    assert!(window.state().0.world().resource::<Preferences>().muted);
}
