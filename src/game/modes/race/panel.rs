//! The side panels of a race and of Run many.

use super::{RaceRequest, SCREEN, field_controls, trial_controls};
use crate::{
    game::{core::*, farm::*, ui::*},
    scene::{Clock, MOST_LANES},
    script::Sorter,
};
use bevy::{platform::collections::HashSet, prelude::*};

pub(super) fn race(
    InMut(ui): InMut<Ui>,
    mut panel: PanelContext,
    session: ActiveSession<(&FarmSession, &Playback, Has<FieldEditor>)>,
    scripts: Res<ScriptList>,
) {
    let (session, playback, is_editing) = *session;
    let panel = &mut panel;
    panel.heading(ui, "lanes");
    panel.remark(ui, say!(panel, "lanes-explained", most = MOST_LANES));
    let sorting_scripts = scripts.0.iter().filter(|script| script.rules.is_none());
    let open_scripts = sorting_scripts.filter_map(|script| script.sorter.clone());
    // The racers are listed too, because a script from a scene may race without being open.
    let mut all: Vec<_> =
        Sorter::ready_made().chain(open_scripts).chain(session.setup.sorters.clone()).collect();
    let mut listed = HashSet::new();
    all.retain(|sorter| listed.insert(sorter.name().to_owned()));
    let names: Vec<_> = all.iter().filter(|sorter| sorter.is_script()).map(Sorter::name).collect();
    let clicked = field_controls::strategies(ui, panel, session, &names);
    if let Some(sorter) = all.iter().find(|sorter| Some(sorter.name()) == clicked.as_deref()) {
        panel.send(LaneRequest::SetRacing(sorter.clone(), !session.has_lane(sorter.name())));
    }
    field_controls::reach(ui, panel, session);
    field_controls::play_button(ui, panel, "race", playback);
    field_controls::effort(ui, panel, session);
    let clocks = [Clock::Ticks, Clock::GameTicks]
        .map(|clock| (clock, format!("race-on-{}", clock.name_id())));
    if let Some(clock) = panel.choice(ui, "clock", &session.setup.clock, &clocks) {
        panel.send(RaceRequest::SetClock(clock));
    }
    if panel.button(ui, "run-many") {
        panel.send(RaceRequest::RunMany(session.setup.clone().into()));
    }
    if panel.section(ui, "field") {
        field_controls::field(ui, panel, session, is_editing);
    }
}

pub(super) fn trials(
    InMut(ui): InMut<Ui>,
    mut panel: PanelContext,
    session: ActiveSession<&Trials>,
) {
    let setup = &session.setup;
    panel.heading(ui, "run-many");
    panel.remark(ui, say!(panel, "study-explained", seed = setup.series.seed.to_string()));
    if setup.effort().is_some() {
        panel.remark(ui, say!(panel, "study-effort"));
    }
    let run = |setup| RaceRequest::RunMany(setup).into();
    trial_controls::show(ui, &mut panel, *session, run, SCREEN, "back-to-race");
}
