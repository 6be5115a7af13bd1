use super::*;
use std::fs;

const SAMPLE: &str = include_str!("../../samples/pack-v1.toml");

#[test]
fn the_campaign_is_listed_with_its_code_and_reads_back_as_a_pack() {
    let levels = succeeds(&mut tilefarm("campaign --json --lang en")).objects();
    assert_eq!(keys(&levels[0]), "chapter id kind solution starter task title");
    assert!(levels[0]["id"] == "first-flight" && levels[0]["chapter"] == "take-off");
    assert!(levels[0]["kind"] == "drone" && levels[0]["solution"] == "move(East)\n".repeat(3));

    let source = succeeds(&mut tilefarm("campaign --source")).stdout;
    assert_eq!(
        succeeds(tilefarm("campaign - --json --lang en").write_stdin(source)).objects(),
        levels
    );
}

#[test]
fn one_level_is_described_and_gives_a_pack_to_start_from() {
    let described = succeeds(&mut tilefarm("campaign bubble --lang ko")).stdout;
    assert!(described.starts_with("버블 정렬\n") && described.contains("5 8 2 9"), "{described}");
    let source = succeeds(&mut tilefarm("campaign bubble --source")).stdout;
    assert_eq!(
        succeeds(tilefarm("campaign - --lang en").write_stdin(source)).stdout,
        "bubble  Bubble Sort\n"
    );
    assert_refused(&mut tilefarm("campaign bubbel"), "`bubble`");
}

#[test]
fn the_students_copy_has_no_solutions_and_is_a_pack_too() {
    let copy = succeeds(tilefarm("campaign - --for-students").write_stdin(SAMPLE)).stdout;
    let levels = succeeds(tilefarm("campaign - --json").write_stdin(copy)).objects();
    assert!(levels.len() == 6 && levels.iter().all(|level| level["solution"].is_null()));
    assert!(levels[4]["kind"] == "function" && levels[4]["chapter"] == "lists");
}

#[test]
fn a_pack_whose_solution_fails_is_refused_with_the_line() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("week.toml");
    fs::write(&path, SAMPLE.replace("solution = \"swap(East)\"", "solution = \"pass\"")).unwrap();
    assert_refused(
        tilefarm("campaign").arg(&path),
        "week.toml: line 64, column 12: the solution fails",
    );
}

#[test]
fn a_packs_words_cannot_command_the_terminal() {
    let pack = SAMPLE.replace("title = \"Flag\"", "title = \"\\u001b[2J\"");
    let listed = succeeds(tilefarm("campaign -").write_stdin(pack)).stdout;
    assert!(listed.contains("[2J") && !listed.contains('\u{1b}'), "{listed}");
}
