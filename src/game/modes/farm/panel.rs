//! The side panel of the farm.

use super::{RankScripts, WatchedTicks, field_controls};
use crate::{
    game::{core::*, draw::palette, farm::*, platform::OpenDialog, ui::*},
    script::Sorter,
};
use bevy::prelude::*;

/// The height that is kept for the remark under Sort and Harvest, in points.
const REMARK_HEIGHT: f32 = 50.0;

pub(super) fn show(
    InMut(ui): InMut<Ui>,
    mut panel: PanelContext,
    session: ActiveSession<(&FarmSession, &Playback, &WatchedTicks)>,
    scripts: Res<ScriptList>,
) {
    let (session, playback, watched) = *session;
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
    ui.columns_const(|[left, right]| {
        field_controls::play_button(left, panel, "sort", playback);
        if panel.big_button(right, "harvest", palette::GOLD) {
            panel.send(HarvestRequest);
        }
    });

    // A phone has room for either the effort or the remark, or the headings would be out of sight.
    let has_remark = session.setup.rules.is_none() && !is_narrow(ui.ctx());
    let height = row_height(ui) + if has_remark { REMARK_HEIGHT } else { 0.0 };
    panel.fixed_place(ui, height, |ui, panel| {
        field_controls::effort(ui, panel, session);
        match session.setup.rules {
            None => watched.show(ui, panel),
            Some(rules) => {
                if panel.button(ui, "run-many") {
                    panel.send(RankScripts::against_others(&session.setup, rules, &scripts));
                }
            }
        }
    });
}

/// Shows the Field section.
pub(super) fn field(
    InMut(ui): InMut<Ui>,
    mut panel: PanelContext,
    session: ActiveSession<(&FarmSession, Has<FieldEditor>)>,
) {
    let (session, is_editing) = *session;
    let panel = &mut panel;
    if !panel.section(ui, "field") {
        return;
    }
    if session.setup.rules.is_none() {
        field_controls::reach(ui, panel, session);
        return field_controls::field(ui, panel, session, is_editing);
    }
    // A script that farms starts from bare grass, so only its seed can be chosen.
    let (spec, _) = session.spec();
    if let Some(seed) = panel.seed(ui, spec.seed) {
        panel.send(FieldRequest::Generate(FieldSpec { seed, ..spec }));
    }
    OpenDialog::button(ui, panel, "open");
}
