//! Writes what a check found, as an object or for people.

use crate::{
    check::{Attempt, CheckResult, Ending, Finding},
    cli::table,
    files::text::{excerpt, printable},
    tiles::{Board, Slide, Tile},
};
use serde::Serialize;
use std::time::Duration;

/// After a crash, this many of the last lines of standard error are shown.
const ERROR_LINES_SHOWN: usize = 6;

/// The object that `--json` prints. If the program passed, only `verdict` and `boards` have values.
#[derive(Default, Serialize)]
pub(super) struct Report<'a> {
    pub(super) verdict: &'static str,
    pub(super) boards: usize,
    pub(super) board: Option<Vec<Vec<u64>>>,
    pub(super) expected: Option<u64>,
    pub(super) got: Option<&'a str>,
    pub(super) moves: Option<&'a [Slide]>,
    pub(super) diagnosis: Option<String>,
    pub(super) clue: Option<String>,
    /// `board` turned or mirrored so that the program gets it right.
    pub(super) clue_board: Option<Vec<Vec<u64>>>,
    pub(super) stderr: Option<&'a str>,
    /// A shell command that opens the board in the game.
    pub(super) open: Option<String>,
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

/// Writes a board as the program reads it, with its columns aligned.
fn as_input(board: &Board) -> String {
    let cells = |row: Vec<u64>| row.iter().map(u64::to_string).collect();
    let grid = table::grid(&rows(board).into_iter().map(cells).collect::<Vec<_>>());
    format!("{}\n{grid}", board.side().get())
}

fn command_to_open(board: &Board) -> String {
    format!("echo {} | tilefarm play solver -", board.to_string().trim_end().replace('\n', "  "))
}

pub(super) fn report(outcome: &CheckResult) -> Report<'_> {
    let Some(Finding { attempt, mistake, clue, .. }) = &outcome.finding else {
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
        clue: clue.as_ref().map(ToString::to_string),
        clue_board: clue.as_ref().and_then(|clue| clue.passing_twin.as_ref()).map(rows),
        stderr: Some(&attempt.reply.errors),
        open: Some(command_to_open(&attempt.board)),
    }
}

/// Writes a finding for people: the board, both answers, and the mistake.
pub(super) fn readable(
    Finding { attempt, mistake, clue, .. }: &Finding,
    time_limit: Duration,
) -> String {
    let Attempt { board, expected, slides, reply } = attempt;
    let what = match &reply.end {
        Ending::Finished => "gave a wrong answer".to_owned(),
        Ending::Flooded => "printed without end".to_owned(),
        Ending::Crashed(status) => format!("ended with {status}"),
        Ending::TimedOut => format!("took more than {} s", time_limit.as_secs_f64()),
    };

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
        format!("\n{}\n", as_input(board)),
        format!("expected  {expected}, {way}"),
        format!("got       {got}"),
    ];
    if let Some(mistake) = mistake {
        lines.push(format!("mistake   {mistake}"));
    }
    if let Some(clue) = clue {
        lines.push(format!("clue      {clue}"));
        if let Some(twin) = &clue.passing_twin {
            lines.push(format!(
                "\nIt is right on the same board, turned or mirrored:\n\n{}",
                as_input(twin)
            ));
        }
    }
    if matches!(reply.end, Ending::Crashed(_)) {
        let errors: Vec<_> = reply.errors.lines().collect();
        let last = &errors[errors.len().saturating_sub(ERROR_LINES_SHOWN)..];
        lines.extend(last.iter().map(|line| format!("stderr    {}", printable(line))));
    }
    lines.push(format!("\nTo open the board in the game:\n  {}", command_to_open(board)));
    lines.join("\n")
}
