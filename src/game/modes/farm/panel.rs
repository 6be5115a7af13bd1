//! The side panel of the farm.

use super::{RankScripts, WatchedTicks, field_controls};
use crate::{
    game::{core::*, draw::palette, farm::*, platform::OpenDialog, ui::*},
    script::Sorter,
};
use bevy::prelude::*;

pub(super) fn show(
    InMut(ui): InMut<Ui>,
    mut panel: PanelContext,
    session: ActiveSession<(&FarmSession, &Playback, &WatchedTicks, Has<FieldEditor>)>,
    scripts: Res<ScriptList>,
) {
    let (session, playback, watched, is_editing) = *session;
    let panel = &mut panel;
    panel.heading(ui, "strategy");
    let names: Vec<_> = scripts.0.iter().map(|script| script.name.as_str()).collect();
    let clicked = field_controls::strategies(ui, panel, session, &names);
    if let Some(script) = scripts.0.iter().find(|script| Some(&script.name) == clicked.as_ref()) {
        panel.send(script.run.clone());
    } else if let Some(Ok(strategy)) = clicked.map(|name| name.parse::<Sorter>()) {
        let effort = session.setup.effort().unwrap_or_default();
        panel.send(LaneRequest::Choose(strategy.with_effort(effort)));
    }
    field_controls::effort(ui, panel, session);
    ui.columns_const(|[left, right]| {
        field_controls::play_button(left, panel, "sort", playback);
        if panel.big_button(right, "harvest", palette::GOLD) {
            panel.send(HarvestRequest);
        }
    });

    let Some(rules) = session.setup.rules else {
        watched.show(ui, panel);
        return field_controls::field(ui, panel, session, is_editing);
    };
    if panel.button(ui, "run-many") {
        panel.send(RankScripts::against_others(&session.setup, rules, &scripts));
    }
    // A script that farms starts from bare grass, so only its seed can be chosen.
    panel.heading(ui, "field");
    let (spec, _) = session.spec();
    if let Some(seed) = panel.seed(ui, spec.seed) {
        panel.send(FieldRequest::Generate(FieldSpec { seed, ..spec }));
    }
    OpenDialog::button(ui, panel, "open");
}
