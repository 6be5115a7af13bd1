//! The lines that a run executed, in time order, with the variables and the output at each.

use super::page::{PackedEvent, Page, Timing};
use crate::{
    farm::DroneId,
    script::{FileId, Program},
};
use std::{collections::VecDeque, ops::Range};

/// A line that is about to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LineEvent {
    pub(crate) drone: DroneId,
    pub(crate) file: FileId,
    /// The line number, counted from 1.
    pub(crate) line: u32,
    /// How many of the trace's steps are done before the line runs.
    pub(crate) position: usize,
    pub(crate) game_ticks: u64,
}

/// One call in progress, for the debugger.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct StackFrame {
    /// The function's name, or `None` at the top level of a file.
    pub(crate) function: Option<String>,
    /// The line that the call is at. For a caller, that is the line which made the next call.
    pub(crate) line: u32,
    /// How many calls lie under this one.
    pub(crate) depth: usize,
    /// The call's own variables, as they were before that line ran.
    pub(crate) locals: Vec<(String, String)>,
}

/// The lines that a live run has executed, for the debugger. An *event* is a line's index in the
/// whole run, and a *position* is a step's. The oldest pages may have been forgotten.
#[derive(Debug)]
pub(crate) struct LineHistory {
    pub(super) program: Program,
    pages: VecDeque<Page>,
    bytes: usize,
}

impl LineHistory {
    pub(super) fn new(program: Program) -> Self {
        Self { program, pages: VecDeque::new(), bytes: 0 }
    }

    pub(super) fn bytes(&self) -> usize {
        self.bytes
    }

    pub(super) fn add(&mut self, page: Page) {
        self.bytes += page.bytes();
        self.pages.push_back(page);
    }

    /// Drops the oldest page and returns true, unless the playhead is in the history's older half.
    pub(super) fn forget_oldest_page(&mut self, playhead: usize) -> bool {
        let middle = self.pages.get(self.pages.len().div_ceil(2));
        let is_past_middle = middle.is_some_and(|page| page.first_position <= playhead);
        if is_past_middle && let Some(oldest) = self.pages.pop_front() {
            self.bytes -= oldest.bytes();
        }
        is_past_middle
    }

    /// Returns the first trace position whose events are still kept.
    pub(crate) fn first_position(&self) -> usize {
        self.pages.front().map_or(0, |page| page.first_position)
    }

    /// Returns the indices of the events that are still kept.
    pub(crate) fn range(&self) -> Range<usize> {
        let start = self.pages.front().map_or(0, |page| page.first_event);
        start..self.pages.back().map_or(0, Page::end_event)
    }

    /// Returns an event as it is stored, with its page.
    fn packed_event(&self, event: usize) -> Option<(&Page, &PackedEvent)> {
        let earlier = self.pages.partition_point(|page| page.end_event() <= event);
        let page = self.pages.get(earlier)?;
        let index = event.checked_sub(page.first_event)?;
        Some((page, page.events.get(index)?))
    }

    /// Returns the timing of the step from `position`, if it is still kept.
    fn timing(&self, position: usize) -> Option<Timing> {
        let earlier = self.pages.partition_point(|page| page.end_position() <= position);
        let page = self.pages.get(earlier)?;
        page.timings.get(position.checked_sub(page.first_position)?).copied()
    }

    /// Returns the pages that start at or before `event`, the latest first.
    fn pages_back_from(&self, event: usize) -> impl Iterator<Item = &Page> {
        let started = self.pages.partition_point(|page| page.first_event <= event);
        self.pages.range(..started).rev()
    }

    /// Returns the event with this index, if it is still kept.
    pub(crate) fn event(&self, event: usize) -> Option<LineEvent> {
        let (page, record) = self.packed_event(event)?;
        let PackedEvent { drone, file, line, steps, game_ticks, .. } = *record;
        let position = page.first_position + steps as usize;
        Some(LineEvent { drone, file, line, position, game_ticks })
    }

    /// Returns the event of the line that takes the step from `position` to the next.
    pub(crate) fn event_of_step(&self, position: usize) -> Option<usize> {
        let event = self.timing(position)?.event;
        self.range().contains(&event).then_some(event)
    }

    /// Returns the index of a drone's last event up to `at_or_before`.
    pub(crate) fn latest_event_of(&self, drone: DroneId, at_or_before: usize) -> Option<usize> {
        let bit = 1u64.checked_shl(drone.0.into())?;
        self.pages_back_from(at_or_before).filter(|page| page.drones & bit != 0).find_map(|page| {
            let so_far = (at_or_before - page.first_event).saturating_add(1);
            let index = page.events.iter().take(so_far).rposition(|event| event.drone == drone)?;
            Some(page.first_event + index)
        })
    }

    /// Returns names and values from before the line ran: the call's locals, then the globals.
    pub(crate) fn variables(&self, event: usize) -> Vec<(String, String)> {
        let Some((page, record)) = self.packed_event(event) else { return Vec::new() };
        let start = record.variables_start as usize;
        let end = start + usize::from(record.variables_count);
        let shown = &page.snapshots[start..end];
        let variables = shown.iter().map(|&index| &page.variables[index as usize]);
        let code = self.program.code();
        variables.map(|(name, value)| (code.name(*name).to_owned(), value.clone())).collect()
    }

    /// Returns the globals from before the line ran.
    pub(crate) fn globals(&self, event: usize) -> Vec<(String, String)> {
        let locals = self.packed_event(event).map_or(0, |(_, record)| record.local_count);
        self.variables(event).split_off(locals.into())
    }

    /// Returns at most `most` of the calls in progress at `event`, the innermost first. A caller
    /// whose line has been forgotten is left out.
    pub(crate) fn call_stack(&self, event: usize, most: usize) -> Vec<StackFrame> {
        let Some((_, innermost)) = self.packed_event(event) else { return Vec::new() };
        let earlier_events = self.pages_back_from(event).flat_map(|page| {
            let numbers = page.first_event..page.end_event().min(event + 1);
            numbers.zip(&page.events).rev()
        });
        let mut frames: Vec<StackFrame> = Vec::new();
        for (number, record) in earlier_events {
            // A call's caller is at the latest earlier line that had fewer calls under it.
            let depth = usize::from(record.depth);
            if record.drone != innermost.drone
                || frames.last().is_some_and(|inner| depth >= inner.depth)
            {
                continue;
            }
            let mut locals = self.variables(number);
            locals.truncate(record.local_count.into());
            let name = self.program.code().name(record.function);
            let function = (!record.is_top_level).then(|| name.to_owned());
            frames.push(StackFrame { function, line: record.line, depth, locals });
            if depth == 0 || frames.len() == most {
                break;
            }
        }
        frames
    }

    /// Returns the `last` lines printed before `event`. Pass `range().end` for the final output.
    pub(crate) fn output(&self, event: usize, last: usize) -> Vec<&str> {
        let printed =
            self.pages_back_from(event).flat_map(|page| page.output_before(event).iter().rev());
        let mut lines: Vec<&str> = printed.take(last).map(|(_, line)| line.as_str()).collect();
        lines.reverse();
        lines
    }

    /// Returns how many of the lines that are still kept were printed before `event`.
    pub(crate) fn printed_count(&self, event: usize) -> usize {
        self.pages_back_from(event).map(|page| page.output_before(event).len()).sum()
    }

    /// Returns some of the printed lines that are still kept. It skips whole pages at a time.
    pub(crate) fn printed(&self, lines: Range<usize>) -> impl Iterator<Item = &str> {
        let mut to_skip = lines.start;
        let rest = self.pages.iter().flat_map(move |page| {
            let skipped = to_skip.min(page.output.len());
            to_skip -= skipped;
            &page.output[skipped..]
        });
        rest.take(lines.len()).map(|(_, line)| line.as_str())
    }

    /// Returns the game tick at which the step from `position` begins, or else the latest known.
    pub(crate) fn game_ticks_at(&self, position: usize) -> u64 {
        let timing = self.timing(position.max(self.first_position()));
        timing.map_or(self.latest_game_ticks(), |timing| timing.game_ticks)
    }

    /// The game ticks that the script has taken so far.
    pub(crate) fn latest_game_ticks(&self) -> u64 {
        self.pages.back().map_or(0, |page| page.game_ticks)
    }
}
