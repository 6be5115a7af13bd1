//! The Open sheet: a file by its path or the system's chooser, or pasted text.

use super::{
    desk::{Desk, located},
    dialogs::PathField,
};
use crate::{
    game::{intake::Intake, stage::Screen, words::say},
    message::Message,
};
use bevy_egui::egui::{self, TextEdit, Ui};

#[derive(Default)]
pub(super) struct Opening {
    path: PathField,
    text: String,
    problem: Option<Message>,
}

impl Opening {
    pub(super) fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let (kind, example) = match desk.screen {
            Screen::Lessons => (
                "lesson",
                "version = 1\ntitle = \"…\"\n\n[[step]]\nfield = \"2 3 4 5 1\"\ncaption = \"…\"",
            ),
            Screen::Puzzles => ("code", "TF1-…"),
            screen if screen.shows_tiles() => ("board", "3\n2 2 2\n4 4 4\n8 8 8"),
            _ => ("field", "1 5 3\n4 9 7\n3 3 2"),
        };
        desk.heading(ui, &format!("open-{kind}"));
        let entered = desk.screen != Screen::Puzzles
            && self.path.show(ui, desk, |chooser, _| Box::pin(chooser.pick_file()));
        ui.label(say!(desk.words, format!("paste-{kind}")));
        egui::ScrollArea::vertical().max_height(190.0).show(ui, |ui| {
            let text = TextEdit::multiline(&mut self.text)
                .code_editor()
                .hint_text(example)
                .desired_rows(8)
                .desired_width(f32::INFINITY);
            if located("pasted", ui.add(text)).changed() {
                self.path.text.clear();
            }
        });
        if desk.confirm(ui, "load", self.problem.as_ref(), entered) && self.load(desk) {
            ui.close();
        }
    }

    /// A refusal is shown here, beside the text that can mend it.
    fn load(&mut self, desk: &mut Desk) -> bool {
        let intake = self.path.path().map_or_else(|| Intake::Text(self.text.clone()), Intake::File);
        self.problem = intake.read(desk.screen).err();
        if self.problem.is_none() {
            desk.send(intake);
        }
        self.problem.is_none()
    }
}
