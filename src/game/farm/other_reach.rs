//! Who would have won a race with the other machine, so that the verdict can say why that changed.

use super::{FarmLayout, FarmSession};
use crate::{
    farm::{Reach, Strategy},
    game::core::Phase,
    scene::Clock,
    script::Sorter,
};
use bevy::prelude::*;

/// Up to this many cells, the other race is run within a frame. A larger one is not run at all.
const MOST_CELLS: usize = 32 * 32;

/// The lane that would win alone if the race had the other reach, if that is known.
#[derive(Component, Default)]
pub struct WinnerWithOtherReach(pub Option<usize>);

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<FarmSession, WinnerWithOtherReach>();
    app.add_systems(Update, race_again.in_set(Phase::Prepare));
}

fn race_again(
    sessions: Query<(&FarmSession, &FarmLayout, &mut WinnerWithOtherReach), Changed<FarmSession>>,
) {
    for (session, &layout, mut winner) in sessions {
        winner.0 = if layout == FarmLayout::Race { winner_of(session) } else { None };
    }
}

fn winner_of(FarmSession { setup, field, .. }: &FarmSession) -> Option<usize> {
    // Only a built-in strategy runs on both machines.
    let built_in =
        |sorter: &Sorter| if let Sorter::BuiltIn(it) = *sorter { Some(it) } else { None };
    let strategies: Vec<_> = setup.sorters.iter().map(built_in).collect::<Option<_>>()?;
    // Whoever races only the drone's own strategies has not met the crane.
    let is_about_reach = setup.reach == Reach::Anywhere
        || strategies.iter().any(|strategy| Strategy::FAR_REACHING.contains(strategy));
    if !is_about_reach || setup.clock != Clock::Ticks || field.extent().area() > MOST_CELLS {
        return None;
    }
    let field = field.clone().with_reach(setup.reach.other());
    let ticks = Vec::from_iter(strategies.iter().map(|it| it.sort(&field).tally().ticks));
    let fewest = ticks.iter().min()?;
    let winner = ticks.iter().position(|ticks| ticks == fewest)?;
    let is_a_tie = ticks[winner + 1..].contains(fewest);
    (!is_a_tie).then_some(winner)
}
