//! The controls of Run many, for a race and for whole-farm scripts alike.

use crate::{
    game::{core::*, farm::Trials, platform::ask_to_save_text, ui::*},
    scene::FarmSetup,
};

const TRIAL_COUNTS: [u32; 4] = [100, FarmSetup::USUAL_TRIALS, 500, 1000];

/// Shows the choice of how many trials to run, the export, and the way back. `run` makes the
/// request for another number of trials. `back` is the screen to leave for, and `back_button` the
/// text id of its button.
pub(super) fn show(
    ui: &mut Ui,
    panel: &mut PanelContext,
    Trials { setup, results, .. }: &Trials,
    run: fn(Box<FarmSetup>) -> AnyRequest,
    back: Screen,
    back_button: &str,
) {
    panel.list(ui, |ui, panel| {
        for trials in TRIAL_COUNTS {
            let name = match setup.rules {
                Some(_) => say!(panel, "count-runs", count = trials),
                None => say!(panel, "count-fields", count = trials),
            };
            let id = format!("trials-{trials}");
            if panel.entry(ui, &id, name, String::new(), trials == setup.trials).clicked() {
                panel.send(run(FarmSetup { trials, ..setup.clone() }.into()));
            }
        }
    });
    if let Some(results) = results
        && panel.button(ui, "export-csv")
    {
        ask_to_save_text(panel, "trials.csv", results.csv(setup));
    }
    if panel.main_button(ui, if results.is_some() { back_button } else { "cancel" }) {
        panel.send(back);
    }
}
