//! Has the open level played on the real level screen, and takes its solution back from there.

use super::{SCREEN, drafts, editing::Editing};
use crate::{
    game::{
        core::*,
        modes::trails::{PlayLevel, ScriptOnLoan},
    },
    link::{Mode, Target},
    message::{Message, message},
    pack::{Level, LevelFile, Pack, PackFile, PackLevel},
};
use bevy::prelude::*;
use std::sync::Arc;

/// Begins the tag of a script that is to become a solution. The level's key follows.
const SOLVING_TAG: &str = "solving ";

/// Whether a level gets its solution by being played. A function's is typed, since it gives the
/// answers.
pub(super) fn is_solved_by_playing(level: &LevelFile) -> bool {
    level.test.function.is_none() || level.test.answers.is_some()
}

/// Returns the request that opens the level with the teacher's latest script for it.
pub(super) fn solve(editing: &Editing, language: Language) -> Result<Open<PlayLevel>, Message> {
    let file = editing.level()?;
    if !is_solved_by_playing(file) {
        return try_as_student(editing, language);
    }
    let level = playable(editing)?;
    let key = editing.pack()?.key_of(file);
    let latest = editing.packs.attempts.get(&key).or(file.solution.as_ref());
    let text = latest.cloned().unwrap_or_else(|| level.starter(language));
    Ok(play(level, ScriptOnLoan { tag: format!("{SOLVING_TAG}{key}"), text, ..default() }))
}

/// Returns the request that opens the level at its starter. Nothing that is typed there is kept.
pub(super) fn try_as_student(
    editing: &Editing,
    language: Language,
) -> Result<Open<PlayLevel>, Message> {
    let level = playable(editing)?;
    let text = level.starter(language);
    Ok(play(level, ScriptOnLoan { text, ..default() }))
}

fn play(level: PackLevel, loan: ScriptOnLoan) -> Open<PlayLevel> {
    // The level is not on the map, so a reload of the page must come back to the editor.
    let linked_as = Some(Target::Mode(Mode::Editor));
    Open(PlayLevel { way_back: Some(SCREEN.into()), linked_as, loan: Some(loan), ..level.into() })
}

/// Makes a pack of the open level alone, so that a mistake in another level does not matter.
fn playable(editing: &Editing) -> Result<PackLevel, Message> {
    let pack = &editing.pack()?.file;
    let index = editing.view.level_index(pack).unwrap_or_default();
    let mut level = drafts::finished_level(editing.level()?, index);
    level.task = drafts::filled(&level.task, message!("maker-task-missing"));
    level.chapter = None;
    if is_solved_by_playing(&level) {
        level.solution = None;
    }
    let level =
        Level::new(level).map_err(|flaw| message!("maker-mend-first", cause = flaw.cause))?.file;
    let title = drafts::pack_title(pack);
    let alone = PackFile { id: pack.id.clone(), title, levels: vec![level], ..default() };
    let alone = Arc::new(Pack::read(message!("saved-pack"), &alone.to_toml()?)?);
    alone.levels().next().ok_or_else(|| message!("maker-no-levels"))
}

/// Saves the script that the teacher is writing for a level. Once it passes, it is the solution.
pub(super) fn keep_script(loan: Single<Ref<ScriptOnLoan>>, mut editing: Editing) {
    if !loan.is_changed() || loan.is_added() {
        return;
    }
    let Some(key) = loan.tag.strip_prefix(SOLVING_TAG) else { return };
    let found = editing.packs.all.iter().enumerate().find_map(|(pack_index, pack)| {
        let index = pack.file.levels.iter().position(|level| pack.key_of(level) == key)?;
        Some((pack_index, index))
    });
    let Some((pack_index, index)) = found else { return };
    if loan.has_passed {
        editing.change(None, |packs, _| {
            let level = &mut packs.all[pack_index].file.levels[index];
            level.solution = Some(loan.text.clone());
            level.test.answers = None;
        });
    }
    let solution = &editing.packs.all[pack_index].file.levels[index].solution;
    if loan.text.is_empty() || solution.as_ref() == Some(&loan.text) {
        editing.packs.attempts.remove(key);
    } else {
        editing.packs.attempts.insert(key.to_owned(), loan.text.clone());
    }
}
