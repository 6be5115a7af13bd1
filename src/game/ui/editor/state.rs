//! What an editor keeps between frames, and how that follows the run and the player's input.

use super::{find::Search, text_area::TextArea, variables::KnownStack, watched::Watched};
use crate::{
    game::ui::{EditorInput, egui},
    script::{FileId, ScriptError, Source},
};
use egui::{Event, Ui};

/// What one script's editor keeps between frames, in egui's memory.
#[derive(Clone, Default)]
pub(super) struct EditorState {
    /// The text as the last frame left it.
    pub(super) seen: Option<String>,
    /// The first name in that text that nothing defines.
    pub(super) misspelling: Option<ScriptError>,
    /// The field that the script is edited in.
    pub(super) area: TextArea,
    /// The file of the run that is shown in place of the script, read-only.
    pub(super) other_file: Option<FileId>,
    /// The field that shows `other_file`.
    pub(super) other_area: TextArea,
    /// The event of the lit line when it was last brought into view, and whether the run had ended.
    followed: Option<(usize, bool)>,
    /// Set when the player picks a file during play, so that the run does not snatch it away again.
    pub(super) holds_file: bool,
    /// Whether the player has pressed anything since play last began.
    has_pressed_since_play: bool,
    was_playing: bool,
    pub(super) stack: KnownStack,
    pub(super) search: Option<Search>,
    /// What is typed in the reference's search field, while the reference is open.
    pub(super) reference: Option<String>,
}

impl EditorState {
    pub(super) fn shown_area(&mut self) -> &mut TextArea {
        if self.other_file.is_some() { &mut self.other_area } else { &mut self.area }
    }

    /// Returns the name and text of the file that is shown in place of the script, if one is.
    pub(super) fn other_source<'a>(&self, watched: Option<&Watched<'a>>) -> Option<&'a Source> {
        watched?.source(self.other_file?)
    }

    /// Takes the focus for what was typed or pasted without it, so that none of it is lost.
    pub(super) fn take_input(&mut self, ui: &Ui, missed: &mut EditorInput) {
        let starts_a_line = missed.has_enter && ui.memory(|memory| memory.focused().is_none());
        if let Some(text) = missed.pasted.take() {
            ui.input_mut(|input| {
                // egui may have heard of the same paste.
                input.events.retain(|event| !matches!(event, Event::Paste(_)));
                input.events.push(Event::Paste(text));
            });
        } else if !missed.has_key && !starts_a_line {
            return;
        }
        self.area.focus(ui);
        self.other_file = None;
        self.has_pressed_since_play = true;
    }

    /// Brings the lit line into view when it moves, unless the player is typing.
    pub(super) fn follow_run(&mut self, ui: &Ui, is_playing: bool, watched: Option<&Watched>) {
        self.note_activity(ui, is_playing);
        let Some(watched) = watched.filter(|watched| watched.is_current) else {
            self.other_file = None;
            self.followed = None;
            return;
        };
        // A new run may have fewer files than the last.
        self.other_file.take_if(|file| file.index() >= watched.sources.len());
        let now = watched.cursor.event.map(|event| (event, watched.has_ended));
        let has_moved = self.followed != now;
        self.followed = now;
        let is_typing = self.has_pressed_since_play && self.area.has_focus(ui);
        let is_busy = is_typing || self.search.is_some() || self.holds_file;
        if has_moved && !is_busy {
            let place = watched.place();
            let file = place.map_or(FileId::MAIN, |(file, _)| file);
            self.other_file = if watched.own_file == Some(file) { None } else { Some(file) };
            if let Some((_, line)) = place {
                self.shown_area().reveal_line(line);
            }
        }
    }

    /// Keeps track of what the player has done since play began.
    fn note_activity(&mut self, ui: &Ui, is_playing: bool) {
        let is_press = |event: &Event| {
            matches!(event, Event::Key { pressed: true, .. } | Event::PointerButton { .. })
        };
        let has_begun = is_playing && !self.was_playing;
        self.was_playing = is_playing;
        if has_begun {
            self.has_pressed_since_play = false;
        } else if ui.input(|input| input.events.iter().any(is_press)) {
            self.has_pressed_since_play = true;
        }
        if !is_playing {
            self.holds_file = false;
        }
    }
}
