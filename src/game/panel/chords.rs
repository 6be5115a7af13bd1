//! Keeps a quick Ctrl+V from being read as V.
//!
//! bevy_egui applies the modifiers held at the end of a frame to every key pressed in that frame.
//! So a change of modifiers that follows another key waits for the next frame.

use crate::game::stage::Awake;
use bevy::{
    ecs::message::MessageCursor,
    input::{
        InputSystems,
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
};
use bevy_egui::EguiPreUpdateSet;
use std::collections::VecDeque;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        one_chord_a_frame.before(InputSystems).before(EguiPreUpdateSet::ProcessInput),
    );
}

fn one_chord_a_frame(
    mut messages: ResMut<Messages<KeyboardInput>>,
    mut cursor: Local<MessageCursor<KeyboardInput>>,
    mut waiting: Local<VecDeque<KeyboardInput>>,
    mut awake: ResMut<Awake>,
) {
    waiting.extend(cursor.read(&messages).cloned());
    if waiting.is_empty() {
        return;
    }
    awake.stay();
    let is_modifier = |input: &&KeyboardInput| {
        matches!(input.logical_key, Key::Control | Key::Shift | Key::Alt | Key::Super | Key::Meta)
    };
    let modifiers = waiting.iter().take_while(is_modifier).count();
    let keys = waiting.iter().skip(modifiers).take_while(|input| !is_modifier(input)).count();
    messages.clear();
    messages.write_batch(waiting.drain(..modifiers + keys));
    cursor.clear(&messages);
}
