//! The real window, under Xvfb.

mod desktop;

use assert_cmd::Command;
use desktop::{Desktop, Display};

#[test]
fn a_player_slides_solves_switches_strategy_and_harvests() {
    let folder = tempfile::tempdir().unwrap();
    let board = folder.path().join("board.txt");
    std::fs::write(&board, "3\n2 2 2\n4 4 4\n8 8 8\n").unwrap();
    let mut desktop = Desktop::playing(&["play", "2048", board.to_str().unwrap(), "--seed", "1"]);

    desktop.xdotool("key Left");
    desktop.expect("slid slide=Left turn=1");
    desktop.xdotool("mousemove 700 300 mousedown 1 mousemove 800 310 mouseup 1");
    desktop.expect("slid slide=Right turn=2");
    desktop.xdotool("key Home");
    desktop.click("solve");
    desktop.expect("solved best=16 slides=1");

    // xdotool is so quick that each chord falls within one frame.
    desktop.xdotool("key ctrl+o");
    desktop.click("pasted");
    desktop.xdotool("type 4,4,4,4");
    desktop.xdotool("key ctrl+a type [[64,64],[64,64]]");
    desktop.click("load");
    desktop.click("solve");
    desktop.expect("solved best=256 slides=2");

    desktop.click("tab-farm");
    desktop.expect("lane opened strategy=\"bubble\"");
    desktop.click("sort");
    desktop.click("strategy-cocktail");
    desktop.expect("lane opened strategy=\"cocktail\"");
    // The new strategy is already playing, so it only needs hurrying.
    desktop.xdotool("key equal equal equal equal equal");
    desktop.expect("harvest amount=4096");
}

#[test]
fn a_student_breaks_a_copy_of_bubble_sort_mends_it_and_steps_back() {
    let mut desktop = Desktop::playing(&["play", "farm", "--size", "3", "--seed", "1"]);
    desktop.click("edit-copy");
    desktop.click("code");
    desktop.xdotool("key ctrl+End Up");
    desktop.xdotool("type mvoe(East)");
    desktop.xdotool("key Return ctrl+Return");
    desktop.expect("lane opened strategy=\"my-bubble.py\"");
    desktop.expect("did you mean `move`?");

    desktop.click("code");
    desktop.xdotool("key ctrl+End Up Up Right Delete Right");
    desktop.xdotool("type v");
    desktop.xdotool("key ctrl+Return");
    desktop.expect("harvest amount=81");
    desktop.xdotool("key Up Up");
    desktop.expect("stopped at a line line=31");
    desktop.expect("stopped at a line line=30");
}

fn refusal(environment: &[(&str, &str)]) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tilefarm"));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").envs(environment.iter().copied());
    let message = String::from_utf8(command.assert().code(1).get_output().stderr.clone()).unwrap();
    assert!(!message.contains("panicked"), "{message}");
    message
}

#[test]
fn without_a_display_it_says_what_to_install() {
    assert!(refusal(&[]).contains("install xvfb"));
}

#[test]
fn with_a_display_that_does_not_answer_it_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let socket = folder.path().join("nothing-listens-here");
    assert!(
        refusal(&[("WAYLAND_DISPLAY", socket.to_str().unwrap())])
            .contains("Check that the display is running")
    );
}

#[test]
fn without_a_graphics_adapter_it_says_what_to_install() {
    let display = Display::start();
    let no_drivers = [
        ("VK_DRIVER_FILES", "/nonexistent"),
        ("VK_ICD_FILENAMES", "/nonexistent"),
        ("WGPU_BACKEND", "vulkan"),
    ];
    assert!(
        refusal(&[&no_drivers[..], &[("DISPLAY", &display.name)]].concat())
            .contains("mesa-vulkan-drivers")
    );
}
