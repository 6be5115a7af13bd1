//! A gamepad's buttons. Each does what a usual key does, whatever keys the player has chosen since.

use super::{MenuOpen, Screens, ShownEditor, Typing, UsualKey, egui};
use crate::{game::core::*, tiles::Slide};
use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiInput};

/// A press of a gamepad's button or a lean of its stick, named for what it does.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum PadPress {
    /// The direction pad or the left stick.
    Steer(Slide),
    /// The right stick.
    Push(Slide),
    Confirm,
    Back,
    Undo,
    Hint,
    NextControl,
    PreviousControl,
    PlayOrPause,
    More,
    Slower,
    Faster,
}

impl PadPress {
    /// Returns the usual key of the shortcut that this press stands for, if it stands for one.
    fn game_key(self) -> Option<UsualKey> {
        let toward = |keys: [KeyCode; 4], way| {
            let (key, _) = keys.into_iter().zip(Slide::ALL).find(|&(_, slide)| slide == way)?;
            Some(UsualKey::Position(key))
        };
        Some(UsualKey::Plain(match self {
            Self::Steer(way) => return toward(super::ARROWS, way),
            Self::Push(way) => return toward(super::WASD, way),
            Self::Confirm | Self::NextControl | Self::PreviousControl => return None,
            Self::Back => KeyCode::Escape,
            Self::Undo => KeyCode::Comma,
            Self::Hint => KeyCode::KeyI,
            Self::PlayOrPause => KeyCode::Space,
            Self::More => KeyCode::F2,
            Self::Slower => KeyCode::Minus,
            Self::Faster => KeyCode::Equal,
        }))
    }

    /// Returns the key events that do the same in egui's panels. `needs_focus` says that a dialog
    /// or a menu is open with nothing focused. Only Tab can then enter it.
    pub fn panel_events(self, needs_focus: bool) -> Vec<egui::Event> {
        use egui::{Key, Modifiers};
        let (key, modifiers) = match self {
            Self::Steer(_) if needs_focus => (Key::Tab, Modifiers::NONE),
            Self::Steer(Slide::Up) => (Key::ArrowUp, Modifiers::NONE),
            Self::Steer(Slide::Down) => (Key::ArrowDown, Modifiers::NONE),
            Self::Steer(Slide::Left) => (Key::ArrowLeft, Modifiers::NONE),
            Self::Steer(Slide::Right) => (Key::ArrowRight, Modifiers::NONE),
            Self::Confirm => (Key::Enter, Modifiers::NONE),
            Self::Back => (Key::Escape, Modifiers::NONE),
            Self::NextControl => (Key::Tab, Modifiers::NONE),
            Self::PreviousControl => (Key::Tab, Modifiers::SHIFT),
            _ => return Vec::new(),
        };
        let event = |pressed| egui::Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers,
        };
        vec![event(true), event(false)]
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PadPress>().add_systems(Update, send_requests.in_set(Phase::Input));
}

/// Sends the request of the shortcut that each press stands for.
fn send_requests(
    mut presses: MessageReader<PadPress>,
    screens: Res<Screens>,
    screen: Res<State<Screen>>,
    typing: Res<Typing>,
    menu_open: Res<MenuOpen>,
    mut requests: ResMut<Requests>,
) {
    for press in presses.read() {
        let steers_a_menu = menu_open.0 && matches!(press, PadPress::Steer(_));
        if typing.0 || steers_a_menu {
            continue;
        }
        let Some(key) = press.game_key() else { continue };
        // The default settings give each shortcut its usual key, whatever the player has chosen.
        let shortcuts = screens.shortcuts(**screen, &default());
        let mut bindings = shortcuts.into_iter().flat_map(|shortcut| shortcut.bindings);
        if let Some(binding) = bindings.find(|binding| binding.chord == key.chord()) {
            requests.send(binding.request);
        }
    }
}

/// Hands each press to egui as a key, so that a gamepad can work the panels and dialogs.
pub(super) fn work_panels(
    mut presses: MessageReader<PadPress>,
    egui: Single<(&mut EguiInput, &mut EguiContext)>,
    typing: Res<Typing>,
    mut activity: ResMut<Activity>,
    editor: ShownEditor,
) {
    let (mut input, mut context) = egui.into_inner();
    for press in presses.read() {
        let context = context.get_mut();
        // In the code, Tab and Enter would change the script.
        if context.text_edit_focused() && editor.exists() {
            context.memory_mut(|memory| memory.stop_text_input());
        }
        let needs_focus = typing.0 && context.memory(|memory| memory.focused().is_none());
        input.events.extend(press.panel_events(needs_focus));
        activity.redraw();
    }
}
