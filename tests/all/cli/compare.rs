use super::{assert_refused, keys, succeeds, tilefarm};

#[test]
fn it_sums_up_the_runs_that_sort_makes_seed_by_seed() {
    let arguments = "compare --seed 5 --trials 2 --strategy insertion,bubble --json";
    let reports = succeeds(&mut tilefarm(arguments)).objects();
    assert_eq!(reports.len(), 2);
    for (report, strategy) in reports.iter().zip(["insertion", "bubble"]) {
        let [one, other] = [5, 6].map(|seed| {
            let mut sort = tilefarm(&format!("sort --seed {seed} --strategy {strategy} --json"));
            succeeds(&mut sort).object()["ticks"].as_u64().unwrap()
        });
        assert_eq!(
            keys(report),
            "max_ticks mean_comparisons mean_moves mean_swaps mean_ticks min_ticks sorted_trials strategy trials"
        );
        assert_eq!(report["strategy"], strategy);
        assert_eq!(report["mean_ticks"], (one + other) as f64 / 2.0);
        assert_eq!(report["min_ticks"], one.min(other));
        assert_eq!(report["max_ticks"], one.max(other));
        assert_eq!(report["sorted_trials"], 2);
    }
}

#[test]
fn a_file_is_one_trial_in_csv_and_in_the_table() {
    let printed = |format: &str| {
        let mut command = tilefarm(&format!("compare - --strategy cocktail {format}"));
        succeeds(command.write_stdin("3 1 2")).stdout
    };
    assert_eq!(
        printed("--csv"),
        "strategy,trials,mean_ticks,min_ticks,max_ticks,mean_moves,mean_swaps,sorted_trials,mean_comparisons\n\
         cocktail,1,6,6,6,4,2,1,4\n"
    );
    assert_eq!(
        printed(""),
        "strategy  trials  mean ticks  min ticks  max ticks  mean moves  mean swaps  sorted trials  mean comparisons\n\
         cocktail       1         6.0          6          6         4.0         2.0              1               4.0\n"
    );
}

#[test]
fn by_default_six_strategies_sort_100_fields() {
    let reports = succeeds(&mut tilefarm("compare --size 3 --seed 1 --json")).objects();
    assert_eq!(reports.len(), 6);
    assert!(reports.iter().all(|report| report["sorted_trials"] == 100));
}

#[test]
fn wrong_arguments_are_refused() {
    assert_refused(&mut tilefarm("compare --trials 0"), "1..=1000000");
    assert_refused(&mut tilefarm("compare --json --csv"), "cannot be used with");
    assert_refused(&mut tilefarm("compare --strategy bubble,buble"), "did you mean `bubble`?");
}

#[test]
fn the_reach_changes_the_winner_and_not_the_comparisons() {
    let [drone, crane] = ["neighbours", "anywhere"].map(|reach| {
        let field = "--size 64x1 --preset shuffled --seed 1 --trials 5";
        let arguments =
            format!("compare {field} --strategy insertion,quicksort --reach {reach} --json");
        succeeds(&mut tilefarm(&arguments)).objects()
    });
    let ticks = |report: &serde_json::Value| report["mean_ticks"].as_f64().unwrap();
    assert!(ticks(&drone[0]) < ticks(&drone[1]) && ticks(&crane[1]) < ticks(&crane[0]));
    for (drone, crane) in drone.iter().zip(&crane) {
        assert_eq!(drone["mean_comparisons"], crane["mean_comparisons"]);
    }
}
