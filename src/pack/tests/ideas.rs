//! That three stars need a level's own idea, and that its best scores can be reached.

use super::{super::file::Scores, *};
use std::{collections::BTreeSet, path::Path};

/// A script that needs more steps than this on one case is far from any par.
const FEW_STEPS: i64 = 2_000_000;

#[test]
fn no_solution_earns_three_stars_on_a_later_level() {
    let mut too_easy = Vec::new();
    for later in levels().filter(|level| level.rules().is_none()) {
        let mut quick = Level::new(later.file.clone()).unwrap();
        quick.steps_per_case = FEW_STEPS;
        for earlier in levels().take(later.index()) {
            let verdict = quick.judge(&compile(solution(earlier.id())), &ProgressToken::default());
            if matches!(verdict, Verdict::Passed(Pass { stars: 3, .. })) {
                too_easy.push(format!("{earlier:?} on {later:?}"));
            }
        }
    }
    assert_eq!(too_easy, [""; 0]);
}

#[test]
fn the_loop_level_needs_a_loop() {
    let written_out = "move(East)\nmove(North)\n".repeat(3) + "move(North)";
    assert_eq!(stars("staircase", &written_out), 2);
}

#[test]
fn insertion_sort_does_not_pass_for_another_sort() {
    for id in ["carry", "one-pass", "bubble", "stop-early", "turtle", "cocktail", "close-in"] {
        assert!(stars(id, solution("step-back")) < 3, "{id}");
    }
}

/// `tests/records` has the scripts that beat a level's solution, as `ID.quick.py` and `ID.small.py`.
#[test]
fn each_best_score_is_that_of_the_solution_or_of_a_record() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/records");
    let mut unused =
        BTreeSet::from_iter(folder.read_dir().unwrap().map(|entry| entry.unwrap().path()));
    let mut wrong = Vec::new();
    for level in levels() {
        let mut scripts = vec![solution(level.id()).to_owned()];
        for kind in ["quick", "small"] {
            if let Some(path) = unused.take(&folder.join(format!("{}.{kind}.py", level.id()))) {
                scripts.push(std::fs::read_to_string(path).unwrap());
            }
        }
        let passes = Vec::from_iter(scripts.iter().map(|script| judge(level.id(), script).pass()));
        assert!(passes.iter().all(|pass| !pass.is_capped), "{level:?}");
        let ticks = passes.iter().map(|pass| pass.ticks).min().unwrap();
        let size = passes.iter().map(|pass| pass.size).min().unwrap();
        if level.file.best != Some(Scores { ticks, size }) {
            wrong.push(format!("{level:?}: best = {{ ticks = {ticks}, size = {size} }}"));
        }
    }
    assert!(wrong.is_empty() && unused.is_empty(), "{}\n{unused:?}", wrong.join("\n"));
}

#[test]
fn a_result_is_compared_only_with_strategies_that_have_been_met() {
    let met = |id| {
        Vec::from_iter(level(id).rivals_met().into_iter().map(|(strategy, _)| strategy.name()))
    };
    assert_eq!(met("one-pass"), [""; 0]);
    assert_eq!(met("turtle"), ["bubble"]);
    assert_eq!(met("step-back"), ["bubble", "cocktail", "cocktail-bounded", "insertion"]);
}

#[test]
fn order_is_shown_only_where_the_goal_needs_it() {
    let ids = [
        "bubble",
        "gaps",
        "market-day",
        "one-way-street",
        "find-the-giant",
        "zigzag",
        "about-face",
    ];
    let is_about_order = ids.map(|id| level(id).is_about_order());
    assert_eq!(is_about_order, [true, true, true, true, false, false, false]);
}
