//! Drawing a farm from its entities. Nothing here changes a cactus, a drone or a playhead.

mod by_hand;
mod captions;
mod code;
mod drone_sprites;
mod harvest;
mod layout;
mod plan;
mod queue;
mod race;
mod race_layout;
mod row_figures;
mod spread;
mod sprites;
mod trials;

use super::*;
use crate::{
    farm::{Cell, DroneId, Pass, Size},
    game::core::{Active, Guided, Playback},
};
use bevy::ecs::{query::QueryData, system::SystemParam};
use layout::LaneLayout;

/// All that there is to draw of a lane, apart from its cacti and drones.
#[derive(QueryData)]
struct LaneParts {
    run: &'static Run,
    state: &'static Lane,
    cursor: &'static CodeCursor,
    chart_data: &'static ChartData,
    layout: &'static LaneLayout,
    harvesting: Option<&'static HarvestAnimation>,
}

type LaneView<'w, 's> = LanePartsItem<'w, 's>;

impl LaneView<'_, '_> {
    /// Between two passes, the next one does not count yet.
    fn passes_begun(&self, time: f64) -> &[Pass] {
        let is_between = !self.run.is_over_by(time) && !self.cursor.is_pinned();
        self.run.trace().passes_at(self.state.steps_done.saturating_sub(is_between.into()))
    }
}

#[derive(QueryData)]
struct DroneParts {
    id: &'static Drone,
    position: &'static DronePosition,
    last: &'static LastCommand,
    queue: &'static CommandQueue,
}

#[derive(QueryData)]
struct SessionParts {
    farm: &'static FarmSession,
    playback: &'static Playback,
    lanes: &'static Children,
    guided: Has<Guided>,
}

/// The active session and its entities, for a system that draws them.
#[derive(SystemParam)]
struct FarmOnScreen<'w, 's> {
    session: Single<'w, 's, SessionParts, With<Active>>,
    lanes: Query<'w, 's, LaneParts>,
    cacti: Query<'w, 's, (&'static Cactus, &'static CactusPosition, &'static CactusSize)>,
    drones: Query<'w, 's, DroneParts>,
}

impl FarmOnScreen<'_, '_> {
    fn parts(&self) -> (&FarmSession, &Playback) {
        (self.session.farm, self.session.playback)
    }

    fn lanes(&self) -> impl Iterator<Item = LaneView<'_, '_>> {
        self.lanes.iter_many(self.session.lanes)
    }

    fn cacti(
        &self,
        lane: &LaneView,
    ) -> impl Iterator<Item = (&Cactus, &CactusPosition, &CactusSize)> {
        self.cacti.iter_many(lane.state.cacti.iter().flatten())
    }

    fn size_at(&self, lane: &LaneView, cell: Cell) -> Option<Size> {
        let cactus = (*lane.state.cacti.get(lane.state.extent.index(cell))?)?;
        Some(self.cacti.get(cactus).ok()?.2.0)
    }

    fn drones(&self, lane: &LaneView) -> impl Iterator<Item = DronePartsItem<'_, '_>> {
        self.drones.iter_many(lane.state.drones.values())
    }

    fn drone(&self, lane: &LaneView, id: DroneId) -> Option<DronePartsItem<'_, '_>> {
        self.drones.get(*lane.state.drones.get(&id)?).ok()
    }

    fn drones_flying(&self, lane: &LaneView) -> usize {
        self.drones(lane).filter(|drone| drone.position.0.is_some()).count()
    }
}

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Lane, LaneLayout>();
    app.add_systems(Update, layout::lay_out.in_set(Phase::Layout));
    // In one order, because what is drawn later in a layer lies in front.
    let fields = (sprites::place, captions::draw, row_figures::draw, code::draw, plan::draw);
    let others = (race::draw, by_hand::draw, drone_sprites::place, trials::draw);
    app.add_systems(Update, (fields.chain(), others.chain()).chain().in_set(Phase::Draw));
}
