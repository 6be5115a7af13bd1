//! Odd-even transposition sort. The pairs of one pass share no cell, so a swarm of drones can swap
//! them all in one tick. A crane takes them one after another.

use super::Controller;
use crate::farm::{Command, DroneId, Line, Step};

/// Sorts one line. It is sorted after as many passes as it has cells, or two in a row with no swap.
pub(super) fn sort(machine: &mut Controller, line: Line) {
    let length = machine.length(line);
    machine.begin_pass(line);
    let swarm = Swarm::spread(machine, line);
    let mut passes_without_a_swap = 0;
    for pass in 0..length {
        let firsts = (pass % 2..length - 1).step_by(2);
        // A line of two cells has only one pair, and so nothing to do in its second pass.
        if passes_without_a_swap == 2 || firsts.len() == 0 {
            break;
        }
        if pass > 0 {
            machine.begin_pass(line);
        }
        passes_without_a_swap += 1;
        let start = machine.farm().tally().ticks;
        for first in firsts {
            if machine.is_larger(line.cell(first), line.cell(first + 1)) {
                swarm.swap_with_next(machine, first, start);
                passes_without_a_swap = 0;
            }
        }
    }
    swarm.leave(machine);
}

/// The drones of one line. One stands over each odd place, where it reaches both of its pairs.
struct Swarm {
    line: Line,
    /// The drones over the places 1, 3, 5 and so on. There are none if a crane sorts the line.
    drones: Vec<DroneId>,
}

impl Swarm {
    /// Flies the first drone along the line. It starts a helper at each odd place but the last, and
    /// takes that one itself.
    fn spread(machine: &mut Controller, line: Line) -> Self {
        let count = if machine.is_crane() { 0 } else { machine.length(line) / 2 };
        let drones = Vec::from_iter((0..count).rev().map(DroneId));
        for (&drone, place) in drones.iter().zip((1..).step_by(2)) {
            machine.fly_to(line.cell(place));
            if drone != DroneId::FIRST {
                machine.command(Command::Spawn(drone));
            }
        }
        Self { line, drones }
    }

    /// Swaps `place` with the place after it, in the pass that began at the tick `start`.
    fn swap_with_next(&self, machine: &mut Controller, place: u8, start: u64) {
        let Some(&drone) = self.drones.get(usize::from(place / 2)) else {
            let cells = [place, place + 1].map(|place| self.line.cell(place));
            return machine.command(Command::Exchange(cells));
        };
        wait_until(machine, drone, start);
        let forward = self.line.forward();
        let way = if place % 2 == 1 { forward } else { forward.opposite() };
        machine.push(Step { drone, command: Command::Swap(way), compared: Some(way) });
    }

    /// Sends the helpers away. The first drone goes on only when all of them have finished.
    fn leave(self, machine: &mut Controller) {
        for drone in self.drones {
            if drone == DroneId::FIRST {
                wait_until(machine, drone, machine.farm().tally().ticks);
            } else {
                machine.push(Step { drone, command: Command::Leave, compared: None });
            }
        }
    }
}

/// Lets a drone stand still until its own clock has reached `ticks`.
fn wait_until(machine: &mut Controller, drone: DroneId, ticks: u64) {
    let behind = ticks.saturating_sub(machine.farm().ticks_of(drone).unwrap_or(ticks));
    if behind > 0 {
        machine.push(Step { drone, command: Command::Wait(behind as u16), compared: None });
    }
}
