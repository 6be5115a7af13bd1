//! Where a run's time went: how often each line ran, and the game ticks that it took.

use super::{FileId, Program, code::Location, vm::Vm};
use crate::farm::{Command, DroneId, Step};
use serde::{Deserialize, Serialize};

/// How often one line ran, and how long it took in all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LineCost {
    pub(crate) runs: u64,
    /// The line's own time. The functions that it calls are charged to their own lines.
    pub(crate) game_ticks: u64,
    /// The moves and swaps that the line made.
    #[serde(skip)]
    pub(crate) ticks: u64,
}

/// The cost of every line of a program, over one run.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Profile {
    /// The costs, indexed by [`FileId`] and then by line.
    files: Vec<Vec<LineCost>>,
    total: u64,
    costliest: u64,
    most_ticks: u64,
}

/// One line of a profile, with its file's name and its text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct ProfiledLine {
    pub(crate) file: String,
    pub(crate) line: u32,
    #[serde(flatten)]
    pub(crate) cost: LineCost,
    #[serde(skip)]
    pub(crate) code: String,
}

impl Profile {
    /// Returns a line's cost, or `None` if it never ran.
    pub(crate) fn line(&self, file: FileId, line: u32) -> Option<LineCost> {
        let cost = *self.files.get(file.index())?.get(line as usize)?;
        (cost != LineCost::default()).then_some(cost)
    }

    /// Returns the game ticks of all lines and all drones.
    pub(crate) fn total(&self) -> u64 {
        self.total
    }

    /// Returns the game ticks of the costliest line.
    pub(crate) fn costliest(&self) -> u64 {
        self.costliest
    }

    /// Returns the most moves and swaps that one line made.
    pub(crate) fn most_ticks(&self) -> u64 {
        self.most_ticks
    }

    /// Returns the lines that ran, the costliest first.
    pub(super) fn lines(&self, program: &Program) -> Vec<ProfiledLine> {
        let mut lines = Vec::new();
        for (id, source) in (0..).map(FileId).zip(program.sources()) {
            for (line, code) in (1..).zip(source.text.lines()) {
                let Some(cost) = self.line(id, line) else { continue };
                let file = crate::files::file_name(&source.name).into();
                lines.push(ProfiledLine { file, line, cost, code: code.trim().into() });
            }
        }
        lines.sort_by_key(|line| std::cmp::Reverse(line.cost.game_ticks));
        lines
    }

    fn add(
        &mut self,
        Location { file, line, .. }: Location,
        LineCost { runs, game_ticks, ticks }: LineCost,
    ) {
        let lines = grown_to(&mut self.files, file.index());
        let cost = grown_to(lines, line as usize);
        cost.runs += runs;
        cost.game_ticks += game_ticks;
        cost.ticks += ticks;
        self.most_ticks = self.most_ticks.max(cost.ticks);
        self.costliest = self.costliest.max(cost.game_ticks);
        self.total += game_ticks;
    }
}

/// Returns the item at `index`, first filling the vector with defaults if it is too short.
fn grown_to<T: Default>(items: &mut Vec<T>, index: usize) -> &mut T {
    if items.len() <= index {
        items.resize_with(index + 1, T::default);
    }
    &mut items[index]
}

/// Makes a [`Profile`] from what a run tells its observer.
#[derive(Default)]
pub(super) struct Profiler {
    pub(super) profile: Profile,
    /// For each [`DroneId`], the line that the drone is on, and the game tick at which it got
    /// there.
    drones: Vec<Option<(Location, u64)>>,
}

impl Profiler {
    /// Counts a run of the drone's line, and charges the time from now on to it.
    pub(super) fn begin_line(&mut self, id: DroneId, vm: &Vm) {
        self.continue_line(id, vm);
        self.profile.add(vm.location(), LineCost { runs: 1, ..LineCost::default() });
    }

    /// Charges the time from now on to the drone's line, which has begun earlier.
    pub(super) fn continue_line(&mut self, id: DroneId, vm: &Vm) {
        self.settle(id.0.into(), vm.usage.ticks);
        self.drones[usize::from(id.0)] = Some((vm.location(), vm.usage.ticks));
    }

    /// Counts a move or a swap, or stops the clocks of the drones that a step ends.
    pub(super) fn step(&mut self, Step { drone, command, .. }: Step, game_ticks: u64) {
        let own = usize::from(drone.0);
        match command {
            Command::Move(_) | Command::Swap(_) | Command::Compare(_) | Command::Exchange(_) => {
                if let Some(&Some((location, _))) = self.drones.get(own) {
                    self.profile.add(location, LineCost { ticks: 1, ..LineCost::default() });
                }
            }
            Command::Leave => self.settle(own, game_ticks),
            Command::Clear(_) => {
                for other in 0..self.drones.len() {
                    if other != own {
                        self.settle(other, game_ticks);
                    }
                }
            }
            _ => {}
        }
    }

    /// Leaves out the time since each drone was last seen, because lines have gone unreported.
    pub(super) fn lose_track(&mut self) {
        self.drones.clear();
    }

    /// Charges each drone's last line up to the end of the run.
    pub(super) fn finish(&mut self, game_ticks: u64) {
        for drone in 0..self.drones.len() {
            self.settle(drone, game_ticks);
        }
    }

    /// Charges the drone's line for the time up to `now`, and stops the drone's clock.
    fn settle(&mut self, drone: usize, now: u64) {
        if let Some((location, since)) = grown_to(&mut self.drones, drone).take() {
            self.profile.add(
                location,
                LineCost { game_ticks: now.saturating_sub(since), ..LineCost::default() },
            );
        }
    }
}
