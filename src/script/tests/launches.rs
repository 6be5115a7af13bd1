//! `leaderboard_run` and `simulate`.

use super::{folder, run_warnings};
use crate::{
    Seed,
    script::{Program, Report, Rules, Verdict},
};

/// Runs `go.py`, which has `farm.py` beside it.
fn launch(go: &str, farm: &str) -> Report {
    let folder = folder(&[("go", go), ("farm", farm)]);
    Program::open(&folder.path().join("go.py")).unwrap().farm(Rules::CactusSingle, Seed(7), None)
}

fn printed(go: &str, farm: &str) -> String {
    let report = launch(go, farm);
    assert_eq!(report.outcome.error, None);
    report.output.join("|")
}

const SUPPLIES: &str = "{Items.Power: 999999, Items.Pumpkin: 999999}";

fn direct(rules: Rules, seed: u64) -> f64 {
    super::program(rules.full_field_script()).farm(rules, Seed(seed), None).outcome.seconds
}

#[test]
fn a_leaderboard_run_is_the_run_of_its_file_on_its_board() {
    let go = "move(East)\nleaderboard_run(Leaderboards.Cactus, 'far' + 'm', 9)\nprint('after')";
    let Report { outcome, output } = launch(go, Rules::Cactus.full_field_script());
    assert_eq!(outcome.leaderboard_seconds(), Some(direct(Rules::Cactus, 7)));
    assert_eq!((outcome.rules, outcome.drones), (Some(Rules::Cactus), 32));
    assert_eq!((outcome.launched.as_deref(), output), (Some("farm.py"), vec!["after".to_owned()]));
}

#[test]
fn a_simulation_returns_the_time_that_its_seed_gives() {
    for (seed, same_as) in [(3, 3), (-1, 7)] {
        let go = format!(
            "t = simulate('farm', Unlocks, {SUPPLIES}, {{}}, {seed}, 9)\nprint(t == {})",
            direct(Rules::Cactus, same_as)
        );
        let Report { outcome, output } = launch(&go, Rules::Cactus.full_field_script());
        assert_eq!((output, outcome.warnings.as_slice()), (vec!["True".to_owned()], &[][..]));
        assert_eq!(outcome.verdict(), Some(Verdict::Simulated { seconds: outcome.seconds }));
    }
}

#[test]
fn simulations_without_a_seed_differ_and_the_last_is_reported() {
    let go =
        "for flips in 1, 2:\n simulate('farm', Unlocks, {Items.Power: 9}, {'n': flips}, -1, 9)";
    let Report { outcome, output } =
        launch(go, "quick_print(random())\nfor _ in range(n): print()");
    assert_ne!(output[0], output[2]);
    assert_eq!(outcome.seconds.round(), 2.0);
    assert!(
        run_warnings(outcome.warnings.as_slice())[0].starts_with("2: this starts a further run")
    );
}

#[test]
fn a_simulation_gets_copies_of_its_globals_and_only_its_items() {
    let go = "xs = [1]\n\
        simulate('farm', Unlocks, {Items.Cactus: 5}, {'a': xs, 'b': xs, 'unused': 0}, 1, 9)\n\
        print(len(xs))";
    let farm = "a.append(2)\nprint(len(b), __name__)\n\
        for item in Items.Cactus, Items.Pumpkin: print(num_items(item))";
    assert_eq!(printed(go, farm), "2 __main__|5|0|1");
}

#[test]
fn a_simulations_unlocks_decide_its_farm() {
    let farm = "till()\nplant(Entities.Cactus)\nstart = get_tick_count()\ndo_a_flip()\n\
        rate = get_tick_count() - start\nharvest()\n\
        print(get_world_size(), max_drones(), rate, num_items(Items.Cactus), \
        get_cost(Entities.Cactus)[Items.Pumpkin], num_unlocked(Unlocks.Loops))";
    for (unlocks, seen) in [
        ("Unlocks", "32 32 6075 32 64 1"),
        ("[Unlocks.Cactus, Unlocks.Expand]", "32 1 800 32 64 1"),
        (
            "{Unlocks.Cactus: 2, Unlocks.Expand: 6, Unlocks.Megafarm: 2, Unlocks.Speed: -1}",
            "12 4 6075 2 4 1",
        ),
    ] {
        let go = format!("simulate('farm', {unlocks}, {SUPPLIES}, {{}}, 1, 9)");
        assert_eq!(printed(&go, farm), seen);
    }
}

#[test]
fn a_simulation_is_told_what_it_lacks() {
    let farm = "till()\nplant(Entities.Cactus)\nunlock(Unlocks.Speed)";
    let report = launch("simulate('farm', {}, {}, {}, 1, 9)", farm);
    let warnings = run_warnings(report.outcome.warnings.as_slice()).join("\n");
    for words in ["no power", "too few pumpkins", "`Unlocks.Cactus`", "buys nothing"] {
        assert!(warnings.contains(words), "{warnings}");
    }
}

#[test]
fn a_simulation_may_go_on_long_after_the_goal() {
    let farm = format!("{}for _ in range(200): do_a_flip()", Rules::Cactus.full_field_script());
    assert_eq!(printed("print(simulate('farm', Unlocks, {}, {}, 1, 9) > 200)", &farm), "True");
}

#[test]
fn a_file_that_launches_itself_farms_once() {
    let farm = format!("quick_print('farming')\n{}", Rules::Cactus.full_field_script());
    let report = launch(&format!("leaderboard_run(Leaderboards.Cactus, 'go', 9)\n{farm}"), "");
    assert_eq!((report.output.len(), report.outcome.cactus), (1, Rules::Cactus.goal()));
    assert!(report.outcome.ended && report.outcome.warnings.as_slice().is_empty());
    let go = "print(simulate('go', Unlocks, {}, {}, 1, 9) == None)\nmove(East)\nprint('moved')";
    assert_eq!(printed(go, ""), "True|moved|False");
}

#[test]
fn a_launched_file_starts_no_other() {
    let report = launch(
        "leaderboard_run(Leaderboards.Cactus, 'farm', 9)",
        "print(leaderboard_run(Leaderboards.Cactus, 'go', 9))",
    );
    assert_eq!(report.output, ["None"]);
    assert!(run_warnings(report.outcome.warnings.as_slice())[0].contains("does nothing here"));
}

#[test]
fn a_wrong_launch_is_refused_with_its_cause() {
    for (go, words) in [
        ("leaderboard_run(Leaderboards.Hay_Single, 'farm', 9)", "`Leaderboards.Hay_Single`"),
        ("leaderboard_run(Items.Cactus, 'farm', 9)", "needs a leaderboard"),
        ("leaderboard_run(Leaderboards.Cactus, 'fram', 9)", "did you mean `farm`?"),
        ("leaderboard_run(Leaderboards.Cactus, '../farm', 9)", "folder holds no"),
        ("leaderboard_run(Leaderboards.Cactus, 3, 9)", "a file's name"),
        ("simulate('farm', 3, {}, {}, 1, 9)", "a list of unlocks"),
        ("simulate('farm', [North], {}, {}, 1, 9)", "not North"),
        ("simulate('farm', Unlocks, {1: 1}, {}, 1, 9)", "a dict of items"),
        ("simulate('farm', Unlocks, {}, {1: 1}, 1, 9)", "a dict of names"),
        ("simulate('farm', Unlocks, {}, {}, 'a', 9)", "needs a number"),
        ("def f(): pass\nsimulate('farm', Unlocks, {}, {'f': [f]}, 1, 9)", "a function"),
    ] {
        let error = launch(go, "pass").outcome.error.unwrap();
        assert!(error.file().ends_with("go.py") && error.to_string().contains(words), "{error}");
    }
    for broken in ["pass\nlost", "pass\nclass A: pass"] {
        let error =
            launch("simulate('farm', Unlocks, {}, {}, 1, 9)", broken).outcome.error.unwrap();
        assert!(error.file().ends_with("farm.py") && error.line() == 2, "{error}");
    }
}

#[test]
fn a_launcher_and_its_runs_share_the_limits() {
    let go = "while True: simulate('farm', [], {}, {}, 1, 9)";
    assert!(launch(go, "pass").outcome.was_cut_off);
    let folder = folder(&[("go", go), ("farm", "print()")]);
    let launcher = Program::open(&folder.path().join("go.py")).unwrap();
    let report = launcher.farm(Rules::Cactus, Seed(1), Some(8_000));
    assert!(report.outcome.was_cut_off && report.output.len() <= 10, "{report:?}");
}

#[test]
fn a_launchers_likely_rules_are_those_of_its_board() {
    let go = "def big(): leaderboard_run(Leaderboards.Cactus, 'farm', 9)";
    let folder = folder(&[("go", go), ("farm", "pass")]);
    let launcher = Program::open(&folder.path().join("go.py")).unwrap();
    assert_eq!(launcher.likely_rules(), Some(Rules::CactusSingle));
    assert_eq!(launcher.with_start(Some("big"), &[]).unwrap().likely_rules(), Some(Rules::Cactus));
}

#[test]
fn a_launcher_may_start_more_work_than_one_run_could_do() {
    let go = "for _ in range(3): simulate('farm', [], {}, {}, 1, 9)\nprint('done')";
    // Inserting at the front of a long list is quick for the steps that it is charged.
    let farm = "xs = list(range(70000))\nfor _ in range(7000): xs.insert(0, xs.pop())";
    assert_eq!(printed(go, farm), "done");
    let at_once = super::program(&farm.replace("7000", "21000"));
    assert!(at_once.farm(Rules::Cactus, Seed(1), None).outcome.was_cut_off);
}
