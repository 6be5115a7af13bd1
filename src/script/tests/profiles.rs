use super::*;
use crate::script::{FileId, LiveRun, Scenario};

const FARM: Scenario = Scenario::Run(Rules::Cactus);

/// Each line as `(line, runs, game ticks)`, and the run's own game ticks.
fn profile_of(program: &Program, rules: Rules) -> (Vec<(u32, u64, u64)>, u64) {
    let outcome = program.farm(rules, Seed(1), None).outcome;
    let lines = program.profile(&Scenario::Run(rules), Seed(1), None, &outcome);
    (
        lines.iter().map(|it| (it.line, it.cost.runs, it.cost.game_ticks)).collect(),
        outcome.game_ticks,
    )
}

#[test]
fn what_follows_a_call_is_charged_to_the_caller_in_the_window_too() {
    let program = program("def f():\n    return 1 + 1\nx = f() + 1 + 1 + f()\nmove(East)");
    let (lines, ticks) = profile_of(&program, Rules::Cactus);
    assert_eq!((&lines[..], ticks), (&[(4, 1, 200), (3, 1, 3), (2, 2, 2), (1, 1, 1)][..], 206));

    let mut live = LiveRun::start(program, FARM, Seed(1));
    while live.ending().is_none() {
        live.poll(0);
    }
    for (line, runs, game_ticks) in lines {
        let cost = live.profile().line(FileId::MAIN, line).unwrap();
        assert_eq!((cost.runs, cost.game_ticks), (runs, game_ticks));
    }
}

#[test]
fn one_drones_lines_add_up_to_the_run_however_it_goes_on_after_the_goal() {
    for ending in [
        "",
        "x = 1 + 1",
        "x = 1 + 1\nmove(East)",
        "while True:\n    move(East)",
        "while True:\n    pass",
    ] {
        let program = program(&format!("{}\n{ending}", Rules::CactusSingle.full_field_script()));
        let (lines, ticks) = profile_of(&program, Rules::CactusSingle);
        assert_eq!(lines.iter().map(|line| line.2).sum::<u64>(), ticks, "{ending}");
    }
}

#[test]
fn each_drones_time_counts_until_it_ends_or_is_cleared_away() {
    let text = "def f():\n    move(East)\ndef g():\n    do_a_flip()\n\
        wait_for(spawn_drone(f))\nspawn_drone(g)\nmove(East)\nclear()\ndo_a_flip()";
    let (lines, _) = profile_of(&program(text), Rules::Cactus);
    for line in [(2, 1, 200), (5, 1, 401), (4, 1, 200)] {
        assert!(lines.contains(&line), "{lines:?}");
    }
}

#[test]
fn a_launcher_gets_the_profile_of_its_last_launch() {
    let launch = |file| format!("leaderboard_run(Leaderboards.Cactus, '{file}', 1)\n");
    let launcher = launch("first") + &launch("second");
    let folder = folder(&[("go", &launcher), ("first", "pass"), ("second", "pass\nmove(East)")]);
    let program = Program::open(&folder.path().join("go.py")).unwrap();
    assert_eq!(profile_of(&program, Rules::Cactus), (vec![(2, 1, 200), (1, 1, 1)], 201));
}
