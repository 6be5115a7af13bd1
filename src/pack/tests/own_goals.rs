//! Levels with a check, limits or fields of their author's own.

use super::*;
use crate::farm::{Cell, Field};

const SORT: &str = "while get_pos_x() < get_world_width() - 1:\n  if measure() > measure(East):\n    \
    swap(East)\n    if get_pos_x() > 0:\n      move(West)\n  else:\n    move(East)\n";

fn top_row(script: &str) -> Verdict {
    sample_level("top-row").judge(&compile(script), &ProgressToken::default())
}

fn with_check(body: &str) -> String {
    format!("example = '2 1 / 4 3'\ncheck = '''\ndef check(start, end, run):\n    {body}\n'''")
}

#[test]
fn a_script_that_sorts_only_the_top_row_passes_and_others_hear_why_not() {
    assert!(top_row(&format!("move(South)\n{SORT}")).pass().cases > 100);
    let idle = top_row("").failure();
    assert_eq!(idle.reason.to_string(), "The top row is not sorted.");
    assert_eq!(idle.field().extent().to_string(), "2×2");
    let both_rows = top_row(&format!("{SORT}move(East)\nmove(North)\n{SORT}")).failure();
    assert_eq!(both_rows.reason.to_string(), "Another row has changed.");
}

#[test]
fn a_bubble_sort_with_the_width_written_in_fails_although_it_sorts_every_smaller_field() {
    let script = "move(North)\nfor lap in range(4):\n  for step in range(3):\n    \
        if measure() > measure(East):\n      swap(East)\n    move(East)\n  move(East)\n";
    let failure = top_row(script).failure();
    assert!(failure.reason.to_string().contains("size written in"), "{}", failure.reason);
    assert_eq!(failure.field().extent().to_string(), "5×2");
}

#[test]
fn each_limit_allows_its_number_and_refuses_one_more() {
    let script = "def help():\n  pass\nspawn_drone(help)\nmeasure()\nmeasure(East)\nmeasure()\n\
        swap(East)\nmove(East)\nmove(East)";
    for (key, used) in
        [("swaps", 1), ("moves", 2), ("ticks", 3), ("measures", 3), ("drones", 2), ("size", 15)]
    {
        let keys =
            |most| format!("goal = 'sort'\nexample = '2 1 3'\nlimits = {{ {key} = {most} }}");
        assert_eq!(judge_on(&keys(used), script).pass().stars, 3, "{key}");
        let failure = judge_on(&keys(used - 1), script).failure();
        let reason = failure.reason.to_string();
        assert!(
            reason.contains(&format!(" {used}"))
                && reason.ends_with(&format!("allows {}.", used - 1)),
            "{reason}"
        );
        assert_eq!(failure.kind, FailureKind::BrokeRule);
    }
}

#[test]
fn a_check_is_told_the_rows_from_the_north_and_what_the_run_did() {
    let told = |value: &str| {
        let script = "print('hi')\nswap(East)\nmove(North)\nmeasure()\nharvest()";
        judge_on(&with_check(&format!("return str({value})")), script).failure().reason.to_string()
    };
    assert_eq!(told("run['commands']"), "[('swap',East,(0,0)),('move',North,(0,0))]");
    assert_eq!(told("[start, end]"), "[[[2,1],[4,3]],[[2,1],[3,4]]]");
    assert_eq!(
        told("run"),
        "{'drone':(0,1),'flag':None,'fixed':[],'taken':1,'harvested':True,'helpers_busy':False,\
         'swaps':1,'moves':1,'ticks':2,'measures':1,'drones':1,'commands':[],'printed':['hi']}"
    );
}

#[test]
fn a_check_may_answer_in_both_languages_and_point_at_cells() {
    let keys = with_check("return {'en': 'No.', 'ko': '아니요.', 'cells': [(1, 0)]}");
    let failure = judge_on(&keys, "").failure();
    assert_eq!(failure.reason.get(Language::Korean), "아니요.");
    assert_eq!(failure.marks, [Cell { x: 1, y: 0 }]);
}

#[test]
fn a_third_star_can_need_a_size_or_a_check_of_its_own() {
    let keys = "goal = 'sort'\nexample = '1 3 2'\nthird_star.size = 6\nthird_star.text = 'Swap westwards.'\n\
        third_star.check = '''def check(start, end, run):\n  if run['commands'][-1][1] != West: return 'No.'\n'''";
    let stars = |script: &str| judge_on(keys, script).pass().stars;
    assert_eq!(stars("move(West)\nswap(West)"), 3);
    assert_eq!(stars("move(East)\nswap(East)"), 2);
    assert_eq!(stars("move(West)\nswap(West)\nx = 1"), 2);
}

#[test]
fn a_faulty_check_is_the_packs_fault_and_has_its_line() {
    for (body, line, words) in [
        ("return end[9]", 9, "an error in `check`"),
        ("while True: pass", 9, "did not finish within 60,000,000 steps"),
        ("return False", 7, "returned `False`"),
        ("return ''", 7, "returned `\"\"`"),
        ("return {'en': 'No.', 'cells': [(5, 0)]}", 7, "must return None"),
        ("start.append(start); return start", 7, "holds itself"),
        ("harvest()", 7, "ended before"),
    ] {
        let level = pack_of(&with_check(body)).unwrap().level("one").unwrap();
        let Verdict::PackAtFault(flaw) = level.judge(&compile(""), &ProgressToken::default())
        else {
            panic!("{body}")
        };
        let told = level.blame_pack(flaw).to_string();
        assert!(told.contains(&format!("line {line},")) && told.contains(words), "{told}");
        assert!(told.contains("Tell its author") && told.ends_with("(on 2 1 / 4 3)"), "{told}");
    }
}

#[test]
fn a_script_cannot_reach_the_check_or_the_solution() {
    for script in [
        "import check",
        "import solution",
        "import sort",
        "check([], [])",
        "simulate('solution', {}, {}, {}, 1, 1)",
    ] {
        assert!(
            matches!(top_row(script), Verdict::Failed(failure) if failure.kind != FailureKind::Missed),
            "{script}"
        );
    }
    let own_check = top_row("def check(start, end):\n  return None\nmove(North)").failure();
    assert_eq!(own_check.reason.to_string(), "The top row is not sorted.");
}

#[test]
fn of_the_listed_fields_the_smallest_that_fails_is_shown() {
    let keys = "goal = 'sort'\nexample = '1 2 4 3'\nfields = ['1 2 3 5 4', '1 3 2', '2 1']";
    assert_eq!(
        judge_on(keys, "if measure() > measure(East): swap(East)").failure().field(),
        Field::of("1 3 2")
    );
    assert_eq!(judge_on(keys, SORT).pass().cases, 4);
}

#[test]
fn a_generator_is_asked_for_every_size_and_may_skip_some() {
    let keys = "goal = 'sort'\nexample = '7 7 7 7 7 0'\ngenerator = '''\ndef field(width, height):\n    \
        if width % 2 == 0:\n        return [[7] * (width - 1) + [random() * 7 // 1]]\n'''";
    let level = pack_of(keys).unwrap().level("one").unwrap();
    let mut widths =
        Vec::from_iter(fields_of(&level).iter().map(|case| case.field.extent().width()));
    widths.dedup();
    assert_eq!(widths, [2, 4, 6]);
    assert_eq!(judge_on(keys, "swap(East)").failure().field().extent().width(), 4);
}

#[test]
fn the_common_goals_for_rows_name_the_cactus_at_fault() {
    let reason = |goal: &str, script: &str| {
        judge_on(&format!("goal = '{goal}'\nexample = '1 2 / 4 3'"), script)
            .failure()
            .reason
            .to_string()
    };
    assert!(reason("rows", "").starts_with("The 4 is left of the 3."));
    assert!(reason("rows", "swap(North)").starts_with("This 4 came from another row."));
    assert_eq!(reason("reverse", "swap(East)"), "The 1 stands where the reversed row has its 2.");
    judge_on("goal = 'rows'\nexample = '1 2 / 4 3'", "swap(East)").pass();
}

#[test]
fn a_counterexample_shrinks_on_a_single_row() {
    use crate::farm::{
        Extent, Preset,
        trials::{Series, Source},
    };
    let series = Series {
        source: Source::Preset(Preset::Random, Extent::clamped(8, 1)),
        seed: crate::Seed(1),
    };
    let sorting = Sorting::new(&series, 10).unwrap();
    let result = sorting.judge(&compile(solution("one-pass")), &ProgressToken::default()).unwrap();
    assert_eq!(result.failure.unwrap().field().extent().to_string(), "3×1");
}
