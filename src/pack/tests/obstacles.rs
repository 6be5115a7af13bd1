//! Rocks, fixed cacti, the fence, a smaller amount to gather, and the tools for checks.

use super::{
    super::fields::{read_rows, write_rows},
    *,
};

/// Returns what a check learns from `expression`, after `script` has run on a level with `keys`.
#[track_caller]
fn seen(keys: &str, script: &str, expression: &str) -> String {
    let check = format!("def check(start, end, run):\n    return str({expression})");
    judge_on(&format!("{keys}\ncheck = '''\n{check}'''"), script).failure().reason.to_string()
}

#[track_caller]
fn printed(keys: &str, script: &str) -> String {
    seen(keys, script, r#"run["printed"][0]"#)
}

#[test]
fn a_rock_stops_moves_and_swaps_at_no_cost_and_has_no_size() {
    let keys = "example = '3 # 1'";
    let tries =
        "quick_print(can_move(East), move(East), can_swap(East), swap(East), measure(East))";
    assert_eq!(printed(keys, tries), "False False False False None");
    let looks = "quick_print(get_entity_type(East), get_ground_type(East), can_move(West))";
    assert_eq!(printed(keys, looks), "None Grounds.Rock True");
    let facts = r#"[start, end, run["ticks"], run["drone"]]"#;
    assert_eq!(seen(keys, tries, facts), "[[[3,None,1]],[[3,None,1]],0,(0,0)]");
}

#[test]
fn a_fixed_cactus_is_flown_over_and_measured_but_never_swapped() {
    let keys = "example = '3 2! 1 0'";
    let script = "quick_print(can_swap(East), swap(East), measure(East), move(East), swap(East), \
        move(East), can_swap(East), swap(East))";
    assert_eq!(printed(keys, script), "False False 2 True False True True True");
    assert_eq!(seen(keys, script, r#"[end, run["fixed"]]"#), "[[[3,2,0,1]],[(1,0)]]");
}

#[test]
fn a_fence_stops_moves_and_looks_on_every_field_of_the_level() {
    let script = "quick_print(can_move(West), move(West), measure(West), move(South), move(East))";
    for fields in ["", "fields = 'any'", "fields = ['1 2']"] {
        let keys = format!("example = '3 2 1'\nwraps = false\n{fields}");
        assert_eq!(printed(&keys, script), "False False None False True");
    }
    let level = pack_of("example = '3 2 1'\nwraps = false\nfields = 'any'\ngoal = 'sort'").unwrap();
    assert_eq!(level.level("one").unwrap().rivals(), []);
}

#[test]
fn a_harvest_and_the_common_goals_go_round_rocks() {
    assert_eq!(seen("example = '2 3 4 / 1 # 0'", "", r#"run["taken"]"#), "5");
    assert_eq!(seen("example = '1 2 # 3'", "", r#"run["taken"]"#), "2");
    for goal in ["sort", "rows", "tallest"] {
        let keys = format!("example = '9 1 # 0'\ngoal = '{goal}'");
        assert_eq!(judge_on(&keys, "swap(East)\nmove(East)").pass().ticks, 2);
        assert_eq!(judge_on(&keys, "move(East)").failure().kind, FailureKind::Missed);
    }
}

#[test]
fn a_generator_places_obstacles_and_a_failure_shows_them() {
    let keys = |row: &str| {
        let generator = format!("def field(width, height):\n    return [{row}]");
        format!("example = '1 2 3 4'\ngoal = 'sort'\ngenerator = '''\n{generator}'''")
    };
    let failure = judge_on(&keys(r##"[2, "1!", "#"]"##), "").failure();
    assert_eq!(failure.case.unwrap().to_string(), "2 1! #");
    assert!(refusal(&keys(r##"["#", 1]"##)).contains("no rock may stand there"));
    assert!(refusal(&keys(r#"["x!", 1]"#)).contains("`generator` returned"));
}

#[test]
fn rows_are_written_as_they_are_read() {
    for rows in ["# 12! 3 / 0! # 9", "#,12!,3\r\n\r\n0!#9\n"] {
        assert_eq!(write_rows(&read_rows(rows).unwrap()), "# 12! 3 / 0! # 9");
    }
}

#[test]
fn mistakes_in_obstacles_are_refused_with_their_cause() {
    for (keys, cause) in [
        ("example = '# 1'", "no rock may stand there"),
        ("example = '1 # / 2'", "row"),
        ("example = '1 ! 2'", "!"),
        ("example = '1 2!'\nfields = 'any'", "list the fields"),
        ("example = '1 2'\ngather = 5", "`gather` needs `rules`"),
    ] {
        let refusal = refusal(&format!("goal = 'sort'\n{keys}"));
        assert!(refusal.contains(cause), "{refusal}");
    }
    assert!(refusal("rules = 'cactus'\nwraps = false").contains("wraps"));
    assert!(refusal("rules = 'cactus-single'\ngather = 131073").contains("no more than"));
}

#[test]
fn a_level_may_ask_for_less_than_its_leaderboard() {
    let script = "till()\nplant(Entities.Cactus)\ndo_a_flip()\nharvest()";
    assert_eq!(judge_on("rules = 'cactus-single'\ngather = 32", script).pass().stars, 3);
    let failure = judge_on("rules = 'cactus-single'\ngather = 33", script).failure();
    assert!(failure.reason.to_string().starts_with("It gathered 32 of the 33 needed."));
}

#[test]
fn a_check_can_use_the_tools() {
    let reason = |call: &str| {
        let check = format!("import tools\ndef check(start, end, run):\n    return tools.{call}");
        let keys = format!("example = '1 2 / 3 4'\ncheck = '''\n{check}'''");
        judge_on(&keys, "swap(East)").failure().reason.to_string()
    };
    let wanted = "tools.rows_of([1, 2, 3, 4], 2)";
    assert_eq!(
        reason(&format!("compare(end, {wanted})")),
        "The cactus at x = 0, y = 0 has size 4, but one of size 3 belongs there."
    );
    assert!(reason("rising(end, [(0, 1), (0, 0), (1, 1)])").contains("4 comes before the 2"));
    assert!(reason("thrifty(run, 0)").contains("1, where this field needs only 0"));
}
