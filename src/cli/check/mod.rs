//! `tilefarm check`: holds somebody's program for Baekjoon 12100 against the solver.

mod each;
mod report;

use super::{Failure, field_args::seed_or_fresh, output, solve::parse_seconds};
use crate::{
    Seed,
    check::{self, Boards, CheckResult, Process, RunError},
    files::text::printable,
    interrupt::Interrupt,
    message::Explain,
    progress::ProgressToken,
};
use report::{readable, report};
use std::{
    ffi::OsString,
    io, panic,
    path::{Path, PathBuf},
    sync::Arc,
    thread,
    time::Duration,
};

const EXAMPLES: &str = "\
Examples:
  tilefarm check -- ./a.out
  tilefarm check --seed 1 --json -- ./a.out
  tilefarm check --each class.zip --csv";

// The arguments of `check`: the program to run, and the limits that it is held to.
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The moves that the problem allows: 5 in Baekjoon 12100, and 10 in 12094
    #[arg(long, value_name = "N", default_value = "5", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=i64::from(check::MOST_MOVES)))]
    moves: u8,
    /// The same seed gives the same boards [default: a new one, which is shown]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// How long the program may take for one board
    #[arg(long, value_name = "SECONDS", default_value = "10")]
    #[arg(value_parser = parse_seconds, allow_negative_numbers = true)]
    time_limit: Duration,
    /// Build and check every .c, .cpp, .py and .java file in a folder or a zip
    #[arg(long, value_name = "FOLDER|ZIP", conflicts_with = "command")]
    each: Option<PathBuf>,
    /// Print an object for each program
    #[arg(long)]
    json: bool,
    /// With --each: print a header, and a row for each program
    #[arg(long, conflicts_with_all = ["json", "command"])]
    csv: bool,
    /// The command that runs the program, such as `python3 mine.py`. It reads a board, and prints the largest tile
    #[arg(value_name = "COMMAND", required_unless_present = "each", last = true)]
    command: Vec<OsString>,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    if let Some(path) = &args.each {
        return each::run(path, &args);
    }
    let mut command = args.command.into_iter();
    let process = Arc::new(Process {
        program: command.next().unwrap_or_default(),
        arguments: command.collect(),
        folder: None,
        time_limit: args.time_limit,
        interrupt: Interrupt::on_ctrl_c().map_err(|error| Failure::Other(error.to_string()))?,
        busy: Default::default(),
    });
    let boards = Boards::new(args.moves, seed_or_fresh(args.seed));
    let progress = ProgressToken::default();
    let outcome = output::with_progress(
        || (progress.fraction(), "trying boards".to_owned()),
        || check_until_interrupted(&process, boards, &progress),
    );
    let outcome = outcome.map_err(|error| match error {
        RunError::CannotStart(cause) => cannot_start(Path::new(&process.program), &cause),
        other => Failure::Other(other.to_string()),
    })?;
    if outcome.finding.as_ref().is_some_and(|finding| !finding.is_smallest) {
        output::note("the program timed out so often that a smaller board may have been missed");
    }
    let printed = if args.json {
        output::json(&report(&outcome))
    } else if let Some(finding) = &outcome.finding {
        output::line(readable(finding, args.time_limit))
    } else {
        output::line(format_args!("passed: all {} boards are right", outcome.boards))
    };
    match printed {
        // The status is the verdict, even if nobody reads the rest.
        Ok(()) | Err(Failure::ClosedPipe) if outcome.finding.is_some() => Err(Failure::Verdict),
        printed => printed,
    }
}

/// Runs the check on another thread. After an interrupt it waits only for the program under test to
/// end, and abandons the thread, so that no search or diagnosis delays the stop.
fn check_until_interrupted(
    process: &Arc<Process>,
    boards: Boards,
    progress: &ProgressToken,
) -> Result<CheckResult, RunError> {
    const POLL: Duration = Duration::from_millis(5);
    let checker = {
        let process = Arc::clone(process);
        let progress = progress.clone();
        thread::spawn(move || check::check(|board| process.run(board), &boards, &progress))
    };
    while !checker.is_finished() {
        if process.interrupt.is_raised() {
            process.wait_until_idle();
            return Err(RunError::Interrupted);
        }
        thread::sleep(POLL);
    }
    checker.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
}

/// Makes the error for a program that would not start, with advice for the usual slips.
fn cannot_start(program: &Path, cause: &io::Error) -> Failure {
    let name = printable(&program.display().to_string());
    let advice = advice_on_starting(program, &name, cause);
    Failure::BadInput(format!("cannot start `{name}`: {}{advice}", cause.message()))
}

/// Returns a sentence to append to the error, with the full stop before it, or else nothing.
fn advice_on_starting(program: &Path, name: &str, cause: &io::Error) -> String {
    if !program.is_file() {
        if name.contains(' ') {
            return ". Give the command's words without quotes around them".to_owned();
        }
        return String::new();
    }
    let is_bare_name = program.parent() == Some(Path::new(""));
    match program.extension().and_then(|ending| ending.to_str()) {
        Some("py") => format!(". Give the command that runs it, such as `python3 {name}`"),
        Some("c" | "cc" | "cpp" | "java" | "js" | "kt" | "rs") => {
            ". Give the command that runs the program, and not its source".to_owned()
        }
        _ if cause.kind() == io::ErrorKind::NotFound && is_bare_name => {
            format!(". For the file in this folder, give `./{name}`")
        }
        _ => String::new(),
    }
}
