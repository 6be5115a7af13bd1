//! Terminal output. Unlike `println!`, it does not panic on a closed pipe.

use super::Failure;
use crate::{
    farm::trials::Progress,
    files::{
        WithNotes,
        text::{excerpt, printable},
    },
    message::Explain,
    script::{Report, Warnings},
};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use std::{
    fmt::{self, Display},
    io::{self, IsTerminal, Write},
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

/// Prints a result and a line end on standard output.
pub(super) fn line(result: impl Display) -> Result<(), Failure> {
    let mut stdout = io::BufWriter::new(io::stdout());
    writeln!(stdout, "{result}").and_then(|()| stdout.flush()).map_err(Failure::from_writing)
}

pub(super) fn json(result: &impl Serialize) -> Result<(), Failure> {
    line(serde_json::to_string(result).map_err(|error| Failure::from_writing(error.into()))?)
}

pub(super) fn note(message: impl Display) {
    to_stderr("note", message);
}

pub(super) fn to_stderr(label: &str, message: impl Display) {
    // If standard error is closed, there is nowhere left to say so.
    writeln!(io::stderr(), "{label}: {message}").ok();
}

/// Prints the notes from reading a file, and returns the value that was read.
pub(super) fn print_notes<T>(reading: WithNotes<T>) -> T {
    reading.notes.iter().for_each(note);
    reading.value
}

/// The scripts' notes that have been printed, kept so that each is printed once however many runs
/// make it.
#[derive(Default)]
pub(super) struct NotePrinter(Warnings);

impl NotePrinter {
    pub(super) fn print_new(&mut self, notes: &Warnings) {
        let printed = self.0.as_slice().len();
        for warning in notes.as_slice() {
            self.0.add(warning.clone());
        }
        // `add` skips a note that it has already, so those after `printed` are the new ones.
        for warning in &self.0.as_slice()[printed..] {
            note(warning.message());
        }
    }
}

/// Passes on a script's report. If the script failed, prints its last output and returns the error.
pub(super) fn unless_failed(report: Report) -> Result<Report, Failure> {
    const LAST_LINES: usize = 10;
    let Some(error) = report.outcome.error else { return Ok(report) };
    let last = &report.output[report.output.len().saturating_sub(LAST_LINES)..];
    for line in last {
        to_stderr("output", excerpt(line));
    }
    Err(error.into())
}

/// Writes what a script printed, with control characters escaped so that a terminal ignores them.
pub(super) fn write_printed(formatter: &mut fmt::Formatter<'_>, printed: &[String]) -> fmt::Result {
    printed.iter().flat_map(|text| text.split('\n')).try_for_each(|line| {
        let cells: Vec<_> = line.split('\t').map(printable).collect();
        writeln!(formatter, "{}", cells.join("\t"))
    })
}

/// Returns the progress bar's fraction and words, for `total` runs.
pub(super) fn status_of_runs(progress: &Progress, total: u64) -> (f32, String) {
    let done = progress.done();
    (done as f32 / total as f32, format!("{done} of {total} runs"))
}

/// Does `work`, with a progress bar if it takes a while and standard error is a terminal.
/// `status` gives the fraction done and a few words.
pub(super) fn with_progress<T>(
    status: impl Fn() -> (f32, String) + Send,
    work: impl FnOnce() -> T,
) -> T {
    const STEPS: u16 = 1000;
    const REFRESH: Duration = Duration::from_millis(200);
    if !io::stderr().is_terminal() {
        return work();
    }
    let style = ProgressStyle::with_template("{bar:30} {percent:>3}%  {elapsed}  {wide_msg}");
    let bar = ProgressBar::new(STEPS.into())
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    thread::scope(|scope| {
        // The sender is dropped when the work ends, which wakes the bar's thread at once.
        let (_working, finished) = mpsc::channel::<()>();
        scope.spawn(move || {
            while finished.recv_timeout(REFRESH) == Err(RecvTimeoutError::Timeout) {
                let (fraction, message) = status();
                bar.set_position((fraction * f32::from(STEPS)) as u64);
                bar.set_message(message);
            }
            bar.finish_and_clear();
        });
        work()
    })
}
