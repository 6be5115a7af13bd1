//! The Save sheet, for scripts, scenes and tables.

use super::{Dialog, desk::Desk, dialogs::PathField};
use crate::{
    files,
    game::{action::Action, notice::Notice, words::say, workbench::ScriptAction},
    message::{Explain, Message, message},
    scene::{Scene, Subject},
};
use bevy_egui::egui::Ui;
use std::path::PathBuf;

pub(super) enum Contents {
    Text(String),
    /// The draft at this place on the workbench.
    Draft(usize),
}

pub(super) struct Saving {
    path: PathField,
    contents: Contents,
    problem: Option<Message>,
    /// A file that is already there, once the player has been told so.
    to_replace: Option<PathBuf>,
}

pub(super) fn offer_scene(desk: &mut Desk, subject: Subject) {
    match Scene::of(desk.words.title_of(&subject), subject).to_toml() {
        Ok(toml) => *desk.dialog = Dialog::Save(Saving::new("scene.toml", Contents::Text(toml))),
        Err(error) => desk.send(Action::Tell(Notice::Problem(error))),
    }
}

/// A whole path for a new file, so that the player sees where it will go.
pub(super) fn suggested_path(name: &str) -> String {
    std::path::absolute(name).map_or(name.into(), |path| path.display().to_string())
}

impl Saving {
    pub(super) fn new(name: &str, contents: Contents) -> Self {
        Self {
            path: PathField::with(suggested_path(name)),
            contents,
            problem: None,
            to_replace: None,
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        desk.heading(ui, "save-as");
        let entered = self
            .path
            .show(ui, desk, |chooser, name| Box::pin(chooser.set_file_name(name).save_file()));
        let replacing = self.to_replace.is_some() && self.to_replace == self.path.path();
        let confirmed = desk.confirm(
            ui,
            if replacing { "replace" } else { "save" },
            self.problem.as_ref(),
            entered,
        );
        let Some(path) = self.path.path().filter(|_| confirmed) else { return };
        if path.exists() && !replacing {
            (self.problem, self.to_replace) = (Some(message!("file-exists")), Some(path));
            return;
        }
        let name = files::display_name(&path);
        match &self.contents {
            &Contents::Draft(draft) => desk.send(ScriptAction::SaveAs(draft, path)),
            Contents::Text(text) => match files::text::save(&path, text) {
                Ok(()) => desk.send(Action::Tell(Notice::Remark(say!(
                    desk.words,
                    "saved-to",
                    path = name
                )))),
                Err(cause) => return self.problem = Some(files::about(&path, cause.message())),
            },
        }
        ui.close();
    }
}
