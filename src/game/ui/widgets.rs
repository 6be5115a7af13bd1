//! The widgets that panels share. An `id` names a text in `assets/text`.

use super::{
    BIG_BUTTON_HEIGHT, CopyText, PanelContext, ROW_HEIGHT, colour, egui, logged, named, target_size,
};
use crate::game::{core::*, draw::palette};
use bevy::prelude::Srgba;
use egui::{Button, Response, RichText, Ui, WidgetInfo, WidgetType, vec2};

impl PanelContext<'_> {
    /// Gives a control the text `id` as its name for screen readers, and logs it for tests.
    pub fn named(&self, id: &str, response: Response) -> Response {
        logged(id, named(response, &say!(self, id)))
    }

    /// A button that sends `request`.
    pub fn request_button(&mut self, ui: &mut Ui, id: &str, request: impl Into<AnyRequest>) {
        if self.button(ui, id) {
            self.send(request);
        }
    }

    /// Two buttons side by side, each given as the id of its text and the request that it sends.
    pub fn request_pair(
        &mut self,
        ui: &mut Ui,
        left: (&str, impl Request),
        right: (&str, impl Request),
    ) {
        ui.columns_const(|[first, second]| {
            self.request_button(first, left.0, left.1);
            self.request_button(second, right.0, right.1);
        });
    }

    pub fn heading(&self, ui: &mut Ui, id: &str) {
        ui.add_space(4.0);
        ui.label(RichText::new(say!(self, id)).heading());
    }

    /// A line of small, faint text.
    pub fn remark(&self, ui: &mut Ui, text: String) {
        ui.label(RichText::new(text).small().weak());
    }

    /// Adds `button` at the full width of its place, and returns whether it was clicked.
    fn wide(&self, ui: &mut Ui, id: &str, button: Button, height: f32) -> bool {
        let size = vec2(ui.available_width(), target_size(ui.ctx(), height));
        logged(id, ui.add_sized(size, button.truncate())).clicked()
    }

    /// A button as wide as its place. Like the others here, it returns whether it was clicked.
    pub fn button(&self, ui: &mut Ui, id: &str) -> bool {
        self.toggle(ui, id, false)
    }

    /// A wide button that is lit while it is `on`.
    pub fn toggle(&self, ui: &mut Ui, id: &str, on: bool) -> bool {
        self.wide(ui, id, Button::new(say!(self, id)).selected(on), ROW_HEIGHT)
    }

    /// A panel's most important button.
    pub fn main_button(&self, ui: &mut Ui, id: &str) -> bool {
        self.big_button(ui, id, self.colours().accent)
    }

    /// A wide button that is taller than the rest, in the colour `fill`.
    pub fn big_button(&self, ui: &mut Ui, id: &str, fill: Srgba) -> bool {
        self.big_button_saying(ui, (id, say!(self, id)), fill)
    }

    /// A big button whose text the caller has made, for a message with blanks to fill.
    pub fn big_button_saying(&self, ui: &mut Ui, (id, text): (&str, String), fill: Srgba) -> bool {
        let label = RichText::new(text).heading().color(colour(palette::ink_on(fill)));
        self.wide(ui, id, Button::new(label).fill(colour(fill)), BIG_BUTTON_HEIGHT)
    }

    /// A button that shows only a sign. The text `id` is its name and its tooltip.
    pub fn sign_button(&self, ui: &mut Ui, id: &str, sign: &str) -> bool {
        let side = ui.spacing().interact_size.y;
        let button = Button::new(RichText::new(sign)).min_size(egui::Vec2::splat(side));
        let response = ui.add(button);
        let name = say!(self, id);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &name));
        logged(id, response).on_hover_text(name).clicked()
    }

    /// A name on the left, and controls that are added from the right.
    pub fn row<R>(&self, ui: &mut Ui, id: &str, controls: impl FnOnce(&mut Ui) -> R) -> R {
        let from_the_right = egui::Layout::right_to_left(egui::Align::Center);
        ui.horizontal(|ui| {
            ui.label(say!(self, id));
            ui.spacing_mut().item_spacing.x = 3.0;
            ui.with_layout(from_the_right, controls).inner
        })
        .inner
    }

    /// A menu of values, each with the id of its name. Returns the one that is picked. While
    /// `chosen` is none of them, the menu says the text `<id>-other`.
    pub fn choice<T: Clone + PartialEq>(
        &self,
        ui: &mut Ui,
        id: &str,
        chosen: &T,
        choices: &[(T, String)],
    ) -> Option<T> {
        let shown = match choices.iter().find(|(value, _)| value == chosen) {
            Some((_, name_id)) => name_id.clone(),
            None => format!("{id}-other"),
        };
        let menu = egui::ComboBox::from_id_salt(id)
            .selected_text(say!(self, shown))
            .width(ui.available_width())
            .truncate();
        let menu = menu.show_ui(ui, |ui| {
            let mut picked = None;
            for (value, name_id) in choices {
                let line = ui.selectable_label(value == chosen, say!(self, name_id));
                if logged(name_id, line).clicked() {
                    picked = Some(value.clone());
                }
            }
            picked
        });
        self.named(id, menu.response);
        menu.inner.flatten()
    }

    /// A line of a list, with a note at its right end.
    pub fn entry(
        &self,
        ui: &mut Ui,
        id: &str,
        name: String,
        note: String,
        chosen: bool,
    ) -> Response {
        let button =
            Button::selectable(chosen, name).right_text(RichText::new(note).small()).truncate();
        logged(id, ui.add(button.min_size(vec2(ui.available_width(), 0.0))))
    }

    /// Lines that stand close together.
    pub fn list(&mut self, ui: &mut Ui, lines: impl FnOnce(&mut Ui, &mut Self)) {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.spacing_mut().interact_size.y = target_size(ui.ctx(), ROW_HEIGHT - 4.0);
            lines(ui, self);
        });
    }

    /// Two buttons side by side. Returns which were clicked.
    pub fn pair(&self, ui: &mut Ui, left_id: &str, right_id: &str) -> (bool, bool) {
        ui.columns_const(|[left, right]| (self.button(left, left_id), self.button(right, right_id)))
    }

    /// A button that copies a text. The text is made only when the button is clicked.
    pub fn copy_button(&mut self, ui: &mut Ui, id: &str, text: impl FnOnce() -> String) {
        if self.button(ui, id) {
            self.copy(text());
        }
    }

    /// Puts a text on the clipboard, and shows what it was.
    pub fn copy(&mut self, text: String) {
        self.send(CopyText::quoted(text, self.language()));
    }
}

/// Adds a text field as wide as its place, with an outline that tells it from the buttons around it.
pub fn outlined(ui: &mut Ui, field: egui::TextEdit) -> egui::Response {
    let add = |ui: &mut Ui| {
        let widgets = &mut ui.visuals_mut().widgets;
        widgets.inactive.bg_stroke = widgets.noninteractive.bg_stroke;
        widgets.hovered.bg_stroke = widgets.noninteractive.bg_stroke;
        let paper = ui.visuals().panel_fill;
        ui.add(
            field
                .background_color(paper)
                .margin(egui::vec2(6.0, 4.0))
                .desired_width(ui.available_width()),
        )
    };
    ui.scope(add).inner
}

/// Shows `button`, which opens a menu with these `lines`.
pub fn menu(
    ui: &mut Ui,
    id: &str,
    button: egui::Button,
    lines: impl FnOnce(&mut Ui),
) -> egui::Response {
    let response = logged(id, ui.add(button));
    egui::Popup::menu(&response).show(|ui| egui::ScrollArea::vertical().show(ui, lines));
    response
}

/// A line of a menu, which says the text `id` and sends `request`.
pub fn menu_line(ui: &mut Ui, panel: &mut PanelContext, id: &str, request: impl Request) {
    if logged(id, ui.button(say!(panel, id))).clicked() {
        panel.send(request);
    }
}
