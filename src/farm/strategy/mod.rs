//! The built-in ways to sort a field.

mod controller;
mod insertion;
mod sweeps;
#[cfg(test)]
mod tests;

use super::{Field, Line, Trace};
use crate::{UnknownName, names};
use controller::DroneController;
use std::str::FromStr;

/// A way to sort a field by moving and swapping.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// Sweeps one way and wraps round to the start; stops after a pass with no swap.
    #[default]
    Bubble,
    /// Sweeps there and back; stops after a pass with no swap.
    Cocktail,
    /// Bubble with as many passes as a row has cells, then cocktail on the columns.
    BubbleCocktail,
    /// Cocktail that turns round at its last swap.
    CocktailBounded,
    /// Carries each cactus back to its place in the line.
    Insertion,
    /// Visits each cell once, and sinks its cactus to the west and south until it fits.
    Insertion2d,
}

impl Strategy {
    /// Every strategy, in the order that menus show.
    pub const ALL: &[Self] = &[
        Self::Bubble,
        Self::Cocktail,
        Self::BubbleCocktail,
        Self::CocktailBounded,
        Self::Insertion,
        Self::Insertion2d,
    ];

    /// The name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Bubble => "bubble",
            Self::Cocktail => "cocktail",
            Self::BubbleCocktail => "bubble-cocktail",
            Self::CocktailBounded => "cocktail-bounded",
            Self::Insertion => "insertion",
            Self::Insertion2d => "insertion-2d",
        }
    }

    /// Flies a drone from the south-west corner until `field` is sorted.
    pub fn sort(self, field: &Field) -> Trace {
        let mut drone = DroneController::new(field);
        self.fly(&mut drone);
        drone.into_trace()
    }

    /// Returns, for each comparison of two sizes in that sort, how many steps came before it.
    pub(crate) fn comparisons(self, field: &Field) -> Vec<usize> {
        let mut drone = DroneController::counting(field);
        self.fly(&mut drone);
        drone.into_comparisons()
    }

    /// Runs this strategy with `drone` until its field is sorted.
    fn fly(self, drone: &mut DroneController) {
        let (sort_row, sort_column): (LineSort, LineSort) = match self {
            Self::Bubble => (sweeps::bubble, sweeps::bubble),
            Self::Cocktail => (sweeps::cocktail, sweeps::cocktail),
            Self::BubbleCocktail => (sweeps::fixed_bubble, sweeps::cocktail),
            Self::CocktailBounded => (sweeps::bounded_cocktail, sweeps::bounded_cocktail),
            Self::Insertion => (insertion::in_line, insertion::in_line),
            Self::Insertion2d => return insertion::in_field(drone),
        };
        // Sorting the columns leaves the rows sorted. A line of one cell needs no visit.
        let extent = drone.extent();
        if extent.width() > 1 {
            for y in 0..extent.height() {
                sort_row(drone, Line::Row(y));
            }
        }
        if extent.height() > 1 {
            for x in 0..extent.width() {
                sort_column(drone, Line::Column(x));
            }
        }
    }
}

/// Sorts one line of two cells or more, from wherever the drone is.
type LineSort = fn(&mut DroneController, Line);

impl FromStr for Strategy {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        names::find("name-of-strategy", name, Self::ALL, Self::name)
    }
}
