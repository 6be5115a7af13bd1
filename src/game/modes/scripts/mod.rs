//! The player's own scripts: opening, editing, saving and running them.
//!
//! It has no screen of its own, and adds its panels to the session marked [`ScriptHost`].

mod draft;
mod editor;
mod folder_dialog;
mod grades_dialog;
mod namesake;
mod open_scripts;
mod panel;
mod reload;
mod rename;
mod start_dialog;
mod toolbar;

use crate::{
    files::disk,
    game::{core::*, farm::*, platform::*, ui::*},
    link::SharedScript,
    message::message,
    scene::FarmSetup,
    script::{Example, Rules, Sorter, WrittenStart},
    store::Drafts,
};
use bevy::prelude::*;
#[cfg(test)]
pub use folder_dialog::{FolderView, ShowFolder};
pub use open_scripts::OpenScripts;
use std::path::PathBuf;

/// An index is that of a draft in [`OpenScripts`].
#[derive(Clone, Debug)]
pub enum ScriptRequest {
    /// Edits the script that the farm runs, or a copy of it if it is built in.
    EditRunning,
    /// Edits a script that is still empty.
    New,
    /// On a race the script gets a lane, and anywhere else it runs on the farm.
    OpenFile(PathBuf),
    /// Takes this file as the newer version of the script whose name it has.
    ReplaceNamesake(PathBuf),
    Edit(usize),
    Rename(usize, String),
    Example(Example, Rules),
    Run(usize),
    /// Asks what the script that the farm runs should start with.
    ChooseStart,
    ChooseStartOf(usize),
    RunFrom(usize, WrittenStart),
    SaveAs(usize, PathBuf),
    Discard(usize),
    CloseEditor,
}

impl Request for ScriptRequest {}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((saved_document::<Drafts>, editor::plugin))
        .add_panel(Slot::AddedControls, grades_dialog::button)
        .add_panel(Slot::AddedControls, panel::show)
        .add_request(change_scripts)
        .add_request(open_file)
        .add_request(open_shared)
        .add_request(open_imported)
        .add_request(folder_dialog::open)
        .add_request(folder_dialog::show)
        .add_systems(PostStartup, restore)
        .add_systems(Update, reload::reload_changed_files.in_set(Phase::Input))
        .add_systems(Update, publish.in_set(Phase::Prepare));
}

fn restore(
    saved: Res<Saved<Drafts>>,
    sessions: Query<(&mut FarmSession, &mut Playback)>,
    mut commands: Commands,
) {
    let mut scripts = OpenScripts::default();
    scripts.restore(&saved);
    for (mut session, mut playback) in sessions {
        for sorter in session.setup.sorters.clone() {
            let Sorter::Script(program) = sorter else { continue };
            let index = scripts.adopt(&program, session.setup.rules);
            // A lane is saved as it was last run, and without its imports.
            if let Some(Ok(latest)) = scripts.drafts[index].started() {
                session.reload_script(&latest, &mut playback);
            }
        }
    }
    commands.insert_resource(scripts);
}

fn open_imported(
    _: In<SavesImported>,
    saved: Res<Saved<Drafts>>,
    mut scripts: ResMut<OpenScripts>,
) -> RequestResult {
    scripts.restore(&saved);
    Ok(())
}

/// Tells the saves, the lists of strategies and the shell about the open scripts.
fn publish(
    scripts: Res<OpenScripts>,
    host: Option<ActiveSession<(Entity, &ScriptHost, Has<CodeInEditor>)>>,
    mut commands: Commands,
    (mut saved, mut list, mut editor): (
        ResMut<Saved<Drafts>>,
        ResMut<ScriptList>,
        ResMut<EditorOpen>,
    ),
) {
    let listed = |(index, draft): (usize, &draft::Draft)| ListedScript {
        name: draft.name.clone(),
        run: ScriptRequest::Run(index).into(),
        sorter: draft.sorter(),
        rules: draft.rules,
    };
    saved.0 = scripts.to_keep();
    list.0 = scripts.drafts.iter().enumerate().map(listed).collect();
    editor.0 = scripts.editing.is_some() && host.is_some();
    if let Some(&(session, _, had_editor)) = host.as_deref()
        && had_editor != editor.0
    {
        commands.entity(session).remove::<CodeInEditor>().insert_if(CodeInEditor, || editor.0);
    }
}

fn open_file(
    In(Open(ScriptFile(path))): In<Open<ScriptFile>>,
    mut dialog: ResMut<Dialog>,
    mut commands: Commands,
) -> RequestResult {
    match disk::namesake(&path) {
        Some(_) => namesake::ask(&mut dialog, path),
        None => commands.request(ScriptRequest::OpenFile(path)),
    }
    Ok(())
}

/// It becomes a draft of its own, even if the player has one of that name.
fn open_shared(
    In(Open(SharedScript { name, text, rules, start })): In<Open<SharedScript>>,
    mut scripts: ResMut<OpenScripts>,
    mut commands: Commands,
) -> RequestResult {
    let index = scripts.add_unsaved(&name, text, rules);
    scripts.drafts[index].rules = rules;
    scripts.drafts[index].start = start;
    commands.request(ScriptRequest::Run(index));
    commands.request(ScriptRequest::Edit(index));
    Ok(())
}

fn change_scripts(
    In(request): In<ScriptRequest>,
    mut scripts: ResMut<OpenScripts>,
    host: Option<Single<(&Session, &FarmSession, &Debugger), With<ScriptHost>>>,
    race: Option<ActiveSession<&OpenToRacers>>,
    (language, mut dialog): (Res<CurrentLanguage>, ResMut<Dialog>),
    mut commands: Commands,
) -> RequestResult {
    let (&Session(screen), farm, debugger) =
        *host.ok_or_else(|| message!("refused-no-such-mode"))?;
    let is_running = |scripts: &OpenScripts, index: usize| {
        scripts.drafts.get(index).is_some_and(|draft| farm.has_lane(&draft.name))
    };
    match request {
        ScriptRequest::EditRunning => {
            scripts.editing = Some(match &farm.setup.sorters[0] {
                Sorter::Script(program) => scripts.adopt(program, farm.setup.rules),
                Sorter::Planner(_) => return Err(message!("refused-no-lines")),
                Sorter::BuiltIn(strategy) => {
                    let text = strategy.script_for(farm.field.extent());
                    scripts.add_copy(&format!("my-{}", strategy.name()), text, None)
                }
            })
        }
        ScriptRequest::New => {
            let index = scripts.add_copy("untitled", String::new(), None);
            commands.request(screen);
            commands.request(ScriptRequest::Edit(index));
        }
        ScriptRequest::OpenFile(path) => {
            let index = scripts.open(path)?;

            match scripts.drafts[index].sorter() {
                Some(sorter) if race.is_some() => {
                    commands.request(LaneRequest::SetRacing(sorter, true))
                }
                _ => commands.request(ScriptRequest::Run(index)),
            }
        }
        ScriptRequest::ReplaceNamesake(path) => namesake::replace(&path, &scripts, &mut commands)?,
        ScriptRequest::Edit(index) if index < scripts.drafts.len() => {
            // The breakpoints were for the lines of another script.
            if scripts.editing.replace(index) != Some(index) {
                toggle_breakpoints(debugger, &mut commands);
            }
        }
        ScriptRequest::Edit(_) => {}
        ScriptRequest::Rename(index, name) => {
            let was_running = is_running(&scripts, index);
            scripts.rename(index, &name)?;
            if was_running {
                replace_lane(farm, scripts.drafts[index].sorter(), &mut commands);
            }
        }
        ScriptRequest::Example(example, rules) => {
            let index = scripts.add_copy(example.name(), example.script(rules).into(), Some(rules));
            commands.request(ScriptRequest::Run(index));
        }
        ScriptRequest::Run(index) => {
            let Some(draft) = scripts.drafts.get(index) else { return Ok(()) };
            commands.request(screen);
            match draft.started() {
                Some(Ok(program)) if !program.only_defines() => {
                    let is_first_run = !farm.has_lane(program.name());
                    commands.request(LaneRequest::Run(program, draft.rules));
                    // A new script clears the breakpoints, but these were set in its own text.
                    if is_first_run && scripts.editing == Some(index) {
                        toggle_breakpoints(debugger, &mut commands);
                    }
                }
                Some(_) => start_dialog::open(&mut dialog, index, draft),
                None => {}
            }
            // A script that does not compile opens in the editor, at its mistake.
            if draft.program.is_err() || scripts.editing.is_some() {
                scripts.editing = Some(index);
            }
        }
        ScriptRequest::ChooseStart => {
            let Sorter::Script(program) = &farm.setup.sorters[0] else { return Ok(()) };
            let index = scripts.adopt(program, farm.setup.rules);
            commands.request(ScriptRequest::ChooseStartOf(index));
        }
        ScriptRequest::ChooseStartOf(index) => {
            scripts
                .drafts
                .get(index)
                .inspect(|draft| start_dialog::open(&mut dialog, index, draft));
        }
        ScriptRequest::RunFrom(index, start) => {
            let Some(draft) = scripts.drafts.get_mut(index) else { return Ok(()) };
            draft.start = start;
            if let Some(program) = draft.started().transpose()? {
                draft.rules = draft.rules.or(program.likely_rules());
            }
            commands.request(ScriptRequest::Run(index));
        }
        ScriptRequest::SaveAs(index, path) => {
            scripts.save_as(index, path.clone())?;
            commands.request(saved_notice(&path, language.0));
        }
        ScriptRequest::Discard(index) => {
            if is_running(&scripts, index) {
                replace_lane(farm, None, &mut commands);
            }
            (index < scripts.drafts.len()).then(|| scripts.drafts.remove(index));
            scripts.editing = None;
        }
        ScriptRequest::CloseEditor => scripts.editing = None,
    }
    Ok(())
}

/// The lane is saved by its script's name, so it must not outlive that name.
fn replace_lane(farm: &FarmSession, script: Option<Sorter>, commands: &mut Commands) {
    let rules = farm.setup.rules.filter(|_| script.is_some());
    let sorters = vec![script.unwrap_or(Sorter::BuiltIn(default()))];
    commands.request(ReplaceSetup(FarmSetup { sorters, rules, ..farm.setup.clone() }.into()));
}

/// Clears the breakpoints that `debugger` has now, or sets them again if they are cleared by then.
fn toggle_breakpoints(debugger: &Debugger, commands: &mut Commands) {
    for &(file, line) in &debugger.breakpoints {
        commands.request(CodeRequest::ToggleBreakpoint(file, line));
    }
}
