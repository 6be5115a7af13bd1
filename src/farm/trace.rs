//! A run, recorded so that any moment of it can be had at once.

use super::{Command, Farm, Step, Tally};
use std::collections::VecDeque;

/// Seeking replays at most this many steps; each chapter costs one copy of the farm.
const CHAPTER_STEPS: usize = 1 << 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Line {
    Row(u8),
    Column(u8),
}

/// One sweep along one line in one direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pass {
    pub(crate) first_step: usize,
    pub(crate) line: Line,
    /// Counted from 1 within the line.
    pub(crate) number: u16,
    pub(crate) swapped: bool,
}

#[derive(Clone, Debug)]
struct Chapter {
    start: Farm,
    steps: Vec<Step>,
    /// For each step, how far the tick clock has gone on from `start` once it is done.
    ticks: Vec<u16>,
}

impl Chapter {
    fn new(start: Farm) -> Self {
        Self { start, steps: Vec::new(), ticks: Vec::new() }
    }
}

/// Every command of a run, in the order that they took effect.
///
/// A *position* in a trace is the number of steps done.
#[derive(Clone, Debug)]
pub struct Trace {
    /// All but the last are full.
    chapters: VecDeque<Chapter>,
    forgotten_chapters: usize,
    len: usize,
    end: Farm,
    passes: Vec<Pass>,
    several_drones: bool,
}

impl Trace {
    pub(crate) fn new(start: Farm) -> Self {
        Self {
            chapters: VecDeque::from([Chapter::new(start.clone())]),
            forgotten_chapters: 0,
            len: 0,
            end: start,
            passes: Vec::new(),
            several_drones: false,
        }
    }

    /// Applies a step and records it. False, and nothing is recorded, if it had no effect.
    pub(crate) fn push(&mut self, step: Step) -> bool {
        if !self.end.apply(step.drone, step.command) {
            return false;
        }
        self.len += 1;
        self.several_drones |= matches!(step.command, Command::Spawn(_));
        if let (Command::Swap(_), Some(pass)) = (step.command, self.passes.last_mut()) {
            pass.swapped = true;
        }
        if let Some(chapter) = self.chapters.back_mut() {
            chapter.steps.push(step);
            chapter.ticks.push((self.end.tally().ticks - chapter.start.tally().ticks) as u16);
        }
        if self.len.is_multiple_of(CHAPTER_STEPS) {
            self.chapters.push_back(Chapter::new(self.end.clone()));
        }
        true
    }

    pub(crate) fn begin_pass(&mut self, line: Line) {
        let earlier = self.passes.last().filter(|pass| pass.line == line);
        let number = earlier.map_or(1, |pass| pass.number + 1);
        self.passes.push(Pass { first_step: self.len, line, number, swapped: false });
    }

    /// Frees whole chapters that lie before `position`, so that an endless run has a capped history.
    pub(crate) fn forget_before(&mut self, position: usize) {
        while self.earliest() + CHAPTER_STEPS <= position.min(self.len) {
            self.chapters.pop_front();
            self.forgotten_chapters += 1;
        }
    }

    /// The first position that is still remembered.
    pub(crate) fn earliest(&self) -> usize {
        self.forgotten_chapters * CHAPTER_STEPS
    }

    /// The last position.
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    /// The step that leads from `position` to the next.
    pub(crate) fn step(&self, position: usize) -> Option<Step> {
        self.chapter_of(position)?.steps.get(position % CHAPTER_STEPS).copied()
    }

    /// The tick clock once the step at `position` is done.
    pub(crate) fn ticks_after(&self, position: usize) -> Option<u64> {
        let chapter = self.chapter_of(position)?;
        Some(chapter.start.tally().ticks + u64::from(*chapter.ticks.get(position % CHAPTER_STEPS)?))
    }

    fn chapter_of(&self, position: usize) -> Option<&Chapter> {
        self.chapters.get((position / CHAPTER_STEPS).checked_sub(self.forgotten_chapters)?)
    }

    /// The farm at the nearest position that is remembered.
    pub(crate) fn farm_at(&self, position: usize) -> Farm {
        let position = position.clamp(self.earliest(), self.len);
        let chapter = &self.chapters[position / CHAPTER_STEPS - self.forgotten_chapters];
        let mut farm = chapter.start.clone();
        for step in &chapter.steps[..position % CHAPTER_STEPS] {
            farm.apply(step.drone, step.command);
        }
        farm
    }

    pub(crate) fn end(&self) -> &Farm {
        &self.end
    }

    /// The passes of a built-in strategy; a script marks none.
    pub(crate) fn passes(&self) -> &[Pass] {
        &self.passes
    }

    /// The passes begun by `position`; the last of them is the current one.
    pub(crate) fn passes_at(&self, position: usize) -> &[Pass] {
        &self.passes[..self.passes.partition_point(|pass| pass.first_step <= position)]
    }

    /// The counts at the end of the run.
    pub fn tally(&self) -> Tally {
        self.end.tally()
    }

    /// A letter for each command: `N E S W` move and `n e s w` swap. `None` if several drones ran.
    pub fn plan(&self) -> Option<String> {
        let steps = self.chapters.iter().flat_map(|chapter| &chapter.steps);
        (!self.several_drones).then(|| steps.filter_map(|step| step.command.letter()).collect())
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
        assert!(trace.len() > 3 * CHAPTER_STEPS);
        (field, trace)
    }

    #[test]
    fn seeking_agrees_with_playing_from_the_start() {
        let (field, trace) = long_run();
        let mut farm = Farm::planted(&field);
        for position in 0..trace.len() {
            if position % 5003 == 0 || (position + 1) % CHAPTER_STEPS < 3 {
                assert_eq!(trace.farm_at(position), farm, "at {position}");
            }
            let step = trace.step(position).unwrap();
            assert!(farm.apply(step.drone, step.command));
            assert_eq!(trace.ticks_after(position), Some(farm.tally().ticks));
        }
        assert_eq!(trace.farm_at(usize::MAX), farm);
    }

    #[test]
    fn forgetting_keeps_the_rest_in_place() {
        let (_, whole) = long_run();
        let mut capped = whole.clone();
        let kept = 2 * CHAPTER_STEPS + 7;
        capped.forget_before(kept);
        assert_eq!(capped.earliest(), 2 * CHAPTER_STEPS);
        assert_eq!(capped.step(0), None);
        assert_eq!(capped.step(kept), whole.step(kept));
        assert_eq!(capped.farm_at(kept), whole.farm_at(kept));
        assert_eq!(capped.farm_at(0), whole.farm_at(capped.earliest()));
    }
}
