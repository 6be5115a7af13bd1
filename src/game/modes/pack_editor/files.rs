//! A pack's file: opening it, saving it, and following the changes that another program makes.

use super::{PackRequest, SCREEN, drafts, editing::Editing, requests::add_pack};
use crate::{
    files::{self, disk, text},
    game::{
        core::*,
        platform::{PackToEdit, ask_where_to_save, saved_notice},
        ui::*,
    },
    message::{Explain, Message, message},
    pack::{Level, Pack, PackFile},
    phrase::Phrase,
    store::{LinkedFile, merge_packs},
};
use bevy::prelude::*;
use std::path::{Path, PathBuf};

/// A suggested file name has at most this many letters of the pack's title.
const LONGEST_STEM: usize = 40;

/// The open pack's file, as it was when it was last looked at.
#[derive(Resource, Default)]
pub(super) struct WatchedFile {
    /// The file's path and revision.
    seen: Option<(PathBuf, Option<u128>)>,
    /// Why the file could not be read then.
    pub(super) problem: Option<Message>,
}

/// Opens a pack in the editor. It joins the others, unless it is one of them already.
pub(super) fn open(
    In(Open(PackToEdit { pack, path })): In<Open<PackToEdit>>,
    mut editing: Editing,
    mut commands: Commands,
) -> RequestResult {
    let contents = pack.file();
    let path = path.map(|path| disk::absolute(&path).display().to_string());
    let packs = &editing.packs;
    let linked = packs.all.iter().find(|own| {
        packs.files.get(&own.key).is_some_and(|file| Some(&file.path) == path.as_ref())
    });
    let same = packs.all.iter().find(|own| drafts::finished(&own.file) == contents);
    if let Some(own) = linked {
        editing.packs.current = own.key.clone();
        take_in(&mut editing, contents);
    } else {
        match same {
            Some(own) => editing.packs.current = own.key.clone(),
            None => add_pack(&mut editing, contents.clone()),
        }
        if let Some(path) = path {
            let key = editing.packs.current.clone();
            link(&mut editing, key, LinkedFile { path, contents });
        }
    }
    commands.request(SCREEN);
    Ok(())
}

/// Makes `file` the one that the pack with this key is saved to and reloaded from.
pub(super) fn link(editing: &mut Editing, key: String, file: LinkedFile) {
    // A browser is given only a copy of a file, and cannot write to the original.
    if disk::FILES_PERSIST {
        editing.packs.files.retain(|_, other| other.path != file.path);
        editing.packs.files.insert(key, file);
    }
}

/// Joins what the open pack's file now holds with the edits that were made in the window. Returns
/// whether a level was changed in both, and so is now there twice.
fn take_in(editing: &mut Editing, contents: PackFile) -> bool {
    let Ok(own) = editing.pack().cloned() else { return false };
    let Some(linked) = editing.packs.files.get_mut(&own.key) else { return false };
    let base = std::mem::replace(&mut linked.contents, contents.clone());
    // A level counts as edited only if it would be saved differently.
    let mut edited = own.file;
    for (index, level) in edited.levels.iter_mut().enumerate() {
        let finished = drafts::finished_level(level, index);
        if base.levels.contains(&finished) {
            *level = finished;
        }
    }
    let merged = merge_packs(&base, &contents, &edited);
    let is_known =
        |id: &String| contents.levels.iter().chain(&edited.levels).any(|level| level.id == *id);
    let has_copies = !merged.levels.iter().all(|level| is_known(&level.id));
    editing.change_pack(None, |file, _| *file = merged);
    has_copies
}

/// Reads the open pack's file again whenever it has changed.
pub(super) fn reload_if_changed(
    mut editing: Editing,
    mut watched: ResMut<WatchedFile>,
    mut polling: FilePolling,
    language: Res<CurrentLanguage>,
    mut notice: ResMut<Notice>,
) {
    let Some(linked) = editing.packs.current().and_then(|own| editing.packs.files.get(&own.key))
    else {
        *watched = WatchedFile::default();
        return;
    };
    if !polling.is_due() {
        return;
    }
    let path = PathBuf::from(&linked.path);
    let seen = Some((path.clone(), disk::revision(&path)));
    if watched.seen == seen {
        return;
    }
    polling.redraw();
    let read = Pack::open(&path).map(|pack| pack.file());
    let old_problem = watched.problem.take();
    *watched = WatchedFile { seen, problem: read.as_ref().err().cloned() };
    if old_problem.is_some() && notice.is_problem() {
        *notice = Notice::None;
    }
    match read {
        Err(cause) => *notice = Notice::Problem(message!("maker-not-reloaded", cause)),
        Ok(contents) if contents == linked.contents => {}
        Ok(contents) => {
            let file = files::file_name(&linked.path).to_owned();
            debug!(file, "pack reloaded");
            *notice = if take_in(&mut editing, contents) {
                Notice::Warning(message!("maker-reloaded-both", file))
            } else {
                Notice::Remark(say!(language, "maker-reloaded", file))
            };
        }
    }
}

/// Returns the open pack as a file would give it back. If a level is in the way, it opens that one.
pub(super) fn readable(editing: &mut Editing) -> Result<Pack, Message> {
    editing.level()?;
    let file = drafts::finished(&editing.pack()?.file);
    for (index, level) in file.levels.iter().enumerate() {
        let cause = match Level::new(level.clone()) {
            Err(flaw) => flaw.cause,
            Ok(_) if drafts::is_blank(&level.task) => message!("maker-status-no-task"),
            Ok(_) => continue,
        };
        editing.view.open_level(&level.id);
        let title = drafts::level_title(level, index);
        return Err(message!("maker-cannot-save", number = index + 1, title, cause));
    }
    Pack::read(message!("saved-pack"), &file.to_toml()?)
}

/// Saves the open pack to its file. It asks first if that would lose anything written by hand.
pub(super) fn save(editing: &mut Editing, panel: &mut PanelContext) -> RequestResult {
    let key = editing.pack()?.key.clone();
    let Some(linked) = editing.packs.files.get(&key).cloned() else {
        return save_as(editing, panel);
    };
    let contents = readable(editing)?.file();
    let path = PathBuf::from(&linked.path);
    let on_disk = text::load(&path).map(|bytes| text::decode(&bytes));
    if !disk::exists(&path) || on_disk.ok() == Some(linked.contents.to_toml()?) {
        return write(&key, &contents, &path, panel);
    }
    let mut problem = None;
    panel.dialog.open(move |ui, panel| {
        panel.heading(ui, "maker-replace-heading");
        ui.label(say!(panel, "maker-replace-explained", file = files::file_name(&linked.path)));
        if panel.button(ui, "maker-save-as") {
            panel.send(PackRequest::SaveAs);
            ui.close();
        }
        if panel.confirm(ui, "replace", problem.as_ref()) {
            problem = write(&key, &contents, &path, panel).err();
            if problem.is_none() {
                ui.close();
            }
        }
    });
    Ok(())
}

pub(super) fn save_as(editing: &mut Editing, panel: &mut PanelContext) -> RequestResult {
    let key = editing.pack()?.key.clone();
    let contents = readable(editing)?.file();
    let name = file_name(&contents.title, "", panel.language());
    ask_where_to_save(panel, &name, move |path, panel| write(&key, &contents, path, panel));
    Ok(())
}

fn write(key: &str, contents: &PackFile, path: &Path, panel: &mut PanelContext) -> RequestResult {
    text::save(path, &contents.to_toml()?).map_err(|cause| files::about(path, cause.message()))?;
    let file =
        LinkedFile { path: disk::absolute(path).display().to_string(), contents: contents.clone() };
    panel.send(PackRequest::Saved(key.to_owned(), file.into()));
    panel.send(saved_notice(path, panel.language()));
    Ok(())
}

/// Suggests a name for a pack's file: the words of its title, and then `suffix`.
pub(super) fn file_name(title: &Phrase, suffix: &str, language: Language) -> String {
    let words = title.get(language).split(|letter: char| !letter.is_alphanumeric());
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    let stem: String = words.join("-").to_lowercase().chars().take(LONGEST_STEM).collect();
    format!("{}{suffix}.toml", if stem.is_empty() { "pack" } else { &stem })
}
