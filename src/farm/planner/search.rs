//! The planner's course: choose goals, fly to them leg by leg, and try again while there is budget.

use super::{
    beam::Beam,
    effort::{Budget, Effort},
    goals::{DIAGONAL, Goals},
    grid::{Grid, Sizes},
    route::Route,
    strain::{Flow, Strain},
};
use crate::{Seed, farm::Field, progress::ProgressToken, seed::Rng};

/// Keeps what the last leg has prepared.
const HEAT_BETWEEN_LEGS: i32 = Strain::UNIT / 5;
/// Swaps pay a toll while the mean cactus is farther than this from its goal.
const LONG_HAUL: u64 = 10;

/// The shortest route found that sorts `field`.
pub(super) fn best_route(
    grid: &Grid,
    field: &Field,
    effort: Effort,
    token: &ProgressToken,
) -> Route {
    let start = grid.sizes(field);
    let best = Route::default().finished_greedily(grid, &start);
    let budget = Budget::new(effort, grid.extent, best.ticks());
    let mut search = Search { grid, start, budget, token, rng: Seed(0).rng(), best };
    let strains = Flow::ALL.map(|flow| Strain::new(grid, flow));
    for attempt in 0..budget.attempts {
        if let Some((goals, strain)) = search.choose_goals(&strains) {
            search.fly(goals, strain, attempt);
        }
    }
    search.best
}

struct Search<'a> {
    grid: &'a Grid,
    start: Sizes,
    budget: Budget,
    token: &'a ProgressToken,
    rng: Rng,
    /// Always sorts the field.
    best: Route,
}

/// A first guess at the goals.
#[derive(Clone, Copy)]
enum Draft {
    /// Best for a large random field with few sizes.
    LevelBands,
    TiltedBands,
    /// Best for a field that is nearly sorted.
    AsBestRoute,
}

impl Draft {
    fn heat(self) -> i32 {
        match self {
            Self::LevelBands | Self::TiltedBands => 4 * Strain::UNIT,
            // Heat would give new goals to cacti that are already in place.
            Self::AsBestRoute => 0,
        }
    }
}

impl Search<'_> {
    /// Anneals each draft for each flow, and takes the least strained. `None` if cancelled.
    fn choose_goals<'s>(&mut self, strains: &'s [Strain]) -> Option<(Goals, &'s Strain)> {
        let Self { grid, token, budget, .. } = *self;
        let drafts = [Draft::LevelBands, Draft::TiltedBands, Draft::AsBestRoute];
        strains
            .iter()
            .flat_map(|strain| drafts.map(|draft| (draft, strain)))
            .take_while(|_| !token.is_cancelled())
            .map(|(draft, strain)| {
                let mut goals = self.draft(draft, strain.flow());
                goals.anneal(grid, strain, &mut self.rng, budget.drafting_sweeps, draft.heat());
                (goals, strain)
            })
            .min_by_key(|(goals, strain)| goals.strain(grid, strain))
    }

    fn draft(&mut self, draft: Draft, flow: Flow) -> Goals {
        let slope = match draft {
            Draft::LevelBands => 1,
            Draft::TiltedBands => 1 + self.rng.below(DIAGONAL as usize) as i32,
            Draft::AsBestRoute => {
                return Goals::reached_by(self.grid, &self.start, self.best.swaps());
            }
        };
        Goals::in_bands(self.grid, &self.start, flow, slope)
    }

    fn fly(&mut self, mut goals: Goals, strain: &Strain, attempt: u64) {
        let Self { grid, token, budget, .. } = *self;
        let mut route = Route::default();
        let whole_distance = goals.distance(grid);
        let mut distance = whole_distance;
        while route.ticks() < self.best.ticks() {
            let toll = toll(grid, goals.strain(grid, strain), distance);
            let beam = Beam { grid, strain, width: budget.width, toll, token };
            let leg = beam.fly_leg(&mut goals, route.drone(grid));
            route.extend(grid, &leg);
            distance = goals.distance(grid);
            let done = 1.0 - distance as f32 / whole_distance.max(1) as f32;
            token.advance_to((attempt as f32 + done) / budget.attempts as f32);

            let is_over = distance == 0 || leg.is_empty() || token.is_cancelled();
            // With many different sizes, any sorted field can be much nearer than the chosen one.
            if is_over || distance < grid.spots.len() as u64 {
                self.keep_if_best(route.clone().finished_greedily(grid, &self.start));
            }
            if is_over {
                return;
            }
            goals.anneal(grid, strain, &mut self.rng, budget.leg_sweeps, HEAT_BETWEEN_LEGS);
        }
    }

    fn keep_if_best(&mut self, route: Route) {
        if route.ticks() < self.best.ticks() {
            self.best = route;
        }
    }
}

/// On a long haul there is always some slight gain close by. A toll of up to half the mean strain of
/// a step makes the drone leave it, and fly to where there is more.
fn toll(grid: &Grid, strain: i64, distance: u64) -> i64 {
    let excess = distance.saturating_sub(LONG_HAUL * grid.spots.len() as u64) as i64;
    let distance = distance.max(1) as i64;
    strain / distance * excess / distance / 2
}
