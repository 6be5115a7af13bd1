//! The player's best time on a whole farm, beside those of the examples.

use super::{ScriptRequest, timing::Timing};
use crate::{
    files,
    game::{core::*, farm::*, ui::*},
    script::{Example, MeanTime, Rules},
    store::FarmBests,
};
use bevy::{ecs::system::SystemParam, prelude::*};
use egui::{Button, RichText};

/// The height that the side panel keeps for the news of a run, in points.
const NEWS_HEIGHT: f32 = 50.0;

/// What a panel takes in order to show the times.
#[derive(SystemParam)]
pub(super) struct BestTimes<'w, 's> {
    bests: Res<'w, Saved<FarmBests>>,
    /// Only the farm's one lane is ever timed.
    timed: Query<'w, 's, (&'static Run, &'static Timing)>,
}

/// A script with a time.
struct Entry {
    time: MeanTime,
    /// The text id of its name.
    id: String,
    open: ScriptRequest,
}

impl BestTimes<'_, '_> {
    /// Shows the times one above another, for the side panel.
    pub(super) fn show_list(&self, ui: &mut Ui, panel: &mut PanelContext, rules: Rules) {
        panel.heading(ui, "best-times");
        panel.list(ui, |ui, panel| {
            for Entry { time, id, open } in self.entries(rules) {
                if panel.entry(ui, &id, say!(panel, &id), seconds(panel, time), false).clicked() {
                    panel.send(open);
                }
            }
        });
        // Only a long error, which must be read whole, moves the controls below.
        ui.scope(|ui| {
            ui.set_min_height(NEWS_HEIGHT);
            ui.label(self.news(panel, rules));
        });
    }

    /// Shows the times side by side, for the editor.
    pub(super) fn show_row(&self, ui: &mut Ui, panel: &mut PanelContext, rules: Rules) {
        // A phone's editor has room only for the news of a run. The times are in the side panel.
        if is_narrow(ui.ctx()) {
            if !self.timed.is_empty() {
                ui.label(self.news(panel, rules));
            }
            return;
        }
        ui.horizontal_wrapped(|ui| {
            for Entry { time, id, open } in self.entries(rules) {
                let text = format!("{} {}", say!(panel, &id), seconds(panel, time));
                if logged(&id, ui.add(Button::new(RichText::new(text).small()))).clicked() {
                    panel.send(open);
                }
            }
        });
        ui.label(self.news(panel, rules));
    }

    /// Returns the examples and the player's best, the fastest first.
    fn entries(&self, rules: Rules) -> Vec<Entry> {
        let examples = Example::ALL.map(|example| Entry {
            time: example.mean_time(rules),
            id: format!("example-{}", example.name()),
            open: ScriptRequest::Example(example, rules),
        });
        let own = self.bests.get(rules).map(|best| Entry {
            time: best.time,
            id: "your-best-script".into(),
            open: ScriptRequest::OpenBest(rules),
        });
        let mut entries: Vec<_> = examples.into_iter().chain(own).collect();
        entries.sort_by_key(|entry| entry.time);
        entries
    }

    /// Says how the script that the farm runs has done, or else what the times are.
    fn news(&self, panel: &PanelContext, rules: Rules) -> RichText {
        let faint = |text: String| RichText::new(text).small().weak();
        let farms = MeanTime::FARMS;
        let Some((run, timing)) = self.timed.iter().find(|(run, _)| run.rules == Some(rules))
        else {
            return faint(say!(panel, "timing-explained", farms));
        };
        let file = run.program.as_ref().map_or("", |program| files::file_name(program.name()));
        match timing {
            Timing::Running(_) => faint(say!(panel, "timing-running", file, farms)),
            Timing::Example => faint(say!(panel, "timing-example")),
            Timing::Timed(time) => {
                faint(say!(panel, "timing-done", file, farms, time = seconds(panel, *time)))
            }
            Timing::NewBest(time) => {
                let text = say!(panel, "timing-new-best", farms, time = seconds(panel, *time));
                RichText::new(text).small().color(panel.colour(|colours| colours.accent))
            }
            Timing::Refused(cause) => RichText::new(cause.say(panel.language())).small(),
        }
    }
}

fn seconds(panel: &PanelContext, time: MeanTime) -> String {
    say!(panel, "timing-seconds", seconds = time.to_string())
}
