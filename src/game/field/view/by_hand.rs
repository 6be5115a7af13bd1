//! A drone that the player flies: its lane large, the ghosts small, and buttons on the field.

use super::{
    LaneParts,
    layout::{GAP, LaneLayout},
    race_layout,
};
use crate::{
    farm::{Command, Direction, DroneId},
    game::{
        field::{FarmAction, Paddock},
        palette,
        stage::{Cut, Easel, Glyph, Layer, OnStage, Placing, Playback},
    },
};
use bevy::prelude::*;

/// The player's lane, and then each ghost's.
pub(super) fn arrange(area: Rect, paddock: &Paddock, unit: f32) -> Vec<LaneLayout> {
    let (mut room, ghosts) =
        (area.middle(vec2(54.0 * unit, area.height())), paddock.setup.sorters.len());
    let extent = paddock.field.extent();
    let slots: Vec<_> = if room.width() / f32::from(extent.width())
        > 0.8 * room.height() / f32::from(extent.height())
        && room.width() > room.height()
    {
        Cut::rows(
            (room.cut_right(0.26 * room.width()), room.cut_right(2.0 * GAP * unit)).0,
            ghosts,
            GAP * unit,
        )
        .collect()
    } else {
        (room.cut_bottom(0.32 * room.height()), room.cut_bottom(GAP * unit))
            .0
            .columns(ghosts, 3.0 * GAP * unit)
            .collect()
    };
    let ghost = |slot: Rect| race_layout::lane(slot, paddock, 0.6 * unit, unit);
    [race_layout::lane(room, paddock, 1.4 * unit, unit)]
        .into_iter()
        .chain(slots.into_iter().map(ghost))
        .collect()
}

pub(super) fn draw(
    paddock: Single<(&Paddock, &Playback, &Children), With<OnStage>>,
    lanes: Query<LaneParts>,
    mut easel: Easel,
) {
    let (paddock, playback, children) = *paddock;
    let mut lanes = lanes.iter_many(children);
    let Some(player) = lanes.next().filter(|_| paddock.plan.is_some()) else { return };
    let pen = &mut easel.pen(Layer::Captions);
    lanes.for_each(|ghost| pen.card(ghost.layout.bed, 0.0, pen.colours.sky.with_alpha(0.3)));

    let (layout, farm) = (*player.layout, &player.plot.farm);
    let Some(here) =
        farm.drone(DroneId::FIRST).filter(|_| player.reaping.is_none() && !playback.is_playing())
    else {
        return;
    };
    pen.on_click(layout.window, move |click| FarmAction::FlyTowards(layout.cell_at(click.at)));
    for direction in Direction::ALL
        .into_iter()
        .filter(|&direction| farm.extent().neighbour(here, direction).is_some())
    {
        // Off to one side, so as not to lie under the drone.
        let (way, side) = (direction.on_screen(), (0.3 * layout.grid.cell).round());
        let centre = layout.centre(here)
            + (0.5 * way + if way.y == 0.0 { Vec2::ZERO } else { vec2(0.33, 0.0) })
                * layout.grid.cell;
        let button = Rect::from_center_size(centre, Vec2::splat(side));
        let fill =
            if pen.pointer_in(button).is_some() { palette::GOLD } else { pen.colours.accent };
        pen.dot(centre, side + 4.0, Srgba::WHITE);
        pen.dot(centre, side, fill);
        pen.glyph(
            Glyph::Swap,
            Placing::new(centre, 0.62 * side).turned(way.to_angle()).tinted(palette::ink_on(fill)),
        );
        pen.on_click(button, move |_| FarmAction::Fly(Command::Swap(direction)));
    }
}
