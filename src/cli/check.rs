//! `tilefarm check`: holds somebody's program for Baekjoon 12100 against the solver.

use super::{Failure, field_args::seed_or_fresh, output, solve::parse_seconds, table};
use crate::{
    Seed,
    check::{self, Attempt, CheckResult, Ending, Finding, Process, RunError},
    files::text::{excerpt, printable},
    interrupt::Interrupt,
    message::Explain,
    progress::ProgressToken,
    tiles::{Board, Slide, Tile},
};
use serde::Serialize;
use std::{ffi::OsString, io, panic, path::Path, sync::Arc, thread, time::Duration};

const EXAMPLES: &str = "\
Examples:
  tilefarm check -- ./a.out
  tilefarm check --seed 1 --json -- ./a.out";

/// After a crash, this many of the last lines of standard error are shown.
const ERROR_LINES_SHOWN: usize = 6;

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
    /// Print an object
    #[arg(long)]
    json: bool,
    /// The command that runs the program, such as `python3 mine.py`. It reads a board, and prints the largest tile
    #[arg(value_name = "COMMAND", required = true, last = true)]
    command: Vec<OsString>,
}

/// The object that `--json` prints. If the program passed, only `verdict` and `boards` have values.
#[derive(Default, Serialize)]
struct Report<'a> {
    verdict: &'static str,
    boards: usize,
    board: Option<Vec<Vec<u64>>>,
    expected: Option<u64>,
    got: Option<&'a str>,
    moves: Option<&'a [Slide]>,
    diagnosis: Option<String>,
    stderr: Option<&'a str>,
    /// A shell command that opens the board in the game.
    open: Option<String>,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let mut command = args.command.into_iter();
    let process = Arc::new(Process {
        program: command.next().unwrap_or_default(),
        arguments: command.collect(),
        time_limit: args.time_limit,
        interrupt: Interrupt::on_ctrl_c().map_err(|error| Failure::Other(error.to_string()))?,
        busy: Default::default(),
    });
    let seed = seed_or_fresh(args.seed);
    let progress = ProgressToken::default();
    let outcome = output::with_progress(
        || (progress.fraction(), "trying boards".to_owned()),
        || check_until_interrupted(&process, args.moves, seed, &progress),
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
    moves: u8,
    seed: Seed,
    progress: &ProgressToken,
) -> Result<CheckResult, RunError> {
    const POLL: Duration = Duration::from_millis(5);
    let checker = {
        let process = Arc::clone(process);
        let progress = progress.clone();
        thread::spawn(move || check::check(|board| process.run(board), (moves, seed), &progress))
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

/// Returns the one word for how a failed attempt failed.
fn verdict(attempt: &Attempt) -> &'static str {
    match attempt.reply.end {
        Ending::Finished | Ending::Flooded => "wrong",
        Ending::Crashed(_) => "crashed",
        Ending::TimedOut => "timeout",
    }
}

fn rows(board: &Board) -> Vec<Vec<u64>> {
    board.rows().map(|row| row.iter().map(|tile| tile.map_or(0, Tile::value)).collect()).collect()
}

fn command_to_open(board: &Board) -> String {
    format!("echo {} | tilefarm play solver -", board.to_string().trim_end().replace('\n', "  "))
}

fn report(outcome: &CheckResult) -> Report<'_> {
    let Some(Finding { attempt, mistake, .. }) = &outcome.finding else {
        return Report { verdict: "passed", boards: outcome.boards, ..Report::default() };
    };
    Report {
        verdict: verdict(attempt),
        boards: outcome.boards,
        board: Some(rows(&attempt.board)),
        expected: Some(attempt.expected),
        got: Some(&attempt.reply.printed),
        moves: Some(&attempt.slides),
        diagnosis: mistake.map(|mistake| mistake.to_string()),
        stderr: Some(&attempt.reply.errors),
        open: Some(command_to_open(&attempt.board)),
    }
}

/// Writes a finding for people: the board, both answers, and the mistake.
fn readable(Finding { attempt, mistake, .. }: &Finding, time_limit: Duration) -> String {
    let Attempt { board, expected, slides, reply } = attempt;
    let what = match &reply.end {
        Ending::Finished => "gave a wrong answer".to_owned(),
        Ending::Flooded => "printed without end".to_owned(),
        Ending::Crashed(status) => format!("ended with {status}"),
        Ending::TimedOut => format!("took more than {} s", time_limit.as_secs_f64()),
    };
    let cells = |row: Vec<u64>| row.iter().map(u64::to_string).collect();
    let grid = table::grid(&rows(board).into_iter().map(cells).collect::<Vec<_>>());
    let slide_names: Vec<_> = slides.iter().map(|slide| slide.name()).collect();
    let way = if slide_names.is_empty() {
        "which is there at the start".to_owned()
    } else {
        format!("by sliding {}", slide_names.join(", "))
    };
    let got = match reply.printed.split_whitespace().count() {
        0 => "nothing".to_owned(),
        1 => excerpt(&reply.printed),
        _ => format!("`{}`; the judge takes one number and no other text", excerpt(&reply.printed)),
    };
    let mut lines = vec![
        format!("{}: the program {what} on this board", verdict(attempt)),
        format!("\n{}\n{grid}\n", board.side().get()),
        format!("expected  {expected}, {way}"),
        format!("got       {got}"),
    ];
    if let Some(mistake) = mistake {
        lines.push(format!("mistake   {mistake}"));
    }
    if matches!(reply.end, Ending::Crashed(_)) {
        let errors: Vec<_> = reply.errors.lines().collect();
        let last = &errors[errors.len().saturating_sub(ERROR_LINES_SHOWN)..];
        lines.extend(last.iter().map(|line| format!("stderr    {}", printable(line))));
    }
    lines.push(format!("\nTo open the board in the game:\n  {}", command_to_open(board)));
    lines.join("\n")
}
