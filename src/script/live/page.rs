//! A stretch of history that stands by itself, so that it can be handed over and forgotten whole.

use crate::{
    farm::{DroneId, Step},
    script::{FileId, code::NameId},
};

/// A string's header, and the allocator's.
const STRING_BYTES: usize = 48;

/// A stretch of [`Page::shown`].
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct View {
    pub(super) start: u32,
    pub(super) count: u8,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Record {
    pub(super) game_ticks: u64,
    pub(super) line: u32,
    /// The page's steps that came before it.
    pub(super) steps: u32,
    /// The two halves of a [`View`], which pack tighter apart.
    pub(super) view_start: u32,
    pub(super) view_count: u8,
    pub(super) drone: DroneId,
    pub(super) file: FileId,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Timing {
    pub(super) game_ticks: u64,
    /// The event of the line that took the step.
    pub(super) event: usize,
}

#[derive(Debug, Default)]
pub(super) struct Page {
    pub(super) first_event: usize,
    pub(super) first_position: usize,
    pub(super) events: Vec<Record>,
    /// One for each step.
    pub(super) timings: Vec<Timing>,
    /// Each different name and value that a variable has on this page.
    pub(super) variables: Vec<(NameId, String)>,
    /// Places in `variables`. Beats between which nothing changed share a stretch.
    pub(super) shown: Vec<u32>,
    /// Each line with the number of events that there were when it was printed.
    pub(super) output: Vec<(usize, String)>,
    /// A bit for each [`DroneId`] with a event here.
    pub(super) drones: u64,
    /// The game's clock at the end of the page.
    pub(super) game_ticks: u64,
}

impl Page {
    pub(super) fn end_event(&self) -> usize {
        self.first_event + self.events.len()
    }

    pub(super) fn end_position(&self) -> usize {
        self.first_position + self.timings.len()
    }

    /// Returns what has been written, and becomes the next page. The copy is no larger than it
    /// must be and the buffers stay, so an endless run does not fragment the memory.
    pub(super) fn turn(&mut self, variables: Vec<(NameId, String)>) -> Self {
        let (first_event, first_position) = (self.end_event(), self.end_position());
        let written = Self {
            events: self.events.split_off(0),
            timings: self.timings.split_off(0),
            variables,
            shown: self.shown.split_off(0),
            output: self.output.split_off(0),
            ..*self
        };
        (self.first_event, self.first_position, self.drones) = (first_event, first_position, 0);
        written
    }

    /// With its share of the trace: the steps, and as much again for the copies of the farm.
    pub(super) fn bytes(&self) -> usize {
        let variables = self.variables.iter().map(|(_, text)| text);
        let texts = variables.chain(self.output.iter().map(|(_, line)| line));
        size_of::<Self>()
            + size_of_val(self.events.as_slice())
            + size_of_val(self.shown.as_slice())
            + self.timings.len() * (size_of::<Timing>() + 2 * size_of::<Step>())
            + texts.map(|text| STRING_BYTES + text.capacity()).sum::<usize>()
    }
}
