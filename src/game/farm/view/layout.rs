//! Lays a farm's lanes out as its [`FarmLayout`] says, and aims the camera of a close-up.

use super::{
    LaneLayout, film_layout, ghosts, grid,
    lane_layout::{Figure, GAP},
    race_layout::{self, LaneContents},
};
use crate::{
    farm::Extent,
    game::{core::*, draw::*, farm::*},
    scene::{FarmPart, FarmView},
    script::Sorter,
};
use bevy::{ecs::query::QueryData, prelude::*};

/// A picture at least this many units wide has room for code beside the field.
const ROOM_FOR_CODE: f32 = 56.0;
/// The share of its way to the drone that the camera still has to go after a second.
const CAMERA_LAG: f32 = 0.02;
/// The camera has arrived when it is within this many cells of the drone.
const CAMERA_ARRIVED: f32 = 0.01;
/// Above code, the field needs more than this height in units to keep its queue.
const ROOM_FOR_QUEUE: f32 = 34.0;
/// Above code, the field needs more than this height in units to have its captions beside it.
const ROOM_FOR_COLUMN: f32 = 15.0;
/// Above bars that stand alone, the drone or the crane gets at most this height, in units.
const SKY: f32 = 1.7;
/// It also gets at most this share of the bars' place.
const MOST_SKY_SHARE: f32 = 0.14;
/// With less height than this, in units, it would be only clutter, and is left out.
const LEAST_SKY: f32 = 0.5;

/// The components that decide whether the picture shows the code.
#[derive(QueryData)]
pub(super) struct CodeChoice {
    session: &'static FarmSession,
    debugger: Option<&'static Debugger>,
    is_automatic: Has<AutomaticView>,
    is_in_editor: Has<CodeInEditor>,
}

impl CodeChoiceItem<'_, '_> {
    fn shows_code(&self, extent: Extent, is_wide: bool) -> bool {
        if self.is_in_editor {
            return false;
        }
        let is_script = matches!(self.session.setup.sorters[..], [Sorter::Script(_)]);
        let has_stepped = self.debugger.is_some_and(|debugger| debugger.has_stepped);
        let is_worth_showing =
            is_script || (has_stepped && is_wide && extent.area() <= MOST_CELLS_WITH_CODE);
        match self.session.view() {
            FarmView::Code => true,
            FarmView::Field | FarmView::Bars => self.is_automatic && is_worth_showing,
            _ => false,
        }
    }
}

pub(super) fn lay_out(
    session: ActiveSession<(Entity, &FarmSession, &FarmLayout, &Children)>,
    code: ActiveSession<CodeChoice>,
    mut lanes: Query<(&Lane, &CodeCursor, &mut LaneLayout)>,
    drones: Query<&DronePosition>,
    area: Res<PictureArea>,
    time: Res<Time>,
    mut activity: ResMut<Activity>,
    mut commands: Commands,
) {
    let (root, session, layout, children) = *session;
    // A script can change its farm's size as it runs.
    let first_lane = lanes.iter_many(children).next();
    let extent = first_lane.map_or(session.field.extent(), |(lane, ..)| lane.extent);
    let setup = &session.setup;
    let contents = LaneContents::of(setup, code.is_automatic);
    let count = setup.sorters.len();
    let layouts = match layout {
        FarmLayout::Bare => vec![LaneLayout::bare(area.room(), extent, area.unit())],
        FarmLayout::Single => vec![single(area.room(), &code, extent, area.unit())],
        FarmLayout::WithGhosts => ghosts::arrange(area.room(), contents, count, area.unit()),
        FarmLayout::Race => {
            let arrange =
                if area.fills_frame { film_layout::arrange } else { race_layout::arrange };
            let (layouts, scoreboard) = arrange(&area, contents, count);
            commands.entity(root).insert(scoreboard);
            layouts
        }
        FarmLayout::Grid => {
            let (layouts, titles) = grid::arrange(&area, contents, count, setup.column_count());
            commands.entity(root).insert(titles);
            layouts
        }
    };
    for (&entity, mut new) in children.into_iter().zip(layouts) {
        let Ok((lane, cursor, mut old)) = lanes.get_mut(entity) else { continue };
        new.extent = lane.extent;
        let sky = (SKY * area.unit()).min(MOST_SKY_SHARE * new.window.height());
        let has_room = !new.has_only_bars || sky >= LEAST_SKY * area.unit();
        new.hides_drone = !has_room || !setup.shows(FarmPart::Drone);
        if new.has_only_bars && !new.hides_drone {
            new.sky = sky;
        }
        if let Some(cells_across) = setup.follow
            && new.figure.is_none()
            && session.view() != FarmView::Colours
        {
            let followed =
                lane.drones.get(&cursor.followed).and_then(|&drone| drones.get(drone).ok());
            let followed = followed.and_then(|position| position.0);
            let drone = followed.map(|cell| new.place(cell).as_vec2());
            let aim = drone.or(old.focus).unwrap_or_default();
            let focus = aim.lerp(old.focus.unwrap_or(aim), CAMERA_LAG.powf(time.delta_secs()));
            if focus.distance(aim) > CAMERA_ARRIVED {
                activity.redraw();
            }
            let cell = new.window.size().max_element() / f32::from(cells_across);
            new.grid = new.grid.magnified(cell, focus);
            new.focus = Some(focus);
            // A close-up shows only what is within its window.
            new.overhang = 0.0;
        }
        *old = new;
    }
}

/// Lays out one lane, with its captions wherever they leave the field the larger.
fn single(mut area: Rect, choice: &CodeChoiceItem, extent: Extent, unit: f32) -> LaneLayout {
    let view = choice.session.view();
    let Vec2 { x: width, y: height } = area.size();
    let has_room_beside = width >= ROOM_FOR_CODE * unit && width > 1.2 * height;
    let is_wide = has_room_beside || (view == FarmView::Code && width > 1.4 * height);
    let has_code = choice.shows_code(extent, is_wide);
    let code = if !has_code {
        None
    } else if is_wide {
        Some(area.with_gap(Rect::cut_right, (0.47 * width).min(36.0 * unit), 2.0 * GAP * unit))
    } else {
        Some(area.with_gap(Rect::cut_bottom, 0.4 * height, GAP * unit))
    };
    let figure = Figure::of(&choice.session.setup);
    let wants_queue = choice.session.setup.shows(FarmPart::Queue);
    let has_queue = wants_queue && (!has_code || is_wide || area.height() > ROOM_FOR_QUEUE * unit);
    let stacked = LaneLayout::stacked(area, extent, figure, has_queue, unit);
    let beside = LaneLayout::beside(area, extent, figure, unit);
    let column_fits = if has_code {
        !is_wide && area.height() > ROOM_FOR_COLUMN * unit
    } else {
        figure == Figure::None
    };
    let larger = if column_fits && beside.grid.cell > stacked.grid.cell { beside } else { stacked };
    let queue = if wants_queue { larger.queue } else { None };
    LaneLayout { code, queue, ..larger }
}
