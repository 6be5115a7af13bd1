//! What makes a lane show its harvest: its run's end, the playhead's end, or the player.

use super::{CodeCursor, FarmSession, FarmSet, FieldEditor, Ghost, Lane, Run};
use crate::{game::core::*, scene::FarmView};
use bevy::prelude::*;

/// Marks a session in which each lane harvests when its run has ended.
#[derive(Component)]
pub struct HarvestAtEnd;

/// Marks a session that harvests when its playhead can go no further, even in the middle of a run.
#[derive(Component)]
pub struct HarvestOnStop;

/// Stops the drones, and harvests where they are.
#[derive(Clone, Debug)]
pub struct HarvestRequest;

impl Request for HarvestRequest {}

/// Why a lane harvests. Where there are several causes, the one listed last here counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum HarvestCause {
    RunEnded,
    PlayheadStopped,
    Asked,
}

/// Says that a lane has a cause to show its harvest in this frame.
#[derive(Message)]
pub(super) struct HarvestDue {
    pub(super) lane: Entity,
    pub(super) cause: HarvestCause,
}

/// The lanes that are not ghosts.
type SolidLanes<'w, 's> = Query<'w, 's, Entity, (With<Lane>, Without<Ghost>)>;

pub(super) fn plugin(app: &mut App) {
    let causes = (harvest_ended_runs, harvest_on_stop);
    app.add_message::<HarvestDue>()
        .add_request(harvest_now)
        .add_systems(Update, causes.after(FarmSet::Cursor).before(FarmSet::Results));
}

fn harvest_ended_runs(
    session: Single<
        (&FarmSession, &Playback, &Children),
        (With<Active>, With<HarvestAtEnd>, Without<FieldEditor>),
    >,
    lanes: Query<(Entity, &Run, &CodeCursor)>,
    mut due: MessageWriter<HarvestDue>,
) {
    let (session, playback, children) = *session;
    // Bars end with their sweep, and colours with the finished picture.
    if matches!(session.view(), FarmView::Bars | FarmView::Colours) {
        return;
    }
    for (lane, run, cursor) in lanes.iter_many(children) {
        if cursor.is_at_end(run, playback.time()) && run.leaves_a_crop() {
            due.write(HarvestDue { lane, cause: HarvestCause::RunEnded });
        }
    }
}

fn harvest_on_stop(
    session: Single<(&Playback, &Children), (With<Active>, With<HarvestOnStop>)>,
    lanes: SolidLanes,
    mut due: MessageWriter<HarvestDue>,
) {
    let (playback, children) = *session;
    if playback.is_finished() {
        for lane in lanes.iter_many(children) {
            due.write(HarvestDue { lane, cause: HarvestCause::PlayheadStopped });
        }
    }
}

fn harvest_now(
    _: In<HarvestRequest>,
    session: Single<(&mut Playback, &Children), (With<Active>, With<FarmSession>)>,
    lanes: SolidLanes,
    mut due: MessageWriter<HarvestDue>,
) -> RequestResult {
    let (mut playback, children) = session.into_inner();
    let destination = playback.destination();
    playback.rest_at(destination);
    for lane in lanes.iter_many(children) {
        due.write(HarvestDue { lane, cause: HarvestCause::Asked });
    }
    Ok(())
}
