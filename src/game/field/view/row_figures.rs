//! Two more ways to see a single row: as bars, and as a weave of each cactus's way.

use super::{LaneParts, LaneView, sprites::Crossings};
use crate::{
    farm::{Cell, Size, Weave},
    game::{
        field::{Paddock, drone::Flight},
        palette,
        stage::{Cut, Easel, Layer, OnStage, Pen, Playback, eased},
        words::say,
    },
    scene::FarmView,
};
use bevy::prelude::*;

pub(super) fn draw(
    paddock: Single<(&Paddock, &Playback, &Children), With<OnStage>>,
    lanes: Query<LaneParts>,
    flights: Query<&Flight>,
    mut easel: Easel,
) {
    let (paddock, playback, children) = *paddock;
    let pen = &mut easel.pen(Layer::Captions);
    // One scale for all lanes, so that fewer passes make a shorter weave.
    let most_passes = lanes
        .iter_many(children)
        .filter_map(|lane| Some(lane.measures.weave.as_ref()?.stops.len() - 1))
        .max()
        .unwrap_or(1);
    for lane in lanes.iter_many(children) {
        let Some(area) = lane.layout.figure else { continue };
        pen.card(area, 0.5 * pen.unit, pen.colours.paper);
        let crossings = Crossings::of(&lane, &flights, playback.time());
        let x_of = |cell: Cell| {
            let (from, progress) = crossings.to(cell).unwrap_or((cell, 1.0));
            lane.layout.centre(from).x.lerp(lane.layout.centre(cell).x, eased(progress))
        };
        match (paddock.view(), &lane.measures.weave) {
            (FarmView::Weave, Some(threads)) => {
                weave(pen, &lane, threads, &x_of, paddock.largest(), most_passes.max(1), area)
            }
            (FarmView::Weave, None) => {}
            _ => bars(pen, &lane, &x_of, paddock.largest(), area),
        }
    }
}

/// The palest sizes would vanish on paper, and the darkest on dark paper.
fn thread_colour(pen: &Pen, size: Size, largest: Size) -> Srgba {
    let share = size.share_of(largest);
    palette::ramp(if pen.colours.paper.luminance() > 0.5 {
        0.18 + 0.82 * share
    } else {
        0.78 * share
    })
}

fn bars(pen: &mut Pen, lane: &LaneView, x_of: &dyn Fn(Cell) -> f32, largest: Size, area: Rect) {
    let (inside, width) =
        (area.padded(0.0, 0.5 * pen.unit), (0.78 * lane.layout.grid.cell).max(1.0));
    for (cell, cactus) in lane.plot.farm.cacti() {
        let height =
            inside.height() * f32::from(cactus.size.get() + 1) / f32::from(largest.get() + 1);
        let bar = Rect::from_center_size(
            vec2(x_of(cell), inside.max.y - height / 2.0),
            vec2(width, height),
        );
        pen.card(bar, 0.12 * width, thread_colour(pen, cactus.size, largest));
    }
}

/// Time runs downwards, a pass to each rung.
fn weave(
    pen: &mut Pen,
    lane: &LaneView,
    weave: &Weave,
    x_of: &dyn Fn(Cell) -> f32,
    largest: Size,
    most_passes: usize,
    area: Rect,
) {
    let (unit, position) = (pen.unit, lane.plot.position);
    let mut inside = area.padded(0.0, 0.6 * unit);
    let turtle = weave.turtle();
    let legend = inside.cut_bottom(1.2 * unit).padded(0.5 * unit, 0.0);
    pen.write(
        say!(pen.words, if turtle.is_some() { "weave-with-turtle" } else { "weave-legend" }),
        Rect { max: legend.max + 0.5 * unit * Vec2::Y, min: legend.min + 0.6 * unit * Vec2::Y },
        pen.faint(0.85).centred(),
    );
    let rung = inside.height() / most_passes as f32;
    let passed = weave.stops.partition_point(|&stop| stop <= position).max(1);
    let beyond = weave.stops.get(passed).map_or(0.0, |&next| {
        1.0 - (next - position) as f32 / (next - weave.stops[passed - 1]).max(1) as f32
    });
    if rung >= 0.5 * unit {
        for y in (0..passed).map(|stop| (inside.min.y + stop as f32 * rung).round()) {
            pen.card(
                Rect::new(area.min.x + 0.3 * unit, y, area.max.x - 0.3 * unit, y + 1.0),
                0.0,
                pen.colours.line,
            );
        }
    }
    let width = (0.14 * lane.layout.grid.cell).min(0.3 * rung).min(0.3 * unit).max(1.0);
    // The turtle is drawn last, over the others.
    let (others, turtles): (Vec<_>, Vec<_>) =
        weave.threads.iter().partition(|thread| Some(thread.id) != turtle);
    for thread in others.into_iter().chain(turtles) {
        let stops = thread.places.iter().take(passed).enumerate();
        let mut points: Vec<_> = stops
            .map(|(stop, &x)| {
                vec2(lane.layout.centre(Cell { x, y: 0 }).x, inside.min.y + stop as f32 * rung)
            })
            .collect();
        let now = lane
            .plot
            .farm
            .cacti()
            .find(|(_, cactus)| cactus.id == thread.id)
            .filter(|_| beyond > 0.0);
        points.extend(now.map(|(cell, _)| {
            vec2(x_of(cell), inside.min.y + (passed as f32 - 1.0 + beyond) * rung)
        }));
        let (width, colour) = match Some(thread.id) == turtle {
            true => (2.0 * width, palette::CACTUS_IN_ORDER[0].darker(0.1)),
            false => (width, thread_colour(pen, thread.size, largest)),
        };
        pen.line(&points, width, colour);
        points.last().into_iter().for_each(|&head| pen.dot(head, 1.8 * width, colour));
    }
}
