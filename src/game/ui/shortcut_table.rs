//! Each screen's table of shortcuts, which the shortcuts dialog shows and changes.

use super::{
    Binding, GoBack, Presenting, Screens, Shortcut, UsualKey, chord::Press, key_pointer,
    keyboard::PRESENT_KEY, requests::ShowShortcuts,
};
use crate::{game::core::*, store::Settings};
use bevy::prelude::*;
use std::collections::HashSet;

impl Screens {
    /// The screen's own shortcuts and then the common ones, with the keys that the player has chosen.
    pub fn shortcuts(&self, screen: Screen, settings: &Settings) -> Vec<Shortcut> {
        let mut all = (self.get(screen).keys)();
        all.extend(self.shell_shortcuts());
        all.extend(self.common_keys.clone());
        all.extend(key_pointer::shortcuts());
        // A screen's own use of a key hides the common one.
        let mut taken = HashSet::new();
        for shortcut in &mut all {
            let for_pointer = shortcut.is_for_the_pointer();
            shortcut.bindings.retain(|binding| taken.insert((binding.chord.clone(), for_pointer)));
            for binding in &mut shortcut.bindings {
                if let Some(chosen_key) = settings.keys.get(&binding.id) {
                    binding.chord.0.clone_from(chosen_key);
                }
            }
        }
        all
    }

    /// The shortcuts that the shell itself gives to every screen.
    fn shell_shortcuts(&self) -> [Shortcut; 11] {
        use {KeyCode::*, PlaybackRequest::*, UsualKey::*};
        let digits = [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];
        let tabs = digits.into_iter().zip(self.tabs().map(|tab| tab.screen));
        let pace = [[Minus, Equal], [NumpadSubtract, NumpadAdd], [PageDown, PageUp]];
        let pace =
            pace.into_iter().flat_map(|[slower, faster]| [(slower, Slower), (faster, Faster)]);
        let undo =
            [(Ctrl(KeyZ), StepBack), (Ctrl(KeyY), StepForward), (CtrlShift(KeyZ), StepForward)];
        let present = [(PRESENT_KEY, AnyRequest::from(Presenting(true))), (Escape, GoBack.into())];
        let help = [Symbol('?'), Plain(F1)].map(|key| (key, ShowShortcuts));
        [
            Shortcut::new("key-play", [(Space, PlayOrPause), (KeyP, PlayOrPause)]),
            Shortcut::new("key-step", [(Comma, StepBack), (Period, StepForward)]).repeating(),
            Shortcut::new("key-undo", undo).repeating(),
            Shortcut::new("key-ends", [(Home, ToStart), (End, ToEnd)]),
            Shortcut::new("key-pace", pace).repeating(),
            Shortcut::new("key-screens", tabs),
            Shortcut::new("key-present", present),
            Shortcut::one("key-details", F2, PreferenceRequest::ToggleDetails),
            Shortcut::one("key-full-screen", F11, PreferenceRequest::ToggleFullScreen),
            Shortcut::one("key-mute", KeyM, PreferenceRequest::ToggleMute),
            Shortcut::new("key-shortcuts", help),
        ]
    }

    /// Gives a key to the binding `id`. Any binding that had the key gets the old key in exchange.
    pub(super) fn rebind(&self, id: String, press: &Press, settings: &mut Settings) {
        let mut displaced = Vec::new();
        for info in &self.all {
            let shortcuts = self.shortcuts(info.screen, settings);
            let found = bindings_of(&shortcuts).find(|(_, binding)| binding.id == id);
            let Some((shortcut, changed)) = found else { continue };
            for (other_shortcut, other) in bindings_of(&shortcuts) {
                // A shortcut of the pointer may share its key with an ordinary one.
                let is_same_kind =
                    other_shortcut.is_for_the_pointer() == shortcut.is_for_the_pointer();
                if is_same_kind && press.is(&other.chord) {
                    displaced.push((other.id.clone(), changed.chord.0.clone()));
                }
            }
        }
        settings.keys.extend(displaced);
        settings.keys.insert(id, press.symbol.0.clone());
    }
}

/// Lists every binding, with the shortcut that it belongs to.
fn bindings_of(shortcuts: &[Shortcut]) -> impl Iterator<Item = (&Shortcut, &Binding)> {
    shortcuts
        .iter()
        .flat_map(|shortcut| shortcut.bindings.iter().map(move |binding| (shortcut, binding)))
}
