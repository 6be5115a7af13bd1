//! `tilefarm run`: a whole farm script, as the game's leaderboards play it.

use super::{Failure, field_args::announce_seed, output};
use crate::{
    Seed,
    script::{Program, Report, Rules},
};
use indicatif::HumanCount;
use serde::Serialize;
use std::{
    fmt,
    path::PathBuf,
    sync::atomic::{AtomicU32, Ordering::Relaxed},
};

const EXAMPLES: &str = "\
Examples:
  tilefarm run farm.py --seed 1
  tilefarm run farm.py --rules cactus --trials 20";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// A script in the language of The Farmer Was Replaced; its imports lie beside it.
    /// `-` is standard input
    #[arg(value_name = "SCRIPT.py")]
    script: PathBuf,
    /// cactus-single (8×8, one drone) or cactus (32×32, up to 32 drones)
    #[arg(long, value_name = "NAME", default_value = Rules::default().name())]
    rules: Rules,
    /// The same seed gives the same run [default: a new one, which is shown]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// How many runs, with seeds that count up
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=super::MAX_TRIALS))]
    trials: u32,
    #[command(flatten)]
    limit: LimitArgs,
    /// Print an object for each trial
    #[arg(long)]
    json: bool,
}

#[derive(Debug, clap::Args)]
pub(super) struct LimitArgs {
    /// Fail past this many game ticks, in place of the limit on a run's steps
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub(super) max_ticks: Option<u64>,
}

#[derive(Serialize)]
struct Trial {
    seed: Seed,
    game_ticks: u64,
    seconds: f64,
    cactus: u64,
    goal_reached: bool,
    drones: usize,
    output: Vec<String>,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let program = Program::open(&args.script)?;
    let first_seed = args.seed.unwrap_or_else(|| announce_seed(Seed::fresh()));
    let done = AtomicU32::new(0);
    let status = || {
        let done = done.load(Relaxed);
        (done as f32 / args.trials as f32, format!("{done} of {} runs", args.trials))
    };
    let (mut ticks, mut seconds, mut reached) = (0.0, 0.0, 0);
    for seed in (0..args.trials).map(|trial| first_seed.nth(trial.into())) {
        let report =
            output::with_progress(status, || program.farm(args.rules, seed, args.limit.max_ticks));
        let trial = Trial::new(args.rules, seed, output::unless_failed(report)?);
        if args.json { output::json(&trial) } else { output::line(&trial) }?;
        done.fetch_add(1, Relaxed);
        ticks += trial.game_ticks as f64;
        seconds += trial.seconds;
        reached += u32::from(trial.goal_reached);
    }
    if args.json || args.trials == 1 {
        return Ok(());
    }
    let trials = f64::from(args.trials);
    let (ticks, seconds) = (HumanCount((ticks / trials).round() as u64), seconds / trials);
    output::line(format_args!(
        "mean: {ticks} game ticks, {seconds:.3} s, goal reached in {reached} of {trials}"
    ))
}

impl Trial {
    fn new(rules: Rules, seed: Seed, Report { outcome, output }: Report) -> Self {
        Self {
            seed,
            game_ticks: outcome.game_ticks,
            seconds: outcome.seconds,
            cactus: outcome.cactus,
            goal_reached: outcome.cactus >= rules.goal(),
            drones: outcome.drones,
            output,
        }
    }
}

impl fmt::Display for Trial {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { seed, seconds, .. } = self;
        let (ticks, cactus) = (HumanCount(self.game_ticks), HumanCount(self.cactus));
        let goal = if self.goal_reached { "goal reached" } else { "goal not reached" };
        output::write_printed(formatter, &self.output)?;
        write!(
            formatter,
            "seed {seed}: {ticks} game ticks, {seconds:.3} s, {cactus} cactus, {goal}"
        )
    }
}
