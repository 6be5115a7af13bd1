//! What the editor's buttons and keys ask for.

use super::{
    drafts,
    editing::{Editing, Page, View},
    files,
    history::History,
    proofs::Proofs,
    sharing, solving,
};
use crate::{
    game::{core::*, ui::PanelContext},
    message::message,
    pack::{EXAMPLE_PACK, LevelFile, MOST_LEVELS, Pack, PackFile},
    store::LinkedFile,
};
use bevy::prelude::*;

/// Something asked of the level editor. It acts on the pack and the level that are open.
#[derive(Clone, Debug)]
pub enum PackRequest {
    NewPack,
    CopyExample,
    /// Opens the pack that has this key.
    ChoosePack(String),
    DeletePack,
    AddDroneLevel,
    AddFunctionLevel,
    CopyLevel,
    /// Swaps the level with the next one, or with the one before if this is negative.
    MoveLevel(isize),
    DeleteLevel,
    Undo,
    Redo,
    /// Has the level played. A script that passes becomes its solution.
    Solve,
    TryAsStudent,
    Share,
    Save,
    SaveAs,
    /// Notes that the pack with this key has been written to a file.
    Saved(String, Box<LinkedFile>),
}

impl Request for PackRequest {}

pub(super) fn handle(
    In(request): In<PackRequest>,
    mut editing: Editing,
    mut proofs: ResMut<Proofs>,
    mut panel: PanelContext,
) -> RequestResult {
    let language = panel.language();
    match request {
        PackRequest::NewPack => add_pack(&mut editing, drafts::new_pack(language)),
        PackRequest::CopyExample => {
            let example = Pack::read("example", EXAMPLE_PACK)?.file();
            add_pack(&mut editing, PackFile { id: Some(drafts::new_pack_id()), ..example });
        }
        PackRequest::ChoosePack(key) => {
            editing.packs.current = key;
            editing.view.open_level("");
        }
        PackRequest::DeletePack => {
            let pack = editing.pack()?.clone();
            editing.change(None, |packs, _| packs.all.retain(|other| other.key != pack.key));
            let title = drafts::pack_title(&pack.file);
            panel.send(Notice::Remark(say!(panel, "maker-deleted", title = title.get(language))));
        }
        PackRequest::AddDroneLevel => add_level(&mut editing, drafts::drone_level(language), None)?,
        PackRequest::AddFunctionLevel => {
            add_level(&mut editing, drafts::function_level(language), None)?;
            editing.view.page = Page::Goal;
        }
        PackRequest::CopyLevel => {
            let original = editing.level()?.clone();
            let place = editing.view.level_index(&editing.pack()?.file).map(|index| index + 1);
            let title = original.title.clone().or_else(|| Some(default()));
            let copy = LevelFile { id: drafts::new_level_id(), chapter: None, title, ..original };
            add_level(&mut editing, copy, place)?;
        }
        PackRequest::MoveLevel(by) => {
            editing.change_pack(None, |file, view| move_level(file, view, by))
        }
        PackRequest::DeleteLevel => editing.change_pack(None, delete_level),
        PackRequest::Undo => editing.travel(History::undo),
        PackRequest::Redo => editing.travel(History::redo),
        PackRequest::Solve => panel.send(solving::solve(&editing, language)?),
        PackRequest::TryAsStudent => panel.send(solving::try_as_student(&editing, language)?),
        PackRequest::Share => sharing::share(&mut editing, &mut proofs, &mut panel)?,
        PackRequest::Save => files::save(&mut editing, &mut panel)?,
        PackRequest::SaveAs => files::save_as(&mut editing, &mut panel)?,
        PackRequest::Saved(key, file) => files::link(&mut editing, key, *file),
    }
    Ok(())
}

pub(super) fn add_pack(editing: &mut Editing, file: PackFile) {
    editing.change(None, |packs, view| {
        packs.add(file);
        view.open_level("");
    });
}

/// Puts a level at `place`, or else last, and opens it.
fn add_level(editing: &mut Editing, level: LevelFile, place: Option<usize>) -> RequestResult {
    let count = editing.pack()?.file.levels.len();
    if count >= MOST_LEVELS {
        return Err(message!("maker-pack-full", most = MOST_LEVELS));
    }
    editing.change_pack(None, |file, view| {
        view.open_level(&level.id);
        file.levels.insert(place.unwrap_or(count), level);
    });
    Ok(())
}

fn move_level(file: &mut PackFile, view: &mut View, by: isize) {
    let Some(index) = view.level_index(file) else { return };
    let Some(other) = index.checked_add_signed(by.signum()) else { return };
    let Ok([level, neighbour]) = file.levels.get_disjoint_mut([index, other]) else { return };
    view.open_level(&level.id);
    // A chapter begins at a place in the list, whichever level stands there.
    std::mem::swap(&mut level.chapter, &mut neighbour.chapter);
    std::mem::swap(level, neighbour);
}

fn delete_level(file: &mut PackFile, view: &mut View) {
    let Some(index) = view.level_index(file) else { return };
    let deleted = file.levels.remove(index);
    if let Some(next) = file.levels.get_mut(index) {
        next.chapter = next.chapter.take().or(deleted.chapter);
    }
    if let Some(nearest) = file.levels.get(index).or(file.levels.last()) {
        view.open_level(&nearest.id);
    }
}
