//! The built-ins, explained: one at a time, or as a list to search and insert from.

use crate::{
    game::{
        core::*,
        ui::{PanelContext, egui, logged, named, text_line},
    },
    script::editing::{Entry, REFERENCE},
};
use egui::{RichText, Sense, Ui, UiBuilder, WidgetInfo, WidgetType};

/// Shows a built-in's signature, its cost and what it does.
pub(super) fn explain(ui: &mut Ui, panel: &PanelContext, entry: &Entry) {
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.spacing_mut().interact_size.y = 16.0;
    ui.horizontal_wrapped(|ui| {
        ui.label(
            RichText::new(entry.signature).monospace().color(panel.colour(|colours| colours.cool)),
        );
        if let Some(cost) = entry.cost() {
            panel.remark(ui, cost.say(panel.language()));
        }
    });
    ui.label(entry.description(panel.language()));
}

/// Shows the reference under the code, with its search field. Returns the entry that was clicked.
pub(super) fn show(
    ui: &mut Ui,
    panel: &PanelContext,
    query: &mut String,
) -> Option<&'static Entry> {
    let room = ui.available_height();
    let frame = egui::Frame::NONE.inner_margin(egui::Margin { top: 6, ..egui::Margin::ZERO });
    let place = egui::Panel::bottom("reference").frame(frame).show_separator_line(false);
    let contents = |ui: &mut Ui| {
        let name = say!(panel, "editor-reference-search");
        let field = text_line(ui, query).hint_text(&name).desired_width(f32::INFINITY);
        logged("editor-reference-search", named(ui.add(field.margin(5)), &name));
        let area = egui::ScrollArea::vertical().id_salt(&*query).auto_shrink(false);
        area.show(ui, |ui| list(ui, panel, query)).inner
    };
    place.resizable(false).exact_size((0.46 * room).round()).show(ui, contents).inner
}

/// Lists the entries that mention `query`, those with it in their name first. Returns the one that
/// was clicked.
fn list(ui: &mut Ui, panel: &PanelContext, query: &str) -> Option<&'static Entry> {
    let mut found: Vec<_> =
        REFERENCE.iter().filter(|entry| entry.mentions(query, panel.language())).collect();
    found.sort_by_key(|entry| !entry.name().contains(query.trim()));
    if found.is_empty() {
        ui.weak(say!(panel, "editor-find-none"));
    } else if query.is_empty() {
        panel.remark(ui, say!(panel, "editor-keys"));
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut clicked = None;
    for entry in found {
        if row(ui, panel, entry) {
            clicked = Some(entry);
        }
    }
    clicked
}

/// Shows one entry as a button, and returns whether it was clicked.
fn row(ui: &mut Ui, panel: &PanelContext, entry: &Entry) -> bool {
    let builder = UiBuilder::new().id_salt(entry.name()).sense(Sense::click());
    let row = ui.scope_builder(builder, |ui| {
        let is_aimed_at = ui.response().hovered() || ui.response().has_focus();
        let fill =
            if is_aimed_at { ui.visuals().faint_bg_color } else { egui::Color32::TRANSPARENT };
        egui::Frame::new().fill(fill).corner_radius(7).inner_margin(5).show(ui, |ui| {
            ui.set_width(ui.available_width());
            explain(ui, panel, entry);
        });
    });
    let name = || say!(panel, "editor-reference-insert", name = entry.name());
    row.response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, name()));
    row.response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked()
}
