//! Gives a pack to students, as a link or a file.

use super::{
    drafts,
    editing::{Editing, Page},
    files,
    proofs::{Proofs, Status},
};
use crate::{
    files::{about, disk, text},
    game::{
        core::*,
        platform::{KeepPack, ShareDialog, ask_where_to_save, saved_notice},
        ui::*,
    },
    link::{Solutions, Target},
    message::{Explain, Message, message},
    pack::Pack,
    progress::ProgressToken,
};
use std::{path::Path, sync::Arc};

/// Opens the dialog that shares the open pack, and puts the pack on the teacher's own map. If a
/// level is not ready, it opens that level and says why.
pub(super) fn share(
    editing: &mut Editing,
    proofs: &mut Proofs,
    panel: &mut PanelContext,
) -> RequestResult {
    let own = editing.pack()?.clone();
    let levels = &own.file.levels;
    if levels.iter().any(|level| proofs.status(level) == Status::Checking) {
        proofs.is_share_waiting = true;
        return Ok(());
    }
    if let Some(index) = levels.iter().position(|level| proofs.status(level) != Status::Proved) {
        let level = &levels[index];
        let flaw = proofs.latest(level).and_then(|proof| proof.flaw.as_ref());
        let cause = match flaw {
            Some(flaw) => flaw.cause.clone(),
            None => Message::plain(proofs.status(level).text_id()),
        };
        editing.view.open_level(&level.id);
        editing.view.page = flaw.map_or(Page::Goal, |flaw| Page::of_key(flaw.key));
        let title = drafts::level_title(level, index);
        return Err(message!("maker-cannot-share", number = index + 1, title, cause));
    }
    let pack = Arc::new(files::readable(editing)?);
    panel.send(KeepPack(Arc::clone(&pack)));
    let own_path = editing.packs.files.get(&own.key).map(|file| file.path.clone());
    let mut keeps_solutions = false;
    panel.dialog.open(move |ui, panel| {
        panel.heading(ui, "maker-share-heading");
        ui.label(say!(panel, "maker-share-explained"));
        let label = say!(panel, "maker-with-solutions");
        logged("maker-with-solutions", ui.checkbox(&mut keeps_solutions, label));
        let solutions = if keeps_solutions { Solutions::Kept } else { Solutions::LeftOut };
        if panel.main_button(ui, "maker-share-link") {
            ShareDialog::open(panel, Target::Pack(Arc::clone(&pack), solutions));
        }
        if panel.button(ui, "maker-share-file") {
            ask_to_save_copy(panel, Arc::clone(&pack), keeps_solutions, own_path.clone());
        }
        if panel.button(ui, "close") {
            ui.close();
        }
    });
    Ok(())
}

/// Asks where to save the students' file. It may not replace the teacher's own, at `own_path`.
fn ask_to_save_copy(
    panel: &mut PanelContext,
    pack: Arc<Pack>,
    keeps_solutions: bool,
    own_path: Option<String>,
) {
    let name = files::file_name(&pack.title, "-students", panel.language());
    ask_where_to_save(panel, &name, move |path, panel| {
        if own_path.as_ref().is_some_and(|own| disk::absolute(path) == Path::new(own)) {
            return Err(message!("maker-is-own-file"));
        }
        let file = if keeps_solutions {
            pack.file()
        } else {
            pack.for_students(&ProgressToken::default())?
        };
        text::save(path, &file.to_toml()?).map_err(|cause| about(path, cause.message()))?;
        panel.send(saved_notice(path, panel.language()));
        Ok(())
    });
}
