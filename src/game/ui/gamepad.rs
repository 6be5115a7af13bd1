//! A gamepad's buttons. Each does what a usual key does, whatever keys the player has chosen since.

use super::{MenuOpen, Screens, ShownEditor, Typing, UsualKey, egui};
use crate::{game::core::*, tiles::Slide};
use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiInput};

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
    fn game_key(self) -> Option<UsualKey> {
        let toward = |keys: [KeyCode; 4], way| {
            keys.into_iter()
                .zip(Slide::ALL)
                .find(|it| it.1 == way)
                .map(|it| UsualKey::Position(it.0))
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

    /// `is_lost` says that a dialog or a menu is open with nothing focused, which only Tab can enter.
    pub fn panel_events(self, is_lost: bool) -> Vec<egui::Event> {
        use egui::{Key, Modifiers};
        let (key, modifiers) = match self {
            Self::Steer(_) if is_lost => (Key::Tab, Modifiers::NONE),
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
        [true, false]
            .map(|pressed| egui::Event::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers,
            })
            .into()
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PadPress>().add_systems(Update, play.in_set(Phase::Input));
}

fn play(
    mut presses: MessageReader<PadPress>,
    (screens, screen, typing): (Res<Screens>, Res<State<Screen>>, Res<Typing>),
    menu_open: Res<MenuOpen>,
    mut requests: ResMut<Requests>,
) {
    let is_for_the_game =
        |press: &&PadPress| !(typing.0 || (menu_open.0 && matches!(press, PadPress::Steer(_))));
    for key in presses.read().filter(is_for_the_game).filter_map(|press| press.game_key()) {
        let mut bindings =
            screens.shortcuts(**screen, &default()).into_iter().flat_map(|it| it.bindings);
        requests.extend(bindings.find(|binding| binding.chord == key.chord()).map(|it| it.request));
    }
}

pub(super) fn work_panels(
    mut presses: MessageReader<PadPress>,
    egui: Single<(&mut EguiInput, &mut EguiContext)>,
    (typing, mut activity): (Res<Typing>, ResMut<Activity>),
    editor: ShownEditor,
) {
    let (mut input, mut context) = egui.into_inner();
    for press in presses.read() {
        let context = context.get_mut();
        // In the code, Tab and Enter would change the script.
        if context.text_edit_focused() && editor.exists() {
            context.memory_mut(|memory| memory.stop_text_input());
        }
        let is_lost = typing.0 && context.memory(|memory| memory.focused().is_none());
        input.events.extend(press.panel_events(is_lost));
        activity.redraw();
    }
}
