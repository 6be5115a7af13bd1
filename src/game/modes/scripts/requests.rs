//! Carries out each [`ScriptRequest`].

use super::{OpenScripts, ScriptRequest, namesake, start_dialog};
use crate::{
    game::{core::*, farm::*, modes::watched_bot::BotToRun, platform::*, ui::*},
    message::message,
    scene::FarmSetup,
    script::Sorter,
    store::FarmBests,
};
use bevy::prelude::*;

pub(super) fn change_scripts(
    In(request): In<ScriptRequest>,
    mut scripts: ResMut<OpenScripts>,
    host: Option<Single<(&Session, &FarmSession, &Debugger), With<ScriptHost>>>,
    race: Option<ActiveSession<&OpenToRacers>>,
    bests: Res<Saved<FarmBests>>,
    language: Res<CurrentLanguage>,
    mut dialog: ResMut<Dialog>,
    mut commands: Commands,
) -> RequestResult {
    let (&Session(screen), farm, debugger) =
        *host.ok_or_else(|| message!("refused-no-such-mode"))?;
    let is_running = |scripts: &OpenScripts, index: usize| {
        scripts.drafts.get(index).is_some_and(|draft| farm.has_lane(&draft.name))
    };
    match request {
        ScriptRequest::EditRunning => {
            let index = match &farm.setup.sorters[0] {
                Sorter::Script(program) => scripts.adopt(program, farm.setup.rules),
                Sorter::Planner(_) => return Err(message!("refused-no-lines")),
                Sorter::BuiltIn(strategy) => {
                    let program = farm.setup.sorters[0].program(&farm.field);
                    let program = program.ok_or_else(|| message!("strategy-has-no-code"))?;
                    let text = program.sources()[0].text.clone();
                    scripts.add_copy(&format!("my-{}", strategy.name()), text, None)
                }
            };
            scripts.editing = Some(index);
        }
        ScriptRequest::New => {
            let index = scripts.add_copy("untitled", String::new(), None);
            commands.request(screen);
            commands.request(ScriptRequest::Edit(index));
        }
        ScriptRequest::OpenFile(path) => {
            let index = scripts.open(path)?;

            match scripts.drafts[index].sorter() {
                Some(sorter) if race.is_some() && !scripts.drafts[index].is_bot => {
                    commands.request(LaneRequest::SetRacing(sorter, true))
                }
                _ => commands.request(ScriptRequest::Run(index)),
            }
        }
        ScriptRequest::ReplaceNamesake(path) => namesake::replace(&path, &scripts, &mut commands)?,
        ScriptRequest::Edit(index) if index < scripts.drafts.len() => {
            let edited_before = scripts.editing.replace(index);
            if edited_before != Some(index) {
                // The breakpoints were for the lines of another script, so they are cleared.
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
        ScriptRequest::OpenBest(rules) => {
            let Some(best) = bests.get(rules) else { return Ok(()) };
            let index = scripts.open_best(&best.script, rules);
            commands.request(ScriptRequest::Run(index));
            commands.request(ScriptRequest::Edit(index));
        }
        ScriptRequest::Run(index) => {
            let Some(draft) = scripts.drafts.get_mut(index) else { return Ok(()) };
            draft.is_bot = draft.runs_as_bot();
            if draft.is_bot {
                commands.request(Open(BotToRun(draft.program.clone().ok())));
                scripts.editing = Some(index);
                return Ok(());
            }
            let draft = &scripts.drafts[index];
            commands.request(screen);
            match draft.started() {
                Some(Ok(program)) if !program.only_defines() => {
                    let is_first_run = !farm.has_lane(program.name());
                    commands.request(LaneRequest::Run(program, draft.rules));
                    // Running a new script clears the breakpoints. These were set in that very
                    // script's editor, so they are put back.
                    if is_first_run && scripts.editing == Some(index) {
                        toggle_breakpoints(debugger, &mut commands);
                    }
                }
                // The script only defines functions, or its chosen start no longer works.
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
            if let Some(draft) = scripts.drafts.get(index) {
                start_dialog::open(&mut dialog, index, draft);
            }
        }
        ScriptRequest::RunFrom(index, start) => {
            let Some(draft) = scripts.drafts.get_mut(index) else { return Ok(()) };
            draft.start = start;
            draft.started().transpose()?;
            draft.guess_rules();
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
            if index < scripts.drafts.len() {
                scripts.drafts.remove(index);
            }
            scripts.editing = None;
        }
        ScriptRequest::CloseEditor => scripts.editing = None,
    }
    Ok(())
}

/// Puts `script` in the farm's lane, or else the default strategy. A lane is saved by its script's
/// name, so it must not outlive that name.
fn replace_lane(farm: &FarmSession, script: Option<Sorter>, commands: &mut Commands) {
    let rules = if script.is_some() { farm.setup.rules } else { None };
    let sorters = vec![script.unwrap_or(Sorter::BuiltIn(default()))];
    commands.request(ReplaceSetup(FarmSetup { sorters, rules, ..farm.setup.clone() }.into()));
}

/// Asks to toggle each of the present breakpoints. That clears them, unless an earlier request
/// clears them first, in which case it puts them back.
fn toggle_breakpoints(debugger: &Debugger, commands: &mut Commands) {
    for &(file, line) in &debugger.breakpoints {
        commands.request(CodeRequest::ToggleBreakpoint(file, line));
    }
}
