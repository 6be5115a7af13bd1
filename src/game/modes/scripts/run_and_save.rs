//! The editor's Run and Save, which its keys and its toolbar both ask for.

use super::{OpenScripts, ScriptRequest, draft::Draft};
use crate::{
    files::disk,
    game::{core::*, platform::ask_where_to_save, ui::*},
    message::message,
};
use bevy::prelude::*;

/// What the player can ask for the script that is in the editor.
#[derive(Clone, Debug)]
pub(super) enum EditorRequest {
    Run,
    Save,
}

impl Request for EditorRequest {}

pub(super) fn run_or_save(
    In(request): In<EditorRequest>,
    mut scripts: ResMut<OpenScripts>,
    editor: Res<EditorOpen>,
    mut panel: PanelContext,
    mut commands: Commands,
) -> RequestResult {
    let editing = if editor.0 { scripts.editing } else { None };
    let shown = editing.and_then(|index| Some((index, scripts.drafts.get(index)?)));
    let (index, draft) = shown.ok_or_else(|| message!("refused-no-editor"))?;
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

/// Asks where to save a draft, and then saves it there.
pub(super) fn ask_for_a_file(panel: &mut PanelContext, index: usize, draft: &Draft) {
    // A browser has no chooser of folders, and a script must stay beside its imports.
    let name =
        if disk::FILES_PERSIST { draft.short_name() } else { draft.name.trim_start_matches('/') };
    ask_where_to_save(panel, name, move |path, panel| {
        panel.send(ScriptRequest::SaveAs(index, path.into()));
        Ok(())
    })
}
