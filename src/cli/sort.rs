//! `tilefarm sort`: one strategy on one field.

use super::{
    Failure,
    field_args::FieldArgs,
    output, profile,
    run::LimitArgs,
    sorter::{self, EffortArg, ReachArg, SorterName},
    table,
};
use crate::{
    Seed,
    farm::{DroneId, Field, Reach, Size, Strategy, Trace, planner},
    files::text::printable,
    script::{self, GAME_TICKS_PER_ACTION, ProfiledLine, Scenario, Sorter},
};
use indicatif::HumanCount;
use serde::Serialize;
use std::fmt;

const EXAMPLES: &str = "\
Examples:
  tilefarm sort field.csv --strategy cocktail
  tilefarm sort --size 8 --strategy mine.py
  tilefarm sort --size 16 --seed 1 --strategy planner --effort 3
  tilefarm sort --size 128x1 --preset shuffled --strategy quicksort --reach anywhere
  echo 2 3 4 5 1 | tilefarm sort -
  tilefarm sort --size 12x5 --seed 1 --preset few-unique --json";

// The arguments of `sort`: the field, and what sorts it.
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    field: FieldArgs,
    #[arg(long, value_name = "NAME|SCRIPT.py", help = SorterName::help("How to sort"))]
    #[arg(default_value = Strategy::default().name())]
    strategy: SorterName,
    #[command(flatten)]
    effort: EffortArg,
    #[command(flatten)]
    reach: ReachArg,
    #[command(flatten)]
    limit: LimitArgs,
    /// Also show the game ticks that each line took, the costliest first
    #[arg(long)]
    profile: bool,
    /// Print one object, with both fields and the drone's plan
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: Args) -> Result<(), Failure> {
    let sorter = args.strategy.load(args.effort)?;
    let reach = args.reach.for_sorters(std::slice::from_ref(&sorter))?;
    let series = args.field.series(sorter.is_script())?;
    let field = series.field(0).with_reach(reach);
    if args.profile && sorter.program(&field).is_none() {
        return Err(sorter::runs_no_script("--profile times", &sorter));
    }
    let max_ticks = args.limit.max_ticks;
    let notes = &mut output::NotePrinter::default();
    let (trace, run) = sorter::sort_and_report(&sorter, &field, series.seed, max_ticks, notes)?;
    let is_idle = run.as_ref().is_some_and(|run| run.outcome.did_nothing);
    if is_idle
        && let Sorter::Script(program) = &sorter
        && let Some(uncalled) = program.uncalled_message()
    {
        output::note(uncalled.map_texts(printable));
    }
    let seed = (sorter.is_script() || series.uses_seed()).then_some(series.seed);
    let mut profile = None;
    if args.profile
        && let Some(run) = &run
        && let Some(program) = sorter.program(&field)
    {
        let scenario = Scenario::Sort(field.clone());
        profile = Some(program.profile(&scenario, series.seed, max_ticks, &run.outcome));
    }
    let report = Report { profile, ..Report::new(&sorter, seed, &field, &trace, run) };
    if args.json { output::json(&report) } else { output::line(report) }
}

/// A field's rows, northmost first, with `None` where no cactus stands.
type Rows = Vec<Vec<Option<Size>>>;

/// All that is known of one sort, as text for people or as the object of `--json`.
#[derive(Serialize)]
struct Report<'a> {
    strategy: &'a str,
    reach: &'static str,
    seed: Option<Seed>,
    width: u8,
    height: u8,
    start: Rows,
    end: Rows,
    moves: u64,
    swaps: u64,
    /// This is `None` for the planner, which sees every size at once.
    comparisons: Option<u64>,
    ticks: u64,
    /// No plan for this field takes fewer ticks. It is computed only for the planner.
    lower_bound: Option<u64>,
    passes: usize,
    swapping_passes: usize,
    sorted: bool,
    harvest: u64,
    plan: Option<String>,
    game_ticks: u64,
    drones: usize,
    output: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    profile: Option<Vec<ProfiledLine>>,
}

impl<'a> Report<'a> {
    fn new(
        sorter: &'a Sorter,
        seed: Option<Seed>,
        start: &Field,
        trace: &Trace,
        run: Option<script::Report>,
    ) -> Self {
        let end = trace.end();
        let tally = trace.tally();
        let (last_cell, game_ticks, drones, output) = match run {
            Some(script::Report { outcome, output }) => {
                (outcome.cell, outcome.game_ticks, outcome.drones, output)
            }
            // With no script, the game ticks are those of the actions alone.
            None => {
                let cell = end.drone(DroneId::FIRST).unwrap_or_default();
                (cell, tally.ticks * GAME_TICKS_PER_ACTION as u64, trace.most_drones(), Vec::new())
            }
        };
        Self {
            strategy: sorter.name(),
            reach: start.reach().name(),
            seed,
            width: start.extent().width(),
            height: start.extent().height(),
            start: start.rows().map(|row| row.iter().copied().map(Some).collect()).collect(),
            end: end.rows(),
            moves: tally.moves,
            swaps: tally.swaps,
            comparisons: sorter.compares().then(|| trace.comparisons()),
            ticks: tally.ticks,
            lower_bound: sorter.effort().map(|_| planner::lower_bound(start)),
            passes: trace.passes().len(),
            swapping_passes: trace.passes().iter().filter(|pass| pass.swapped).count(),
            sorted: end.is_sorted(),
            harvest: end.harvest_at(last_cell).amount(),
            plan: trace.plan(),
            game_ticks,
            drones,
            output,
            profile: None,
        }
    }

    /// Draws the field before and after, side by side.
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
        let has_same_height = self.start.len() == self.end.len();
        if has_same_height && self.width.max(self.height) <= MAX_PICTURED_SIDE {
            writeln!(formatter, "{}\n", self.picture())?;
        }
        let mut row =
            |name: &str, value: &dyn fmt::Display| writeln!(formatter, "{name:10}{value}");
        row("strategy", &printable(self.strategy))?;
        row("field", &format!("{}×{}", self.width, self.height))?;
        if self.reach != Reach::default().name() {
            row("reach", &self.reach)?;
        }
        let ticks = HumanCount(self.ticks);
        let game_ticks = HumanCount(self.game_ticks);
        row("ticks", &format!("{ticks} ({game_ticks} game ticks)"))?;
        if let Some(bound) = self.lower_bound.map(HumanCount) {
            row("bound", &format!("{bound} (proven: no plan takes fewer ticks)"))?;
        }
        row("moves", &HumanCount(self.moves))?;
        row("swaps", &HumanCount(self.swaps))?;
        if let Some(comparisons) = self.comparisons {
            row("compared", &HumanCount(comparisons))?;
        }
        if self.passes > 0 {
            row("passes", &format!("{} ({} with a swap)", self.passes, self.swapping_passes))?;
        }
        if self.drones > 1 {
            row("drones", &self.drones)?;
        }
        row("sorted", &if self.sorted { "yes" } else { "no" })?;
        write!(formatter, "harvest   {}", HumanCount(self.harvest))?;
        profile::write(formatter, self.profile.as_deref())
    }
}
