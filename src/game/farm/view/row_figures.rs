//! Two more ways to see a single row: as bars, and as a weave of each cactus's way.

use super::{FarmOnScreen, LaneView, sprites::Swaps};
use crate::{
    farm::{Cell, Size, Weave},
    game::{core::*, draw::*},
    scene::FarmView,
};
use bevy::prelude::*;

pub(super) fn draw(farm: FarmOnScreen, mut drawing: Drawing) {
    let (session, _) = farm.parts();
    let painter = &mut drawing.painter(Layer::Captions);
    // All lanes share one scale, so that fewer passes make a shorter weave. A weave has a stop at
    // its start, and one after each pass.
    let passes = |lane: LaneView| Some(lane.chart_data.weave.as_ref()?.stops.len() - 1);
    let most_passes = farm.lanes().filter_map(passes).fold(1, usize::max);
    for lane in farm.lanes() {
        let Some(area) = lane.layout.figure else { continue };
        painter.card(area, 0.5 * painter.unit, painter.colours.paper);
        let swaps = Swaps::of(&farm, &lane);
        let x_of = |cell: Cell| {
            let (from, progress) = swaps.to(cell).unwrap_or((cell, 1.0));
            lane.layout.centre(from).x.lerp(lane.layout.centre(cell).x, eased(progress))
        };
        match (session.view(), &lane.chart_data.weave) {
            (FarmView::Weave, Some(paths)) => {
                weave(painter, &farm, &lane, paths, &x_of, most_passes, area)
            }
            (FarmView::Weave, None) => {}
            _ => bars(painter, &farm, &lane, &x_of, area),
        }
    }
}

/// The colour of a bar or a thread. It leaves out one end of the ramp, because the palest sizes
/// would vanish on paper, and the darkest on dark paper.
fn size_colour(painter: &Painter, size: Size, largest: Size) -> Srgba {
    let share = size.share_of(largest);
    palette::size_ramp(if painter.colours.is_dark() { 0.78 * share } else { 0.25 + 0.75 * share })
}

/// Draws a bar under each cactus, as tall as the cactus is large.
fn bars(
    painter: &mut Painter,
    farm: &FarmOnScreen,
    lane: &LaneView,
    x_of: &dyn Fn(Cell) -> f32,
    area: Rect,
) {
    let largest = farm.session.farm.largest();
    painter.pointable.bars.push((lane.layout.grid, area));
    let inside = area.padded(0.0, 0.5 * painter.unit);
    let width = (0.78 * lane.layout.grid.cell).max(1.0);
    for (_, cell, size) in farm.cacti(lane) {
        // Sizes start at 0, which needs a bar too.
        let height = inside.height() * f32::from(size.0.get() + 1) / f32::from(largest.get() + 1);
        let centre = vec2(x_of(cell.0), inside.max.y - height / 2.0);
        let bar = Rect::from_center_size(centre, vec2(width, height));
        painter.card(bar, 0.12 * width, size_colour(painter, size.0, largest));
    }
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
    let largest = farm.session.farm.largest();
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
