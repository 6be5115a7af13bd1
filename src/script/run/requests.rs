//! Serving the built-ins that reach outside a drone.

use super::{Flight, Limit, Run, Served};
use crate::{
    farm::Command,
    script::{
        FileId, Setting,
        builtin::{Action, Builtin, Control},
        drone::{Pause, Request},
        value::{Fallible, Serial, Value, fault},
        world::{ACTION_TICKS, Call},
    },
};

/// The steps that the simplest action counts as.
const ACTION_STEPS: usize = 10;
const SPAWN_STEPS: usize = 400;

impl<'a> Run<'a> {
    #[inline]
    pub(super) fn serve(&mut self, flight: &mut Flight<'a>, request: Request) -> Fallible<Served> {
        if self.ends_at(request.builtin) {
            self.witness.mid_line(flight.id, &flight.drone);
            return Ok(Served::EndsTheRun);
        }
        let (result, ticks) = match request.builtin {
            Builtin::Sense(sense) => self.world.sense(sense, &flight.call(request))?,
            Builtin::Action(action) => self.act(flight, action, request)?,
            // Players pass on the None of a spawn that failed.
            Builtin::Control(control @ (Control::WaitFor | Control::HasFinished))
                if flight.drone.arguments(request) == [Value::None] =>
            {
                (if control == Control::WaitFor { Value::None } else { Value::Bool(true) }, 1)
            }
            Builtin::Control(Control::WaitFor) if self.fleet.is_flying(flight.handle(request)?) => {
                flight.awaited = Some(flight.handle(request)?);
                flight.pause = Pause::Request(request);
                return Ok(Served::Waits);
            }
            Builtin::Control(control) => self.control(flight, control, request)?,
            Builtin::Library(_) => (Value::None, 0),
        };
        flight.drone.answer(request, result, ticks);
        Ok(Served::GoesOn)
    }

    fn ends_at(&self, builtin: Builtin) -> bool {
        match self.setting {
            Setting::Sort(_) => builtin == Builtin::Action(Action::Harvest),
            Setting::Run(_) => {
                self.goal_reached_at.is_some()
                    && matches!(builtin, Builtin::Action(_) | Builtin::Control(Control::SpawnDrone))
            }
        }
    }

    fn act(
        &mut self,
        flight: &mut Flight,
        action: Action,
        request: Request,
    ) -> Fallible<(Value, u64)> {
        let (result, ticks) = self.world.act(action, &flight.call(request))?;
        self.report_steps(flight);
        let area = self.world.farm().extent().area();
        let extra_steps = match action {
            Action::Clear | Action::SetWorldSize => {
                self.fleet.dismiss_others();
                10 * area
            }
            Action::Harvest | Action::Plant | Action::Till | Action::UseItem => 6 * ACTION_STEPS,
            _ => 0,
        };
        flight.drone.token.work(ACTION_STEPS + extra_steps)?;
        if let Setting::Run(rules) = self.setting
            && self.budget.limit != Limit::Idleness
            && self.world.cactus_gathered() >= rules.goal()
        {
            self.goal_reached_at = Some(flight.drone.token.ticks + ticks);
        }
        Ok((result, ticks))
    }

    fn control(
        &mut self,
        flight: &mut Flight<'a>,
        control: Control,
        request: Request,
    ) -> Fallible<(Value, u64)> {
        Ok(match control {
            Control::SpawnDrone => self.spawn(flight, request)?,
            Control::WaitFor => {
                let serial = flight.handle(request)?;
                self.catch_up_with(flight, serial);
                let legacy =
                    self.fleet.legacy(serial).ok_or_else(|| fault!("fault-result-gone"))?;
                (flight.drone.unpack(&mut legacy.result)?, 1)
            }
            Control::HasFinished => {
                let serial = flight.handle(request)?;
                self.catch_up_with(flight, serial);
                (Value::Bool(!self.fleet.is_flying(serial)), 1)
            }
            Control::NumDrones => {
                if self.fleet.flying() == 1 {
                    self.catch_up(flight, self.world.farm().tally().ticks);
                }
                (self.fleet.flying().into(), 1)
            }
            Control::MaxDrones => (self.setting.max_drones().into(), 1),
            Control::Print | Control::QuickPrint => {
                let line = flight.drone.printed(request)?;
                self.budget.note_output(&line)?;
                self.witness.print(line);
                let seconds = if control == Control::Print { 1.0 } else { 0.0 };
                (Value::None, self.world.clock.ticks_in(seconds))
            }
            Control::LeaderboardRun => self.launch(flight, request, 1)?,
            Control::Simulate => self.launch(flight, request, 0)?,
        })
    }

    fn spawn(&mut self, parent: &mut Flight<'a>, request: Request) -> Fallible<(Value, u64)> {
        let Some(id) = self.fleet.free_seat() else { return Ok((Value::None, 1)) };
        parent.drone.token.work(SPAWN_STEPS)?;
        let mut child = self.fleet.enlist(id, parent.drone.fork(request)?);
        child.drone.token.ticks += ACTION_TICKS;
        let handle = Value::Drone(child.serial);
        self.fleet.queue(child);
        self.command(parent, Command::Spawn(id));
        Ok((handle, ACTION_TICKS))
    }

    /// The game lets no simulation start another, so a script that launches itself just goes on.
    fn launch(&self, flight: &Flight, request: Request, file: usize) -> Fallible<(Value, u64)> {
        let file = flight.drone.arguments(request)[file];
        let main = self.code.source(FileId::MAIN).module_name();
        if matches!(file, Value::Text(id) if &flight.drone.heap[id] == main) {
            return Ok((Value::None, ACTION_TICKS));
        }
        let (function, file) = (request.builtin.name(), flight.drone.brief(file));
        Err(fault!("fault-run-within-run", function, file))
    }

    fn catch_up_with(&mut self, flight: &Flight, finished: Serial) {
        if let Some(post_ticks) = self.fleet.legacy(finished).map(|legacy| legacy.post_ticks) {
            self.catch_up(flight, post_ticks);
        }
    }

    /// On the clock of moves and swaps too, a drone that has waited for another is no earlier.
    fn catch_up(&mut self, flight: &Flight, post_ticks: u64) {
        while let Some(own) = self.world.farm().ticks_of(flight.id).filter(|&own| own < post_ticks)
        {
            self.command(
                flight,
                Command::Wait(u16::try_from(post_ticks - own).unwrap_or(u16::MAX)),
            );
        }
    }
}

impl<'c> Flight<'c> {
    fn call(&self, request: Request) -> Call<'_, 'c> {
        Call { id: self.id, drone: &self.drone, request }
    }

    fn handle(&self, request: Request) -> Fallible<Serial> {
        self.call(request).argument("wanted-drone", |value| match value {
            Value::Drone(serial) => Some(serial),
            _ => None,
        })
    }
}
