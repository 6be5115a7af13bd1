//! Noticing that a script's file has changed on disk, and running it again.

use super::{
    Workbench,
    draft::{edited_name, read},
};
use crate::{
    game::{
        field::Paddock,
        notice::Notice,
        stage::Playback,
        words::{Words, cause_with_place, say},
    },
    message::message,
};
use bevy::prelude::*;
use std::time::Duration;

/// How often the files of open scripts are looked at.
pub(in crate::game) const FILE_CHECK: Duration = Duration::from_millis(500);

impl Workbench {
    /// Takes in a file that has changed. Unsaved edits move to a draft of their own, which it returns.
    fn reload(&mut self, index: usize) -> Option<usize> {
        let draft = &mut self.drafts[index];
        let on_disk = draft
            .path
            .as_deref()
            .and_then(|path| read(path).ok())
            .filter(|text| *text != draft.original);
        let edits = on_disk.and_then(|text| {
            let edits =
                draft.is_unsaved().then(|| draft.text.clone()).filter(|edits| *edits != text);
            (draft.text, draft.original) = (text.clone(), text);
            edits
        });
        draft.recompile();
        draft.stamps = draft.stamps_now();
        let (name, rules) = (edited_name(&draft.name), draft.rules);
        Some(self.add_unsaved(&name, edits?, rules))
    }
}

pub(super) fn reload_changed_files(
    mut bench: ResMut<Workbench>,
    mut paddocks: Query<(&mut Paddock, &mut Playback)>,
    (time, mut last_check): (Res<Time<Real>>, Local<Duration>),
    (words, mut notice): (Res<Words>, ResMut<Notice>),
) {
    if time.elapsed() < *last_check + FILE_CHECK / 2 {
        return;
    }
    *last_check = time.elapsed();
    for index in 0..bench.drafts.len() {
        if bench.drafts[index].stamps == bench.drafts[index].stamps_now() {
            continue;
        }
        let kept = bench.reload(index).map(|kept| bench.drafts[kept].name.clone());
        let draft = &bench.drafts[index];
        debug!(script = draft.short_name(), "reloaded");
        *notice = match (&draft.program, kept) {
            (_, Some(kept)) => Notice::Problem(message!(
                "reloaded-edits-kept",
                file = draft.short_name(),
                copy = kept
            )),
            (Err(error), _) => Notice::Problem(message!(
                "file-named",
                name = draft.short_name(),
                cause = cause_with_place(error)
            )),
            (Ok(_), _) => Notice::Remark(say!(words, "reloaded", file = draft.short_name())),
        };
        for (mut paddock, mut playback) in &mut paddocks {
            draft.program.iter().for_each(|program| paddock.refresh(program, &mut playback));
        }
    }
}
