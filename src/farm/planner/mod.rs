//! The planner: it sees the whole field, and searches for a short plan that sorts it.
//!
//! Any sorted field will do, so it first gives each cactus a goal, near to where it stands
//! ([`goals`]). A beam search ([`beam`]) then finds swaps that bring the cacti nearer ([`strain`]),
//! and lets them trade goals on the way. Only integers decide, so a plan is the same everywhere.

mod beam;
mod bound;
mod cuts;
mod effort;
mod goals;
mod grid;
mod recent;
mod route;
mod search;
mod shortlist;
mod staircase;
mod strain;
#[cfg(test)]
mod tests;
mod tree;

use super::{Cell, Command, Direction, DroneId, Farm, Field, Step, Strategy, Trace};
use crate::progress::ProgressToken;
pub(crate) use bound::lower_bound;
pub(crate) use effort::Effort;
use grid::Grid;
pub(crate) use recent::recall_or_plan;
use route::Route;

/// A plan that sorts `field`, never longer than that of [`Strategy::Insertion2d`].
///
/// If `token` is cancelled, what has been planned so far is finished without search.
pub(crate) fn plan(field: &Field, effort: Effort, token: &ProgressToken) -> Trace {
    let grid = Grid::new(field.extent());
    let route = search::best_route(&grid, field, effort, token);
    let plain = Strategy::Insertion2d.sort(field);
    let trace = if plain.tally().ticks < route.ticks() { plain } else { fly(&grid, field, &route) };
    if !token.is_cancelled() {
        token.advance_to(1.0);
    }
    trace
}

fn fly(grid: &Grid, field: &Field, route: &Route) -> Trace {
    let extent = field.extent();
    let mut trace = Trace::new(Farm::planted(field));
    let mut command = |command| trace.push(Step { drone: DroneId::FIRST, command, compared: None });
    let mut drone = Cell::default();
    for swap in route.swaps() {
        let (stop, beside) = (grid.cell(swap.drone), grid.cell(swap.beside));
        let moves_from = |cell| extent.moves_between(cell, stop);
        while let Some(way) = Direction::ALL
            .into_iter()
            .find(|&way| moves_from(extent.wrapping_neighbour(drone, way)) < moves_from(drone))
        {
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
