//! Runs ffmpeg, and collects its error output.

use crate::{
    files::text::printable,
    message::{Explain, message},
    threads::{self, JoinHandle},
    video::VideoError,
};
use std::{
    ffi::{OsStr, OsString},
    io::{self, BufRead, BufReader, Read, Write},
    path::{self, Path, PathBuf},
    process::{Child, Command, ExitStatus, Stdio},
};

/// The options that make ffmpeg report only errors, each marked with its level.
const QUIET: [&str; 4] = ["-hide_banner", "-nostdin", "-loglevel", "level+error"];
const ERROR_MARKS: [&str; 2] = ["[error] ", "[fatal] "];
/// Only the first error lines name the cause. The rest are its consequences.
const ERROR_LINES_KEPT: usize = 4;

/// The program to run. The default is the `ffmpeg` on the search path.
#[derive(Clone, Debug)]
pub(in crate::video) struct Ffmpeg(pub(in crate::video) PathBuf);

impl Default for Ffmpeg {
    fn default() -> Self {
        Self("ffmpeg".into())
    }
}

impl Ffmpeg {
    /// Returns the names of the encoders that it was built with.
    pub(super) fn encoders(&self) -> Result<Vec<String>, VideoError> {
        let answer = self.command().arg("-encoders").output().map_err(VideoError::NoFfmpeg)?;
        if !answer.status.success() {
            return Err(failure(answer.status, &first_lines(&answer.stderr[..])));
        }
        let list = String::from_utf8_lossy(&answer.stdout);
        // Each line has an encoder's flags, and then its name.
        Ok(list.lines().filter_map(|line| Some(line.split_whitespace().nth(1)?.into())).collect())
    }

    /// Returns the first three words of ffmpeg's banner, which give its version.
    pub(super) fn version(&self) -> Result<String, VideoError> {
        let answer = self.command().arg("-version").output().map_err(VideoError::NoFfmpeg)?;
        let banner = String::from_utf8_lossy(&answer.stdout);
        Ok(printable(&banner.split_whitespace().take(3).collect::<Vec<_>>().join(" ")))
    }

    /// Returns the tags of the video at `path` as text, if it is one of this `container`.
    pub(super) fn metadata(&self, path: &Path, container: &str) -> Option<String> {
        if !path.is_file() {
            return None;
        }
        let mut command = self.command();
        command.args(["-f", container, "-i"]).arg(as_input(path).ok()?);
        let answer = command.args(["-f", "ffmetadata", "-"]).output().ok()?;
        Some(String::from_utf8_lossy(&answer.stdout).into_owned())
    }

    /// Starts work on Tilefarm's own data, where any error is a failure.
    pub(super) fn start(
        &self,
        folder: &Path,
        arguments: impl IntoIterator<Item = impl AsRef<OsStr>>,
    ) -> Result<Process, VideoError> {
        let mut command = self.command();
        command.arg("-xerror").args(arguments);
        Process::start(command, folder)
    }

    /// Converts a user's file as a player would, skipping what cannot be decoded. Joins, padding
    /// and cover art in ordinary sound files are all errors to ffmpeg.
    pub(super) fn convert(
        &self,
        folder: &Path,
        file: &Path,
        options: &str,
    ) -> Result<(), VideoError> {
        let mut command = self.command();
        command.arg("-i").arg(as_input(file).map_err(VideoError::Start)?);
        command.args(options.split_whitespace());
        let (status, lines) = Process::start(command, folder)?.wait()?;
        if status.success() { Ok(()) } else { Err(failure(status, &lines)) }
    }

    /// Returns a command with the options that every run of ffmpeg has.
    fn command(&self) -> Command {
        let mut command = Command::new(&self.0);
        command.args(QUIET);
        // Its own process group keeps Ctrl-C from killing ffmpeg, which would look like a failure.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        // CREATE_NO_WINDOW does the same, and keeps a console from opening over the game.
        #[cfg(windows)]
        std::os::windows::process::CommandExt::creation_flags(&mut command, 0x0800_0000);
        command
    }
}

/// Returns `path` in a form that ffmpeg finds from any folder, and cannot take for an address.
fn as_input(path: &Path) -> io::Result<OsString> {
    let mut input = OsString::from("file:");
    input.push(path::absolute(path)?);
    Ok(input)
}

/// A running ffmpeg. Dropping it ends the process.
pub(super) struct Process {
    child: Child,
    stderr_reader: Option<JoinHandle<Vec<String>>>,
}

impl Process {
    fn start(mut command: Command, folder: &Path) -> Result<Self, VideoError> {
        command.current_dir(folder);
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped());
        let child = command.spawn().map_err(VideoError::NoFfmpeg)?;
        let mut process = Self { child, stderr_reader: None };
        // If nobody read the error pipe, it could fill and stall ffmpeg.
        if let Some(stderr) = process.child.stderr.take() {
            let reader = threads::spawn("ffmpeg-errors", move || first_lines(stderr));
            process.stderr_reader = Some(reader.map_err(VideoError::Start)?);
        }
        Ok(process)
    }

    /// Writes `bytes` to ffmpeg's standard input.
    pub(super) fn feed(&mut self, bytes: &[u8]) -> Result<(), VideoError> {
        let input = self.child.stdin.as_mut().ok_or(VideoError::Stopped)?;
        if input.write_all(bytes).is_ok() {
            return Ok(());
        }
        // ffmpeg's own error, if it gave one, says more than "broken pipe".
        self.finish()?;
        Err(VideoError::Ffmpeg(message!("video-ffmpeg-ended-early")))
    }

    /// Ends the input and waits for the process.
    pub(super) fn finish(&mut self) -> Result<(), VideoError> {
        let (status, lines) = self.wait()?;
        // Some versions exit with 0 when the disk fills as they close the file.
        let logged_error = lines.iter().any(|line| error_in(line).is_some());
        if status.success() && !logged_error { Ok(()) } else { Err(failure(status, &lines)) }
    }

    /// Returns how the process ended, and its first lines of errors.
    fn wait(&mut self) -> Result<(ExitStatus, Vec<String>), VideoError> {
        let status = self.child.wait().map_err(|cause| VideoError::Ffmpeg(cause.message()))?;
        let lines = self.stderr_reader.take().map_or(Ok(Vec::new()), threads::join);
        Ok((status, lines.map_err(VideoError::Crashed)?))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _already_gone = self.child.kill().and_then(|()| self.child.wait());
    }
}

/// Returns the first lines of `stderr`, and drains the rest.
fn first_lines(stderr: impl Read) -> Vec<String> {
    let mut lines = BufReader::new(stderr).split(b'\n').map_while(Result::ok);
    let text = |line: Vec<u8>| printable(String::from_utf8_lossy(&line).trim());
    let kept = lines.by_ref().take(ERROR_LINES_KEPT).map(text).collect();
    lines.for_each(drop);
    kept
}

/// Returns the text after the mark, if `line` is marked as an error.
fn error_in(line: &str) -> Option<&str> {
    ERROR_MARKS.iter().find_map(|mark| Some(line.split_once(mark)?.1))
}

/// Makes an error from what ffmpeg said, or from its exit status if it said nothing.
fn failure(status: ExitStatus, lines: &[String]) -> VideoError {
    let lines: Vec<_> = lines.iter().map(|line| error_in(line).unwrap_or(line)).collect();
    let original = if lines.is_empty() { status.to_string() } else { lines.join("; ") };
    VideoError::Ffmpeg(message!("system-other", original))
}
