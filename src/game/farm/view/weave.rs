//! A single row's weave: a thread for the way that each cactus takes.

use super::{FarmOnScreen, LaneView, sprites::Swaps};
use crate::{
    farm::{Cell, Size, Weave},
    game::{core::*, draw::*},
    scene::FarmView,
};
use bevy::prelude::*;

pub(super) fn draw(farm: FarmOnScreen, mut drawing: Drawing) {
    if farm.session.farm.view() != FarmView::Weave {
        return;
    }
    let painter = &mut drawing.painter(Layer::Captions);
    // All lanes share one scale, so that fewer passes make a shorter weave. A weave has a stop at
    // its start, and one after each pass.
    let passes = |lane: LaneView| Some(lane.chart_data.weave.as_ref()?.stops.len() - 1);
    let most_passes = farm.lanes().filter_map(passes).fold(1, usize::max);
    for lane in farm.lanes() {
        let Some(area) = lane.layout.figure else { continue };
        painter.card(area, 0.5 * painter.unit, painter.colours.paper);
        let swaps = Swaps::of(&farm, &lane);
        let x_of = |cell: Cell| swaps.x_of(cell, lane.layout);
        if let Some(paths) = &lane.chart_data.weave {
            weave(painter, &farm, &lane, paths, &x_of, most_passes, area);
        }
    }
}

/// The colour of a thread, or of a sorted bar. It leaves out one end of the ramp, because the palest sizes
/// would vanish on paper, and the darkest on dark paper.
pub(super) fn size_colour(painter: &Painter, size: Size, largest: Size) -> Srgba {
    let share = size.share_of(largest);
    palette::size_ramp(if painter.colours.is_dark() { 0.78 * share } else { 0.25 + 0.75 * share })
}

/// Draws a thread for each cactus's way along the row. Time runs downwards, a pass to each rung.
fn weave(
    painter: &mut Painter,
    farm: &FarmOnScreen,
    lane: &LaneView,
    weave: &Weave,
    x_of: &dyn Fn(Cell) -> f32,
    most_passes: usize,
    area: Rect,
) {
    let unit = painter.unit;
    let position = lane.state.steps_done;
    let largest = lane.run.largest;
    let mut inside = area.padded(0.0, 0.6 * unit);
    if position > 0 {
        // An arrow from below would end on the line of the cactus that began in that cell.
        painter.pointable.keep_clear.push(area);
    }
    // The turtle is the cactus that goes farthest west, if none goes nearly as far east.
    let turtle = weave.turtle();
    let legend = inside.cut_bottom(1.2 * unit).padded(0.5 * unit, 0.0);
    let text = say!(painter, if turtle.is_some() { "weave-with-turtle" } else { "weave-legend" });
    let min = legend.min + 0.6 * unit * Vec2::Y;
    let max = legend.max + 0.5 * unit * Vec2::Y;
    painter.write(text, Rect { min, max }, painter.faint(0.85).centred());
    let rung_gap = inside.height() / most_passes as f32;
    let y_of = |stop: f32| inside.min.y + stop * rung_gap;
    let stops_passed = weave.stops.partition_point(|&stop| stop <= position).max(1);
    let share_of_pass_flown = weave.stops.get(stops_passed).map_or(0.0, |&next| {
        1.0 - (next - position) as f32 / (next - weave.stops[stops_passed - 1]).max(1) as f32
    });
    if rung_gap >= 0.5 * unit {
        for y in (0..stops_passed).map(|stop| y_of(stop as f32).round()) {
            let rung = Rect::new(area.min.x + 0.3 * unit, y, area.max.x - 0.3 * unit, y + 1.0);
            painter.fill(rung, painter.colours.line);
        }
    }
    let width = (0.14 * lane.layout.grid.cell).min(0.3 * rung_gap).min(0.3 * unit).max(1.0);
    // The turtle is drawn last, over the others.
    let (others, turtles): (Vec<_>, Vec<_>) =
        weave.paths.iter().partition(|path| Some(path.id) != turtle);
    for path in others.into_iter().chain(turtles) {
        let point = |(stop, &x)| vec2(lane.layout.centre(Cell { x, y: 0 }).x, y_of(stop as f32));
        let mut points: Vec<_> =
            path.places.iter().take(stops_passed).enumerate().map(point).collect();
        if share_of_pass_flown > 0.0
            && let Some((_, cell, _)) = farm.cacti(lane).find(|(cactus, ..)| cactus.0 == path.id)
        {
            points.push(vec2(x_of(cell.0), y_of(stops_passed as f32 - 1.0 + share_of_pass_flown)));
        }
        let (width, colour) = if Some(path.id) == turtle {
            (2.0 * width, painter.colours.accent)
        } else {
            (width, size_colour(painter, path.size, largest))
        };
        painter.line(&points, width, colour);
        if let Some(&head) = points.last() {
            painter.dot(head, 1.8 * width, colour);
        }
    }
}
