//! Calls a script's functions again and again in one run, so that its globals last between the calls.

use super::{Call, Limit, Observer, Returned, RunResult, run};
use crate::{
    Seed,
    farm::Step,
    progress::ProgressToken,
    script::{Program, Scenario, start::StartCall, value::Value, vm::Vm},
};
use std::{collections::VecDeque, ops::ControlFlow};

/// Only so many of the latest printed lines are kept.
const KEPT_LINES: usize = 10;

/// An observer that hands each result on, and asks for the next call.
struct Caller<'a> {
    next: &'a mut dyn FnMut(Returned, i64) -> Option<Call>,
    printed: VecDeque<String>,
    token: &'a ProgressToken,
}

impl Observer for Caller<'_> {
    fn step(&mut self, _: Step, _: u64) {}

    fn print(&mut self, line: String) {
        if self.printed.len() == KEPT_LINES {
            self.printed.pop_front();
        }
        self.printed.push_back(line);
    }

    fn next_call(&mut self, vm: &Vm, result: Value, steps: i64) -> Option<StartCall> {
        Some((self.next)(Returned::read(vm, result), steps)?.to_start())
    }

    fn between_turns(&mut self) -> ControlFlow<()> {
        if self.token.should_stop() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

impl Program {
    /// Makes the call `first`, and then each that `next` gives when it is told the last one's result
    /// and steps. Every call may take `steps`. Also returns the last lines that were printed.
    pub(in crate::script) fn call_repeatedly(
        &self,
        first: &Call,
        seed: Seed,
        steps: i64,
        token: &ProgressToken,
        next: &mut dyn FnMut(Returned, i64) -> Option<Call>,
    ) -> (RunResult, Vec<String>) {
        let mut caller = Caller { next, printed: VecDeque::new(), token };
        let scenario = Scenario::Sort(Call::field());
        let outcome =
            run(&self.calling(first), &scenario, seed, Limit::FewerSteps(steps), &mut caller);
        (outcome, caller.printed.into())
    }
}
