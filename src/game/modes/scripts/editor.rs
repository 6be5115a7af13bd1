//! The editor's panel: its toolbar and the code, and the keys that run and save.

use super::{OpenScripts, ScriptRequest, draft::Draft, toolbar};
use crate::{
    files::disk,
    game::{
        core::*,
        farm::{CodeCursor, Debugger, Run},
        platform::ask_where_to_save,
        ui::*,
    },
    message::message,
};
use bevy::prelude::*;

/// For the script that is in the editor.
#[derive(Clone, Debug)]
pub(super) enum EditorRequest {
    Run,
    Save,
}

impl Request for EditorRequest {}

pub(super) fn plugin(app: &mut App) {
    let keys = [(KeyCode::Enter, EditorRequest::Run), (KeyCode::KeyS, EditorRequest::Save)];
    let keys = keys.map(|(key, request)| (UsualKey::Ctrl(key), request));
    app.add_panel(Slot::Editor, show)
        .add_shortcut(Shortcut::new("key-editor", keys).working(Works::EvenWhileTyping))
        .add_request(run_or_save);
}

fn run_or_save(
    In(request): In<EditorRequest>,
    (mut scripts, editor): (ResMut<OpenScripts>, Res<EditorOpen>),
    mut panel: PanelContext,
    mut commands: Commands,
) -> RequestResult {
    let shown = |index: usize| Some((index, scripts.drafts.get(index).filter(|_| editor.0)?));
    let (index, draft) =
        scripts.editing.and_then(shown).ok_or_else(|| message!("refused-no-editor"))?;
    match (request, &draft.path) {
        (EditorRequest::Run, _) => {
            // The keys go back to the game, to pause and step.
            scripts.gives_up_keyboard = true;
            commands.request(ScriptRequest::Run(index));
        }
        (EditorRequest::Save, Some(path)) => {
            commands.request(ScriptRequest::SaveAs(index, path.clone()))
        }
        (EditorRequest::Save, None) => ask_for_a_file(&mut panel, index, draft),
    }
    Ok(())
}

fn show(
    InMut(ui): InMut<Ui>,
    mut panel: PanelContext,
    mut scripts: ResMut<OpenScripts>,
    session: ActiveSession<(&Debugger, &Playback, &Children)>,
    lanes: Query<(&Run, &CodeCursor)>,
    mut input: ResMut<EditorInput>,
) {
    let (panel, Some(index)) = (&mut panel, scripts.editing) else { return };
    if std::mem::take(&mut scripts.gives_up_keyboard) {
        ui.memory_mut(|memory| memory.stop_text_input());
    }
    toolbar::show(ui, panel, &mut scripts, index);
    let Some(draft) = scripts.drafts.get_mut(index) else { return };
    let (debugger, playback, children) = *session;
    let editor = CodeEditor {
        name: &draft.name,
        text: &mut draft.text,
        error: draft.program.as_ref().err(),
        debugger,
        playback,
        lane: lanes.iter_many(children).next(),
        is_simple: false,
        input: std::mem::take(&mut input),
    };
    if editor.show(ui, panel) {
        draft.recompile();
    }
}

pub(super) fn ask_for_a_file(panel: &mut PanelContext, index: usize, draft: &Draft) {
    // A browser has no chooser of folders, and a script must stay beside its imports.
    let name =
        if disk::FILES_PERSIST { draft.short_name() } else { draft.name.trim_start_matches('/') };
    ask_where_to_save(panel, name, move |path, panel| {
        panel.send(ScriptRequest::SaveAs(index, path.into()));
        Ok(())
    })
}
