//! The drones of a run: whose turn it is, who waits for whom, and what the finished ones returned.

use crate::{
    farm::DroneId,
    script::{
        drone::{Drone, Parcel, Pause},
        limits,
        value::{Fallible, Serial, Value, fault},
    },
};
use std::{
    cmp::Ordering,
    collections::{BTreeMap, BinaryHeap},
};

/// Results are kept up to this size together, so that drones can be spawned for ever.
const RESULT_BYTES: usize = limits::MEMORY_BYTES / 3;

pub(super) struct Flight<'c> {
    pub(super) id: DroneId,
    pub(super) serial: Serial,
    pub(super) drone: Drone<'c>,
    /// What it has stopped for.
    pub(super) pause: Pause,
    pub(super) awaited: Option<Serial>,
    /// Its memory when that was last counted.
    bytes: usize,
}

/// The earliest is the greatest, as [`BinaryHeap`] wants it.
impl Ord for Flight<'_> {
    fn cmp(&self, other: &Self) -> Ordering {
        (other.drone.token.ticks, other.serial).cmp(&(self.drone.token.ticks, self.serial))
    }
}

impl PartialOrd for Flight<'_> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Flight<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.serial == other.serial
    }
}

impl Eq for Flight<'_> {}

/// What is left of a drone that has finished.
pub(super) struct Legacy {
    pub(super) result: Parcel,
    /// Its own clock of moves and swaps.
    pub(super) post_ticks: u64,
}

/// Holds every drone but the one whose turn it is.
pub(super) struct Fleet<'c> {
    ready: BinaryHeap<Box<Flight<'c>>>,
    #[expect(clippy::vec_box, reason = "a flight is large, and keeps its box as it moves about")]
    waiting: Vec<Box<Flight<'c>>>,
    /// By [`DroneId`]: who is flying.
    seats: Vec<Option<Serial>>,
    next_serial: Serial,
    most_at_once: usize,
    legacies: BTreeMap<Serial, Legacy>,
    legacy_bytes: usize,
    flight_bytes: usize,
}

impl<'c> Fleet<'c> {
    pub(super) fn new(max_drones: usize) -> Self {
        Self {
            ready: BinaryHeap::new(),
            waiting: Vec::new(),
            seats: vec![None; max_drones],
            next_serial: Serial::default(),
            most_at_once: 0,
            legacies: BTreeMap::new(),
            legacy_bytes: 0,
            flight_bytes: 0,
        }
    }

    pub(super) fn flying(&self) -> usize {
        1 + self.ready.len() + self.waiting.len()
    }

    pub(super) fn most_at_once(&self) -> usize {
        self.most_at_once
    }

    pub(super) fn is_flying(&self, serial: Serial) -> bool {
        self.seats.contains(&Some(serial))
    }

    pub(super) fn free_seat(&self) -> Option<DroneId> {
        self.seats.iter().position(Option::is_none).map(|seat| DroneId(seat as u8))
    }

    pub(super) fn legacy(&mut self, serial: Serial) -> Option<&mut Legacy> {
        self.legacies.get_mut(&serial)
    }

    pub(super) fn enlist(&mut self, id: DroneId, drone: Drone<'c>) -> Box<Flight<'c>> {
        let (serial, bytes) = (self.next_serial, drone.bytes());
        self.next_serial.0 += 1;
        self.seats[usize::from(id.0)] = Some(serial);
        self.most_at_once = self.most_at_once.max(self.seats.iter().flatten().count());
        self.flight_bytes += bytes;
        Box::new(Flight { id, serial, drone, pause: Pause::OutOfFuel, awaited: None, bytes })
    }

    pub(super) fn queue(&mut self, flight: Box<Flight<'c>>) {
        self.ready.push(flight);
    }

    /// Whose turn it is, of `flight` and all others.
    #[inline]
    pub(super) fn earliest(&mut self, flight: Box<Flight<'c>>) -> Box<Flight<'c>> {
        match self.ready.peek_mut() {
            Some(mut other) if *other > flight => std::mem::replace(&mut *other, flight),
            _ => flight,
        }
    }

    /// Puts a drone to sleep until the one that it awaits has left, and returns whose turn it is.
    pub(super) fn suspend(&mut self, flight: Box<Flight<'c>>) -> Option<Box<Flight<'c>>> {
        self.waiting.push(flight);
        self.ready.pop()
    }

    /// Keeps a finished drone's result, wakes those who wait for it, and returns whose turn it is.
    pub(super) fn retire(&mut self, flight: Flight, post_ticks: u64) -> Option<Box<Flight<'c>>> {
        let Flight { id, serial, drone, pause, bytes, .. } = flight;
        for mut waiter in self.waiting.extract_if(.., |waiter| waiter.awaited == Some(serial)) {
            waiter.drone.token.ticks = drone.token.ticks;
            self.ready.push(waiter);
        }
        self.seats[usize::from(id.0)] = None;
        self.flight_bytes -= bytes;
        while self.legacy_bytes > RESULT_BYTES
            && let Some((_, oldest)) = self.legacies.pop_first()
        {
            self.legacy_bytes -= oldest.result.bytes();
        }
        let result = drone.pack(if let Pause::Done(result) = pause { result } else { Value::None });
        self.legacy_bytes += result.bytes();
        self.legacies.insert(serial, Legacy { result, post_ticks });
        self.ready.pop()
    }

    /// Ends every drone but the one whose turn it is.
    pub(super) fn dismiss_others(&mut self) {
        for flight in std::mem::take(&mut self.waiting).into_iter().chain(self.ready.drain()) {
            self.seats[usize::from(flight.id.0)] = None;
            self.flight_bytes -= flight.bytes;
        }
    }

    /// Collects the drone's garbage when it is due, and holds the fleet to its memory limit.
    #[inline]
    pub(super) fn check_memory(&mut self, flight: &mut Flight) -> Fallible<()> {
        if flight.drone.needs_collecting() {
            flight.drone.collect_garbage();
            self.flight_bytes = self.flight_bytes + flight.drone.bytes() - flight.bytes;
            flight.bytes = flight.drone.bytes();
        }
        if self.flight_bytes + self.legacy_bytes > limits::MEMORY_BYTES {
            return Err(fault!("fault-memory", mib = limits::MEMORY_BYTES >> 20));
        }
        Ok(())
    }
}
