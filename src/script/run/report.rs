//! Runs a program to its end, for callers that need only the result.

use super::{Limit, Observer, RunResult, run};
use crate::{
    Seed,
    farm::{Farm, Field, Step, Trace},
    progress::ProgressToken,
    script::{Program, Rules, Scenario},
};
use std::ops::ControlFlow;

/// A finished run's outcome, and the lines that it printed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Report {
    pub(crate) outcome: RunResult,
    pub(crate) output: Vec<String>,
}

/// What a run from bare grass did with its cacti.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct FarmWork {
    pub(crate) swaps: u64,
    pub(crate) harvests: u64,
    /// The number of cacti in the largest harvest.
    pub(crate) most_taken: u64,
}

/// An observer that keeps the output, hands each step to a closure, and stops when cancelled.
struct Collector<'a, F> {
    on_step: F,
    /// The trace that gets the steps and the comparisons, if one is wanted.
    trace: Option<&'a mut Trace>,
    token: &'a ProgressToken,
    output: Vec<String>,
}

impl<'a, F: FnMut(Step, u64)> Collector<'a, F> {
    /// `on_step` is called with each step, and the game tick at which it begins.
    fn new(token: &'a ProgressToken, on_step: F) -> Self {
        Self { on_step, trace: None, token, output: Vec::new() }
    }
}

impl<F: FnMut(Step, u64)> Observer for Collector<'_, F> {
    fn between_turns(&mut self) -> ControlFlow<()> {
        if self.token.should_stop() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn step(&mut self, step: Step, game_ticks: u64) {
        if let Some(trace) = &mut self.trace {
            trace.push(step);
        }
        (self.on_step)(step, game_ticks);
    }

    fn wants_comparisons(&self) -> bool {
        self.trace.is_some()
    }

    fn compared(&mut self, count: u64) {
        if let Some(trace) = &mut self.trace {
            trace.count_comparisons(count);
        }
    }

    fn print(&mut self, line: String) {
        self.output.push(line);
    }
}

impl Program {
    /// Runs on a planted field until the first `harvest()`. `max_ticks` replaces the step limit.
    pub(crate) fn sort(
        &self,
        field: &Field,
        seed: Seed,
        max_ticks: Option<u64>,
        token: &ProgressToken,
    ) -> (Trace, Report) {
        let mut trace = Trace::new(Farm::planted(field));
        let scenario = Scenario::Sort(field.clone());
        let collector = Collector { trace: Some(&mut trace), ..Collector::new(token, |_, _| {}) };
        let report = self.report(&scenario, seed, limit(max_ticks), collector);
        (trace, report)
    }

    /// Returns the game tick at which each step of [`Self::sort`] begins.
    pub(crate) fn step_times(&self, field: &Field, seed: Seed, token: &ProgressToken) -> Vec<u64> {
        let mut times = Vec::new();
        let scenario = Scenario::Sort(field.clone());
        let collector = Collector::new(token, |_, game_ticks| times.push(game_ticks));
        self.report(&scenario, seed, Limit::Steps, collector);
        times
    }

    /// Farms from bare grass, to the script's end or for a bounded time after the goal.
    pub(crate) fn farm(&self, rules: Rules, seed: Seed, max_ticks: Option<u64>) -> Report {
        let token = ProgressToken::default();
        self.report(
            &Scenario::Run(rules),
            seed,
            limit(max_ticks),
            Collector::new(&token, |_, _| {}),
        )
    }

    /// Like [`Self::farm`], within `steps` or else the usual limit. It also counts the work done.
    pub(crate) fn farm_within(
        &self,
        rules: Rules,
        seed: Seed,
        steps: Option<i64>,
        token: &ProgressToken,
    ) -> (FarmWork, RunResult) {
        let mut farm = Farm::bare(rules.extent());
        let mut work = FarmWork::default();
        let limit = steps.map_or(Limit::Steps, Limit::FewerSteps);
        let collector = Collector::new(token, |step, _| {
            let before = farm.tally().harvested;
            farm.apply(step.drone, step.command);
            // A harvest of n cacti yields n².
            let taken = (farm.tally().harvested - before).isqrt();
            if taken > 0 {
                work.harvests += 1;
            }
            work.swaps = farm.tally().swaps;
            work.most_taken = work.most_taken.max(taken);
        });
        let report = self.report(&Scenario::Run(rules), seed, limit, collector);
        (work, report.outcome)
    }

    /// Runs to the end, and tells `collector` what happens.
    fn report(
        &self,
        scenario: &Scenario,
        seed: Seed,
        limit: Limit,
        mut collector: Collector<impl FnMut(Step, u64)>,
    ) -> Report {
        let outcome = run(self, scenario, seed, limit, &mut collector);
        if let Some(lines) = outcome.lines_that_count {
            collector.output.truncate(lines);
        }
        Report { outcome, output: collector.output }
    }
}

fn limit(max_ticks: Option<u64>) -> Limit {
    max_ticks.map_or(Limit::Steps, Limit::GameTicks)
}
