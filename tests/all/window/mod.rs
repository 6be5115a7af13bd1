//! The real window, under Xvfb.

mod desktop;

use assert_cmd::Command;
pub use desktop::Desktop;
use desktop::Display;

#[test]
fn a_player_slides_solves_switches_strategy_and_harvests() {
    let folder = tempfile::tempdir().unwrap();
    let board = folder.path().join("board.txt");
    std::fs::write(&board, "3\n2 2 2\n4 4 4\n8 8 8\n").unwrap();
    let mut desktop =
        Desktop::playing(&["play", "2048", board.to_str().unwrap(), "--seed", "1"], folder.path());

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
    // The board is copied, replaced by a random one, and pasted back.
    desktop.xdotool("key Home ctrl+c n ctrl+v f");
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
fn a_stranger_merges_harvests_and_runs_a_script_with_the_mouse_alone() {
    let saves = tempfile::tempdir().unwrap();
    let mut desktop = Desktop::playing(&[], saves.path());
    desktop.click("tutorial-arrow");
    desktop.expect("tutorial step=MergeAgain");
    desktop.click("tutorial-arrow");
    desktop.click("tutorial-arrow");
    desktop.expect("tutorial step=Cacti");
    desktop.click("swap-east");
    desktop.click("harvest");
    desktop.expect("harvest amount=16");
    for control in ["kind-campaign", "move(East)", "move(East)", "run-script"] {
        desktop.click(control);
    }
    desktop.expect("level passed ticks=3 stars=3");
}

#[test]
fn the_coach_hints_plays_and_reviews_and_the_planner_sorts() {
    let saves = tempfile::tempdir().unwrap();
    let mut desktop = Desktop::playing(&["play", "2048", "--seed", "1"], saves.path());
    desktop.click("hint");
    desktop.expect("rated best=Some(");
    desktop.click("more");
    desktop.click("autoplay");
    desktop.click("autoplay");
    desktop.xdotool("key Left Down Right Up");
    desktop.click("review");
    desktop.expect("reviewed mistakes=");

    desktop.xdotool("key 4");
    desktop.click("more-strategies");
    desktop.click("strategy-planner");
    desktop.expect("planned ticks=");
    desktop.click("sort");
    desktop.xdotool("key equal equal equal");
    desktop.expect("harvest amount=4096");
}

#[test]
fn a_buttons_soft_corners_are_no_darker_than_the_button() {
    const BUTTON: u8 = 0xf1;
    const PANEL: u8 = 0xff;
    let saves = tempfile::tempdir().unwrap();
    let mut desktop = Desktop::playing(&["play", "race"], saves.path());
    desktop.click("race");
    let y: u32 = desktop.place_of("run-many").split_once(' ').unwrap().1.parse().unwrap();
    // The button's left end, with the panel around it.
    let reds = desktop.reds_at((8, y - 15), "16x30");
    assert_eq!([reds.iter().min(), reds.iter().max()], [Some(&BUTTON), Some(&PANEL)], "{reds:?}");
    assert!(reds.iter().any(|&red| BUTTON < red && red < PANEL), "no soft edge in {reds:?}");
}

#[test]
fn a_window_too_large_for_the_screen_is_made_to_fit() {
    // Doubled, the usual window is twice as large as the test's display.
    let saves = tempfile::tempdir().unwrap();
    Desktop::with_variables(&[("WINIT_X11_SCALE_FACTOR", "2")], &[], saves.path())
        .expect_at_any_time("fitted to the screen width=576");
}

#[test]
fn without_vulkan_the_game_plays_through_opengl() {
    let saves = tempfile::tempdir().unwrap();
    let no_vulkan = [("VK_DRIVER_FILES", "/nonexistent"), ("VK_ICD_FILENAMES", "/nonexistent")];
    let mut desktop = Desktop::with_variables(&no_vulkan, &["play", "farm"], saves.path());
    desktop.click("sort");
    desktop.xdotool("key equal equal equal equal equal");
    desktop.expect("harvest amount=4096");
}

#[test]
fn a_student_breaks_a_copy_of_bubble_sort_mends_it_and_steps_back() {
    let saves = tempfile::tempdir().unwrap();
    let mut desktop =
        Desktop::playing(&["play", "farm", "--size", "3", "--seed", "1"], saves.path());
    desktop.click("section-code");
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

#[test]
fn input_takes_effect_in_the_order_made_however_slow_the_frames() {
    let saves = tempfile::tempdir().unwrap();
    let mut desktop = Desktop::playing(&["play", "farm", "--size", "3"], saves.path());
    desktop.click("section-code");
    desktop.click("edit-copy");
    desktop.click("run-script");
    desktop.expect("lane opened strategy=\"my-bubble.py\"");
    desktop.expect("harvest amount=81");
    let text = "Aa(Bb),".repeat(25);
    desktop.in_one_frame(|desktop| {
        desktop.xdotool(&format!("mousemove {} click 1 key ctrl+a", desktop.place_of("code")));
        desktop.xdotool(&format!("type --delay 1 quick_print({{1:2}}[\"n\"+\"h\"]),{text}"));
        desktop.xdotool(&format!("mousemove {} click 1 key o", desktop.place_of("run-script")));
    });
    desktop.expect("lane opened strategy=\"my-bubble.py\"");

    wait_until_saved(&saves.path().join("drafts.json"), &format!("]),{text}o\""));
}

fn wait_until_saved(file: &std::path::Path, text: &str) {
    let mut looks =
        (0..1200).inspect(|_| std::thread::sleep(std::time::Duration::from_millis(100)));
    assert!(looks.any(|_| std::fs::read_to_string(file).is_ok_and(|saved| saved.contains(text))));
}

#[test]
fn typing_and_pasting_reach_the_editor_without_a_click_in_it() {
    let saves = tempfile::tempdir().unwrap();
    let mut desktop =
        Desktop::playing(&["play", "farm", "--size", "2", "--seed", "1"], saves.path());
    // The field is copied, to have something to paste.
    desktop.xdotool("key ctrl+c");
    desktop.click("section-code");
    desktop.click("new-script-here");
    desktop.xdotool("type move(North)");
    desktop.xdotool("key ctrl+Return");
    desktop.expect("lane opened strategy=\"untitled.py\"");
    desktop.xdotool("key Return");
    desktop.click("run-script");
    desktop.xdotool("key ctrl+v");
    let field = tilefarm::farm::Preset::Random.field("2".parse().unwrap(), tilefarm::Seed(1));
    let script = serde_json::to_string(&format!("move(North)\n{field}")).unwrap();
    wait_until_saved(&saves.path().join("drafts.json"), &script);
}

#[test]
fn doctor_prints_nothing_but_its_findings() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tilefarm"));
    let saves = tempfile::tempdir().unwrap();
    command.arg("doctor").env("TILEFARM_DATA_DIR", saves.path()).env_remove("XDG_RUNTIME_DIR");
    command.assert().success().stderr("");
}

#[test]
fn a_game_that_is_killed_comes_back_where_it_was() {
    let saves = tempfile::tempdir().unwrap();
    let mut desktop = Desktop::playing(&["play", "puzzles"], saves.path());
    desktop.click("kind-flight");
    desktop.click("level-1");
    desktop.expect("puzzle opened");
    desktop.xdotool("key d h");
    desktop.expect("puzzle solved steps=1 stars=3");
    desktop.xdotool("key n Right");
    wait_until_saved(&saves.path().join("progress.json"), "\"E\"");
    wait_until_saved(&saves.path().join("settings.json"), "tab-puzzles");
    drop(desktop);

    let mut desktop = Desktop::playing(&[], saves.path());
    desktop.click("home-continue");
    desktop.xdotool("key d h");
    desktop.expect("puzzle solved steps=2 stars=3");
}

#[test]
fn record_makes_a_picture_of_the_race_while_the_window_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let picture = folder.path().join("race.png");
    let mut desktop = Desktop::playing(&["play", "race", "--size", "3"], folder.path());
    desktop.click("record");
    desktop.click("path");
    desktop.xdotool(&format!("key ctrl+a type {}", picture.display()));
    desktop.xdotool("key Return");
    desktop.expect("recording ended outcome=Ok");
    assert!(std::fs::read(picture).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn the_keyboard_alone_clicks_in_the_scene() {
    let folder = tempfile::tempdir().unwrap();
    let board = folder.path().join("board.txt");
    std::fs::write(&board, "1\n64").unwrap();
    let mut desktop = Desktop::playing(&["play", "2048", board.to_str().unwrap()], folder.path());
    desktop.click("edit");
    // Each of these doubles the one tile, but the last, which halves it.
    desktop.xdotool("key ctrl+Up ctrl+Return ctrl+Return ctrl+Return ctrl+BackSpace f");
    desktop.expect("solved best=256");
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
