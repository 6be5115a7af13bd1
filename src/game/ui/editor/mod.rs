//! The code editor, which the player's scripts and the campaign share. It is also the debugger:
//! the lit line, breakpoints, variables, output and profile are all shown here.

mod colouring;
mod completion;
mod editing;
mod find;
mod gutter;
mod reference;
mod results;
mod text_area;
mod watched;

use super::{EditorInput, PanelContext, Ui, egui, logged, named};
use crate::{
    files,
    game::{
        core::*,
        farm::{CodeCursor, CodeRequest, Debugger, Run},
    },
    script::{
        FileId, ScriptError,
        editing::{Change, is_being_typed, misspelling, span_at},
    },
};
use egui::{Button, Event, Id, RichText, WidgetInfo, WidgetType};
use text_area::{Marks, TextArea};
use watched::Watched;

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
    /// What was typed or pasted while the editor did not have the focus.
    pub input: EditorInput,
}

/// What an editor keeps between frames.
#[derive(Clone, Default)]
struct State {
    /// The text as the last frame left it.
    seen: Option<String>,
    misspelling: Option<ScriptError>,
    area: TextArea,
    /// The file of the run that is shown in place of the script, read-only.
    other_file: Option<FileId>,
    other_area: TextArea,
    /// The event of the lit line when it was last brought into view, and whether the run had ended.
    followed: Option<(usize, bool)>,
    /// Set when the player picks a file during play, which must not snatch it away again.
    holds_file: bool,
    /// Whether the player has pressed anything since play last began.
    is_at_work: bool,
    was_playing: bool,
    search: Option<find::Search>,
    /// What is typed in the reference's search field, while the reference is open.
    reference: Option<String>,
}

impl CodeEditor<'_> {
    /// Fills `ui`. Returns whether the text changed.
    pub fn show(mut self, ui: &mut Ui, panel: &mut PanelContext) -> bool {
        let id = Id::new(("code editor", self.name));
        let mut state: State = ui.data_mut(|data| data.remove_temp(id)).unwrap_or_default();
        state.area.id = Some(id.with("text"));
        let watched = Watched::of(&self);
        self.notice_change(ui, panel, &mut state, true);
        self.follow(ui, &mut state, watched.as_ref());
        self.take_input(ui, &mut state);

        if !self.is_simple {
            tools(ui, panel, &mut state);
            if !super::is_narrow(ui.ctx()) {
                ui.label(RichText::new(say!(panel, "editor-margin")).small().weak());
            }
        }
        watched.iter().for_each(|watched| self.file_tabs(ui, panel, &mut state, watched));
        let other =
            state.other_file.zip(watched.as_ref()).and_then(|(id, it)| it.sources.get(id.index()));
        state.other_area.id = other.map(|source| id.with(&source.name));
        let (area, text) = match other {
            Some(source) => (&mut state.other_area, source.text.as_str()),
            None => (&mut state.area, self.text.as_str()),
        };
        if !self.is_simple {
            find::show(ui, panel, &mut state.search, area, text);
        }
        self.bottom_panels(ui, panel, &mut state, watched.as_ref());
        self.code(ui, panel, &mut state, watched.as_ref());

        let has_changed = self.notice_change(ui, panel, &mut state, false);
        ui.data_mut(|data| data.insert_temp(id, state));
        has_changed
    }

    /// Takes the focus for what was typed or pasted without it, so that none of it is lost.
    fn take_input(&mut self, ui: &Ui, state: &mut State) {
        let starts_a_line = self.input.has_enter && ui.memory(|memory| memory.focused().is_none());
        if let Some(text) = self.input.pasted.take() {
            ui.input_mut(|input| {
                // egui may have heard of the same paste.
                input.events.retain(|event| !matches!(event, Event::Paste(_)));
                input.events.push(Event::Paste(text));
            });
        } else if !self.input.has_key && !starts_a_line {
            return;
        }
        state.area.focus(ui);
        state.other_file = None;
        state.is_at_work = true;
    }

    /// Returns whether the text differs from what was last seen, and keeps up with it if so.
    fn notice_change(
        &self,
        ui: &Ui,
        panel: &mut PanelContext,
        state: &mut State,
        is_from_outside: bool,
    ) -> bool {
        if state.seen.as_ref() == Some(self.text) {
            return false;
        }
        if let Some(old) = state.seen.replace(self.text.clone()) {
            let change = Change::between(&old, self.text);
            move_breakpoints(panel, self.debugger, &change);
            if is_from_outside {
                state.area.take_in_change(ui, &old, self.text, change.end());
                state.other_file = None;
            }
        }
        state.misspelling = misspelling(self.name, self.text);
        // The owner compiles the new text after this frame.
        ui.ctx().request_repaint();
        true
    }

    /// Brings the lit line into view when it moves, unless the player is typing.
    fn follow(&self, ui: &Ui, state: &mut State, watched: Option<&Watched>) {
        let is_playing = self.playback.is_playing();
        let has_begun = !std::mem::replace(&mut state.was_playing, is_playing) && is_playing;
        let is_press = |event: &Event| {
            matches!(event, Event::Key { pressed: true, .. } | Event::PointerButton { .. })
        };
        state.is_at_work |= ui.input(|input| input.events.iter().any(is_press));
        state.is_at_work &= !has_begun;
        state.holds_file &= is_playing;
        let Some(watched) = watched.filter(|watched| watched.is_current) else {
            state.other_file = None;
            state.followed = None;
            return;
        };
        state.other_file.take_if(|file| file.index() >= watched.sources.len());
        let now = watched.cursor.event.map(|event| (event, watched.has_ended));
        let has_moved = std::mem::replace(&mut state.followed, now) != now;
        let is_typing = state.is_at_work && state.area.has_focus(ui);
        let is_busy = is_typing || state.search.is_some() || state.holds_file;
        if has_moved && !is_busy {
            let file = watched.place().map_or(FileId::MAIN, |(file, _)| file);
            state.other_file = Some(file).filter(|&file| Some(file) != watched.own_file);
            watched.place().inspect(|&(_, line)| state.shown_area().reveal_line(line));
        }
    }

    fn file_tabs(&self, ui: &mut Ui, panel: &PanelContext, state: &mut State, watched: &Watched) {
        let files = (0..).map(FileId).zip(watched.sources);
        let others: Vec<_> = files.filter(|&(id, _)| Some(id) != watched.own_file).collect();
        if others.is_empty() || !watched.is_current {
            return;
        }
        let others = others.into_iter().map(|(id, source)| (Some(id), source.name.as_str()));
        egui::ScrollArea::horizontal().id_salt("files").show(ui, |ui| {
            ui.horizontal(|ui| {
                for (id, name) in [(None, self.name)].into_iter().chain(others) {
                    let file = files::file_name(name);
                    let is_shown = id == state.other_file;
                    let label = if is_shown && id.is_some() {
                        say!(panel, "editor-read-only", file)
                    } else {
                        file.into()
                    };
                    let tab = ui.selectable_label(is_shown, label);
                    if is_shown
                        && !ui.clip_rect().contains_rect(tab.rect)
                        && self.playback.is_playing()
                    {
                        tab.scroll_to_me(None);
                    }
                    if tab.clicked() {
                        state.other_file = id;
                        state.holds_file = true;
                    }
                }
            })
        });
    }

    fn bottom_panels(
        &mut self,
        ui: &mut Ui,
        panel: &mut PanelContext,
        state: &mut State,
        watched: Option<&Watched>,
    ) {
        let mut wanted = None;
        if let Some(query) = state.reference.as_mut().filter(|_| !self.is_simple) {
            if let Some(entry) = reference::show(ui, panel, query) {
                let edit = entry.candidate().edit(self.text, state.area.selection(ui, self.text));
                state.area.apply(ui, self.text, &edit);
                state.area.focus(ui);
                state.other_file = None;
            }
        } else if let Some(watched) = watched {
            wanted = results::show(ui, panel, watched, self.is_simple);
        }
        if let Some(error) = self.mistake(ui, state, watched) {
            let is_here = error.file() == self.name || state.other_file.is_some();
            let message =
                if is_here { error_with_place(&error) } else { error.as_warning().short_message() };
            if results::error(ui, panel, message.say(panel.language())) {
                wanted = Some((error.file().to_owned(), error.line()));
            }
        }
        let Some((name, line)) = wanted else { return };
        let file =
            watched.and_then(|it| it.file_named(&name).filter(|&id| Some(id) != it.own_file));
        // A broken import is not among the run's files.
        if file.is_none()
            && name != self.name
            && watched.is_none_or(|it| it.file_named(&name).is_none())
        {
            return;
        }
        state.other_file = file.filter(|_| watched.is_some_and(|it| it.is_current));
        state.shown_area().reveal_line(line);
        ui.ctx().request_repaint();
    }

    /// The error to show. One that may only mean an unfinished line waits until the cursor leaves.
    fn mistake(&self, ui: &Ui, state: &State, watched: Option<&Watched>) -> Option<ScriptError> {
        let failure = watched.and_then(Watched::error);
        let error = self.error.or(failure).or(state.misspelling.as_ref())?;
        let is_early = state
            .area
            .typing_at(ui, self.text)
            .is_some_and(|cursor| is_being_typed(self.text, cursor, error.line()));
        (!is_early).then(|| error.clone())
    }

    fn code(
        &mut self,
        ui: &mut Ui,
        panel: &mut PanelContext,
        state: &mut State,
        watched: Option<&Watched>,
    ) {
        let mistake = self.mistake(ui, state, watched);
        let current = watched.filter(|watched| watched.is_current);
        let other = state.other_file.zip(current).and_then(|(id, it)| it.sources.get(id.index()));
        let (name, text) = other.map_or((self.name, &*self.text), |it| (&it.name, &it.text));
        // A launcher is no file of the run that it starts.
        let file = state.other_file.or(current.map_or(Some(FileId::MAIN), |it| it.own_file));
        let mistake = mistake.filter(|error| {
            error.file() == name || current.is_some_and(|it| it.file_named(error.file()) == file)
        });
        let place = current.and_then(Watched::place).filter(|&(lit, _)| Some(lit) == file);
        let marks = Marks {
            label: say!(panel, "editor-text", file = files::file_name(name)),
            file,
            debugger: self.debugger,
            lit: place.map(|(_, line)| line),
            mistake: mistake.map(|error| span_at(text, error.line(), error.column())),
            has_failed: current.and_then(Watched::error).is_some(),
            has_margin: !self.is_simple,
            profile: current.and_then(|it| it.run.profile()),
            search: state.search.as_ref(),
        };
        match other {
            Some(source) => state.other_area.show_read_only(ui, panel, &source.text, &marks),
            None => state.area.show(ui, panel, self.text, &marks),
        }
    }
}

impl State {
    fn shown_area(&mut self) -> &mut TextArea {
        if self.other_file.is_some() { &mut self.other_area } else { &mut self.area }
    }
}

fn tools(ui: &mut Ui, panel: &mut PanelContext, state: &mut State) {
    let button = |ui: &mut Ui, panel: &PanelContext, id: &str, is_on: bool| {
        logged(id, ui.add(Button::new(say!(panel, id)).selected(is_on))).clicked()
    };
    ui.horizontal(|ui| {
        for (id, request) in
            [("previous-line", CodeRequest::PreviousLine), ("next-line", CodeRequest::NextLine)]
        {
            if button(ui, panel, id, false) {
                panel.send(request);
            }
        }
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            if button(ui, panel, "editor-reference", state.reference.is_some()) {
                state.reference = state.reference.take().xor(Some(String::new()));
            }
            if button(ui, panel, "editor-find", state.search.is_some()) {
                state.search = state.search.take().xor(Some(find::Search::opened()));
            }
        });
    });
}

/// Keeps each breakpoint on its line as lines come and go above it.
fn move_breakpoints(panel: &mut PanelContext, debugger: &Debugger, change: &Change) {
    let own = debugger.breakpoints.iter().filter(|&&(file, _)| file == FileId::MAIN);
    let old: std::collections::BTreeSet<u32> = own.map(|&(_, line)| line).collect();
    let new = old.iter().filter_map(|&line| change.moved_line(line)).collect();
    for &line in old.symmetric_difference(&new) {
        panel.send(CodeRequest::ToggleBreakpoint(FileId::MAIN, line));
    }
}

impl PanelContext<'_> {
    /// A button that shows only a sign. The text `id` is its name and its tooltip.
    pub fn sign_button(&self, ui: &mut Ui, id: &str, sign: &str) -> bool {
        let side = ui.spacing().interact_size.y;
        let button = Button::new(RichText::new(sign)).min_size(egui::Vec2::splat(side));
        let response = ui.add(button);
        let name = say!(self, id);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &name));
        logged(id, response).on_hover_text(name).clicked()
    }
}
