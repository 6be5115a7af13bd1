//! The time after a leaderboard's goal, and runs that are cut off.

use super::{program, run_warnings};
use crate::{
    Seed,
    script::{Report, Rules, Verdict},
};

/// Reaches the goal, and goes on with `more`.
fn then(rules: Rules, more: &str, max_ticks: Option<u64>) -> Report {
    program(&format!("{}{more}", rules.full_field_script())).farm(rules, Seed(1), max_ticks)
}

fn single(more: &str) -> Report {
    then(Rules::CactusSingle, more, None)
}

#[test]
fn the_leaderboard_times_the_work_after_the_goal_and_the_other_figures_do_not() {
    let plain = single("").outcome;
    let late = single("do_a_flip()\ndo_a_flip()\nquick_print(1)");
    assert_eq!((late.outcome.game_ticks, late.outcome.seconds), (plain.game_ticks, plain.seconds));
    assert!((late.outcome.leaderboard_seconds().unwrap() - plain.seconds - 2.0).abs() < 1e-9);
    assert_eq!(late.output, ["1"]);
    assert_eq!(plain.verdict(), Some(Verdict::Accepted { seconds: plain.seconds }));
}

#[test]
fn a_script_has_two_minutes_to_end() {
    let ends = |flips| single(&format!("for _ in range({flips}): do_a_flip()")).outcome.ended;
    assert_eq!([119, 121].map(ends), [true, false]);
}

#[test]
fn an_endless_script_has_no_leaderboard_time() {
    let plain = single("").outcome;
    for (more, extra_ticks, words) in [
        ("while move(East): quick_print(0)", 1, "still running 120 s after the goal"),
        ("while True: pass", 0, "still running 120 s after the goal"),
        ("while True: x = 1e300 % 7; continue", 0, "after the goal"),
        ("plant(Entities.Carrot)", 0, "after the goal, so it has no leaderboard time"),
    ] {
        let Report { outcome, output } = single(&format!("quick_print('done')\n{more}"));
        assert_eq!((&outcome.error, output), (&None, vec!["done".to_owned()]), "{more}");
        assert_eq!(outcome.game_ticks, plain.game_ticks + extra_ticks, "{more}");
        assert_eq!((outcome.ended, outcome.leaderboard_seconds()), (false, None));
        assert_eq!(outcome.verdict(), Some(Verdict::NotEnded));
        assert!(run_warnings(outcome.warnings.as_slice())[0].contains(words), "{more}");
    }
}

#[test]
fn a_drone_that_is_left_flying_keeps_the_run_from_ending() {
    let more = "def idle():\n while True: move(East)\nspawn_drone(idle)";
    assert_eq!(then(Rules::Cactus, more, None).outcome.verdict(), Some(Verdict::NotEnded));
}

#[test]
fn an_error_before_the_next_action_still_fails_the_run() {
    assert!(single("lost").outcome.error.is_some());
}

#[test]
fn a_limit_after_the_goal_leaves_the_goal_standing() {
    let limit = single("").outcome.game_ticks + 5_000;
    let outcome = then(Rules::CactusSingle, "while True: move(East)", Some(limit)).outcome;
    assert_eq!((&outcome.error, outcome.verdict()), (&None, Some(Verdict::NotEnded)));
}

#[test]
fn a_farm_that_is_cut_off_has_its_rate() {
    let script = "till()\nwhile True:\n plant(Entities.Cactus)\n do_a_flip()\n harvest()";
    let outcome = program(script).farm(Rules::Cactus, Seed(1), Some(64_951)).outcome;
    assert!(outcome.was_cut_off && outcome.error.is_some());
    assert_eq!((outcome.last.cactus, outcome.verdict()), (320, None));
    assert_eq!(outcome.last.cactus_per_second().round(), 30.0);
    assert!(!program("lost").farm(Rules::Cactus, Seed(1), None).outcome.was_cut_off);
}
