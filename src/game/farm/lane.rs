//! Starting each lane's run, and keeping the playhead within what the runs have made so far.

use super::{ChartData, CodeCursor, FarmSession, HarvestAnimation, Lane, QueuedUpTo, Run};
use crate::{farm::DroneId, game::core::*, script::Sorter};
use bevy::prelude::*;

/// A session on another screen keeps its runs only if they have at most this many steps in all.
const MOST_HIDDEN_STEPS: usize = 2_000_000;

pub(super) fn plugin(app: &mut App) {
    let systems = (drop_hidden_runs, start_runs, poll_runs.pipe(show_problem), list_jobs);
    app.add_systems(Update, systems.chain().in_set(Phase::Prepare));
}

/// Long runs are made again when their screen comes back, if they will come out the same.
/// Those that the player is debugging stay, or their places in the code would be lost.
fn drop_hidden_runs(
    sessions: Query<(Entity, &mut FarmSession, &Children), Without<Active>>,
    lanes: Query<(&Run, &CodeCursor)>,
    mut commands: Commands,
) {
    let can_be_dropped = |(run, cursor): (&Run, &CodeCursor)| {
        run.can_be_repeated() && !cursor.is_pinned() && cursor.followed == DroneId::FIRST
    };
    for (entity, mut session, children) in sessions {
        let steps: usize = lanes.iter_many(children).map(|(run, _)| run.trace().len()).sum();
        if steps > MOST_HIDDEN_STEPS
            && session.breakpoints.is_empty()
            && lanes.iter_many(children).all(can_be_dropped)
        {
            session.needs_new_runs = true;
            session.is_catching_up = true;
            commands.entity(entity).despawn_children();
        }
    }
}

/// A session's children are its lanes. They are used again, so that a new strategy moves the same
/// cactus entities.
fn start_runs(
    session: ActiveSession<(Entity, &mut FarmSession, Option<&Children>)>,
    mut commands: Commands,
) {
    let (root, mut session, lanes) = session.into_inner();
    if !std::mem::take(&mut session.needs_new_runs) {
        return;
    }
    let mut old = lanes.into_iter().flatten().copied();
    let by_hand = session.plan.as_ref().map(|plan| Run::by_hand(session.flown(plan.len())));
    let others = session.setup.sorters.iter().enumerate().map(|(lane, sorter)| {
        let mut run = Run::start(sorter, &session);
        run.given_name = session.setup.looks.names.get(lane).cloned();
        run
    });
    for run in by_hand.into_iter().chain(others) {
        debug!(strategy = run.sorter.as_ref().map(Sorter::short_name), "lane opened");
        let new_lane = || commands.spawn((Lane::default(), ChildOf(root))).id();
        let lane = old.next().unwrap_or_else(new_lane);
        let fresh = (run, QueuedUpTo::default(), CodeCursor::default(), ChartData::default());
        commands.entity(lane).insert(fresh).remove::<HarvestAnimation>();
    }
    old.for_each(|lane| commands.entity(lane).despawn());
}

/// The playhead may go as far as every run is known, and as far back as every run is remembered.
fn poll_runs(
    session: ActiveSession<(&mut FarmSession, &mut Playback, &Children)>,
    mut lanes: Query<(&mut Run, &CodeCursor)>,
    mut activity: ResMut<Activity>,
) -> RequestResult {
    let (mut session, mut playback, children) = session.into_inner();
    let mut start = 0.0;
    let mut end = 0.0;
    let mut on_a_line = false;
    let mut known = f64::INFINITY;
    let mut known_by_hand = f64::INFINITY;
    let mut lanes = lanes.iter_many_mut(children);
    while let Some((mut run, cursor)) = lanes.fetch_next() {
        run.poll(cursor.steps_due)?;
        start = run.beginning().max(start);
        end = run.duration().max(end);
        on_a_line |= cursor.is_pinned();
        if !run.is_complete() {
            known = run.duration().min(known);
        }
        if run.is_busy() {
            activity.wait_for_work();
        }
        let was_watched = playback.time() > 0.0 && run.sorts() && run.is_over_by(playback.time());
        match &run.sorter {
            None => known_by_hand = run.duration(),
            Some(sorter) if was_watched && run.rules.is_none() => {
                session.finished_ticks.insert(sorter.name().into(), run.trace().tally().ticks);
            }
            Some(_) => {}
        }
    }
    session.is_catching_up &= known < playback.time();
    if !session.is_catching_up {
        // A script can have lines after its last command. From one of those, Play must not start again.
        playback.set_span(start, known.min(end).min(known_by_hand), known.is_finite() || on_a_line);
    }
    playback.ticks_per_unit = session.clock().ticks_per_unit();
    session.editing &= playback.time() == 0.0;
    session.has_stepped |= on_a_line;
    Ok(())
}

fn list_jobs(
    sessions: Query<(&Session, &Children)>,
    runs: Query<&Run>,
    mut activity: ResMut<Activity>,
) {
    for (session, lanes) in sessions {
        runs.iter_many(lanes).for_each(|run| run.list_job(session.0, &mut activity));
    }
}
