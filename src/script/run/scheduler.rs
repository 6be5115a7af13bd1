//! Schedules a run's drones: whose turn it is, who waits for whom, and what each returned.

use super::tick_clock::TickClock;
use crate::{
    farm::DroneId,
    script::{
        limits,
        value::{DetachedValue, DroneSerial, Fallible, Value, fault},
        vm::{Pause, Vm},
    },
};
use std::{
    cmp::Ordering,
    collections::{BTreeMap, BinaryHeap},
};

/// Past this total size the oldest results are dropped, so that a script can spawn for ever.
const RESULT_BYTES: usize = limits::MEMORY_BYTES / 3;

/// A flying drone: its VM, and what it is waiting for.
pub(super) struct Drone<'c> {
    pub(super) id: DroneId,
    pub(super) serial: DroneSerial,
    pub(super) vm: Vm<'c>,
    /// Why the drone's VM has stopped.
    pub(super) pause: Pause,
    /// The drone that this one last waited for in `wait_for`.
    pub(super) awaited: Option<DroneSerial>,
    /// The drone's memory as of its last garbage collection.
    bytes: usize,
}

/// Reversed, so that [`BinaryHeap`] yields the earliest drone first.
impl Ord for Drone<'_> {
    fn cmp(&self, other: &Self) -> Ordering {
        (other.vm.usage.ticks, other.serial).cmp(&(self.vm.usage.ticks, self.serial))
    }
}

impl PartialOrd for Drone<'_> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Drone<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.serial == other.serial
    }
}

impl Eq for Drone<'_> {}

/// What is kept of a drone that has ended, for those that ask about it later.
pub(super) struct FinishedDrone {
    pub(super) result: DetachedValue,
    /// The drone's final time on the farm's clock, which counts moves and swaps and not game ticks.
    pub(super) farm_ticks: u64,
}

/// Holds every drone but the one whose turn it is.
#[derive(Default)]
pub(super) struct Scheduler<'c> {
    ready: BinaryHeap<Box<Drone<'c>>>,
    #[expect(clippy::vec_box, reason = "a drone is large, and keeps its box between the queues")]
    waiting: Vec<Box<Drone<'c>>>,
    /// The active drone that holds each [`DroneId`], if any.
    serials: Vec<Option<DroneSerial>>,
    next_serial: DroneSerial,
    peak_count: usize,
    finished: BTreeMap<DroneSerial, FinishedDrone>,
    finished_bytes: usize,
    active_bytes: usize,
    pub(super) tick_clock: TickClock,
}

impl<'c> Scheduler<'c> {
    pub(super) fn new(max_drones: usize) -> Self {
        let tick_clock = TickClock::new(max_drones);
        Self { serials: vec![None; max_drones], tick_clock, ..Self::default() }
    }

    /// Returns how many drones are flying, the one whose turn it is included.
    pub(super) fn active_count(&self) -> usize {
        1 + self.ready.len() + self.waiting.len()
    }

    pub(super) fn peak_count(&self) -> usize {
        self.peak_count
    }

    pub(super) fn is_active(&self, serial: DroneSerial) -> bool {
        self.serials.contains(&Some(serial))
    }

    /// Returns the lowest id that no drone holds, or `None` if no more drones are allowed.
    pub(super) fn free_id(&self) -> Option<DroneId> {
        self.serials.iter().position(Option::is_none).map(|index| DroneId(index as u8))
    }

    pub(super) fn finished(&self, serial: DroneSerial) -> Option<&FinishedDrone> {
        self.finished.get(&serial)
    }

    /// Makes a drone of a VM, and counts it as active. The caller must run it or queue it.
    pub(super) fn register(&mut self, id: DroneId, vm: Vm<'c>) -> Box<Drone<'c>> {
        let serial = self.next_serial;
        let bytes = vm.bytes();
        self.next_serial.0 += 1;
        self.serials[usize::from(id.0)] = Some(serial);
        self.peak_count = self.peak_count.max(self.serials.iter().flatten().count());
        self.active_bytes += bytes;
        Box::new(Drone { id, serial, vm, pause: Pause::OutOfFuel, awaited: None, bytes })
    }

    pub(super) fn queue(&mut self, drone: Box<Drone<'c>>) {
        self.ready.push(drone);
    }

    /// Returns the earliest of `drone` and the queued drones, and leaves the others queued.
    #[inline]
    pub(super) fn earliest(&mut self, drone: Box<Drone<'c>>) -> Box<Drone<'c>> {
        match self.ready.peek_mut() {
            Some(mut other) if *other > drone => std::mem::replace(&mut *other, drone),
            _ => drone,
        }
    }

    /// Suspends a drone until the one that it awaits has finished, and returns the next to run.
    pub(super) fn suspend(&mut self, drone: Box<Drone<'c>>) -> Option<Box<Drone<'c>>> {
        self.waiting.push(drone);
        self.ready.pop()
    }

    /// Keeps a finished drone's result, wakes those that await it, and returns the next to run.
    pub(super) fn finish(&mut self, drone: Drone, farm_ticks: u64) -> Option<Box<Drone<'c>>> {
        let Drone { id, serial, vm, pause, bytes, .. } = drone;
        for mut waiter in self.waiting.extract_if(.., |waiter| waiter.awaited == Some(serial)) {
            waiter.vm.usage.ticks = vm.usage.ticks;
            self.ready.push(waiter);
        }
        self.serials[usize::from(id.0)] = None;
        self.tick_clock.record_departure(id);
        self.active_bytes -= bytes;
        while self.finished_bytes > RESULT_BYTES
            && let Some((_, oldest)) = self.finished.pop_first()
        {
            self.finished_bytes -= oldest.result.bytes();
        }
        let returned = if let Pause::Done(value) = pause { value } else { Value::None };
        let result = vm.detach(returned);
        self.finished_bytes += result.bytes();
        self.finished.insert(serial, FinishedDrone { result, farm_ticks });
        self.ready.pop()
    }

    /// Ends every drone but the one whose turn it is.
    pub(super) fn stop_others(&mut self) {
        for drone in std::mem::take(&mut self.waiting).into_iter().chain(self.ready.drain()) {
            self.serials[usize::from(drone.id.0)] = None;
            self.tick_clock.record_departure(drone.id);
            self.active_bytes -= drone.bytes;
        }
    }

    /// Collects the drone's garbage when it is due, and checks the memory of all drones together.
    #[inline]
    pub(super) fn check_memory(&mut self, drone: &mut Drone) -> Fallible<()> {
        if drone.vm.needs_collecting() {
            drone.vm.collect_garbage();
            self.active_bytes = self.active_bytes + drone.vm.bytes() - drone.bytes;
            drone.bytes = drone.vm.bytes();
        }
        if self.active_bytes + self.finished_bytes > limits::MEMORY_BYTES {
            return Err(fault!("fault-memory", mib = limits::MEMORY_BYTES >> 20));
        }
        Ok(())
    }
}
