//! `tilefarm compare --rules`.

use super::{assert_refused, keys, scripts::ScriptFolder, succeeds, tilefarm};
use serde_json::json;

const SPARSE: &str = include_str!("../../../assets/scripts/sparse_single.py");

#[test]
fn scripts_are_ranked_by_the_times_that_run_gives() {
    let folder = ScriptFolder::new(SPARSE).with("lazy.py", "harvest()");
    let options = "--rules cactus-single --seed 5 --trials 20 --json";
    let command = format!("compare --strategy lazy.py,full-field,mine.py,sparse {options}");
    let printed = succeeds(&mut folder.tilefarm(&command));
    let rows = printed.objects();
    let ranks: Vec<_> = rows.iter().map(|row| [&row["strategy"], &row["rank"]]).collect();
    assert_eq!(
        json!(ranks),
        json!([["mine.py", 1], ["sparse", 1], ["full-field", 3], ["lazy.py", null]])
    );
    assert_eq!(
        keys(&rows[3]),
        "accepted_trials margin_seconds max_seconds mean_seconds min_seconds rank strategy trials"
    );
    assert!(
        printed.stderr.contains("lazy.py has no rank: with --seed 5, it ended before the goal")
    );

    let runs = succeeds(&mut folder.tilefarm(&format!("run mine.py {options}"))).objects();
    let total: f64 = runs.iter().map(|run| run["leaderboard_seconds"].as_f64().unwrap()).sum();
    assert!((rows[0]["mean_seconds"].as_f64().unwrap() - total / 20.0).abs() < 1e-9);
}

#[test]
fn a_launcher_counts_only_on_its_own_board() {
    let folder = ScriptFolder::new("leaderboard_run(Leaderboards.Cactus_Single, 'farm', 9)")
        .with("farm.py", SPARSE);
    let on = |rules: &str| {
        let command = format!("compare --strategy mine.py --rules {rules} --trials 2 --csv");
        succeeds(&mut folder.tilefarm(&command))
    };
    assert!(on("cactus-single").stdout.contains("\nmine.py,1,2,1"));
    let elsewhere = on("cactus");
    assert!(elsewhere.stdout.ends_with("\nmine.py,,2,,,,,0\n"), "{}", elsewhere.stdout);
    assert!(elsewhere.stderr.contains("another farm"));
}

#[test]
fn what_cannot_be_ranked_is_refused_with_its_cause() {
    for (arguments, cause) in [
        ("compare --rules cactus --strategy bubble", "sorts a planted field"),
        ("compare --rules cactus --size 8", "cannot be used with"),
        ("compare --rules cactus --strategy sprase", "`sparse`"),
        ("compare --strategy sparse", "needs `compare --rules`"),
    ] {
        assert_refused(&mut tilefarm(arguments), cause);
    }
    let broken = ScriptFolder::new("till()\nplant(Entities.Cactus)\nmove(1)");
    let command = "compare --strategy mine.py --seed 4";
    assert_refused(&mut broken.tilefarm(command), "add --rules cactus-single");
    assert_refused(&mut broken.tilefarm(&format!("{command} --rules cactus")), "with --seed 4.");
}
