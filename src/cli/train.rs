//! `tilefarm train`: trains the 2048 player's network again, after a change to its design.

use super::{Failure, output};
use crate::{
    Seed,
    files::{atomic, disk},
    progress::ProgressToken,
    tiles::player,
};
use std::path::PathBuf;

// The arguments of `train`: how long to learn, and where to put the network.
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
    // The path is tried now, so that a bad one wastes no training.
    let target = atomic::Target::new(&path).map_err(failed)?;
    atomic::temporary_folder(target.folder()).map_err(failed)?;
    let token = ProgressToken::default();
    let status = || (token.fraction(), String::new());
    let network = output::with_progress(status, || player::train(moves, seed, &token));
    disk::save(&path, &network).map_err(failed)?;
    output::line(path.display())
}
