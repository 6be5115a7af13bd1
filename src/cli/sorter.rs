//! What `--strategy` names.

use super::{Failure, output};
use crate::{
    Seed, UnknownName,
    farm::{Field, Strategy, Trace},
    script::{Program, Report},
};
use std::{
    path::{Path, PathBuf},
    str::FromStr,
};

/// Something that sorts a field.
#[derive(Clone, Debug)]
pub(super) enum Sorter<Script = PathBuf> {
    BuiltIn(Strategy),
    Script(Script),
}

impl Sorter {
    pub(super) fn built_ins() -> Vec<Self> {
        Strategy::ALL.iter().copied().map(Self::BuiltIn).collect()
    }

    /// The help for an argument that takes sorters, with the names to choose from.
    pub(super) fn help(lead: &str) -> String {
        let names: Vec<_> = Strategy::ALL.iter().map(|strategy| strategy.name()).collect();
        format!("{lead}: {}, or a script's FILE.py", names.join(", "))
    }

    /// Reads and compiles a script.
    pub(super) fn load(&self) -> Result<Sorter<Program>, Failure> {
        Ok(match self {
            Self::BuiltIn(strategy) => Sorter::BuiltIn(*strategy),
            Self::Script(path) => Sorter::Script(Program::open(path)?),
        })
    }
}

impl Sorter<Program> {
    pub(super) fn name(&self) -> &str {
        match self {
            Self::BuiltIn(strategy) => strategy.name(),
            Self::Script(program) => program.name(),
        }
    }

    /// Whether the seed matters even on a given field, because a script may use chance.
    pub(super) fn is_script(&self) -> bool {
        matches!(self, Self::Script(_))
    }

    pub(super) fn sort(&self, field: &Field, seed: Seed) -> Result<Trace, Failure> {
        match self {
            Self::BuiltIn(strategy) => Ok(strategy.sort(field)),
            Self::Script(_) => Ok(self.sort_and_report(field, seed, None)?.0),
        }
    }

    /// A built-in strategy has its game ticks from its script, and its passes from itself.
    pub(super) fn sort_and_report(
        &self,
        field: &Field,
        seed: Seed,
        max_ticks: Option<u64>,
    ) -> Result<(Trace, Report), Failure> {
        let (trace, report) = match self {
            Self::BuiltIn(strategy) => {
                let twin = Program::from_text(
                    strategy.name(),
                    &strategy.script_for(field.extent()),
                    None,
                )?;
                // It is known to end, however long it takes.
                let (_, report) = twin.sort(field, seed, max_ticks.or(Some(u64::MAX)));
                (strategy.sort(field), report)
            }
            Self::Script(program) => program.sort(field, seed, max_ticks),
        };
        Ok((trace, output::unless_failed(report)?))
    }
}

impl FromStr for Sorter {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let path = Path::new(name);
        let is_script = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("py"));
        name.parse().map(Self::BuiltIn).or_else(|unknown| {
            if is_script || path.is_file() { Ok(Self::Script(path.into())) } else { Err(unknown) }
        })
    }
}
