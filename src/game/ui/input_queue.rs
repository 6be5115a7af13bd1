//! Hands the window's input to the game in the order made, however slow the frames are.
//!
//! Within a frame, egui reads the mouse before the keys, and gives every key the modifiers that are
//! held at the end. Who has the keyboard is also settled only once a frame. So each frame gets only
//! as much input as cannot be misread, and the rest waits.

use super::{MenuOpen, Typing, chord::is_modifier};
use crate::game::core::{Activity, Requests};
use bevy::{
    ecs::message::MessageCursor,
    input::{
        InputSystems,
        keyboard::{Key, KeyboardInput},
        mouse::MouseWheel,
    },
    prelude::*,
    window::{Ime, WindowEvent},
};
use bevy_egui::{EguiInput, EguiPreUpdateSet, input::ModifierKeysState};
use std::collections::VecDeque;

/// A key's repeat is dropped once this many events are waiting.
const BACKLOG_FOR_REPEATS: usize = 2;
/// A frame gets at most this many events of mouse buttons: enough for a press and its release.
const BUTTON_EVENTS_PER_FRAME: usize = 2;

/// The window's input that the game has not been given yet, oldest first.
#[derive(Resource, Default)]
struct InputQueue {
    waiting: VecDeque<WindowEvent>,
    /// How far the window's events have been read, so that those released are not queued again.
    cursor: MessageCursor<WindowEvent>,
    /// Whether the last frame had any input.
    had_input: bool,
    /// When the oldest event that is waiting came, or else when the frame began, in seconds.
    seconds: f64,
}

pub(super) fn plugin(app: &mut App) {
    use EguiPreUpdateSet::{BeginPass, ProcessInput};
    app.init_resource::<InputQueue>()
        .add_systems(PreUpdate, release_input.before(InputSystems))
        .add_systems(
            PreUpdate,
            tell_the_time.after(release_input).after(ProcessInput).before(BeginPass),
        );
}

/// Gives egui the time at which this frame's input came. Bevy's time is that of the frame before,
/// which after a sleep is long ago, and two clicks would then never count as a double one.
fn tell_the_time(queue: Res<InputQueue>, mut input: Single<&mut EguiInput>) {
    input.time = Some(queue.seconds);
}

/// Takes all new input out of Bevy's messages, and puts back only this frame's share.
fn release_input(
    mut queue: ResMut<InputQueue>,
    mut all: ResMut<Messages<WindowEvent>>,
    mut keys: ResMut<Messages<KeyboardInput>>,
    mut compositions: ResMut<Messages<Ime>>,
    mut wheel: ResMut<Messages<MouseWheel>>,
    typing: Res<Typing>,
    held: Res<ModifierKeysState>,
    menu_open: Res<MenuOpen>,
    requests: Res<Requests>,
    time: Res<Time<Real>>,
    mut activity: ResMut<Activity>,
) {
    let queue = &mut *queue;
    if queue.waiting.is_empty() {
        // A test's clock runs ahead of the real one.
        queue.seconds = time.elapsed().max(time.startup().elapsed()).as_secs_f64();
    }
    for event in queue.cursor.read(&all) {
        enqueue(&mut queue.waiting, event.clone());
    }
    all.clear();
    keys.clear();
    compositions.clear();
    wheel.clear();
    if !queue.waiting.is_empty() {
        activity.redraw();
    }
    // What the last input asked for may move the controls that the next is aimed at.
    let must_wait = requests.will_change_screen() || (queue.had_input && !requests.is_empty());
    let is_chord = held.ctrl || held.alt || held.win;
    let is_plain: IsPlain = if is_chord || (menu_open.0 && !typing.0) {
        |_| false
    } else if typing.0 {
        is_text
    } else {
        is_arrow
    };
    let count = if must_wait { 0 } else { safe_count(&queue.waiting, is_plain) };
    queue.had_input = false;
    for event in queue.waiting.drain(..count) {
        queue.had_input |= !matches!(event, WindowEvent::CursorMoved(_));
        match event {
            WindowEvent::KeyboardInput(key) => _ = keys.write(key),
            WindowEvent::Ime(composition) => _ = compositions.write(composition),
            WindowEvent::MouseWheel(turn) => _ = wheel.write(turn),
            pointer => _ = all.write(pointer),
        }
    }
    queue.cursor.clear(&all);
}

/// Adds an event to the queue, unless the game has no use for it.
fn enqueue(waiting: &mut VecDeque<WindowEvent>, mut event: WindowEvent) {
    let is_wanted = match &mut event {
        // Process is a key that an input method has taken. egui would act on its position.
        WindowEvent::KeyboardInput(key)
            if matches!(key.logical_key, Key::Process | Key::CapsLock) =>
        {
            !key.state.is_pressed()
        }
        // Repeats must not pile up, or they would go on after the key is let go.
        WindowEvent::KeyboardInput(key) => !key.repeat || waiting.len() < BACKLOG_FOR_REPEATS,
        // winit counts in bytes, and bevy_egui passes that on as characters.
        WindowEvent::Ime(Ime::Preedit { value, cursor, .. }) => {
            let letters = |bytes| value.char_indices().take_while(|&(at, _)| at < bytes).count();
            *cursor = cursor.map(|(start, end)| (letters(start), letters(end)));
            true
        }
        other => matches!(
            other,
            WindowEvent::Ime(_)
                | WindowEvent::CursorMoved(_)
                | WindowEvent::MouseButtonInput(_)
                | WindowEvent::MouseWheel(_)
        ),
    };
    if is_wanted {
        waiting.push_back(event);
    }
}

/// Says whether a key leaves the keyboard with whoever has it, so that more may follow at once.
type IsPlain = fn(&Key) -> bool;

fn is_text(key: &Key) -> bool {
    matches!(key, Key::Character(_) | Key::Space)
}

fn is_arrow(key: &Key) -> bool {
    matches!(key, Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight)
}

/// Counts the events at the front of the queue that can share a frame.
fn safe_count(waiting: &VecDeque<WindowEvent>, is_plain: IsPlain) -> usize {
    let run_of =
        |fits: fn(&WindowEvent) -> bool| waiting.iter().take_while(|event| fits(event)).count();
    match waiting.front() {
        None => 0,
        Some(WindowEvent::Ime(_)) => run_of(|event| matches!(event, WindowEvent::Ime(_))),
        Some(WindowEvent::KeyboardInput(_)) => {
            let keys = waiting.iter().map_while(|event| match event {
                WindowEvent::KeyboardInput(key) => Some(key),
                _ => None,
            });
            safe_key_count(keys, is_plain)
        }
        Some(WindowEvent::MouseButtonInput(_)) => {
            run_of(|event| matches!(event, WindowEvent::MouseButtonInput(_)))
                .min(BUTTON_EVENTS_PER_FRAME)
        }
        Some(_) => run_of(|event| {
            matches!(event, WindowEvent::CursorMoved(_) | WindowEvent::MouseWheel(_))
        }),
    }
}

/// Counts the key events that can share a frame. Any press that is not plain ends the share.
fn safe_key_count<'a>(keys: impl Iterator<Item = &'a KeyboardInput>, is_plain: IsPlain) -> usize {
    let mut count = 0;
    let mut has_presses = false;
    let mut is_chord = false;
    for key in keys {
        // Shift is already in a letter. Any other modifier would apply to the earlier presses too.
        let changes_chord = is_modifier(&key.logical_key) && key.logical_key != Key::Shift;
        let is_press = key.state.is_pressed() && !is_modifier(&key.logical_key);
        let stands_alone = is_press && (is_chord || !is_plain(&key.logical_key));
        if has_presses && (changes_chord || stands_alone) {
            break;
        }
        count += 1;
        if stands_alone {
            break;
        }
        has_presses |= is_press;
        is_chord |= changes_chord;
    }
    count
}

#[cfg(test)]
mod tests {
    use super::*;
    use bevy::input::ButtonState;

    fn press(key_code: KeyCode, logical_key: Key) -> WindowEvent {
        let state = ButtonState::Pressed;
        let window = Entity::PLACEHOLDER;
        KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window }.into()
    }

    fn preedit(cursor: usize) -> WindowEvent {
        let window = Entity::PLACEHOLDER;
        let cursor = Some((cursor, cursor));
        Ime::Preedit { window, value: "한".into(), cursor }.into()
    }

    #[test]
    fn composing_hangul_sends_only_the_hangul() {
        let mut waiting = VecDeque::new();
        for key in [KeyCode::KeyG, KeyCode::Backspace, KeyCode::Enter] {
            enqueue(&mut waiting, press(key, Key::Process));
        }
        enqueue(&mut waiting, preedit("한".len()));
        assert_eq!(waiting, [preedit(1)]);
    }

    #[test]
    fn text_shares_a_frame_up_to_a_chord_and_shortcuts_come_one_at_a_time() {
        let letter = || press(KeyCode::KeyA, Key::Character("a".into()));
        let shift = press(KeyCode::ShiftLeft, Key::Shift);
        let ctrl = press(KeyCode::CapsLock, Key::Control);
        let mut waiting = VecDeque::from([letter(), shift, letter(), ctrl, letter(), letter()]);
        assert_eq!([is_text, is_arrow].map(|is_plain| safe_count(&waiting, is_plain)), [3, 1]);
        waiting.drain(..3);
        assert_eq!(safe_count(&waiting, is_text), 2);
    }
}
