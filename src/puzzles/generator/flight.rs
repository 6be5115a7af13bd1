//! Recipes for fields with a given par.

use super::Recipe;
use crate::{
    farm::{DroneId, Extent, Farm, Field, Size},
    puzzles::{FlightPuzzle, Puzzle, read_plan},
    seed::Rng,
};

/// The shape of a field to sort by hand, and what a random one must meet to become a puzzle.
#[derive(Clone, Copy)]
pub(super) struct FieldRecipe {
    width: u8,
    height: u8,
    /// How many different sizes there are, in equal shares. Fewer sizes make the search smaller.
    kinds: usize,
    requirement: Requirement,
}

/// What the shortest plan for a drawn field must be like.
#[derive(Clone, Copy)]
enum Requirement {
    /// This plan must sort the field, and no shorter one may. Such a level teaches one idea.
    Plan(&'static str),
    Par(u8),
    MinPar(u8),
}

/// Makes the recipe of a field whose sizes all differ, and whose shortest plan is `plan`.
const fn tutorial(width: u8, height: u8, plan: &'static str) -> FieldRecipe {
    let kinds = (width * height) as usize;
    FieldRecipe { width, height, kinds, requirement: Requirement::Plan(plan) }
}

pub(super) fn level_recipes() -> impl Iterator<Item = FieldRecipe> {
    let tutorials = [
        // This teaches one swap, and the harvest.
        tutorial(2, 1, "e"),
        // This teaches moving.
        tutorial(4, 1, "Ee"),
        // Sizes grow northwards too.
        tutorial(1, 3, "nNn"),
        // Wrapping round the edge pays.
        tutorial(6, 1, "Ww"),
        // This needs rows and columns at once.
        tutorial(2, 2, "eEn"),
    ];
    // Each row gives a level's width, height, kinds of size and par.
    let levels = [
        (3, 2, 3, 3),
        (4, 1, 4, 4),
        (2, 3, 6, 4),
        (3, 3, 3, 4),
        (1, 5, 5, 5),
        (3, 2, 6, 5),
        (4, 2, 4, 5),
        (3, 3, 3, 6),
        (6, 1, 6, 6),
        (2, 3, 6, 6),
        (3, 2, 6, 7),
        (3, 3, 5, 7),
        (5, 1, 5, 7),
        (2, 4, 4, 8),
        (4, 3, 2, 8),
        (3, 3, 4, 8),
        (4, 2, 8, 9),
        (7, 1, 7, 9),
        (3, 3, 6, 9),
        (5, 2, 3, 10),
        (3, 3, 5, 10),
        (4, 3, 3, 10),
        (2, 4, 8, 11),
        (3, 3, 6, 11),
        (3, 3, 5, 12),
        (4, 2, 8, 12),
        (3, 4, 3, 13),
        (3, 3, 6, 13),
        (4, 2, 8, 14),
        (5, 2, 3, 15),
        (4, 3, 3, 15),
    ];
    let recipe = |(width, height, kinds, par)| FieldRecipe {
        width,
        height,
        kinds,
        requirement: Requirement::Par(par),
    };
    tutorials.into_iter().chain(levels.map(recipe))
}

pub(super) const DAILY: [FieldRecipe; 3] = [
    FieldRecipe { width: 3, height: 3, kinds: 6, requirement: Requirement::MinPar(9) },
    FieldRecipe { width: 4, height: 2, kinds: 8, requirement: Requirement::MinPar(10) },
    FieldRecipe { width: 2, height: 4, kinds: 5, requirement: Requirement::MinPar(9) },
];

impl Recipe for FieldRecipe {
    fn draw(&self, rng: &mut Rng) -> Option<Puzzle> {
        let extent = Extent::clamped(self.width, self.height);
        // The sizes are spread over 1 to 9, so that they are easy to tell apart.
        let size = |kind: usize| Size::clamped(1 + kind * 8 / (self.kinds - 1));
        let mut bag: Vec<_> = (0..extent.area()).map(|cactus| size(cactus % self.kinds)).collect();
        let field = Field::from_fn(extent, |_| bag.swap_remove(rng.below(bag.len())));
        let puzzle = FlightPuzzle::proven(field)?;
        let is_met = match self.requirement {
            Requirement::Plan(plan) => {
                usize::from(puzzle.par) == plan.len() && sorts(plan, &puzzle.field)
            }
            Requirement::Par(par) => puzzle.par == par,
            Requirement::MinPar(least) => puzzle.par >= least,
        };
        is_met.then_some(Puzzle::Flight(puzzle))
    }
}

fn sorts(plan: &str, field: &Field) -> bool {
    let mut farm = Farm::planted(field);
    for command in read_plan(plan).unwrap_or_default() {
        if !farm.apply(DroneId::FIRST, command) {
            return false;
        }
    }
    farm.is_sorted()
}
