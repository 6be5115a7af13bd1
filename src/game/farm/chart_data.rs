//! The measurements that a lane's charts need, made only while a chart wants them.

use super::{CodeCursor, FarmLayout, FarmSession, FarmSet, Run};
use crate::{
    farm::{CactusId, Cell, Visits, Weave},
    game::core::ActiveSession,
    scene::{FarmPart, FarmView},
};
use bevy::{platform::collections::HashMap, prelude::*};

/// A run is cut into at most this many stretches, and its disorder is measured at their ends.
const DISORDER_SAMPLES: usize = 96;

/// What has been measured of a lane's run, for the race's chart, the weave, the heat map and the picture.
#[derive(Component, Default)]
pub struct ChartData {
    /// Samples of the time, as x, and of the pairs out of order then, as y. There are none until
    /// the run is complete.
    pub disorder: Vec<Vec2>,
    pub weave: Option<Weave>,
    pub visits: Option<Visits>,
    /// The cell that each cactus ends in. It is known only for a run that sorts its field.
    pub last_cells: Option<HashMap<CactusId, Cell>>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, measure.in_set(FarmSet::Results));
}

fn measure(
    session: ActiveSession<(&FarmSession, &FarmLayout, &Children)>,
    mut lanes: Query<(&Run, &CodeCursor, &mut ChartData)>,
) {
    let (session, layout, children) = *session;
    let has_chart = *layout == FarmLayout::Race && session.setup.shows(FarmPart::Chart);
    let mut lanes = lanes.iter_many_mut(children);
    while let Some((run, cursor, mut chart_data)) = lanes.fetch_next() {
        let trace = run.trace();
        if has_chart && run.is_complete() && chart_data.disorder.is_empty() {
            let first = trace.earliest();
            let steps = trace.len() - trace.earliest();
            let samples = DISORDER_SAMPLES.min(steps).max(1);
            let sample = |position| {
                vec2(run.time_at(position) as f32, trace.farm_at(position).disorder() as f32)
            };
            chart_data.disorder =
                (0..=samples).map(|nth| sample(first + steps * nth / samples)).collect();
        }
        match session.view() {
            FarmView::Heat => {
                let visits = chart_data.visits.get_or_insert_with(|| Visits::new(trace));
                visits.count_to(trace, cursor.steps_due);
            }
            FarmView::Weave if run.is_complete() => {
                chart_data.weave.get_or_insert_with(|| Weave::of(trace));
            }
            FarmView::Colours if run.sorts() => {
                let last_cells = || trace.end().cacti().map(|(cell, it)| (it.id, cell)).collect();
                chart_data.last_cells.get_or_insert_with(last_cells);
            }
            _ => {}
        }
    }
}
