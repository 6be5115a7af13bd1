//! `tilefarm train`: trains the 2048 player's network again, after a change to its design.

use super::{Failure, output};
use crate::{Seed, progress::ProgressToken, tiles::player};
use std::{fs::OpenOptions, io::Write, path::PathBuf};

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// Where to write it; the game is built with assets/player/network.bin
    file: PathBuf,
    /// How many moves to learn from
    #[arg(long, value_name = "N", default_value_t = 2_000_000_000, allow_negative_numbers = true)]
    moves: u64,
    /// The same seed gives the same network
    #[arg(long, value_name = "S", default_value = "1", allow_negative_numbers = true)]
    seed: Seed,
}

pub(super) fn run(Args { file: path, moves, seed }: Args) -> Result<(), Failure> {
    let failed = |error| Failure::Other(format!("cannot write {}: {error}", path.display()));
    // Open the file now, so that a bad path wastes no training, but truncate it only at the end.
    let opened = OpenOptions::new().write(true).create(true).truncate(false).open(&path);
    let (mut file, token) = (opened.map_err(failed)?, ProgressToken::default());
    let status = || (token.fraction(), String::new());
    let network = output::with_progress(status, || player::train(moves, seed, &token));
    file.set_len(0).and_then(|()| file.write_all(&network)).map_err(failed)?;
    output::line(path.display())
}
