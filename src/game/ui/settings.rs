//! The Settings dialog, and the dialog of shortcuts, where each key can be changed.

use super::{Dialog, PanelContext, Shortcut, egui, logged};
use crate::{game::core::*, tiles::player::Strength};
use bevy::prelude::{App, In, ResMut};
use egui::{Button, Ui, vec2};

const COLUMN_WIDTH: f32 = 540.0;
const SITE_WIDTH: f32 = 260.0;

#[derive(Clone, Debug)]
pub(super) struct ShowShortcuts;

impl Request for ShowShortcuts {}

/// For all the saves, as one file.
#[derive(Clone, Debug)]
pub enum TransferRequest {
    Export,
    Import,
}

impl Request for TransferRequest {}

/// Asks for the licences of the game and of all that it is made with.
#[derive(Clone, Debug)]
pub struct ShowLicences;

impl Request for ShowLicences {}

pub(super) fn plugin(app: &mut App) {
    app.add_request(|_: In<ShowShortcuts>, mut dialog: ResMut<Dialog>| -> RequestResult {
        dialog.open(shortcuts);
        Ok(())
    });
}

pub(super) fn show(ui: &mut Ui, panel: &mut PanelContext) {
    use {
        Language::{English, Korean},
        PreferenceRequest as Set,
    };
    let settings = panel.settings.0.clone();
    let is_korean = panel.language() == Korean;
    let other_language = if is_korean { English } else { Korean };
    let dark = settings.dark;
    let reduced = settings.reduced_motion;
    panel.heading(ui, "settings");
    // Each row has its name, its two choices, whether the second is chosen, and how to switch.
    for (id, [first, second], is_second, switch) in [
        ("language", ["english", "korean"], is_korean, Set::Language(other_language)),
        ("colours", ["light", "dark"], dark, Set::Dark(!dark)),
        ("motion", ["motion-full", "motion-reduced"], reduced, Set::ReducedMotion(!reduced)),
        ("display", ["in-a-window", "full-screen"], settings.full_screen, Set::ToggleFullScreen),
    ] {
        let choice = |ui: &mut Ui, name: &str, chosen| {
            let button = Button::new(say!(panel, name)).selected(chosen).min_size(vec2(100.0, 0.0));
            logged(&format!("{id}-{name}"), ui.add(button)).clicked() && !chosen
        };
        if panel.row(ui, id, |ui| choice(ui, second, is_second) | choice(ui, first, !is_second)) {
            panel.send(switch);
        }
    }
    let tenths = |share: f32| (10.0 * share).round() as u8;
    if let Some(scale) =
        panel.percent(ui, "interface-scale", tenths(settings.interface_scale), 7..=20)
    {
        panel.send(PreferenceRequest::InterfaceScale(f32::from(scale) / 10.0));
    }
    let volume = if settings.muted { 0 } else { tenths(settings.volume) };
    if let Some(volume) = panel.percent(ui, "volume", volume, 0..=10) {
        panel.send(PreferenceRequest::Volume(f32::from(volume) / 10.0));
    }
    if let Some(volume) = panel.percent(ui, "music-volume", tenths(settings.music_volume), 0..=10) {
        panel.send(PreferenceRequest::MusicVolume(f32::from(volume) / 10.0));
    }
    panel.site_field(ui);
    ui.add_space(6.0);
    panel.request_pair(
        ui,
        ("export-saves", TransferRequest::Export),
        ("import-saves", TransferRequest::Import),
    );
    panel.request_pair(ui, ("change-keys", ShowShortcuts), ("licences", ShowLicences));
    if panel.button(ui, "close") {
        ui.close();
    }
}

pub(super) fn shortcuts(ui: &mut Ui, panel: &mut PanelContext) {
    panel.heading(ui, "shortcuts");
    panel.remark(ui, say!(panel, "shortcuts-explained"));
    let window = ui.ctx().content_rect().size();
    let columns = if window.x >= 2.0 * COLUMN_WIDTH + 60.0 { 2 } else { 1 };
    ui.set_width((columns as f32 * COLUMN_WIDTH).min(super::dialog::widest(ui)));
    let mut shortcuts = panel.screens.shortcuts(panel.screen().screen, &panel.settings);
    for shortcut in &mut shortcuts {
        shortcut.bindings.retain(|binding| !panel.editor.takes(&binding.chord));
    }
    shortcuts.retain(|shortcut| !shortcut.bindings.is_empty());
    let area = egui::ScrollArea::vertical().max_height(window.y - 150.0);
    area.min_scrolled_height(window.y - 150.0).show(ui, |ui| {
        ui.columns(columns, |columns| {
            let parts = shortcuts.chunks(shortcuts.len().div_ceil(columns.len()).max(1));
            for (ui, part) in columns.iter_mut().zip(parts) {
                ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
                ui.spacing_mut().interact_size = vec2(20.0, 20.0);
                ui.spacing_mut().button_padding = vec2(6.0, 1.0);
                part.iter().for_each(|shortcut| shortcut_row(ui, panel, shortcut));
            }
        });
    });
    ui.add_space(6.0);
    match panel.pair(ui, "usual-keys", "close") {
        (true, _) => panel.send(PreferenceRequest::ResetKeys),
        (_, true) => ui.close(),
        _ => {}
    }
}

fn shortcut_row(ui: &mut Ui, panel: &mut PanelContext, shortcut: &Shortcut) {
    ui.horizontal(|ui| {
        for binding in &shortcut.bindings {
            let waiting = panel.rebinding.0.as_ref() == Some(&binding.id);
            let cap = if waiting { say!(panel, "press-a-key") } else { binding.chord.cap() };
            let response = logged(&binding.id, ui.add(Button::new(cap).selected(waiting)));
            if response.clicked() {
                response.surrender_focus();
                panel.rebinding.0 = Some(binding.id.clone());
            }
        }
        ui.add_space((0.36 * COLUMN_WIDTH - ui.min_rect().width()).max(6.0));
        ui.add(egui::Label::new(say!(panel, shortcut.meaning)).truncate());
    });
}

impl PanelContext<'_> {
    /// The setting for the address that shared links lead to.
    pub fn site_field(&mut self, ui: &mut Ui) {
        let mut site = self.settings.site.clone();
        let field = egui::TextEdit::singleline(&mut site)
            .id(egui::Id::new("site"))
            .hint_text("https://…")
            .vertical_align(egui::Align::Center);
        let response = self.row(ui, "site", |ui| {
            let size = vec2(ui.available_width().min(SITE_WIDTH), super::row_height(ui));
            self.named("site", ui.add_sized(size, field))
        });
        if response.changed() {
            self.send(PreferenceRequest::Site(site));
        }
    }

    pub fn strength_choice(&mut self, ui: &mut Ui) {
        let strengths =
            Strength::ALL.map(|strength| (strength, format!("strength-{}", strength.name())));
        if let Some(strength) = self.choice(ui, "strength", &self.settings.strength(), &strengths) {
            self.send(PreferenceRequest::Strength(strength));
        }
    }
}
