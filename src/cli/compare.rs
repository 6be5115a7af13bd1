//! `tilefarm compare`: several strategies on the same fields.

use super::{
    Failure,
    field_args::FieldArgs,
    output,
    sorter::{self, EffortArg, SorterName},
    table,
};
use crate::{
    Seed,
    farm::{
        Strategy,
        trials::{Progress, Series, Summary},
    },
    files::csv,
    script::{Note, Notes, Sorter},
};
use indicatif::HumanCount;
use serde::Serialize;
use std::sync::{Mutex, PoisonError};

const EXAMPLES: &str = "\
Examples:
  tilefarm compare --size 32 --seed 1
  tilefarm compare field.csv --strategy bubble,cocktail
  tilefarm compare --preset nearly-sorted --trials 1000 --csv";

const DEFAULT_TRIALS: u32 = 100;

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    field: FieldArgs,
    #[arg(long = "strategy", value_name = "A,B…", value_delimiter = ',')]
    #[arg(help = SorterName::help("The strategies to run, by default all but the planner"))]
    sorters: Vec<SorterName>,
    #[command(flatten)]
    effort: EffortArg,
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

#[derive(Serialize)]
struct Report<'a> {
    strategy: &'a str,
    #[serde(flatten)]
    summary: Summary,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let mut sorters = SorterName::load_all(&args.sorters, args.effort)?;
    if sorters.is_empty() {
        sorters.extend(Strategy::ALL.iter().copied().map(Sorter::BuiltIn));
    }
    let series = args.field.series(sorters.iter().any(Sorter::is_script))?;
    let trials = args.trials.unwrap_or(if series.uses_seed() { DEFAULT_TRIALS } else { 1 });
    let reports = compare(&sorters, &series, trials)?;
    if args.json {
        reports.iter().try_for_each(output::json)
    } else if args.csv {
        output::line(csv(&reports))
    } else {
        output::line(readable(&reports))
    }
}

fn compare<'a>(
    sorters: &'a [Sorter],
    series: &Series,
    trials: u32,
) -> Result<Vec<Report<'a>>, Failure> {
    let (progress, total) = (Progress::default(), u64::from(trials) * sorters.len() as u64);
    let status = || {
        let done = progress.done();
        (done as f32 / total as f32, format!("{done} of {total} runs"))
    };
    let report = |sorter: &'a Sorter| {
        let mut printer = output::NotePrinter::default();
        if sorter.is_script() {
            // Run a script once alone, so that a runaway fails once and not on every core at once.
            sorter::sort_and_report(sorter, &series.field(0), series.seed, None, &mut printer)
                .map_err(|failure| with_its_seed(failure, series.seed))?;
        }
        let earliest = Mutex::new(EarliestNotes::default());
        let trials = series.run(trials, &progress, |field, seed| {
            let Sorter::Script(program) = sorter else {
                return sorter.sort(field, seed, &progress.token).map_err(|error| (seed, error));
            };
            let (trace, report) = program.sort(field, seed, None, &progress.token);
            let mut earliest = earliest.lock().unwrap_or_else(PoisonError::into_inner);
            earliest.add(seed.0.wrapping_sub(series.seed.0), &report.outcome.notes);
            report.outcome.error.map_or(Ok(trace), |error| Err((seed, error)))
        });
        printer
            .print_new(&earliest.into_inner().unwrap_or_else(PoisonError::into_inner).in_order());
        let trials = trials.map_err(|(seed, error)| with_its_seed(error.into(), seed))?;
        Ok(Report { strategy: sorter.name(), summary: Summary::of(&trials) })
    };
    output::with_progress(status, || sorters.iter().map(report).collect())
}

/// Adds to a script's error how to repeat it, and how to get a table in spite of it.
fn with_its_seed(failure: Failure, seed: Seed) -> Failure {
    let Failure::BadInput(error) = failure else { return failure };
    Failure::BadInput(format!(
        "{error}\nIt failed with --seed {seed}. `tilefarm grade` goes on past a script that fails."
    ))
}

/// Each note as the earliest trial made it, so that the order of the threads does not show.
#[derive(Default)]
struct EarliestNotes(Vec<((u64, usize), Note)>);

impl EarliestNotes {
    fn add(&mut self, trial: u64, notes: &Notes) {
        for (index, note) in notes.as_slice().iter().enumerate() {
            let new = ((trial, index), note.clone());
            match self.0.iter_mut().find(|(_, known)| known.cause == note.cause) {
                Some(known) if new.0 < known.0 => *known = new,
                Some(_) => {}
                None => self.0.push(new),
            }
        }
    }

    fn in_order(mut self) -> Notes {
        self.0.sort_by_key(|&(order, _)| order);
        let mut notes = Notes::default();
        self.0.into_iter().for_each(|(_, note)| notes.add(note));
        notes
    }
}

const COLUMNS: [&str; 8] = [
    "strategy",
    "trials",
    "mean_ticks",
    "min_ticks",
    "max_ticks",
    "mean_moves",
    "mean_swaps",
    "sorted_trials",
];

impl Report<'_> {
    /// Formats the figures in the order of [`COLUMNS`].
    fn row(&self, count: fn(u64) -> String, mean: fn(f64) -> String) -> Vec<String> {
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
        ]
    }
}

fn csv(reports: &[Report]) -> String {
    let mut rows = vec![COLUMNS.map(str::to_owned).to_vec()];
    let (count, mean) = (|count: u64| count.to_string(), |mean: f64| mean.to_string());
    rows.extend(reports.iter().map(|report| report.row(count, mean)));
    csv::table(&rows)
}

fn readable(reports: &[Report]) -> String {
    let count = |count| HumanCount(count).to_string();
    let mut rows = vec![COLUMNS.map(|name| name.replace('_', " ")).to_vec()];
    rows.extend(reports.iter().map(|report| report.row(count, table::one_decimal)));
    table::aligned(&rows)
}
