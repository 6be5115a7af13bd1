//! Choosing the function that a script starts with, and the globals that it is given.

use super::{ScriptRequest, draft::Draft};
use crate::{
    game::{core::*, ui::*},
    message::Message,
    script::{Program, WrittenStart},
};
use egui::{Button, TextEdit};

/// What has been typed in the dialog that chooses a script's start.
struct StartDialog {
    /// The draft's index among the open scripts.
    index: usize,
    program: Program,
    /// Whether the script does nothing unless one of its functions is called.
    only_defines: bool,
    /// The call to start with, such as `farm(8)`.
    call: String,
    /// The globals to set, one to a line.
    sets: String,
    /// Why the start that was last tried cannot be used.
    problem: Option<Message>,
}

pub(super) fn open(dialog: &mut Dialog, index: usize, draft: &Draft) {
    let Ok(program) = draft.program.clone() else { return };
    let mut contents = StartDialog {
        index,
        only_defines: program.only_defines(),
        program,
        call: draft.start.call.clone().unwrap_or_default(),
        sets: draft.start.sets.join("\n"),
        problem: draft.started().and_then(Result::err),
    };
    dialog.open(move |ui, panel| contents.show(ui, panel));
}

impl StartDialog {
    fn show(&mut self, ui: &mut Ui, panel: &mut PanelContext) {
        panel.heading(ui, "start-with-heading");
        let file = crate::files::file_name(self.program.name());
        ui.label(say!(
            panel,
            if self.only_defines { "start-needs-call" } else { "start-may-call" },
            file
        ));
        egui::ScrollArea::vertical().max_height(150.0).show(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                for function in self.program.functions() {
                    let button = Button::new(function).selected(self.call == function);
                    if logged(&format!("function-{function}"), ui.add(button)).clicked() {
                        // A second click on a function takes the choice back.
                        self.call =
                            if self.call == function { String::new() } else { function.into() };
                    }
                }
            });
        });
        let call = text_line(ui, &mut self.call).code_editor().hint_text("farm(8)");
        let name = say!(panel, "start-with-heading");
        logged("call", named(ui.add(call.desired_width(f32::INFINITY)), &name));
        let label = ui.label(say!(panel, "start-sets"));
        let sets = TextEdit::multiline(&mut self.sets).code_editor().hint_text("size = 8");
        logged(
            "sets",
            ui.add(sets.desired_rows(2).desired_width(f32::INFINITY)).labelled_by(label.id),
        );
        if panel.confirm(ui, "run-script", self.problem.as_ref()) {
            let written = |text: &str| {
                let text = text.trim();
                if text.is_empty() { None } else { Some(text.to_owned()) }
            };
            let start = WrittenStart {
                call: written(&self.call),
                sets: self.sets.lines().filter_map(written).collect(),
            };
            self.problem = match self.program.with_written_start(&start) {
                Ok(program) if program.only_defines() => program.definitions_message(),
                Ok(_) => None,
                Err(problem) => Some(problem),
            };
            if self.problem.is_none() {
                panel.send(ScriptRequest::RunFrom(self.index, start));
                ui.close();
            }
        }
    }
}
