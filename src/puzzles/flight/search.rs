//! A* over the states of a small farm.

use super::{
    bound::LowerBound,
    state::{MoveTable, PackedFarm},
};
use crate::{
    farm::{Command, Farm},
    progress::ProgressToken,
};
use std::collections::{BTreeMap, HashMap};

/// The search gives up beyond this many states, which caps its work and memory. No level can reach
/// this many states, so a level's hint never fails.
pub(super) const MAX_STATES: usize = 450_000;

/// The shortest way found so far to a state.
#[derive(Clone, Copy)]
struct Arrival {
    steps: usize,
    /// The state before the last step, and that step.
    last: Option<(PackedFarm, Command)>,
}

/// Returns the fewest moves and swaps that sort `farm`, from where its first drone is.
///
/// Returns `None` if cancelled, if a cactus is missing, or if the farm has more than 16 cells or
/// needs more than [`MAX_STATES`] to be stored.
pub(crate) fn shortest_plan(farm: &Farm, token: &ProgressToken) -> Option<Vec<Command>> {
    let start = PackedFarm::of(farm)?;
    let table = MoveTable::new(farm.extent());
    let bound = LowerBound::new(farm.extent(), start);
    let mut arrivals = HashMap::from([(start, Arrival { steps: 0, last: None })]);
    // The states to expand and the steps to each, keyed by the lower bound on a whole plan.
    let mut open = BTreeMap::from([(0, vec![(start, 0)])]);
    while arrivals.len() <= MAX_STATES && !token.should_stop() {
        let mut most_promising = open.first_entry()?;
        let Some((state, steps)) = most_promising.get_mut().pop() else {
            most_promising.remove();
            continue;
        };
        if table.is_sorted(state) {
            return Some(plan_to(state, &arrivals));
        }
        // A state is queued again when a shorter way to it is found, so this entry may be stale.
        if arrivals.get(&state).is_some_and(|shorter| shorter.steps < steps) {
            continue;
        }
        for (command, next) in table.steps_from(state) {
            let arrival = Arrival { steps: steps + 1, last: Some((state, command)) };
            // A new state starts as endlessly far, so that any arrival beats it.
            let known = arrivals.entry(next).or_insert(Arrival { steps: usize::MAX, last: None });
            if arrival.steps < known.steps {
                *known = arrival;
                let estimate = arrival.steps + bound.steps_needed(next);
                open.entry(estimate).or_default().push((next, arrival.steps));
            }
        }
    }
    None
}

/// Follows the arrivals back from `end` to the start, and returns their steps in the order of play.
fn plan_to(end: PackedFarm, arrivals: &HashMap<PackedFarm, Arrival>) -> Vec<Command> {
    let step_to = |state| arrivals.get(&state)?.last;
    let backwards = std::iter::successors(step_to(end), |&(before, _)| step_to(before));
    let mut plan: Vec<_> = backwards.map(|(_, command)| command).collect();
    plan.reverse();
    plan
}
