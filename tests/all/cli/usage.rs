use super::{assert_refused, succeeds, tilefarm};
use std::process::Command;

#[test]
fn the_doctor_names_what_is_missing_and_what_to_do() {
    let saves = tempfile::tempdir().unwrap();
    let doctor = || {
        let mut doctor = tilefarm("doctor");
        doctor
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .env("TILEFARM_DATA_DIR", saves.path());
        doctor
    };
    let report = succeeds(doctor().env("PATH", "")).stdout;
    assert!(
        report.contains("ffmpeg    missing") && report.contains("apt install ffmpeg"),
        "{report}"
    );
    let report = succeeds(&mut doctor()).stdout;
    assert!(report.contains("saves     ok"), "{report}");
    // `scripts/setup` installs ffmpeg only on Linux.
    assert!(report.contains("ffmpeg    ok") || !cfg!(target_os = "linux"), "{report}");
    if cfg!(all(feature = "game", target_os = "linux")) {
        assert!(
            report.contains("display   missing") && report.contains("graphics  ok"),
            "{report}"
        );
    }
}

#[test]
fn completions_and_man_pages_know_every_option() {
    assert!(succeeds(&mut tilefarm("completions Bash")).stdout.contains("--time-limit"));
    let folder = tempfile::tempdir().unwrap();
    succeeds(tilefarm("man-pages").arg(folder.path()));
    let page = std::fs::read_to_string(folder.path().join("tilefarm-solve.1")).unwrap();
    assert!(page.contains(r"time\-limit"), "{page}");
}

#[test]
fn an_unknown_command_gets_a_suggestion() {
    assert_refused(&mut tilefarm("slove"), "'solve'");
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = Command::new(env!("CARGO_BIN_EXE_tilefarm"));
    let ended = command.args(["sort", "--seed", "1"]).stdout(writer).output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));
}

#[cfg(not(feature = "game"))]
#[test]
fn a_build_without_the_window_says_so() {
    for arguments in ["", "play farm --size 4"] {
        let printed = super::ends_with_status(&mut tilefarm(arguments), 1);
        assert!(printed.stderr.contains("this build draws nothing"), "{}", printed.stderr);
    }
}
