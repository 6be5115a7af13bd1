//! `tilefarm compare`: several strategies on the same fields.

use super::{
    Failure,
    field_args::{FieldArgs, seed_or_fresh},
    output, ranking,
    sorter::{self, EffortArg, ReachArg, SorterName},
    table::{self, Row},
};
use crate::{
    Seed,
    farm::{
        Reach, Strategy,
        trials::{Progress, Series, Summary},
    },
    files::{csv, text::printable},
    script::{EarliestWarnings, Rules, Sorter},
};
use indicatif::HumanCount;
use serde::Serialize;

const EXAMPLES: &str = "\
Examples:
  tilefarm compare --size 32 --seed 1
  tilefarm compare field.csv --strategy bubble,cocktail
  tilefarm compare --preset nearly-sorted --trials 1000 --csv
  tilefarm compare --size 128x1 --preset shuffled --reach anywhere --strategy insertion,quicksort
  tilefarm compare --rules cactus --strategy farm.py,sparse";

const DEFAULT_TRIALS: u32 = 100;

// The arguments of `compare`: the fields, and the sorters to run on them.
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    field: FieldArgs,
    #[arg(long = "strategy", value_name = "A,B…", value_delimiter = ',')]
    #[arg(help = SorterName::help("The strategies to run, by default the first six"))]
    sorters: Vec<SorterName>,
    #[command(flatten)]
    effort: EffortArg,
    #[command(flatten)]
    reach: ReachArg,
    /// Rank scripts that farm from bare grass, by their time on this leaderboard: cactus-single or
    /// cactus. The strategies are then scripts, or the examples full-field and sparse
    #[arg(long, value_name = "NAME", conflicts_with_all = ["file", "size", "preset", "effort", "reach"])]
    rules: Option<Rules>,
    /// How many fields, with seeds that count up [default: 100, or 1 if all would be the same]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=super::MAX_TRIALS))]
    trials: Option<u32>,
    /// Print an object for each strategy
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// Print a header, and a row for each strategy
    #[arg(long)]
    csv: bool,
}

/// How one strategy did over all trials, as a row of the table or an object of `--json`.
#[derive(Serialize)]
struct Report<'a> {
    strategy: &'a str,
    #[serde(flatten)]
    summary: Summary,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    if let Some(rules) = args.rules {
        let programs = ranking::load(&args.sorters, rules)?;
        let trials = args.trials.unwrap_or(DEFAULT_TRIALS);
        let seed = seed_or_fresh(args.field.generated.seed);
        return print(&ranking::run(&programs, (rules, seed), trials)?, &args);
    }
    let mut sorters = SorterName::load_all(&args.sorters, args.effort)?;
    if sorters.is_empty() {
        sorters.extend(Strategy::FOR_ONE_DRONE.iter().copied().map(Sorter::BuiltIn));
    }
    let reach = args.reach.for_sorters(&sorters)?;
    let series = args.field.series(sorters.iter().any(Sorter::is_script))?;
    let trials = args.trials.unwrap_or(if series.uses_seed() { DEFAULT_TRIALS } else { 1 });
    print(&compare(&sorters, &series, reach, trials)?, &args)
}

/// Prints the rows in the format that the arguments ask for.
fn print<R: Row>(rows: &[R], args: &Args) -> Result<(), Failure> {
    if args.json {
        return rows.iter().try_for_each(output::json);
    }
    let heading = |&name: &&str| if args.csv { name.to_owned() } else { name.replace('_', " ") };
    let mut lines = vec![R::COLUMNS.iter().map(heading).collect()];
    lines.extend(rows.iter().map(|row| row.cells(!args.csv)));
    output::line(if args.csv { csv::table(&lines) } else { table::aligned(&lines) })
}

/// Runs each sorter on the same fields. It stops at the first script that fails.
fn compare<'a>(
    sorters: &'a [Sorter],
    series: &Series,
    reach: Reach,
    trials: u32,
) -> Result<Vec<Report<'a>>, Failure> {
    let progress = Progress::default();
    let total = u64::from(trials) * sorters.len() as u64;
    let report = |sorter: &'a Sorter| {
        let mut printer = output::NotePrinter::default();
        if let Sorter::Script(program) = sorter {
            if let Some(rules) = program.likely_rules() {
                let name = printable(program.name());
                let rules = rules.name();
                output::note(format_args!(
                    "{name} seems to farm from bare grass; to time that, add --rules {rules}"
                ));
            }
            // Run a script once alone, so that a runaway fails once and not on every core at once.
            let first = series.field(0).with_reach(reach);
            sorter::sort_and_report(sorter, &first, series.seed, None, &mut printer)
                .map_err(|failure| with_its_seed(failure, series.seed))?;
        }
        let earliest = EarliestWarnings::default();
        let trials = series.run(trials, &progress, |field, seed| {
            let field = &field.with_reach(reach);
            let Sorter::Script(program) = sorter else {
                return sorter.sort(field, seed, &progress.token).map_err(|error| (seed, error));
            };
            let (trace, report) = program.sort(field, seed, None, &progress.token);
            // The trials' seeds count up from the series' seed.
            let trial_number = seed.0.wrapping_sub(series.seed.0);
            earliest.add(trial_number, &report.outcome.warnings);
            match report.outcome.error {
                Some(error) => Err((seed, error)),
                None => Ok(trace),
            }
        });
        printer.print_new(&earliest.in_order());
        let trials = trials.map_err(|(seed, error)| with_its_seed(error.into(), seed))?;
        let mut summary = Summary::of(&trials);
        if !sorter.compares() {
            summary.mean_comparisons = None;
        }
        Ok(Report { strategy: sorter.name(), summary })
    };
    output::with_progress(
        || output::status_of_runs(&progress, total),
        || sorters.iter().map(report).collect(),
    )
}

/// Adds to a script's error how to repeat it, and how to get a table in spite of it.
fn with_its_seed(failure: Failure, seed: Seed) -> Failure {
    let advice = "`tilefarm grade` goes on past a script that fails.";
    failure.with_line(format!("It failed with --seed {seed}. {advice}"))
}

impl Row for Report<'_> {
    const COLUMNS: &'static [&'static str] = &[
        "strategy",
        "trials",
        "mean_ticks",
        "min_ticks",
        "max_ticks",
        "mean_moves",
        "mean_swaps",
        "sorted_trials",
        "mean_comparisons",
    ];

    fn cells(&self, is_for_people: bool) -> Vec<String> {
        let count =
            |it: u64| if is_for_people { HumanCount(it).to_string() } else { it.to_string() };
        let mean = |it: f64| if is_for_people { table::one_decimal(it) } else { it.to_string() };
        let summary = self.summary;
        vec![
            self.strategy.to_owned(),
            count(summary.trials as u64),
            mean(summary.mean_ticks),
            count(summary.min_ticks),
            count(summary.max_ticks),
            mean(summary.mean_moves),
            mean(summary.mean_swaps),
            count(summary.sorted_trials as u64),
            summary.mean_comparisons.map(mean).unwrap_or_default(),
        ]
    }
}
