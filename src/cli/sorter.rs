//! The `--strategy`, `--effort` and `--reach` arguments.

use super::{Failure, output};
use crate::{
    Seed, UnknownName,
    farm::{Field, Reach, Strategy, Trace, planner::Effort},
    names,
    progress::ProgressToken,
    script::{Example, Program, Report, Sorter},
};
use clap::builder::{PathBufValueParser, TypedValueParser, ValueParser, ValueParserFactory};
use std::path::PathBuf;

/// One value of `--strategy`, before any script that it names has been read.
#[derive(Clone, Debug)]
pub(super) enum SorterName {
    BuiltIn(Strategy),
    Planner,
    Script(PathBuf),
    /// A built-in script that farms from bare grass, which only `compare --rules` accepts.
    Example(Example),
}

impl SorterName {
    /// Returns the help for an argument that takes sorters, with the names to choose from.
    pub(super) fn help(lead: &str) -> String {
        let names: Vec<_> = Sorter::ready_made().map(|sorter| sorter.name().to_owned()).collect();
        format!("{lead}: {}, or a script's FILE.py", names.join(", "))
    }

    /// Makes the sorter. A script is read and compiled here.
    pub(super) fn load(&self, EffortArg { effort }: EffortArg) -> Result<Sorter, Failure> {
        Ok(match self {
            Self::BuiltIn(strategy) => Sorter::BuiltIn(*strategy),
            Self::Planner => Sorter::Planner(effort.unwrap_or_default()),
            Self::Script(path) => Sorter::Script(Program::open(path)?),
            Self::Example(example) => {
                let name = example.name();
                let cause = format!("{name} farms from bare grass, so it needs `compare --rules`");
                return Err(Failure::BadInput(cause));
            }
        })
    }

    pub(super) fn load_all(names: &[Self], effort: EffortArg) -> Result<Vec<Sorter>, Failure> {
        names.iter().map(|name| name.load(effort)).collect()
    }
}

/// Parses from a path and not a string, because a script's path need not be UTF-8.
impl ValueParserFactory for SorterName {
    type Parser = ValueParser;

    fn value_parser() -> ValueParser {
        let named = |path: PathBuf| match path.to_string_lossy().parse() {
            Ok(Sorter::BuiltIn(strategy)) => Ok(Self::BuiltIn(strategy)),
            // No name parses as a script.
            Ok(_) => Ok(Self::Planner),
            Err(_) if Sorter::is_script_path(&path) || path.is_file() => Ok(Self::Script(path)),
            Err(_) if is_near_an_example(&path.to_string_lossy()) => {
                path.to_string_lossy().parse().map(Self::Example)
            }
            Err(unknown) => Err::<_, UnknownName>(unknown),
        };
        PathBufValueParser::new().try_map(named).into()
    }
}

/// Whether `typed` is an example's name or a typo of one, so that an error should suggest that.
fn is_near_an_example(typed: &str) -> bool {
    names::nearest(typed.trim(), Example::ALL.map(Example::name)).is_some()
}

// The `--effort` option, which every command that can run the planner shares.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub(super) struct EffortArg {
    #[arg(long, value_name = "N", value_parser = parse_effort, allow_negative_numbers = true)]
    #[arg(help = format!(
        "How hard the planner searches, {} to {}; each level about doubles the work [default: {}]",
        Effort::MIN.get(), Effort::MAX.get(), Effort::default().get(),
    ))]
    effort: Option<Effort>,
}

// The `--reach` option, which every command that sorts a field shares.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub(super) struct ReachArg {
    /// neighbours: a drone flies and swaps. anywhere: a crane compares or exchanges any two cells
    /// [default: neighbours]
    #[arg(long, value_name = "REACH")]
    pub(super) reach: Option<Reach>,
}

impl ReachArg {
    /// Returns the reach, or refuses one that a sorter cannot work with.
    pub(super) fn for_sorters(self, sorters: &[Sorter]) -> Result<Reach, Failure> {
        let reach = self.reach.unwrap_or_default();
        for sorter in sorters {
            sorter.check_reach(reach).map_err(Failure::bad_input)?;
        }
        Ok(reach)
    }
}

fn parse_effort(text: &str) -> Result<Effort, String> {
    let effort = text.trim().parse().ok().and_then(Effort::new);
    effort.ok_or_else(|| format!("the effort is {} to {}", Effort::MIN.get(), Effort::MAX.get()))
}

/// Refuses an option that needs a script. `what` names the option, and says what it does to one.
pub(super) fn runs_no_script(what: &str, sorter: &Sorter) -> Failure {
    Failure::BadInput(match sorter {
        Sorter::Planner(_) => format!("{what} a script, and the planner runs none"),
        _ => format!("{what} a script, and {} runs none with this reach", sorter.name()),
    })
}

/// Sorts `field`, and returns the trace and the script's report. A built-in strategy that has a
/// script runs twice: natively for its passes, and as that script for the report.
pub(super) fn sort_and_report(
    sorter: &Sorter,
    field: &Field,
    seed: Seed,
    max_ticks: Option<u64>,
    notes: &mut output::NotePrinter,
) -> Result<(Trace, Option<Report>), Failure> {
    let token = ProgressToken::default();
    let Some(program) = sorter.program(field) else {
        if max_ticks.is_some() {
            return Err(runs_no_script("--max-ticks limits", sorter));
        }
        let status = || (token.fraction(), "planning".to_owned());
        let trace = output::with_progress(status, || sorter.sort(field, seed, &token))?;
        return Ok((trace, None));
    };
    // A built-in strategy always ends, so it needs no limit. `None` would mean the usual limit on
    // steps, so it gets a limit that is never reached.
    let max_ticks = if sorter.is_script() { max_ticks } else { max_ticks.or(Some(u64::MAX)) };
    let (trace, report) = program.sort(field, seed, max_ticks, &ProgressToken::default());
    notes.print_new(&report.outcome.warnings);
    let report = output::unless_failed(report)?;
    let trace = if sorter.is_script() { trace } else { sorter.sort(field, seed, &token)? };
    Ok((trace, Some(report)))
}
