//! The measurements that a lane's charts need, made only while a chart wants them.

use super::{Chore, Cursor, Paddock, Run};
use crate::{
    farm::{Visits, Weave},
    game::stage::OnStage,
    scene::FarmView,
};
use bevy::prelude::*;

const DISORDER_SAMPLES: usize = 96;

#[derive(Component, Default)]
pub(super) struct Measures {
    /// Time, and the pairs out of order then. Empty until the run is complete.
    pub(super) disorder: Vec<Vec2>,
    pub(super) weave: Option<Weave>,
    pub(super) visits: Option<Visits>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, measure.in_set(Chore::Tend));
}

fn measure(
    paddock: Single<(&Paddock, &Children), With<OnStage>>,
    mut lanes: Query<(&Run, &Cursor, &mut Measures)>,
) {
    let (paddock, children) = *paddock;
    let mut lanes = lanes.iter_many_mut(children);
    while let Some((run, cursor, mut measures)) = lanes.fetch_next() {
        let trace = run.trace();
        if paddock.is_race() && run.is_complete() && measures.disorder.is_empty() {
            let (first, steps) = (trace.earliest(), trace.len() - trace.earliest());
            let samples = DISORDER_SAMPLES.min(steps).max(1);
            let sample = |position| {
                vec2(run.time_at(position) as f32, trace.farm_at(position).disorder() as f32)
            };
            measures.disorder =
                (0..=samples).map(|nth| sample(first + steps * nth / samples)).collect();
        }
        match paddock.view() {
            FarmView::Heat => measures
                .visits
                .get_or_insert_with(|| Visits::new(trace))
                .count_to(trace, cursor.position),
            FarmView::Weave | FarmView::Bars if run.is_complete() => {
                _ = measures.weave.get_or_insert_with(|| Weave::of(trace))
            }
            _ => {}
        }
    }
}
