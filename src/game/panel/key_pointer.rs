//! A pointer for the scene that the keyboard works, so that all that can be clicked there can be
//! reached without a mouse.

use super::Desk;
use crate::game::stage::{Canvas, Click};
use bevy_egui::egui::{self, Event, Key, Pos2, Stroke, Vec2};

/// Strides in points. The short one, with Shift, is finer than the smallest cell.
const STRIDE: f32 = 24.0;
const SHORT_STRIDE: f32 = 2.0;

/// Where it is. It shows from the first Ctrl+arrow until the mouse moves or Esc is pressed.
#[derive(Default)]
pub(super) struct KeyPointer(Option<Pos2>);

impl KeyPointer {
    /// Returns where it points, in pixels.
    pub(super) fn work(
        &mut self,
        context: &egui::Context,
        desk: &mut Desk,
        scene: egui::Rect,
        canvas: &Canvas,
    ) -> Option<bevy::math::Vec2> {
        let in_pixels =
            |point: Pos2| bevy::math::vec2(point.x, point.y) * context.pixels_per_point();
        for event in context.input(|input| input.events.clone()) {
            let (key, stride) = match event {
                Event::PointerMoved(_) | Event::Key { key: Key::Escape, .. } => {
                    self.0 = None;
                    continue;
                }
                Event::Key { key, pressed: true, modifiers, .. } if modifiers.command => {
                    (key, if modifiers.shift { SHORT_STRIDE } else { STRIDE })
                }
                _ => continue,
            };
            let way =
                match (key, self.0) {
                    (Key::ArrowUp, _) => Vec2::UP,
                    (Key::ArrowDown, _) => Vec2::DOWN,
                    (Key::ArrowLeft, _) => Vec2::LEFT,
                    (Key::ArrowRight, _) => Vec2::RIGHT,
                    (Key::Enter | Key::Backspace, Some(point)) => {
                        desk.actions.extend(canvas.answer(Click {
                            at: in_pixels(point),
                            secondary: key == Key::Backspace,
                        }));
                        continue;
                    }
                    _ => continue,
                };
            self.0 = Some(
                self.0
                    .map_or(scene.center(), |point| point + way * stride)
                    .min(scene.max)
                    .max(scene.min),
            );
            // Enter must not also press the button that had the focus.
            context.memory_mut(|memory| {
                memory.focused().into_iter().for_each(|id| memory.surrender_focus(id))
            });
        }
        let point = self.0?;
        let painter = context
            .layer_painter(egui::LayerId::new(egui::Order::Foreground, "key pointer".into()));
        painter.circle_stroke(point, 7.0, Stroke::new(5.0, desk.colour(|colours| colours.paper)));
        painter.circle_stroke(point, 7.0, Stroke::new(2.5, desk.colour(|colours| colours.ink)));
        Some(in_pixels(point))
    }
}
