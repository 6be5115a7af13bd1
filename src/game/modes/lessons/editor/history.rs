//! Every edit of the player's own lessons since the game started, so that any can be undone.

use crate::store::OwnLessons;

/// The lessons at one time, and the index of the step that was open in the current one.
#[derive(Clone)]
pub(super) struct Version {
    pub(super) lessons: OwnLessons,
    pub(super) step: usize,
}

/// One edit, as the versions on either side of it.
struct Edit {
    before: Version,
    after: Version,
}

/// The edits that Undo and Redo lead through.
#[derive(Default)]
pub(super) struct History {
    done: Vec<Edit>,
    undone: Vec<Edit>,
    /// The id of the field that the last edit was typed in. More typing there joins that edit.
    typing_in: Option<String>,
}

impl History {
    /// Records an edit. If it was typing, `typed_in` is the id of its field.
    pub(super) fn record(&mut self, before: Version, after: Version, typed_in: Option<String>) {
        if before.lessons.all == after.lessons.all {
            return;
        }
        let is_same_field = typed_in.is_some() && typed_in == self.typing_in;
        match self.done.last_mut() {
            Some(last)
                if is_same_field
                    && last.after.step == after.step
                    && last.after.lessons.current == after.lessons.current =>
            {
                last.after = after
            }
            _ => self.done.push(Edit { before, after }),
        }
        self.typing_in = typed_in;
        self.undone.clear();
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(super) fn undo(&mut self) -> Option<Version> {
        let edit = self.done.pop()?;
        let version = edit.before.clone();
        self.undone.push(edit);
        self.typing_in = None;
        Some(version)
    }

    pub(super) fn redo(&mut self) -> Option<Version> {
        let edit = self.undone.pop()?;
        let version = edit.after.clone();
        self.done.push(edit);
        Some(version)
    }
}
