//! A pointer that the keyboard moves, so that the picture can be clicked without a mouse.

use super::{PanelContext, Ui, egui};
use crate::game::draw::{Canvas, Click, PictureArea};
use bevy::prelude::*;
use egui::{Event, Key, Stroke};

/// Steps in points. The short one, with Shift, is finer than the smallest cell.
const STEP: f32 = 24.0;
const SHORT_STEP: f32 = 2.0;

/// Shows from the first Ctrl+arrow until the mouse moves or Esc is pressed. It takes its keys out of
/// egui's input, so that they do nothing else. Returns where it points, in pixels.
pub(super) fn show(
    InMut(ui): InMut<Ui>,
    mut panel: PanelContext,
    (canvas, area): (Res<Canvas>, Res<PictureArea>),
    mut pointer: Local<Option<Vec2>>,
) -> Option<Vec2> {
    let (pixels, before) = (ui.pixels_per_point(), *pointer);
    let mut take = |event: &Event| {
        let (key, step) = match *event {
            Event::PointerMoved(_) | Event::Key { key: Key::Escape, .. } => {
                *pointer = None;
                return false;
            }
            Event::Key { key, pressed: true, modifiers, .. } if modifiers.command => {
                (key, pixels * if modifiers.shift { SHORT_STEP } else { STEP })
            }
            _ => return false,
        };
        let way = match (key, *pointer) {
            (Key::ArrowUp, _) => Vec2::NEG_Y,
            (Key::ArrowDown, _) => Vec2::Y,
            (Key::ArrowLeft, _) => Vec2::NEG_X,
            (Key::ArrowRight, _) => Vec2::X,
            (Key::Enter | Key::Backspace, Some(at)) => {
                panel.requests.extend(canvas.click(Click { at, secondary: key == Key::Backspace }));
                return true;
            }
            _ => return false,
        };
        let moved = pointer.map_or(area.rect.center(), |at| at + way * step);
        *pointer = Some(moved.min(area.rect.max).max(area.rect.min));
        true
    };
    ui.input_mut(|input| input.events.retain(|event| !take(event)));
    let at = (*pointer)?;
    if *pointer != before {
        // Enter is about to be for the pointer, and no longer for the button that had the focus.
        ui.memory_mut(|memory| memory.focused().map(|id| memory.surrender_focus(id)));
    }
    let layer = egui::LayerId::new(egui::Order::Foreground, "key pointer".into());
    let (painter, centre) = (ui.ctx().layer_painter(layer), egui::pos2(at.x, at.y) / pixels);
    painter.circle_stroke(centre, 7.0, Stroke::new(5.0, panel.colour(|colours| colours.paper)));
    painter.circle_stroke(centre, 7.0, Stroke::new(2.5, panel.colour(|colours| colours.ink)));
    Some(at)
}
