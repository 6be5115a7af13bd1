//! The Code section of the farm's side panel.

use super::ScriptRequest;
use crate::{
    game::{core::*, farm::*, ui::*},
    script::{Example, Rules},
};
use bevy::prelude::*;

pub(super) fn show(
    InMut(ui): InMut<Ui>,
    mut panel: PanelContext,
    host: ActiveSession<(&FarmSession, &ScriptHost)>,
) {
    if host.0.setup.sorters[0].effort().is_some() {
        return;
    }
    panel.heading(ui, "code");
    if host.0.setup.sorters[0].is_script() {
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
    let of_board = |&rules: &Rules| {
        Example::ALL
            .map(|it| (Some((it, rules)), format!("example-{}-{}", it.name(), rules.name())))
    };
    let examples: Vec<_> = Rules::ALL.iter().flat_map(of_board).collect();
    if let Some(Some((example, rules))) = panel.choice(ui, "examples", &None, &examples) {
        panel.send(ScriptRequest::Example(example, rules));
    }
}

pub(super) fn rules_choices() -> impl Iterator<Item = (Option<Rules>, String)> {
    Rules::ALL.iter().map(|&rules| (Some(rules), format!("rules-{}", rules.name())))
}

fn line_buttons(ui: &mut Ui, panel: &mut PanelContext) {
    use CodeRequest::{NextLine, PreviousLine};
    panel.request_pair(ui, ("previous-line", PreviousLine), ("next-line", NextLine));
}
