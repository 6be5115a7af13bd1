//! The editor's panel: its toolbar and the code, and the keys that run and save.

use super::{
    OpenScripts,
    best_times::BestTimes,
    run_and_save::{EditorRequest, run_or_save},
    toolbar,
};
use crate::game::{
    core::*,
    farm::{CodeCursor, Debugger, Run},
    ui::*,
};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let keys = [(KeyCode::Enter, EditorRequest::Run), (KeyCode::KeyS, EditorRequest::Save)];
    let keys = keys.map(|(key, request)| (UsualKey::Ctrl(key), request));
    app.add_panel(Slot::Editor, show)
        .add_shortcut(Shortcut::new("key-editor", keys).working(Works::EvenWhileTyping))
        .add_request(run_or_save);
}

fn show(
    InMut(ui): InMut<Ui>,
    mut panel: PanelContext,
    mut scripts: ResMut<OpenScripts>,
    session: ActiveSession<(&Debugger, &Playback, Option<&Children>)>,
    lanes: Query<(&Run, &CodeCursor)>,
    times: BestTimes,
    mut input: ResMut<EditorInput>,
) {
    let Some(index) = scripts.editing else { return };
    let panel = &mut panel;
    if std::mem::take(&mut scripts.gives_up_keyboard) {
        ui.memory_mut(|memory| memory.stop_text_input());
    }
    let is_code_alone = is_typing_on_small_screen(ui.ctx());
    if !is_code_alone {
        toolbar::show(ui, panel, &mut scripts, index);
    }
    let Some(draft) = scripts.drafts.get_mut(index) else { return };
    if let Some(rules) = draft.rules
        && !is_code_alone
    {
        times.show_row(ui, panel, rules);
    }
    let (debugger, playback, children) = *session;
    let editor = CodeEditor {
        name: &draft.name,
        text: &mut draft.text,
        error: draft.program.as_ref().err(),
        debugger,
        playback,
        lane: lanes.iter_many(children.into_iter().flatten()).next(),
        is_simple: false,
        clock: crate::scene::Clock::GameTicks,
        shows_notes: !draft.is_bot,
        input: std::mem::take(&mut input),
    };
    if editor.show(ui, panel) {
        draft.recompile();
    }
}
