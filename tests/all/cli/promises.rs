//! What every release keeps. A failure here means that someone's script or seed would break.

use super::{succeeds, tilefarm};
use assert_cmd::Command;
use serde_json::{Value, json};

/// Names a value's type, such as `count`, or `[[count]]` for rows of counts.
fn type_of(value: &Value) -> String {
    match value {
        Value::Null => "null".into(),
        Value::Bool(_) => "truth".into(),
        Value::Number(number) => if number.is_u64() { "count" } else { "decimal" }.into(),
        Value::String(_) => "text".into(),
        Value::Array(items) => format!("[{}]", type_of(&items[0])),
        Value::Object(_) => "object".into(),
    }
}

/// Asserts that the command's object has the promised fields, each with its type. A release may add
/// fields, so others are not looked at.
#[track_caller]
fn assert_fields(command: &mut Command, promised: &[(&str, &str)]) {
    let report = succeeds(command).object();
    for &(expected, fields) in promised {
        for field in fields.split(' ') {
            assert_eq!(report.get(field).map(type_of).as_deref(), Some(expected), "{field}");
        }
    }
}

#[test]
fn solve_has_its_fields() {
    let promised = [
        ("count", "best nodes moves_proven"),
        ("[text]", "moves"),
        ("truth", "proven"),
        ("decimal", "seconds"),
    ];
    assert_fields(tilefarm("solve --json").write_stdin("2 2\n4 4"), &promised);
}

#[test]
fn sort_has_its_fields() {
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("mine.py");
    std::fs::write(&script, "swap(East)\nprint(1)").unwrap();
    let promised = [
        ("text", "strategy plan"),
        ("count", "seed width height moves swaps ticks passes swapping_passes harvest"),
        ("count", "game_ticks drones"),
        ("[[count]]", "start end"),
        ("truth", "sorted"),
        ("[text]", "output"),
    ];
    assert_fields(tilefarm("sort --size 2 --json --strategy").arg(script), &promised);
}

#[test]
fn compare_has_its_fields() {
    let promised = [
        ("text", "strategy"),
        ("count", "trials min_ticks max_ticks sorted_trials"),
        ("decimal", "mean_ticks mean_moves mean_swaps"),
    ];
    assert_fields(&mut tilefarm("compare --size 2 --strategy bubble --json"), &promised);
}

#[test]
fn run_has_its_fields() {
    let promised = [
        ("count", "seed game_ticks cactus drones"),
        ("decimal", "seconds"),
        ("truth", "goal_reached ended"),
        ("text", "rules"),
        ("null", "leaderboard_seconds"),
        ("[text]", "output"),
    ];
    assert_fields(tilefarm("run - --json").write_stdin("print(1)"), &promised);
}

#[test]
fn each_preset_gives_the_same_field_for_a_seed() {
    for (preset, start) in [
        ("random", json!([[1, 3, 9, 5, 6, 9], [6, 2, 3, 1, 5, 2], [0, 7, 4, 9, 9, 1]])),
        ("sorted", json!([[2, 3, 4, 5, 6, 7], [1, 2, 3, 4, 5, 6], [0, 1, 2, 3, 4, 5]])),
        ("reversed", json!([[5, 4, 3, 2, 1, 0], [6, 5, 4, 3, 2, 1], [7, 6, 5, 4, 3, 2]])),
        ("nearly-sorted", json!([[2, 3, 4, 6, 5, 7], [1, 2, 3, 4, 5, 6], [2, 1, 0, 3, 4, 5]])),
        ("few-unique", json!([[1, 5, 9, 5, 9, 9], [5, 1, 1, 1, 5, 1], [1, 9, 5, 9, 9, 1]])),
        ("turtle", json!([[3, 4, 5, 6, 7, 0], [2, 3, 4, 5, 6, 0], [1, 2, 3, 4, 5, 0]])),
        ("shuffled", json!([[2, 17, 14, 7, 13, 1], [9, 5, 15, 4, 3, 8], [6, 11, 12, 10, 16, 18]])),
    ] {
        let arguments = format!("sort --size 6x3 --seed 2027 --preset {preset} --json");
        assert_eq!(succeeds(&mut tilefarm(&arguments)).object()["start"], start, "{preset}");
    }
}
