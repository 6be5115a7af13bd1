//! What `--strategy` names.

use super::Failure;
use crate::{
    Seed, UnknownName,
    farm::{Field, Strategy, Trace},
};
use std::str::FromStr;

/// Something that sorts a field.
#[derive(Clone, Debug)]
pub(super) enum Sorter {
    BuiltIn(Strategy),
}

impl Sorter {
    pub(super) fn built_ins() -> Vec<Self> {
        Strategy::ALL.iter().copied().map(Self::BuiltIn).collect()
    }

    /// The help for an argument that takes sorters, with the names to choose from.
    pub(super) fn help(lead: &str) -> String {
        let names: Vec<_> = Strategy::ALL.iter().map(|strategy| strategy.name()).collect();
        format!("{lead}: {}", names.join(", "))
    }

    pub(super) fn name(&self) -> &str {
        match self {
            Self::BuiltIn(strategy) => strategy.name(),
        }
    }

    /// The seed is the trial's; the built-in strategies leave nothing to chance.
    pub(super) fn sort(&self, field: &Field, _seed: Seed) -> Result<Trace, Failure> {
        match self {
            Self::BuiltIn(strategy) => Ok(strategy.sort(field)),
        }
    }
}

impl FromStr for Sorter {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        name.parse().map(Self::BuiltIn)
    }
}
