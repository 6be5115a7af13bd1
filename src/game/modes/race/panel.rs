//! The side panels of a race and of Run many.

use super::{RaceRequest, SCREEN, field_controls};
use crate::{
    game::{core::*, farm::*, platform::ask_to_save_text, ui::*},
    scene::{Clock, FarmSetup, MOST_LANES, TrialResults},
    script::Sorter,
};
use bevy::{platform::collections::HashSet, prelude::*};

const TRIAL_COUNTS: [u32; 4] = [100, FarmSetup::USUAL_TRIALS, 500, 1000];

pub(super) fn race(
    InMut(ui): InMut<Ui>,
    mut panel: PanelContext,
    session: ActiveSession<(&FarmSession, &Playback)>,
    scripts: Res<ScriptList>,
) {
    let ((session, playback), panel) = (*session, &mut panel);
    panel.heading(ui, "lanes");
    panel.remark(ui, say!(panel, "lanes-explained", most = MOST_LANES));
    // A script from a scene may race without being open.
    let open_scripts = scripts.0.iter().filter_map(|script| script.racer.clone());
    let mut all: Vec<_> =
        Sorter::ready_made().chain(open_scripts).chain(session.setup.sorters.clone()).collect();
    let mut listed = HashSet::new();
    all.retain(|sorter| listed.insert(sorter.name().to_owned()));
    let names: Vec<_> = all.iter().filter(|sorter| sorter.is_script()).map(Sorter::name).collect();
    let clicked = field_controls::strategies(ui, panel, session, &names);
    if let Some(sorter) = all.iter().find(|sorter| Some(sorter.name()) == clicked.as_deref()) {
        panel.send(FarmRequest::SetLane(sorter.clone(), !session.has_lane(sorter.name())));
    }
    field_controls::play_button(ui, panel, "race", playback);
    field_controls::effort(ui, panel, session);
    let clocks =
        [Clock::Ticks, Clock::GameTicks].map(|it| (it, format!("race-on-{}", it.message())));
    if let Some(clock) = panel.choice(ui, "clock", &session.setup.clock, &clocks) {
        panel.send(RaceRequest::SetClock(clock));
    }
    if panel.button(ui, "run-many") {
        panel.send(RaceRequest::RunMany(session.setup.clone().into()));
    }
    field_controls::field(ui, panel, session);
}

pub(super) fn trials(
    InMut(ui): InMut<Ui>,
    mut panel: PanelContext,
    session: ActiveSession<&Trials>,
) {
    let Trials { setup, results, .. } = *session;
    panel.heading(ui, "run-many");
    panel.remark(ui, say!(panel, "study-explained", seed = setup.series.seed.to_string()));
    if setup.effort().is_some() {
        panel.remark(ui, say!(panel, "study-effort"));
    }
    panel.list(ui, |ui, panel| {
        for trials in TRIAL_COUNTS {
            let (id, name) =
                (format!("trials-{trials}"), say!(panel, "count-fields", count = trials));
            if panel.entry(ui, &id, name, String::new(), trials == setup.trials).clicked() {
                panel.send(RaceRequest::RunMany(FarmSetup { trials, ..setup.clone() }.into()));
            }
        }
    });
    if let Some(results) = results
        && panel.button(ui, "export-csv")
    {
        ask_to_save_text(
            &mut panel,
            "trials.csv",
            TrialResults::csv(results, setup.series.extent()),
        );
    }
    if panel.main_button(ui, if results.is_some() { "back-to-race" } else { "cancel" }) {
        panel.send(SCREEN);
    }
}
