//! The Save dialog, for scripts, scenes and tables.

use super::{
    file_chooser::{Chooser, where_saved},
    path_field::PathField,
};
use crate::{
    files,
    game::{core::*, ui::*},
    message::{Explain, Message, message},
    scene::Scene,
};
use std::path::{Path, PathBuf};

/// A path to write to. A file that is already there is replaced only after a second click.
pub struct Destination {
    pub field: PathField,
    pub problem: Option<Message>,
    /// The file that the player has been warned of, and that the next click replaces.
    to_replace: Option<PathBuf>,
}

impl Destination {
    pub fn new(path: &Path) -> Self {
        Self { field: PathField::with(path.display().to_string()), problem: None, to_replace: None }
    }

    /// Shows the dialog's last row, with the button `id`. Returns the path once it may be written.
    pub fn confirm(
        &mut self,
        ui: &mut Ui,
        panel: &PanelContext,
        id: &str,
        entered: bool,
    ) -> Option<PathBuf> {
        let replacing = self.to_replace.is_some() && self.to_replace == self.field.path();
        let id = if replacing { "replace" } else { id };
        let confirmed = panel.confirm(ui, id, self.problem.as_ref()) || entered;
        if !confirmed {
            return None;
        }
        match self.field.path() {
            None => self.problem = Some(message!("refused-no-path")),
            Some(path) if files::disk::would_replace(&path) && !replacing => {
                self.problem = Some(message!("file-exists"));
                self.to_replace = Some(path);
            }
            Some(path) => return Some(path),
        }
        None
    }
}

/// Asks where to save, and suggests `name`. The dialog stays open if `save` fails.
pub fn ask_where_to_save(
    panel: &mut PanelContext,
    name: &str,
    save: impl Fn(&Path, &mut PanelContext) -> RequestResult + Send + Sync + 'static,
) {
    // The path is shown whole, so that the player sees where the file will go.
    let mut destination = Destination::new(&std::path::absolute(name).unwrap_or(name.into()));
    panel.dialog.open(move |ui, panel| {
        panel.heading(ui, "save-as");
        let entered = destination.field.show(ui, panel, Chooser::FOR_SAVING);
        let Some(path) = destination.confirm(ui, panel, "save", entered) else { return };
        match save(&path, panel) {
            Ok(()) => ui.close(),
            Err(problem) => destination.problem = Some(problem),
        }
    });
}

/// Asks where to save `text`, and suggests `name`.
pub fn ask_to_save_text(panel: &mut PanelContext, name: &str, text: String) {
    ask_where_to_save(panel, name, move |path, panel| {
        files::text::save(path, &text).map_err(|cause| files::about(path, cause.message()))?;
        panel.send(saved_notice(path, panel.language()));
        Ok(())
    });
}

pub fn ask_to_save_scene(panel: &mut PanelContext, name: &str, scene: &Scene) {
    match scene.to_toml() {
        Ok(toml) => ask_to_save_text(panel, name, toml),
        Err(problem) => panel.send(Notice::Problem(problem)),
    }
}

/// Makes the notice that tells the player where a file has been saved.
pub fn saved_notice(path: &Path, language: Language) -> Notice {
    let path = files::display_name(path);
    Notice::Remark(where_saved(&path, language))
}
