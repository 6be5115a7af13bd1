//! `check` on real programs. `solution.c` makes the slip that it is built with.

use super::*;
use std::path::{Path, PathBuf};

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
    assert_eq!(keys(&report), "board boards diagnosis expected got moves open stderr verdict");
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
fn a_crash_a_hang_and_a_flood_each_get_their_verdict() {
    let crashed = check_shell("echo oops >&2; exit 3", "");
    assert_eq!((&crashed["verdict"], &crashed["stderr"]), (&"crashed".into(), &"oops".into()));
    assert_eq!(check_shell("sleep 600", "--time-limit 0.1")["verdict"], "timeout");
    let flooded = check_shell("yes", "");
    assert!(flooded["verdict"] == "wrong" && flooded["got"].as_str().unwrap().len() <= 4096);
    assert_refused(&mut tilefarm("check --seed 1 -- ./no-such-program"), "cannot start");
}
