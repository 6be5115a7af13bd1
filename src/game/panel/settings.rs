//! The Settings sheet, and the sheet of shortcuts, where each key can be changed.

use super::{
    Dialog,
    desk::{Desk, located},
};
use crate::{
    game::{action::Action, keys, preferences::Preference, words::say},
    language::Language,
};
use bevy_egui::egui::{self, Button, Ui, vec2};

pub(super) fn show(ui: &mut Ui, desk: &mut Desk) {
    let (settings, korean) = (desk.settings, desk.words.language == Language::Korean);
    desk.heading(ui, "settings");
    let mut either = |ui: &mut Ui,
                      id: &str,
                      [off, on]: [&str; 2],
                      now: bool,
                      set: &dyn Fn(bool) -> Preference| {
        let clicked = desk.row(ui, id, |ui| {
            let side = |ui: &mut Ui, name: &str, chosen| {
                let label = say!(desk.words, name);
                located(
                    &format!("{id}-{name}"),
                    ui.add(Button::new(label).selected(chosen).min_size(vec2(110.0, 0.0))),
                )
                .clicked()
                    && !chosen
            };
            side(ui, on, now) | side(ui, off, !now)
        });
        desk.actions.extend(clicked.then(|| set(!now).into()));
    };
    either(ui, "language", ["english", "korean"], korean, &|korean| {
        Preference::Language(if korean { Language::Korean } else { Language::English })
    });
    either(ui, "colours", ["light", "dark"], settings.dark, &Preference::Dark);
    either(
        ui,
        "motion",
        ["motion-full", "motion-reduced"],
        settings.reduced_motion,
        &Preference::ReducedMotion,
    );
    either(ui, "display", ["in-a-window", "full-screen"], settings.full_screen, &|_| {
        Preference::ToggleFullScreen
    });
    let tenths = |share: f32| (10.0 * share).round() as u8;
    if let Some(scale) =
        desk.percent(ui, "interface-scale", tenths(settings.interface_scale), 7..=20)
    {
        desk.send(Preference::InterfaceScale(f32::from(scale) / 10.0));
    }
    if let Some(volume) =
        desk.percent(ui, "volume", if settings.muted { 0 } else { tenths(settings.volume) }, 0..=10)
    {
        desk.send(Preference::Volume(f32::from(volume) / 10.0));
    }
    ui.add_space(6.0);
    match desk.pair(ui, "change-keys", "close") {
        (true, _) => *desk.dialog = Dialog::Shortcuts,
        (_, true) => ui.close(),
        _ => {}
    }
}

pub(super) fn shortcuts(ui: &mut Ui, desk: &mut Desk) {
    desk.heading(ui, "shortcuts");
    desk.remark(ui, say!(desk.words, "shortcuts-explained"));
    let rows = |ui: &mut Ui, desk: &mut Desk| {
        ui.spacing_mut().item_spacing.x = 3.0;
        (ui.spacing_mut().interact_size, ui.spacing_mut().button_padding) =
            (vec2(20.0, 20.0), vec2(6.0, 1.0));
        for shortcut in keys::shortcuts(desk.screen, desk.settings) {
            ui.horizontal(|ui| {
                for binding in shortcut.bindings {
                    let waiting = desk.rebinding == Some(&binding.id);
                    let cap = Button::new(if waiting {
                        say!(desk.words, "press-a-key")
                    } else {
                        binding.cap()
                    })
                    .selected(waiting);
                    let response = located(&binding.id, ui.add(cap));
                    if response.clicked() {
                        response.surrender_focus();
                        desk.send(Action::Rebind(binding.id));
                    }
                }
            });
            ui.label(say!(desk.words, shortcut.meaning));
            ui.end_row();
        }
        for (caps, meaning) in super::input::SHORTCUTS {
            ui.weak(caps);
            ui.label(say!(desk.words, meaning));
            ui.end_row();
        }
    };
    egui::ScrollArea::vertical()
        .max_height(ui.ctx().content_rect().height() - 170.0)
        .auto_shrink([false, true])
        .show(ui, |ui| {
            egui::Grid::new("shortcuts")
                .min_row_height(20.0)
                .spacing(vec2(16.0, 3.0))
                .show(ui, |ui| rows(ui, desk));
        });
    ui.add_space(6.0);
    match desk.pair(ui, "usual-keys", "close") {
        (true, _) => desk.send(Preference::UsualKeys),
        (_, true) => ui.close(),
        _ => {}
    }
}
