//! Reads gamepads in the background, and wakes a sleeping window for them.

use crate::{game::ui::PadPress, threads, tiles::Slide};
use bevy::{
    platform::cell::SyncCell,
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use gilrs::{Axis, Button, EventType, Gilrs};
use std::{sync::mpsc, time::Duration};

/// A stick presses once it leans this far, and again only after it has come back half way.
const LEAN: f32 = 0.6;
/// How often to look for events where they cannot be waited for, while a gamepad is connected.
const POLL_WITH_PAD: Duration = Duration::from_millis(16);
/// The same while there is none.
const POLL_WITHOUT_PAD: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    let Some(waker) = app.world().get_resource::<EventLoopProxyWrapper>() else { return };
    let waker = (**waker).clone();
    let (sender, presses) = mpsc::channel();
    let read = async move || {
        let Ok(mut pads) = Gilrs::new() else { return debug!("gamepads cannot be read") };
        let mut sticks = Sticks::default();
        loop {
            let event =
                if threads::CAN_BLOCK { pads.next_event_blocking(None) } else { pads.next_event() };
            let Some(event) = event else {
                // A browser cannot wait for an event. On a desktop, the wait has failed.
                let has_pad = pads.gamepads().next().is_some();
                threads::pause(if has_pad { POLL_WITH_PAD } else { POLL_WITHOUT_PAD }).await;
                continue;
            };
            let Some(press) = sticks.read(event.event) else { continue };
            if sender.send(press).is_err() || waker.send_event(WinitUserEvent::WakeUp).is_err() {
                return;
            }
        }
    };
    threads::start_waiting(read, drop);
    let mut presses = SyncCell::new(presses);
    // A gamepad reaches every program, so only the window in front may act on it.
    app.add_systems(
        First,
        move |window: Single<&Window>, mut messages: MessageWriter<PadPress>| {
            for press in presses.get().try_iter() {
                if window.focused {
                    messages.write(press);
                }
            }
        },
    );
}

/// The axes that are leaning.
#[derive(Default)]
struct Sticks(Vec<Axis>);

impl Sticks {
    fn read(&mut self, event: EventType) -> Option<PadPress> {
        match event {
            EventType::ButtonPressed(button, _) => press_of(button),
            EventType::AxisChanged(axis, lean, _) => self.lean(axis, lean),
            _ => None,
        }
    }

    /// Follows one axis of a stick, and returns a press if it has just leant far enough.
    fn lean(&mut self, axis: Axis, lean: f32) -> Option<PadPress> {
        self.0.retain(|&held| held != axis || lean.abs() > LEAN / 2.0);
        if lean.abs() < LEAN || self.0.contains(&axis) {
            return None;
        }
        self.0.push(axis);
        let [horizontal, vertical] =
            if lean > 0.0 { [Slide::Right, Slide::Up] } else { [Slide::Left, Slide::Down] };
        match axis {
            Axis::LeftStickX => Some(PadPress::Steer(horizontal)),
            Axis::LeftStickY => Some(PadPress::Steer(vertical)),
            Axis::RightStickX => Some(PadPress::Push(horizontal)),
            Axis::RightStickY => Some(PadPress::Push(vertical)),
            _ => None,
        }
    }
}

fn press_of(button: Button) -> Option<PadPress> {
    Some(match button {
        Button::DPadUp => PadPress::Steer(Slide::Up),
        Button::DPadDown => PadPress::Steer(Slide::Down),
        Button::DPadLeft => PadPress::Steer(Slide::Left),
        Button::DPadRight => PadPress::Steer(Slide::Right),
        Button::South => PadPress::Confirm,
        Button::East => PadPress::Back,
        Button::West => PadPress::Undo,
        Button::North => PadPress::Hint,
        Button::LeftTrigger => PadPress::PreviousControl,
        Button::RightTrigger => PadPress::NextControl,
        Button::LeftTrigger2 => PadPress::Slower,
        Button::RightTrigger2 => PadPress::Faster,
        Button::Start => PadPress::PlayOrPause,
        Button::Select => PadPress::More,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stick_presses_once_for_each_lean_however_it_trembles() {
        let mut sticks = Sticks::default();
        let leans = [0.2, 0.7, 0.55, 0.9, 0.1, -0.8];
        let presses: Vec<_> =
            leans.into_iter().filter_map(|lean| sticks.lean(Axis::LeftStickX, lean)).collect();
        assert_eq!(presses, [Slide::Right, Slide::Left].map(PadPress::Steer));
    }
}
