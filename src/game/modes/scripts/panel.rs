//! The Code section of the farm's side panel.

use super::{ScriptRequest, best_times::BestTimes};
use crate::{
    farm::{Reach, Strategy},
    game::{core::*, farm::*, ui::*},
    script::{Example, Rules, Sorter},
};
use bevy::prelude::*;

pub(super) fn show(
    InMut(ui): InMut<Ui>,
    mut panel: PanelContext,
    host: ActiveSession<(&FarmSession, &ScriptHost)>,
    times: BestTimes,
) {
    let (farm, _) = *host;
    let sorter = &farm.setup.sorters[0];
    if let Some(rules) = farm.setup.rules {
        times.show_list(ui, &mut panel, rules);
    }
    if !panel.section(ui, "code") {
        return;
    }
    // The planner, which alone has an effort, has no code to show.
    if sorter.effort().is_some() {
        return panel.remark(ui, say!(panel, "planner-has-no-code"));
    }
    let has_script =
        |strategy: Strategy| strategy.script().is_some() && farm.setup.reach == Reach::Neighbours;
    if matches!(*sorter, Sorter::BuiltIn(strategy) if !has_script(strategy)) {
        panel.remark(ui, say!(panel, "strategy-has-no-code"));
        return panel.request_button(ui, "new-script-here", ScriptRequest::New);
    }
    if sorter.is_script() {
        panel.request_pair(
            ui,
            ("edit-script", ScriptRequest::EditRunning),
            ("start-with", ScriptRequest::ChooseStart),
        );
    } else {
        panel.request_pair(
            ui,
            ("edit-copy", ScriptRequest::EditRunning),
            ("new-script-here", ScriptRequest::New),
        );
    }
    line_buttons(ui, &mut panel);
    let examples_for = |&rules: &Rules| {
        Example::ALL.map(|example| {
            (Some((example, rules)), format!("example-{}-{}", example.name(), rules.name()))
        })
    };
    let examples: Vec<_> = Rules::ALL.iter().flat_map(examples_for).collect();
    if let Some(Some((example, rules))) = panel.choice(ui, "examples", &None, &examples) {
        panel.send(ScriptRequest::Example(example, rules));
    }
}

/// Returns each set of rules that a script can farm by, with the text id of its name.
pub(super) fn rules_choices() -> impl Iterator<Item = (Option<Rules>, String)> {
    Rules::ALL.iter().map(|&rules| (Some(rules), format!("rules-{}", rules.name())))
}

fn line_buttons(ui: &mut Ui, panel: &mut PanelContext) {
    use CodeRequest::{NextLine, PreviousLine};
    panel.request_pair(ui, ("previous-line", PreviousLine), ("next-line", NextLine));
}
