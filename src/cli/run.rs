//! `tilefarm run`: a whole farm script, as the game's leaderboards play it.

use super::{Failure, field_args::seed_or_fresh, output, profile, run_folder};
use crate::{
    Seed,
    files::{self, text::printable},
    message::Explain,
    script::{ProfiledLine, Program, Report, Rules, Scenario, Setting, Verdict},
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
  tilefarm run farm.py --rules cactus --trials 20
  tilefarm run assets/scripts";

// The arguments of `run`: the script, how it is started, and how often.
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// A script in the language of The Farmer Was Replaced; its imports lie beside it.
    /// `-` is standard input. Given a folder, lists the files that could be started
    #[arg(value_name = "SCRIPT.py|FOLDER")]
    script: PathBuf,
    /// cactus-single (8×8, one drone) or cactus (32×32, up to 32 drones). A launcher names its own
    #[arg(long, value_name = "NAME", default_value = Rules::default().name())]
    rules: Rules,
    /// Run the file, and then call this function. Arguments go in brackets: 'farm(8, True)'
    #[arg(long, value_name = "FUNCTION")]
    call: Option<String>,
    /// Give a global a literal value before the start; may be repeated
    #[arg(long = "set", value_name = "NAME=VALUE")]
    sets: Vec<Setting>,
    /// The same seed gives the same run [default: a new one, which is shown]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// How many runs, with seeds that count up
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=super::MAX_TRIALS))]
    trials: u32,
    #[command(flatten)]
    limit: LimitArgs,
    /// Also show the game ticks that each line took, the costliest first
    #[arg(long)]
    profile: bool,
    /// Print an object for each trial
    #[arg(long)]
    json: bool,
}

// The `--max-ticks` option, which `run` and `sort` share.
#[derive(Debug, clap::Args)]
pub(super) struct LimitArgs {
    /// Fail past this many game ticks, in place of the limit on a run's steps
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub(super) max_ticks: Option<u64>,
}

/// The result of one run, as a line of text or as an object of `--json`.
#[derive(Serialize)]
struct TrialReport {
    seed: Seed,
    rules: &'static str,
    launched: Option<String>,
    game_ticks: u64,
    seconds: f64,
    cactus: u64,
    cactus_per_second: f64,
    goal_reached: bool,
    ended: bool,
    leaderboard_seconds: Option<f64>,
    drones: usize,
    output: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    profile: Option<Vec<ProfiledLine>>,
    #[serde(skip)]
    verdict: Option<Verdict>,
}

/// The sums over the trials so far.
#[derive(Default)]
struct Totals {
    trials: u32,
    game_ticks: f64,
    seconds: f64,
    /// How many trials reached the goal.
    reached: u32,
    /// How many trials reached a leaderboard's goal, whether or not it accepts them.
    judged: u32,
    /// How many trials the leaderboard accepts.
    accepted: u32,
    /// The sum of the accepted trials' times.
    accepted_seconds: f64,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    if !files::is_standard_input(&args.script) && args.script.is_dir() {
        if args.call.is_some() || !args.sets.is_empty() {
            let cause = "--call and --set need one file; without them, a folder's files are listed";
            return Err(Failure::BadInput(cause.into()));
        }
        if args.profile {
            return Err(Failure::BadInput("--profile needs one file, and this is a folder".into()));
        }
        return run_folder::list(&args.script, args.json);
    }
    let program = Program::open(&args.script)?;
    let program =
        program.with_start(args.call.as_deref(), &args.sets).map_err(Failure::bad_input)?;
    let first_seed = seed_or_fresh(args.seed);
    let done = AtomicU32::new(0);
    let status = || {
        let done = done.load(Relaxed);
        (done as f32 / args.trials as f32, format!("{done} of {} runs", args.trials))
    };
    let mut totals = Totals::default();
    let mut notes = output::NotePrinter::default();
    for seed in (0..args.trials).map(|trial| first_seed.nth(trial.into())) {
        let report =
            output::with_progress(status, || program.farm(args.rules, seed, args.limit.max_ticks));
        notes.print_new(&report.outcome.warnings);
        note_rate_if_cut_short(&report, totals.trials == 0);
        if totals.trials == 0
            && report.outcome.did_nothing
            && let Some(functions) = program.definitions_message()
        {
            output::note(functions.map_texts(printable));
            // With `--json` the trials go on, since whatever reads them expects an object for each.
            if !args.json {
                return Ok(());
            }
        }
        let report = output::unless_failed(report)?;
        let scenario = Scenario::Run(args.rules);
        let run_profile =
            || program.profile(&scenario, seed, args.limit.max_ticks, &report.outcome);
        let profile =
            if args.profile { Some(output::with_progress(status, run_profile)) } else { None };
        let trial = TrialReport { profile, ..TrialReport::new(args.rules, seed, report) };
        if args.json {
            output::json(&trial)?;
        } else {
            output::line(&trial)?;
        }
        done.fetch_add(1, Relaxed);
        totals.add(&trial);
    }
    if args.json || args.trials == 1 { Ok(()) } else { output::line(totals) }
}

/// Says what an endless farm had gathered when it was cut off. For a farm that runs on past its
/// goal, that is said only in the first trial.
fn note_rate_if_cut_short(Report { outcome, .. }: &Report, is_first_trial: bool) {
    let is_due = if outcome.error.is_some() { outcome.was_cut_off } else { is_first_trial };
    if is_due && !outcome.ended {
        let cactus = HumanCount(outcome.last.cactus);
        let seconds = outcome.last.seconds;
        let rate = rate(outcome.last.cactus_per_second());
        output::note(format_args!("cut off after {seconds:.3} s, with {cactus} cactus: {rate}"));
    }
}

fn rate(cactus_per_second: f64) -> String {
    let tenths = (cactus_per_second * 10.0).round() as u64;
    format!("{}.{} a second", HumanCount(tenths / 10), tenths % 10)
}

impl TrialReport {
    fn new(rules: Rules, seed: Seed, Report { outcome, output }: Report) -> Self {
        Self {
            seed,
            rules: outcome.rules.unwrap_or(rules).name(),
            game_ticks: outcome.game_ticks,
            seconds: outcome.seconds,
            cactus: outcome.cactus,
            cactus_per_second: outcome.last.cactus_per_second(),
            goal_reached: outcome.goal_seconds.is_some(),
            ended: outcome.ended,
            leaderboard_seconds: outcome.leaderboard_seconds(),
            drones: outcome.drones,
            output,
            profile: None,
            verdict: outcome.verdict(),
            launched: outcome.launched,
        }
    }
}

impl fmt::Display for TrialReport {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { seed, seconds, .. } = self;
        let ticks = HumanCount(self.game_ticks);
        let cactus = HumanCount(self.cactus);
        let goal = if self.goal_reached { "goal reached" } else { "goal not reached" };
        output::write_printed(formatter, &self.output)?;
        write!(formatter, "seed {seed}")?;
        if let Some(file) = &self.launched {
            write!(formatter, ", {} on {}", printable(file), self.rules)?;
        }
        write!(formatter, ": {ticks} game ticks, {seconds:.3} s, {cactus} cactus, {goal}")?;
        // A script that gathers nothing, and that no launcher entered, was not trying.
        let was_trying = self.cactus > 0 || self.launched.is_some();
        match self.verdict {
            Some(Verdict::EndedEarly) if !was_trying => {}
            Some(verdict) => write!(formatter, "; {}", verdict.message())?,
            None => {}
        }
        profile::write(formatter, self.profile.as_deref())
    }
}

impl Totals {
    fn add(&mut self, trial: &TrialReport) {
        self.trials += 1;
        self.game_ticks += trial.game_ticks as f64;
        self.seconds += trial.seconds;
        self.reached += u32::from(trial.goal_reached);
        match trial.verdict {
            Some(Verdict::NotEnded) => self.judged += 1,
            Some(Verdict::Accepted { seconds }) => {
                self.judged += 1;
                self.accepted += 1;
                self.accepted_seconds += seconds;
            }
            _ => {}
        }
    }
}

impl fmt::Display for Totals {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { trials, reached, accepted, .. } = *self;
        let ticks = HumanCount((self.game_ticks / f64::from(trials)).round() as u64);
        let seconds = self.seconds / f64::from(trials);
        write!(formatter, "mean: {ticks} game ticks, {seconds:.3} s, ")?;
        write!(formatter, "goal reached in {reached} of {trials}")?;
        if self.judged == 0 {
            return Ok(());
        }
        if accepted == 0 {
            return write!(formatter, "; the real leaderboard would accept none");
        }
        let score = self.accepted_seconds / f64::from(accepted);
        if accepted == trials {
            return write!(formatter, "; leaderboard time {score:.3} s");
        }
        write!(
            formatter,
            "; the real leaderboard would not accept {}, and the rest take {score:.3} s",
            trials - accepted
        )
    }
}
