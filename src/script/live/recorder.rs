//! Writes a run down, on the worker's side.

use super::{
    Delivery,
    page::{Page, Record, Timing, View},
};
use crate::{
    farm::{Command, DroneId, Step},
    script::{
        FileId,
        code::NameId,
        drone::Drone,
        run::{Outcome, Witness},
        value::Value,
    },
};
use indexmap::IndexSet;
use std::ops::ControlFlow;
use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::Relaxed},
    mpsc::SyncSender,
};

/// A page is handed over at this many events, steps, variables and printed lines together.
const PAGE_ENTRIES: usize = 1 << 14;
/// After this many entries with no action, lines go unrecorded until the next one. Otherwise
/// a single position of the playhead could fill the whole history.
const IDLE_ENTRIES: usize = 1 << 19;
const MOST_VARIABLES: usize = 24;
const OUTPUT_LINE_BYTES: usize = 400;

/// What was last recorded of a drone.
#[derive(Clone, Default)]
struct Seen {
    /// Its latest event, with that event's file and line.
    event: Option<(usize, FileId, u32)>,
    /// Its variables then, which are the stretch `view` of the present page.
    variables: Vec<(NameId, Value)>,
    view: View,
    heap_revision: u64,
}

pub(super) struct Recorder {
    sender: SyncSender<Delivery>,
    dropped: Arc<AtomicBool>,
    page: Page,
    steps: Vec<Step>,
    variables: IndexSet<(NameId, String)>,
    /// By [`DroneId`].
    seen: Vec<Seen>,
    scratch: Vec<(NameId, Value)>,
    idle_entries: usize,
}

impl Recorder {
    pub(super) fn new(sender: SyncSender<Delivery>, dropped: Arc<AtomicBool>) -> Self {
        Self {
            sender,
            dropped,
            page: Page::default(),
            steps: Vec::new(),
            variables: IndexSet::new(),
            seen: vec![Seen::default(); u64::BITS as usize],
            scratch: Vec::new(),
            idle_entries: 0,
        }
    }

    pub(super) fn finish(mut self, outcome: Outcome) {
        self.page.game_ticks = self.page.game_ticks.max(outcome.game_ticks);
        self.turn_page();
        self.send(Delivery::End(outcome));
    }

    fn entries(&self) -> usize {
        self.page.events.len() + self.steps.len() + self.variables.len() + self.page.output.len()
    }

    fn turn_page(&mut self) {
        let page = self.page.turn(self.variables.drain(..).collect());
        for seen in &mut self.seen {
            *seen = Seen { event: seen.event, ..Seen::default() };
        }
        let steps = self.steps.split_off(0);
        self.send(Delivery::Page(Box::new(page), steps));
    }

    /// Waits while the queue is full.
    fn send(&self, delivery: Delivery) {
        if self.sender.send(delivery).is_err() {
            self.dropped.store(true, Relaxed);
        }
    }

    /// Writes out only the variables that have changed since the drone's last event.
    fn view(&mut self, id: DroneId, drone: &Drone) -> View {
        let seen = &mut self.seen[usize::from(id.0)];
        self.scratch.clear();
        self.scratch.extend(drone.variables().take(MOST_VARIABLES));
        let revision = drone.heap.revision();
        let heap_is_same = std::mem::replace(&mut seen.heap_revision, revision) == revision;
        let start = self.page.shown.len();
        for (index, &(name, value)) in self.scratch.iter().enumerate() {
            let is_same = seen.variables.get(index) == Some(&(name, value))
                && (heap_is_same || !value.is_in_heap());
            let place = if is_same {
                self.page.shown[seen.view.start as usize + index]
            } else {
                let (place, is_new) = self.variables.insert_full((name, drone.brief(value)));
                self.idle_entries += usize::from(is_new);
                place as u32
            };
            self.page.shown.push(place);
        }
        let (earlier, new) = self.page.shown.split_at(start);
        if new == &earlier[seen.view.start as usize..][..usize::from(seen.view.count)] {
            self.page.shown.truncate(start);
        } else {
            seen.view = View { start: start as u32, count: new.len() as u8 };
        }
        std::mem::swap(&mut seen.variables, &mut self.scratch);
        seen.view
    }
}

impl Witness for Recorder {
    fn wants_lines(&self) -> bool {
        self.idle_entries < IDLE_ENTRIES
    }

    fn line(&mut self, id: DroneId, drone: &Drone) {
        let (site, view, game_ticks) = (drone.site(), self.view(id, drone), drone.token.ticks);
        self.seen[usize::from(id.0)].event = Some((self.page.end_event(), site.file, site.line));
        self.page.events.push(Record {
            game_ticks,
            line: site.line,
            steps: self.steps.len() as u32,
            view_start: view.start,
            view_count: view.count,
            drone: id,
            file: site.file,
        });
        self.page.drones |= 1 << id.0;
        self.page.game_ticks = game_ticks;
        self.idle_entries += 1;
    }

    /// A line goes on after a call has returned, or may have begun unrecorded.
    fn mid_line(&mut self, id: DroneId, drone: &Drone) {
        let (site, event) = (drone.site(), self.seen[usize::from(id.0)].event);
        let is_current =
            event.is_some_and(|(_, file, line)| (file, line) == (site.file, site.line));
        if !is_current || !self.wants_lines() {
            self.line(id, drone);
        }
    }

    fn step(&mut self, step: Step, game_ticks: u64) {
        let latest = self.page.end_event().saturating_sub(1);
        let event = self.seen[usize::from(step.drone.0)].event.map_or(latest, |(event, ..)| event);
        if let Command::Spawn(child) = step.command {
            self.seen[usize::from(child.0)] = Seen::default();
        }
        if !matches!(step.command, Command::Ripen(_)) {
            self.idle_entries = 0;
        }
        self.steps.push(step);
        self.page.timings.push(Timing { game_ticks, event });
        self.page.game_ticks = game_ticks;
    }

    fn print(&mut self, line: String) {
        let line = line[..line.floor_char_boundary(OUTPUT_LINE_BYTES)].to_owned();
        self.page.output.push((self.page.end_event(), line));
    }

    fn between_turns(&mut self) -> ControlFlow<()> {
        // What came before a long computation should be seen at once.
        let has_gone_quiet = !self.wants_lines() && !self.page.events.is_empty();
        if self.entries() >= PAGE_ENTRIES || has_gone_quiet {
            self.turn_page();
        }
        if self.dropped.load(Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
