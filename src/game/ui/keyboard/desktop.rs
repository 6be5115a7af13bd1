//! A desktop's keyboard.

use bevy::prelude::KeyCode;

/// The key that hides the panels, until the player chooses another.
pub const PRESENT_KEY: KeyCode = KeyCode::F5;

/// Whether Cmd takes the place of Ctrl.
pub fn is_mac() -> bool {
    cfg!(target_os = "macos")
}
