//! `tilefarm sort`: one strategy on one field.

use super::{Failure, field_args::FieldArgs, output, sorter::Sorter, table};
use crate::{
    Seed,
    farm::{DroneId, Field, Size, Strategy, Trace},
};
use indicatif::HumanCount;
use serde::Serialize;
use std::fmt;

const EXAMPLES: &str = "\
Examples:
  tilefarm sort field.csv --strategy cocktail
  echo 2 3 4 5 1 | tilefarm sort -
  tilefarm sort --size 12x5 --seed 1 --preset few-unique --json";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    field: FieldArgs,
    #[arg(long, value_name = "NAME", help = Sorter::help("How to sort"))]
    #[arg(default_value = Strategy::default().name())]
    strategy: Sorter,
    /// Print one object, with both fields and the drone's plan
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let series = args.field.series()?;
    let field = series.field(0);
    let trace = args.strategy.sort(&field, series.seed)?;
    let seed = series.uses_seed().then_some(series.seed);
    let report = Report::new(args.strategy.name(), seed, &field, &trace);
    if args.json { output::json(&report) } else { output::line(report) }
}

/// The northmost first; `None` where no cactus stands.
type Rows = Vec<Vec<Option<Size>>>;

#[derive(Serialize)]
struct Report<'a> {
    strategy: &'a str,
    seed: Option<Seed>,
    width: u8,
    height: u8,
    start: Rows,
    end: Rows,
    moves: u64,
    swaps: u64,
    ticks: u64,
    passes: usize,
    swapping_passes: usize,
    sorted: bool,
    harvest: u64,
    plan: Option<String>,
}

impl<'a> Report<'a> {
    fn new(strategy: &'a str, seed: Option<Seed>, start: &Field, trace: &Trace) -> Self {
        let (end, tally) = (trace.end(), trace.tally());
        Self {
            strategy,
            seed,
            width: start.extent().width(),
            height: start.extent().height(),
            start: start.rows().map(|row| row.iter().copied().map(Some).collect()).collect(),
            end: end.rows(),
            moves: tally.moves,
            swaps: tally.swaps,
            ticks: tally.ticks,
            passes: trace.passes().len(),
            swapping_passes: trace.passes().iter().filter(|pass| pass.swapped).count(),
            sorted: end.is_sorted(),
            harvest: end.drone(DroneId::FIRST).map_or(0, |cell| end.harvest_at(cell).amount()),
            plan: trace.plan(),
        }
    }

    /// The field before and after, side by side.
    fn picture(&self) -> String {
        let cell = |size: &Option<Size>| size.map_or(".".to_owned(), |size| size.to_string());
        let rows = self.start.iter().zip(&self.end).enumerate().map(|(index, (start, end))| {
            let between = if index == self.start.len() / 2 { " → " } else { "" };
            start.iter().map(cell).chain([between.to_owned()]).chain(end.iter().map(cell)).collect()
        });
        table::grid(&rows.collect::<Vec<_>>())
    }
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        /// Two fields with longer sides would not fit a terminal.
        const MAX_PICTURED_SIDE: u8 = 16;
        if self.width.max(self.height) <= MAX_PICTURED_SIDE {
            writeln!(formatter, "{}\n", self.picture())?;
        }
        writeln!(formatter, "strategy  {}", self.strategy)?;
        writeln!(formatter, "field     {}×{}", self.width, self.height)?;
        writeln!(formatter, "ticks     {}", HumanCount(self.ticks))?;
        writeln!(formatter, "moves     {}", HumanCount(self.moves))?;
        writeln!(formatter, "swaps     {}", HumanCount(self.swaps))?;
        writeln!(formatter, "passes    {} ({} with a swap)", self.passes, self.swapping_passes)?;
        writeln!(formatter, "sorted    {}", if self.sorted { "yes" } else { "no" })?;
        write!(formatter, "harvest   {}", HumanCount(self.harvest))
    }
}
