//! Starting each lane's run, and keeping the playhead within what the runs have made so far.

use super::{
    ChartData, CodeCursor, Debugger, FarmSession, Ghost, HandFlown, HarvestAnimation, Lane,
    QueuedUpTo, Run, Sweep, comparison_notes::HeardUpTo,
};
use crate::{farm::DroneId, game::core::*, script::Sorter};
use bevy::prelude::*;

/// A session on another screen keeps its runs only if they have at most this many steps in all.
const MOST_HIDDEN_STEPS: usize = 2_000_000;

/// Marks a session whose runs were dropped to save memory, until new ones have reached its playhead.
#[derive(Component)]
struct CatchingUp;

pub(super) fn plugin(app: &mut App) {
    let systems = (drop_hidden_runs, start_runs, poll_runs.pipe(show_problem), list_jobs);
    app.add_systems(Update, systems.chain().in_set(Phase::Prepare));
}

/// Drops the long runs of hidden sessions. They are made again when their screen comes back, so
/// only those that will come out the same are dropped. Those that the player is debugging stay, or
/// their places in the code would be lost.
fn drop_hidden_runs(
    sessions: Query<(Entity, &mut FarmSession, Option<&Debugger>, &Children), Without<Active>>,
    lanes: Query<(&Run, &CodeCursor)>,
    mut commands: Commands,
) {
    let can_be_dropped = |(run, cursor): (&Run, &CodeCursor)| {
        run.can_be_repeated() && !cursor.is_pinned() && cursor.followed == DroneId::FIRST
    };
    for (entity, mut session, debugger, children) in sessions {
        let steps: usize = lanes.iter_many(children).map(|(run, _)| run.trace().len()).sum();
        let has_breakpoints = debugger.is_some_and(|debugger| !debugger.breakpoints.is_empty());
        if steps > MOST_HIDDEN_STEPS
            && !has_breakpoints
            && lanes.iter_many(children).all(can_be_dropped)
        {
            session.needs_new_runs = true;
            commands.entity(entity).insert(CatchingUp).despawn_children();
        }
    }
}

/// Gives each lane a new run. The lanes are used again, so that a new strategy moves the same cactus entities.
fn start_runs(
    session: ActiveSession<(Entity, &mut FarmSession, Option<&Children>)>,
    extras: ActiveSession<(Option<&HandFlown>, Has<Debugger>)>,
    mut commands: Commands,
) {
    let (root, mut session, lanes) = session.into_inner();
    if !session.needs_new_runs {
        return;
    }
    session.needs_new_runs = false;
    let (hand_flown, lights_lines) = *extras;
    let mut runs = Vec::new();
    if let Some(flown) = hand_flown {
        runs.push(Run::by_hand(flown.trace(&session.field, flown.plan.len())));
    }
    let fields = session.setup.column_fields();
    for (index, sorter) in session.setup.sorters.iter().enumerate() {
        for field in &fields {
            let mut run = Run::start(sorter, field.clone(), &session, lights_lines);
            run.given_name = session.setup.looks.names.get(index).cloned();
            runs.push(run);
        }
    }
    let mut old_lanes = lanes.into_iter().flatten().copied();
    for run in runs {
        debug!(strategy = run.sorter.as_ref().map(Sorter::short_name), "lane opened");
        let is_ghost = hand_flown.is_some() && run.sorter.is_some();
        let new_lane = || commands.spawn((Lane::default(), ChildOf(root))).id();
        let lane = old_lanes.next().unwrap_or_else(new_lane);
        commands
            .entity(lane)
            .insert((run, QueuedUpTo::default(), CodeCursor::default(), ChartData::default()))
            .insert(HeardUpTo::default())
            .remove::<(Ghost, HarvestAnimation, Sweep)>()
            .insert_if(Ghost, || is_ghost);
    }
    for spare in old_lanes {
        commands.entity(spare).despawn();
    }
}

/// Takes in new steps. The playhead may go as far as every run is known, and as far back as every run is remembered.
fn poll_runs(
    session: ActiveSession<(Entity, &FarmSession, &mut Playback, &Children, Has<CatchingUp>)>,
    mut lanes: Query<(&mut Run, &CodeCursor, Has<Ghost>)>,
    mut activity: ResMut<Activity>,
    mut commands: Commands,
) -> RequestResult {
    let (root, session, mut playback, children, is_catching_up) = session.into_inner();
    let mut start = 0.0;
    let mut end = 0.0;
    // The playhead must not pass the end of any run that is still being made.
    let mut known = f64::INFINITY;
    let mut is_pinned_to_a_line = false;
    let mut lanes = lanes.iter_many_mut(children);
    while let Some((mut run, cursor, is_ghost)) = lanes.fetch_next() {
        run.poll(cursor.steps_due)?;
        start = run.beginning().max(start);
        if !is_ghost {
            end = run.duration().max(end);
        }
        if !run.is_complete() {
            known = run.duration().min(known);
        }
        is_pinned_to_a_line |= cursor.is_pinned();
        if run.is_busy() {
            activity.wait_for_work();
        }
    }
    playback.ticks_per_unit = session.setup.running_clock().ticks_per_unit();
    if is_catching_up {
        // Setting the span now would pull the playhead back from where the player left it.
        if known < playback.time() {
            return Ok(());
        }
        commands.entity(root).remove::<CatchingUp>();
    }
    let is_being_made = known.is_finite();
    // A script can have lines after its last command. From one of those, Play must not start again.
    playback.set_span(start, known.min(end), is_being_made || is_pinned_to_a_line);
    Ok(())
}

/// Lists the planner's searches on every screen, so that the player can see and cancel them.
fn list_jobs(
    sessions: Query<(&Session, &Children)>,
    runs: Query<&Run>,
    mut activity: ResMut<Activity>,
) {
    for (session, lanes) in sessions {
        for run in runs.iter_many(lanes) {
            run.list_job(session.0, &mut activity);
        }
    }
}
