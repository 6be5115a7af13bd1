//! How the searches score a cactus that is away from its goal.
//!
//! The strain grows a little faster than the distance, so far cacti go first. Goals near the edges
//! weigh more, so the field is finished from the outside in and no stray is left far behind.

use super::grid::{Grid, Spot, Table};
use crate::farm::Extent;

/// Lengths and weights are counted in these parts of one.
const PARTS: i32 = 32;

/// The axis along which cacti mostly travel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flow {
    NorthSouth,
    EastWest,
}

impl Flow {
    pub(super) const ALL: [Self; 2] = [Self::NorthSouth, Self::EastWest];

    /// Turns `(x, y)` into `(across, along)`.
    pub(super) fn orient<T>(self, x: T, y: T) -> (T, T) {
        match self {
            Self::NorthSouth => (x, y),
            Self::EastWest => (y, x),
        }
    }
}

pub(super) struct Strain {
    flow: Flow,
    by_offset: Table<i32>,
    by_goal: Table<i32>,
}

impl Strain {
    /// The strain of a cactus one cell along from a goal in the middle of the field.
    pub(super) const UNIT: i32 = PARTS * PARTS;

    pub(super) fn new(grid: &Grid, flow: Flow) -> Self {
        let (width, height) = sides(grid.extent);
        let (breadth, length) = flow.orient(width, height);
        // Both leanings below matter more in a deeper field, up to a point.
        let depth = length.min(32);
        // A step across is easily made on the way, but needs a trip of its own if left till last.
        let step_across = PARTS + depth * 5 / 8;
        let mut by_offset = Table::new();
        for east in 1 - width..width {
            for north in 1 - height..height {
                let (across, along) = flow.orient(east, north);
                let distance = ((across * step_across).pow(2) + (along * PARTS).pow(2)).isqrt();
                by_offset[grid.offset(east, north)] = to_the_five_quarters(distance);
            }
        }
        let mut by_goal = Table::new();
        for cell in grid.extent.cells() {
            let (across, along) = flow.orient(i32::from(cell.x), i32::from(cell.y));
            by_goal[grid.spot(cell)] = PARTS
                + outwardness(along, length) * depth / 6
                + outwardness(across, breadth) * 3 / 4;
        }
        Self { flow, by_offset, by_goal }
    }

    pub(super) fn flow(&self) -> Flow {
        self.flow
    }

    pub(super) fn of(&self, spot: Spot, goal: Spot) -> i32 {
        self.by_offset[spot.offset_to(goal)] * self.by_goal[goal]
    }

    /// The change if two cacti, each given as `(spot, goal)`, exchange their spots or their goals.
    pub(super) fn of_exchange(&self, one: (Spot, Spot), other: (Spot, Spot)) -> i32 {
        self.of(other.0, one.1) - self.of(one.0, one.1) + self.of(one.0, other.1)
            - self.of(other.0, other.1)
    }
}

fn sides(extent: Extent) -> (i32, i32) {
    (extent.width().into(), extent.height().into())
}

/// A parabola from 0 in the middle of a line to [`PARTS`] at its ends.
fn outwardness(place: i32, length: i32) -> i32 {
    PARTS * (2 * place + 1 - length).pow(2) / (length - 1).pow(2).max(1)
}

fn to_the_five_quarters(length: i32) -> i32 {
    const FINENESS: i64 = 1 << 10;
    let fourth_root = (i64::from(length) * FINENESS.pow(4) / i64::from(PARTS)).isqrt().isqrt();
    (i64::from(length) * fourth_root / FINENESS) as i32
}
