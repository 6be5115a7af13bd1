//! The planner's main loop: choose goals, reach them a segment at a time, and repeat within budget.

use super::{
    beam::Beam,
    cost::{Axis, CostModel},
    effort::{Budget, Effort},
    goals::{DIAGONAL, Goals},
    grid::{PaddedGrid, Sizes},
    route::Route,
    tour,
};
use crate::{Seed, farm::Field, progress::ProgressToken, seed::Rng};

/// The annealing temperature for a first guess in bands.
const BANDS_TEMPERATURE: i32 = 4 * CostModel::UNIT;
/// The annealing temperature between segments: low, to keep what the last segment prepared.
const SEGMENT_TEMPERATURE: i32 = CostModel::UNIT / 5;
/// Swaps pay a penalty while the cacti are, on average, farther than this from their goals.
const PENALTY_DISTANCE: u64 = 10;

/// A watcher is shown a route each time that the search has done this much more of its work.
const WORK_BETWEEN_REPORTS: f32 = 0.1;

/// Returns the shortest route found that sorts `field`. `watcher` is shown some on the way.
pub(super) fn best_route(
    grid: &PaddedGrid,
    field: &Field,
    effort: Effort,
    token: &ProgressToken,
    watcher: Option<&dyn Fn(&Route)>,
) -> Route {
    let start = grid.sizes(field);
    let best = Route::default().finished_greedily(grid, &start);
    let budget = Budget::new(effort, grid.extent, &best);
    let mut search =
        Search { grid, start, budget, token, rng: Seed(0).rng(), best, watcher, next_report: 0.0 };
    search.show_when_due(&Route::default());
    let models = Axis::ALL.map(|axis| CostModel::new(grid, axis));
    for attempt in 0..budget.attempts {
        let Some((goals, model)) = search.choose_goals(&models) else { break };
        let nearer = if attempt == 0 { search.line_goals(goals.distance(grid)) } else { None };
        match nearer {
            Some((line_goals, even_model)) => {
                search.route_to_goals(line_goals, &even_model, attempt)
            }
            None => search.route_to_goals(goals, model, attempt),
        }
    }
    if let Some(watcher) = watcher {
        watcher(&search.best);
    }
    tour::shortened(grid, search.start, search.best, budget.tour_rounds, &mut search.rng, token)
}

/// What the planner's attempts on one field share.
struct Search<'a> {
    grid: &'a PaddedGrid,
    start: Sizes,
    budget: Budget,
    token: &'a ProgressToken,
    rng: Rng,
    /// The shortest route so far. It always sorts the field.
    best: Route,
    watcher: Option<&'a dyn Fn(&Route)>,
    /// The share of the work at which the watcher is next shown a route.
    next_report: f32,
}

/// A way to make a first guess at the goals.
#[derive(Clone, Copy)]
enum Guess {
    /// Equal sizes lie in level bands. This is best for a large random field with few sizes.
    LevelBands,
    /// Equal sizes lie in bands of a random slope.
    TiltedBands,
    /// Each cactus ends where the best route so far leaves it. This is best for a nearly sorted
    /// field.
    AsBestRoute,
}

impl Search<'_> {
    /// Now and then shows the watcher the best route, and the one that `begun` would give at once.
    fn show_when_due(&mut self, begun: &Route) {
        let done = self.token.fraction();
        if let Some(watcher) = self.watcher
            && done >= self.next_report
        {
            self.next_report = done + WORK_BETWEEN_REPORTS;
            watcher(&self.best);
            if !begun.swaps.is_empty() {
                watcher(&begun.clone().finished_greedily(self.grid, &self.start));
            }
        }
    }

    /// Anneals each first guess for each axis, and returns the cheapest, or `None` if cancelled.
    fn choose_goals<'s>(&mut self, models: &'s [CostModel]) -> Option<(Goals, &'s CostModel)> {
        let Self { grid, token, budget, .. } = *self;
        let guesses = [Guess::LevelBands, Guess::TiltedBands, Guess::AsBestRoute];
        models
            .iter()
            .flat_map(|model| guesses.map(|guess| (guess, model)))
            .take_while(|_| !token.should_stop())
            .map(|(guess, model)| {
                let (mut goals, temperature) = self.guess(guess, model.axis);
                goals.anneal(grid, model, &mut self.rng, budget.first_sweeps, temperature);
                (goals, model)
            })
            .min_by_key(|(goals, model)| goals.cost(grid, model))
    }

    /// Returns the goals of `guess`, and the temperature to anneal them from.
    fn guess(&mut self, guess: Guess, axis: Axis) -> (Goals, i32) {
        let slope = match guess {
            Guess::LevelBands => 1,
            Guess::TiltedBands => 1 + self.rng.below(DIAGONAL as usize) as i32,
            // Any higher temperature would give new goals to cacti that are already in place.
            Guess::AsBestRoute => {
                return (Goals::reached_by(self.grid, &self.start, &self.best.swaps), 0);
            }
        };
        (Goals::in_bands(self.grid, &self.start, axis, slope), BANDS_TEMPERATURE)
    }

    /// Returns the goals that sorting line by line gives, if they are nearer than `distance`. The
    /// cacti of such a field keep to their lines, and weighting the edges would draw them astray.
    fn line_goals(&self, distance: u64) -> Option<(Goals, CostModel)> {
        let grid = self.grid;
        let guesses = Axis::ALL.map(|axis| (Goals::by_lines(grid, &self.start, axis), axis));
        let (goals, axis) = guesses.into_iter().min_by_key(|(goals, _)| goals.distance(grid))?;
        (goals.distance(grid) < distance).then(|| (goals, CostModel::even(grid, axis)))
    }

    /// Makes one attempt: it builds a route to `goals` a segment at a time, and keeps it if it is
    /// the best.
    fn route_to_goals(&mut self, mut goals: Goals, model: &CostModel, attempt: u64) {
        let Self { grid, token, budget, .. } = *self;
        let mut route = Route::default();
        let whole_distance = goals.distance(grid);
        let mut distance = whole_distance;
        while route.ticks < self.best.ticks {
            let penalty = penalty(grid, goals.cost(grid, model), distance);
            let beam = Beam { grid, model, width: budget.width, penalty, token };
            let segment = beam.next_segment(&mut goals, route.drone(grid));
            route.extend(grid, &segment);
            distance = goals.distance(grid);
            let done = 1.0 - distance as f32 / whole_distance.max(1) as f32;
            token.advance_to((attempt as f32 + done) / budget.attempts as f32);
            self.show_when_due(&route);

            let is_over = distance == 0 || segment.is_empty() || token.should_stop();
            // With many different sizes, some other sorted field can be much nearer than the goals.
            if is_over || distance < grid.spots.len() as u64 {
                let finished = route.clone().finished_greedily(grid, &self.start);
                if finished.ticks < self.best.ticks {
                    self.best = finished;
                }
            }
            if is_over {
                return;
            }
            goals.anneal(grid, model, &mut self.rng, budget.segment_sweeps, SEGMENT_TEMPERATURE);
        }
    }
}

/// Returns the extra cost of each swap. Far from the goals, there is always some slightly useful
/// swap close by. A penalty of up to half the mean cost of a step makes the drone pass it by, and
/// fly to where it gains more.
fn penalty(grid: &PaddedGrid, cost: i64, distance: u64) -> i64 {
    let excess = distance.saturating_sub(PENALTY_DISTANCE * grid.spots.len() as u64) as i64;
    let distance = distance.max(1) as i64;
    cost / distance * excess / distance / 2
}
