//! The controls of a drone that the player flies: a click on a cell flies there, and round buttons swap.

use crate::{
    farm::{Cell, Command, Direction, DroneId},
    game::{
        core::*,
        draw::{Cut, Glyph, palette},
        farm::*,
        ui::*,
    },
};
use bevy::prelude::*;

/// The round buttons' share of a cell.
const BUTTON_SHARE: f32 = 0.3;
/// Round buttons with a larger share of a cell than this would lie on each other.
const LARGEST_BUTTON_SHARE: f32 = 0.4;
/// The greatest width of a button in the row of swaps, in points.
const WIDEST_IN_ROW: f32 = 100.0;

/// Shows a row of buttons that swap, where a finger is used. On a phone most fields have no room
/// for round ones of its size.
pub(super) fn swap_row(
    InMut(ui): InMut<Ui>,
    mut panel: PanelContext,
    flown: ActiveSession<&HandFlown>,
) {
    if !is_for_fingers(ui.ctx()) {
        return;
    }
    use Direction::*;
    let width = ((ui.max_rect().width() - 3.0 * ui.spacing().item_spacing.x) / 4.0)
        .floor()
        .min(WIDEST_IN_ROW);
    for (direction, arrow) in [(West, "←"), (North, "↑"), (South, "↓"), (East, "→")] {
        let swap = Command::Swap(direction);
        let is_suggested = flown.suggested == Some(swap);
        let fill = if is_suggested { palette::GOLD } else { panel.colours().accent };
        let label = egui::RichText::new(say!(panel, "swap-towards", arrow)).heading();
        let button = egui::Button::new(label.color(colour(palette::ink_on(fill))));
        let response = ui.add(button.fill(colour(fill)).min_size(egui::vec2(width, 0.0)));
        let id = id_of_swap(direction);
        if logged(&format!("{id}-in-row"), named(response, &say!(panel, id))).clicked() {
            panel.send(FlyRequest::Do(swap));
        }
    }
}

fn id_of_swap(direction: Direction) -> String {
    format!("swap-{direction:?}").to_lowercase()
}

/// Shows the controls while the drone is at rest. It is a panel for the [`Slot::Overlay`] of a
/// screen whose session is [`HandFlown`].
pub(super) fn show(
    InMut(ui): InMut<Ui>,
    mut context: OverlayContext,
    session: ActiveSession<(&HandFlown, &Playback, &Children)>,
    lanes: Query<(&Lane, &LaneLayout), (Without<Ghost>, Without<HarvestAnimation>)>,
    drones: Query<&DronePosition>,
    mut hotspots: ResMut<Hotspots>,
) {
    let (flown, playback, children) = *session;
    let Some((lane, &layout)) = lanes.iter_many(children).next() else { return };
    let drone = lane.drones.get(&DroneId::FIRST).and_then(|&drone| drones.get(drone).ok());
    let Some(&DronePosition(Some(here))) = drone else { return };
    if playback.is_playing() {
        return;
    }
    hotspots.on_click(layout.window, move |click| FlyRequest::Towards(layout.cell_at(click.at)));
    let overlay = &mut context.on(ui);
    if let Some(Command::Move(direction)) = flown.suggested {
        suggested_move(overlay, &layout, here, direction);
    }
    for direction in Direction::ALL {
        if lane.extent.neighbour(here, direction).is_some() {
            let is_suggested = flown.suggested == Some(Command::Swap(direction));
            swap_button(overlay, &layout, here, direction, is_suggested);
        }
    }
}

/// Draws a hint's arrow just outside the drone's cell.
fn suggested_move(overlay: &Overlay, layout: &LaneLayout, here: Cell, direction: Direction) {
    let way = direction.on_screen();
    let side = (0.36 * layout.grid.cell).round();
    let centre = layout.centre(here) + way * (0.5 * layout.grid.cell + 0.5 * side);
    let area = Rect::around(centre, Vec2::splat(side));
    overlay.badge(area, 2.0, palette::GOLD, Glyph::Arrow, way.to_angle());
}

/// Shows the button that swaps with a neighbour, on the edge between the two cells.
fn swap_button(
    overlay: &mut Overlay,
    layout: &LaneLayout,
    here: Cell,
    direction: Direction,
    is_suggested: bool,
) {
    let way = direction.on_screen();
    // The button stands off to one side, so as not to lie under the drone.
    let aside = if way.y == 0.0 { vec2(0.0, 0.1) } else { vec2(-0.33, 0.0) };
    let centre = layout.centre(here) + (0.5 * way + aside) * layout.grid.cell;
    let usual = (BUTTON_SHARE * layout.grid.cell).round();
    let side = usual.max(overlay.area.least_target);
    if side > LARGEST_BUTTON_SHARE * layout.grid.cell {
        return;
    }
    let area = Rect::around(centre, Vec2::splat(side));
    let id = id_of_swap(direction);
    let name = say!(overlay, id);
    let swap = FlyRequest::Do(Command::Swap(direction));
    let response = overlay.control(&id, &name, area, Weight::Plain, swap);
    let is_lit = response.hovered() || is_suggested;
    let fill = if is_lit { palette::GOLD } else { overlay.colours.accent };
    overlay.badge(area, 2.0, fill, Glyph::Swap, way.to_angle());
}
