//! Anything that sorts a field: a built-in strategy, or someone's script.

use super::{Program, ScriptError};
use crate::{
    Seed,
    farm::{Extent, Field, Strategy, Trace},
    files,
};
use std::path::Path;

#[derive(Clone, Debug)]
pub(crate) enum Sorter {
    BuiltIn(Strategy),
    Script(Program),
}

impl Sorter {
    pub(crate) fn is_script_path(path: &Path) -> bool {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("py"))
    }

    /// A strategy's name, or a script's path as it was given.
    pub(crate) fn name(&self) -> &str {
        match self {
            Self::BuiltIn(strategy) => strategy.name(),
            Self::Script(program) => program.name(),
        }
    }

    /// If so the seed matters even on a given field, because a script may use chance.
    pub(crate) fn is_script(&self) -> bool {
        matches!(self, Self::Script(_))
    }

    /// The name without a script's folder.
    pub(crate) fn short_name(&self) -> &str {
        files::file_name(self.name())
    }

    /// The code that sorts a field of this extent: for a built-in strategy, its twin script.
    pub(crate) fn program(&self, extent: Extent) -> Result<Program, ScriptError> {
        match self {
            Self::BuiltIn(strategy) => Program::from_text(
                &format!("{}.py", strategy.name()),
                &strategy.script_for(extent),
                None,
            ),
            Self::Script(program) => Ok(program.clone()),
        }
    }

    /// The run as far as it got, and the error that ended it, if one did.
    pub(crate) fn attempt(&self, field: &Field, seed: Seed) -> (Trace, Option<ScriptError>) {
        match self {
            Self::BuiltIn(strategy) => (strategy.sort(field), None),
            Self::Script(program) => {
                let (trace, report) = program.sort(field, seed, None);
                (trace, report.outcome.error)
            }
        }
    }

    pub(crate) fn sort(&self, field: &Field, seed: Seed) -> Result<Trace, ScriptError> {
        let (trace, error) = self.attempt(field, seed);
        error.map_or(Ok(trace), Err)
    }
}
