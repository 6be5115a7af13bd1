//! The controls for a race, and for racing on many fields.

use super::{
    Dialog,
    desk::Desk,
    farm,
    saving::{Contents, Saving},
};
use crate::{
    game::{
        field::{FarmAction, Paddock},
        stage::Playback,
        study::{Study, StudyAction},
        words::say,
        workbench::Workbench,
    },
    scene::{Clock, FarmSetup, MOST_LANES, TrialResults},
    script::Sorter,
};
use bevy_egui::egui::Ui;

const TRIAL_COUNTS: [u32; 4] = [100, FarmSetup::USUAL_TRIALS, 500, 1000];

pub(super) fn show(
    ui: &mut Ui,
    desk: &mut Desk,
    paddock: &Paddock,
    playback: &Playback,
    bench: &Workbench,
) {
    desk.heading(ui, "lanes");
    desk.remark(ui, say!(desk.words, "lanes-explained", most = MOST_LANES));
    desk.list(ui, |ui, desk| {
        for strategy in Sorter::ready_made() {
            if farm::strategy_entry(ui, desk, &strategy, paddock) {
                let racing = paddock.runs(strategy.name());
                desk.send(FarmAction::Enter(strategy, !racing));
            }
        }
        // A script from a scene may race without being among the drafts.
        let of_the_drafts = bench
            .drafts
            .iter()
            .filter(|draft| draft.rules.is_none())
            .filter_map(|draft| draft.sorter());
        let mut scripts: Vec<_> = of_the_drafts
            .chain(
                paddock
                    .setup
                    .sorters
                    .iter()
                    .filter(|sorter| matches!(sorter, Sorter::Script(_)))
                    .cloned(),
            )
            .collect();
        let mut listed = std::collections::HashSet::new();
        scripts.retain(|script| listed.insert(script.name().to_owned()));
        for script in scripts {
            let racing = paddock.runs(script.name());
            if desk
                .entry(
                    ui,
                    script.short_name(),
                    script.short_name().into(),
                    farm::record(paddock, script.name()),
                    racing,
                )
                .clicked()
            {
                desk.send(FarmAction::Enter(script, !racing));
            }
        }
    });
    farm::effort(ui, desk, paddock);
    let clocks = [Clock::Ticks, Clock::GameTicks]
        .map(|clock| (clock, format!("race-on-{}", clock.message())));
    desk.choice(ui, "clock", &paddock.setup.clock, &clocks)
        .into_iter()
        .for_each(|clock| desk.send(FarmAction::SetClock(clock)));
    farm::play_button(ui, desk, "race", playback);
    if desk.button(ui, "run-many") {
        desk.send(StudyAction::Start(paddock.setup.clone().into()));
    }
    farm::field(ui, desk, paddock);
    farm::view(ui, desk, paddock);
}

pub(super) fn study(ui: &mut Ui, desk: &mut Desk, study: &Study) {
    desk.heading(ui, "run-many");
    desk.remark(
        ui,
        say!(desk.words, "study-explained", seed = study.setup.series.seed.to_string()),
    );
    if study.setup.effort().is_some() {
        desk.remark(ui, say!(desk.words, "study-effort"));
    }
    desk.list(ui, |ui, desk| {
        for trials in TRIAL_COUNTS {
            let name = say!(desk.words, "count-fields", count = trials);
            if desk
                .entry(
                    ui,
                    &format!("trials-{trials}"),
                    name,
                    String::new(),
                    trials == study.setup.trials,
                )
                .clicked()
            {
                desk.send(StudyAction::Start(FarmSetup { trials, ..study.setup.clone() }.into()));
            }
        }
    });
    if let Some(Ok(findings)) = &study.findings
        && desk.button(ui, "export-csv")
    {
        let table = TrialResults::csv(findings, study.setup.series.extent());
        *desk.dialog = Dialog::Save(Saving::new("trials.csv", Contents::Text(table)));
    }
    if desk.main_button(ui, if study.findings.is_some() { "back-to-race" } else { "cancel" }) {
        desk.send(StudyAction::Leave);
    }
}
