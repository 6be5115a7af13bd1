//! Profiles a finished run by playing it again, line by line.
//!
//! Stopping at each line uses up steps, so a profile made on the way could change how a run ends.

use super::{Launch, Limit, Observer, RunResult, run};
use crate::{
    Seed,
    farm::{DroneId, Step},
    script::{ProfiledLine, Program, Scenario, profile::Profiler, vm::Vm},
};
use std::ops::ControlFlow;

/// An observer that profiles a run up to a given game tick, and then stops it.
struct Replay {
    profiler: Profiler,
    /// The first game tick that the run's figures leave out.
    stop_at: u64,
    is_over: bool,
}

impl Replay {
    /// Ends the replay once a drone has reached `stop_at`.
    fn check_time(&mut self, vm: &Vm) {
        if vm.usage.ticks >= self.stop_at {
            self.is_over = true;
        }
    }
}

impl Observer for Replay {
    fn wants_lines(&self) -> bool {
        true
    }

    fn line(&mut self, id: DroneId, vm: &Vm) {
        self.check_time(vm);
        if !self.is_over {
            self.profiler.begin_line(id, vm);
        }
    }

    fn returned(&mut self, id: DroneId, vm: &Vm) {
        self.check_time(vm);
        if !self.is_over {
            self.profiler.continue_line(id, vm);
        }
    }

    fn step(&mut self, step: Step, game_ticks: u64) {
        if game_ticks < self.stop_at {
            self.profiler.step(step, game_ticks);
        }
    }

    fn print(&mut self, _: String) {}

    fn between_turns(&mut self) -> ControlFlow<()> {
        if self.is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

/// An observer that keeps only the last launch that a run asks for.
struct LastLaunch(Option<Launch>);

impl Observer for LastLaunch {
    fn launch(&mut self, launch: &Launch) {
        self.0 = Some(launch.clone());
    }

    fn step(&mut self, _: Step, _: u64) {}

    fn print(&mut self, _: String) {}
}

impl Program {
    /// Returns the lines of the run that had this `outcome`, the costliest first. They cover the
    /// same time as its `game_ticks`: for a launcher, that of its last launch.
    pub(crate) fn profile(
        &self,
        scenario: &Scenario,
        seed: Seed,
        max_ticks: Option<u64>,
        outcome: &RunResult,
    ) -> Vec<ProfiledLine> {
        let mut last = LastLaunch(None);
        if outcome.launched.is_some() {
            let limit = max_ticks.map_or(Limit::Steps, Limit::GameTicks);
            run(self, scenario, seed, limit, &mut last);
        }
        // The last tick is replayed only if the script ended. Any other might never get past it.
        let stop_at = outcome.game_ticks + u64::from(outcome.ended);
        let mut replay = Replay { profiler: Profiler::default(), stop_at, is_over: false };
        match &last.0 {
            Some(launch) => launch.run(Limit::Replay, &mut replay),
            None => run(self, scenario, seed, Limit::Replay, &mut replay),
        };
        replay.profiler.finish(outcome.game_ticks);
        let profiled = last.0.as_ref().map_or(self, |launch| &launch.program);
        replay.profiler.profile.lines(profiled)
    }
}
