//! A pointer that the keyboard moves, so that the picture can be clicked without a mouse.

use super::{ARROWS, PanelContext, PictureControls, Shortcut, Ui, UsualKey, Works, egui};
use crate::{
    game::{core::*, draw::PictureArea},
    tiles::Slide,
};
use bevy::prelude::*;
use egui::{Event, Stroke};

/// Steps in logical pixels. The short one is finer than the smallest cell.
const STEP: f32 = 24.0;
const SHORT_STEP: f32 = 2.0;

/// Where it points, in pixels. It shows from its first move until the mouse moves or Esc is pressed.
#[derive(Resource, Default)]
pub struct KeyPointer(pub Option<Vec2>);

#[derive(Clone, Debug)]
enum PointerRequest {
    Move(Slide, f32),
    Click { secondary: bool },
}

impl Request for PointerRequest {}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<KeyPointer>().add_request(point);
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

fn point(
    In(request): In<PointerRequest>,
    (hotspots, controls, area): (Res<Hotspots>, Res<PictureControls>, Res<PictureArea>),
    (mut pointer, mut requests): (ResMut<KeyPointer>, ResMut<Requests>),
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
            requests.extend(
                controls.request_at(at).or_else(|| hotspots.click(Click { at, secondary })),
            );
        }
    }
    Ok(())
}

/// Draws it, and returns where it points.
pub(super) fn show(
    InMut(ui): InMut<Ui>,
    panel: PanelContext,
    mut pointer: ResMut<KeyPointer>,
) -> Option<Vec2> {
    if pointer.is_changed() && pointer.0.is_some() {
        // Enter is about to be for the pointer, and no longer for the button that had the focus.
        ui.memory_mut(|memory| memory.focused().map(|id| memory.surrender_focus(id)));
    }
    let hides = |event: &Event| matches!(event, Event::PointerMoved(_));
    if ui.input(|input| input.events.iter().any(hides)) {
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
