//! The player's own scripts: opening, editing, saving and running them.
//!
//! It has no screen of its own, and adds its panels to the session marked [`ScriptHost`].

mod best_times;
mod draft;
mod editor;
mod folder_dialog;

mod namesake;
mod open_scripts;
mod panel;
mod reload;
mod rename;
mod requests;
mod run_and_save;
mod start_dialog;
mod timing;
mod toolbar;

use super::watched_bot::{self, BotHost, BotList};
use crate::{
    files::disk,
    game::{core::*, farm::*, platform::*, ui::*},
    link::SharedScript,
    script::{Example, Rules, Sorter, WrittenStart},
    store::Drafts,
};
use bevy::prelude::*;

pub use open_scripts::OpenScripts;
use std::path::PathBuf;

/// What the player can do with scripts. Each `usize` is the index of a draft in [`OpenScripts`].
#[derive(Clone, Debug)]
pub enum ScriptRequest {
    /// Edits the script that the farm runs, or a copy of it if it is built in.
    EditRunning,
    /// Edits a script that is still empty.
    New,
    /// Opens a script's file. On a race the script gets a lane, and anywhere else it runs on the
    /// farm.
    OpenFile(PathBuf),
    /// In a browser, replaces an earlier script with this newly opened file of the same name.
    ReplaceNamesake(PathBuf),
    Edit(usize),
    Rename(usize, String),
    /// Runs a copy of an example, under these rules.
    Example(Example, Rules),
    /// Runs and edits the script that made the player's best time under these rules.
    OpenBest(Rules),
    Run(usize),
    /// Asks which function to call and which globals to set, for the script that the farm runs.
    ChooseStart,
    /// As [`Self::ChooseStart`], for this draft.
    ChooseStartOf(usize),
    /// Runs the draft with this function to call and these globals, and remembers them.
    RunFrom(usize, WrittenStart),
    SaveAs(usize, PathBuf),
    Discard(usize),
    CloseEditor,
}

impl Request for ScriptRequest {}

pub(super) fn plugin(app: &mut App) {
    watched_bot::plugin(app);
    app.add_plugins((saved_document::<Drafts>, editor::plugin, timing::plugin))
        .add_panel(Slot::AddedControls, panel::show)
        .add_request(requests::change_scripts)
        .add_request(open_file)
        .add_request(open_shared)
        .add_request(open_drafts_of_imported_saves)
        .add_request(folder_dialog::open)
        .add_systems(PostStartup, restore)
        .add_systems(Update, reload::reload_changed_files.in_set(Phase::Input))
        .add_systems(Update, publish.in_set(Phase::Prepare));
}

/// Opens the saved drafts at start-up, and a draft for each script that a lane runs.
fn restore(
    saved: Res<Saved<Drafts>>,
    sessions: Query<(&mut FarmSession, &mut Playback, Has<ScriptHost>)>,
    mut commands: Commands,
) {
    let mut scripts = OpenScripts::default();
    scripts.restore(&saved);
    for (mut session, mut playback, is_host) in sessions {
        for sorter in session.setup.sorters.clone() {
            let Sorter::Script(program) = sorter else { continue };
            let index = scripts.adopt(&program, session.setup.rules);
            // The saves hold a lane's script as it was last run, and without its imports. So the lane
            // gets the draft's program instead.
            reload::update_lane(&scripts.drafts[index], &mut session, &mut playback, is_host);
        }
    }
    commands.insert_resource(scripts);
}

fn open_drafts_of_imported_saves(
    _: In<SavesImported>,
    saved: Res<Saved<Drafts>>,
    mut scripts: ResMut<OpenScripts>,
) -> RequestResult {
    scripts.restore(&saved);
    Ok(())
}

/// Copies the open scripts to the saves and the lists of strategies, and shows or hides the editor.
fn publish(
    scripts: Res<OpenScripts>,
    host: Option<ActiveSession<(Entity, &ScriptHost, Has<CodeInEditor>)>>,
    bot_host: Option<ActiveSession<&BotHost>>,
    mut commands: Commands,
    mut saved: ResMut<Saved<Drafts>>,
    mut bots: ResMut<BotList>,
    mut list: ResMut<ScriptList>,
    mut editor: ResMut<EditorOpen>,
) {
    let listed = |(index, draft): (usize, &draft::Draft)| ListedScript {
        name: draft.name.clone(),
        run: ScriptRequest::Run(index).into(),
        sorter: draft.sorter(),
        rules: draft.rules,
    };
    saved.0 = scripts.to_keep();
    let drafts = || scripts.drafts.iter().enumerate();
    list.0 = drafts().filter(|(_, draft)| !draft.is_bot).map(listed).collect();
    bots.0 = drafts()
        .filter(|(_, draft)| draft.is_bot)
        .map(listed)
        .map(|it| (it.name, it.run))
        .collect();
    editor.0 = match scripts.editing.and_then(|index| scripts.drafts.get(index)) {
        Some(draft) if draft.is_bot => bot_host.is_some(),
        Some(_) => host.is_some(),
        None => false,
    };
    if let Some(&(session, _, had_editor)) = host.as_deref()
        && had_editor != editor.0
    {
        let mut session = commands.entity(session);
        if editor.0 {
            session.insert(CodeInEditor);
        } else {
            session.remove::<CodeInEditor>();
        }
    }
}

fn open_file(
    In(Open(ScriptFile(path))): In<Open<ScriptFile>>,
    mut dialog: ResMut<Dialog>,
    mut commands: Commands,
) -> RequestResult {
    if disk::namesake(&path).is_some() {
        namesake::ask(&mut dialog, path);
    } else {
        commands.request(ScriptRequest::OpenFile(path));
    }
    Ok(())
}

/// Opens a script from a link. It becomes a draft of its own, even if the player has one of that
/// name.
fn open_shared(
    In(Open(script)): In<Open<SharedScript>>,
    mut scripts: ResMut<OpenScripts>,
    mut commands: Commands,
) -> RequestResult {
    let index = scripts.add_shared(script);
    commands.request(ScriptRequest::Run(index));
    commands.request(ScriptRequest::Edit(index));
    Ok(())
}
