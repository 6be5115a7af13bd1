//! Lanes: one farm each, all on their paddock's playhead.

use super::{Paddock, cacti::Garden, drone::Fleet, harvest::Reaping, layout::LaneLayout, run::Run};
use crate::{
    farm::Farm,
    game::{
        Phase,
        stage::{Awake, OnStage, Playback},
    },
};
use bevy::prelude::*;

/// A lane's place in its paddock.
#[derive(Component, Clone, Copy)]
#[require(Name::new("lane"), Transform, Visibility, Garden, Fleet, LaneLayout)]
pub(super) struct Lane(pub(super) usize);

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
    paddock: Single<(Entity, &mut Paddock), With<OnStage>>,
    lanes: Query<(Entity, &ChildOf, &Lane)>,
    mut commands: Commands,
) {
    let (root, mut paddock) = paddock.into_inner();
    if !std::mem::take(&mut paddock.stale) {
        return;
    }
    let mut old =
        lanes.iter().filter(|(_, parent, _)| parent.parent() == root).map(|(lane, ..)| lane);
    for (place, &strategy) in paddock.strategies.iter().enumerate() {
        debug!(strategy = strategy.name(), "lane opened");
        let lane = old.next().unwrap_or_else(|| commands.spawn(ChildOf(root)).id());
        let plot = Plot { farm: Farm::planted(&paddock.field), position: 0, dealt: 0 };
        commands
            .entity(lane)
            .insert((Lane(place), Run::start(strategy, &paddock.field), plot))
            .remove::<Reaping>();
    }
    old.for_each(|lane| commands.entity(lane).despawn());
}

fn follow_runs(
    paddock: Single<(&mut Paddock, &mut Playback, &Children), With<OnStage>>,
    mut runs: Query<&mut Run>,
    mut awake: ResMut<Awake>,
) {
    let (mut paddock, mut playback, lanes) = paddock.into_inner();
    let (mut longest, mut all_complete) = (0.0, true);
    let mut runs = runs.iter_many_mut(lanes);
    while let Some(mut run) = runs.fetch_next() {
        run.poll();
        longest = run.duration().max(longest);
        all_complete &= run.is_complete();
        let record = (run.strategy, run.trace().tally().ticks);
        if playback.time() > 0.0
            && run.is_over_by(playback.time())
            && !paddock.records.contains(&record)
        {
            paddock.records.push(record);
        }
    }
    playback.set_span(0.0, if all_complete { longest } else { 0.0 }, !all_complete);
    paddock.editing &= playback.time() == 0.0;
    if !all_complete {
        awake.stay();
    }
}
