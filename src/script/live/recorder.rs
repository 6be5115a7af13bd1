//! Records a run into pages, in the background.

use super::page::{PackedEvent, Page, Timing, VariableRange};
use crate::{
    farm::{Command, DroneId, Step},
    job::Reporter,
    progress::ProgressToken,
    script::{
        FileId, Profile, Warning,
        code::{Location, NameId},
        profile::Profiler,
        run::Observer,
        value::Value,
        vm::Vm,
    },
};
use indexmap::IndexSet;
use serde::{Deserialize, Serialize};
use std::{cell::Cell, ops::ControlFlow};

/// A page is sent once it has this many events, steps, variables and printed lines together.
const PAGE_ENTRIES: usize = 1 << 14;
/// After this many entries with no action, lines go unrecorded until the next action. Otherwise
/// a single position of the playhead could fill the whole history.
const IDLE_ENTRIES: usize = 1 << 19;
/// The most variables that are recorded at one event.
const MAX_VARIABLES: usize = 24;
/// A printed line is cut to this length.
const OUTPUT_LINE_BYTES: usize = 400;

/// A run cannot rest inside one that it has launched. So once it has sent this many pages without
/// a rest, it leaves out what is printed, which would otherwise pile up without end.
const MOST_PAGES_WITHOUT_REST: usize = 32;

/// How many drones can be recorded: [`Page::drones`] has a bit for each.
const DRONE_IDS: usize = u64::BITS as usize;

/// What was last recorded of one drone.
#[derive(Clone, Default)]
struct LastRecorded {
    /// The drone's latest event, with that event's file and line.
    event: Option<(usize, FileId, u32)>,
    /// The drone's variables at that event, which are stored at `range` in the current page.
    variables: Vec<(NameId, Value)>,
    range: VariableRange,
    heap_revision: u64,
}

/// Something to add to the window's trace. These are sent with each page, in order.
#[derive(Serialize, Deserialize)]
pub(super) enum TraceEntry {
    Step(Step),
    Comparisons(u64),
}

/// What the worker tells the window.
#[derive(Serialize, Deserialize)]
pub(super) enum WorkerUpdate {
    /// A page, with its steps and the lines' costs up to its end.
    Page(Box<Page>, Vec<TraceEntry>, Profile),
    Warning(Warning),
    Goal {
        seconds: f64,
    },
}

/// The observer of a live run, which fills pages and sends them to the window.
pub(super) struct HistoryRecorder<'a> {
    reporter: &'a Reporter<WorkerUpdate>,
    token: &'a ProgressToken,
    /// Set with each page, and cleared by the run when it rests.
    wants_rest: &'a Cell<bool>,
    pages_without_rest: usize,
    page: Page,
    trace: Vec<TraceEntry>,
    variables: IndexSet<(NameId, String)>,
    /// What was last recorded of each drone, indexed by [`DroneId`].
    drones: Vec<LastRecorded>,
    /// A buffer for the current variables, kept to avoid allocating at every line.
    scratch: Vec<(NameId, Value)>,
    /// How many events and variables have been recorded since the last action.
    idle_entries: usize,
    profiler: Profiler,
}

impl<'a> HistoryRecorder<'a> {
    pub(super) fn new(
        reporter: &'a Reporter<WorkerUpdate>,
        token: &'a ProgressToken,
        wants_rest: &'a Cell<bool>,
    ) -> Self {
        Self {
            reporter,
            token,
            wants_rest,
            pages_without_rest: 0,
            page: Page::default(),
            trace: Vec::new(),
            variables: IndexSet::new(),
            drones: vec![LastRecorded::default(); DRONE_IDS],
            scratch: Vec::new(),
            idle_entries: 0,
            profiler: Profiler::default(),
        }
    }

    /// Sends the last page of a run that ended at `game_ticks`.
    pub(super) fn finish(mut self, game_ticks: u64) {
        self.page.game_ticks = self.page.game_ticks.max(game_ticks);
        self.profiler().finish(game_ticks);
        self.send_page();
    }

    fn entries(&self) -> usize {
        self.page.events.len() + self.trace.len() + self.variables.len() + self.page.output.len()
    }

    /// Sends the current page and starts the next.
    fn send_page(&mut self) {
        let page = self.page.take(self.variables.drain(..).collect());
        for last in &mut self.drones {
            *last = LastRecorded { event: last.event, ..LastRecorded::default() };
        }
        let trace = self.trace.split_off(0);
        self.reporter.send(WorkerUpdate::Page(page.into(), trace, self.profiler.profile.clone()));
        let has_rested = !self.wants_rest.replace(true);
        self.pages_without_rest = if has_rested { 1 } else { self.pages_without_rest + 1 };
    }

    /// Returns the profiler, after telling it if lines are going unrecorded.
    fn profiler(&mut self) -> &mut Profiler {
        if !self.wants_lines() {
            self.profiler.lose_track();
        }
        &mut self.profiler
    }

    /// Adds an event for the drone's current line.
    fn record_line(&mut self, id: DroneId, vm: &Vm) {
        let Location { file, line, .. } = vm.location();
        let range = self.record_variables(id, vm);
        let game_ticks = vm.usage.ticks;
        self.drones[usize::from(id.0)].event = Some((self.page.end_event(), file, line));
        self.page.events.push(PackedEvent {
            game_ticks,
            line,
            steps: self.page.timings.len() as u32,
            variables_start: range.start,
            variables_count: range.count,
            local_count: range.count.min(vm.local_count() as u8),
            // The limit on calls in progress is far below what this holds.
            depth: vm.depth() as u16,
            is_top_level: vm.is_at_top_level(),
            function: vm.function(),
            drone: id,
            file,
        });
        self.page.drones |= 1 << id.0;
        self.page.game_ticks = game_ticks;
        self.idle_entries += 1;
    }

    /// Records the drone's variables. Only those that changed since its last event are formatted.
    fn record_variables(&mut self, id: DroneId, vm: &Vm) -> VariableRange {
        let last = &mut self.drones[usize::from(id.0)];
        self.scratch.clear();
        self.scratch.extend(vm.variables().take(MAX_VARIABLES));
        let revision = vm.heap.revision();
        let heap_is_same = last.heap_revision == revision;
        last.heap_revision = revision;
        let start = self.page.snapshots.len();
        for (index, &(name, value)) in self.scratch.iter().enumerate() {
            let is_same = last.variables.get(index) == Some(&(name, value))
                && (heap_is_same || !value.prints_from_heap());
            let entry = if is_same {
                self.page.snapshots[last.range.start as usize + index]
            } else {
                let (entry, is_new) =
                    self.variables.insert_full((name, vm.preview_variable(value)));
                self.idle_entries += usize::from(is_new);
                entry as u32
            };
            self.page.snapshots.push(entry);
        }
        let (earlier, new) = self.page.snapshots.split_at(start);
        let previous = &earlier[last.range.start as usize..][..usize::from(last.range.count)];
        // If no variable has changed, this event shares the range of the drone's last one.
        if new == previous {
            self.page.snapshots.truncate(start);
        } else {
            last.range = VariableRange { start: start as u32, count: new.len() as u8 };
        }
        std::mem::swap(&mut last.variables, &mut self.scratch);
        last.range
    }
}

impl Observer for HistoryRecorder<'_> {
    fn wants_lines(&self) -> bool {
        self.idle_entries < IDLE_ENTRIES
    }

    fn line(&mut self, id: DroneId, vm: &Vm) {
        self.profiler().begin_line(id, vm);
        self.record_line(id, vm);
    }

    fn returned(&mut self, id: DroneId, vm: &Vm) {
        self.profiler().continue_line(id, vm);
    }

    /// Adds an event if the line has none yet: it resumed after a call, or began unrecorded.
    fn mid_line(&mut self, id: DroneId, vm: &Vm) {
        let now = vm.location();
        let event = self.drones[usize::from(id.0)].event;
        let is_current = event.is_some_and(|(_, file, line)| (file, line) == (now.file, now.line));
        if !is_current || !self.wants_lines() {
            self.profiler().continue_line(id, vm);
            self.record_line(id, vm);
        }
    }

    fn step(&mut self, step: Step, game_ticks: u64) {
        self.profiler().step(step, game_ticks);
        // The step of a drone that has no event yet is put down to the latest event of any drone.
        let latest = self.page.end_event().saturating_sub(1);
        let event =
            self.drones[usize::from(step.drone.0)].event.map_or(latest, |(event, ..)| event);
        if let Command::Spawn(child) = step.command {
            self.drones[usize::from(child.0)] = LastRecorded::default();
        }
        if !matches!(step.command, Command::Ripen(_)) {
            self.idle_entries = 0;
        }
        self.trace.push(TraceEntry::Step(step));
        self.page.timings.push(Timing { game_ticks, event });
        self.page.game_ticks = game_ticks;
    }

    fn wants_comparisons(&self) -> bool {
        true
    }

    fn compared(&mut self, count: u64) {
        match self.trace.last_mut() {
            Some(TraceEntry::Comparisons(earlier)) => *earlier += count,
            _ => self.trace.push(TraceEntry::Comparisons(count)),
        }
    }

    fn print(&mut self, line: String) {
        if self.wants_rest.get() && self.pages_without_rest >= MOST_PAGES_WITHOUT_REST {
            return;
        }
        let line = line[..line.floor_char_boundary(OUTPUT_LINE_BYTES)].to_owned();
        self.page.output.push((self.page.end_event(), line));
    }

    fn warning(&mut self, warning: &Warning) {
        self.reporter.send(WorkerUpdate::Warning(warning.clone()));
    }

    fn goal(&mut self, seconds: f64) {
        self.reporter.send(WorkerUpdate::Goal { seconds });
    }

    fn between_turns(&mut self) -> ControlFlow<()> {
        // Once lines go unrecorded, send the page at once so that the window can show it.
        let has_gone_quiet = !self.wants_lines() && !self.page.events.is_empty();
        if self.entries() >= PAGE_ENTRIES || has_gone_quiet {
            self.send_page();
        }
        if self.token.should_stop() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
