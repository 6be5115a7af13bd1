//! `tilefarm sort`: one strategy on one field.

use super::{
    Failure,
    field_args::FieldArgs,
    output,
    run::LimitArgs,
    sorter::{self, SorterName},
    table,
};
use crate::{
    Seed,
    farm::{Field, Size, Strategy, Trace},
    script,
};
use indicatif::HumanCount;
use serde::Serialize;
use std::fmt;

const EXAMPLES: &str = "\
Examples:
  tilefarm sort field.csv --strategy cocktail
  tilefarm sort --size 8 --strategy mine.py
  echo 2 3 4 5 1 | tilefarm sort -
  tilefarm sort --size 12x5 --seed 1 --preset few-unique --json";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    field: FieldArgs,
    #[arg(long, value_name = "NAME|SCRIPT.py", help = SorterName::help("How to sort"))]
    #[arg(default_value = Strategy::default().name())]
    strategy: SorterName,
    #[command(flatten)]
    limit: LimitArgs,
    /// Print one object, with both fields and the drone's plan
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let sorter = args.strategy.load()?;
    let series = args.field.series(sorter.is_script())?;
    let field = series.field(0);
    let (trace, run) = sorter::sort_and_report(&sorter, &field, series.seed, args.limit.max_ticks)?;
    let seed = (sorter.is_script() || series.uses_seed()).then_some(series.seed);
    let report = Report::new(sorter.name(), seed, &field, &trace, run);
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
    game_ticks: u64,
    drones: usize,
    output: Vec<String>,
}

impl<'a> Report<'a> {
    fn new(
        strategy: &'a str,
        seed: Option<Seed>,
        start: &Field,
        trace: &Trace,
        run: script::Report,
    ) -> Self {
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
            harvest: end.harvest_at(run.outcome.cell).amount(),
            plan: trace.plan(),
            game_ticks: run.outcome.game_ticks,
            drones: run.outcome.drones,
            output: run.output,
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
        output::write_printed(formatter, &self.output)?;
        let same_extent = self.start.len() == self.end.len();
        if same_extent && self.width.max(self.height) <= MAX_PICTURED_SIDE {
            writeln!(formatter, "{}\n", self.picture())?;
        }
        writeln!(formatter, "strategy  {}", self.strategy)?;
        writeln!(formatter, "field     {}×{}", self.width, self.height)?;
        let (ticks, game_ticks) = (HumanCount(self.ticks), HumanCount(self.game_ticks));
        writeln!(formatter, "ticks     {ticks} ({game_ticks} game ticks)")?;
        writeln!(formatter, "moves     {}", HumanCount(self.moves))?;
        writeln!(formatter, "swaps     {}", HumanCount(self.swaps))?;
        if self.passes > 0 {
            writeln!(
                formatter,
                "passes    {} ({} with a swap)",
                self.passes, self.swapping_passes
            )?;
        }
        if self.drones > 1 {
            writeln!(formatter, "drones    {}", self.drones)?;
        }
        writeln!(formatter, "sorted    {}", if self.sorted { "yes" } else { "no" })?;
        write!(formatter, "harvest   {}", HumanCount(self.harvest))
    }
}
