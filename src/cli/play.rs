//! `tilefarm play`: the game's window.

use super::{Failure, field_args::FieldArgs, sorter::Sorter};

const EXAMPLES: &str = "\
Examples:
  tilefarm play 2048 board.txt
  tilefarm play farm --size 32 --seed 1 --strategy cocktail";

#[derive(Debug, Default, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The game to start in
    #[arg(ignore_case = true)]
    game: Option<Game>,
    #[command(flatten)]
    field: FieldArgs,
    #[arg(long, value_name = "NAME", help = Sorter::help("The drone's strategy"))]
    strategy: Option<Sorter>,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Game {
    #[value(name = "2048")]
    Tiles,
    Farm,
}

pub(super) fn run(_args: Args) -> Result<(), Failure> {
    Err(Failure::Other("this build has no window: build with the `game` feature".to_owned()))
}
