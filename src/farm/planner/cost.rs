//! The cost of a cactus being away from its goal, which both searches minimise.
//!
//! It grows a little faster than the distance, so far cacti go first. Goals near the edges weigh
//! more, so the field is finished from the outside in and no cactus is left far behind.

use super::grid::{PaddedGrid, Spot, Table};

/// Lengths and weights are fixed-point numbers, in which this stands for 1.
const SCALE: i32 = 32;
/// The step across and the edge weight both grow with the field's length, up to this many cells.
const LENGTH_CAP: i32 = 32;

/// The axis along which cacti mostly travel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Axis {
    NorthSouth,
    EastWest,
}

impl Axis {
    pub(super) const ALL: [Self; 2] = [Self::NorthSouth, Self::EastWest];

    /// Turns `(x, y)` into `(across, along)`.
    pub(super) fn orient<T>(self, x: T, y: T) -> (T, T) {
        match self {
            Self::NorthSouth => (x, y),
            Self::EastWest => (y, x),
        }
    }
}

/// Tables that give the cost of a cactus, from its offset to its goal and from where that goal is.
pub(super) struct CostModel {
    pub(super) axis: Axis,
    by_offset: Table<i32>,
    by_goal: Table<i32>,
}

impl CostModel {
    /// The cost of a cactus one cell along the axis from a goal in the middle of the field.
    pub(super) const UNIT: i32 = SCALE * SCALE;

    pub(super) fn new(grid: &PaddedGrid, axis: Axis) -> Self {
        let width = i32::from(grid.extent.width());
        let height = i32::from(grid.extent.height());
        let (breadth, length) = axis.orient(width, height);
        let capped_length = length.min(LENGTH_CAP);
        // A step across is cheap on the way, but needs a trip of its own if left until last.
        let step_across = SCALE + capped_length * 5 / 8;
        let mut by_offset = Table::new();
        for east in 1 - width..width {
            for north in 1 - height..height {
                let (across, along) = axis.orient(east, north);
                let distance = ((across * step_across).pow(2) + (along * SCALE).pow(2)).isqrt();
                by_offset[grid.offset(east, north)] = pow_five_quarters(distance);
            }
        }
        let mut by_goal = Table::new();
        for cell in grid.extent.cells() {
            let (across, along) = axis.orient(i32::from(cell.x), i32::from(cell.y));
            by_goal[grid.spot(cell)] = SCALE
                + edge_weight(along, length) * capped_length / 6
                + edge_weight(across, breadth) * 3 / 4;
        }
        Self { axis, by_offset, by_goal }
    }

    /// Returns a model in which no goal weighs more than another.
    pub(super) fn even(grid: &PaddedGrid, axis: Axis) -> Self {
        let mut model = Self::new(grid, axis);
        for &goal in &grid.spots {
            model.by_goal[goal] = SCALE;
        }
        model
    }

    /// Returns the cost of a cactus at `spot` whose goal is `goal`.
    pub(super) fn of(&self, spot: Spot, goal: Spot) -> i32 {
        self.by_offset[spot.offset_to(goal)] * self.by_goal[goal]
    }

    /// Returns the change in cost if two cacti, each a `(spot, goal)`, exchange spots or goals.
    pub(super) fn of_exchange(&self, one: (Spot, Spot), other: (Spot, Spot)) -> i32 {
        self.of(other.0, one.1) - self.of(one.0, one.1) + self.of(one.0, other.1)
            - self.of(other.0, other.1)
    }
}

/// A parabola from 0 in the middle of a line to [`SCALE`] at its ends.
fn edge_weight(place: i32, length: i32) -> i32 {
    SCALE * (2 * place + 1 - length).pow(2) / (length - 1).pow(2).max(1)
}

/// Raises a fixed-point length to the power 5/4, with integers only.
fn pow_five_quarters(length: i32) -> i32 {
    const PRECISION: i64 = 1 << 10;
    let fourth_root = (i64::from(length) * PRECISION.pow(4) / i64::from(SCALE)).isqrt().isqrt();
    (i64::from(length) * fourth_root / PRECISION) as i32
}
