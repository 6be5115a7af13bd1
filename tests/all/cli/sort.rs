use super::{assert_refused, succeeds, tilefarm};
use serde_json::json;

#[test]
fn json_tells_the_whole_run() {
    let report = succeeds(tilefarm("sort - --strategy Cocktail --json").write_stdin("[3][1][2]"));
    let expected = json!({
        "strategy": "cocktail", "seed": null, "width": 3, "height": 1,
        "start": [[3, 1, 2]], "end": [[1, 2, 3]],
        "moves": 4, "swaps": 2, "ticks": 6, "passes": 2, "swapping_passes": 1,
        "sorted": true, "harvest": 9, "plan": "eEeEWW",
    });
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(report.object().get(key), Some(value), "{key}");
    }
}

#[test]
fn people_see_the_field_before_and_after_with_north_at_the_top() {
    let printed = succeeds(tilefarm("sort -").write_stdin("1 2\n10 3"));
    assert!(printed.stdout.starts_with(" 1 2     3 10\n10 3  →  1  2\n"), "{}", printed.stdout);
    assert!(printed.stdout.ends_with("sorted    yes\nharvest   16\n"), "{}", printed.stdout);
}

#[test]
fn a_seed_gives_the_same_field_in_every_release() {
    for (arguments, start) in [
        ("--seed 1 --size 4x2", json!([[2, 7, 4, 1], [4, 0, 5, 2]])),
        ("--seed 18446744073709551615 --size 3", json!([[2, 9, 3], [4, 6, 8], [6, 4, 3]])),
        ("--seed 2048 --size 6x1 --preset few-unique", json!([[5, 9, 5, 1, 5, 5]])),
        ("--seed 7 --size 5x2 --preset nearly-sorted", json!([[1, 1, 3, 4, 5], [0, 2, 2, 3, 4]])),
    ] {
        let report = succeeds(&mut tilefarm(&format!("sort --json {arguments}"))).object();
        assert_eq!(report["start"], start, "{arguments}");
    }
}

#[test]
fn a_chosen_seed_is_shown_and_repeats_the_run() {
    let first = succeeds(&mut tilefarm("sort --json"));
    let option = format!("--seed {}", first.object()["seed"]);
    assert!(first.stderr.contains(&option), "{}", first.stderr);
    let again = succeeds(&mut tilefarm(&format!("sort --json {option}")));
    assert_eq!((again.stdout, again.stderr), (first.stdout, String::new()));
}

#[test]
fn wrong_arguments_and_fields_are_refused() {
    for (arguments, cause) in [
        ("sort --strategy coctail", "did you mean `cocktail`?"),
        ("sort --preset tortoise", "choose from random, sorted"),
        ("sort --size 129", "1×1 to 128×128"),
        ("sort --size 3by3", "N or WxH"),
        ("sort field.txt --size 3", "cannot be used with"),
        ("sort -", "standard input: line 1, column 3: `-2` is negative"),
    ] {
        assert_refused(tilefarm(arguments).write_stdin("1 -2"), cause);
    }
}

#[test]
fn the_planner_beats_insertion_and_not_its_own_bound_and_repeats_its_plan() {
    let sort = |options| {
        succeeds(&mut tilefarm(&format!("sort --size 6 --seed 1 --json {options}"))).object()
    };
    let planned = sort("--strategy Planner --effort 2");
    let inserted = sort("--strategy insertion-2d");
    let ticks = planned["ticks"].as_u64().unwrap();
    assert!(
        (planned["lower_bound"].as_u64().unwrap()..inserted["ticks"].as_u64().unwrap())
            .contains(&ticks)
    );
    assert_eq!(
        (planned["harvest"].as_u64(), planned["game_ticks"].as_u64()),
        (Some(1296), Some(200 * ticks))
    );
    assert_eq!(planned, sort("--strategy planner --effort 2"));
    assert!(inserted["lower_bound"].is_null());
    assert_refused(&mut tilefarm("sort --strategy planner --effort 10"), "the effort is 1 to 9");
    assert_refused(&mut tilefarm("sort --strategy planner --max-ticks 5"), "the planner runs none");
    assert_refused(&mut tilefarm("sort --strategy planer"), "did you mean `planner`?");
}

#[test]
fn a_crane_pays_for_each_comparison_and_swap_and_the_planner_has_none() {
    let mut selection = tilefarm("sort - --strategy selection --reach anywhere --json");
    let report = succeeds(selection.write_stdin("5 2 3 4 1")).object();
    let expected = json!({
        "reach": "anywhere", "comparisons": 10, "swaps": 1, "moves": 0, "ticks": 11,
        "game_ticks": 2200, "plan": null, "sorted": true, "drones": 1,
    });
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(report.get(key), Some(value), "{key}");
    }
    let sort =
        |options| succeeds(&mut tilefarm(&format!("sort --size 8x1 --json {options}"))).object();
    assert_eq!(sort("--strategy odd-even")["drones"], 4);
    assert!(sort("--strategy planner --effort 1")["comparisons"].is_null());
    assert_refused(
        &mut tilefarm("sort --strategy planner --reach anywhere"),
        "cannot use the crane",
    );
    assert_refused(&mut tilefarm("sort --reach far"), "neighbours, anywhere");
    assert_refused(&mut tilefarm("sort --strategy shell --profile"), "shell runs none");
}
