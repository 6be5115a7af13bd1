//! What the keyboard does with the controls on the picture: Enter presses the main one, and in a
//! menu the arrows choose.

use crate::game::{
    core::*,
    draw::palette::Palette,
    ui::{MenuOpen, Typing, colour, egui},
};
use bevy::prelude::*;
use egui::{Key, Modifiers, Response, Stroke, StrokeKind, Ui};

const ARROW_KEYS: [Key; 4] = [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight];

/// How much a control stands out.
#[derive(Clone, Copy, PartialEq)]
pub enum Weight {
    /// Enter presses this control while nothing has the focus.
    Main,
    Plain,
}

/// A control that is on the picture in this frame.
pub(super) struct Control {
    pub(super) response: Response,
    pub(super) name: String,
    /// Where the control is, in pixels.
    pub(super) area: Rect,
    pub(super) weight: Weight,
    pub(super) request: AnyRequest,
}

/// The controls that the overlays have shown in this frame, the frontmost last.
#[derive(Resource, Default)]
pub struct PictureControls {
    pub(super) all: Vec<Control>,
    /// What Enter asks for while nothing has the focus.
    pub(super) on_enter: Option<AnyRequest>,
    /// Whether the arrow keys go from control to control, and not to the game.
    pub(super) is_menu: bool,
}

impl PictureControls {
    /// Returns the request of the control at this point, if there is one.
    pub fn request_at(&self, point: Vec2) -> Option<AnyRequest> {
        let control = self.all.iter().rfind(|control| control.area.contains(point))?;
        Some(control.request.clone())
    }
}

/// Acts on Enter and the arrows while nothing has the focus, and rings the control that has it.
pub(super) fn follow_keys(
    InMut(ui): InMut<Ui>,
    controls: Res<PictureControls>,
    typing: Res<Typing>,
    settings: Res<Preferences>,
    mut menu_open: ResMut<MenuOpen>,
    mut requests: ResMut<Requests>,
) {
    let has_left_a_menu = menu_open.0 && !controls.is_menu;
    menu_open.0 = controls.is_menu;
    let is_unfocused = !typing.0 && ui.memory(|memory| memory.focused().is_none());
    let is_pressed = |key| {
        is_unfocused
            && ui.input(|input| input.key_pressed(key) && input.modifiers == Modifiers::NONE)
    };
    if is_pressed(Key::Enter) {
        requests.extend(controls.on_enter.clone());
    }
    if controls.is_menu && ARROW_KEYS.into_iter().any(is_pressed) {
        let main = controls.all.iter().rfind(|control| control.weight == Weight::Main);
        if let Some(first_choice) = main.or(controls.all.first()) {
            first_choice.response.request_focus();
        }
    }
    for Control { response, .. } in &controls.all {
        if has_left_a_menu {
            response.surrender_focus();
        }
        if response.has_focus() {
            let ring = Stroke::new(3.0, colour(Palette::of(&settings).cool));
            ui.painter().rect_stroke(response.rect, 14, ring, StrokeKind::Outside);
        }
    }
}
