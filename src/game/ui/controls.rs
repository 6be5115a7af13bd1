//! Gives each control in the picture an unseen widget, for the focus and for screen readers.

use super::{PanelContext, Typing, Ui, egui, logged};
use crate::game::draw::Canvas;
use bevy::prelude::{InMut, Local, Res};
use egui::{Key, Modifiers, PointerButton, Sense, Stroke, WidgetInfo, WidgetType, pos2};

const ARROW_KEYS: [Key; 4] = [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight];

pub(super) fn show(
    InMut(ui): InMut<Ui>,
    mut panel: PanelContext,
    canvas: Res<Canvas>,
    typing: Res<Typing>,
    mut was_menu: Local<bool>,
) {
    let left_menu = std::mem::replace(&mut *was_menu, canvas.is_menu) && !canvas.is_menu;
    let is_unfocused = !typing.0 && ui.memory(|memory| memory.focused().is_none());
    let pressed = |key| {
        is_unfocused
            && ui.input(|input| input.key_pressed(key) && input.modifiers == Modifiers::NONE)
    };
    let goes_on = pressed(Key::Enter);
    let starts_choosing = canvas.is_menu && ARROW_KEYS.into_iter().any(pressed);
    let default = canvas.controls.iter().rposition(|control| control.is_default);
    for (place, control) in canvas.controls.iter().enumerate() {
        let [min, max] = [control.area.min, control.area.max]
            .map(|corner| pos2(corner.x, corner.y) / ui.pixels_per_point());
        let area = egui::Rect { min, max };
        let id = egui::Id::new(("control", &control.id));
        let response = logged(&control.id, ui.interact(area, id, Sense::click()));
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &control.name));
        // The mouse is left to `pointer`, which can tell a click from a drag.
        let is_pressed = response.clicked() && !response.clicked_by(PointerButton::Primary);
        if is_pressed || (goes_on && default == Some(place)) {
            panel.send(control.request.clone());
        }
        if starts_choosing && place == default.unwrap_or_default() {
            response.request_focus();
        }
        if left_menu {
            response.surrender_focus();
        }
        if response.has_focus() {
            let stroke = Stroke::new(3.0, panel.colour(|colours| colours.cool));
            ui.painter().rect_stroke(area, 14, stroke, egui::StrokeKind::Outside);
        }
    }
    // A screen reader also gets what the picture says.
    let words = || {
        canvas.labels.iter().map(|label| label.content.text.as_str()).collect::<Vec<_>>().join(" ")
    };
    let picture = ui.interact(
        egui::Rect::from_min_size(ui.next_widget_position(), egui::Vec2::ZERO),
        "picture".into(),
        Sense::hover(),
    );
    ui.ctx().accesskit_node_builder(picture.id, |node| {
        node.set_role(egui::accesskit::Role::Image);
        node.set_description(words());
    });
}
