//! `tilefarm run` on save folders, and the notes that scripts get.

use super::{assert_refused, scripts::ScriptFolder, succeeds, tilefarm};
use serde_json::json;

const FARM: &str = include_str!("../../../assets/scripts/farm_single.py");

#[test]
fn each_case_prints_and_says_what_its_first_lines_promise() {
    let mut tried = 0;
    for entry in std::fs::read_dir("tests/cases").unwrap() {
        let path = entry.unwrap().path();
        let text = std::fs::read_to_string(&path).unwrap();
        let promised = |label| text.lines().filter_map(move |line| line.strip_prefix(label));
        if text.contains("says: ") {
            let ran = tilefarm("run --seed 1").arg(&path).output().unwrap();
            let said = String::from_utf8(ran.stderr).unwrap();
            // The quoted line of the script is left out, as it may hold the words itself.
            let said: String = said.lines().filter(|line| !line.contains(" | ")).collect();
            assert!(promised("# says: ").all(|words| said.contains(words)), "{said}");
            assert!(!promised("# never says: ").any(|words| said.contains(words)), "{said}");
            tried += 1;
        }
        let lines: Vec<_> = promised("# prints: ").collect();
        if !lines.is_empty() {
            let report = succeeds(tilefarm("run --seed 1 --json").arg(&path)).object();
            assert_eq!(report["output"], json!(lines), "{path:?}");
            tried += 1;
        }
    }
    assert!(tried >= 19);
}

#[test]
fn a_launcher_reports_its_board_and_the_leaderboards_time() {
    let script = ScriptFolder::new("leaderboard_run(Leaderboards.Cactus_Single, 'farm', 9)")
        .with("farm.py", &format!("{FARM}do_a_flip()"));
    let report = succeeds(&mut script.tilefarm("run mine.py --rules cactus --json")).object();
    let shown = ["rules", "launched", "ended"].map(|key| report[key].clone());
    assert_eq!(shown, [json!("cactus-single"), json!("farm.py"), json!(true)]);
    let [board, goal] = ["leaderboard_seconds", "seconds"].map(|key| report[key].as_f64().unwrap());
    assert!((board - goal - 1.0).abs() < 1e-6, "{report}");
    let printed = succeeds(&mut script.tilefarm("run mine.py --seed 1 --trials 2"));
    assert!(printed.stdout.starts_with("seed 1, farm.py on cactus-single: "));
    assert_eq!(printed.stdout.matches("; the leaderboard would accept it, in ").count(), 2);
    assert!(printed.stdout.contains("goal reached in 2 of 2; leaderboard time "));
    assert_refused(&mut script.tilefarm("sort --strategy mine.py"), "starts a whole farm");
}

#[test]
fn an_endless_farm_is_not_accepted_and_is_told_so_once() {
    let script = ScriptFolder::new(&format!("{FARM}while True: move(East)"));
    let printed = succeeds(&mut script.tilefarm("run mine.py --seed 1 --trials 3"));
    assert_eq!(printed.stdout.matches("the real leaderboard would not accept it").count(), 3);
    assert!(printed.stdout.ends_with("the real leaderboard would accept none\n"));
    assert_eq!(printed.stderr.matches("note: mine.py:26: still running").count(), 1);
    let report = succeeds(&mut script.tilefarm("run mine.py --json")).object();
    let shown = ["goal_reached", "ended", "leaderboard_seconds"].map(|key| report[key].clone());
    assert_eq!(shown, [json!(true), json!(false), json!(null)]);
}

#[test]
fn a_farm_that_is_cut_off_says_what_it_gathered() {
    let script =
        ScriptFolder::new("till()\nwhile True: plant(Entities.Cactus); do_a_flip(); harvest()");
    let mut command = script.tilefarm("run mine.py --max-ticks 64951");
    assert_refused(&mut command, "with 320 cactus: 29.9 a second");
}

#[test]
fn a_file_of_definitions_lists_them_and_one_can_be_called() {
    let script = ScriptFolder::new("def show(): quick_print(n)\ndef other(crop): plant(crop)");
    let printed = succeeds(&mut script.tilefarm("run mine.py --seed 1"));
    assert_eq!(printed.stdout, "");
    assert!(printed.stderr.contains("`--call`") && printed.stderr.contains("show(), other(crop)"));
    let called = succeeds(&mut script.tilefarm("run mine.py --call show --set n=4 --json"));
    assert_eq!(called.object()["output"], json!(["4"]));
    assert!(succeeds(&mut script.tilefarm("sort --strategy mine.py")).stderr.contains("show()"));
    assert_refused(&mut script.tilefarm("run mine.py --call other(Entities.Tree)"), "`--call`");
    assert_refused(&mut script.tilefarm("run mine.py --call shwo"), "did you mean `show`?");
    assert_refused(&mut script.tilefarm("run mine.py --set n=four"), "not a literal");
}

#[test]
fn a_folder_lists_its_files() {
    let script = ScriptFolder::new("def farm(): pass").with("go.py", "move(East)");
    let printed = succeeds(&mut script.tilefarm("run ."));
    let native = |text: &str| text.replace('/', std::path::MAIN_SEPARATOR_STR);
    assert_eq!(
        printed.stdout,
        native("./go.py    script\n./mine.py  definitions  defines farm()\n")
    );
    let expected = json!({"file": native("./mine.py"), "kind": "definitions", "functions": ["farm"], "error": null});
    assert_eq!(succeeds(&mut script.tilefarm("run . --json")).objects()[1], expected);
    assert_refused(&mut script.tilefarm("run . --call farm"), "need one file");
}

#[test]
fn a_note_is_printed_once_whichever_trials_make_it() {
    let script = ScriptFolder::new("if measure() == 9:\n measure(West)\nharvest()\nmove(East)");
    let printed = succeeds(&mut script.tilefarm("compare --strategy mine.py --seed 1 --trials 99"));
    for note in ["note: mine.py:2: this looks across", "note: mine.py:3: a sort ends at"] {
        assert_eq!(printed.stderr.matches(note).count(), 1, "{}", printed.stderr);
    }
    let printed = succeeds(&mut script.tilefarm("sort --strategy mine.py --seed 1"));
    assert!(printed.stderr.contains("note: mine.py:3: "));
    assert_eq!(succeeds(&mut tilefarm("sort --size 5x2 --seed 1")).stderr, "");
}
