//! What `--strategy` names.

use super::{Failure, output};
use crate::{
    Seed, UnknownName,
    farm::{Field, Strategy, Trace},
    script::{Program, Report, Sorter},
};
use std::{
    path::{Path, PathBuf},
    str::FromStr,
};

#[derive(Clone, Debug)]
pub(super) enum SorterName {
    BuiltIn(Strategy),
    Script(PathBuf),
}

impl SorterName {
    pub(super) fn built_ins() -> Vec<Self> {
        Strategy::ALL.iter().copied().map(Self::BuiltIn).collect()
    }

    /// The help for an argument that takes sorters, with the names to choose from.
    pub(super) fn help(lead: &str) -> String {
        let names: Vec<_> = Strategy::ALL.iter().map(|strategy| strategy.name()).collect();
        format!("{lead}: {}, or a script's FILE.py", names.join(", "))
    }

    /// Reads and compiles a script.
    pub(super) fn load(&self) -> Result<Sorter, Failure> {
        Ok(match self {
            Self::BuiltIn(strategy) => Sorter::BuiltIn(*strategy),
            Self::Script(path) => Sorter::Script(Program::open(path)?),
        })
    }

    pub(super) fn load_all(names: &[Self]) -> Result<Vec<Sorter>, Failure> {
        names.iter().map(Self::load).collect()
    }
}

/// A built-in strategy has its game ticks from its script, and its passes from itself.
pub(super) fn sort_and_report(
    sorter: &Sorter,
    field: &Field,
    seed: Seed,
    max_ticks: Option<u64>,
) -> Result<(Trace, Report), Failure> {
    // A built-in strategy is known to end, however long it takes.
    let max_ticks = max_ticks.or((!sorter.is_script()).then_some(u64::MAX));
    let (trace, report) = sorter.program(field.extent())?.sort(field, seed, max_ticks);
    let report = output::unless_failed(report)?;
    Ok((if sorter.is_script() { trace } else { sorter.sort(field, seed)? }, report))
}

impl FromStr for SorterName {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let path = Path::new(name);
        name.parse().map(Self::BuiltIn).or_else(|unknown| {
            if Sorter::is_script_path(path) || path.is_file() {
                Ok(Self::Script(path.into()))
            } else {
                Err(unknown)
            }
        })
    }
}
