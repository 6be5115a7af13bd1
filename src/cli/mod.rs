//! The command line: a file for each subcommand.
//!
//! Results go to standard output; notes, progress and errors go to standard error.
//!
//! The types of a subcommand's arguments have plain `//` comments. Clap would take a doc comment on
//! one of them for the subcommand's help, in place of the sentence in `Command`.

mod autoplay;
mod campaign;
mod check;
mod compare;
mod doctor;
mod failure;
mod field_args;
mod grade;
mod hint;
mod lessons;
mod levels;
mod manuals;
mod output;
mod play;
mod profile;
mod ranking;
mod record;
mod run;
mod run_folder;
mod solve;
mod sort;
mod sorter;
mod table;
mod train;

use clap::{Parser, Subcommand};
use failure::Failure;
use std::process::ExitCode;

const MAX_TRIALS: i64 = 1_000_000;

/// 2048 with an exact solver, and a cactus farm sorted by a drone.
///
/// With no command, it opens the game's window.
#[derive(Debug, Parser)]
#[command(version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

const EXAMPLES: &str = "\
Examples:
  tilefarm
  tilefarm solve board.txt
  tilefarm autoplay --games 10
  tilefarm sort --size 8 --seed 1 --strategy cocktail
  tilefarm compare --size 32 --trials 100
  tilefarm run farm.py --rules cactus";

/// The subcommands, each with its help. Only the chosen one builds its arguments, so that `solve`
/// starts quickly.
#[derive(Debug, Subcommand)]
#[command(defer = true)]
enum Command {
    /// Open the game's window
    Play(play::Args),
    /// Print the largest tile that a few slides can make on a 2048 board
    Solve(solve::Args),
    /// Print the coach's slide for a 2048 board
    Hint(hint::Args),
    /// Let the computer play whole games of 2048
    Autoplay(autoplay::Args),
    /// Sort one cactus field and count the drone's work
    Sort(sort::Args),
    /// Run several strategies on the same fields
    Compare(compare::Args),
    /// Find a board on which your program for Baekjoon 12100 is wrong, and name the mistake
    Check(check::Args),
    /// Mark a class's scripts and hand-ins, and say where each one fails
    Grade(grade::Args),
    /// List the levels of the campaign, print one, or check a pack of your own
    Campaign(campaign::Args),
    /// List the lessons, or print the words of one
    Lessons(lessons::Args),
    /// Make a video, a GIF or pictures; it needs no display
    Record(Box<record::Args>),
    /// Play a whole farm script from bare grass, and count its game ticks
    Run(run::Args),
    /// Say what was found for display, graphics, sound, file dialogs and ffmpeg, and how to get what was not
    Doctor(doctor::Args),
    /// Print a shell's completions for this command
    Completions(manuals::CompletionArgs),
    /// Write the man pages
    #[command(hide = true)]
    ManPages(manuals::ManArgs),
    /// Generate the puzzles' level files again
    #[command(hide = true)]
    Levels(levels::Args),
    /// Learn the 2048 player's network again
    #[command(hide = true)]
    Train(train::Args),
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        None => play::run(play::Args::default()),
        Some(Command::Play(args)) => play::run(args),
        Some(Command::Solve(args)) => solve::run(args),
        Some(Command::Hint(args)) => hint::run(args),
        Some(Command::Autoplay(args)) => autoplay::run(args),
        Some(Command::Sort(args)) => sort::run(args),
        Some(Command::Campaign(args)) => campaign::run(args),
        Some(Command::Lessons(args)) => lessons::run(args),
        Some(Command::Record(args)) => record::run(*args),
        Some(Command::Compare(args)) => compare::run(args),
        Some(Command::Check(args)) => check::run(args),
        Some(Command::Grade(args)) => grade::run(args),
        Some(Command::Run(args)) => run::run(args),
        Some(Command::Doctor(args)) => doctor::run(args),
        Some(Command::Completions(args)) => manuals::completions(args),
        Some(Command::ManPages(args)) => manuals::man_pages(args),
        Some(Command::Levels(args)) => levels::run(args),
        Some(Command::Train(args)) => train::run(args),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => report_failure(failure),
    }
}

/// Prints the failure's message, if it has one, and returns its exit status.
fn report_failure(failure: Failure) -> ExitCode {
    let (message, status) = match failure {
        Failure::BadInput(message) => (message, 2),
        Failure::Other(message) => (message, 1),
        Failure::Verdict => return ExitCode::FAILURE,
        Failure::ClosedPipe => return ExitCode::SUCCESS,
    };
    output::to_stderr("error", message);
    ExitCode::from(status)
}
