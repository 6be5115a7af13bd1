//! Places the bars and panels around the picture: beside it, or under it in a narrow window.

use super::{
    Chrome, Screens, ShownEditor, Slot, Ui, colour, egui, is_narrow, is_typing_on_small_screen,
    running::{run, show_slot},
    timeline, top_bar,
};
use crate::game::{core::*, draw::palette::Palette};
use bevy::prelude::*;

/// The side panel's width. Like the editor's widths below, it is in points.
const SIDE_PANEL_WIDTH: f32 = 216.0;
const EDITOR_WIDTH: f32 = 520.0;
const NARROWEST_EDITOR: f32 = 400.0;
/// The share of a narrow window's height that the controls take.
const CONTROLS_SHARE: f32 = 0.3;
/// The same on a screen that is played with a row of buttons of its own, and needs them less.
const CONTROLS_SHARE_UNDER_ACTIONS: f32 = 0.14;
/// The share of a narrow window's height that the editor takes.
const EDITOR_SHARE: f32 = 0.47;

/// The panels that the screen has at the moment.
struct Panels {
    screen: Screen,
    frame: egui::Frame,
    /// Whether the timeline and the rest of what is behind the More button are shown.
    has_details: bool,
    has_actions: bool,
    has_controls: bool,
    /// Whether this is a screen of the workshop, for which another screen waits.
    has_way_back: bool,
    editor: Option<Slot>,
}

/// Shows the bars and panels that the open screen has.
pub(super) fn show(ui: &mut Ui, world: &mut World) {
    let editor = run(|_: InMut<Ui>, editor: ShownEditor| editor.slot(), ui, world);
    let screens = world.resource::<Screens>();
    let settings = world.resource::<Preferences>();
    let screen = **world.resource::<State<Screen>>();
    let chrome = screens.get(screen).chrome;
    if chrome == Chrome::Bare {
        run(top_bar::corner, ui, world);
        return;
    }
    let has_details =
        chrome == Chrome::Workshop || (settings.details && screens.has_details(screen));
    let vertical_margin = if is_narrow(ui.ctx()) { 4 } else { 8 };
    let frame = egui::Frame::new()
        .fill(colour(Palette::of(settings).paper))
        .inner_margin(egui::Margin::symmetric(12, vertical_margin));
    let panels = Panels {
        screen,
        frame,
        has_details,
        has_actions: screens.has_panel(Slot::Actions(screen)),
        has_controls: has_details && editor.is_none() && screens.has_panel(Slot::Controls(screen)),
        has_way_back: chrome == Chrome::Workshop && top_bar::ways_back(screens).next().is_some(),
        editor,
    };
    if let Some(slot) = editor
        && is_typing_on_small_screen(ui.ctx())
    {
        let whole = egui::Panel::bottom("lower editor").frame(frame).resizable(false);
        whole.exact_size(ui.available_height()).show(ui, |ui| show_slot(slot, ui, world));
        return;
    }
    let are_actions_in_bar = panels.bars(ui, world);
    let panels = Panels { has_actions: panels.has_actions && !are_actions_in_bar, ..panels };
    if is_narrow(ui.ctx()) {
        panels.under_the_picture(ui, world)
    } else {
        panels.beside_the_picture(ui, world)
    }
}

impl Panels {
    /// Shows the top bar, and the timeline if it is wanted. Returns whether the top bar has the
    /// screen's own buttons.
    fn bars(&self, ui: &mut Ui, world: &mut World) -> bool {
        let top = egui::Panel::top("tabs").frame(self.frame).show(ui, |ui| self.top_bar(ui, world));
        if self.has_details {
            let bar = egui::Panel::bottom("timeline").frame(self.frame);
            bar.show(ui, |ui| run(timeline::show, ui, world));
        }
        top.inner
    }

    /// Shows the top bar's contents. If they are too wide for one row, the screen's own buttons get a
    /// second, or on a phone go under the picture. Returns whether it has them.
    fn top_bar(&self, ui: &mut Ui, world: &mut World) -> bool {
        let language = world.resource::<CurrentLanguage>().0.code();
        let key = egui::Id::new(("width of the bar", self.screen, self.has_details, language));
        let room = ui.available_width();
        let is_wide = !is_narrow(ui.ctx());
        // On a phone they belong near the thumb, unless an editor needs that room.
        let may_be_one_row = is_wide || self.editor.is_some();
        let is_one_row =
            may_be_one_row && ui.data(|data| data.get_temp(key)).unwrap_or(0.0) <= room;
        let overlap = ui.horizontal(|ui| {
            run(top_bar::back_and_title, ui, world);
            if is_one_row {
                show_slot(Slot::Actions(self.screen), ui, world);
            }
            let left_end = ui.min_rect().right();
            let from_the_right = egui::Layout::right_to_left(egui::Align::Center);
            let right_part = ui.with_layout(from_the_right, |ui| {
                run(top_bar::buttons, ui, world);
                if self.has_details && is_wide && is_one_row {
                    show_slot(Slot::TopBar, ui, world);
                }
            });
            left_end - right_part.response.rect.left()
        });
        if is_one_row && overlap.inner > 0.0 {
            ui.data_mut(|data| data.insert_temp(key, room + overlap.inner));
            ui.ctx().request_repaint();
        } else if is_wide && !is_one_row {
            ui.horizontal_wrapped(|ui| {
                show_slot(Slot::Actions(self.screen), ui, world);
                if self.has_details {
                    show_slot(Slot::TopBar, ui, world);
                }
            });
        }
        is_wide || is_one_row
    }

    /// Shows the contents of the side panel. A narrow window adds what its bars have no room for.
    fn controls(&self, ui: &mut Ui, world: &mut World) {
        let screen = self.screen;
        egui::ScrollArea::vertical().id_salt(screen).auto_shrink(false).show(ui, |ui| {
            for slot in [Slot::Controls(screen), Slot::AddedControls, Slot::LastControls(screen)] {
                show_slot(slot, ui, world);
            }
            if is_narrow(ui.ctx()) {
                ui.horizontal_wrapped(|ui| show_slot(Slot::TopBar, ui, world));
                // The speed comes last, since a finger that lands on a slider cannot scroll.
                run(timeline::speed_row, ui, world);
            }
        });
    }

    fn beside_the_picture(&self, ui: &mut Ui, world: &mut World) {
        if self.has_controls {
            let side = egui::Panel::left("controls").frame(self.frame).resizable(false);
            side.exact_size(SIDE_PANEL_WIDTH).show(ui, |ui| self.controls(ui, world));
        }
        let Some(slot) = self.editor else { return };
        let most = 0.5 * ui.available_width();
        let editor = egui::Panel::left("editor").frame(self.frame).default_size(EDITOR_WIDTH);
        editor.size_range(NARROWEST_EDITOR.min(most)..=most).show(ui, |ui| {
            // An empty frame, as before a level has opened, would shrink the panel for good.
            ui.set_min_width(ui.available_width());
            show_slot(slot, ui, world);
        });
        let name = say!(world.resource::<CurrentLanguage>(), "editor-width");
        super::responses::name_resize_handle(ui, egui::Id::new("editor"), &name);
    }

    fn under_the_picture(&self, ui: &mut Ui, world: &mut World) {
        let height = ui.ctx().content_rect().height();
        let panel = |id: &'static str| egui::Panel::bottom(id).frame(self.frame).resizable(false);
        if self.has_controls {
            let share =
                if self.has_actions { CONTROLS_SHARE_UNDER_ACTIONS } else { CONTROLS_SHARE };
            let controls = panel("lower controls").exact_size(share * height);
            controls.show(ui, |ui| self.controls(ui, world));
        }
        if let Some(slot) = self.editor {
            let editor = panel("lower editor").exact_size(EDITOR_SHARE * height);
            editor.show(ui, |ui| show_slot(slot, ui, world));
        }
        if self.has_actions || self.has_way_back {
            panel("actions").show(ui, |ui| {
                ui.horizontal_wrapped(|ui| {
                    if self.has_way_back {
                        run(top_bar::buttons_back, ui, world);
                    }
                    if self.has_actions {
                        show_slot(Slot::Actions(self.screen), ui, world);
                    }
                })
            });
        }
    }
}
