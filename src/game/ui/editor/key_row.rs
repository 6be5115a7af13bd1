//! The keys that code needs and a phone's keyboard lacks or hides, in a row just above that keyboard.

use super::{results::strip, text_area::TextArea};
use crate::game::{
    core::*,
    ui::{
        AskToPaste, PanelContext, Ui, egui, icons::Icon, is_for_fingers, is_narrow, logged,
        row_height,
    },
};
use egui::{Button, Context, Event, Id, Key, Modifiers, RichText, SurrenderFocusOn, vec2};

const BRACKETS: [&str; 4] = ["(", ")", "[", "]"];
/// The brackets, two keys for indenting, Paste and Done.
const KEYS: f32 = BRACKETS.len() as f32 + 4.0;
/// A window that is fewer points high than this has little left above a keyboard.
const LOW_BELOW: f32 = 500.0;

/// Returns the id under which egui keeps the id of the editor's field of code.
fn field_key() -> Id {
    Id::new("field of code")
}

/// Whether the editor has the keyboard, on a device that is worked by touch.
fn is_typing_by_touch(context: &Context) -> bool {
    let field = context.data(|data| data.get_temp(field_key()));
    is_for_fingers(context) && field.is_some_and(|id| context.memory(|memory| memory.has_focus(id)))
}

/// Whether the code must have the whole window, since a keyboard covers much of a small screen.
/// All else in the editor's panel then stays away.
pub fn is_typing_on_small_screen(context: &Context) -> bool {
    let is_small = is_narrow(context) || context.content_rect().height() < LOW_BELOW;
    is_small && is_typing_by_touch(context)
}

/// Shows the row while `area` is typed in by touch. Call it before `area` is shown.
pub(super) fn show(ui: &mut Ui, panel: &mut PanelContext, area: &TextArea) {
    ui.data_mut(|data| data.insert_temp(field_key(), area.id()));
    let mut is_pointed_at = false;
    if is_typing_by_touch(ui.ctx()) {
        let row = strip("keys").show(ui, |ui| ui.horizontal(|ui| keys(ui, panel)));
        let pointer = ui.input(|input| input.pointer.interact_pos());
        is_pointed_at = pointer.is_some_and(|pointer| row.response.rect.contains(pointer));
    }
    // A tap on a key must leave the keyboard with the code.
    let surrender = if is_pointed_at { SurrenderFocusOn::Never } else { SurrenderFocusOn::Clicks };
    ui.ctx().options_mut(|options| options.input_options.surrender_focus_on = surrender);
}

fn keys(ui: &mut Ui, panel: &mut PanelContext) {
    ui.spacing_mut().item_spacing.x = 2.0;
    ui.spacing_mut().button_padding.x = 0.0;
    // On the smallest phones the keys get narrower, since none may be lost off the edge.
    let most_width = ui.ctx().content_rect().width() / KEYS - 4.0;
    let size = vec2(row_height(ui).min(most_width), row_height(ui));
    let key = |ui: &mut Ui, id: &str, label: RichText| {
        logged(id, ui.add(Button::new(label).min_size(size))).clicked()
    };
    let mut typed = None;
    for (id, icon, modifiers) in
        [("indent", Icon::Indent, Modifiers::NONE), ("outdent", Icon::Outdent, Modifiers::SHIFT)]
    {
        if panel.sized_icon_button(ui, id, icon, size) {
            let key = Key::Tab;
            typed = Some(Event::Key {
                key,
                physical_key: None,
                pressed: true,
                repeat: false,
                modifiers,
            });
        }
    }
    for bracket in BRACKETS {
        if key(ui, &format!("type-{bracket}"), RichText::new(bracket).monospace().size(18.0)) {
            typed = Some(Event::Text(bracket.into()));
        }
    }
    ui.input_mut(|input| input.events.extend(typed));
    if key(ui, "paste", RichText::new(say!(panel, "paste")).small()) {
        panel.send(AskToPaste);
    }
    if key(ui, "done-typing", RichText::new(say!(panel, "done-typing")).heading()) {
        ui.memory_mut(|memory| memory.stop_text_input());
    }
}
