//! The farm that a script starts on, and the goal that ends its run.

use super::{unlocks::UnlockLevels, value::Items};
use crate::{
    UnknownName,
    farm::{Extent, Farm, Field, Harvest},
    names,
};
use serde::{Deserialize, Serialize};
use std::str::FromStr;

/// One of the game's two cactus leaderboards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Rules {
    /// 8×8, one drone.
    #[default]
    CactusSingle,
    /// 32×32, up to 32 drones.
    Cactus,
}

impl Rules {
    pub(crate) const ALL: &[Self] = &[Self::CactusSingle, Self::Cactus];
    /// With every upgrade, a harvest of n cacti yields this many times n².
    pub(crate) const YIELD_FACTOR: u64 = 32;

    /// Returns the name used on the command line.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::CactusSingle => "cactus-single",
            Self::Cactus => "cactus",
        }
    }

    pub(crate) fn extent(self) -> Extent {
        match self {
            Self::CactusSingle => Extent::clamped(8, 8),
            Self::Cactus => Extent::clamped(32, 32),
        }
    }

    /// Returns the amount of cactus to gather, which is one harvest of the whole farm.
    pub(crate) fn goal(self) -> u64 {
        Self::YIELD_FACTOR * Harvest::amount_for(self.extent().area())
    }
}

impl FromStr for Rules {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        names::find("name-of-rules", name, Self::ALL, Self::name)
    }
}

/// The kind of run that a script is given, which decides its farm and how it ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Scenario {
    /// The field is planted and grown, and the run ends at the first `harvest()`.
    Sort(Field),
    /// The farm starts as bare grass, and the goal is that of the rules.
    Run(Rules),
    /// The farm starts as bare grass, with what `simulate` was given.
    /// Only a run makes one, so it is never sent to a worker.
    #[serde(skip)]
    Simulation(Simulation),
}

/// The unlocks and the items that a call of `simulate` gives its run.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Simulation {
    pub(super) levels: UnlockLevels,
    pub(super) items: Vec<(Items, f64)>,
}

impl Scenario {
    /// Returns the farm as it is before the script's first line.
    pub(super) fn farm(&self) -> Farm {
        match self {
            Self::Sort(field) => Farm::planted(field),
            Self::Run(rules) => Farm::bare(rules.extent()),
            Self::Simulation(simulation) => Farm::bare(simulation.levels.extent()),
        }
    }

    /// Returns the level of each unlock.
    pub(super) fn levels(&self) -> UnlockLevels {
        match self {
            Self::Run(Rules::CactusSingle) => UnlockLevels::single(),
            Self::Sort(_) | Self::Run(Rules::Cactus) => UnlockLevels::default(),
            Self::Simulation(simulation) => simulation.levels.clone(),
        }
    }

    /// Returns the leaderboard, which a sort lacks. For a simulation, it is the smallest that holds
    /// the farm and its drones.
    pub(super) fn rules(&self) -> Option<Rules> {
        match self {
            Self::Sort(_) => None,
            Self::Run(rules) => Some(*rules),
            Self::Simulation(Simulation { levels, .. }) => {
                let is_small = levels.extent().area() <= Rules::CactusSingle.extent().area();
                let is_single = is_small && levels.max_drones() == 1;
                Some(if is_single { Rules::CactusSingle } else { Rules::Cactus })
            }
        }
    }
}
