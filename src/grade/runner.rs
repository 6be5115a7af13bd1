//! Runs one script on many fields, without waiting long for an endless one.
//!
//! The usual step limit takes seconds to reach. So a run first gets a short one, and the usual limit
//! is used only to tell a slow script from an endless one.

use super::{Case, Problem, fields};
use crate::{
    farm::{Farm, Field, Size},
    progress::ProgressToken,
    script::Program,
};

/// The short limit on a run starts from this many steps.
const LEAST_STEPS: i64 = 300_000;
/// The short limit grows by this many steps, times the field's cells, times its longer side. That
/// comes to several times what bubble sort takes.
const STEPS_PER_CELL_AND_SIDE: i64 = 500;

/// One script being graded, and what its earlier runs have shown about it.
pub(super) struct Runner<'a> {
    program: &'a Program,
    token: &'a ProgressToken,
    /// Whether the script has once reached the usual limit. From then on, the short limit decides.
    is_endless: bool,
}

impl<'a> Runner<'a> {
    pub(super) fn new(program: &'a Program, token: &'a ProgressToken) -> Self {
        Self { program, token, is_endless: false }
    }

    /// Returns the ticks that it took to sort the field.
    pub(super) fn run(&mut self, case: &Case) -> Result<u64, Problem> {
        let mut result = self.run_briefly(case);
        if matches!(result, Err(Problem::Endless(_))) && !self.is_endless {
            result = self.run_within(case, None);
            self.is_endless = matches!(result, Err(Problem::Endless(_)));
        }
        result
    }

    /// Returns the smallest field found on which the script has the same problem.
    pub(super) fn smallest_like(&self, (case, problem): (Case, Problem)) -> (Case, Problem) {
        let is_like = |found: &Problem| found.is_like(&problem);
        let mut smaller = fields::smaller_than(&case).take_while(|_| !self.token.is_cancelled());
        let found = smaller.find(|case| self.run_briefly(case).is_err_and(|it| is_like(&it)));
        // The short limit may be to blame, so the problem must also show under the usual one.
        if let Some(smaller) = found
            && let Err(confirmed) = self.run_within(&smaller, None)
            && is_like(&confirmed)
        {
            return (smaller, confirmed);
        }
        (case, problem)
    }

    /// Runs the script under the short limit.
    fn run_briefly(&self, case: &Case) -> Result<u64, Problem> {
        let extent = case.field.extent();
        let work = extent.area() as i64 * i64::from(extent.width().max(extent.height()));
        self.run_within(case, Some(LEAST_STEPS + STEPS_PER_CELL_AND_SIDE * work))
    }

    /// Runs the script for at most `steps`, or else under the usual limit.
    fn run_within(&self, Case { field, seed }: &Case, steps: Option<i64>) -> Result<u64, Problem> {
        let (farm, outcome) = self.program.sort_within(field, *seed, steps, self.token);
        match outcome.error {
            Some(error) if outcome.was_cut_off => Err(Problem::Endless(error)),
            Some(error) => Err(Problem::Error(error)),
            None if !has_same_sizes(&farm, field) => Err(Problem::Replanted),
            None if farm.is_sorted() => Ok(farm.tally().ticks),
            None if self.program.only_defines() => Err(Problem::OnlyDefines),
            None => Err(Problem::Unsorted),
        }
    }
}

/// Whether the farm still has the field's sizes, in any order. Planting costs no ticks, and would
/// make any field easy.
fn has_same_sizes(farm: &Farm, field: &Field) -> bool {
    let mut now: Vec<Size> = farm.cacti().map(|(_, cactus)| cactus.size).collect();
    let mut before: Vec<Size> = field.rows().flatten().copied().collect();
    now.sort_unstable();
    before.sort_unstable();
    now == before
}
