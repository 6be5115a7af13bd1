//! Runs a command on one board, whatever it does: it may crash, hang, flood or start others.
//!
//! Its three streams are temporary files. Unlike a pipe, a file never blocks either side, and the
//! fast readers that map standard input work as they do on the judge.

use super::{Ending, Reply, running::Running};
use crate::{clock::Instant, files::text, interrupt::Interrupt, threads, tiles::Board};
use std::{
    ffi::OsString,
    fs::File,
    io::{self, Read, Seek, SeekFrom, Write},
    path::PathBuf,
    process::Command,
    sync::{PoisonError, RwLock},
    time::Duration,
};

/// A program that prints more than this is stopped. Its standard error is emptied at this size.
const MOST_OUTPUT_BYTES: u64 = 16 << 20;
/// How much of each stream is kept for the report.
const KEPT_BYTES: usize = 4096;
const POLL: Duration = Duration::from_millis(1);

/// The command that is being checked.
pub(crate) struct Process {
    pub(crate) program: OsString,
    pub(crate) arguments: Vec<OsString>,
    /// The folder that it runs in, if that is not Tilefarm's own.
    pub(crate) folder: Option<PathBuf>,
    pub(crate) time_limit: Duration,
    pub(crate) interrupt: Interrupt,
    /// Each run holds a share of this lock, so that [`Self::wait_until_idle`] can wait for it.
    pub(crate) busy: RwLock<()>,
}

/// Why the program could not be tried on a board. A program's own failure is a [`Reply`] instead.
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
    /// Runs the program once, with `board` as its standard input.
    pub(crate) fn run(&self, board: &Board) -> Result<Reply, RunError> {
        self.run_on(&board.to_string())
    }

    /// Runs the program once, with `text` as its standard input.
    pub(super) fn run_on(&self, text: &str) -> Result<Reply, RunError> {
        let _busy = self.busy.read().unwrap_or_else(PoisonError::into_inner);
        if self.interrupt.is_raised() {
            return Err(RunError::Interrupted);
        }
        let mut input = tempfile::tempfile()?;
        let mut output = tempfile::tempfile()?;
        let mut errors = tempfile::tempfile()?;
        input.write_all(text.as_bytes())?;
        input.rewind()?;
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command.stdin(input).stdout(output.try_clone()?).stderr(errors.try_clone()?);
        let mut running = Running::start(command).map_err(RunError::CannotStart)?;
        let end = self.wait(&mut running, &output, &mut errors)?;
        // This ends whatever the program started, so that nothing writes while the output is read.
        drop(running);
        let most_printed_bytes =
            if end == Ending::Flooded { KEPT_BYTES as u64 } else { MOST_OUTPUT_BYTES };
        let last_errors_start = errors.metadata()?.len().saturating_sub(KEPT_BYTES as u64);
        Ok(Reply {
            end,
            printed: shortened(read(&mut output, 0, most_printed_bytes)?),
            errors: read(&mut errors, last_errors_start, KEPT_BYTES as u64)?,
        })
    }

    /// Waits for the runs in progress. After an interrupt, they end at once and no other starts.
    pub(crate) fn wait_until_idle(&self) {
        drop(self.busy.write());
    }

    /// Waits until the program ends, runs out of time or prints too much.
    fn wait(
        &self,
        running: &mut Running,
        output: &File,
        errors: &mut File,
    ) -> Result<Ending, RunError> {
        let began = Instant::now();
        loop {
            let status = running.status()?;
            if self.interrupt.is_raised() {
                return Err(RunError::Interrupted);
            }
            if output.metadata()?.len() > MOST_OUTPUT_BYTES {
                return Ok(Ending::Flooded);
            }
            match status {
                Some(status) if status.success() => return Ok(Ending::Finished),
                Some(status) => return Ok(Ending::Crashed(status.to_string())),
                None if began.elapsed() > self.time_limit => return Ok(Ending::TimedOut),
                None => threads::sleep(POLL),
            }
            if errors.metadata()?.len() > MOST_OUTPUT_BYTES {
                errors.rewind()?;
                errors.set_len(0)?;
            }
        }
    }
}

/// Reads at most `most_bytes` from `start` on, as text without the space around it.
fn read(file: &mut File, start: u64, most_bytes: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(most_bytes).read_to_end(&mut bytes)?;
    Ok(text::decode(&bytes).trim().to_owned())
}

/// Cuts a long output to [`KEPT_BYTES`]. Each run of spaces becomes one space first, so that the
/// words after it are not cut off.
fn shortened(printed: String) -> String {
    if printed.len() <= KEPT_BYTES {
        return printed;
    }
    let mut words = printed.split_whitespace().take(KEPT_BYTES).collect::<Vec<_>>().join(" ");
    words.truncate(words.floor_char_boundary(KEPT_BYTES));
    words
}
