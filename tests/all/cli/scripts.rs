use super::{assert_refused, keys, succeeds, tilefarm};
use assert_cmd::Command;
use serde_json::json;
use tempfile::TempDir;

/// A temporary folder that holds `mine.py`, and in which commands are run.
pub(super) struct ScriptFolder(TempDir);

impl ScriptFolder {
    pub(super) fn new(text: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("mine.py"), text).unwrap();
        Self(folder)
    }

    /// Adds another file.
    pub(super) fn with(self, name: &str, text: &str) -> Self {
        std::fs::write(self.0.path().join(name), text).unwrap();
        self
    }

    pub(super) fn tilefarm(&self, arguments: &str) -> Command {
        let mut command = tilefarm(arguments);
        command.current_dir(self.0.path());
        command
    }
}

#[test]
fn a_script_sorts_and_an_unsorted_field_is_a_result() {
    let script = ScriptFolder::new("for i in range(3): move(East)\nquick_print('at', get_pos_x())");
    let mut command = script.tilefarm("sort - --strategy mine.py --seed 4 --json");
    let report = succeeds(command.write_stdin("1 2 4 3")).object();
    let expected = json!({
        "strategy": "mine.py", "seed": 4, "plan": "EEE", "game_ticks": 603, "drones": 1,
        "output": ["at 3"], "sorted": false, "harvest": 1, "passes": 0,
    });
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&report[key], value, "{key}");
    }
}

#[test]
fn a_built_in_strategy_has_the_game_ticks_of_its_script() {
    let report = |strategy| {
        succeeds(&mut tilefarm(&format!("sort --seed 1 --json --strategy {strategy}"))).object()
    };
    let built_in = report("bubble");
    let script = report("assets/scripts/bubble.py");
    for key in ["game_ticks", "drones", "output", "plan", "harvest"] {
        assert_eq!(built_in[key], script[key], "{key}");
    }
    assert!(built_in["game_ticks"].as_u64() > built_in["ticks"].as_u64().map(|ticks| 200 * ticks));
}

#[test]
fn several_drones_have_no_plan_and_the_last_one_harvests() {
    let script = ScriptFolder::new("def task():\n swap(East)\n harvest()\nspawn_drone(task)");
    let report = succeeds(script.tilefarm("sort - --strategy mine.py --json").write_stdin("2 1 3"));
    let shown = ["plan", "drones", "harvest"].map(|key| report.object()[key].clone());
    assert_eq!(shown, [json!(null), json!(2), json!(9)]);
}

#[test]
fn scripts_and_built_ins_are_compared_on_the_same_fields() {
    let arguments =
        "compare --seed 1 --trials 5 --json --strategy insertion,assets/scripts/insertion.py";
    let reports = succeeds(&mut tilefarm(arguments)).objects();
    assert_eq!(reports[0]["mean_ticks"], reports[1]["mean_ticks"]);
    assert_eq!(reports[1]["sorted_trials"], 5);
}

#[test]
fn each_trial_of_a_run_can_be_repeated_from_its_seed() {
    let run = |options| {
        let arguments =
            format!("run assets/scripts/farm_drones.py --rules cactus --json {options}");
        succeeds(&mut tilefarm(&arguments)).objects()
    };
    let trials = run("--seed 7 --trials 2");
    let alone = run("--seed 8");
    assert_eq!(
        keys(&trials[0]),
        "cactus cactus_per_second drones ended game_ticks goal_reached launched leaderboard_seconds \
         output rules seconds seed"
    );
    assert_eq!(
        (&trials[0]["cactus"], &trials[0]["goal_reached"]),
        (&json!(33_554_432), &json!(true))
    );
    assert_ne!(trials[0]["game_ticks"], trials[1]["game_ticks"]);
    assert_eq!(trials[1..], alone);
}

#[test]
fn people_see_the_output_and_the_mean() {
    let printed =
        succeeds(&mut ScriptFolder::new("print('hi')").tilefarm("run mine.py --seed 1 --trials 2"));
    let trial =
        |seed| format!("hi\nseed {seed}: 6,075 game ticks, 1.000 s, 0 cactus, goal not reached\n");
    let mean = "mean: 6,075 game ticks, 1.000 s, goal reached in 0 of 2\n";
    assert_eq!(printed.stdout, trial(1) + &trial(2) + mean);
}

#[test]
fn a_script_that_goes_wrong_is_refused_with_its_line_and_its_last_output() {
    let script = ScriptFolder::new("print('so far')\nmvoe(East)");
    for command in ["run", "sort --strategy", "compare --strategy"] {
        let cause =
            "output: so far\nerror: mine.py:2:1: `mvoe` is not defined; did you mean `move`?";
        assert_refused(&mut script.tilefarm(&format!("{command} mine.py")), cause);
        assert_refused(
            &mut script.tilefarm(&format!("{command} absent.py")),
            "absent.py: there is no such file",
        );
    }
    assert_refused(
        &mut script.tilefarm("run mine.py --max-ticks 100"),
        "mine.py:2:1: still running",
    );
    assert_refused(&mut script.tilefarm("run mine.py --rules cactsu"), "did you mean `cactus`?");
    assert_refused(&mut ScriptFolder::new(&"#".repeat(1 << 21)).tilefarm("run mine.py"), "1 MiB");
}
