//! The ticks of the runs that have been watched to their end on this field, so that they can be compared.

use super::field_controls::title_of;
use crate::{
    farm::{Reach, trials::Series},
    game::{core::*, farm::*, ui::*},
    script::Sorter,
};
use bevy::{platform::collections::HashMap, prelude::*};

/// The side panel lists at most this many results.
const MOST_SHOWN: usize = 3;

/// The ticks of each run that has been watched to its end on the farm's present field.
#[derive(Component, Default)]
pub struct WatchedTicks {
    /// The field and the reach that the results are for.
    field: Option<(Series, Reach)>,
    /// Each run's ticks, by the name of its strategy or script.
    pub ticks: HashMap<String, u64>,
}

impl WatchedTicks {
    /// Lists the quickest runs, or says what the farm is for while there are none.
    pub(super) fn show(&self, ui: &mut Ui, panel: &PanelContext) {
        if self.ticks.is_empty() {
            return panel.remark(ui, say!(panel, "farm-goal"));
        }
        let mut results: Vec<_> = self.ticks.iter().map(|(name, &ticks)| (ticks, name)).collect();
        results.sort();
        let line = |&(ticks, name): &(u64, &String)| {
            format!("{} {}", title_of(panel, name), grouped(ticks))
        };
        let lines: Vec<_> = results.iter().take(MOST_SHOWN).map(line).collect();
        panel.remark(ui, say!(panel, "ticks-so-far", results = lines.join(" · ")));
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(forget_older_version)
        .add_systems(Update, (forget_other_field, note_results).chain().in_set(FarmSet::Results));
}

/// Forgets the result of a script or of the planner when it starts a new run, because a script may
/// have been edited, and a plan may come out better.
fn forget_older_version(
    started: On<Insert, Run>,
    lanes: Query<(&Run, &ChildOf)>,
    mut sessions: Query<&mut WatchedTicks>,
) {
    if let Ok((run, parent)) = lanes.get(started.entity)
        && let Some(sorter @ (Sorter::Script(_) | Sorter::Planner(_))) = &run.sorter
        && let Ok(mut watched) = sessions.get_mut(parent.parent())
    {
        watched.ticks.remove(sorter.name());
    }
}

/// Forgets all results when the field or the reach changes.
fn forget_other_field(session: Single<(&FarmSession, &mut WatchedTicks), Changed<FarmSession>>) {
    let (session, mut watched) = session.into_inner();
    let field = Some((session.setup.series.clone(), session.setup.reach));
    if watched.field != field {
        watched.field = field;
        watched.ticks.clear();
    }
}

/// Notes the ticks of each sort that the playhead has reached the end of.
fn note_results(
    session: ActiveSession<(&mut WatchedTicks, &Playback, &Children)>,
    runs: Query<&Run>,
) {
    let (mut watched, playback, lanes) = session.into_inner();
    for run in runs.iter_many(lanes) {
        let was_watched = playback.time() > 0.0 && run.is_over_by(playback.time());
        if let Some(sorter) = &run.sorter
            && was_watched
            && run.sorts()
            && run.rules.is_none()
        {
            watched.ticks.insert(sorter.name().into(), run.trace().tally().ticks);
        }
    }
}
