//! `tilefarm check --each`: builds and checks every solution in a class's download.

use super::{
    Args,
    report::{Report, report},
};
use crate::{
    check::{self, Boards, Build, CheckResult, Ending, Reply, RunError, SourceLanguage},
    cli::{Failure, field_args::seed_or_fresh, output, table},
    files::{
        self, csv,
        download::{Download, Submission, Work},
        text::{MAX_FILE_BYTES, excerpt, printable},
    },
    interrupt::Interrupt,
    message::Message,
    progress::ProgressToken,
};
use serde::Serialize;
use std::{path::Path, time::Duration};

/// A program that a student has sent.
struct Source {
    language: SourceLanguage,
    text: String,
}

impl Work for Source {
    fn most_bytes(name: &str) -> Option<u64> {
        SourceLanguage::of(Path::new(name)).and(Some(MAX_FILE_BYTES as u64))
    }

    fn from_text(name: &str, text: String) -> Result<Option<Self>, Message> {
        Ok(SourceLanguage::of(Path::new(name)).map(|language| Self { language, text }))
    }
}

/// What became of one submission.
enum Outcome {
    Checked(Box<CheckResult>),
    /// It does not build. These are the compiler's errors.
    NotBuilt(String),
    /// There was nothing to run, or nothing to run it with. This says which.
    NotRun(String),
}

/// The object that `--json` prints for one submission.
#[derive(Serialize)]
struct Row<'a> {
    program: &'a str,
    #[serde(flatten)]
    report: Report<'a>,
    /// Why the program was given no board, or gave no answer.
    error: Option<String>,
}

pub(super) fn run(path: &Path, args: &Args) -> Result<(), Failure> {
    let download =
        Download::read(path).map_err(|cause| Failure::bad_input(files::about(path, cause)))?;
    if !download.left_out.is_empty() {
        let names = printable(&download.left_out.join(", "));
        output::note(format_args!("left out, as they come with a program: {names}"));
    }

    let boards = Boards::new(args.moves, seed_or_fresh(args.seed));
    let outcomes = check_all(&download.submissions, &boards, args.time_limit)?;
    let names = download.submissions.iter().map(|submission| submission.name.as_str());
    let rows: Vec<_> =
        names.zip(&outcomes).map(|(name, outcome)| Row::new(name, outcome)).collect();
    if args.json {
        rows.iter().try_for_each(output::json)
    } else if args.csv {
        let header = Row::COLUMNS.map(String::from).to_vec();
        let lines: Vec<_> = [header].into_iter().chain(rows.iter().map(Row::cells)).collect();
        output::line(csv::table(&lines))
    } else {
        let header = ["program", "verdict", "problem"].map(String::from).to_vec();
        let cells = |row: &Row| vec![row.program.into(), row.report.verdict.into(), row.problem()];
        let lines: Vec<_> = [header].into_iter().chain(rows.iter().map(cells)).collect();
        output::line(table::of_words(&lines))
    }
}

/// Checks the submissions on all cores, and keeps their order.
fn check_all(
    submissions: &[Submission<Source>],
    boards: &Boards,
    time_limit: Duration,
) -> Result<Vec<Outcome>, Failure> {
    let token = ProgressToken::default();
    let status = || (token.fraction(), format!("checking {} programs", submissions.len()));
    output::with_progress(status, || {
        let interrupt =
            Interrupt::on_ctrl_c().map_err(|error| Failure::Other(error.to_string()))?;
        let outcomes = token.map_counted(submissions, |submission| {
            check_one(submission, boards, time_limit, &interrupt)
        });
        outcomes.map_err(|error| Failure::Other(error.to_string()))
    })
}

fn check_one(
    submission: &Submission<Source>,
    boards: &Boards,
    time_limit: Duration,
    interrupt: &Interrupt,
) -> Result<Outcome, RunError> {
    let Source { language, text } = match &submission.work {
        Ok(source) => source,
        Err(cause) => return Ok(Outcome::NotRun(cause.to_string())),
    };

    match &language.build(text, time_limit, interrupt)? {
        Build::Failed(errors) => Ok(Outcome::NotBuilt(errors.clone())),
        Build::MissingTool(tool) => Ok(Outcome::NotRun(format!("`{tool}` is not installed"))),
        Build::Ready { process, .. } => {
            match check::check(|board| process.run(board), boards, &ProgressToken::default()) {
                Err(RunError::CannotStart(cause)) => {
                    Ok(Outcome::NotRun(format!("it builds, but cannot be started: {cause}")))
                }
                result => result.map(Box::new).map(Outcome::Checked),
            }
        }
    }
}

impl<'a> Row<'a> {
    const COLUMNS: [&'static str; 9] =
        ["program", "verdict", "boards", "board", "expected", "got", "diagnosis", "clue", "error"];

    fn new(program: &'a str, outcome: &'a Outcome) -> Self {
        match outcome {
            Outcome::Checked(result) => {
                let error = result.finding.as_ref().and_then(|it| why_no_answer(&it.attempt.reply));
                Self { program, report: report(result), error }
            }
            Outcome::NotBuilt(errors) => {
                let report =
                    Report { verdict: "crashed", stderr: Some(errors), ..Report::default() };
                Self { program, report, error: Some(main_error(errors).to_owned()) }
            }
            Outcome::NotRun(cause) => {
                let report = Report { verdict: "not-run", ..Report::default() };
                Self { program, report, error: Some(cause.clone()) }
            }
        }
    }

    /// Returns the cells of [`Self::COLUMNS`].
    fn cells(&self) -> Vec<String> {
        let report = &self.report;
        vec![
            self.program.to_owned(),
            report.verdict.to_owned(),
            report.boards.to_string(),
            self.board_on_one_line().unwrap_or_default(),
            report.expected.map(|tile| tile.to_string()).unwrap_or_default(),
            report.got.unwrap_or_default().to_owned(),
            report.diagnosis.clone().unwrap_or_default(),
            report.clue.clone().unwrap_or_default(),
            self.error.clone().unwrap_or_default(),
        ]
    }

    /// Returns the failing board's rows, with `/` between them.
    fn board_on_one_line(&self) -> Option<String> {
        let row = |row: &Vec<u64>| row.iter().map(u64::to_string).collect::<Vec<_>>().join(" ");
        Some(self.report.board.as_ref()?.iter().map(row).collect::<Vec<_>>().join(" / "))
    }

    /// Says in one line what is wrong, or nothing if the program passed.
    fn problem(&self) -> String {
        const MOST_ROWS_SHOWN: usize = 5;
        let report = &self.report;
        if let Some(words) = report.diagnosis.as_ref().or(report.clue.as_ref()) {
            return words.clone();
        }
        let Some(rows) = &report.board else { return self.error.clone().unwrap_or_default() };
        let board = match self.board_on_one_line() {
            Some(board) if rows.len() <= MOST_ROWS_SHOWN => format!("[{board}]"),
            _ => format!("a board of {} rows (see --json)", rows.len()),
        };
        if let Some(error) = &self.error {
            return format!("on {board}: {error}");
        }
        let got = excerpt(report.got.unwrap_or_default());
        let expected = report.expected.unwrap_or_default();
        format!("on {board}: it prints `{got}`, and should print {expected}")
    }
}

/// Says how a run ended, unless it ended well.
fn why_no_answer(reply: &Reply) -> Option<String> {
    Some(match &reply.end {
        Ending::Finished => return None,
        Ending::Flooded => "it prints without end".to_owned(),
        Ending::TimedOut => "it is still running at the time limit".to_owned(),
        Ending::Crashed(status) if reply.errors.is_empty() => format!("it ends with {status}"),
        Ending::Crashed(_) => main_error(&reply.errors).to_owned(),
    })
}

/// Returns the line of a compiler's or a program's errors that names the cause.
fn main_error(errors: &str) -> &str {
    let names_cause = |line: &&str| {
        ["undefined reference", "error:", "Error", "Exception"].iter().any(|it| line.contains(it))
    };
    errors.lines().find(names_cause).or(errors.lines().last()).unwrap_or_default().trim()
}
