//! The controls for a field and its drone.

use super::desk::{Desk, ROW_HEIGHT, located};
use crate::{
    farm::{Extent, Preset, Strategy},
    game::{
        field::{FarmAction, Paddock, Sowing},
        palette,
        stage::{Playback, Transport},
        words::{grouped, say},
    },
};
use bevy_egui::egui::{self, Button, ComboBox, RichText, Ui, vec2};

pub(super) fn show(ui: &mut Ui, desk: &mut Desk, paddock: &Paddock, playback: &Playback) {
    strategies(ui, desk, paddock);
    ui.columns_const(|[left, right]| {
        if desk.main_button(left, if playback.is_playing() { "halt" } else { "sort" }) {
            desk.send(Transport::PlayOrPause);
        }
        if desk.big_button(right, "harvest", palette::GOLD) {
            desk.send(FarmAction::Harvest);
        }
    });
    field(ui, desk, paddock);
}

/// Each shows its ticks once it has been watched to its end, so that they can be compared.
fn strategies(ui: &mut Ui, desk: &mut Desk, paddock: &Paddock) {
    desk.heading(ui, "strategy");
    ui.scope(|ui| {
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) =
            (0.0, ROW_HEIGHT - 2.0);
        for &strategy in Strategy::ALL {
            let id = format!("strategy-{}", strategy.name());
            let ticks = paddock
                .records
                .iter()
                .find(|&&(run, _)| run == strategy)
                .map(|&(_, ticks)| grouped(ticks));
            let button =
                Button::selectable(paddock.strategies.contains(&strategy), say!(desk.words, id))
                    .right_text(RichText::new(ticks.unwrap_or_default()).small())
                    .truncate()
                    .min_size(vec2(ui.available_width(), 0.0));
            if located(&id, ui.add(button))
                .on_hover_text(say!(desk.words, format!("{id}-explained")))
                .clicked()
            {
                desk.send(FarmAction::Choose(strategy));
            }
        }
    });
}

fn field(ui: &mut Ui, desk: &mut Desk, paddock: &Paddock) {
    desk.heading(ui, "field");
    let Sowing { extent, mut preset, seed } = paddock.sowing;
    let sides = 1..=Extent::MAX_SIDE;
    let width = desk.stepper(ui, "width", extent.width(), sides.clone()).unwrap_or(extent.width());
    let height = desk.stepper(ui, "height", extent.height(), sides).unwrap_or(extent.height());
    let name = |preset: Preset| say!(desk.words, format!("preset-{}", preset.name()));
    let mut picked = false;
    let shown = if paddock.custom { say!(desk.words, "preset-custom") } else { name(preset) };
    let menu = ComboBox::from_id_salt("preset")
        .selected_text(shown)
        .width(ui.available_width())
        .show_ui(ui, |ui: &mut egui::Ui| {
            for &choice in Preset::ALL {
                picked |=
                    located(choice.name(), ui.selectable_value(&mut preset, choice, name(choice)))
                        .clicked();
            }
        });
    located("preset", menu.response);
    let seed =
        ui.add_enabled_ui(preset.uses_seed(), |ui| desk.seed(ui, seed)).inner.unwrap_or(seed);
    let sowing = Sowing { extent: Extent::clamped(width, height), preset, seed };
    if picked || sowing != paddock.sowing {
        desk.send(FarmAction::Sow(sowing));
    }
    if desk.button(ui, "new-field") {
        desk.send(FarmAction::Reroll);
    }
    if desk.open_or_edit(ui, paddock.editing) {
        desk.send(FarmAction::SetEditing(!paddock.editing));
    }
}
