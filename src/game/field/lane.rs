//! Lanes: one farm each, all on their paddock's playhead.

use super::{
    Cursor, Paddock, cacti::Garden, drone::Fleet, harvest::Reaping, measures::Measures, run::Run,
};
use crate::{
    farm::Farm,
    game::{
        Phase,
        stage::{Awake, OnStage, Playback},
    },
    script::Sorter,
};
use bevy::prelude::*;

/// A paddock's children are its lanes, in the order of its strategies.
#[derive(Component)]
#[require(Name::new("lane"), Transform, Visibility, Garden, Fleet)]
pub(super) struct Lane;

/// A lane's farm, as its drones have left it.
#[derive(Component)]
pub(in crate::game) struct Plot {
    pub(in crate::game) farm: Farm,
    /// The steps of the trace that have been carried out.
    pub(in crate::game) position: usize,
    /// The steps that have been handed to the drones.
    pub(super) dealt: usize,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (open_lanes, follow_runs).chain().after(Phase::Act).before(Phase::Clock),
    );
}

/// Lanes are used again, so that a new strategy moves the same cactus entities.
fn open_lanes(
    paddock: Single<(Entity, &mut Paddock, &Playback, Option<&Children>), With<OnStage>>,
    mut commands: Commands,
) {
    let (root, mut paddock, playback, lanes) = paddock.into_inner();
    if !std::mem::take(&mut paddock.stale) {
        return;
    }
    let mut old = lanes.into_iter().flatten().copied();
    let by_hand = paddock.plan.as_ref().map(|plan| Run::by_hand(paddock.flown(plan.len())));
    for run in by_hand
        .into_iter()
        .chain(paddock.setup.sorters.iter().map(|sorter| Run::start(sorter, &paddock)))
    {
        debug!(strategy = run.sorter.as_ref().map(Sorter::short_name), "lane opened");
        let lane = old.next().unwrap_or_else(|| commands.spawn((Lane, ChildOf(root))).id());
        let position = (playback.time() as usize).min(run.trace().len());
        let plot = Plot { farm: run.trace().farm_at(position), position, dealt: position };
        commands
            .entity(lane)
            .insert((run, plot, Cursor::default(), Measures::default()))
            .remove::<Reaping>();
    }
    old.for_each(|lane| commands.entity(lane).despawn());
}

/// The playhead may go as far as every lane is known, and as far back as each is remembered.
fn follow_runs(
    paddock: Single<(&mut Paddock, &mut Playback, &Children), With<OnStage>>,
    mut lanes: Query<(&mut Run, &Cursor)>,
    mut awake: ResMut<Awake>,
) {
    let (mut paddock, mut playback, children) = paddock.into_inner();
    let (mut start, mut end, mut known, mut on_a_line) = (0.0, 0.0, f64::INFINITY, false);
    let mut known_by_hand = f64::INFINITY;
    let mut lanes = lanes.iter_many_mut(children);
    while let Some((mut run, cursor)) = lanes.fetch_next() {
        run.poll(cursor.position);
        (start, end) = (run.beginning().max(start), run.duration().max(end));
        on_a_line |= cursor.is_pinned();
        if !run.is_complete() {
            known = run.duration().min(known);
        }
        if run.is_busy() {
            awake.stay();
        }
        let Some(sorter) = &run.sorter else {
            known_by_hand = run.duration();
            continue;
        };
        let record = (sorter.name().to_owned(), run.trace().tally().ticks);
        if playback.time() > 0.0
            && run.sorts()
            && run.is_over_by(playback.time())
            && !paddock.records.contains(&record)
        {
            // A plan that was cut short is made again in full when the race changes.
            paddock.records.retain(|(name, _)| *name != record.0);
            paddock.records.push(record);
        }
    }
    // Lines may follow the last step, and playing on from one of them is not playing again.
    playback.set_span(start, known.min(end).min(known_by_hand), known.is_finite() || on_a_line);
    playback.ticks_a_unit = paddock.clock().ticks_a_unit();
    paddock.editing &= playback.time() == 0.0;
}
