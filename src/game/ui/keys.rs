//! Turns key presses into requests, or into a new key for a shortcut.

use super::{
    Chord, Dialog, EditorInput, MenuOpen, Rebinding, Screens, Shortcut, ShownEditor, Typing, Works,
    chord::{Modifiers, Press},
    key_pointer::KeyPointer,
};
use crate::{game::core::*, message::message};
use bevy::{input::keyboard::KeyboardInput, prelude::*};
use std::collections::VecDeque;

/// No shortcut may take these keys, because they reach and press the panels' buttons.
const RESERVED_KEYS: [&str; 2] = ["Tab", "Enter"];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Typing>()
        .init_resource::<Rebinding>()
        .init_resource::<MenuOpen>()
        .add_systems(Update, read_keys.in_set(Phase::Input));
}

/// Reads each press as a message: several can come within one frame, and none may be lost.
fn read_keys(
    mut inputs: MessageReader<KeyboardInput>,
    mut modifiers: Local<Modifiers>,
    mut waiting: Local<VecDeque<Press>>,
    typing: Res<Typing>,
    dialog: Res<Dialog>,
    pointer: Res<KeyPointer>,
    screen: Res<State<Screen>>,
    screens: Res<Screens>,
    menu_open: Res<MenuOpen>,
    mut rebinding: ResMut<Rebinding>,
    mut settings: ResMut<Preferences>,
    editor: ShownEditor,
    mut editor_input: ResMut<EditorInput>,
    playback: Option<ActiveSession<&Playback>>,
    mut requests: ResMut<Requests>,
) {
    // In the middle of a run, Space pauses it and plays it on.
    let is_in_a_run = playback.is_some_and(|playback| {
        let has_begun = playback.time() > 0.0 || playback.is_playing();
        let (_, end) = playback.span();
        has_begun && playback.time() < end
    });
    waiting.extend(inputs.read().filter_map(|input| modifiers.read(input)));
    // A key that follows a change of screen is for the new screen, so it waits for that.
    while !requests.will_change_screen()
        && let Some(press) = waiting.pop_front()
    {
        let key = press.symbol.as_str();
        match rebinding.0.take() {
            Some(_) if key == "Escape" => {}
            Some(_) if RESERVED_KEYS.contains(&key) => {
                requests.send(Notice::Problem(message!("refused-reserved-key", key)))
            }
            Some(id) => screens.rebind(id, &press, &mut settings),
            None if dialog.is_open() || (typing.0 && !press.symbol.types_nothing()) => {}
            None if !typing.0 && editor.takes(&press.symbol) => editor_input.has_key = true,
            None if key == "Space" && editor.exists() && !is_in_a_run => {
                editor_input.has_key = true
            }
            None if key == "Enter" && editor.exists() => editor_input.has_enter = true,
            None if menu_open.0 && press.symbol.is_arrow() => {}
            None => {
                let mut shortcuts = screens.shortcuts(**screen, &settings);
                shortcuts.retain(|shortcut| match shortcut.works {
                    Works::UnlessTyping => !typing.0,
                    Works::EvenWhileTyping => true,
                    Works::AtThePointer => !typing.0 && pointer.0.is_some(),
                });
                requests.extend(request_for(&press, shortcuts));
            }
        }
    }
}

/// Finds what a press asks for. A binding to its position comes before one to its symbol, so that
/// WASD works whatever those keys type.
fn request_for(press: &Press, mut shortcuts: Vec<Shortcut>) -> Option<AnyRequest> {
    shortcuts.retain(|shortcut| shortcut.repeats || !press.is_repeat);
    // The pointer's shortcuts go first, so that they hide any other use of their keys.
    shortcuts.sort_by_key(|shortcut| !shortcut.is_for_the_pointer());
    let bindings = || shortcuts.iter().flat_map(|shortcut| &shortcut.bindings);
    let bound_to = |chord: &Chord| bindings().find(|binding| binding.chord == *chord);
    let binding = bound_to(&press.position).or_else(|| bound_to(&press.symbol))?;
    Some(binding.request.clone())
}
