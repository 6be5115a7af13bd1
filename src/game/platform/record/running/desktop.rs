//! Runs `tilefarm record` in a second process, so the video is just what that command would give.

use super::{RecordingResult, RecordingSpec};
use crate::{
    game::core::Job,
    message::{Explain, Message, message},
    progress::ProgressToken,
    threads,
};
use std::{
    io::{self, BufRead, BufReader, Write},
    process::{Child, ChildStdin, Command, Stdio},
};

/// The standard input of the recording's process. Dropping it closes it, and the process stops.
pub type StopOnDrop = Option<ChildStdin>;

/// Starts a recording. Returns the job that waits for it, and the handle that stops it.
pub fn start(spec: &RecordingSpec) -> Result<(Job<RecordingResult>, StopOnDrop), Message> {
    spawn(spec).map_err(|error| error.message())
}

fn spawn(spec: &RecordingSpec) -> io::Result<(Job<RecordingResult>, StopOnDrop)> {
    let mut scene = tempfile::Builder::new().suffix(".toml").tempfile()?;
    scene.write_all(spec.scene.to_toml().map_err(io::Error::other)?.as_bytes())?;
    let mut command = Command::new(std::env::current_exe()?);
    command
        .args(["record", "scene"])
        .arg(scene.path())
        .arg("--output")
        .arg(&spec.path)
        .args(spec.options())
        .arg("--supervised")
        .env_remove("RUST_LOG");
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    let stdin = child.stdin.take();
    let job = Job::waiting_for(async move |token| {
        let _kept_until_the_end = scene;
        supervise(child, &token)
    });
    Ok((job, stdin))
}

/// Follows the child until it ends. It prints its progress, and then a [`Message`] if it has a note
/// or knows why it failed.
fn supervise(mut child: Child, token: &ProgressToken) -> RecordingResult {
    let reports = child
        .stdout
        .take()
        .into_iter()
        .flat_map(|stdout| BufReader::new(stdout).lines().map_while(Result::ok));
    let mut explained = None;
    let read_reports = || {
        for line in reports {
            match line.parse::<u16>() {
                Ok(thousandths) => token.advance_to(f32::from(thousandths) / 1000.0),
                // The other lines are the names of the files written.
                Err(_) => {
                    if let Ok(message) = serde_json::from_str::<Message>(&line) {
                        explained = Some(message);
                    }
                }
            }
        }
    };
    let ended = threads::scope(|scope| {
        threads::spawn_scoped(scope, read_reports).and_then(|()| child.wait_with_output())
    });
    let output = ended.map_err(|error| error.message())?;
    if output.status.success() {
        return Ok(explained);
    }
    // Graphics drivers write to stderr too, so our message is the last that begins as an error.
    let stderr = String::from_utf8_lossy(&output.stderr);
    let original = match stderr.rsplit_once("error: ") {
        Some((_, cause)) => cause.trim().to_owned(),
        None => output.status.to_string(),
    };
    Err(explained.unwrap_or_else(|| message!("system-other", original)))
}
