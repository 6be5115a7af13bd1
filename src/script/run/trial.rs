//! A brief sort, for judging a script on many small fields.

use super::{Limit, Observer, Outcome, run};
use crate::{
    Seed,
    farm::{DroneId, Farm, Field, Step, Trace},
    script::{Program, Scenario, vm::Vm},
};
use std::ops::ControlFlow;

pub(crate) struct Trial {
    pub(crate) trace: Trace,
    pub(crate) outcome: Outcome,
    /// Whether it ended at a `harvest()`, which in a sort makes no step.
    pub(crate) harvested: bool,
}

struct Recorder {
    trace: Trace,
    most_steps: usize,
    /// Whether a line was about to act on the farm, and no step has followed.
    is_about_to_act: bool,
}

impl Observer for Recorder {
    fn mid_line(&mut self, _: DroneId, _: &Vm) {
        self.is_about_to_act = true;
    }

    fn step(&mut self, step: Step, _: u64) {
        self.is_about_to_act = false;
        self.trace.push(step);
    }

    fn print(&mut self, _: String) {}

    fn between_turns(&mut self) -> ControlFlow<()> {
        crate::threads::share_time();
        let is_over = self.trace.len() > self.most_steps;
        if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

impl Program {
    /// Sorts for about a hundredth of a second at most, and stops past `most_steps` on the farm.
    pub(crate) fn trial(&self, field: &Field, seed: Seed, most_steps: usize) -> Trial {
        let trace = Trace::new(Farm::planted(field));
        let mut recorder = Recorder { trace, most_steps, is_about_to_act: false };
        let outcome = run(self, &Scenario::Sort(field.clone()), seed, Limit::Glance, &mut recorder);
        let harvested = outcome.ended && recorder.is_about_to_act;
        Trial { trace: recorder.trace, outcome, harvested }
    }
}
