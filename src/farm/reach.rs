//! How far the machine that sorts a field can reach, which decides what a sort costs.

use crate::{UnknownName, names};
use serde::{Deserialize, Serialize};
use std::str::FromStr;

/// Which machine sorts a field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Reach {
    /// A drone. A move to the next cell or a swap with a neighbour takes a tick, and comparing is free.
    #[default]
    Neighbours,
    /// A crane. Comparing or exchanging any two cells takes a tick, and there is no travel.
    Anywhere,
}

impl Reach {
    /// Both reaches, the drone's first.
    pub const ALL: &[Self] = &[Self::Neighbours, Self::Anywhere];

    /// The name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Neighbours => "neighbours",
            Self::Anywhere => "anywhere",
        }
    }

    /// Returns the crane's reach for the drone's, and the drone's for the crane's.
    pub(crate) fn other(self) -> Self {
        match self {
            Self::Neighbours => Self::Anywhere,
            Self::Anywhere => Self::Neighbours,
        }
    }
}

impl FromStr for Reach {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        // The American spelling is as good as the British.
        let name = name.replace("neighbors", "neighbours");
        names::find("name-of-reach", &name, Self::ALL, Self::name)
    }
}
