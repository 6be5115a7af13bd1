//! The code editor, which the player's scripts and the campaign share. It is also the debugger:
//! the lit line, breakpoints, variables, output and profile are all shown here.

mod code_field;
mod code_view;
mod colouring;
mod completion;
mod completion_list;
mod editing;
mod find;
mod gutter;
mod key_row;
mod marks;
mod positions;
mod reference;
mod results;
mod state;
mod text_area;
mod toolbar;
mod value_grid;
mod variables;
mod watched;

use super::{EditorInput, PanelContext, Ui, egui};
use crate::{
    files,
    game::{
        core::*,
        farm::{CodeCursor, CodeRequest, Debugger, Run},
    },
    scene::Clock,
    script::{
        FileId, ScriptError,
        editing::{Change, is_being_typed, misspelling, span_at},
    },
};
use egui::{Id, RichText};
pub use key_row::is_typing_on_small_screen;
use marks::Marks;
use state::EditorState;
use std::collections::BTreeSet;
use watched::Watched;

/// One frame of the editor: the script to edit, and the run to show beside it. Its owner makes it
/// anew in each frame.
pub struct CodeEditor<'a> {
    /// The name of the script's file. Each name has its own cursor and undo history.
    pub name: &'a str,
    pub text: &'a mut String,
    /// Why the text does not compile.
    pub error: Option<&'a ScriptError>,
    pub debugger: &'a Debugger,
    pub playback: &'a Playback,
    /// The session's first lane, which may be running an older text or another script.
    pub lane: Option<(&'a Run, &'a CodeCursor)>,
    /// Leaves out what a beginner does not need yet.
    pub is_simple: bool,
    /// The clock by which the margin gives each line's cost.
    pub clock: Clock,
    /// Whether to show the run's notes, most of which say how the original game differs.
    pub shows_notes: bool,
    /// What was typed or pasted while the editor did not have the focus.
    pub input: EditorInput,
}

/// Who has changed the text.
#[derive(Clone, Copy, PartialEq)]
enum ChangedBy {
    /// The mode that shows the editor, between two frames.
    Owner,
    /// The player, in the editor itself.
    Player,
}

impl CodeEditor<'_> {
    /// Fills `ui`. Returns whether the text changed.
    pub fn show(mut self, ui: &mut Ui, panel: &mut PanelContext) -> bool {
        let id = state_id(self.name);
        let mut state: EditorState = ui.data_mut(|data| data.remove_temp(id)).unwrap_or_default();
        state.area.id = Some(id.with("text"));
        let watched =
            self.lane.and_then(|lane| Watched::of(lane, self.name, self.text, self.playback));
        let is_playing = self.playback.is_playing();
        self.notice_change(ui, panel, &mut state, ChangedBy::Owner);
        state.follow_run(ui, is_playing, watched.as_ref());
        state.take_input(ui, &mut self.input);
        let is_code_alone = is_typing_on_small_screen(ui.ctx());
        key_row::show(ui, panel, &state.area);

        if !self.is_simple && !is_code_alone {
            let never_acts = watched.as_ref().is_some_and(|watched| watched.run.duration() == 0.0);
            toolbar::tools(
                ui,
                panel,
                &mut state,
                never_acts && !self.debugger.breakpoints.is_empty(),
            );
            if !super::is_narrow(ui.ctx()) {
                let id = if self.clock == Clock::Ticks {
                    "editor-margin-ticks"
                } else {
                    "editor-margin"
                };
                ui.label(RichText::new(say!(panel, id)).small().weak());
            }
        }
        if let Some(watched) = &watched {
            toolbar::file_tabs(ui, panel, &mut state, watched, self.name, is_playing);
        }
        let other = state.other_source(watched.as_ref());
        state.other_area.id = other.map(|source| id.with(&source.name));
        let (area, text) = match other {
            Some(source) => (&mut state.other_area, source.text.as_str()),
            None => (&mut state.area, self.text.as_str()),
        };
        if !self.is_simple && !is_code_alone {
            find::show(ui, panel, &mut state.search, area, text);
        }
        self.bottom_panels(ui, panel, &mut state, watched.as_ref(), is_code_alone);
        self.code(ui, panel, &mut state, watched.as_ref());

        let has_changed = self.notice_change(ui, panel, &mut state, ChangedBy::Player);
        ui.data_mut(|data| data.insert_temp(id, state));
        has_changed
    }

    /// Returns the byte offset of the cursor in the script `name`, while its editor has the keyboard.
    pub fn cursor(ui: &Ui, name: &str, text: &str) -> Option<usize> {
        let state = ui.data(|data| data.get_temp::<EditorState>(state_id(name)))?;
        state.area.has_focus(ui).then(|| state.area.selection(ui, text).end)
    }

    /// Returns whether the text differs from what was last seen, and keeps up with it if so.
    fn notice_change(
        &self,
        ui: &Ui,
        panel: &mut PanelContext,
        state: &mut EditorState,
        changed_by: ChangedBy,
    ) -> bool {
        if state.seen.as_ref() == Some(self.text) {
            return false;
        }
        if let Some(old) = state.seen.replace(self.text.clone()) {
            let change = Change::between(&old, self.text);
            move_breakpoints(panel, self.debugger, &change);
            if changed_by == ChangedBy::Owner {
                state.area.take_in_change(ui, &old, self.text, change.end());
                state.other_file = None;
            }
        }
        state.misspelling = misspelling(self.name, self.text);
        // The owner compiles the new text after this frame.
        ui.ctx().request_repaint();
        true
    }

    /// Shows what lies under the code: the reference or the run's results, and any error.
    fn bottom_panels(
        &mut self,
        ui: &mut Ui,
        panel: &mut PanelContext,
        state: &mut EditorState,
        watched: Option<&Watched>,
        only_error: bool,
    ) {
        let mut clicked_place = None;
        if !self.is_simple
            && !only_error
            && let Some(query) = &mut state.reference
        {
            if let Some(entry) = reference::show(ui, panel, query) {
                let edit = entry.candidate().edit(self.text, state.area.selection(ui, self.text));
                state.area.apply(ui, self.text, &edit);
                state.area.focus(ui);
                state.other_file = None;
            }
        } else if let Some(watched) = watched
            && !only_error
        {
            clicked_place = results::show(ui, panel, watched, self.is_simple, self.shows_notes);
            variables::show(ui, panel, watched, &mut state.stack);
        }
        if let Some(error) = self.mistake(ui, state, watched) {
            let is_here = error.file() == self.name || state.other_file.is_some();
            let message =
                if is_here { error_with_place(&error) } else { error.as_warning().short_message() };
            if results::error(ui, panel, message.say(panel.language())) {
                clicked_place = Some((error.file().to_owned(), error.line()));
            }
        }
        if let Some((name, line)) = clicked_place {
            self.go_to(ui, state, watched, &name, line);
        }
    }

    /// Shows a line of the file `name`, which may be the script or another file of the run.
    fn go_to(
        &self,
        ui: &Ui,
        state: &mut EditorState,
        watched: Option<&Watched>,
        name: &str,
        line: u32,
    ) {
        let file = watched.and_then(|watched| watched.file_named(name));
        // A broken import is not among the run's files, so there is nothing to show.
        if file.is_none() && name != self.name {
            return;
        }
        let is_other_file =
            watched.is_some_and(|watched| watched.is_current && file != watched.own_file);
        state.other_file = if is_other_file { file } else { None };
        state.shown_area().reveal_line(line);
        ui.ctx().request_repaint();
    }

    /// The error to show. One that may only mean an unfinished line waits until the cursor leaves.
    fn mistake(
        &self,
        ui: &Ui,
        state: &EditorState,
        watched: Option<&Watched>,
    ) -> Option<ScriptError> {
        let failure = watched.and_then(Watched::error);
        let error = self.error.or(failure).or(state.misspelling.as_ref())?;
        if let Some(cursor) = state.area.typing_at(ui, self.text)
            && is_being_typed(self.text, cursor, error.line())
        {
            return None;
        }
        Some(error.clone())
    }

    /// Shows the script, or the other file that has taken its place, with its marks.
    fn code(
        &mut self,
        ui: &mut Ui,
        panel: &mut PanelContext,
        state: &mut EditorState,
        watched: Option<&Watched>,
    ) {
        let mistake = self.mistake(ui, state, watched);
        let current = watched.filter(|watched| watched.is_current);
        let other = state.other_source(current);
        let (name, text) = match other {
            Some(source) => (source.name.as_str(), source.text.as_str()),
            None => (self.name, self.text.as_str()),
        };
        // A script that only starts another file is not among the run's files, and has no id.
        let own_file = current.map_or(Some(FileId::MAIN), |watched| watched.own_file);
        let file = state.other_file.or(own_file);
        let is_in_shown_file = |error: &ScriptError| {
            error.file() == name
                || current.is_some_and(|watched| watched.file_named(error.file()) == file)
        };
        let mistake = mistake.filter(is_in_shown_file);
        let place = current.and_then(Watched::place).filter(|&(lit, _)| Some(lit) == file);
        let marks = Marks {
            id: "code",
            label: say!(panel, "editor-text", file = files::file_name(name)),
            file,
            debugger: self.debugger,
            lit: place.map(|(_, line)| line),
            mistake: mistake.map(|error| span_at(text, error.line(), error.column())),
            has_failed: current.and_then(Watched::error).is_some(),
            has_cost_column: !self.is_simple,
            clock: self.clock,
            profile: current.and_then(|watched| watched.run.profile()),
            search: state.search.as_ref(),
        };
        match other {
            Some(source) => state.other_area.show_read_only(ui, panel, &source.text, &marks),
            None => state.area.show(ui, panel, self.text, &marks),
        }
    }
}

/// Returns the id under which egui keeps the state of the editor of the script `name`.
fn state_id(name: &str) -> Id {
    Id::new(("code editor", name))
}

/// Keeps each breakpoint on its line as lines come and go above it.
fn move_breakpoints(panel: &mut PanelContext, debugger: &Debugger, change: &Change) {
    let own = debugger.breakpoints.iter().filter(|&&(file, _)| file == FileId::MAIN);
    let old: BTreeSet<u32> = own.map(|&(_, line)| line).collect();
    let new = old.iter().filter_map(|&line| change.moved_line(line)).collect();
    for &line in old.symmetric_difference(&new) {
        panel.send(CodeRequest::ToggleBreakpoint(FileId::MAIN, line));
    }
}
