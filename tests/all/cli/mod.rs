//! The text commands, as a shell sees them.

mod autoplay;
mod campaign;
#[cfg(unix)]
pub(crate) mod check;
mod compare;
#[cfg(target_os = "linux")]
mod doctor;
mod files;
mod grade;
mod hint;
mod lessons;
mod levels;
mod profile;
mod promises;
mod ranking;
mod runs;
mod scripts;
mod solve;
mod sort;
mod usage;

use assert_cmd::{Command, cargo::cargo_bin_cmd};
use serde_json::Value;

/// Makes a `tilefarm` command from arguments parted by spaces.
fn tilefarm(arguments: &str) -> Command {
    let mut command = cargo_bin_cmd!("tilefarm");
    command.args(arguments.split_whitespace());
    command
}

/// What a command that has ended wrote to its two streams.
struct Printed {
    stdout: String,
    stderr: String,
}

impl Printed {
    /// Parses each line of standard output as JSON.
    fn objects(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn object(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap()
    }
}

fn ends_with_status(command: &mut Command, status: i32) -> Printed {
    let ended = command.assert().code(status);
    let text = |bytes: &[u8]| String::from_utf8(bytes.to_vec()).unwrap();
    Printed { stdout: text(&ended.get_output().stdout), stderr: text(&ended.get_output().stderr) }
}

fn succeeds(command: &mut Command) -> Printed {
    ends_with_status(command, 0)
}

/// Asserts that the command ends with status 2, prints nothing on standard output, and has `cause`
/// in its error.
#[track_caller]
fn assert_refused(command: &mut Command, cause: &str) {
    let printed = ends_with_status(command, 2);
    assert_eq!(printed.stdout, "");
    assert!(printed.stderr.contains(cause), "no {cause:?} in {:?}", printed.stderr);
}

/// Returns an object's keys, in alphabetical order and parted by spaces.
fn keys(object: &Value) -> String {
    let mut keys: Vec<_> = object.as_object().unwrap().keys().map(String::as_str).collect();
    keys.sort_unstable();
    keys.join(" ")
}
