//! `tilefarm solve`: the largest tile within a number of slides.

use super::{Failure, output};
use crate::{
    files,
    tiles::{
        Board, Slide, Tile,
        solver::{self, Limits, Progress},
    },
};
use indicatif::HumanCount;
use serde::Serialize;
use std::{
    io::{self, IsTerminal},
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

const EXAMPLES: &str = "\
Examples:
  tilefarm solve board.txt
  echo 3  2 2 2  4 4 4  8 8 8 | tilefarm solve
  tilefarm solve board.txt --moves 20 --time-limit 10 --json";

// The arguments of `solve`: the boards, and the limits of the search.
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// Boards: N and then N rows, a square grid, or a list of N² cells; `-` is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    /// The most slides to make, 0 to 30
    #[arg(long = "moves", value_name = "N", default_value = "5")]
    #[arg(value_parser = parse_moves, allow_negative_numbers = true)]
    limits: Limits,
    /// Settle for the best tile found in this time, for each board
    #[arg(long, value_name = "SECONDS")]
    #[arg(value_parser = parse_seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    /// Print an object for each board, with a shortest list of moves
    #[arg(long)]
    json: bool,
}

fn parse_moves(text: &str) -> Result<Limits, solver::TooManyMoves> {
    // Text that is not a number from 0 to 255 gets the same error as a number that is too large.
    Limits::new(text.trim().parse().unwrap_or(u8::MAX))
}

pub(super) fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim().parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    let seconds = seconds.ok_or("give a number of seconds above 0, such as 10 or 0.5")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

/// The solver's answer for one board, which `--json` prints whole.
#[derive(Serialize)]
struct Report {
    best: u64,
    moves: Vec<Slide>,
    proven: bool,
    moves_proven: u8,
    nodes: u64,
    seconds: f64,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let limits = args.time_limit.map_or(args.limits, |time| args.limits.within(time));
    // Read every file first, so that one bad file leaves standard output empty.
    let boards = args.files.iter().map(|path| open(path)).collect::<Result<Vec<_>, _>>()?;
    for (path, board) in args.files.iter().zip(&boards) {
        let report = solve(board, limits);
        if !report.proven {
            let name = files::display_name(path);
            let moves = report.moves_proven;
            output::note(format_args!(
                "{name}: time ran out; more than {moves} moves may make a larger tile"
            ));
        }
        if args.json {
            output::json(&report)?;
        } else {
            output::line(report.best)?;
        }
    }
    Ok(())
}

/// Reads a board. If it is to be typed at the terminal, this first says how to end it.
pub(super) fn open(path: &Path) -> Result<Board, Failure> {
    if files::is_standard_input(path) && io::stdin().is_terminal() {
        output::note("type a board, then Ctrl+D (on Windows, Ctrl+Z and Enter)");
    }
    Ok(output::print_notes(files::open_board(path)?))
}

fn solve(board: &Board, limits: Limits) -> Report {
    let number = |best: Option<Tile>| best.map_or(0, Tile::value);
    let progress = Progress::default();
    let began = Instant::now();
    let status = || {
        let best = number(progress.best());
        let boards = HumanCount(progress.nodes());
        (progress.fraction(), format!("best {best} after {boards} boards"))
    };
    let solution = output::with_progress(status, || solver::solve(board, limits, &progress));
    Report {
        best: number(solution.best),
        moves: solution.moves,
        proven: solution.proven,
        moves_proven: solution.moves_proven,
        nodes: solution.nodes,
        seconds: began.elapsed().as_secs_f64(),
    }
}
