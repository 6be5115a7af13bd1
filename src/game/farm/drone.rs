//! The drones' queues of commands, and the drone system that executes them.

use super::{
    CodeCursor, Crane, Drone, FarmEntities, FarmSession, FarmSet, Ghost, Lane, Run,
    farm_patch::FarmPatch,
};
use crate::{
    farm::{Cell, Command, DroneId, Farm, Reach, Step},
    game::core::*,
    scene::FarmView,
    sound::Sound,
};
use bevy::prelude::*;
use std::collections::{BTreeMap, VecDeque};

/// How many commands each drone is given beyond those that are due.
const LOOKAHEAD: usize = 16;
/// A playhead more steps ahead than this is reached by a seek, and not by executing them.
const MOST_STEPS_A_FRAME: usize = 1 << 16;
/// How many steps a seek looks back for each drone's last command.
const LOOKBACK: usize = 128;

/// A step of the trace that has been handed to its drone.
#[derive(Clone, Copy, Debug)]
pub struct QueuedCommand {
    /// The step's index in the trace.
    pub position: usize,
    pub step: Step,
}

/// What a drone will do next, soonest first.
#[derive(Component, Default)]
pub struct CommandQueue(pub VecDeque<QueuedCommand>);

/// A drone's last action, and the cell where it began. The picture animates it.
#[derive(Component, Clone, Copy, Default)]
pub struct LastCommand(Option<(QueuedCommand, Cell)>);

/// How far the trace has been handed to a lane's drones. `None` asks for a seek.
#[derive(Component, Default)]
pub(super) struct QueuedUpTo(Option<usize>);

impl LastCommand {
    /// Applies a command to `farm` with [`Farm::apply`], and remembers it if it is an action.
    fn execute(&mut self, queued: QueuedCommand, farm: &mut Farm) {
        let Step { drone, command, .. } = queued.step;
        if !matches!(command, Command::Ripen(_) | Command::Wait(_)) {
            self.0 = farm.drone(drone).map(|cell| (queued, cell));
        }
        farm.apply(drone, command);
    }

    /// The step still being animated at `time`, where it began, and how far it has come.
    pub fn under_way(self, run: &Run, time: f64) -> Option<(Step, Cell, f32)> {
        let (queued, from) = self.0?;
        let progress = run.progress(queued.position, time);
        (progress < 1.0).then_some((queued.step, from, progress))
    }
}

/// The trace's steps at these positions, as far as the trace goes.
fn commands_in(run: &Run, range: std::ops::Range<usize>) -> impl Iterator<Item = QueuedCommand> {
    range.map_while(|position| Some(QueuedCommand { position, step: run.trace().step(position)? }))
}

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Drone, CommandQueue>();
    app.register_required_components::<Drone, LastCommand>();
    app.add_systems(Update, (seek_lanes, fill_queues).chain().in_set(FarmSet::Queue))
        .add_systems(Update, execute_commands.in_set(FarmSet::Drones));
}

/// Sets a lane's entities from the trace, when its run is new or the playhead has jumped.
fn seek_lanes(
    session: ActiveSession<(&Playback, &Children)>,
    mut lanes: Query<(Entity, &Run, &CodeCursor, &mut Lane, &mut QueuedUpTo)>,
    mut entities: FarmEntities,
) {
    let (playback, children) = *session;
    let mut lanes = lanes.iter_many_mut(children);
    while let Some((entity, run, cursor, mut lane, mut queued)) = lanes.fetch_next() {
        let trace = run.trace();
        let due = cursor.steps_due;
        let is_new = queued.0.is_none();
        // A new run starts at the playhead, so that the step under way is executed and heard.
        let from = if is_new { playback.time() as usize } else { lane.steps_done };
        let is_near = from >= trace.earliest() && (from..from + MOST_STEPS_A_FRAME).contains(&due);
        if is_near && !is_new {
            continue;
        }
        let target = if is_near { from } else { due };
        let start = target.saturating_sub(LOOKBACK).max(trace.earliest());
        let mut farm = trace.farm_at(start);
        let mut last = BTreeMap::<DroneId, LastCommand>::new();
        for command in commands_in(run, start..target) {
            let last_of_drone = last.entry(command.step.drone).or_default();
            last_of_drone.execute(command, &mut farm);
        }
        if is_new {
            // A new run may have fewer drones than the last.
            for (_, drone) in lane.drones.extract_if(.., |&id, _| id != DroneId::FIRST) {
                entities.commands.entity(drone).despawn();
            }
        }
        entities.write(&farm, entity, &mut lane);
        lane.steps_done = target;
        queued.0 = Some(target);
        for (id, &drone) in &lane.drones {
            let last = last.remove(id).unwrap_or_default();
            entities
                .commands
                .entity(drone)
                .insert((CommandQueue::default(), last))
                .remove::<Crane>()
                .insert_if(Crane, || run.reach == Reach::Anywhere);
        }
    }
}

/// Hands each drone its commands from the trace: those that are due, and a few more to show.
fn fill_queues(
    children: ActiveSession<&Children>,
    mut lanes: Query<(Entity, &Run, &CodeCursor, &mut Lane, &mut QueuedUpTo)>,
    positions: Query<&super::DronePosition>,
    mut commands: Commands,
) {
    let mut lanes = lanes.iter_many_mut(*children);
    while let Some((entity, run, cursor, mut lane, mut queued)) = lanes.fetch_next() {
        let places = positions.iter_many(lane.drones.values());
        let flying = places.filter(|place| place.0.is_some()).count();
        let wanted = cursor.steps_due + LOOKAHEAD * flying.max(1);
        let mut by_drone = BTreeMap::<DroneId, Vec<QueuedCommand>>::new();
        for command in commands_in(run, queued.0.unwrap_or_default()..wanted) {
            by_drone.entry(command.step.drone).or_default().push(command);
            queued.0 = Some(command.position + 1);
        }
        for (id, for_drone) in by_drone {
            let drone = lane.drone(id, entity, &mut commands);
            let mut drone = commands.entity(drone);
            drone.entry::<CommandQueue>().and_modify(|mut queue| queue.0.extend(for_drone));
        }
    }
}

/// The drone system: takes the commands that are due from the drones' queues, and applies them to the
/// components of the cells that they reach. At the default pace one command is due each frame.
fn execute_commands(
    session: ActiveSession<(&FarmSession, &Playback, &Children)>,
    mut lanes: Query<(&Run, &CodeCursor, &mut Lane, Has<Ghost>)>,
    mut drones: Query<(&mut CommandQueue, &mut LastCommand)>,
    mut entities: FarmEntities,
    mut sounds: ResMut<SoundQueue>,
) {
    let (session, playback, children) = *session;
    for (index, &entity) in children.into_iter().enumerate() {
        let Ok((run, cursor, mut lane, is_ghost)) = lanes.get_mut(entity) else { continue };
        if lane.steps_done == cursor.steps_due {
            continue;
        }
        let mut patch = FarmPatch::new(&lane, &entities);
        let mut last_swapped = None;
        // Drones share the field, so the trace says whose turn it is.
        while lane.steps_done < cursor.steps_due
            && let Some(Step { drone: id, .. }) = run.trace().step(lane.steps_done)
            && let Some(&drone) = lane.drones.get(&id)
            && let Ok((mut queue, mut last)) = drones.get_mut(drone)
            && let Some(command) = queue.0.pop_front()
        {
            patch.read_for(command.step, &lane, &entities);
            let farm = &mut patch.farm;
            if let Command::Swap(_) = command.step.command {
                last_swapped = farm.drone(id).and_then(|cell| farm.cactus(cell));
            }
            last.execute(command, farm);
            lane.steps_done += 1;
        }
        patch.write(entity, &mut lane, &mut entities);
        // Bars sound their comparisons instead.
        if let Some(cactus) = last_swapped
            && session.view() != FarmView::Bars
            && playback.is_audible()
            && !is_ghost
        {
            let size = cactus.size.share_of(run.largest);
            sounds.play(Sound::Swap { size }, pan_of_lane(index, children.len()));
        }
    }
}
