//! The rows above the code: the editor's buttons, and a tab for each file of the run.

use super::{find::Search, state::EditorState, watched::Watched};
use crate::{
    files,
    game::{
        core::*,
        farm::CodeRequest,
        ui::{PanelContext, egui, logged},
    },
};
use egui::{Button, Ui};

/// Shows the buttons that step by lines, and those that open the search and the reference.
pub(super) fn tools(
    ui: &mut Ui,
    panel: &mut PanelContext,
    state: &mut EditorState,
    offers_breakpoint: bool,
) {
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
        if offers_breakpoint && button(ui, panel, "next-breakpoint", false) {
            panel.send(CodeRequest::NextBreakpoint);
        }
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            if button(ui, panel, "editor-reference", state.reference.is_some()) {
                state.reference =
                    if state.reference.is_some() { None } else { Some(String::new()) };
            }
            if button(ui, panel, "editor-find", state.search.is_some()) {
                state.search = if state.search.is_some() { None } else { Some(Search::opened()) };
            }
        });
    });
}

/// Shows a tab for the script `own_name` and one for each other file of the run, if there are any.
pub(super) fn file_tabs(
    ui: &mut Ui,
    panel: &PanelContext,
    state: &mut EditorState,
    watched: &Watched,
    own_name: &str,
    is_playing: bool,
) {
    let mut tabs = vec![(None, own_name)];
    for (id, source) in watched.files() {
        if Some(id) != watched.own_file {
            tabs.push((Some(id), source.name.as_str()));
        }
    }
    if tabs.len() == 1 || !watched.is_current {
        return;
    }
    egui::ScrollArea::horizontal().id_salt("files").show(ui, |ui| {
        ui.horizontal(|ui| {
            for (id, name) in tabs {
                let file = files::file_name(name);
                let is_shown = id == state.other_file;
                let label = if is_shown && id.is_some() {
                    say!(panel, "editor-read-only", file)
                } else {
                    file.into()
                };
                let tab = ui.selectable_label(is_shown, label);
                let is_in_view = ui.clip_rect().contains_rect(tab.rect);
                if is_shown && !is_in_view && is_playing {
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
