//! `tilefarm autoplay`: the computer plays whole games of 2048.

use super::{Failure, field_args::seed_or_fresh, output, table};
use crate::{
    Seed,
    files::text::excerpt,
    message::Explain,
    names,
    script::{GameRecord, GameSetup, GamesProgress, Points, Program, Sorter, TilePlayer},
    threads,
    tiles::{Contestant, Side, player::Strength},
};
use indicatif::HumanCount;
use serde::Serialize;
use std::{
    collections::BTreeMap,
    fmt,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

/// Games are played in batches, and printed after each. A batch that is quicker than this is
/// followed by one twice as large, since cores stand idle while a batch ends.
const QUICK_BATCH: Duration = Duration::from_secs(2);

const EXAMPLES: &str = "\
Examples:
  tilefarm autoplay --seed 1
  tilefarm autoplay --games 100 --strength quick --json
  tilefarm autoplay --player greedy --games 1000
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
    /// Who plays: random, corner, greedy, the coach as quick, standard or deep, or a bot's file
    #[arg(long, value_name = "NAME|BOT.py", conflicts_with = "strength")]
    player: Option<PathBuf>,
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
    let player = match &args.player {
        Some(name) => find_player(name, &Contestant::IN_A_GAME)?,
        None => TilePlayer::BuiltIn(Contestant::Coach(args.strength)),
    };
    let setup =
        GameSetup { side: args.side, most_moves: args.max_moves as usize, ..GameSetup::default() };
    let first_seed = seed_or_fresh(args.seed);
    let games = u64::from(args.games);
    let progress = GamesProgress::default();
    let status = || {
        let done = progress.games();
        let moves = HumanCount(progress.slides());
        (done as f32 / games as f32, format!("{done} of {games} games, {moves} moves"))
    };
    let mut summary = Summary::default();
    let mut batch = threads::available() as u64;
    while let played = summary.scores.len() as u64
        && played < games
    {
        let began = Instant::now();
        let count = batch.min(games - played);
        let play = || player.play_many(first_seed.nth(played), count, setup, &progress);
        for record in output::with_progress(status, play) {
            let report = Report::of(&record, &player)?;
            if args.json {
                output::json(&report)?;
            } else {
                output::line(&report)?;
            }
            summary.add(&report);
        }
        if began.elapsed() < QUICK_BATCH {
            batch *= 2;
        }
    }
    if args.json || args.games == 1 { Ok(()) } else { output::line(format_args!("\n{summary}")) }
}

/// Compiles the bot in a `.py` file, or else finds one of the `known` players by its name.
pub(super) fn find_player(name: &Path, known: &[Contestant]) -> Result<TilePlayer, Failure> {
    if Sorter::is_script_path(name) || name == Path::new("-") {
        return Ok(TilePlayer::Bot(Program::open(name)?));
    }
    let found = names::find("name-of-player", &name.to_string_lossy(), known, Contestant::name);
    found.map(TilePlayer::BuiltIn).map_err(|unknown| Failure::bad_input(unknown.message()))
}

impl Report {
    /// Sums up a game. If a bot failed in it, this prints its last output and returns the error.
    fn of(record: &GameRecord, player: &TilePlayer) -> Result<Self, Failure> {
        if let Some(error) = record.error(player.name()) {
            record.last_printed.iter().for_each(|line| output::to_stderr("output", excerpt(line)));
            return Err(Failure::BadInput(error.to_string()));
        }
        Ok(Self {
            seed: record.end.seed,
            score: record.end.score,
            best_tile: record.best_tile(),
            moves: record.end.moves as u64,
            finished: !record.end.board.can_slide(),
            seconds: record.time.as_secs_f64(),
        })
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
    scores: Vec<u64>,
    moves: u64,
    seconds: f64,
}

impl Summary {
    fn add(&mut self, report: &Report) {
        *self.games_by_best_tile.entry(report.best_tile).or_default() += 1;
        self.scores.push(report.score);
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
        let score = Points::of(self.scores.iter().copied());
        let speed = HumanCount((self.moves as f64 / self.seconds).round() as u64);
        writeln!(formatter, "{}\n", table::aligned(&rows))?;
        write!(formatter, "mean: {score} points, {speed} moves a second on each core")
    }
}
