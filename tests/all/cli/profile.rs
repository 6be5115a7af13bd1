//! `--profile` on `run` and `sort`.

use super::{assert_refused, scripts::ScriptFolder, succeeds, tilefarm};
use serde_json::json;

#[test]
fn a_profile_adds_up_to_the_run_and_changes_nothing_else() {
    for command in ["run assets/scripts/farm_single.py", "sort --size 5 --strategy cocktail"] {
        let plain = succeeds(&mut tilefarm(&format!("{command} --seed 1 --json"))).object();
        let mut report =
            succeeds(&mut tilefarm(&format!("{command} --seed 1 --json --profile"))).object();
        let lines = report.as_object_mut().unwrap().remove("profile").unwrap();
        let ticks = lines.as_array().unwrap().iter().map(|it| it["game_ticks"].as_u64().unwrap());
        assert!(ticks.clone().rev().is_sorted());
        assert_eq!(json!(ticks.sum::<u64>()), plain["game_ticks"]);
        assert_eq!(report, plain);
    }
}

#[test]
fn a_profile_names_imported_files_and_needs_a_script() {
    let script = ScriptFolder::new("import fly\npass").with("fly.py", "move(East)");
    let report = succeeds(&mut script.tilefarm("run mine.py --json --profile")).object();
    assert_eq!(
        report["profile"][0],
        json!({"file": "fly.py", "line": 1, "runs": 1, "game_ticks": 200})
    );
    let table = succeeds(&mut script.tilefarm("sort --strategy mine.py --profile")).stdout;
    assert!(table.contains("200  99.5%           1  fly.py:1   move(East)"), "{table}");
    assert_refused(&mut tilefarm("sort --strategy planner --profile"), "planner runs none");
}
