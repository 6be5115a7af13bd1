//! A drone that the player flies: its lane large, the ghosts small, and buttons on the field.

use super::{
    FarmOnScreen,
    layout::{GAP, LaneLayout},
    race_layout,
};
use crate::{
    farm::{Command, Direction, DroneId},
    game::{core::*, draw::*, farm::*},
};
use bevy::prelude::*;

/// The player's lane, and then each ghost's.
pub(super) fn arrange(area: Rect, session: &FarmSession, unit: f32) -> Vec<LaneLayout> {
    let mut room = area.middle(vec2(54.0 * unit, area.height()));
    let ghosts = session.setup.sorters.len();
    let extent = session.field.extent();
    let cell = room.size() / vec2(extent.width().into(), extent.height().into());
    let slots: Vec<_> = if cell.x > 0.8 * cell.y && room.width() > room.height() {
        let column = room.with_gap(Rect::cut_right, 0.26 * room.width(), 2.0 * GAP * unit);
        Cut::rows(column, ghosts, GAP * unit).collect()
    } else {
        let row = room.with_gap(Rect::cut_bottom, 0.32 * room.height(), GAP * unit);
        row.columns(ghosts, 3.0 * GAP * unit).collect()
    };
    let ghosts = slots.into_iter().map(|slot| race_layout::lane(slot, session, 0.6 * unit, unit));
    std::iter::once(race_layout::lane(room, session, 1.4 * unit, unit)).chain(ghosts).collect()
}

pub(super) fn draw(
    farm: FarmOnScreen,
    suggested: Query<&SuggestedCommand, With<Active>>,
    mut drawing: Drawing,
) {
    let (session, playback) = farm.parts();
    let mut lanes = farm.lanes();
    let Some(player) = lanes.next().filter(|_| session.plan.is_some()) else { return };
    let painter = &mut drawing.painter(Layer::Captions);
    lanes.for_each(|ghost| {
        painter.fill(ghost.layout.frame, painter.colours.background.with_alpha(0.3))
    });

    let layout = *player.layout;
    let drone = farm.drone(&player, DroneId::FIRST);
    let here = drone.and_then(|drone| drone.position.0);
    let Some(here) = here.filter(|_| player.harvesting.is_none() && !playback.is_playing()) else {
        return;
    };
    painter.on_click(layout.window, move |click| FarmRequest::FlyTowards(layout.cell_at(click.at)));
    let suggested = suggested.single().ok().and_then(|suggested| suggested.0);
    if let Some(Command::Move(direction)) = suggested {
        let way = direction.on_screen();
        let side = (0.36 * layout.grid.cell).round();
        let centre = layout.centre(here) + way * (0.5 * layout.grid.cell + 0.5 * side);
        painter.dot(centre, side + 4.0, Srgba::WHITE);
        painter.dot(centre, side, palette::GOLD);
        let arrow = Placement::new(centre, 0.62 * side).turned(way.to_angle());
        painter.glyph(Glyph::Arrow, arrow.tinted(palette::ink_on(palette::GOLD)));
    }
    let can_swap = |&way: &Direction| player.state.extent.neighbour(here, way).is_some();
    for direction in Direction::ALL.into_iter().filter(can_swap) {
        // Off to one side, so as not to lie under the drone.
        let way = direction.on_screen();
        let side = (0.3 * layout.grid.cell).round();
        let aside = if way.y == 0.0 { vec2(0.0, 0.1) } else { vec2(-0.33, 0.0) };
        let centre = layout.centre(here) + (0.5 * way + aside) * layout.grid.cell;
        let button = Rect::from_center_size(centre, Vec2::splat(side));
        let id = format!("swap-{direction:?}").to_lowercase();
        let request = FarmRequest::Fly(Command::Swap(direction));
        let is_hovered = painter.control((&id, &say!(painter, id)), button, Weight::Plain, request);
        let is_lit = is_hovered || suggested == Some(Command::Swap(direction));
        let fill = if is_lit { palette::GOLD } else { painter.colours.accent };
        painter.dot(centre, side + 4.0, Srgba::WHITE);
        painter.dot(centre, side, fill);
        let icon = Placement::new(centre, 0.62 * side).turned(way.to_angle());
        painter.glyph(Glyph::Swap, icon.tinted(palette::ink_on(fill)));
    }
}
