//! The planner: it sees the whole field, and searches for a short plan that sorts it.
//!
//! Any sorted field will do, so annealing first gives each cactus a nearby goal ([`goals`]). A
//! [`beam`] search then picks swaps that lower the [`cost`] of the distances left, and lets cacti
//! trade goals on the way. Where the faults lie far apart, [`tour`] then shortens the flight.
//! Only integers decide, so a plan is the same on every platform.
//!
//! The plan need not be the shortest; [`bound`] gives a floor. A higher [`Effort`] is better on
//! average, but not on every field.

mod beam;
mod bound;
mod cache;
mod cases;
mod classed_field;
mod cost;
mod descent;
mod effort;
mod estimate;
mod goals;
mod grid;
mod prices;
mod route;
mod search;
mod selection;
mod staircase;
#[cfg(test)]
mod tests;
mod tour;
mod tree;

use super::{Cell, Command, Direction, DroneId, Farm, Field, Step, Strategy, Trace};
use crate::progress::ProgressToken;
pub(crate) use bound::lower_bound;
pub(crate) use cache::cached_plan;
pub(crate) use effort::Effort;
use grid::PaddedGrid;
use route::Route;

/// Like [`plan_watched`], with no watcher.
#[cfg(test)]
pub(crate) fn plan(field: &Field, effort: Effort, token: &ProgressToken) -> Trace {
    plan_watched(field, effort, token, None)
}

/// Returns a plan that sorts `field`, never longer than that of [`Strategy::Insertion2d`]. If
/// `token` is cancelled, the plan so far is finished without search. `watcher` is shown a first plan
/// at once, and shorter ones as they are found.
fn plan_watched(
    field: &Field,
    effort: Effort,
    token: &ProgressToken,
    watcher: Option<&dyn Fn(Trace)>,
) -> Trace {
    let grid = PaddedGrid::new(field.extent());
    let insertion = Strategy::Insertion2d.sort(field);
    let ticks_shown = std::cell::Cell::new(u64::MAX);
    let show = |route: &Route| {
        let ticks = route.ticks.min(insertion.tally().ticks);
        if let Some(watcher) = watcher
            && ticks < ticks_shown.get()
        {
            ticks_shown.set(ticks);
            let is_shorter = ticks == route.ticks;
            watcher(if is_shorter { to_trace(&grid, field, route) } else { insertion.clone() });
        }
    };
    let route = search::best_route(&grid, field, effort, token, watcher.and(Some(&show)));
    let is_shorter = route.ticks <= insertion.tally().ticks;
    let trace = if is_shorter { to_trace(&grid, field, &route) } else { insertion };
    if !token.is_cancelled() {
        token.advance_to(1.0);
    }
    trace
}

/// Turns a route into commands, by adding the moves between its swaps.
fn to_trace(grid: &PaddedGrid, field: &Field, route: &Route) -> Trace {
    let extent = field.extent();
    let mut trace = Trace::new(Farm::planted(field));
    let mut command = |command| trace.push(Step { drone: DroneId::FIRST, command, compared: None });
    let mut drone = Cell::default();
    for swap in &route.swaps {
        let stop = grid.cell(swap.drone);
        let beside = grid.cell(swap.beside);
        let moves_from = |cell| extent.moves_between(cell, stop);
        let is_nearer =
            |from, way| moves_from(extent.wrapping_neighbour(from, way)) < moves_from(from);
        while let Some(way) = Direction::ALL.into_iter().find(|&way| is_nearer(drone, way)) {
            command(Command::Move(way));
            drone = extent.wrapping_neighbour(drone, way);
        }
        let leads_beside = |&way: &Direction| extent.neighbour(stop, way) == Some(beside);
        if let Some(way) = Direction::ALL.into_iter().find(leads_beside) {
            command(Command::Swap(way));
        }
    }
    trace
}
