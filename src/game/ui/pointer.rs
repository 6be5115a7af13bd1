//! The mouse over the picture: clicks, drags and the wheel.

use super::{MenuOpen, PanelContext, PictureControls, Ui, egui};
use crate::{
    game::core::{Click, Hotspots, Pointer},
    tiles::Slide,
};
use bevy::prelude::{InMut, Local, Res, ResMut, Vec2, vec2};
use egui::{Event, PointerButton, Pos2};

/// How far the pointer must travel, in points, for a press to be a swipe and not a click.
const SHORTEST_SWIPE: f32 = 24.0;

/// A finger that is held for this many seconds makes a secondary click.
const LONG_PRESS: f64 = 0.6;

/// How far the wheel scrolls, in points, for each line.
const POINTS_PER_LINE: f32 = 18.0;

/// What the mouse has begun in earlier frames, and not yet finished.
#[derive(Default)]
pub(super) struct Mouse {
    /// Where a press in the picture began, until it turns out to be a click or a swipe.
    press: Option<Pos2>,
    /// When that press began, in seconds.
    pressed_at: f64,
    /// What the wheel has turned, short of a whole line.
    wheel: f32,
}

/// Turns presses in the picture into requests. Returns where the pointer hovers, in pixels.
pub(super) fn read(
    InMut(ui): InMut<Ui>,
    mut panel: PanelContext,
    hotspots: Res<Hotspots>,
    controls: Res<PictureControls>,
    menu_open: Res<MenuOpen>,
    mut pointer: ResMut<Pointer>,
    mut mouse: Local<Mouse>,
) -> Option<Vec2> {
    let context = ui.ctx();
    let picture = ui.available_rect_before_wrap();
    let in_pixels = |point: Pos2| vec2(point.x, point.y) * context.pixels_per_point();
    let covered = panel.dialog.is_open() || egui::Popup::is_any_open(context);
    let in_picture = |point| {
        !covered
            && picture.contains(point)
            && context.layer_id_at(point).is_none_or(|layer| {
                layer == egui::LayerId::background() || layer.order == egui::Order::Tooltip
            })
    };
    let (now, is_finger) = context.input(|input| (input.time, input.has_touch_screen()));
    // The events are read one by one, since a whole drag can fall within one frame.
    for event in context.input(|input| input.events.clone()) {
        match (event, mouse.press) {
            (Event::PointerButton { pos, pressed: true, .. }, _) => {
                mouse.press = in_picture(pos).then_some(pos);
                mouse.pressed_at = now;
            }
            // A swipe counts only on release, so that a drag can be looked at and taken back.
            (Event::PointerButton { pos, .. }, Some(origin))
                if origin.distance(pos) > SHORTEST_SWIPE =>
            {
                mouse.press = None;
                if let Some(request_for) = panel.screen().swipe {
                    panel.send(request_for(slide_along(pos - origin)));
                }
            }
            (Event::PointerButton { button, .. }, Some(origin)) => {
                mouse.press = None;
                let at = in_pixels(origin);
                // A click on a control is egui's, and must not reach the cell under it.
                if controls.request_at(at).is_none() {
                    let is_held = is_finger && now - mouse.pressed_at > LONG_PRESS;
                    let secondary = button == PointerButton::Secondary || is_held;
                    panel.requests.extend(hotspots.click(Click { at, secondary }));
                }
            }
            _ => {}
        }
    }
    let travel =
        mouse.press.zip(context.pointer_latest_pos()).map(|(origin, latest)| latest - origin);
    let takes_swipes = panel.screen().swipe.is_some() && !menu_open.0;
    pointer.drag = match travel {
        Some(travel) if takes_swipes => {
            Some((slide_along(travel), travel.abs().max_elem() * context.pixels_per_point()))
        }
        _ => None,
    };
    let hover = context.pointer_hover_pos().filter(|&point| in_picture(point)).map(in_pixels)?;
    mouse.wheel -= context.input(|input| input.smooth_scroll_delta.y) / POINTS_PER_LINE;
    if mouse.wheel.abs() >= 1.0 {
        panel.requests.extend(hotspots.scroll(hover, mouse.wheel as isize));
        mouse.wheel = mouse.wheel.fract();
    }
    if hotspots.click(Click { at: hover, secondary: false }).is_some() {
        context.set_cursor_icon(egui::CursorIcon::PointingHand);
    }
    Some(hover)
}

/// Returns the direction that a drag has mostly gone in.
fn slide_along(travel: egui::Vec2) -> Slide {
    let is_sideways = travel.x.abs() > travel.y.abs();
    if is_sideways {
        if travel.x > 0.0 { Slide::Right } else { Slide::Left }
    } else if travel.y > 0.0 {
        Slide::Down
    } else {
        Slide::Up
    }
}
