use super::*;
use std::fs;

const SORT: &str = include_str!("../../../assets/scripts/insertion.py");

fn class() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("=1+1,x.py", SORT),
        ("endless.py", "while True:\n\tpass"),
        ("idle.py", "move(East)"),
        ("notes.txt", "hello"),
        ("typo.py", "move(East)\nif :"),
        ("김철수.py", &format!("\u{feff}{}", SORT.replace('\n', "\r\n"))),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

#[test]
fn each_script_gets_a_row_whatever_the_others_do() {
    let class = class();
    let printed =
        succeeds(tilefarm("grade --size 4 --seed 1 --trials 12 --json").arg(class.path()));
    let [sorts, endless, idle, typo, korean] = &printed.objects()[..] else {
        panic!("{}", printed.stdout)
    };
    assert_eq!(
        keys(sorts),
        "counterexample counterexample_seed error mean_ticks script sorted_trials trials"
    );
    assert!(
        sorts["sorted_trials"] == 12
            && sorts["error"].is_null()
            && sorts["counterexample"].is_null()
    );
    assert!(korean["script"] == "김철수.py" && korean["mean_ticks"] == sorts["mean_ticks"]);
    assert!(
        endless["error"].is_string()
            && idle["error"].is_null()
            && idle["counterexample"].is_array()
    );
    assert!(typo["error"].as_str().unwrap().contains('2') && typo["sorted_trials"] == 0, "{typo}");
    assert!(printed.stderr.contains("notes.txt"), "{}", printed.stderr);
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let class = class();
    let printed = succeeds(tilefarm("grade --size 3 --seed 1 --trials 2 --csv").arg(class.path()));
    assert!(
        printed.stdout.lines().nth(1).unwrap().starts_with("\"'=1+1,x.py\",2,2,"),
        "{}",
        printed.stdout
    );
}

#[test]
fn a_folder_with_no_script_is_refused() {
    let empty = tempfile::tempdir().unwrap();
    assert_refused(tilefarm("grade").arg(empty.path()), ".py");
}
