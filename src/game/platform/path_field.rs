//! A path to type, or to choose with the system's dialog.

use super::file_chooser::Chooser;
use crate::{
    files,
    game::{core::*, ui::*},
};
use egui::vec2;
use std::{path::PathBuf, time::Duration};

const BUTTON_WIDTH: f32 = 96.0;
/// How often to look whether the system's dialog has closed.
const DIALOG_POLL: Duration = Duration::from_millis(100);

/// A text field for a path, with buttons that open the system's dialogs.
#[derive(Default)]
pub struct PathField {
    pub text: String,
    /// The system's dialog, while it is open.
    browsing: Option<Job<Option<PathBuf>>>,
    /// Whether the system's dialog last closed without a choice.
    nothing_chosen: bool,
    /// Whether the field has been shown before. It takes the focus only the first time.
    was_shown: bool,
}

impl PathField {
    pub fn with(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    pub fn path(&self) -> Option<PathBuf> {
        files::typed_path(&self.text)
    }

    /// Shows a button for each of the `choosers`. Returns whether the path was entered or chosen.
    pub fn show(&mut self, ui: &mut Ui, panel: &mut PanelContext, choosers: &[Chooser]) -> bool {
        let mut entered = false;
        ui.horizontal(|ui| {
            // With no chooser, the field is the only way to name the file.
            if Chooser::HAS_PATHS || choosers.is_empty() {
                entered = self.show_text_field(ui, panel, BUTTON_WIDTH * choosers.len() as f32);
            }
            ui.columns(choosers.len().max(1), |columns| {
                for (ui, chooser) in columns.iter_mut().zip(choosers) {
                    let id =
                        if matches!(chooser, Chooser::Folder) { "browse-folder" } else { "browse" };
                    if panel.button(ui, id) && self.browsing.is_none() {
                        let path = self.path().unwrap_or_default().display().to_string();
                        let name = files::file_name(&path);
                        self.browsing = Some(chooser.start(name, &panel.main_thread));
                    }
                }
            });
        });
        match Job::take_result(&mut self.browsing) {
            Ok(Some(choice)) => {
                self.nothing_chosen = choice.is_none();
                entered = choice.is_some();
                if let Some(path) = choice {
                    self.text = path.display().to_string();
                }
            }
            Ok(None) if self.browsing.is_none() => {}
            Ok(None) => ui.ctx().request_repaint_after(DIALOG_POLL),
            Err(problem) => panel.send(Notice::Problem(problem)),
        }
        if self.nothing_chosen && Chooser::MAY_BE_MISSING {
            panel.remark(ui, say!(panel, "nothing-chosen"));
        }
        entered
    }

    /// Shows the field, with `room_beside` left free. Returns whether its text was entered.
    fn show_text_field(&mut self, ui: &mut Ui, panel: &PanelContext, room_beside: f32) -> bool {
        let field = text_line(ui, &mut self.text).hint_text(say!(panel, Chooser::PATH_HINT));
        let size = vec2(ui.available_width() - room_beside, row_height(ui));
        let field = panel.named("path", ui.add_sized(size, field));
        // On a phone, the focus would bring up a keyboard over the dialog.
        if !self.was_shown && !is_narrow(ui.ctx()) {
            field.request_focus();
        }
        self.was_shown = true;
        field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter))
    }
}
