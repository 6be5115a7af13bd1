//! `tilefarm compare --rules`: whole-farm scripts, ranked by their leaderboard time.

use super::{Failure, output, sorter::SorterName, table::Row};
use crate::{
    Seed,
    farm::trials::Progress,
    files::text::printable,
    script::{Example, Program, Rules, Standing, Times, rank},
};
use serde::Serialize;

/// One script's place in the ranking, as a row of the table or an object of `--json`.
#[derive(Serialize)]
pub(super) struct Report<'a> {
    strategy: &'a str,
    rank: Option<usize>,
    trials: usize,
    #[serde(flatten)]
    times: Times,
}

/// A script in the ranking: the name that it was asked for by, and its program.
type Entrant = (String, Program);

/// Loads the scripts that are named, or else the examples.
pub(super) fn load(names: &[SorterName], rules: Rules) -> Result<Vec<Entrant>, Failure> {
    let examples = Example::ALL.map(SorterName::Example);
    let load = |name: &SorterName| match name {
        SorterName::Example(example) => Ok((example.name().into(), example.program(rules)?)),
        SorterName::Script(path) => Ok(Program::open(path).map(|it| (it.name().into(), it))?),
        SorterName::BuiltIn(_) | SorterName::Planner => Err(Failure::BadInput(
            "a built-in strategy sorts a planted field; with --rules, name a script's FILE.py, \
             full-field or sparse"
                .into(),
        )),
    };
    let names = if names.is_empty() { &examples[..] } else { names };
    names.iter().map(load).collect()
}

/// Runs every entrant on the same seeds, and returns their rows, the best first.
pub(super) fn run(
    entrants: &[Entrant],
    start: (Rules, Seed),
    trials: u32,
) -> Result<Vec<Report<'_>>, Failure> {
    let programs: Vec<_> = entrants.iter().map(|(_, program)| program.clone()).collect();
    let progress = Progress::default();
    let total = u64::from(trials) * programs.len() as u64;
    let work = || rank(&programs, start, trials, &progress);
    let report = |standing: Standing| {
        let (name, _) = &entrants[standing.lane];
        output::NotePrinter::default().print_new(&standing.warnings);
        if let Some((seed, error)) = standing.failure {
            return Err(Failure::from(error).with_line(format!("It failed with --seed {seed}.")));
        }
        if let Some((seed, why)) = standing.refusal() {
            output::note(format_args!(
                "{} has no rank: with --seed {seed}, {why}",
                printable(name)
            ));
        }
        let rank = standing.rank;
        let trials = standing.runs.len();
        let times = standing.times();
        Ok(Report { strategy: name, rank, trials, times })
    };
    let standings = output::with_progress(|| output::status_of_runs(&progress, total), work);
    standings.into_iter().map(report).collect()
}

impl Row for Report<'_> {
    const COLUMNS: &'static [&'static str] = &[
        "strategy",
        "rank",
        "trials",
        "mean_seconds",
        "margin_seconds",
        "min_seconds",
        "max_seconds",
        "accepted_trials",
    ];

    fn cells(&self, is_for_people: bool) -> Vec<String> {
        let missing = if is_for_people { "-" } else { "" };
        let or_none = |it: Option<String>| it.unwrap_or(missing.into());
        let seconds = |it: f64| if is_for_people { format!("{it:.3}") } else { it.to_string() };
        let times = self.times;
        vec![
            self.strategy.to_owned(),
            or_none(self.rank.map(|rank| rank.to_string())),
            self.trials.to_string(),
            or_none(times.mean_seconds.map(seconds)),
            or_none(times.margin_seconds.map(seconds)),
            or_none(times.min_seconds.map(seconds)),
            or_none(times.max_seconds.map(seconds)),
            times.accepted_trials.to_string(),
        ]
    }
}
