//! What wrong, wasteful and endless scripts are told.

use super::*;
use crate::farm::{Cell, Field};

/// Returns the number of cells in the field that `script` fails on.
#[track_caller]
fn fails(id: &str, script: &str, words: &str) -> usize {
    let failure = judge(id, script).failure();
    assert!(failure.reason.to_string().contains(words), "{}", failure.reason);
    failure.field().extent().area()
}

#[test]
fn a_drone_off_the_flag_is_told_the_way() {
    fails("first-flight", &"move(East)\n".repeat(4), "the flag is 1 to the West (left).");
    fails("turn-the-corner", "move(South)", "2 to the East (right) and 2 to the South (down).");
    assert_eq!(fails("round-the-world", "move(East)\nmove(North)", "missed the flag"), 9);
}

#[test]
fn a_drone_over_the_wrong_cactus_is_told_both_sizes() {
    assert_eq!(fails("fork", "move(East)", "size 2, but the tallest has size 8"), 4);
    assert_eq!(fails("remember", solution("find-the-giant"), "never stops"), 2);
}

#[test]
fn the_pair_out_of_order_is_named_and_marked() {
    let Failure { reason, marks, .. } = judge("first-harvest", "harvest()").failure();
    assert_eq!(reason.to_string(), "The 5 is below the 3. The taller cactus belongs above.");
    assert_eq!(marks, [Cell { x: 1, y: 0 }, Cell { x: 1, y: 1 }]);
}

#[test]
fn a_typical_slip_fails_on_the_smallest_field_that_shows_it() {
    assert_eq!(fails("bubble", &solution("bubble").replace('>', "<"), "is left of"), 2);
    assert_eq!(fails("bubble", solution("one-pass"), "is left of"), 3);
    let three_laps = solution("bubble").replace("lap in range(width - 1)", "lap in range(3)");
    assert_eq!(fails("bubble", &three_laps, "is left of"), 5);
    assert_eq!(fails("rows-then-columns", solution("every-row"), "is below"), 4);
    // Two equal cacti are swapped back and forth.
    assert_eq!(fails("stop-early", &solution("stop-early").replace('>', ">="), "never stops"), 2);
}

#[test]
fn a_rare_failure_is_cut_down_to_the_cacti_that_cause_it() {
    let blind_spot = "if measure() == 5 and measure(East) == 8:\n    harvest()\n";
    let field = judge("bubble", &format!("{blind_spot}{}", solution("bubble"))).failure().field();
    assert_eq!(field.extent().area(), 3, "{field}");
    assert!(fields_of(&level("bubble")).iter().all(|check| check.field != field));
}

#[test]
fn a_field_is_cut_only_within_the_rules_of_its_level() {
    let cut_from = |id: &str, field: Option<Field>| {
        let task::Task::Drone { fields, .. } = &level(id).task else { panic!() };
        let example = fields.example();
        let smaller =
            fields.cut_from(&FieldCase { field: field.unwrap_or(example.field), ..example });
        Vec::from_iter(smaller.into_iter().map(|case| case.field))
    };
    assert_eq!(cut_from("find-the-giant", Some(Field::of("1 9 2"))), ["9 2", "1 9"].map(Field::of));
    assert_eq!(cut_from("swarm", None).len(), 64);
    assert_eq!(cut_from("first-swap", None), []);
}

#[test]
fn a_script_with_the_width_written_in_fails_where_the_fields_vary() {
    let written_in = solution("bubble").replace("get_world_width()", "8");
    assert_eq!(fails("bubble", &written_in, "size written in"), 9);
    let by_the_last_index =
        solution("bubble").replace("width = get_world_width()", "").replace("width - 1", "7");
    assert_eq!(fails("bubble", &by_the_last_index, "size written in"), 9);
    assert_eq!(stars("first-swap", &format!("width = 5\n{}", solution("first-swap"))), 3);
    // A number that only happens to be the width does no harm.
    assert_eq!(stars("find-the-giant", "while measure() <= 8:\n    move(East)"), 3);
}

#[test]
fn a_harvest_must_happen_and_must_wait_for_the_helpers() {
    for id in ["first-harvest", "bubble", "swarm"] {
        fails(id, &solution(id).replace("harvest()", "# harvest()"), "never harvested");
    }
    fails("helpers", &solution("helpers").replace("wait_for(d)", "pass"), "still sorting");
    assert_eq!(stars("first-swap", &format!("{}harvest()", solution("first-swap"))), 3);
}

#[test]
fn an_error_has_its_line() {
    let Failure { reason, kind, .. } = judge("first-flight", "move(East)\nmvoe(East)").failure();
    assert_eq!(kind, FailureKind::Error { file: "level.py".into(), line: 2 });
    assert!(reason.to_string().starts_with("Line 2: ") && reason.to_string().contains("`move`"));
}

#[test]
fn an_endless_script_is_stopped_on_the_first_field() {
    for (script, words) in [
        ("while True:\n    move(East)", "never stops"),
        ("while True:\n    pass", "runs on and on"),
        ("while True:\n    swap(West)", "runs on and on"),
        ("while True:\n    print(1)", "runs on and on"),
        ("def f():\n    pass\nwhile True:\n    spawn_drone(f)", "never stops"),
    ] {
        assert_eq!(fails("swarm", script, words), 4);
        assert!(judge("swarm", script).failure().is_endless());
    }
}

#[test]
fn the_cacti_cannot_be_dug_up() {
    for script in ["clear()\nharvest()", "till()\nharvest()"] {
        fails("look-first", script, "Keep the cacti");
    }
}

#[test]
fn a_script_that_misses_the_saving_passes_with_fewer_stars() {
    let long_way = "for step in range(get_world_size() - 1):\n    move(East)\n    move(North)";
    for (id, script, expected) in [
        ("round-the-world", long_way, 1),
        ("carry", solution("stop-early"), 2),
        ("stop-early", solution("bubble"), 1),
        ("turtle", solution("stop-early"), 1),
        ("turtle", solution("cocktail"), 2),
        ("cocktail", solution("stop-early"), 1),
        ("close-in", solution("cocktail"), 2),
        ("stray", solution("rows-then-columns"), 1),
        ("helpers", solution("every-row"), 1),
        ("swarm", solution("rows-then-columns"), 1),
    ] {
        assert_eq!(stars(id, script), expected, "{id}");
    }
}

#[test]
fn a_script_that_uses_chance_gets_the_same_verdict_each_time() {
    let script = format!("while random() < 0.9:\n    move(North)\n{}", solution("bubble"));
    assert_eq!(judge("bubble", &script), judge("bubble", &script));
    assert_ne!(judge("bubble", &script), judge("bubble", solution("bubble")));
}

#[test]
fn a_cancelled_check_never_passes() {
    let token = ProgressToken::default();
    token.cancel();
    let verdict = level("bubble").judge(&compile(solution("bubble")), &token);
    assert!(matches!(verdict, Verdict::Failed(_)));
}

#[test]
fn helpers_that_work_in_turn_earn_no_more_stars_than_one_drone() {
    for (id, last_line) in [("helpers", "    move(North)\n"), ("swarm", "        move(aside)\n")] {
        let indent = last_line.split("move").next().unwrap();
        let in_turn = format!("{last_line}{indent}for flip in range(9): do_a_flip()\n");
        assert_eq!(stars(id, &solution(id).replace(last_line, &in_turn)), 1, "{id}");
    }
}

#[test]
fn a_script_that_counts_on_some_size_meets_the_field_that_lacks_it() {
    let from_one = solution("remember").replace("best = 0", "best = 1");
    let failure = judge("remember", &from_one).failure();
    assert_eq!((failure.field(), failure.is_endless()), (Field::of("0 0"), true));
    for blind_spot in ["measure() == 7 and measure(East) == 6", "measure() == 1 + measure(East)"] {
        let script = format!("if {blind_spot}:\n    harvest()\n{}", solution("look-first"));
        fails("look-first", &script, "is left of");
    }
    let on_nines = format!("if measure() + measure(North) == 18:\n  [][0]\n{}", solution("stray"));
    assert_eq!(fails("stray", &on_nines, "Line 2"), 4);
}

#[test]
fn a_slow_script_passes() {
    let many_laps = "for lap in range(100):\n    for step in range(10):\n        \
        if get_pos_x() < get_world_width() - 1 and measure() > measure(East):\n            \
        swap(East)\n        move(East)\nharvest()";
    assert_eq!(stars("close-in", many_laps), 1);
    assert_eq!(stars("first-flight", "for step in range(300003):\n    move(East)"), 1);
    let long_thought =
        format!("for step in range(3000000):\n    pass\n{}", solution("first-flight"));
    assert_eq!(stars("first-flight", &long_thought), 3);
}

#[test]
fn a_drone_that_has_stopped_is_not_said_to_fly_on() {
    let script = "for step in range(9000):\n    move(East)\nwhile True:\n    pass";
    fails("first-flight", script, "runs on and on");
}

#[test]
fn the_first_drone_is_the_one_that_must_land() {
    let idler = "def idle():\n    do_a_flip()\n    do_a_flip()\nspawn_drone(idle)\n";
    assert_eq!(stars("first-flight", &format!("{idler}{}", solution("first-flight"))), 3);
    assert_eq!(stars("fork", &format!("{idler}{}", solution("fork"))), 3);
    // The last drone takes the id of the first, which has left by then.
    let heir = "def idle():\n    do_a_flip()\ndef late():\n    do_a_flip()\n    \
        spawn_drone(idle)\nspawn_drone(late)\nmove(East)";
    fails("first-flight", heir, "the flag is 2 to the East");
}

#[test]
fn a_helper_that_is_not_sorting_is_not_blamed() {
    let idler = "def idle():\n    do_a_flip()\n    do_a_flip()\nspawn_drone(idle)\ndo_a_flip()";
    fails("look-first", &format!("{idler}\nharvest()"), "is left of");
    fails("look-first", "def reap():\n    harvest()\nwait_for(spawn_drone(reap))", "is left of");
}

#[test]
fn an_error_after_the_leaderboards_goal_is_told_as_an_error() {
    fails("gaps", &format!("{}move(East)\nmvoe(East)", solution("gaps")), "`mvoe`");
}

#[test]
fn a_script_that_eats_memory_is_told_so_on_the_smallest_field() {
    let script = "xs = [1]\nwhile True:\n    xs = xs + xs";
    assert_eq!(fails("bubble", script, "Line 3: this makes a collection or string longer"), 2);
    let only_on_long_rows =
        format!("if get_world_width() > 4:\n  {}", script.replace('\n', "\n  "));
    let script = format!("{only_on_long_rows}\n{}", solution("bubble"));
    assert_eq!(fails("bubble", &script, "Line 4: this makes"), 5);
}
