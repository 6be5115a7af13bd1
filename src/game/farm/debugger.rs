//! Stepping through a lane's code line by line, and stopping at breakpoints.

use super::{
    CodeCursor, FarmSet, ReplaceSetup, Run,
    cursor::{SEARCH_LIMIT, event_at},
    lane_choice::CodeReplaced,
};
use crate::{
    game::core::*,
    message::message,
    script::{FileId, LineHistory},
};
use bevy::{platform::collections::HashSet, prelude::*};

/// Lets a session's code be stepped through. A built-in strategy's script then runs beside it, to light its lines.
#[derive(Component, Default)]
pub struct Debugger {
    /// The file and the line of each breakpoint.
    pub breakpoints: HashSet<(FileId, u32)>,
    /// Whether the player has stepped by line. Until then a built-in strategy's code is not shown.
    pub(super) has_stepped: bool,
}

/// Something asked of the [`Debugger`], about the first lane.
#[derive(Clone, Copy, Debug)]
pub enum CodeRequest {
    NextLine,
    PreviousLine,
    /// Goes to the next line with a breakpoint. A run that never acts cannot be played up to one.
    NextBreakpoint,
    ToggleBreakpoint(FileId, u32),
    /// Toggles the breakpoint of the line that is lit.
    ToggleBreakpointHere,
    /// Shows the code this many lines from where it would be.
    Scroll(isize),
}

impl Request for CodeRequest {}

impl Debugger {
    pub fn toggle_breakpoint(&mut self, file: FileId, line: u32) {
        let was_set = self.breakpoints.remove(&(file, line));
        if !was_set {
            self.breakpoints.insert((file, line));
        }
    }

    /// The first event on a line with a breakpoint, among those that playing has just passed.
    fn breakpoint_passed(&self, run: &Run, cursor: &CodeCursor, time: f64) -> Option<usize> {
        let history = run.history()?;
        let (first_unchecked, checked_at) = cursor.unchecked;
        let has_started_over = time < checked_at;
        let first = if has_started_over { history.range().start } else { first_unchecked };
        (first..=event_at(run, time)?).find(|&event| self.breaks_at(history, event))
    }

    /// The first event on a line with a breakpoint, after the one that the cursor is held on.
    fn next_breakpoint(&self, run: &Run, cursor: &CodeCursor) -> Option<usize> {
        let history = run.history()?;
        let mut events = history.range();
        if cursor.is_pinned() {
            events.start = cursor.event? + 1;
        }
        events.find(|&event| self.breaks_at(history, event))
    }

    fn breaks_at(&self, history: &LineHistory, event: usize) -> bool {
        history.event(event).is_some_and(|line| self.breakpoints.contains(&(line.file, line.line)))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_request(debug_code)
        .add_request(start_afresh)
        .add_observer(clear_breakpoints)
        .add_systems(Update, stop_at_breakpoints.in_set(FarmSet::Breakpoints));
}

fn debug_code(
    In(request): In<CodeRequest>,
    session: ActiveSession<(&mut Debugger, &mut Playback, &Children)>,
    mut lanes: Query<(&Run, &mut CodeCursor)>,
) -> RequestResult {
    let (mut debugger, mut playback, children) = session.into_inner();
    let mut lanes = lanes.iter_many_mut(children);
    let Some((run, mut cursor)) = lanes.fetch_next() else { return Ok(()) };
    match request {
        CodeRequest::ToggleBreakpoint(file, line) => debugger.toggle_breakpoint(file, line),
        CodeRequest::Scroll(lines) => cursor.scroll = lines,
        CodeRequest::NextLine
        | CodeRequest::PreviousLine
        | CodeRequest::NextBreakpoint
        | CodeRequest::ToggleBreakpointHere
            if run.history().is_none() =>
        {
            return Err(message!("refused-no-lines"));
        }
        CodeRequest::NextLine => step_forward(&mut cursor, run, &mut playback),
        CodeRequest::PreviousLine => step_back(&mut cursor, run, &mut playback),
        CodeRequest::NextBreakpoint => match debugger.next_breakpoint(run, &cursor) {
            Some(event) => cursor.pin(event, run, &mut playback),
            None => cursor.unpin(),
        },
        CodeRequest::ToggleBreakpointHere => {
            if let Some(lit) = cursor.line(run) {
                debugger.toggle_breakpoint(lit.file, lit.line);
            }
        }
    }
    if cursor.is_pinned() {
        debugger.has_stepped = true;
    }
    Ok(())
}

/// Goes to the followed drone's next line or, after its last, to the end of the run.
fn step_forward(cursor: &mut CodeCursor, run: &Run, playback: &mut Playback) {
    let Some((history, here)) = run.history().zip(cursor.event) else { return };
    // A run that never acts starts and ends at one time, and the playhead shows its end. So stepping
    // into it begins at its first line.
    if !cursor.is_pinned() && run.duration() == 0.0 {
        return cursor.pin(history.range().start, run, playback);
    }
    let is_own =
        |&event: &usize| history.event(event).is_some_and(|line| line.drone == cursor.followed);
    let next = (here + 1..history.range().end).take(SEARCH_LIMIT).find(is_own);
    if let Some(event) = next {
        cursor.pin(event, run, playback);
    } else if run.is_complete() {
        cursor.unpin();
        playback.glide_to(run.duration());
    }
}

/// Goes to the line that the followed drone ran before the lit one.
fn step_back(cursor: &mut CodeCursor, run: &Run, playback: &mut Playback) {
    let Some((history, here)) = run.history().zip(cursor.event) else { return };
    // At the end the last line has run, so one line back is that line about to run.
    let previous = if cursor.is_at_end(run, playback.time()) {
        Some(here)
    } else {
        here.checked_sub(1).and_then(|before| history.latest_event_of(cursor.followed, before))
    };
    if let Some(event) = previous {
        cursor.pin(event, run, playback);
    }
}

fn stop_at_breakpoints(
    session: ActiveSession<(&mut Debugger, &mut Playback, &Children)>,
    mut lanes: Query<(&Run, &mut CodeCursor)>,
) {
    let (mut debugger, mut playback, children) = session.into_inner();
    if debugger.breakpoints.is_empty() || !playback.has_just_played() {
        return;
    }
    let mut lanes = lanes.iter_many_mut(children);
    while let Some((run, mut cursor)) = lanes.fetch_next() {
        if let Some(event) = debugger.breakpoint_passed(run, &cursor, playback.time()) {
            cursor.pin(event, run, &mut playback);
            let line_time = playback.destination();
            playback.rest_at(line_time);
            debugger.has_stepped = true;
        }
    }
}

/// Forgets the breakpoints and the stepping of the setup that is being replaced.
fn start_afresh(_: In<ReplaceSetup>, mut debugger: ActiveSession<&mut Debugger>) -> RequestResult {
    **debugger = Debugger::default();
    Ok(())
}

fn clear_breakpoints(replaced: On<CodeReplaced>, mut debuggers: Query<&mut Debugger>) {
    if let Ok(mut debugger) = debuggers.get_mut(replaced.entity) {
        debugger.breakpoints.clear();
    }
}
