//! Times whole runs of the solver against a plain search, and against any programs named.
//!
//! Arguments: `-- [--seed S] [--deepest SECONDS] [PROGRAM…]`. Each program reads a board from
//! standard input and prints the best tile within 10 moves.
//!
//! The 60 boards are 20×20: full of 2 to 1024, half empty, and full of 2 to 8. A figure is the mean
//! of each board's median of five runs, and all programs must agree on every answer.
//!
//! The manual's peer is the fastest of the three C++ solutions in `BaekJoon/etc/etc_0735.cs` of
//! `TryingPop/MyPS` at `62610d6`, built by GCC 12 with `-O2`. For the packaged figure, the binary of
//! `scripts/package` is copied over the one that this benchmark runs.

#[path = "solver/baseline.rs"]
mod baseline;

use clap::Parser;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::{
    env,
    error::Error,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    process::Command,
    time::Instant,
};

/// The result of a step that may fail with any error, which ends the benchmark.
type Fallible<T> = Result<T, Box<dyn Error>>;

const SIDE: usize = 20;
const MOVES: u8 = 10;
const BOARDS_OF_A_KIND: usize = 20;
const ROUNDS: usize = 5;

/// A kind of board: its name, its largest exponent, and the share of its cells that hold a tile.
const KINDS: [(&str, u32, f64); 3] =
    [("full, 2 to 1024", 10, 1.0), ("half empty", 10, 0.5), ("full, 2 to 8", 3, 1.0)];

// The benchmark's own arguments. A doc comment here would become part of its help.
#[derive(Parser)]
struct Args {
    peers: Vec<PathBuf>,
    #[arg(long, default_value_t = 7_000_000)]
    seed: u64,
    /// Instead, find how many moves are proven on each board in this time
    #[arg(long, value_name = "SECONDS")]
    deepest: Option<f64>,
    #[arg(long, hide = true)]
    baseline: bool,
    /// Ignored: `cargo bench` passes it to every benchmark.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Fallible<()> {
    let args = Args::parse();
    if args.baseline {
        println!("{}", baseline::best_tile(&io::read_to_string(io::stdin())?, MOVES)?);
        return Ok(());
    }
    let folder = tempfile::tempdir()?;
    let boards = write_boards(folder.path(), args.seed)?;
    match args.deepest {
        Some(seconds) => deepest(&boards, seconds),
        None => compare(&boards, &args.peers),
    }
}

/// Writes the boards, grouped by kind, and returns their paths.
fn write_boards(folder: &Path, seed: u64) -> Fallible<Vec<PathBuf>> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut paths = Vec::new();
    for (_, exponents, filled) in KINDS.iter().flat_map(|&kind| [kind; BOARDS_OF_A_KIND]) {
        let mut cell = |_| u32::from(rng.random_bool(filled)) << rng.random_range(1..=exponents);
        let mut row = |_| (0..SIDE).map(&mut cell).map(|tile| format!("{tile} ")).collect();
        let rows: Vec<String> = (0..SIDE).map(&mut row).collect();
        let path = folder.join(paths.len().to_string());
        fs::write(&path, format!("{SIDE}\n{}\n", rows.join("\n")))?;
        paths.push(path);
    }
    Ok(paths)
}

fn solver(options: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tilefarm"));
    command.arg("solve").args(options);
    command
}

/// Runs `command` on a board. Returns the seconds that it took and what it printed.
fn run(command: &mut Command, board: &Path) -> Fallible<(f64, String)> {
    command.stdin(File::open(board)?);
    let began = Instant::now();
    let output = command.output()?;
    Ok((began.elapsed().as_secs_f64(), String::from_utf8(output.stdout)?.trim().into()))
}

fn compare(boards: &[PathBuf], peers: &[PathBuf]) -> Fallible<()> {
    let mut plain = Command::new(env::current_exe()?);
    plain.arg("--baseline");
    let mut programs = vec![
        ("tilefarm".to_owned(), solver(&["--moves", &MOVES.to_string()])),
        ("plain search".to_owned(), plain),
    ];
    programs.extend(peers.iter().map(|peer| (peer.display().to_string(), Command::new(peer))));
    let mut times = vec![vec![Vec::new(); boards.len()]; programs.len()];
    let mut agreed = vec![None; boards.len()];
    for _ in 0..ROUNDS {
        for ((name, command), times) in programs.iter_mut().zip(&mut times) {
            for (index, board) in boards.iter().enumerate() {
                let (seconds, answer) = run(command, board)?;
                let first_answer = agreed[index].get_or_insert(answer.clone());
                if answer.is_empty() || *first_answer != answer {
                    return Err(format!("{name} answered `{answer}` on board {index}").into());
                }
                times[index].push(seconds);
            }
        }
    }
    println!("ms a board: {}; all", KINDS.map(|(name, ..)| name).join("; "));
    let mean = |seconds: &[f64]| 1000.0 * seconds.iter().sum::<f64>() / seconds.len() as f64;
    let mut ours = None;
    for ((name, _), times) in programs.iter().zip(times) {
        let medians: Vec<_> = times.into_iter().map(median).collect();
        medians.chunks(BOARDS_OF_A_KIND).for_each(|kind| print!("{:8.2}", mean(kind)));
        let all = mean(&medians);
        // Tilefarm is the first program, so each time is given as a multiple of the first.
        let ratio = all / *ours.get_or_insert(all);
        println!("{all:8.2}  {ratio:5.1} times  {name}");
    }
    Ok(())
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn deepest(boards: &[PathBuf], seconds: f64) -> Fallible<()> {
    let mut command = solver(&["--moves", "30", "--json", "--time-limit", &seconds.to_string()]);
    for ((name, ..), boards) in KINDS.iter().zip(boards.chunks(BOARDS_OF_A_KIND)) {
        let mut proven = Vec::new();
        for board in boards {
            let report: serde_json::Value = serde_json::from_str(&run(&mut command, board)?.1)?;
            proven.push(report["moves_proven"].as_u64().ok_or("the report has no moves_proven")?);
        }
        proven.sort_unstable();
        println!("{name}: {proven:?}");
    }
    Ok(())
}
