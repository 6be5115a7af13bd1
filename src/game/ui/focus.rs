//! Who has the keyboard. The shell settles that once in each frame.

use bevy::prelude::*;

/// Whether a text field or a dialog has the keyboard, so that keys must leave the game alone.
#[derive(Resource, Default)]
pub struct Typing(pub bool);

/// Whether the picture shows a menu or a card, so that the arrow keys go from control to control.
#[derive(Resource, Default)]
pub struct MenuOpen(pub bool);

/// The id of the binding that the next key pressed will take over.
#[derive(Resource, Default)]
pub struct Rebinding(pub Option<String>);

/// Whether the picture has the whole screen, with no panels. As a request, it sets that.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub struct Presenting(pub bool);

impl crate::game::core::Request for Presenting {}
