//! Running ffmpeg, and learning why it failed.

use crate::{
    files::text::printable,
    message::{Explain, message},
    video::VideoError,
};
use std::{
    io::{BufRead, BufReader, Read, Write},
    path::{Path, PathBuf},
    process::{Child, Command, ExitStatus, Stdio},
    thread::{self, JoinHandle},
};

/// Report only errors, each marked with its level, and stop at the first.
const QUIET_AND_STRICT: [&str; 5] =
    ["-hide_banner", "-nostdin", "-loglevel", "level+error", "-xerror"];
const ERROR_MARKS: [&str; 2] = ["[error] ", "[fatal] "];
/// The first lines name the cause, and the rest only what followed from it.
const COMPLAINTS_KEPT: usize = 4;

/// The program to run. The default is the `ffmpeg` on the search path.
#[derive(Clone, Debug)]
pub(in crate::video) struct Ffmpeg(pub(in crate::video) PathBuf);

impl Default for Ffmpeg {
    fn default() -> Self {
        Self("ffmpeg".into())
    }
}

impl Ffmpeg {
    pub(super) fn check_encoders(&self, needed: [&'static str; 2]) -> Result<(), VideoError> {
        let answer = self.command().arg("-encoders").output().map_err(VideoError::NoFfmpeg)?;
        if !answer.status.success() {
            return Err(failure(answer.status, &first_lines(&answer.stderr[..])));
        }
        let list = String::from_utf8_lossy(&answer.stdout);
        let has = |name| list.lines().any(|line| line.split_whitespace().nth(1) == Some(name));
        needed
            .into_iter()
            .find(|&name| !has(name))
            .map_or(Ok(()), |name| Err(VideoError::NoEncoder(name)))
    }

    pub(super) fn version(&self) -> Result<String, VideoError> {
        let answer = self.command().arg("-version").output().map_err(VideoError::NoFfmpeg)?;
        let banner = String::from_utf8_lossy(&answer.stdout);
        Ok(printable(&banner.split_whitespace().take(3).collect::<Vec<_>>().join(" ")))
    }

    pub(super) fn start<'a>(
        &self,
        folder: &Path,
        arguments: impl IntoIterator<Item = &'a str>,
    ) -> Result<Run, VideoError> {
        let mut command = self.command();
        command.args(arguments).current_dir(folder);
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped());
        let mut run = Run { child: command.spawn().map_err(VideoError::NoFfmpeg)?, listener: None };
        // Unread, the pipe could fill and stall ffmpeg.
        let listen = |stderr| thread::Builder::new().spawn(move || first_lines(stderr));
        run.listener =
            run.child.stderr.take().map(listen).transpose().map_err(VideoError::Start)?;
        Ok(run)
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.0);
        command.args(QUIET_AND_STRICT);
        // Out of reach of the terminal's Ctrl-C, which would look like a failure of ffmpeg's own.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        command
    }
}

/// A running ffmpeg. Dropping it ends the process.
pub(super) struct Run {
    child: Child,
    listener: Option<JoinHandle<Vec<String>>>,
}

impl Run {
    pub(super) fn feed(&mut self, bytes: &[u8]) -> Result<(), VideoError> {
        let input = self.child.stdin.as_mut().ok_or(VideoError::Stopped)?;
        input.write_all(bytes).or_else(|_| {
            // A broken pipe says less than ffmpeg's last words.
            self.finish()?;
            Err(VideoError::Ffmpeg(message!("video-ffmpeg-ended-early")))
        })
    }

    /// Ends the input and waits for the process.
    pub(super) fn finish(&mut self) -> Result<(), VideoError> {
        let status = self.child.wait().map_err(|cause| VideoError::Ffmpeg(cause.message()))?;
        let said = self.listener.take().and_then(|thread| thread.join().ok()).unwrap_or_default();
        // Some versions exit with 0 when the disk fills as they close the file.
        let complained = said.iter().any(|line| error_in(line).is_some());
        if status.success() && !complained { Ok(()) } else { Err(failure(status, &said)) }
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        let _already_gone = self.child.kill().and_then(|()| self.child.wait());
    }
}

/// Reads to the end, and keeps the start.
fn first_lines(stderr: impl Read) -> Vec<String> {
    let mut lines = BufReader::new(stderr).split(b'\n').map_while(Result::ok);
    let text = |line: Vec<u8>| printable(String::from_utf8_lossy(&line).trim());
    let kept = lines.by_ref().take(COMPLAINTS_KEPT).map(text).collect();
    lines.for_each(drop);
    kept
}

fn error_in(line: &str) -> Option<&str> {
    ERROR_MARKS.iter().find_map(|mark| Some(line.split_once(mark)?.1))
}

fn failure(status: ExitStatus, said: &[String]) -> VideoError {
    let said: Vec<_> = said.iter().map(|line| error_in(line).unwrap_or(line)).collect();
    let original = if said.is_empty() { status.to_string() } else { said.join("; ") };
    VideoError::Ffmpeg(if original.contains("No space left") {
        message!("system-disk-full", original)
    } else if original.contains("Permission denied") {
        message!("system-denied", original)
    } else {
        message!("system-other", original)
    })
}
