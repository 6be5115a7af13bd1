//! A desktop's keyboard.

use bevy::prelude::KeyCode;

/// The key that hides the panels, until the player chooses another.
pub const PRESENT_KEY: KeyCode = KeyCode::F5;

/// Whether Cmd takes the place of Ctrl.
pub fn is_mac() -> bool {
    cfg!(target_os = "macos")
}

/// Whether the device is worked by touch, so that its only keyboard is one on the screen.
pub fn is_on_screen() -> bool {
    false
}
