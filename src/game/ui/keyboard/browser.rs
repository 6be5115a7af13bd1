//! The keyboard of whichever system the page is open on. `desktop.rs` says what each item does.

pub(crate) use crate::page::is_mac;
use bevy::prelude::KeyCode;

/// F5 reloads a page.
pub const PRESENT_KEY: KeyCode = KeyCode::F4;
