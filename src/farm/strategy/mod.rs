//! The built-in ways to sort a field.
//!
//! Each is written once, against a [`Controller`] that has a drone or a crane carry it out. So both
//! machines make the same comparisons, and differ only in what those cost.

mod controller;
mod insertion;
mod line_controller;
mod odd_even;
mod sweeps;
#[cfg(test)]
mod tests;
mod textbook;
#[cfg(test)]
mod textbook_tests;

use super::{Field, Line, Trace};
use crate::{UnknownName, names};
use controller::Controller;
use line_controller::LineController;
use serde::{Deserialize, Serialize};
use std::str::FromStr;

/// A way to sort a field, with a drone or with a crane.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
    /// Finds the smallest of the rest, and exchanges it into the next place.
    Selection,
    /// Insertion sort over gaps that shrink to 1. They are Knuth's: 40, 13, 4 and 1.
    Shell,
    /// Splits a range round its last cactus, by Lomuto's method, and sorts both sides.
    Quicksort,
    /// Sorts both halves of a range, and merges them through a spare row.
    MergeSort,
    /// Makes the line a heap, and then takes the largest off it again and again.
    Heapsort,
    /// Puts every other pair in order, and then the pairs between. Drones do that side by side.
    OddEven,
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
        Self::Selection,
        Self::Shell,
        Self::Quicksort,
        Self::MergeSort,
        Self::Heapsort,
        Self::OddEven,
    ];

    /// The strategies that are made for one drone, since they compare only neighbours.
    pub(crate) const FOR_ONE_DRONE: &[Self] = Self::ALL.split_at(6).0;

    /// The textbook's sorts that compare cacti far apart, which a drone must fly between.
    pub(crate) const FAR_REACHING: &[Self] =
        &[Self::Selection, Self::Shell, Self::Quicksort, Self::MergeSort, Self::Heapsort];

    /// Returns how its comparisons grow with the length n of a shuffled row.
    pub(crate) fn growth(self) -> &'static str {
        match self {
            Self::Quicksort | Self::MergeSort | Self::Heapsort => "O(n log n)",
            Self::Shell => "O(n√n)",
            _ => "O(n²)",
        }
    }

    /// Whether a textbook would count its work in passes over the row.
    pub(crate) fn works_in_passes(self) -> bool {
        use Strategy::*;
        !matches!(self, Insertion | Insertion2d | Quicksort | MergeSort | Heapsort)
    }

    /// The name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Bubble => "bubble",
            Self::Cocktail => "cocktail",
            Self::BubbleCocktail => "bubble-cocktail",
            Self::CocktailBounded => "cocktail-bounded",
            Self::Insertion => "insertion",
            Self::Insertion2d => "insertion-2d",
            Self::Selection => "selection",
            Self::Shell => "shell",
            Self::Quicksort => "quicksort",
            Self::MergeSort => "merge-sort",
            Self::Heapsort => "heapsort",
            Self::OddEven => "odd-even",
        }
    }

    /// Sorts `field` with the machine of its [reach](Field::reach). A drone starts in the south-west
    /// corner.
    pub fn sort(self, field: &Field) -> Trace {
        let mut machine = Controller::new(field);
        self.run(&mut machine);
        machine.into_trace()
    }

    /// Runs this strategy with `machine` until its field is sorted.
    fn run(self, machine: &mut Controller) {
        let sort_row: LineSort = match self {
            Self::Bubble => sweeps::bubble,
            Self::Cocktail => sweeps::cocktail,
            Self::BubbleCocktail => sweeps::fixed_bubble,
            Self::CocktailBounded => sweeps::bounded_cocktail,
            Self::Insertion => insertion::in_line,
            Self::Insertion2d => return insertion::in_field(machine),
            Self::Selection => textbook::selection,
            Self::Shell => textbook::shell,
            Self::Quicksort => textbook::quicksort,
            Self::MergeSort => textbook::merge_sort,
            Self::Heapsort => textbook::heapsort,
            Self::OddEven => odd_even::sort,
        };
        let sort_column = if self == Self::BubbleCocktail { sweeps::cocktail } else { sort_row };
        // Sorting the columns leaves the rows sorted. A line of one cell needs no visit.
        let extent = machine.extent();
        if extent.width() > 1 {
            for y in 0..extent.height() {
                sort_row(machine, Line::Row(y));
            }
        }
        if extent.height() > 1 {
            for x in 0..extent.width() {
                sort_column(machine, Line::Column(x));
            }
        }
    }
}

/// Sorts one line of two cells or more, from wherever the drone is.
type LineSort = fn(&mut Controller, Line);

impl FromStr for Strategy {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        names::find("name-of-strategy", name, Self::ALL, Self::name)
    }
}
