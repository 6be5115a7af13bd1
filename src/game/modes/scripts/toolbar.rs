//! The row above the editor: the script's name, Run, Save, and a menu for the rest.

use super::{
    OpenScripts, ScriptRequest,
    draft::Draft,
    panel::rules_choices,
    rename,
    run_and_save::{EditorRequest, ask_for_a_file},
};
use crate::{
    game::{core::*, platform::ShareDialog, ui::*},
    link::{SharedScript, Target},
    message::message,
};
use egui::{Align, Button, Label, Layout, RichText, vec2};

pub(super) fn show(ui: &mut Ui, panel: &mut PanelContext, scripts: &mut OpenScripts, index: usize) {
    let Some(draft) = scripts.drafts.get(index) else { return };
    let title = format!("{}{}", draft.short_name(), if draft.is_unsaved() { " •" } else { "" });
    // The controls are added from the right, and the title gets the room that is left.
    let controls = |ui: &mut Ui| {
        if panel.sign_button(ui, "editor-close", "×") {
            panel.send(ScriptRequest::CloseEditor);
        }
        let more = ui.menu_button(say!(panel, "editor-more"), |ui| {
            let height = ui.ctx().content_rect().height() - 110.0;
            let area = egui::ScrollArea::vertical().max_height(height);
            area.show(ui, |ui| menu(ui, panel, scripts, index));
        });
        logged("editor-more", more.response);
        if plain_button(ui, panel, "save") {
            panel.send(EditorRequest::Save);
        }
        let run = RichText::new(say!(panel, "run-script"))
            .color(panel.colour(|colours| colours.on_accent));
        let run = Button::new(run.heading()).fill(panel.colour(|colours| colours.accent));
        let size = vec2(72.0, ui.spacing().interact_size.y);
        if logged("run-script", ui.add_sized(size, run)).clicked() {
            panel.send(EditorRequest::Run);
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(Label::new(RichText::new(title).heading()).truncate())
        });
    };
    ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), controls));
}

/// Shows a button that says the text `id`. Returns whether it was clicked.
fn plain_button(ui: &mut Ui, panel: &PanelContext, id: &str) -> bool {
    logged(id, ui.button(say!(panel, id))).clicked()
}

/// Offers a link to the draft. A link holds one file, so a script with imports is refused.
fn share(panel: &mut PanelContext, draft: &Draft) {
    if draft.program.as_ref().is_ok_and(|program| program.sources().len() > 1) {
        return panel.send(Notice::Problem(message!("link-needs-imports")));
    }
    let script = SharedScript {
        name: draft.short_name().into(),
        text: draft.text.clone(),
        rules: draft.rules,
        start: draft.start.clone(),
    };
    ShareDialog::open(panel, Target::Script(script));
}

fn menu(ui: &mut Ui, panel: &mut PanelContext, scripts: &mut OpenScripts, index: usize) {
    let Some(draft) = scripts.drafts.get_mut(index) else { return };
    ui.set_min_width(200.0);
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.spacing_mut().button_padding.x = 8.0;
    if plain_button(ui, panel, "editor-new") {
        panel.send(ScriptRequest::New);
    }
    if plain_button(ui, panel, "editor-rename") {
        rename::ask(panel, index, draft);
    }
    if plain_button(ui, panel, "editor-save-as") {
        ask_for_a_file(panel, index, draft);
    }
    if plain_button(ui, panel, "editor-share") {
        share(panel, draft);
    }
    if plain_button(ui, panel, "discard") {
        discard(panel, index, draft);
    }
    if !draft.is_bot {
        start_choices(ui, panel, draft, index);
    }
    if scripts.drafts.len() > 1 {
        ui.separator();
        panel.remark(ui, say!(panel, "editor-others"));
    }
    for (other, draft) in scripts.drafts.iter().enumerate() {
        if other != index && ui.button(draft.short_name()).clicked() {
            // A bot and a drone's script are edited on different screens, and running one goes there.
            let is_alike = draft.is_bot == scripts.drafts[index].is_bot;
            panel.send(if is_alike {
                ScriptRequest::Edit(other)
            } else {
                ScriptRequest::Run(other)
            });
        }
    }
}

/// Shows the menu's lines that say how a drone's script starts.
fn start_choices(ui: &mut Ui, panel: &mut PanelContext, draft: &mut Draft, index: usize) {
    ui.separator();
    panel.remark(ui, say!(panel, "editor-rules"));
    for (rules, id) in [(None, "rules-none".into())].into_iter().chain(rules_choices()) {
        let choice = ui.selectable_value(&mut draft.rules, rules, say!(panel, id));
        draft.has_chosen_rules |= logged(&id, choice).clicked();
    }
    if ui.add_enabled_ui(draft.program.is_ok(), |ui| plain_button(ui, panel, "start-with")).inner {
        panel.send(ScriptRequest::ChooseStartOf(index));
    }
}

/// Discards a draft, and asks first if it has unsaved edits.
fn discard(panel: &mut PanelContext, index: usize, draft: &Draft) {
    if !draft.is_unsaved() {
        return panel.send(ScriptRequest::Discard(index));
    }
    panel.dialog.open(move |ui, panel| {
        panel.heading(ui, "unsaved-script");
        if panel.confirm(ui, "discard", None) {
            panel.send(ScriptRequest::Discard(index));
            ui.close();
        }
    });
}
