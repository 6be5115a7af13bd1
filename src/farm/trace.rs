//! A recorded run, with checkpoints so that seeking to any moment is quick.

use super::{Command, Farm, Line, Marks, Step, Tally};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// The steps between checkpoints: the most that a seek replays. Each checkpoint copies the farm.
const CHECKPOINT_STEPS: usize = 1 << 15;

/// One sweep along one line in one direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Pass {
    pub(crate) first_step: usize,
    pub(crate) line: Line,
    /// The pass's number within its line, from 1.
    pub(crate) number: u16,
    pub(crate) swapped: bool,
}

/// A copy of the farm, and the steps from there to the next checkpoint.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Checkpoint {
    start: Farm,
    steps: Vec<Step>,
    /// The ticks from `start` to the end of each step.
    ticks: Vec<u16>,
    comparisons_at_start: u64,
    /// The comparisons from `start` to the end of each step.
    comparisons: Vec<u32>,
}

impl Checkpoint {
    fn new(start: Farm, comparisons_at_start: u64) -> Self {
        Self {
            start,
            steps: Vec::new(),
            ticks: Vec::new(),
            comparisons_at_start,
            comparisons: Vec::new(),
        }
    }
}

/// Every command of a run, in the order that they took effect.
///
/// A *position* in a trace is the number of steps done.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Trace {
    /// The checkpoints that are still kept. All but the last hold [`CHECKPOINT_STEPS`] steps.
    checkpoints: VecDeque<Checkpoint>,
    /// How many checkpoints have been dropped from the front.
    forgotten: usize,
    len: usize,
    end: Farm,
    passes: Vec<Pass>,
    comparisons: u64,
    /// Each change of a strategy's marks, with the position of the first step that they go with.
    marks: Vec<(usize, Marks)>,
    most_drones: usize,
    has_crane_commands: bool,
    has_spare_row: bool,
}

impl Trace {
    pub(crate) fn new(start: Farm) -> Self {
        Self {
            checkpoints: VecDeque::from([Checkpoint::new(start.clone(), 0)]),
            forgotten: 0,
            len: 0,
            end: start,
            passes: Vec::new(),
            comparisons: 0,
            marks: Vec::new(),
            most_drones: 1,
            has_crane_commands: false,
            has_spare_row: false,
        }
    }

    /// Applies a step and records it. Returns false, and records nothing, if it cannot be done.
    pub(crate) fn push(&mut self, step: Step) -> bool {
        if !self.end.apply(step.drone, step.command) {
            return false;
        }
        self.len += 1;
        match step.command {
            Command::Spawn(_) => self.most_drones = self.most_drones.max(self.end.drones().count()),
            Command::Compare(_) => self.comparisons += 1,
            Command::SetAside { .. } => self.has_spare_row = true,
            _ => {}
        }
        self.has_crane_commands |= step.command.crane_cells().is_some();
        if step.command.is_swap()
            && let Some(pass) = self.passes.last_mut()
        {
            pass.swapped = true;
        }
        if let Some(checkpoint) = self.checkpoints.back_mut() {
            checkpoint.steps.push(step);
            let since_start = self.end.tally().ticks - checkpoint.start.tally().ticks;
            checkpoint.ticks.push(since_start as u16);
            let compared = self.comparisons - checkpoint.comparisons_at_start;
            checkpoint.comparisons.push(compared.try_into().unwrap_or(u32::MAX));
        }
        if self.len.is_multiple_of(CHECKPOINT_STEPS) {
            self.checkpoints.push_back(Checkpoint::new(self.end.clone(), self.comparisons));
        }
        true
    }

    /// Counts comparisons that a drone has made since the last step. They are free, so they are no
    /// steps. A crane's comparisons are steps, which [`Self::push`] counts.
    pub(crate) fn count_comparisons(&mut self, count: u64) {
        self.comparisons += count;
    }

    /// How often two sizes were compared in the whole run.
    pub fn comparisons(&self) -> u64 {
        self.comparisons
    }

    /// Returns the comparisons made by `position`. A drone's comparison counts once the step after it
    /// is done, and those after the last step count at the end.
    pub(crate) fn comparisons_at(&self, position: usize) -> u64 {
        if position >= self.len {
            return self.comparisons;
        }
        let position = position.max(self.earliest());
        let Some(checkpoint) = self.checkpoint_before(position) else { return 0 };
        let since_start = checkpoint.comparisons[..position % CHECKPOINT_STEPS].last();
        checkpoint.comparisons_at_start + u64::from(since_start.copied().unwrap_or_default())
    }

    /// Sets the marks that go with the next step and those after it.
    pub(super) fn set_marks(&mut self, marks: Marks) {
        self.marks.pop_if(|(first_step, _)| *first_step == self.len);
        self.marks.push((self.len, marks));
    }

    /// Returns the marks that go with the step at `position`. Only a built-in strategy on a single
    /// row has any.
    pub(crate) fn marks_of(&self, position: usize) -> Option<&Marks> {
        let begun = self.marks.partition_point(|&(first_step, _)| first_step <= position);
        self.marks[..begun].last().map(|(_, marks)| marks)
    }

    /// Returns the most drones that flew at once.
    pub(crate) fn most_drones(&self) -> usize {
        self.most_drones
    }

    /// Whether any cactus is set aside in the crane's spare row.
    pub(crate) fn has_spare_row(&self) -> bool {
        self.has_spare_row
    }

    /// Marks that the next step starts a new pass along `line`.
    pub(crate) fn begin_pass(&mut self, line: Line) {
        let earlier = self.passes.last().filter(|pass| pass.line == line);
        let number = earlier.map_or(1, |pass| pass.number + 1);
        self.passes.push(Pass { first_step: self.len, line, number, swapped: false });
    }

    /// Drops the checkpoints whose steps all come before `position`.
    /// That caps the memory of an endless run.
    pub(crate) fn forget_before(&mut self, position: usize) {
        while self.earliest() + CHECKPOINT_STEPS <= position.min(self.len) {
            self.checkpoints.pop_front();
            self.forgotten += 1;
        }
    }

    /// Returns the first position that has not been forgotten.
    pub(crate) fn earliest(&self) -> usize {
        self.forgotten * CHECKPOINT_STEPS
    }

    /// Returns the number of steps, which is also the last position.
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    /// Returns the step that leads from `position` to the next.
    pub(crate) fn step(&self, position: usize) -> Option<Step> {
        self.checkpoint_before(position)?.steps.get(position % CHECKPOINT_STEPS).copied()
    }

    /// Returns the tick count once the step at `position` is done.
    pub(crate) fn ticks_after(&self, position: usize) -> Option<u64> {
        let checkpoint = self.checkpoint_before(position)?;
        let since_start = *checkpoint.ticks.get(position % CHECKPOINT_STEPS)?;
        Some(checkpoint.start.tally().ticks + u64::from(since_start))
    }

    /// Returns the tick count at `position`, before the step there is done.
    pub(crate) fn ticks_before(&self, position: usize) -> u64 {
        position.checked_sub(1).and_then(|last| self.ticks_after(last)).unwrap_or_default()
    }

    /// Returns the last position at which no more than `ticks` have passed. Planting, harvesting and
    /// the like take no ticks, so it may be more than `ticks`.
    pub(crate) fn position_by(&self, ticks: u64) -> usize {
        let mut position = self.earliest();
        for checkpoint in &self.checkpoints {
            let ticks_at_start = checkpoint.start.tally().ticks;
            let is_done = |&since_start: &u16| ticks_at_start + u64::from(since_start) <= ticks;
            position += checkpoint.ticks.partition_point(is_done);
        }
        position
    }

    fn checkpoint_before(&self, position: usize) -> Option<&Checkpoint> {
        let index = (position / CHECKPOINT_STEPS).checked_sub(self.forgotten)?;
        self.checkpoints.get(index)
    }

    /// Returns the farm at `position`, or at the nearest one that has not been forgotten.
    pub(crate) fn farm_at(&self, position: usize) -> Farm {
        let position = position.clamp(self.earliest(), self.len);
        let checkpoint = &self.checkpoints[position / CHECKPOINT_STEPS - self.forgotten];
        let mut farm = checkpoint.start.clone();
        for step in &checkpoint.steps[..position % CHECKPOINT_STEPS] {
            farm.apply(step.drone, step.command);
        }
        farm
    }

    /// Returns the farm after the last step.
    pub(crate) fn end(&self) -> &Farm {
        &self.end
    }

    /// Returns the passes of a built-in strategy. A script marks none.
    pub(crate) fn passes(&self) -> &[Pass] {
        &self.passes
    }

    /// Returns the passes begun by `position`. The last of them is the current one.
    pub(crate) fn passes_at(&self, position: usize) -> &[Pass] {
        &self.passes[..self.passes.partition_point(|pass| pass.first_step <= position)]
    }

    /// The counts at the end of the run.
    pub fn tally(&self) -> Tally {
        self.end.tally()
    }

    /// A letter for each command: `N E S W` move and `n e s w` swap. `None` if several drones ran,
    /// or a crane.
    pub fn plan(&self) -> Option<String> {
        if self.most_drones > 1 || self.has_crane_commands {
            return None;
        }
        let steps = self.checkpoints.iter().flat_map(|checkpoint| &checkpoint.steps);
        Some(steps.filter_map(|step| step.command.letter()).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Seed,
        farm::{Extent, Field, Preset, Strategy},
    };

    fn long_run() -> (Field, Trace) {
        let field = Preset::Random.field(Extent::clamped(40, 40), Seed(3));
        let trace = Strategy::Bubble.sort(&field);
        assert!(trace.len() > 3 * CHECKPOINT_STEPS);
        (field, trace)
    }

    #[test]
    fn seeking_agrees_with_playing_from_the_start() {
        let (field, trace) = long_run();
        let mut farm = Farm::planted(&field);
        for position in 0..trace.len() {
            if position % 5003 == 0 || (position + 1) % CHECKPOINT_STEPS < 3 {
                assert_eq!(trace.farm_at(position), farm, "at {position}");
            }
            let step = trace.step(position).unwrap();
            assert!(farm.apply(step.drone, step.command));
            assert_eq!(trace.ticks_after(position), Some(farm.tally().ticks));
            let compared = trace.comparisons_at(position + 1) - trace.comparisons_at(position);
            assert!(compared <= 1, "at {position}");
        }
        assert_eq!(trace.farm_at(usize::MAX), farm);
    }

    #[test]
    fn forgetting_keeps_the_rest_in_place() {
        let (_, whole) = long_run();
        let mut capped = whole.clone();
        let kept = 2 * CHECKPOINT_STEPS + 7;
        capped.forget_before(kept);
        assert_eq!(capped.earliest(), 2 * CHECKPOINT_STEPS);
        assert_eq!(capped.step(0), None);
        assert_eq!(capped.step(kept), whole.step(kept));
        assert_eq!(capped.farm_at(kept), whole.farm_at(kept));
        assert_eq!(capped.farm_at(0), whole.farm_at(capped.earliest()));
    }
}
