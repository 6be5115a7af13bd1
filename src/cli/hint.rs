//! `tilefarm hint`: the coach's slide for a board.

use super::{Failure, output, solve};
use crate::tiles::{
    Slide,
    player::{Player, Ratings, Strength},
};
use serde::{Serialize, Serializer};
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  tilefarm hint board.txt
  echo 16,16,4,0,8,2,0,0,2,0,0,0,0,0,0,4 | tilefarm hint --strength deep --json";

// The arguments of `hint`: the board, and how hard the coach thinks.
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// A board, in any form that `solve` reads; `-` is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    #[arg(long, value_name = "NAME", default_value = Strength::default().name())]
    #[arg(help = super::autoplay::strength_help())]
    strength: Strength,
    /// Print an object, with a rating for each slide that changes the board
    #[arg(long)]
    json: bool,
}

/// The object that `--json` prints: the best slide, and how the others compare with it.
#[derive(Serialize)]
struct Report {
    best: Option<Slide>,
    #[serde(serialize_with = "shares")]
    ratings: Ratings,
}

/// Writes each rating as a share of the best slide's value. Shares mean the same on every board,
/// which points do not.
fn shares<S: Serializer>(ratings: &Ratings, serializer: S) -> Result<S::Ok, S::Error> {
    let share = |slide| Some((slide, ratings.of(slide)?.share()));
    serializer.collect_map(Slide::ALL.into_iter().filter_map(share))
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let ratings = Player::new(args.strength).rate(&solve::open(&args.file)?);
    let best = ratings.best();
    if args.json {
        output::json(&Report { best, ratings })
    } else {
        output::line(best.map_or("none", Slide::name))
    }
}
