//! What a mode can put on a field: a flag, rings round some cells, and the editor's ring.

use super::{FarmOnScreen, LaneLayout};
use crate::{
    farm::Cell,
    game::{
        core::*,
        draw::*,
        farm::{EditFieldRequest, FieldEditor},
    },
};
use bevy::prelude::*;

/// Marks a session whose field is shown as plain grass.
#[derive(Component)]
pub struct HiddenCacti;

/// Marks a session in which the cacti need not be sorted, so none looks glum for being out of order.
#[derive(Component)]
pub struct CalmCacti;

/// A flag on one cell of a session's field, or on none.
#[derive(Component)]
pub struct Flag(pub Option<Cell>);

/// The cells of a session's field that get a red ring once the run has ended.
#[derive(Component)]
pub struct RingedAtEnd(pub Vec<Cell>);

/// Draws a ring round a cell, `scale` times as large as the cell, if that cell is in view.
pub(super) fn ring(
    painter: &mut Painter,
    layout: &LaneLayout,
    cell: Cell,
    scale: f32,
    colour: Srgba,
) {
    if layout.window.contains(layout.centre(cell)) {
        let ring = Placement::new(layout.centre(cell), layout.grid.cell + 2.0).tinted(colour);
        painter.glyph(Glyph::Ring, ring.stretched(Vec2::splat(scale)));
    }
}

pub(super) fn ring_at_end(
    cells: ActiveSession<&RingedAtEnd>,
    farm: FarmOnScreen,
    mut drawing: Drawing,
) {
    let painter = &mut drawing.painter(Layer::UnderPieces);
    let time = farm.session.playback.time();
    for lane in farm.lanes().filter(|lane| lane.cursor.is_at_end(lane.run, time)) {
        for &cell in &cells.0 {
            ring(painter, lane.layout, cell, 1.0, palette::ALARM);
        }
    }
}

pub(super) fn plant_flag(
    session: ActiveSession<(&Flag, Has<HiddenCacti>)>,
    farm: FarmOnScreen,
    mut drawing: Drawing,
) {
    let (&Flag(Some(cell)), is_on_grass) = *session else { return };
    // Among cacti the flag is small, and stands to one side.
    let aside = if is_on_grass { vec2(0.04, 0.0) } else { vec2(-0.28, -0.2) };
    let size = if is_on_grass { 0.9 } else { 0.6 };
    let painter = &mut drawing.painter(Layer::Lifted);
    for lane in farm.lanes() {
        let side = lane.layout.grid.cell;
        let centre = lane.layout.centre(cell) + aside * side;
        painter.picture(Picture::Flag, Placement::new(centre.round(), (size * side).round()));
    }
}

/// Rings the cell under the pointer, and lets a click change its cactus.
pub(super) fn offer_edits(
    _: ActiveSession<&FieldEditor>,
    farm: FarmOnScreen,
    mut drawing: Drawing,
) {
    let painter = &mut drawing.painter(Layer::Captions);
    for lane in farm.lanes() {
        let layout = *lane.layout;
        if let Some(pointer) = painter.pointer_in(layout.window) {
            ring(painter, &layout, layout.cell_at(pointer), 1.0, palette::GOLD);
        }
        painter.hotspots.on_click(layout.window, move |click| {
            let cell = layout.cell_at(click.at);
            if click.secondary {
                EditFieldRequest::Shrink(cell)
            } else {
                EditFieldRequest::Grow(cell)
            }
        });
    }
}
