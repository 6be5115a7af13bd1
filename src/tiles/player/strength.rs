//! How much the player searches.

use crate::{UnknownName, names};
use serde::{Deserialize, Serialize};
use std::str::FromStr;

/// A level of the computer player: how much work it may spend on each move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Strength {
    Quick,
    #[default]
    Standard,
    Deep,
}

impl Strength {
    /// Every strength, from the quickest to the strongest.
    pub(crate) const ALL: [Self; 3] = [Self::Quick, Self::Standard, Self::Deep];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Quick => "quick",
            Self::Standard => "standard",
            Self::Deep => "deep",
        }
    }

    /// The lowest threshold of the search on 4×4. Unlike a time, it is the same on every machine.
    pub(super) fn least_threshold(self) -> f32 {
        match self {
            Self::Quick => 5e-3,
            Self::Standard => 3e-4,
            Self::Deep => 3e-5,
        }
    }

    /// Roughly how many cells the search on any other board may evaluate.
    pub(super) fn effort(self) -> usize {
        match self {
            Self::Quick => 2_500,
            Self::Standard => 80_000,
            Self::Deep => 1_000_000,
        }
    }
}

impl FromStr for Strength {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        names::find("name-of-strength", text, &Self::ALL, Self::name)
    }
}
