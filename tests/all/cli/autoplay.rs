use super::{assert_refused, ends_with_status, keys, succeeds, tilefarm};
use serde_json::{Value, json};

/// Plays games, and returns each one's object without its time, which differs from run to run.
fn games(arguments: &str) -> Vec<Value> {
    let mut games = succeeds(&mut tilefarm(&format!("autoplay --json {arguments}"))).objects();
    games.iter_mut().for_each(|game| game["seconds"] = Value::Null);
    games
}

#[test]
fn each_game_is_an_object_and_its_seed_repeats_it() {
    let series = games("--games 3 --seed 10 --strength quick");
    assert_eq!(keys(&series[0]), "best_tile finished moves score seconds seed");
    assert_eq!(series.iter().map(|game| &game["seed"]).collect::<Vec<_>>(), [10, 11, 12]);
    assert_eq!(games("--seed 12 --strength QUICK"), series[2..]);
    for game in series {
        assert!(game["best_tile"].as_u64() >= Some(2048) && game["finished"] == true, "{game}");
    }
}

#[test]
fn a_seed_gives_the_same_game_on_every_platform() {
    let scores = ["4", "5"]
        .map(|side| games(&format!("--seed 1 --size {side} --max-moves 500"))[0]["score"].clone());
    assert_eq!(json!(scores), json!([7420, 7264]));
}

#[test]
fn a_seed_that_was_chosen_is_shown() {
    let printed = succeeds(&mut tilefarm("autoplay --size 2 --json"));
    let seed = &printed.object()["seed"];
    assert!(printed.stderr.contains(&format!("--seed {seed}\n")), "{}", printed.stderr);
}

#[test]
fn the_summary_counts_the_games_that_reached_each_tile() {
    let arguments = "--games 20 --seed 1 --size 3 --strength quick";
    let reached =
        games(arguments).iter().filter(|game| game["best_tile"].as_u64() >= Some(256)).count();
    let printed = succeeds(&mut tilefarm(&format!("autoplay {arguments}"))).stdout;
    let row = printed.lines().find(|line| line.starts_with("256 ")).unwrap();
    let expected = format!("256 {reached} {}.0%", 5 * reached);
    assert!(row.split_whitespace().eq(expected.split(' ')), "{printed}");
    assert_eq!(printed.lines().filter(|line| line.starts_with("seed ")).count(), 20);
}

#[test]
fn a_game_that_would_not_end_is_stopped_and_says_so() {
    let game = &games("--size 32 --max-moves 50 --seed 1")[0];
    assert_eq!((&game["moves"], &game["finished"]), (&json!(50), &json!(false)));
    let printed = succeeds(&mut tilefarm("autoplay --size 8 --max-moves 5")).stdout;
    assert!(printed.ends_with("stopped by --max-moves\n"), "{printed}");
}

#[test]
fn a_player_is_named_or_is_a_bot_whose_fault_shows_the_board() {
    assert_eq!(
        games("--player quick --size 3 --seed 1"),
        games("--strength quick --size 3 --seed 1")
    );
    let bot = "autoplay --player assets/scripts/bot.py --games 3 --seed 1 --size 3";
    assert!(succeeds(&mut tilefarm(bot)).stdout.contains(" ± "));
    let mut stuck = tilefarm("autoplay --player - --seed 2027");
    assert_refused(stuck.write_stdin("def choose(board): pass"), " 2 0 0 0\n 0 0 0 2\n");
    assert_refused(&mut tilefarm("autoplay --player gredy"), "did you mean `greedy`?");
}

#[test]
fn wrong_arguments_are_refused() {
    for (arguments, cause) in [
        ("--games 0", "1..=1000000"),
        ("--size 33", "1 to 32"),
        ("--size -4", "1 to 32"),
        ("--strength depe", "did you mean `deep`?"),
        ("--strength 3", "quick, standard, deep"),
        ("--seed x", "--seed"),
        ("--max-moves 0", "--max-moves"),
    ] {
        assert_refused(&mut tilefarm(&format!("autoplay {arguments}")), cause);
    }
}

#[test]
fn the_trainer_writes_a_file_as_long_as_the_one_built_in_or_fails_at_once() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("network.bin");
    succeeds(tilefarm("train --moves 1000").arg(&path));
    let built_in = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/player/network.bin");
    assert_eq!(path.metadata().unwrap().len(), std::fs::metadata(built_in).unwrap().len());
    let printed = ends_with_status(tilefarm("train").arg(folder.path()), 1);
    assert!(printed.stderr.contains("cannot write"), "{}", printed.stderr);
}
