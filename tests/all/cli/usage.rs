use super::{assert_refused, succeeds, tilefarm};
use std::process::Command;

#[test]
fn every_commands_help_has_an_example() {
    for command in ["play", "solve", "autoplay", "sort", "compare"] {
        let help = succeeds(tilefarm(command).arg("--help")).stdout;
        assert!(help.contains(&format!("Examples:\n  tilefarm {command} ")), "{help}");
    }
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
