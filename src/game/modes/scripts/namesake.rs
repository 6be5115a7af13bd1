//! In a browser, a script that comes under the name of an earlier one may be its newer version, or
//! another script altogether. Only the player knows.

use super::{OpenScripts, ScriptRequest};
use crate::{
    files::{self, disk},
    game::{core::*, ui::*},
    message::Explain,
};
use bevy::prelude::Commands;
use std::path::{Path, PathBuf};

/// Asks whether the file `new` replaces the earlier one of its name, or both are kept.
pub(super) fn ask(dialog: &mut Dialog, new: PathBuf) {
    let name = files::file_name(&new.display().to_string()).to_owned();
    dialog.open(move |ui, panel| {
        let heading = say!(panel, "namesake-heading", name = name.as_str());
        ui.label(egui::RichText::new(heading).heading());
        ui.label(say!(panel, "namesake-explained"));
        let (replaces, keeps_both) = panel.pair(ui, "replace", "keep-both");
        if replaces {
            panel.send(ScriptRequest::ReplaceNamesake(new.clone()));
        } else if keeps_both {
            panel.send(ScriptRequest::OpenFile(new.clone()));
        }
        if replaces || keeps_both {
            ui.close();
        }
    });
}

/// Moves `new`, and the files that came with it, over the earlier ones. Open scripts then reload.
pub(super) fn replace(new: &Path, scripts: &OpenScripts, commands: &mut Commands) -> RequestResult {
    let Some(old) = disk::namesake(new) else { return Ok(()) };
    for file in disk::list(files::folder_of(new)).into_iter().flatten() {
        let place = old.with_file_name(file.file_name().unwrap_or_default());
        disk::rename(&file, &place).map_err(|cause| files::about(&file, cause.message()))?;
    }
    if !scripts.uses_file(&old) {
        commands.request(ScriptRequest::OpenFile(old));
    }
    Ok(())
}
