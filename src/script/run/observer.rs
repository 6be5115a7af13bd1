//! What a run tells to whoever watches it.

use super::Launch;
use crate::{
    farm::{DroneId, Step},
    script::{Warning, start::StartCall, value::Value, vm::Vm},
};
use std::ops::ControlFlow;

/// Receives the events of a run, in time order.
pub(in crate::script) trait Observer {
    /// Whether to call [`Self::line`] for now. Scripts run several times faster without it.
    fn wants_lines(&self) -> bool {
        false
    }

    /// Called when a drone is about to run a line.
    fn line(&mut self, _id: DroneId, _vm: &Vm) {}

    /// Called when a drone's current line is about to act on the farm, or to fail.
    fn mid_line(&mut self, _id: DroneId, _vm: &Vm) {}

    /// Called, while lines are wanted, when a call has returned to the middle of a line.
    fn returned(&mut self, _id: DroneId, _vm: &Vm) {}

    /// Whether to call [`Self::compared`] in a sort. A script that computes much with the sizes runs
    /// faster without it.
    fn wants_comparisons(&self) -> bool {
        false
    }

    /// Called when a drone has compared two measured sizes so many times since its last step.
    fn compared(&mut self, _count: u64) {}

    /// Called when a drone measures a cactus.
    fn measured(&mut self) {}

    /// Called when the first drone has nothing left to run, with what its last function returned.
    fn first_drone_finished(&mut self, _vm: &Vm, _result: Value) {}

    /// Called when the start's function has returned `result` after so many steps. If this gives
    /// another call, the run goes on with that one, and with its limits renewed.
    fn next_call(&mut self, _vm: &Vm, _result: Value, _steps: i64) -> Option<StartCall> {
        None
    }

    /// Called when a launcher starts another run, whose lines and steps are not reported.
    fn launch(&mut self, _launch: &Launch) {}

    /// Called with each change to the farm, and the game tick at which it begins.
    fn step(&mut self, step: Step, game_ticks: u64);

    /// Called with each line that the script prints.
    fn print(&mut self, line: String);

    /// Called with each warning, once.
    fn warning(&mut self, _warning: &Warning) {}

    /// Called when the goal is reached, with the game time at which that harvest ends.
    fn goal(&mut self, _seconds: f64) {}

    /// Called before each turn. `Break` stops the run.
    fn between_turns(&mut self) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }
}
