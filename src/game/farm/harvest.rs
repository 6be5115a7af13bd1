//! The harvest, rippling out from the drone. It shows what the drone would take and changes no
//! entity, so a run can go on, or be wound back, afterwards.

use super::{
    CodeCursor, FarmEntities, FarmSet, Ghost, Lane, Run,
    harvest_causes::{HarvestCause, HarvestDue},
};
use crate::{
    farm::{Cell, Farm, Harvest, Taken},
    game::core::*,
    sound::Sound,
};
use bevy::{platform::collections::HashMap, prelude::*};

/// How long the ripple takes to spread by one cell.
const SECONDS_PER_WAVE: f32 = 0.11;
/// On a big field the waves come faster, so that the ripple takes no longer than this.
const LONGEST_RIPPLE: f32 = 2.2;
/// How long a cactus hops when the ripple reaches it.
const HOP_SECONDS: f32 = 0.5;
/// How long a cactus takes to fly from its cell to the counter.
const FLIGHT_SECONDS: f32 = 0.7;

/// A harvest that is being shown on a lane.
#[derive(Component)]
pub struct HarvestAnimation {
    pub harvest: Harvest,
    /// How many cacti are out of order in the whole field. The harvest's blockers are only those of
    /// them that the ripple meets.
    pub out_of_order: usize,
    /// How many seconds after the start each cactus is taken.
    delays: HashMap<Cell, f32>,
    /// How many seconds the ripple takes to reach its last cactus.
    ripple_seconds: f32,
    /// How long the harvest has been shown.
    seconds: f32,
    /// The harvest is shown for as long as the lane stays at this step.
    steps_done: usize,
    cause: HarvestCause,
}

impl HarvestAnimation {
    fn new(farm: &Farm, start: Cell, steps_done: usize, cause: HarvestCause) -> Self {
        let harvest = farm.harvest_at(start);
        let is_out_of_order = |&cell: &Cell| farm.cactus(cell).is_some() && !farm.in_order(cell);
        let out_of_order = farm.extent().cells().filter(is_out_of_order).count();
        let waves = harvest.taken.last().map_or(0.0, |taken| f32::from(taken.wave));
        let seconds_per_wave = SECONDS_PER_WAVE.min(LONGEST_RIPPLE / waves);
        let delays = harvest
            .taken
            .iter()
            .map(|taken| (taken.cell, f32::from(taken.wave) * seconds_per_wave))
            .collect();
        debug!(amount = harvest.amount(), "harvest");
        Self {
            harvest,
            out_of_order,
            delays,
            ripple_seconds: waves * seconds_per_wave,
            seconds: 0.0,
            steps_done,
            cause,
        }
    }

    /// How far the cactus in `cell` is through its hop, if the ripple has reached it.
    pub fn hop(&self, cell: Cell) -> Option<f32> {
        let since = self.seconds - self.delays.get(&cell)?;
        (since >= 0.0).then(|| (since / HOP_SECONDS).min(1.0))
    }

    /// How far the crop of `cell` has come on its way to the counter, if it has set out.
    pub fn flight(&self, cell: Cell) -> Option<f32> {
        let since = self.seconds - self.delays.get(&cell)?;
        (since >= 0.0).then(|| (since / FLIGHT_SECONDS).min(1.0))
    }

    /// How many cacti have reached the counter. The one under the drone counts at once.
    pub fn counted(&self) -> usize {
        let has_arrived = |taken: &Taken| taken.wave == 0 || self.flight(taken.cell) == Some(1.0);
        self.harvest.taken.partition_point(has_arrived)
    }

    /// How far the last hops and flights have come, from 0 when the ripple reaches its end, to 1.
    pub fn ending(&self) -> f32 {
        ((self.seconds - self.ripple_seconds) / (FLIGHT_SECONDS + HOP_SECONDS)).clamp(0.0, 1.0)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (start_and_end_harvests, animate_harvests).chain().in_set(FarmSet::Results),
    );
}

/// Shows a harvest for as long as it is due. One that the player asked for stays until the drone moves.
fn start_and_end_harvests(
    mut due: MessageReader<HarvestDue>,
    session: ActiveSession<(&Playback, &Children)>,
    lanes: Query<(&Run, &CodeCursor, &Lane, Option<&HarvestAnimation>, Has<Ghost>)>,
    mut sounds: ResMut<SoundQueue>,
    mut entities: FarmEntities,
) {
    let (playback, children) = *session;
    let due: Vec<_> = due.read().collect();
    for (place, &entity) in children.into_iter().enumerate() {
        let Ok((run, cursor, lane, shown, is_ghost)) = lanes.get(entity) else { continue };
        let cause = due.iter().filter(|due| due.lane == entity).map(|due| due.cause).max();
        let current = shown.filter(|shown| shown.steps_done == lane.steps_done);
        match (cause, current) {
            // A harvest that is still due goes on, unless the player has asked for it again.
            (Some(cause), Some(_)) if cause != HarvestCause::Asked => {}
            (None, Some(current)) if current.cause == HarvestCause::Asked => {}
            (None, _) if shown.is_some() => {
                entities.commands.entity(entity).remove::<HarvestAnimation>();
            }
            (None, _) => {}
            (Some(cause), _) => {
                let farm = entities.read(lane);
                let start = starting_cell(&farm, run, cursor, playback.time());
                let animation = HarvestAnimation::new(&farm, start, lane.steps_done, cause);
                let is_reached_silently = cause == HarvestCause::RunEnded && !playback.is_audible();
                if !is_ghost && !is_reached_silently {
                    let share = animation.harvest.taken.len() as f32 / lane.extent.area() as f32;
                    sounds.play(Sound::Harvest { share }, pan_of_lane(place, children.len()));
                }
                entities.commands.entity(entity).insert(animation);
            }
        }
    }
}

/// The cell under the drone. A script's drone has left by the end, so then it is the cell where it was last.
fn starting_cell(farm: &Farm, run: &Run, cursor: &CodeCursor, time: f64) -> Cell {
    if cursor.is_at_end(run, time)
        && let Some(last) = run.last_cell()
    {
        return last;
    }
    let any_drone = farm.drones().next().map(|(_, cell)| cell);
    farm.drone(cursor.followed).or(any_drone).unwrap_or_default()
}

fn animate_harvests(
    lanes: ActiveSession<&Children>,
    mut animations: Query<&mut HarvestAnimation>,
    time: Res<Time>,
    settings: Res<Preferences>,
    mut activity: ResMut<Activity>,
) {
    let seconds = if settings.reduced_motion { f32::INFINITY } else { time.delta_secs() };
    let mut animations = animations.iter_many_mut(*lanes);
    while let Some(mut animation) = animations.fetch_next() {
        if animation.ending() >= 1.0 {
            continue;
        }
        activity.redraw();
        // A new harvest's first frame may follow a long sleep, which must not count.
        if !animation.is_changed() {
            animation.seconds += seconds;
        }
    }
}
