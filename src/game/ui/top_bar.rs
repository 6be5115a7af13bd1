//! The bar along the top.

use super::{
    Chrome, PanelContext, Presenting, Screens, egui, icons::Icon, is_for_fingers, is_narrow,
    logged, running::run, settings,
};
use crate::{files::text::excerpt, game::core::*, phrase::Phrase};
use bevy::prelude::{Component, InMut};
use egui::{Button, RichText, Ui, vec2};

/// The height of the bar's buttons, in points.
const HEIGHT: f32 = 32.0;
/// The least width of the bar's plain buttons, in points.
const BUTTON_WIDTH: f32 = 64.0;
/// The least width of a tab, in points, and that on a phone.
const TAB_WIDTH: f32 = 72.0;
const NARROW_TAB_WIDTH: f32 = 48.0;

/// What the bar calls a session, in place of its screen's name.
#[derive(Component)]
pub struct TitleInBar(pub Phrase);

/// The way back, and where the player is: a title, or the workshop's tabs.
pub(super) fn back_and_title(
    InMut(ui): InMut<Ui>,
    mut panel: PanelContext,
    own_title: Option<ActiveSession<&TitleInBar>>,
) {
    let here = panel.screen();
    ui.set_height(HEIGHT);
    if panel.icon_button(ui, "back", Icon::Back) {
        panel.send((here.back)());
    }
    ui.add_space(4.0);
    if here.chrome != Chrome::Workshop {
        let title = match own_title {
            // A phone has no room for a long title.
            Some(title) if !is_narrow(ui.ctx()) => excerpt(title.0.get(panel.language())),
            _ => say!(panel, here.tab_id()),
        };
        ui.label(RichText::new(title).heading().size(18.0));
        ui.add_space(14.0);
        return;
    }
    for info in panel.screens.tabs() {
        let label = match (info.chrome, info.return_label) {
            (Chrome::Workshop, _) => RichText::new(say!(panel, info.tab_id())),
            (_, Some(id)) if !is_narrow(ui.ctx()) => {
                RichText::new(say!(panel, id)).color(panel.colour(|colours| colours.accent))
            }
            _ => continue,
        };
        let tab = Button::selectable(info.screen == here.tab, label.heading())
            .min_size(vec2(if is_narrow(ui.ctx()) { NARROW_TAB_WIDTH } else { TAB_WIDTH }, HEIGHT));
        if logged(&info.tab_id(), ui.add(tab)).clicked() {
            panel.requests.send(info.screen);
        }
    }
}

/// Shows the buttons at the bar's right end, from right to left: Settings, and then More or the
/// other language.
pub(super) fn buttons(InMut(ui): InMut<Ui>, mut panel: PanelContext) {
    if panel.icon_button(ui, "settings", Icon::Settings) {
        panel.dialog.open(settings::show);
    }
    let here = panel.screen();
    if here.chrome == Chrome::Play && panel.screens.has_details(here.screen) {
        let more = Button::new(say!(panel, "more"))
            .selected(panel.settings.details)
            .min_size(vec2(BUTTON_WIDTH, HEIGHT));
        if logged("more", ui.add(more)).on_hover_text(say!(panel, "key-details")).clicked() {
            panel.send(PreferenceRequest::ToggleDetails);
        }
    } else if (here.chrome == Chrome::Bare || !is_narrow(ui.ctx()))
        && panel.bar_button(ui, "other-language")
    {
        let other = Language::ALL.into_iter().find(|&language| language != panel.language());
        panel.send(PreferenceRequest::Language(other.unwrap_or_default()));
    }
}

/// Floats the bar's right-hand buttons in the corner of a screen that has no bar.
pub(super) fn corner(InMut(ui): InMut<Ui>, world: &mut bevy::prelude::World) {
    let area = egui::Area::new("corner".into()).anchor(egui::Align2::RIGHT_TOP, vec2(-12.0, 8.0));
    area.show(ui.ctx(), |ui| {
        ui.allocate_ui_with_layout(
            vec2(140.0, HEIGHT),
            egui::Layout::right_to_left(egui::Align::Center),
            |ui| run(buttons, ui, world),
        );
    });
}

/// Floats a button that ends presenting, for those who have no Esc key.
pub(super) fn way_out_of_presenting(InMut(ui): InMut<Ui>, mut panel: PanelContext) {
    if !is_for_fingers(ui.ctx()) && !ui.input(|input| input.has_touch_screen()) {
        return;
    }
    let area =
        egui::Area::new("way out".into()).anchor(egui::Align2::RIGHT_BOTTOM, vec2(-4.0, -4.0));
    area.show(ui.ctx(), |ui| {
        let card = egui::Frame::popup(ui.style()).inner_margin(0);
        card.show(ui, |ui| panel.action(ui, "stop-presenting", Presenting(false)));
    });
}

/// Lists the screens that wait for the player to come back, each with the id of its button's text.
pub(super) fn ways_back(screens: &Screens) -> impl Iterator<Item = (Screen, &'static str)> {
    screens.tabs().filter_map(|info| Some((info.screen, info.return_label?)))
}

/// Shows the buttons for [`ways_back`], where the bar has no room for them among the tabs.
pub(super) fn buttons_back(InMut(ui): InMut<Ui>, mut panel: PanelContext) {
    for (screen, id) in Vec::from_iter(ways_back(&panel.screens)) {
        panel.main_action(ui, id, screen);
    }
}

impl PanelContext<'_> {
    /// A button of the top bar's size. Returns whether it was clicked.
    pub fn bar_button(&self, ui: &mut Ui, id: &str) -> bool {
        logged(id, ui.add(Button::new(say!(self, id)).min_size(vec2(BUTTON_WIDTH, HEIGHT))))
            .clicked()
    }

    /// One of a screen's few buttons in the top bar.
    pub fn action(&mut self, ui: &mut Ui, id: &str, request: impl Into<AnyRequest>) {
        if self.bar_button(ui, id) {
            self.send(request);
        }
    }

    /// The most important of a screen's buttons in the top bar.
    pub fn main_action(&mut self, ui: &mut Ui, id: &str, request: impl Into<AnyRequest>) {
        let label =
            RichText::new(say!(self, id)).heading().color(self.colour(|colours| colours.on_accent));
        let button = Button::new(label).fill(self.colour(|colours| colours.accent));
        if logged(id, ui.add(button.min_size(vec2(96.0, HEIGHT)))).clicked() {
            self.send(request);
        }
    }
}
