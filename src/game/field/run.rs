//! A strategy's trace, and when each of its steps happens.

use crate::{
    farm::{Farm, Field, Strategy, Trace},
    game::job::Job,
};
use bevy::prelude::*;

#[derive(Component)]
pub(in crate::game) struct Run {
    pub(in crate::game) strategy: Strategy,
    /// Only the starting field, until the planning is done.
    trace: Trace,
    planning: Option<Job<Trace>>,
}

impl Run {
    pub(super) fn start(strategy: Strategy, field: &Field) -> Self {
        let to_sort = field.clone();
        let planning = Some(Job::start(move || strategy.sort(&to_sort)));
        Self { strategy, trace: Trace::new(Farm::planted(field)), planning }
    }

    pub(super) fn poll(&mut self) {
        if let Some(trace) = self.planning.as_mut().and_then(Job::take) {
            (self.trace, self.planning) = (trace, None);
        }
    }

    pub(in crate::game) fn trace(&self) -> &Trace {
        &self.trace
    }

    pub(in crate::game) fn is_complete(&self) -> bool {
        self.planning.is_none()
    }

    /// When the step at `position` begins. It takes one unit of time to draw.
    pub(super) fn start_of(&self, position: usize) -> f64 {
        self.trace
            .ticks_after(position)
            .map_or(self.duration(), |ticks| ticks.saturating_sub(1) as f64)
    }

    pub(super) fn duration(&self) -> f64 {
        self.trace.tally().ticks as f64
    }

    /// How many steps have begun before `time`.
    pub(super) fn position_at(&self, time: f64) -> usize {
        let (mut low, mut high) = (self.trace.earliest(), self.trace.len());
        while low < high {
            let middle = low.midpoint(high);
            if self.start_of(middle) < time { low = middle + 1 } else { high = middle }
        }
        low
    }

    /// How much of the step at `position` is drawn by `time`, up to 1.
    pub(super) fn progress(&self, position: usize, time: f64) -> f32 {
        (time - self.start_of(position)).clamp(0.0, 1.0) as f32
    }

    pub(super) fn is_over_by(&self, time: f64) -> bool {
        self.is_complete() && time >= self.duration()
    }
}
