//! A note for each size that is compared, wherever bars are shown or a crane works.

use super::{CactusSize, DronePosition, FarmSession, FarmSet, Lane, Run};
use crate::{
    farm::{Cell, Command, Reach},
    game::core::*,
    scene::FarmView,
    sound::Sound,
};
use bevy::prelude::*;

/// How many of a lane's steps had been done in the last frame.
#[derive(Component, Default)]
pub(super) struct HeardUpTo(usize);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, play_notes.in_set(FarmSet::Results));
}

/// Plays the latest comparison of each lane. A frame may hold thousands, and no ear could part them.
fn play_notes(
    session: ActiveSession<(&FarmSession, &Playback, &Children)>,
    mut lanes: Query<(&Run, &Lane, &mut HeardUpTo)>,
    sizes: Query<&CactusSize>,
    drones: Query<&DronePosition>,
    mut sounds: ResMut<SoundQueue>,
) {
    let (session, playback, children) = *session;
    for (index, &entity) in children.into_iter().enumerate() {
        let Ok((run, lane, mut heard)) = lanes.get_mut(entity) else { continue };
        let before = std::mem::replace(&mut heard.0, lane.steps_done);
        let has_notes = session.view() == FarmView::Bars || run.reach == Reach::Anywhere;
        if !has_notes || !playback.is_audible() || lane.steps_done <= before {
            continue;
        }
        for cell in cells_to_hear(run, lane, before, &drones) {
            if let Some(size) = lane.cactus_at(cell).and_then(|cactus| sizes.get(cactus).ok()) {
                let size = size.0.share_of(run.largest);
                sounds.play(Sound::Compare { size }, pan_of_lane(index, children.len()));
            }
        }
    }
}

/// Returns the cells of the last comparison or swap since the step `before`.
fn cells_to_hear(
    run: &Run,
    lane: &Lane,
    before: usize,
    drones: &Query<&DronePosition>,
) -> Vec<Cell> {
    let trace = run.trace();
    let last = lane.steps_done - 1;
    let Some(step) = trace.step(last) else { return Vec::new() };
    let has_compared = trace.comparisons_at(lane.steps_done) > trace.comparisons_at(before);
    let marked = trace.marks_of(last).and_then(|marks| marks.compared);
    match (step.command, marked) {
        (Command::Compare(cells) | Command::Exchange(cells), _) => cells.into(),
        (Command::SetAside { from: cell, .. } | Command::PutBack { slot: cell, .. }, _) => {
            vec![cell]
        }
        (_, Some(places)) if has_compared => places.map(|x| Cell { x, y: 0 }).into(),
        // A script does not say which cacti it compares, but one is usually under its drone.
        _ if has_compared || step.command.is_swap() => {
            let drone = lane.drones.get(&step.drone).and_then(|&drone| drones.get(drone).ok());
            Vec::from_iter(drone.and_then(|position| position.0))
        }
        _ => Vec::new(),
    }
}
