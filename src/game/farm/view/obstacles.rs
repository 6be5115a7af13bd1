//! Draws a level's rocks, the plates of its fixed cacti, and its fence.

use super::{FarmOnScreen, LaneLayout};
use crate::{
    farm::{Direction, Extent},
    game::draw::*,
};
use bevy::prelude::*;
use std::f32::consts::FRAC_PI_2;

/// How far the fence stands from the middle of a cell at the edge, in cells.
const FENCE_DISTANCE: f32 = 0.54;

pub(super) fn draw(farm: FarmOnScreen, mut drawing: Drawing) {
    let field = &farm.session.farm.field;
    if field.is_open() {
        return;
    }
    let painter = &mut drawing.painter(Layer::UnderPieces);
    // A script that changes the farm's size has cleared it.
    for lane in farm.lanes().filter(|lane| lane.state.extent == field.extent()) {
        let layout = lane.layout;
        for (cell, obstacle) in field.obstacles() {
            let placement = Placement::new(layout.centre(cell), layout.grid.cell);
            painter.picture(obstacle.into(), Placement { clip: Some(layout.window), ..placement });
        }
        if field.is_fenced() {
            fence(painter, layout, field.extent());
        }
    }
}

fn fence(painter: &mut Painter, layout: &LaneLayout, extent: Extent) {
    let side = layout.grid.cell;
    for cell in extent.cells().filter(|&cell| layout.window.contains(layout.centre(cell))) {
        for way in Direction::ALL.into_iter().filter(|&way| extent.neighbour(cell, way).is_none()) {
            let (east, north) = way.offset();
            // On screen, y grows downwards.
            let outwards = vec2(east.into(), (-north).into());
            let centre = layout.centre(cell) + (FENCE_DISTANCE * side * outwards).round();
            let angle = if east == 0 { 0.0 } else { FRAC_PI_2 };
            painter.picture(Picture::Fence, Placement::new(centre, side).turned(angle));
        }
    }
}
