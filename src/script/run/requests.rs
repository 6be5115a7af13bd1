//! Serves the built-ins that need more than one drone's VM.

use super::{AfterTurn, Drone, Run, Stop};
use crate::{
    farm::Command,
    script::{
        Scenario,
        builtin::{Action, Builtin, Control, Sense},
        value::{DroneSerial, Fallible, Value, fault},
        vm::{Pause, Request},
        warning::WarningKind,
        world::{ACTION_TICKS, Answer, BuiltinCall},
    },
};

/// The steps charged for the simplest action.
const ACTION_STEPS: usize = 10;
/// The steps charged for spawning a drone, apart from copying its memory.
const SPAWN_STEPS: usize = 400;

/// The extra steps charged for harvesting, planting, tilling or using an item.
const TENDING_STEPS: usize = 6 * ACTION_STEPS;

/// The extra steps charged for each cell of a farm that is cleared.
const CLEAR_STEPS_PER_CELL: usize = 10;

impl<'a> Run<'a> {
    /// Serves the call that a drone has paused for, and answers it unless the drone must wait or
    /// stop.
    #[inline]
    pub(super) fn serve(&mut self, drone: &mut Drone<'a>, request: Request) -> Fallible<AfterTurn> {
        self.world.check_reach(request.builtin)?;
        if matches!(request.builtin, Builtin::Action(_) | Builtin::Control(Control::SpawnDrone)) {
            self.has_acted = true;
            self.before_action();
            if self.launcher.has_run_itself {
                return Ok(AfterTurn::Stop(Stop::Ended));
            }
        }
        let (result, ticks) = match request.builtin {
            Builtin::Sense(sense) => {
                if sense == Sense::Measure {
                    self.observer.measured();
                }
                self.world.sense(sense, &drone.call(request))?
            }
            Builtin::Action(Action::Harvest) if matches!(self.scenario, Scenario::Sort(_)) => {
                return Ok(self.end_sort(drone, request));
            }
            Builtin::Control(Control::LeaderboardRun | Control::Simulate) => {
                self.has_acted = true;
                return self.launch(drone, request);
            }
            Builtin::Action(action) => self.act(drone, action, request)?,
            Builtin::Crane(function) => {
                self.has_acted = true;
                let answer = self.world.work_crane(function, &drone.call(request))?;
                self.report_steps(drone);
                drone.vm.usage.add_steps(ACTION_STEPS)?;
                answer
            }
            // A failed `spawn_drone` returns `None`, and players' scripts pass that on unchecked.
            Builtin::Control(control @ (Control::WaitFor | Control::HasFinished))
                if drone.vm.arguments() == [Value::None] =>
            {
                drone.vm.warn(WarningKind::NoDrone);
                let result =
                    if control == Control::WaitFor { Value::None } else { Value::Bool(true) };
                (result, 1)
            }
            Builtin::Control(Control::WaitFor)
                if let serial = drone.drone_argument(request)?
                    && self.scheduler.is_active(serial) =>
            {
                drone.awaited = Some(serial);
                drone.pause = Pause::Request(request);
                return Ok(AfterTurn::Wait);
            }
            Builtin::Control(control) => self.control(drone, control, request)?,
            // The VM serves or refuses these by itself, so they never arrive here.
            Builtin::Library(_) | Builtin::Underground(_) => (Value::None, 0),
        };
        while let Some(cause) = self.world.warnings.next_unreported() {
            self.add_warning(drone.vm.warning_here(cause));
        }
        drone.vm.answer(request, result, ticks);
        Ok(AfterTurn::Continue)
    }

    /// Serves an action, and keeps the drones' clocks, the limits and the goal up to date with it.
    fn act(&mut self, drone: &mut Drone, action: Action, request: Request) -> Fallible<Answer> {
        let extent_before = self.world.farm().extent();
        let now = drone.vm.usage.ticks;
        let takes_a_farm_tick = matches!(action, Action::Move | Action::Swap);
        if takes_a_farm_tick {
            let earliest = self.scheduler.tick_clock.earliest_action(drone.id, now);
            self.wait_until(drone, earliest);
        }
        let (result, ticks) = self.world.act(action, &drone.call(request))?;
        if takes_a_farm_tick && result == Value::Bool(true) {
            let farm_ticks = self.world.farm().ticks_of(drone.id).unwrap_or_default();
            self.scheduler.tick_clock.record_action(drone.id, now, farm_ticks);
        }
        self.report_steps(drone);
        let area = self.world.farm().extent().area();
        let extra_steps = match action {
            Action::SetWorldSize if self.world.farm().extent() == extent_before => 0,
            Action::Clear | Action::SetWorldSize => {
                let has_others = self.scheduler.active_count() > 1;
                self.world.warnings.raise_if(has_others, WarningKind::ClearEndsDrones);
                self.scheduler.stop_others();
                CLEAR_STEPS_PER_CELL * area
            }
            Action::Harvest | Action::Plant | Action::Till | Action::UseItem => TENDING_STEPS,
            _ => 0,
        };
        drone.vm.usage.add_steps(ACTION_STEPS + extra_steps)?;
        self.check_goal(drone.vm.usage.ticks + ticks);
        Ok((result, ticks))
    }

    /// Serves a built-in that involves other drones, or the run as a whole.
    fn control(
        &mut self,
        drone: &mut Drone<'a>,
        control: Control,
        request: Request,
    ) -> Fallible<Answer> {
        Ok(match control {
            Control::SpawnDrone => self.spawn(drone)?,
            Control::WaitFor => {
                let serial = drone.drone_argument(request)?;
                self.catch_up_with(drone, serial);
                let finished =
                    self.scheduler.finished(serial).ok_or_else(|| fault!("fault-result-gone"))?;
                (drone.vm.attach(&finished.result)?, 1)
            }
            Control::HasFinished => {
                let serial = drone.drone_argument(request)?;
                self.catch_up_with(drone, serial);
                (Value::Bool(!self.scheduler.is_active(serial)), 1)
            }
            Control::NumDrones => {
                // A drone that finds itself alone has in effect waited for all the others.
                if self.scheduler.active_count() == 1 {
                    self.catch_up(drone, self.world.farm().tally().ticks);
                }
                (self.scheduler.active_count().into(), 1)
            }
            Control::MaxDrones => (self.world.max_drones().into(), 1),
            Control::GetCost => {
                let price = self.world.price(&drone.call(request))?;
                (drone.vm.new_dict(price)?, 1)
            }
            Control::Print | Control::QuickPrint => {
                let line = drone.vm.printed()?;
                self.budget.record_output(&line)?;
                self.observer.print(line);
                self.has_acted = true;
                let seconds = if control == Control::Print { 1.0 } else { 0.0 };
                (Value::None, self.world.clock.ticks_in(seconds))
            }
            // `serve` has sent these to `launch`, so they never arrive here.
            Control::LeaderboardRun | Control::Simulate => (Value::None, ACTION_TICKS),
        })
    }

    /// Serves `spawn_drone`, whose result is `None` if the most drones are already flying.
    fn spawn(&mut self, parent: &mut Drone<'a>) -> Fallible<Answer> {
        let Some(id) = self.scheduler.free_id() else { return Ok((Value::None, 1)) };
        parent.vm.usage.add_steps(SPAWN_STEPS)?;
        let vm = parent.vm.fork()?;
        let mut child = self.scheduler.register(id, vm);
        child.vm.usage.ticks += ACTION_TICKS;
        let handle = Value::Drone(child.serial);
        self.scheduler.queue(child);
        let now = parent.vm.usage.ticks;
        let earliest = self.scheduler.tick_clock.earliest_spawn(parent.id, now);
        self.wait_until(parent, earliest);
        self.scheduler.tick_clock.record_spawn(parent.id, id, now);
        self.command(parent, Command::Spawn(id));
        Ok((handle, ACTION_TICKS))
    }

    /// Makes the drone wait until `other` finished, if it has. See [`Self::catch_up`].
    fn catch_up_with(&mut self, drone: &Drone, other: DroneSerial) {
        if let Some(farm_ticks) = self.scheduler.finished(other).map(|other| other.farm_ticks) {
            self.catch_up(drone, farm_ticks);
        }
    }

    /// Makes the drone wait until `farm_ticks`, so that on the farm's clock too it acts only after
    /// the drone that it waited for.
    fn catch_up(&mut self, drone: &Drone, farm_ticks: u64) {
        self.wait_until(drone, farm_ticks);
        self.report_steps(drone);
    }

    /// Brings the drone's own ticks up to `farm_ticks`, with steps that are yet to be reported.
    #[inline]
    fn wait_until(&mut self, drone: &Drone, farm_ticks: u64) {
        while let Some(own) = self.world.farm().ticks_of(drone.id)
            && own < farm_ticks
        {
            let ticks = u16::try_from(farm_ticks - own).unwrap_or(u16::MAX);
            self.world.command(drone.id, Command::Wait(ticks));
        }
    }
}

impl<'c> Drone<'c> {
    /// Describes the drone's request for the world to serve.
    fn call(&self, request: Request) -> BuiltinCall<'_, 'c> {
        BuiltinCall { drone: self.id, vm: &self.vm, request }
    }

    /// Returns the drone that the request's first argument refers to.
    fn drone_argument(&self, request: Request) -> Fallible<DroneSerial> {
        match self.call(request).first() {
            Value::Drone(serial) => Ok(serial),
            other => Err(self.vm.wrong_argument(request.builtin, "wanted-drone", other)),
        }
    }
}
