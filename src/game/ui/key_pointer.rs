//! A pointer that the keyboard moves, so that the picture can be clicked without a mouse.

use super::{ARROWS, PanelContext, PictureControls, Shortcut, Ui, UsualKey, Works, egui};
use crate::{
    game::{core::*, draw::PictureArea},
    tiles::Slide,
};
use bevy::prelude::*;
use egui::{Event, Stroke};

/// How far an arrow key moves the pointer, in logical pixels.
const STEP: f32 = 24.0;
/// How far it moves with Shift held, which is finer than the smallest cell.
const SHORT_STEP: f32 = 2.0;

/// Where the keyboard's pointer is, in pixels. It shows from its first move until the mouse moves
/// or Esc is pressed.
#[derive(Resource, Default)]
pub struct KeyPointer(pub Option<Vec2>);

/// Asks the keyboard's pointer to move by so many logical pixels, or to click where it is.
#[derive(Clone, Debug)]
enum PointerRequest {
    Move(Slide, f32),
    Click { secondary: bool },
}

impl Request for PointerRequest {}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<KeyPointer>().add_request(move_or_click);
}

pub(super) fn shortcuts() -> [Shortcut; 3] {
    let moves = |meaning, chord: fn(KeyCode) -> UsualKey, step| {
        let requests = Slide::ALL.map(|way| PointerRequest::Move(way, step));
        Shortcut::new(meaning, ARROWS.map(chord).into_iter().zip(requests)).repeating()
    };
    let clicks = [(KeyCode::Enter, false), (KeyCode::Backspace, true)]
        .map(|(key, secondary)| (UsualKey::Ctrl(key), PointerRequest::Click { secondary }));
    [
        moves("key-point", UsualKey::Ctrl, STEP),
        moves("key-point-finely", UsualKey::CtrlShift, SHORT_STEP),
        Shortcut::new("key-click", clicks).working(Works::AtThePointer),
    ]
}

fn move_or_click(
    In(request): In<PointerRequest>,
    hotspots: Res<Hotspots>,
    controls: Res<PictureControls>,
    area: Res<PictureArea>,
    mut pointer: ResMut<KeyPointer>,
    mut requests: ResMut<Requests>,
) -> RequestResult {
    match request {
        PointerRequest::Move(way, step) => {
            let way = match way {
                Slide::Up => Vec2::NEG_Y,
                Slide::Down => Vec2::Y,
                Slide::Left => Vec2::NEG_X,
                Slide::Right => Vec2::X,
            };
            let moved = pointer.0.map_or(area.rect.center(), |at| at + way * step * area.scale);
            pointer.0 = Some(moved.min(area.rect.max).max(area.rect.min));
        }
        PointerRequest::Click { secondary } => {
            let Some(at) = pointer.0 else { return Ok(()) };
            let clicked =
                controls.request_at(at).or_else(|| hotspots.click(Click { at, secondary }));
            requests.extend(clicked);
        }
    }
    Ok(())
}

/// Draws the keyboard's pointer, and returns where it points.
pub(super) fn show(
    InMut(ui): InMut<Ui>,
    panel: PanelContext,
    mut pointer: ResMut<KeyPointer>,
) -> Option<Vec2> {
    if pointer.is_changed() && pointer.0.is_some() {
        // Enter is about to be for the pointer, and no longer for the button that had the focus.
        if let Some(focused) = ui.memory(|memory| memory.focused()) {
            ui.memory_mut(|memory| memory.surrender_focus(focused));
        }
    }
    let is_mouse_move = |event: &Event| matches!(event, Event::PointerMoved(_));
    if ui.input(|input| input.events.iter().any(is_mouse_move)) {
        pointer.0 = None;
    }
    let at = pointer.0?;
    let layer = egui::LayerId::new(egui::Order::Foreground, "key pointer".into());
    let centre = egui::pos2(at.x, at.y) / ui.pixels_per_point();
    let painter = ui.ctx().layer_painter(layer);
    painter.circle_stroke(centre, 7.0, Stroke::new(5.0, panel.colour(|colours| colours.paper)));
    painter.circle_stroke(centre, 7.0, Stroke::new(2.5, panel.colour(|colours| colours.ink)));
    Some(at)
}
