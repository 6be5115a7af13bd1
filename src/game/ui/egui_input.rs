//! Corrections to the input that bevy_egui hands to egui.

use super::{MenuOpen, ScreenReader, Typing};
use crate::game::core::Activity;
use bevy::{
    a11y::{AccessibilityRequested, AccessibilitySystems, ActionRequest},
    prelude::*,
};
use bevy_egui::{
    EguiInput, EguiPreUpdateSet,
    egui::{self, Event, Modifiers},
};

pub(super) fn plugin(app: &mut App) {
    use EguiPreUpdateSet::{BeginPass, ProcessInput};
    let corrections = (
        (super::gamepad::work_panels, withhold_game_keys).chain(),
        drop_unchanged_modifiers,
        mark_pastes,
    );
    app.add_systems(PreUpdate, corrections.after(ProcessInput).before(BeginPass));
    app.add_systems(PostUpdate, pass_on_screen_reader_actions.after(AccessibilitySystems::Update));
}

/// bevy_egui shows the controls to a screen reader, but does not hear it press them.
fn pass_on_screen_reader_actions(
    mut actions: MessageReader<ActionRequest>,
    mut input: Single<&mut EguiInput>,
    screen_reader: Res<AccessibilityRequested>,
    mut reader: ResMut<ScreenReader>,
    mut activity: ResMut<Activity>,
) {
    // A screen reader's action does not wake the window, so the window must keep looking for one.
    if screen_reader.get() {
        reader.is_listening = true;
        activity.poll_slowly();
    }
    for action in actions.read() {
        input.events.push(Event::AccessKitActionRequest(action.0.clone()));
        activity.redraw();
    }
}

/// Outside a menu, Space and the arrows belong to the game, and must not also work the widget that
/// has the focus.
fn withhold_game_keys(
    typing: Res<Typing>,
    menu_open: Res<MenuOpen>,
    mut input: Single<&mut EguiInput>,
) {
    use egui::Key::*;
    if !typing.0 && !menu_open.0 {
        input.events.retain(|event| {
            !matches!(
                event,
                Event::Key { key: Space | ArrowUp | ArrowDown | ArrowLeft | ArrowRight, .. }
            )
        });
    }
}

/// bevy_egui reports the modifiers in every frame, and egui never lets a window with input sleep.
fn drop_unchanged_modifiers(mut input: Single<&mut EguiInput>, mut held: Local<Modifiers>) {
    input.events.retain(|event| {
        let Event::ModifiersChanged(now) = *event else { return true };
        let has_changed = *held != now;
        *held = now;
        has_changed
    });
}

/// bevy_egui hands a paste over as typed text, right after its Ctrl+V.
fn mark_pastes(mut input: Single<&mut EguiInput>) {
    let mut follows_the_chord = false;
    for event in &mut input.events {
        if follows_the_chord && let Event::Text(text) = event {
            *event = Event::Paste(std::mem::take(text));
        }
        follows_the_chord = match event {
            Event::Key { key: egui::Key::V, pressed: true, modifiers, .. } => modifiers.command,
            _ => false,
        };
    }
}
