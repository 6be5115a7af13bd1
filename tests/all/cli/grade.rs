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
    let [sorts, endless, idle, notes, typo, korean] = &printed.objects()[..] else {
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
    assert_eq!(notes["error"], "there is no program to run, only: notes.txt");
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
fn an_empty_folder_is_refused() {
    let empty = tempfile::tempdir().unwrap();
    assert_refused(tilefarm("grade").arg(empty.path()), "it is empty");
}

const PACK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/pack-v1.toml");
const HAND_IN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/hand-in-v1.handin");

#[test]
fn a_level_gives_a_row_with_its_scores_or_its_counterexample() {
    let class = tempfile::tempdir().unwrap();
    fs::write(class.path().join("ann-made.py"), "swap(East)").unwrap();
    fs::write(class.path().join("bo-gather.py"), "def gather(line):\n\treturn line").unwrap();
    let grade = |form: &str| succeeds(tilefarm(form).arg(class.path()).args(["--level", PACK]));
    let printed = grade("grade --json");
    let [ann, bo] = &printed.objects()[..] else { panic!("{}", printed.stdout) };
    let fields =
        ["script", "student", "level", "passed", "stars", "ticks", "error", "counterexample"];
    let values = |row: &serde_json::Value| fields.map(|field| row[field].to_string()).join(" ");
    assert_eq!(values(ann), r#""ann-made.py" "ann" "made" true 3 1 null null"#);
    assert!(values(bo).starts_with(r#""bo-gather.py" "bo" "gather" false 0 null ""#), "{bo}");
    assert!(ann["size"].is_u64() && bo["size"].is_null());
    assert_eq!(bo["counterexample"].to_string(), "[[0,8]]");
    let csv = grade("grade --csv").stdout;
    let start = "script,student,level,passed,stars,ticks,size,error,counterexample,solution_shown,answer,title\n\
                 ann-made.py,ann,made,true,3,1,";
    assert!(csv.starts_with(start), "{csv}");
    assert!(grade("grade").stdout.contains("passed ***"));
}

#[test]
fn a_hand_in_is_marked_only_against_a_pack_that_is_given() {
    let rows = succeeds(tilefarm("grade --json").args([HAND_IN, "--level", PACK])).objects();
    let passed = rows.iter().filter(|row| row["passed"] == true).map(|row| &row["level"]);
    assert_eq!(Vec::from_iter(passed), ["made"]);
    assert!(rows.len() == 6 && rows.iter().all(|row| row["student"] == "김민수"));
    for row in succeeds(tilefarm("grade --json").arg(HAND_IN)).objects() {
        assert!(row["error"].as_str().unwrap().contains("was not given"), "{row}");
    }
    assert_refused(tilefarm("grade --level nothing").arg(HAND_IN), "nothing");
}
