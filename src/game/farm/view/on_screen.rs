//! The active farm's components, gathered for the systems that draw them.

use super::LaneLayout;
use crate::{
    farm::{Cell, DroneId, Pass, Size},
    game::{core::*, farm::*},
    scene::FarmPart,
};
use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};

/// All that there is to draw of a lane, apart from its cacti and drones.
#[derive(QueryData)]
pub(super) struct LaneParts {
    pub(super) run: &'static Run,
    pub(super) state: &'static Lane,
    pub(super) cursor: &'static CodeCursor,
    pub(super) chart_data: &'static ChartData,
    pub(super) layout: &'static LaneLayout,
    pub(super) is_ghost: Has<Ghost>,
    pub(super) harvesting: Option<&'static HarvestAnimation>,
    pub(super) sweep: Option<&'static Sweep>,
}

/// One lane, as it is drawn.
pub(super) type LaneView<'w, 's> = LanePartsItem<'w, 's>;

impl LaneView<'_, '_> {
    /// Returns the passes begun by `time`. Between two passes, the next one does not count yet.
    pub(super) fn passes_begun(&self, time: f64) -> &[Pass] {
        // `steps_done` is the position of the next step, which may open a new pass.
        let counts_next_step = self.run.is_over_by(time) || self.cursor.is_pinned();
        let done = self.state.steps_done;
        let position = if counts_next_step { done } else { done.saturating_sub(1) };
        self.run.trace().passes_at(position)
    }

    /// Returns the position of the step that is under way at `time` or, between steps, of the next.
    pub(super) fn position_in_focus(&self, time: f64) -> usize {
        let done = self.state.steps_done;
        done.checked_sub(1).filter(|&last| self.run.progress(last, time) < 1.0).unwrap_or(done)
    }

    /// Returns the comparisons made so far, if the lane makes any.
    pub(super) fn comparisons(&self) -> Option<u64> {
        self.run.comparisons_at(self.state.steps_done)
    }
}

/// All that there is to draw of a drone.
#[derive(QueryData)]
pub(super) struct DroneParts {
    pub(super) id: &'static Drone,
    pub(super) position: &'static DronePosition,
    pub(super) last: &'static LastCommand,
    pub(super) queue: &'static CommandQueue,
    pub(super) is_crane: Has<Crane>,
}

/// All that there is to draw of a session, apart from its lanes.
#[derive(QueryData)]
pub(super) struct SessionParts {
    pub(super) farm: &'static FarmSession,
    pub(super) playback: &'static Playback,
    pub(super) lanes: &'static Children,
    pub(super) layout: &'static FarmLayout,
    pub(super) debugger: Option<&'static Debugger>,
    pub(super) winner_with_other_reach: &'static WinnerWithOtherReach,
    pub(super) counts_game_ticks: Has<CountsGameTicks>,
    pub(super) gives_advice: Has<GivesAdvice>,
    pub(super) holds_back_result: Has<HoldsBackResult>,
    pub(super) hides_what_comes_next: Has<HidesWhatComesNext>,
    pub(super) has_interactive_code: Has<InteractiveCode>,
    pub(super) follows_on_click: Has<ClickToFollow>,
    pub(super) is_editing: Has<FieldEditor>,
}

/// The active session and its entities, for a system that draws them. Such a system does not run
/// for a [`HiddenField`].
#[derive(SystemParam)]
pub(super) struct FarmOnScreen<'w, 's> {
    pub(super) session: Single<'w, 's, SessionParts, (With<Active>, Without<HiddenField>)>,
    pub(super) lanes: Query<'w, 's, LaneParts>,
    pub(super) cacti:
        Query<'w, 's, (&'static Cactus, &'static CactusPosition, &'static CactusSize)>,
    spare_slots: Query<'w, 's, &'static SpareSlot>,
    pub(super) drones: Query<'w, 's, DroneParts>,
}

impl FarmOnScreen<'_, '_> {
    pub(super) fn parts(&self) -> (&FarmSession, &Playback) {
        (self.session.farm, self.session.playback)
    }

    /// Whether the setup leaves this part in the picture.
    pub(super) fn shows(&self, part: FarmPart) -> bool {
        self.session.farm.setup.shows(part)
    }

    pub(super) fn lanes(&self) -> impl Iterator<Item = LaneView<'_, '_>> {
        self.lanes.iter_many(self.session.lanes)
    }

    pub(super) fn cacti(
        &self,
        lane: &LaneView,
    ) -> impl Iterator<Item = (&Cactus, &CactusPosition, &CactusSize)> {
        self.cacti.iter_many(lane.state.cacti.iter().flatten())
    }

    /// The size of the cactus in `cell`, if there is one.
    pub(super) fn size_at(&self, lane: &LaneView, cell: Cell) -> Option<Size> {
        let cactus = lane.state.cactus_at(cell)?;
        let (_, _, size) = self.cacti.get(cactus).ok()?;
        Some(size.0)
    }

    /// The slot in the crane's spare row that the cactus kept under `cell` is in, if it is set aside.
    pub(super) fn spare_slot(&self, lane: &LaneView, cell: Cell) -> Option<Cell> {
        self.spare_slots.get(lane.state.cactus_at(cell)?).ok()?.0
    }

    pub(super) fn drones(&self, lane: &LaneView) -> impl Iterator<Item = DronePartsItem<'_, '_>> {
        self.drones.iter_many(lane.state.drones.values())
    }

    pub(super) fn drone(&self, lane: &LaneView, id: DroneId) -> Option<DronePartsItem<'_, '_>> {
        self.drones.get(*lane.state.drones.get(&id)?).ok()
    }

    pub(super) fn drones_flying(&self, lane: &LaneView) -> usize {
        self.drones(lane).filter(|drone| drone.position.0.is_some()).count()
    }
}
