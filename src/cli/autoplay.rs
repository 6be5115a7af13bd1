//! `tilefarm autoplay`: the computer plays whole games of 2048.

use super::{Failure, field_args::seed_or_fresh, output, table};
use crate::{
    Seed,
    tiles::{
        Side, Tile,
        player::{Player, Playout, Strength},
    },
};
use indicatif::HumanCount;
use serde::Serialize;
use std::{
    collections::BTreeMap,
    fmt,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    time::Instant,
};

const EXAMPLES: &str = "\
Examples:
  tilefarm autoplay --seed 1
  tilefarm autoplay --games 100 --strength quick --json
  tilefarm autoplay --size 5 --max-moves 20000";

// The arguments of `autoplay`: which games to play, and how well.
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// How many games, with seeds that count up
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=super::MAX_TRIALS))]
    games: u32,
    /// The same seed gives the same game [default: a new one, which is shown]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: Option<Seed>,
    #[arg(long, value_name = "NAME", default_value = Strength::default().name())]
    #[arg(help = strength_help())]
    strength: Strength,
    /// The board's side, 1 to 32
    #[arg(long = "size", value_name = "N", default_value = "4")]
    #[arg(value_parser = parse_side, allow_negative_numbers = true)]
    side: Side,
    /// Stop a game here; on a large board it might never end
    #[arg(long, value_name = "N", default_value_t = 100_000, allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    max_moves: u32,
    /// Print an object for each game
    #[arg(long)]
    json: bool,
}

pub(super) fn strength_help() -> String {
    let names = Strength::ALL.map(Strength::name).join(", ");
    format!("From the fastest to the strongest: {names}")
}

fn parse_side(text: &str) -> Result<Side, String> {
    let side = text.trim().parse().ok().and_then(Side::new);
    side.ok_or_else(|| format!("give the board's side, 1 to {}", Side::MAX.get()))
}

/// The result of one game, as a line of text or as an object of `--json`.
#[derive(Serialize)]
struct Report {
    seed: Seed,
    score: u64,
    best_tile: u64,
    moves: u64,
    /// This is false if `--max-moves` stopped the game.
    finished: bool,
    seconds: f64,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let first_seed = seed_or_fresh(args.seed);
    let mut summary = Summary::default();
    for game in 0..args.games {
        let report = play(&args, game, first_seed.nth(game.into()));
        if args.json {
            output::json(&report)?;
        } else {
            output::line(&report)?;
        }
        summary.add(&report);
    }
    if args.json || args.games == 1 { Ok(()) } else { output::line(format_args!("\n{summary}")) }
}

/// Plays one game. `game` counts from 0, and is only for the progress bar.
fn play(args: &Args, game: u32, seed: Seed) -> Report {
    let moves = AtomicUsize::new(0);
    let began = Instant::now();
    let status = || {
        let games = args.games;
        let moves = HumanCount(moves.load(Relaxed) as u64);
        (game as f32 / games as f32, format!("game {} of {games}, move {moves}", game + 1))
    };
    let mut playout = Playout::new(Player::new(args.strength), args.side, seed);
    output::with_progress(status, || {
        while playout.moves < args.max_moves as usize && playout.next().is_some() {
            moves.store(playout.moves, Relaxed);
        }
    });
    Report {
        seed,
        score: playout.score,
        best_tile: playout.board.largest().map_or(0, Tile::value),
        moves: playout.moves as u64,
        finished: !playout.board.can_slide(),
        seconds: began.elapsed().as_secs_f64(),
    }
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { seed, best_tile, seconds, .. } = self;
        let score = HumanCount(self.score);
        let moves = HumanCount(self.moves);
        let cut = if self.finished { "" } else { ", stopped by --max-moves" };
        write!(
            formatter,
            "seed {seed}: tile {best_tile}, {score} points, {moves} moves, {seconds:.2} s{cut}"
        )
    }
}

/// The sums over all games, from which the closing table is made.
#[derive(Default)]
struct Summary {
    games_by_best_tile: BTreeMap<u64, u64>,
    score: u64,
    moves: u64,
    seconds: f64,
}

impl Summary {
    fn add(&mut self, report: &Report) {
        *self.games_by_best_tile.entry(report.best_tile).or_default() += 1;
        self.score += report.score;
        self.moves += report.moves;
        self.seconds += report.seconds;
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        // This counts the games whose best tile is `tile` or larger, so 0 gives them all.
        let reaching = |tile| self.games_by_best_tile.range(tile..).map(|(_, games)| games).sum();
        let games: u64 = reaching(0);
        let mut rows = vec![["reached", "games", "share"].map(str::to_owned).to_vec()];
        rows.extend(self.games_by_best_tile.keys().map(|&tile| {
            let share = format!("{:.1}%", 100.0 * reaching(tile) as f64 / games as f64);
            vec![tile.to_string(), HumanCount(reaching(tile)).to_string(), share]
        }));
        let per = |total: u64, divisor: f64| HumanCount((total as f64 / divisor).round() as u64);
        let score = per(self.score, games as f64);
        let speed = per(self.moves, self.seconds);
        writeln!(formatter, "{}\n", table::aligned(&rows))?;
        write!(formatter, "mean: {score} points, {speed} moves a second")
    }
}
