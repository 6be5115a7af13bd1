//! Noticing that a script's file has changed on disk, and running it again.

use super::{
    OpenScripts,
    draft::{Draft, edited_name, read},
};
use crate::{
    game::{
        core::*,
        farm::{FarmSession, ScriptHost},
    },
    message::message,
};
use bevy::prelude::*;

impl OpenScripts {
    /// Reads a changed file again. Unsaved edits move to a new draft, whose index is returned.
    fn reload(&mut self, index: usize) -> Option<usize> {
        let draft = &mut self.drafts[index];
        let on_disk = draft.path.as_deref().and_then(|path| read(path).ok());
        let mut edits = None;
        // The file itself is as it was if only one of its imports has changed.
        if let Some(text) = on_disk
            && text != draft.original
        {
            if draft.is_unsaved() && draft.text != text {
                edits = Some(draft.text.clone());
            }
            draft.text = text.clone();
            draft.original = text;
        }
        draft.recompile();
        draft.revisions = draft.revisions_on_disk();
        let name = edited_name(&draft.name);
        let rules = draft.rules;
        Some(self.add_unsaved(&name, edits?, rules))
    }
}

/// Reloads each draft whose file or imports have changed, says so, and gives it to the lanes that
/// run it.
pub(super) fn reload_changed_files(
    mut scripts: ResMut<OpenScripts>,
    mut sessions: Query<(&mut FarmSession, &mut Playback, Has<ScriptHost>)>,
    mut polling: FilePolling,
    language: Res<CurrentLanguage>,
    mut notice: ResMut<Notice>,
) {
    if !scripts.has_files() || !polling.is_due() {
        return;
    }
    for index in 0..scripts.drafts.len() {
        if scripts.drafts[index].revisions == scripts.drafts[index].revisions_on_disk() {
            continue;
        }
        let kept = scripts.reload(index).map(|kept| scripts.drafts[kept].name.clone());
        let draft = &scripts.drafts[index];
        debug!(script = draft.short_name(), "reloaded");
        *notice = match (&draft.program, kept) {
            (_, Some(kept)) => Notice::Warning(message!(
                "reloaded-edits-kept",
                file = draft.short_name(),
                copy = kept
            )),
            (Err(error), _) => Notice::Problem(message!(
                "file-named",
                name = draft.short_name(),
                cause = error_with_place(error)
            )),
            (Ok(_), _) => Notice::Remark(say!(language, "reloaded", file = draft.short_name())),
        };
        for (mut session, mut playback, is_host) in &mut sessions {
            update_lane(draft, &mut session, &mut playback, is_host);
        }
    }
}

/// Gives the draft's program to the session's lane that runs it, if there is one. Where scripts
/// can farm, which `is_host` tells, the lane also gets any rules that follow from the code.
pub(super) fn update_lane(
    draft: &Draft,
    session: &mut FarmSession,
    playback: &mut Playback,
    is_host: bool,
) {
    let Some(Ok(program)) = draft.started() else { return };
    if is_host && !draft.has_chosen_rules && session.has_lane(program.name()) {
        session.setup.rules = draft.rules;
    }
    session.reload_script(&program, playback);
}
