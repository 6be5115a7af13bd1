//! The cell where each cactus should end. Together, the goals always make a sorted field.

use super::{
    cost::{Axis, CostModel},
    grid::{Offset, PaddedGrid, Sizes, Spot, Swap, Table},
};
use crate::{farm::Cell, seed::Rng};

/// The slope of bands that run along the diagonal.
pub(super) const DIAGONAL: i32 = 1024;

/// An exchange of two goals between their cacti. The default changes nothing.
#[derive(Clone, Copy, Default)]
pub(super) struct Trade(pub(super) Spot, pub(super) Spot);

/// A one-to-one assignment of the cacti to the cells where they should end.
pub(super) struct Goals {
    /// For each spot, the goal of the cactus that stands there.
    goal_of: Table<Spot>,
    /// For each goal, the spot where its cactus stands.
    spot_of: Table<Spot>,
    /// For each goal, the size of its cactus. This is the sorted field that the goals make.
    sorted: Sizes,
    /// The offsets one cell east and north, along which sizes must not fall.
    ascents: [Offset; 2],
}

impl Goals {
    /// Makes goals from a `(spot, goal)` for each cactus.
    fn from_pairs(
        grid: &PaddedGrid,
        sizes: &Sizes,
        pairs: impl Iterator<Item = (Spot, Spot)>,
    ) -> Self {
        let mut goal_of = Table::new();
        let mut spot_of = Table::new();
        let mut sorted = Sizes::new();
        for (spot, goal) in pairs {
            goal_of[spot] = goal;
            spot_of[goal] = spot;
            sorted[goal] = sizes[spot];
        }
        Self { goal_of, spot_of, sorted, ascents: grid.ascents() }
    }

    /// Sets goals so that equal sizes form bands across `axis`, with a `slope` of 1 to
    /// [`DIAGONAL`].
    pub(super) fn in_bands(grid: &PaddedGrid, sizes: &Sizes, axis: Axis, slope: i32) -> Self {
        let place = |spot| {
            let cell = grid.cell(spot);
            axis.orient(i32::from(cell.x), i32::from(cell.y))
        };
        let altitude = |(across, along)| across * slope + along * DIAGONAL;
        let place_in_band = |(across, along)| across * DIAGONAL - along * slope;
        let mut spots = grid.spots.clone();
        let mut goals = grid.spots.clone();
        spots.sort_by_key(|&spot| (sizes[spot], place_in_band(place(spot))));
        goals.sort_by_key(|&goal| altitude(place(goal)));
        let mut bands: Vec<_> = spots.iter().map(|&spot| sizes[spot]).zip(goals).collect();
        bands.sort_by_key(|&(size, goal)| (size, place_in_band(place(goal))));
        let goals = bands.into_iter().map(|(_, goal)| goal);
        Self::from_pairs(grid, sizes, spots.into_iter().zip(goals))
    }

    /// Sets each goal to where sorting the lines along `axis`, then those across, would leave it.
    pub(super) fn by_lines(grid: &PaddedGrid, sizes: &Sizes, axis: Axis) -> Self {
        let mut spots = grid.spots.clone();
        let mut goals = grid.spots.clone();
        // As `turn`, the first axis leaves a place as it is, and the second exchanges its parts.
        // So a place is a line and a position in it: first along `axis`, then across.
        for turn in Axis::ALL {
            let place = |spot| {
                let (across, along) = axis.orient(grid.cell(spot).x, grid.cell(spot).y);
                turn.orient(across, along)
            };
            let mut pairs: Vec<_> = spots.into_iter().zip(goals.iter().copied()).collect();
            pairs.sort_by_key(|&(spot, goal)| (place(goal).0, sizes[spot], place(goal).1));
            spots = pairs.into_iter().map(|(spot, _)| spot).collect();
            goals.sort_by_key(|&goal| place(goal));
        }
        Self::from_pairs(grid, sizes, spots.into_iter().zip(goals))
    }

    /// Sets each goal to where `swaps`, which must sort `sizes`, would leave that cactus.
    pub(super) fn reached_by(grid: &PaddedGrid, sizes: &Sizes, swaps: &[Swap]) -> Self {
        let mut origins = Table::new();
        for &spot in &grid.spots {
            origins[spot] = spot;
        }
        for swap in swaps {
            origins.swap(swap.drone, swap.beside);
        }
        Self::from_pairs(grid, sizes, grid.spots.iter().map(|&goal| (origins[goal], goal)))
    }

    pub(super) fn goal_of(&self, spot: Spot) -> Spot {
        self.goal_of[spot]
    }

    pub(super) fn size_at(&self, spot: Spot) -> u8 {
        self.sorted[self.goal_of[spot]].unwrap_or_default().get()
    }

    /// Returns the sum of the cacti's Manhattan distances from their goals.
    pub(super) fn distance(&self, grid: &PaddedGrid) -> u64 {
        let steps = |from: Cell, to: Cell| from.x.abs_diff(to.x) + from.y.abs_diff(to.y);
        let left = |&spot| u64::from(steps(grid.cell(spot), grid.cell(self.goal_of[spot])));
        grid.spots.iter().map(left).sum()
    }

    /// Returns the total cost of all the cacti's distances from their goals.
    pub(super) fn cost(&self, grid: &PaddedGrid, model: &CostModel) -> i64 {
        grid.spots.iter().map(|&spot| i64::from(model.of(spot, self.goal_of[spot]))).sum()
    }

    /// Exchanges two cacti's places. Each keeps its goal.
    pub(super) fn swap(&mut self, Swap { drone, beside }: Swap) {
        let here = self.goal_of[drone];
        let there = self.goal_of[beside];
        self.goal_of[drone] = there;
        self.goal_of[beside] = here;
        self.spot_of[here] = beside;
        self.spot_of[there] = drone;
    }

    /// Returns by how much [`Self::swap`] would change the cost.
    pub(super) fn cost_of_swap(&self, Swap { drone, beside }: Swap, model: &CostModel) -> i32 {
        model.of_exchange((drone, self.goal_of[drone]), (beside, self.goal_of[beside]))
    }

    /// Exchanges two cacti's goals. Each keeps its place.
    pub(super) fn trade(&mut self, Trade(one, other): Trade) {
        if one != other {
            self.goal_of.swap(self.spot_of[one], self.spot_of[other]);
            self.spot_of.swap(one, other);
            self.sorted.swap(one, other);
        }
    }

    /// Returns by how much [`Self::trade`] would change the cost.
    pub(super) fn cost_of_trade(&self, Trade(one, other): Trade, model: &CostModel) -> i32 {
        model.of_exchange((self.spot_of[one], one), (self.spot_of[other], other))
    }

    /// Whether both goals are in the field, and the goals would still be sorted after the trade.
    pub(super) fn allows(&self, Trade(one, other): Trade) -> bool {
        let (low, high) =
            if self.sorted[one] < self.sorted[other] { (one, other) } else { (other, one) };
        // The margin holds `None`, which is less than any size. So a goal outside the field is
        // `low`, and the margin below `high` always fits.
        let small = self.sorted[low];
        let large = self.sorted[high];
        let fits = |&ascent| {
            let above = low.plus(ascent);
            let below = high.minus(ascent);
            above != high
                && (self.sorted[above].is_none() || self.sorted[above] >= large)
                && self.sorted[below] <= small
        };
        small.is_some() && (small == large || self.ascents.iter().all(fits))
    }

    /// Lowers the cost by random trades, at first also accepting a rise of up to `temperature`.
    /// Trades between equal cacti improve the assignment, and the others reshape the sorted field.
    pub(super) fn anneal(
        &mut self,
        grid: &PaddedGrid,
        model: &CostModel,
        rng: &mut Rng,
        sweeps: u64,
        temperature: i32,
    ) {
        let partners = partner_offsets(grid, rng);
        // The last eighth of the sweeps accept no rise.
        let cooling_sweeps = (sweeps * 7 / 8).max(1);
        for sweep in 0..sweeps {
            let sweeps_left = cooling_sweeps.saturating_sub(sweep);
            let tolerance = (temperature as u64 * sweeps_left / cooling_sweeps) as i32;
            let first = rng.below(partners.len());
            let partners_from_first = partners[first..].iter().chain(partners.iter().cycle());
            for (&goal, &partner) in grid.spots.iter().zip(partners_from_first) {
                let trade = Trade(goal, goal.plus(partner));
                if self.cost_of_trade(trade, model) <= tolerance && self.allows(trade) {
                    self.trade(trade);
                }
            }
        }
    }
}

/// Draws the offsets from a goal to those that it may be traded for. Most are short.
fn partner_offsets(grid: &PaddedGrid, rng: &mut Rng) -> Vec<Offset> {
    const COUNT: usize = 2048;
    let mut up_to = |reach: u8, side: u8| {
        let reach = reach.min(side - 1);
        rng.below(2 * usize::from(reach) + 1) as i32 - i32::from(reach)
    };
    let width = grid.extent.width();
    let height = grid.extent.height();
    let reaches = [1, 2, 3, width.max(height) / 2].into_iter().cycle().take(COUNT);
    reaches.map(|reach| grid.offset(up_to(reach, width), up_to(reach, height))).collect()
}
