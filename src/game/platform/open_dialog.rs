//! The Open dialog: a file by its path or the system's chooser, or pasted text.

use super::{Import, file_chooser::Chooser, path_field::PathField};
use crate::{
    game::{core::*, ui::*},
    message::Message,
};
use bevy::prelude::{App, In, KeyCode};

pub(super) fn plugin(app: &mut App) {
    app.add_request(show_open_dialog);
    app.add_shortcut(Shortcut::one("key-open", UsualKey::Ctrl(KeyCode::KeyO), ShowOpenDialog));
}

/// Asks for the Open dialog, as Ctrl+O does.
#[derive(Clone, Debug)]
struct ShowOpenDialog;

impl Request for ShowOpenDialog {}

fn show_open_dialog(_: In<ShowOpenDialog>, mut panel: PanelContext) -> RequestResult {
    OpenDialog::open(&mut panel);
    Ok(())
}

/// What the player has entered in the Open dialog, and why it was last refused.
#[derive(Default)]
pub struct OpenDialog {
    /// What the dialog asks for, if that is not what the screen opens.
    kind: Option<ImportKind>,
    path: PathField,
    text: String,
    problem: Option<Message>,
}

impl OpenDialog {
    pub fn open(panel: &mut PanelContext) {
        let mut dialog = Self::default();
        panel.dialog.open(move |ui, panel| dialog.show(ui, panel));
    }

    /// Opens the dialog for a `kind` of file other than the screen's own.
    pub fn open_for(panel: &mut PanelContext, kind: ImportKind) {
        let mut dialog = Self { kind: Some(kind), ..Self::default() };
        panel.dialog.open(move |ui, panel| dialog.show(ui, panel));
    }

    /// A button that opens the dialog.
    pub fn button(ui: &mut Ui, panel: &mut PanelContext, id: &str) {
        if panel.button(ui, id) {
            Self::open(panel);
        }
    }

    /// Open and Edit side by side. Returns whether Edit was clicked.
    pub fn beside_edit_button(ui: &mut Ui, panel: &mut PanelContext, editing: bool) -> bool {
        ui.columns_const(|[left, right]| {
            Self::button(left, panel, "open");
            panel.toggle(right, "edit", editing)
        })
    }

    fn show(&mut self, ui: &mut Ui, panel: &mut PanelContext) {
        const LESSON: &str =
            "version = 1\ntitle = \"…\"\n\n[[step]]\nfield = \"2 3 4 5 1\"\ncaption = \"…\"";
        let opens = self.kind.unwrap_or(panel.screen().opens);
        let (kind, example) = match opens {
            ImportKind::Lesson => ("lesson", LESSON),
            ImportKind::Pack | ImportKind::OwnPack => ("pack", "https://…#pack=…"),
            ImportKind::ClassWork => ("work", "https://…#hand-in=…\nhttps://…#hand-in=…"),
            ImportKind::ShareCode => ("code", "TF1-…"),
            ImportKind::Board => ("board", "3\n2 2 2\n4 4 4\n8 8 8"),
            ImportKind::Field => ("field", "1 5 3\n4 9 7\n3 3 2"),
        };
        panel.heading(ui, &format!("open-{kind}"));
        let choosers: &[_] = if matches!(opens, ImportKind::Field | ImportKind::ClassWork) {
            &[Chooser::Open, Chooser::Folder]
        } else {
            &[Chooser::Open]
        };
        let entered = opens != ImportKind::ShareCode && self.path.show(ui, panel, choosers);
        ui.label(say!(panel, format!("paste-{kind}")));
        egui::ScrollArea::vertical().max_height(190.0).show(ui, |ui| {
            let text = egui::TextEdit::multiline(&mut self.text).code_editor().hint_text(example);
            let field = ui.add(text.desired_rows(8).desired_width(f32::INFINITY));
            // A path would be opened in place of the text, so typing a text clears it.
            if panel.named("pasted", field).changed() {
                self.path.text.clear();
            }
        });
        if panel.confirm(ui, "load", self.problem.as_ref()) || entered {
            let import = match self.path.path() {
                Some(path) => Import::File(path),
                None => Import::Text(self.text.clone()),
            };
            // A refusal is shown here, beside the text that can mend it.
            self.problem = import.read(opens).err();
            if self.problem.is_none() {
                panel.send(import);
                ui.close();
            }
        }
    }
}
