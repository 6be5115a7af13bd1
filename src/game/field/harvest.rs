//! The harvest, rippling out from the drone. It shows what the drone would take and changes no
//! farm, so a run can go on, or be wound back, afterwards.

use super::{Chore, Cursor, Paddock, lane::Plot, run::Run};
use crate::{
    farm::{Cell, Harvest},
    game::{
        sounds::{Sounds, pan_of_lane},
        stage::{Awake, OnStage, Playback},
    },
    sound::Sound,
};
use bevy::{platform::collections::HashMap, prelude::*};

const SECONDS_A_WAVE: f32 = 0.11;
/// On a big field the waves come faster, so that the ripple takes no longer than this.
const LONGEST_RIPPLE: f32 = 2.2;
const HOP_SECONDS: f32 = 0.5;

/// Harvests in every lane on stage.
#[derive(Event)]
pub(super) struct HarvestNow;

#[derive(Component)]
pub(in crate::game) struct Reaping {
    pub(in crate::game) harvest: Harvest,
    /// When each cactus is taken.
    delays: HashMap<Cell, f32>,
    ripple: f32,
    seconds: f32,
    /// It is shown for as long as the lane stays at this position.
    position: usize,
    by_hand: bool,
}

/// A harvest that was asked for, and will start once the drones have caught up with the playhead.
#[derive(Component)]
struct Requested;

impl Reaping {
    fn new(plot: &Plot, start: Cell) -> Self {
        let harvest = plot.farm.harvest_at(start);
        let waves = harvest.taken.last().map_or(0.0, |taken| f32::from(taken.wave));
        let seconds_a_wave = SECONDS_A_WAVE.min(LONGEST_RIPPLE / waves);
        let delays = harvest
            .taken
            .iter()
            .map(|taken| (taken.cell, f32::from(taken.wave) * seconds_a_wave))
            .collect();
        debug!(amount = harvest.amount(), "harvest");
        Self {
            harvest,
            delays,
            ripple: waves * seconds_a_wave,
            seconds: 0.0,
            position: plot.position,
            by_hand: false,
        }
    }

    /// How far the cactus in `cell` is through its hop, if the ripple has reached it.
    pub(super) fn hop(&self, cell: Cell) -> Option<f32> {
        let since = self.seconds - self.delays.get(&cell)?;
        (since >= 0.0).then(|| (since / HOP_SECONDS).min(1.0))
    }

    /// How many cacti the ripple has reached.
    pub(in crate::game) fn counted(&self) -> usize {
        self.harvest.taken.partition_point(|taken| self.hop(taken.cell).is_some())
    }

    /// From 0 to 1 once the ripple has come to its end.
    pub(super) fn aftermath(&self) -> f32 {
        ((self.seconds - self.ripple) / HOP_SECONDS).clamp(0.0, 1.0)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(request).add_systems(Update, reap.in_set(Chore::Tend));
}

fn request(
    _: On<HarvestNow>,
    lanes: Single<&Children, (With<Paddock>, With<OnStage>)>,
    mut commands: Commands,
) {
    lanes.iter().for_each(|lane| _ = commands.entity(lane).insert(Requested));
}

fn reap(
    paddock: Single<(&Paddock, &Playback, &Children), With<OnStage>>,
    mut lanes: Query<(&Run, &Cursor, &Plot, Option<&mut Reaping>, Has<Requested>)>,
    time: Res<Time>,
    mut sounds: ResMut<Sounds>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let (paddock, playback, children) = *paddock;
    for (place, &lane) in children.into_iter().enumerate() {
        let Ok((run, cursor, plot, reaping, requested)) = lanes.get_mut(lane) else { continue };
        let is_ghost = paddock.plan.is_some() && run.sorter.is_some();
        let ended = cursor.is_at_end(run, playback.time());
        // A script that farms by the game's rules does its own harvesting, and one that failed does none.
        let sorted_for_it = ended
            && run.sorter.is_some()
            && run.rules.is_none()
            && run.error().is_none()
            && !paddock.editing;
        let finished =
            sorted_for_it || (paddock.setup.harvest && playback.is_finished() && !is_ghost);
        let requested = requested && !is_ghost;
        match reaping.filter(|reaping| {
            reaping.position == plot.position && !requested && (finished || reaping.by_hand)
        }) {
            Some(mut reaping) if reaping.aftermath() < 1.0 => reaping.seconds += time.delta_secs(),
            Some(_) => continue,
            None if requested || finished => {
                let flying = plot.farm.drone(cursor.followed).or(plot
                    .farm
                    .drones()
                    .next()
                    .map(|(_, cell)| cell));
                let start = run.last_cell().filter(|_| ended).or(flying).unwrap_or_default();
                let reaping = Reaping { by_hand: requested, ..Reaping::new(plot, start) };
                if (requested || playback.is_audible() || paddock.setup.harvest) && !is_ghost {
                    let share =
                        reaping.harvest.taken.len() as f32 / plot.farm.extent().area() as f32;
                    sounds.play(Sound::Harvest { share }, pan_of_lane(place, children.len()));
                }
                commands.entity(lane).insert(reaping).remove::<Requested>();
            }
            None => {
                commands.entity(lane).remove::<Reaping>();
                continue;
            }
        }
        awake.stay();
    }
}
