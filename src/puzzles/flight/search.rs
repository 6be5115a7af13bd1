//! A* over the positions of a small farm.

use super::{
    bound::Bound,
    position::{Map, Position},
};
use crate::{
    farm::{Command, Farm},
    progress::ProgressToken,
};
use std::collections::{BTreeMap, HashMap};

/// Caps work and memory. No level has this many positions in all, so a hint never fails on one.
pub(super) const MAX_POSITIONS: usize = 450_000;

/// The shortest way yet found to a position.
#[derive(Clone, Copy)]
struct Way {
    steps: usize,
    /// The position before the last step, and that step.
    last: Option<(Position, Command)>,
}

/// The fewest moves and swaps that sort `farm`, from where its first drone is.
///
/// `None` if cancelled, if a cactus is missing, or if the farm is too much for the search: more than
/// 16 cells, or more than [`MAX_POSITIONS`] to look at.
pub(crate) fn shortest_plan(farm: &Farm, token: &ProgressToken) -> Option<Vec<Command>> {
    let start = Position::of(farm)?;
    let (map, bound) = (Map::new(farm.extent()), Bound::new(farm.extent(), start));
    let mut ways = HashMap::from([(start, Way { steps: 0, last: None })]);
    // Positions and the steps to them, by the least that a whole plan through them could take.
    let mut open = BTreeMap::from([(0, vec![(start, 0)])]);
    while ways.len() <= MAX_POSITIONS && !token.is_cancelled() {
        let mut most_promising = open.first_entry()?;
        let Some((position, steps)) = most_promising.get_mut().pop() else {
            most_promising.remove();
            continue;
        };
        if map.is_sorted(position) {
            return Some(plan_to(position, &ways));
        }
        if ways.get(&position).is_some_and(|shorter| shorter.steps < steps) {
            continue;
        }
        for (command, next) in map.steps_from(position) {
            let way = Way { steps: steps + 1, last: Some((position, command)) };
            let known = ways.entry(next).or_insert(Way { steps: usize::MAX, last: None });
            if way.steps < known.steps {
                *known = way;
                let estimate = way.steps + bound.steps_needed(next);
                open.entry(estimate).or_default().push((next, way.steps));
            }
        }
    }
    None
}

fn plan_to(end: Position, ways: &HashMap<Position, Way>) -> Vec<Command> {
    let step_to = |position| ways.get(&position)?.last;
    let backwards = std::iter::successors(step_to(end), |&(before, _)| step_to(before));
    let mut plan: Vec<_> = backwards.map(|(_, command)| command).collect();
    plan.reverse();
    plan
}
