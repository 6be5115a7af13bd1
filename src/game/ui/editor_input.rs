//! Where there is an editor, typing and pasting go to it, even if it does not have the focus.

use super::{Chord, Presenting, Screens, Slot};
use crate::game::core::*;
use bevy::{ecs::system::SystemParam, prelude::*};

/// Whether [`Slot::Editor`] is shown.
#[derive(Resource, Default)]
pub struct EditorOpen(pub bool);

/// What the editor must take the focus for. The editor empties it.
#[derive(Resource, Default)]
pub struct EditorInput {
    /// Set if a key of this frame is for the editor. egui has that key's events already.
    pub(super) has_key: bool,
    /// Set if Enter was pressed in this frame. It is for the editor only if no button has the
    /// focus.
    pub(super) has_enter: bool,
    pub pasted: Option<String>,
}

/// Tells which editor is on screen, if any.
#[derive(SystemParam)]
pub struct ShownEditor<'w> {
    screens: Res<'w, Screens>,
    screen: Res<'w, State<Screen>>,
    open: Res<'w, EditorOpen>,
    presenting: Res<'w, Presenting>,
}

impl ShownEditor<'_> {
    /// Returns the slot of the editor that is on screen, if there is one.
    pub(super) fn slot(&self) -> Option<Slot> {
        let own = Slot::Code(**self.screen);
        if self.presenting.0 {
            None
        } else if self.open.0 {
            Some(Slot::Editor)
        } else {
            self.screens.has_panel(own).then_some(own)
        }
    }

    pub fn exists(&self) -> bool {
        self.slot().is_some()
    }

    /// Whether this key goes to the editor, and so is no shortcut here. Space and Enter are left out.
    pub(super) fn takes(&self, key: &Chord) -> bool {
        self.exists() && key.edits_text()
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<EditorOpen>().init_resource::<EditorInput>();
}
