//! The keyboard of whichever system the page is open on. `desktop.rs` says what each item does.

pub(crate) use crate::page::is_mac;
use bevy::prelude::KeyCode;
use std::sync::LazyLock;

/// F5 reloads a page.
pub const PRESENT_KEY: KeyCode = KeyCode::F4;

pub fn is_on_screen() -> bool {
    static IS_TOUCHED: LazyLock<bool> = LazyLock::new(crate::page::is_touch_screen);
    *IS_TOUCHED
}
