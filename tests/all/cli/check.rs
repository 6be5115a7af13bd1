//! `check` on real programs. `solution.c` makes the slip that it is built with.

use super::*;
use std::{
    path::{Path, PathBuf},
    process::Stdio,
    thread::sleep,
    time::{Duration, Instant},
};

/// Builds the solution in `folder`, with one of its slips or with `NONE`.
pub(crate) fn build(folder: &Path, slip: &str) -> PathBuf {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/all/cli/solution.c");
    let mut compiler = Command::new("cc");
    compiler.args(["-O1", "-Wall", "-Wextra", "-Werror", &format!("-DSLIP={slip}")]).arg(source);
    compiler.current_dir(folder).assert().success();
    folder.join("a.out")
}

fn check_shell(script: &str, options: &str) -> Value {
    let mut command = tilefarm(&format!("check --seed 1 --json {options} -- sh -c"));
    ends_with_status(command.arg(script), 1).object()
}

#[test]
fn a_right_program_passes() {
    let folder = tempfile::tempdir().unwrap();
    let program = build(folder.path(), "NONE");
    let report = succeeds(tilefarm("check --json --seed 1 --").arg(program)).object();
    assert_eq!((&report["verdict"], &report["board"]), (&"passed".into(), &Value::Null));
    assert_eq!(
        keys(&report),
        "board boards clue clue_board diagnosis expected got moves open stderr verdict"
    );
}

#[test]
fn each_slip_is_caught_and_named() {
    let folder = tempfile::tempdir().unwrap();
    for (slip, words) in [
        ("MERGES_TWICE", "merges twice"),
        ("WRONG_END", "wrong end"),
        ("ONE_MERGE", "only one merge"),
        ("THREE_WAYS", "a direction is missed"),
        ("FOUR_MOVES", "one move too few"),
        ("SIX_MOVES", "one move too many"),
        ("NOT_RESTORED", "not restored"),
        ("ONLY_AFTER_A_MOVE", "no answer when nothing moves"),
        ("TEN_MOVES", "makes 10 moves"),
        ("N_MOVES", "makes N moves"),
        ("PAIRS_OFF", "paired off in twos"),
        ("ON_PAST_A_GAP", "past a gap"),
        ("UNEQUAL", "unequal tiles merge"),
        ("ONE_CELL", "one cell: the top left"),
        ("REVERSED_TABLE", "table of directions is reversed"),
    ] {
        let program = build(folder.path(), slip);
        let report =
            ends_with_status(tilefarm("check --json --seed 7 --").arg(program), 1).object();
        assert!(
            report["diagnosis"].as_str().is_some_and(|it| it.contains(words)),
            "{slip}: {report}"
        );
        let board =
            report["open"].as_str().unwrap().split(" |").next().unwrap().replace("echo ", "");
        let solved = succeeds(tilefarm("solve -").write_stdin(board));
        assert_eq!(solved.stdout.trim(), report["expected"].to_string(), "{slip}");
    }
}

#[test]
fn each_submission_of_a_class_gets_a_row() {
    let solution = include_str!("solution.c");
    let class = tempfile::tempdir().unwrap();
    std::fs::create_dir(class.path().join("empty")).unwrap();
    for (name, text) in [
        ("-o right.c", format!("\u{feff}#define SLIP NONE\r\n{solution}")),
        ("=twice.CPP", format!("#define SLIP MERGES_TWICE\n{solution}")),
        ("broken.c", "int main( {".to_owned()),
        ("endless.py", "while True: pass".to_owned()),
        ("essay.txt", "I did not finish.".to_owned()),
        ("writes.py", "open('litter', 'w')\nprint(1 // 0)".to_owned()),
    ] {
        std::fs::write(class.path().join(name), text).unwrap();
    }
    let each = |options: &str| {
        let mut command = tilefarm(&format!("check --each . --seed 1 --time-limit 3 {options}"));
        succeeds(command.current_dir(class.path()))
    };
    let rows = each("--json").objects();
    let text = |row: &Value, key: &str| row[key].as_str().unwrap_or_default().to_owned();
    let verdicts: Vec<_> = rows
        .iter()
        .map(|row| format!("{} {}", text(row, "program"), text(row, "verdict")))
        .collect();
    assert_eq!(
        verdicts.join(", "),
        "-o right.c passed, =twice.CPP wrong, broken.c crashed, empty not-run, \
         endless.py timeout, essay.txt not-run, writes.py crashed"
    );
    assert!(text(&rows[1], "diagnosis").contains("merges twice"));
    assert!(text(&rows[2], "error").contains("main.c:1:"), "{}", rows[2]);
    assert!(text(&rows[6], "error").starts_with("ZeroDivisionError"), "{}", rows[6]);
    assert!(!class.path().join("litter").exists());

    let csv = each("--csv").stdout;
    assert!(csv.lines().count() == 8 && csv.contains("\n'=twice.CPP,wrong,"), "{csv}");
    assert_refused(tilefarm("check --each").arg(class.path().join("essay.txt")), "not a zip");
    let no_compiler = succeeds(tilefarm("check --each").arg(class.path()).env("PATH", ""));
    assert!(
        no_compiler.stdout.contains("not-run  `cc` is not installed"),
        "{}",
        no_compiler.stdout
    );
}

#[test]
fn a_crash_a_hang_and_a_flood_each_get_their_verdict() {
    let crashed = check_shell("echo oops >&2; exit 3", "");
    assert_eq!((&crashed["verdict"], &crashed["stderr"]), (&"crashed".into(), &"oops".into()));
    assert_eq!(check_shell("sleep 600", "--time-limit 0.1")["verdict"], "timeout");
    let flooded = check_shell("yes", "");
    assert!(flooded["verdict"] == "wrong" && flooded["got"].as_str().unwrap().len() <= 4096);
    assert_refused(&mut tilefarm("check --seed 1 -- ./no-such-program"), "cannot start");
}

#[test]
fn the_whole_output_counts_however_much_space_it_has() {
    // On a board of one cell, the answer is that cell.
    let junk = check_shell("tail -n 1; printf '%5000s' ''; echo junk", "");
    assert_eq!((&junk["board"], &junk["got"]), (&serde_json::json!([[2]]), &"2 junk".into()));

    let folder = tempfile::tempdir().unwrap();
    let mut spaced = tilefarm("check --seed 1 -- sh -c");
    spaced.arg("printf '%5000s' ''; \"$0\"; printf '%5000s' ''").arg(build(folder.path(), "NONE"));
    succeeds(&mut spaced);
}

#[test]
fn with_ten_moves_a_program_that_cannot_run_is_found_out_at_once() {
    let limit = Duration::from_secs(10);
    assert_refused(tilefarm("check --moves 10 -- ./nothing").timeout(limit), "cannot start");
    ends_with_status(tilefarm("check --moves 10 -- true").timeout(limit), 1);
}

/// Starts a check of `script` in `folder`, and sends it SIGTERM once the script has made the file
/// `ready`. The check must stop within seconds.
fn stop_when_ready(folder: &Path, script: &str) {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_tilefarm"));
    command.args("check --moves 10 --seed 1 --time-limit 600 -- sh -c".split(' ')).arg(script);
    let mut check = command.current_dir(folder).stderr(Stdio::piped()).spawn().unwrap();
    while !folder.join("ready").exists() {
        assert!(check.try_wait().unwrap().is_none(), "the check ended by itself");
        sleep(Duration::from_millis(50));
    }
    sleep(Duration::from_millis(100));
    let signalled = Instant::now();
    Command::new("sh").args(["-c", &format!("kill -TERM {}", check.id())]).assert().success();
    let ended = check.wait_with_output().unwrap();
    assert!(signalled.elapsed() < Duration::from_secs(3));
    assert_eq!(ended.status.code(), Some(1));
    assert_eq!(ended.stderr, b"error: the check was stopped\n");
}

#[test]
fn a_signal_stops_a_check_that_is_under_way() {
    // The board whose one cell is 1024 comes second. A larger board hangs.
    let script = "read side; read tile; [ $side = 1 ] || sleep 600; \
                  echo $tile; [ $tile = 2 ] || touch ready";
    stop_when_ready(tempfile::tempdir().unwrap().path(), script);
}

#[test]
fn a_signal_ends_the_program_and_its_children() {
    let folder = tempfile::tempdir().unwrap();
    let child = "until [ -e stopped ]; do sleep 0.05; done; touch survived";
    stop_when_ready(folder.path(), &format!("({child}) & touch ready; wait"));
    std::fs::write(folder.path().join("stopped"), "").unwrap();
    sleep(Duration::from_millis(500));
    assert!(!folder.path().join("survived").exists());
}
