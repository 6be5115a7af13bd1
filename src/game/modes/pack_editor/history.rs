//! The earlier versions of the player's own packs, so that any edit can be undone.

use crate::{
    game::{core::RequestResult, platform::SavesImported, ui::egui::Id},
    store::OwnPack,
};
use bevy::prelude::*;

/// Edits further back than this cannot be undone.
const MOST_VERSIONS: usize = 200;

/// The packs at one time, with the key of the open pack and the id of its open level.
pub(super) struct Version {
    pub(super) all: Vec<OwnPack>,
    pub(super) pack: String,
    pub(super) level: String,
}

/// The versions that Undo and Redo lead to, the nearest last.
#[derive(Resource, Default)]
pub(super) struct History {
    pub(super) earlier: Vec<Version>,
    pub(super) later: Vec<Version>,
    /// The typing or the drag that made the last edit. While it goes on, it is all one edit.
    gesture: Option<Id>,
}

impl History {
    /// Keeps the version from `before` an edit.
    pub(super) fn record(&mut self, before: Version, gesture: Option<Id>) {
        if gesture.is_none() || gesture != self.gesture {
            self.earlier.push(before);
        }
        if self.earlier.len() > MOST_VERSIONS {
            self.earlier.remove(0);
        }
        self.gesture = gesture;
        self.later.clear();
    }

    pub(super) fn undo(&mut self, present: Version) -> Option<Version> {
        let version = self.earlier.pop()?;
        self.later.push(present);
        self.gesture = None;
        Some(version)
    }

    pub(super) fn redo(&mut self, present: Version) -> Option<Version> {
        let version = self.later.pop()?;
        self.earlier.push(present);
        Some(version)
    }
}

/// Forgets the versions from before an import, since going back to one would drop what it added.
pub(super) fn forget_after_import(
    _: In<SavesImported>,
    mut history: ResMut<History>,
) -> RequestResult {
    *history = History::default();
    Ok(())
}
