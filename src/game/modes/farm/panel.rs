//! The side panel of the farm.

use super::{RankScripts, StrategyRequest, field_controls};
use crate::{
    game::{core::*, draw::palette, farm::*, platform::OpenDialog, ui::*},
    script::Sorter,
};
use bevy::prelude::*;

pub(super) fn show(
    InMut(ui): InMut<Ui>,
    mut panel: PanelContext,
    session: ActiveSession<(&FarmSession, &Playback)>,
    scripts: Res<ScriptList>,
) {
    let (session, playback) = *session;
    let panel = &mut panel;
    panel.heading(ui, "strategy");
    let names: Vec<_> = scripts.0.iter().map(|script| script.name.as_str()).collect();
    let clicked = field_controls::strategies(ui, panel, session, &names);
    if let Some(script) = scripts.0.iter().find(|script| Some(&script.name) == clicked.as_ref()) {
        panel.send(script.run.clone());
    } else if let Some(Ok(strategy)) = clicked.map(|name| name.parse::<Sorter>()) {
        panel.send(StrategyRequest::Choose(
            strategy.with_effort(session.setup.effort().unwrap_or_default()),
        ));
    }
    field_controls::effort(ui, panel, session);
    ui.columns_const(|[left, right]| {
        field_controls::play_button(left, panel, "sort", playback);
        if panel.big_button(right, "harvest", palette::GOLD) {
            panel.send(FarmRequest::Harvest);
        }
    });
    if session.finished_ticks.is_empty() && session.setup.rules.is_none() {
        panel.remark(ui, say!(panel, "farm-goal"));
    }
    field_controls::finished_ticks(ui, panel, session);
    let Some(rules) = session.setup.rules else {
        return field_controls::field(ui, panel, session);
    };
    if panel.button(ui, "run-many") {
        panel.send(RankScripts::against_others(&session.setup, rules, &scripts));
    }
    // A script that farms starts from bare grass, so only its seed can be chosen.
    panel.heading(ui, "field");
    let (spec, _) = session.spec();
    if let Some(seed) = panel.seed(ui, spec.seed) {
        panel.send(FarmRequest::Generate(FieldSpec { seed, ..spec }));
    }
    OpenDialog::button(ui, panel, "open");
}
