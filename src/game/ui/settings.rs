//! The Settings dialog, and the settings that other panels show too.

use super::{
    PanelContext, ShowLicences, TransferRequest, egui, logged, requests::ShowShortcuts, text_line,
    theme,
};
use crate::{game::core::*, tiles::player::Strength};
use egui::{Button, Ui, vec2};

/// The greatest width of the field for the site's address, in points.
const SITE_WIDTH: f32 = 260.0;
/// The smallest and the largest scale of the interface, in tenths.
const SCALE_TENTHS: std::ops::RangeInclusive<u8> = 7..=20;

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
        // A row is filled from the right, so the second choice comes first.
        let is_switched = panel.row(ui, id, |ui| {
            let picks_second = choice(ui, second, is_second);
            let picks_first = choice(ui, first, !is_second);
            picks_second || picks_first
        });
        if is_switched {
            panel.send(switch);
        }
    }
    let tenths = |share: f32| (10.0 * share).round() as u8;
    // Steps past the largest that fits would change nothing.
    let largest = ((10.0 * theme::largest_scale(ui.ctx())).ceil() as u8).min(*SCALE_TENTHS.end());
    let scale = tenths(settings.interface_scale).min(largest);
    if let Some(scale) =
        panel.percent(ui, "interface-scale", scale, *SCALE_TENTHS.start()..=largest)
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
    if crate::store::saves_may_be_erased() {
        logged("saves-may-be-erased", ui.label(say!(panel, "saves-may-be-erased")));
    }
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

impl PanelContext<'_> {
    /// The setting for the address that shared links lead to.
    pub fn site_field(&mut self, ui: &mut Ui) {
        let mut site = self.settings.site.clone();
        let field = text_line(ui, &mut site).id(egui::Id::new("site")).hint_text("https://…");
        let response = self.row(ui, "site", |ui| {
            let size = vec2(ui.available_width().min(SITE_WIDTH), super::row_height(ui));
            self.named("site", ui.add_sized(size, field))
        });
        if response.changed() {
            self.send(PreferenceRequest::Site(site));
        }
    }

    /// The menu for how strongly the computer plays 2048.
    pub fn strength_choice(&mut self, ui: &mut Ui) {
        let strengths =
            Strength::ALL.map(|strength| (strength, format!("strength-{}", strength.name())));
        if let Some(strength) = self.choice(ui, "strength", &self.settings.strength(), &strengths) {
            self.send(PreferenceRequest::Strength(strength));
        }
    }
}
