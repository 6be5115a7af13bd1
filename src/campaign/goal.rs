//! What a level asks for, and how a finished run falls short of it, in a beginner's words.

use super::Case;
use crate::{
    farm::{Cell, Direction, Farm, Size},
    message::{Message, message},
    script::{Rules, Trial},
};
use serde::Deserialize;
use std::cmp::Ordering;

/// What a script must achieve to pass a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Goal {
    /// End with the first drone on the case's flag.
    Flag,
    /// End with the first drone over the tallest cactus, or any one of several.
    Tallest,
    /// Leave every cactus in order.
    Sort,
    /// Sort the field, and harvest it all at once.
    Harvest,
    /// From bare grass, gather what the one-drone leaderboard asks for. Its ticks are game ticks.
    Leaderboard,
}

/// How a run misses its goal: what is wrong, and the cells that show it.
pub(super) type Shortfall = (Message, Vec<Cell>);

impl Goal {
    /// Returns the leaderboard's rules, if scripts farm from bare grass and are not given the
    /// case's field.
    pub(crate) fn rules(self) -> Option<Rules> {
        (self == Self::Leaderboard).then_some(Rules::CactusSingle)
    }

    /// Returns how the run missed this goal, or `None` if it did not. The judge checks a
    /// leaderboard itself.
    pub(super) fn shortfall(self, case: &Case, trial: &Trial) -> Option<Shortfall> {
        match self {
            Self::Flag => off_flag(trial.first_drone, case.flag?),
            Self::Tallest => off_tallest(&trial.farm, trial.first_drone),
            Self::Sort => disorder(&trial.farm),
            Self::Harvest => poor_harvest(trial),
            Self::Leaderboard => None,
        }
    }
}

/// Tells the way from the drone to the flag, unless the drone is on it.
fn off_flag(drone: Cell, flag: Cell) -> Option<Shortfall> {
    let count = flag.x.abs_diff(drone.x);
    let across = match flag.x.cmp(&drone.x) {
        Ordering::Greater => Some(message!("campaign-failed-way-east", count)),
        Ordering::Less => Some(message!("campaign-failed-way-west", count)),
        Ordering::Equal => None,
    };
    let count = flag.y.abs_diff(drone.y);
    let up = match flag.y.cmp(&drone.y) {
        Ordering::Greater => Some(message!("campaign-failed-way-north", count)),
        Ordering::Less => Some(message!("campaign-failed-way-south", count)),
        Ordering::Equal => None,
    };
    let way = match (across, up) {
        (Some(across), Some(up)) => message!("campaign-failed-way-both", across, up),
        (across, up) => across.or(up)?,
    };
    Some((message!("campaign-failed-flag", way), vec![flag]))
}

/// Names both sizes, unless the drone is over a tallest cactus.
fn off_tallest(farm: &Farm, drone: Cell) -> Option<Shortfall> {
    let (cell, tallest_cactus) = farm.cacti().max_by_key(|(_, cactus)| cactus.size)?;
    let size = farm.cactus(drone)?.size.get();
    let tallest = tallest_cactus.size.get();
    (size < tallest).then(|| (message!("campaign-failed-tallest", size, tallest), vec![cell]))
}

/// Names the first pair of neighbours that are the wrong way round.
fn disorder(farm: &Farm) -> Option<Shortfall> {
    let wrong_pair = |cell: Cell, size: Size, direction: Direction| {
        let next = farm.extent().neighbour(cell, direction)?;
        let tall = size.get();
        let short = farm.cactus(next)?.size.get();
        let reason = || match direction {
            Direction::East => message!("campaign-failed-order-east", tall, short),
            _ => message!("campaign-failed-order-north", tall, short),
        };
        (tall > short).then(|| (reason(), vec![cell, next]))
    };
    [Direction::East, Direction::North].into_iter().find_map(|direction| {
        farm.cacti().find_map(|(cell, cactus)| wrong_pair(cell, cactus.size, direction))
    })
}

/// Says why the field was not harvested whole, unless it was.
fn poor_harvest(trial: &Trial) -> Option<Shortfall> {
    match disorder(&trial.farm) {
        Some((_, cells)) if trial.harvested && trial.others_at_work => {
            Some((message!("campaign-failed-helpers-busy"), cells))
        }
        None if !trial.harvested => Some((message!("campaign-failed-no-harvest"), Vec::new())),
        shortfall => shortfall,
    }
}
