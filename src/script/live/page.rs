//! A self-contained part of the history, which is sent and later dropped as a whole.

use crate::{
    farm::{DroneId, Step},
    script::{FileId, code::NameId},
};
use serde::{Deserialize, Serialize};

/// The memory that a `String` takes beyond its text.
const STRING_BYTES: usize = 48;

/// A range of [`Page::snapshots`]: the variables at one event.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct VariableRange {
    pub(super) start: u32,
    pub(super) count: u8,
}

/// A line event as a page stores it, kept small because a run has millions.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct PackedEvent {
    pub(super) game_ticks: u64,
    pub(super) line: u32,
    /// How many of the page's steps came before this event.
    pub(super) steps: u32,
    /// A [`VariableRange`], split into two fields to avoid its padding.
    pub(super) variables_start: u32,
    pub(super) variables_count: u8,
    /// How many of those variables are the call's own. The rest are globals.
    pub(super) local_count: u8,
    /// How many calls lie under this line's.
    pub(super) depth: u16,
    /// The function that the line is in. It means nothing at the top level of a file.
    pub(super) function: NameId,
    pub(super) is_top_level: bool,
    pub(super) drone: DroneId,
    pub(super) file: FileId,
}

/// When a step was taken, and by which line.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Timing {
    pub(super) game_ticks: u64,
    /// The event of the line that took the step.
    pub(super) event: usize,
}

/// A stretch of a run's events, with the timings, the variables and the output that go with them.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(super) struct Page {
    pub(super) first_event: usize,
    pub(super) first_position: usize,
    pub(super) events: Vec<PackedEvent>,
    /// The timing of each step.
    pub(super) timings: Vec<Timing>,
    /// Each distinct pair of a variable's name and value on this page.
    pub(super) variables: Vec<(NameId, String)>,
    /// Indices into `variables`. Events between which no variable changed share one range.
    pub(super) snapshots: Vec<u32>,
    /// The printed lines, each with the number of events before it.
    pub(super) output: Vec<(usize, String)>,
    /// A bit for each [`DroneId`] that has an event on this page.
    pub(super) drones: u64,
    /// The game's clock at the end of the page.
    pub(super) game_ticks: u64,
}

impl Page {
    /// Returns the index of the first event after this page.
    pub(super) fn end_event(&self) -> usize {
        self.first_event + self.events.len()
    }

    /// Returns the position of the first step after this page.
    pub(super) fn end_position(&self) -> usize {
        self.first_position + self.timings.len()
    }

    /// Returns the lines on this page that were printed before `event`.
    pub(super) fn output_before(&self, event: usize) -> &[(usize, String)] {
        let count = self.output.partition_point(|&(events, _)| events <= event);
        &self.output[..count]
    }

    /// Returns the finished page, and resets `self` as the next. The copy is exactly sized and the
    /// buffers are reused, so an endless run does not fragment the memory.
    pub(super) fn take(&mut self, variables: Vec<(NameId, String)>) -> Self {
        let first_event = self.end_event();
        let first_position = self.end_position();
        let written = Self {
            events: self.events.split_off(0),
            timings: self.timings.split_off(0),
            variables,
            snapshots: self.snapshots.split_off(0),
            output: self.output.split_off(0),
            ..*self
        };
        self.first_event = first_event;
        self.first_position = first_position;
        self.drones = 0;
        written
    }

    /// Returns the memory used, counting each step twice to cover the trace's copies of the farm.
    pub(super) fn bytes(&self) -> usize {
        let variables = self.variables.iter().map(|(_, text)| text);
        let texts = variables.chain(self.output.iter().map(|(_, line)| line));
        size_of::<Self>()
            + size_of_val(self.events.as_slice())
            + size_of_val(self.snapshots.as_slice())
            + self.timings.len() * (size_of::<Timing>() + 2 * size_of::<Step>())
            + texts.map(|text| STRING_BYTES + text.capacity()).sum::<usize>()
    }
}
