//! The sweep along the bars of a row that has just been sorted, which sounds them from low to high.

use super::{CactusSize, CodeCursor, FarmSession, FarmSet, Lane, Run};
use crate::{farm::Cell, game::core::*, scene::FarmView, sound::Sound};
use bevy::prelude::*;

/// How long the sweep takes from one end of the row to the other.
const CROSSING_SECONDS: f32 = 1.1;
/// The glow behind the sweep's head is this share of the row long.
const TRAIL: f32 = 0.3;

/// The sweep of a lane that rests at its sorted end.
#[derive(Component)]
pub struct Sweep {
    /// How far along the row the head is. It goes past 1, until its trail has left the row too.
    head: f32,
    /// Whether the end was reached by playing. A jump to the end is silent.
    is_audible: bool,
}

impl Sweep {
    /// Returns how brightly the place at this `share` of the row glows, from 1 at the head to 0. It is
    /// `None` where the sweep has not yet been.
    pub fn glow(&self, share: f32) -> Option<f32> {
        (share <= self.head).then(|| (1.0 - (self.head - share) / TRAIL).max(0.0))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (start_and_end, advance).chain().in_set(FarmSet::Results));
}

fn start_and_end(
    session: ActiveSession<(&FarmSession, &Playback, &Children)>,
    lanes: Query<(Entity, &Run, &CodeCursor, Has<Sweep>)>,
    mut commands: Commands,
) {
    let (session, playback, children) = *session;
    for (lane, run, cursor, has_sweep) in lanes.iter_many(children) {
        let is_sorted = run.sorts() && cursor.is_at_end(run, playback.time());
        let is_due = is_sorted && session.view() == FarmView::Bars;
        if is_due && !has_sweep {
            commands.entity(lane).insert(Sweep { head: 0.0, is_audible: playback.is_audible() });
        } else if has_sweep && !is_due {
            commands.entity(lane).remove::<Sweep>();
        }
    }
}

fn advance(
    children: ActiveSession<&Children>,
    mut lanes: Query<(&Run, &Lane, &mut Sweep)>,
    sizes: Query<&CactusSize>,
    time: Res<Time>,
    settings: Res<Preferences>,
    mut activity: ResMut<Activity>,
    mut sounds: ResMut<SoundQueue>,
) {
    let seconds = if settings.reduced_motion { f32::INFINITY } else { time.delta_secs() };
    for (index, &entity) in children.into_iter().enumerate() {
        let Ok((run, lane, mut sweep)) = lanes.get_mut(entity) else { continue };
        if sweep.head >= 1.0 + TRAIL {
            continue;
        }
        activity.redraw();
        // A new sweep's first frame may follow a long sleep, which must not count.
        if !sweep.is_added() {
            sweep.head += seconds / CROSSING_SECONDS;
        }
        let x = (sweep.head * f32::from(lane.extent.width())) as u8;
        if sweep.is_audible
            && x < lane.extent.width()
            && let Some(size) = lane.cactus_at(Cell { x, y: 0 }).and_then(|it| sizes.get(it).ok())
        {
            let size = size.0.share_of(run.largest);
            sounds.play(Sound::Compare { size }, pan_of_lane(index, children.len()));
        }
    }
}
