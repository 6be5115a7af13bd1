//! Runs a command on one board, whatever it does: it may crash, hang, flood or start others.
//!
//! Its three streams are temporary files. Unlike a pipe, a file never blocks either side, and the
//! fast readers that map standard input work as they do on the judge.

use super::{End, Reply};
use crate::{clock::Instant, files::text, interrupt::Interrupt, threads, tiles::Board};
use std::{
    ffi::OsString,
    fs::File,
    io::{self, Read, Seek, SeekFrom, Write},
    process::{Child, Command},
    time::Duration,
};

/// A program that prints more than this is stopped. Its standard error is emptied at this size.
const MOST_OUTPUT_BYTES: u64 = 16 << 20;
/// How much of each stream is read.
const KEPT_BYTES: u64 = 4096;
const POLL: Duration = Duration::from_millis(1);

pub(crate) struct Process {
    pub(crate) program: OsString,
    pub(crate) arguments: Vec<OsString>,
    pub(crate) time_limit: Duration,
    pub(crate) interrupt: Interrupt,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum RunError {
    #[error("{0}")]
    CannotStart(io::Error),
    #[error("the check was stopped")]
    Interrupted,
    #[error("cannot pass a board through the folder for temporary files: {0}")]
    Files(#[from] io::Error),
}

impl Process {
    pub(crate) fn run(&self, board: &Board) -> Result<Reply, RunError> {
        let [mut input, mut output, mut errors] =
            [tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?];
        input.write_all(board.to_string().as_bytes())?;
        input.rewind()?;
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        command.stdin(input).stdout(output.try_clone()?).stderr(errors.try_clone()?);
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut running = Running(command.spawn().map_err(RunError::CannotStart)?);
        let end = self.wait(&mut running.0, &output, &mut errors)?;
        drop(running);
        let last_errors = errors.metadata()?.len().saturating_sub(KEPT_BYTES);
        Ok(Reply { end, printed: read(&mut output, 0)?, errors: read(&mut errors, last_errors)? })
    }

    fn wait(&self, child: &mut Child, output: &File, errors: &mut File) -> Result<End, RunError> {
        let began = Instant::now();
        loop {
            let status = child.try_wait()?;
            if self.interrupt.is_raised() {
                return Err(RunError::Interrupted);
            }
            match status {
                _ if output.metadata()?.len() > MOST_OUTPUT_BYTES => return Ok(End::Flooded),
                Some(status) if status.success() => return Ok(End::Finished),
                Some(status) => return Ok(End::Crashed(status.to_string())),
                None if began.elapsed() > self.time_limit => return Ok(End::TimedOut),
                None => threads::sleep(POLL),
            }
            if errors.metadata()?.len() > MOST_OUTPUT_BYTES {
                errors.rewind()?;
                errors.set_len(0)?;
            }
        }
    }
}

fn read(file: &mut File, start: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(KEPT_BYTES).read_to_end(&mut bytes)?;
    Ok(text::decode(&bytes).trim().to_owned())
}

/// Dropping it ends the process and those that it started, such as the program behind a shell script.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        // Each of these fails only if there is nothing left to end.
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            _ = kill_process_group(Pid::from_child(&self.0), Signal::Kill);
        }
        #[cfg(windows)]
        if let Ok(None) = self.0.try_wait() {
            let id = self.0.id().to_string();
            _ = Command::new("taskkill").args(["/F", "/T", "/PID", &id]).output();
        }
        _ = self.0.kill();
        _ = self.0.wait();
    }
}
