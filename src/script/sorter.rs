//! Anything that sorts a field: a built-in strategy, the planner, or someone's script.

use super::{Program, ScriptError};
use crate::{
    Seed, UnknownName,
    farm::{
        Field, Reach, Strategy, Trace,
        planner::{self, Effort},
    },
    files,
    message::{Message, message},
    names,
    progress::ProgressToken,
};
use serde::{Deserialize, Serialize};
use std::{path::Path, str::FromStr};

const PLANNER: &str = "planner";

/// A way to sort a field, which can be run, raced and compared with the others.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Sorter {
    /// A strategy, which sees only what a script can see.
    BuiltIn(Strategy),
    /// The planner, which sees the whole field at once.
    Planner(Effort),
    Script(Program),
}

impl Sorter {
    /// Returns the sorters that come with the game, in menu order.
    pub(crate) fn ready_made() -> impl Iterator<Item = Self> {
        Strategy::ALL.iter().copied().map(Self::BuiltIn).chain([Self::Planner(Effort::default())])
    }

    pub(crate) fn is_script_path(path: &Path) -> bool {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("py"))
    }

    /// Returns a strategy's name, or a script's path as it was given.
    pub(crate) fn name(&self) -> &str {
        match self {
            Self::BuiltIn(strategy) => strategy.name(),
            Self::Planner(_) => PLANNER,
            Self::Script(program) => program.name(),
        }
    }

    /// Whether this is a script. Then the seed matters even on a given field, because the script
    /// may call `random()`.
    pub(crate) fn is_script(&self) -> bool {
        matches!(self, Self::Script(_))
    }

    /// Returns the effort, if this is the planner.
    pub(crate) fn effort(&self) -> Option<Effort> {
        if let Self::Planner(effort) = *self { Some(effort) } else { None }
    }

    /// Sets the planner's effort. Any other sorter is returned unchanged.
    pub(crate) fn with_effort(self, effort: Effort) -> Self {
        if self.effort().is_some() { Self::Planner(effort) } else { self }
    }

    /// Returns the name without a script's folder.
    pub(crate) fn short_name(&self) -> &str {
        files::file_name(self.name())
    }

    /// Returns the script that sorts `field`. The planner has none, and a strategy has one only if it
    /// is made for one drone and a drone carries it out.
    pub(crate) fn program(&self, field: &Field) -> Option<Program> {
        match self {
            Self::BuiltIn(strategy) if field.reach() == Reach::Neighbours => {
                let name = format!("{}.py", strategy.name());
                Program::from_text(&name, &strategy.script_for(field.extent())?, None).ok()
            }
            _ => self.script().cloned(),
        }
    }

    /// Returns the program, if this is someone's script.
    pub(crate) fn script(&self) -> Option<&Program> {
        if let Self::Script(program) = self { Some(program) } else { None }
    }

    /// Returns the only reach that this sorter works with. A built-in strategy works with both.
    pub(crate) fn only_reach(&self) -> Option<Reach> {
        match self {
            Self::BuiltIn(_) => None,
            Self::Planner(_) => Some(Reach::Neighbours),
            Self::Script(program) => Some(program.reach()),
        }
    }

    /// Whether it learns the sizes by comparing them. The planner sees them all at once.
    pub(crate) fn compares(&self) -> bool {
        self.effort().is_none()
    }

    /// Refuses the planner for a crane, since it plans only a drone's flight.
    pub(crate) fn check_reach(&self, reach: Reach) -> Result<(), Message> {
        if self.effort().is_some() && reach == Reach::Anywhere {
            return Err(message!("refused-planner-with-crane"));
        }
        Ok(())
    }

    /// Returns the trace so far, with any error that ended it. Cancelling `token` ends it early.
    pub(crate) fn attempt(
        &self,
        field: &Field,
        seed: Seed,
        token: &ProgressToken,
    ) -> (Trace, Option<ScriptError>) {
        match self {
            Self::BuiltIn(strategy) => (strategy.sort(field), None),
            Self::Planner(effort) => (planner::cached_plan(field, *effort, token, None), None),
            Self::Script(program) => {
                let (trace, report) = program.sort(field, seed, None, token);
                (trace, report.outcome.error)
            }
        }
    }

    /// Like [`Self::attempt`], but a run that fails gives only its error.
    pub(crate) fn sort(
        &self,
        field: &Field,
        seed: Seed,
        token: &ProgressToken,
    ) -> Result<Trace, ScriptError> {
        let (trace, error) = self.attempt(field, seed, token);
        error.map_or(Ok(trace), Err)
    }
}

impl FromStr for Sorter {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        // `None` stands for the planner.
        let choices: Vec<_> = Strategy::ALL.iter().copied().map(Some).chain([None]).collect();
        let name_of = |choice: Option<Strategy>| choice.map_or(PLANNER, Strategy::name);
        let found = names::find("name-of-strategy", name, &choices, name_of)?;
        Ok(found.map_or(Self::Planner(Effort::default()), Self::BuiltIn))
    }
}
