//! Outlines what a step points at, dims the others of its kind, and places its arrow and label.

use super::ScenePlayer;
use crate::{
    game::{core::*, draw::*},
    scene::Target,
};
use bevy::{math::FloatOrd, prelude::*};

/// The opacity of the veil over what is not pointed at.
const DIMMING: f32 = 0.6;
/// The lengths of arrow that are tried, in units.
const ARROW_LENGTHS: [f32; 4] = [1.6, 3.0, 5.0, 8.0];
/// The cost of a label for each square unit of words that it hides. Hiding a grid costs 1.
const LABEL_ON_WORDS: f32 = 500.0;
/// The same for an arrow's shaft.
const SHAFT_ON_WORDS: f32 = 20.0;
/// The cost of a label for each square unit that it hides of what is pointed at.
const LABEL_ON_TARGET: f32 = 20.0;
/// The cost of an arrow or a label that leaves the room.
const OUTSIDE_ROOM: f32 = 1e5;

pub(super) fn draw(player: Res<ScenePlayer>, mut drawing: Drawing) {
    let Some(shown) = &player.shown else { return };
    let Some(pointing) = &shown.step.pointing else { return };
    if shown.is_holding_back() || (pointing.waits_for_end() && !shown.has_played) {
        return;
    }
    let room = drawing.area.room();
    let painter = &mut drawing.painter(Layer::Lifted);
    let pointable = painter.pointable.clone();
    let targets = &shown.prepared.targets;
    let lit: Vec<_> = targets.iter().flat_map(|&target| places_of(target, &pointable)).collect();
    let is_of_cells =
        targets.iter().any(|target| !matches!(target, Target::Lane(_) | Target::Line(_)));
    // Cells are marked under the drone, but a lane or a line is marked over its words.
    painter.layer = if is_of_cells { Layer::Lifted } else { Layer::Overlay };
    if pointing.dims && !lit.is_empty() {
        dim_peers(painter, targets, &lit, &pointable);
    }
    for &place in &lit {
        outline(painter, place, painter.colours.cool);
    }
    if let (Some(label), Some(&first)) = (&pointing.label, lit.first()) {
        painter.layer = Layer::Overlay;
        draw_arrow(painter, shown.fill_in(label, painter.language()), first, &lit, room);
    }
}

/// Draws a frame around a cell, a row, a column, a lane or a line.
pub fn outline(painter: &mut Painter, place: Rect, colour: Srgba) {
    let width = (0.22 * painter.unit).min(0.1 * place.size().min_element()).max(1.0);
    let is_lane = painter.pointable.lanes.contains(&place);
    let inner = place.inflate(if is_lane { 0.3 * painter.unit } else { -0.5 * width });
    for side in without(inner.inflate(width), inner) {
        painter.fill(side, colour);
    }
}

/// Dims everything of the same kind as the targets, except for the places in `lit`.
fn dim_peers(painter: &mut Painter, targets: &[Target], lit: &[Rect], pointable: &Pointable) {
    let mut dimmed: Vec<_> =
        targets.iter().flat_map(|&target| peers_of(target, pointable)).collect();
    // Targets of one kind have the same peers, which must not be dimmed twice.
    dimmed.sort_by_key(|peer| [peer.min.x, peer.min.y].map(FloatOrd));
    dimmed.dedup();
    for &hole in lit {
        dimmed = dimmed.into_iter().flat_map(|area| without(area, hole)).collect();
    }
    for area in dimmed {
        painter.fill(area, painter.colours.background.with_alpha(DIMMING));
    }
}

/// Returns where a target is on screen. A cell, a row or a column has a place on every grid.
/// Targets count their rows, columns and lanes from 1.
pub fn places_of(target: Target, pointable: &Pointable) -> Vec<Rect> {
    let on_grid = |&(grid, window): &(CellGrid, Rect)| {
        let all = grid.area();
        let at = |row: u32, column: u32| grid.square(uvec2(column - 1, row - 1));
        let place = match target {
            Target::Cell { row, column } => at(row, column),
            Target::Row(row) => Rect { max: at(row, 1).max.with_x(all.max.x), ..at(row, 1) },
            Target::Column(column) => {
                Rect { max: at(1, column).max.with_y(all.max.y), ..at(1, column) }
            }
            _ => return None,
        };
        // Under a row of bars the window goes on to their feet, and so does each cell.
        let foot = if window.max.y > all.max.y { window.max.y } else { place.max.y };
        let place = Rect { max: place.max.with_y(foot), ..place };
        Some(place.intersect(window)).filter(|place| !place.is_empty())
    };
    match target {
        Target::Lane(lane) => Vec::from_iter(pointable.lanes.get(lane as usize - 1).copied()),
        Target::Line(line) => {
            let rows = pointable.lines.iter().filter(|&&(number, _)| number == line);
            rows.map(|&(_, row)| row).collect()
        }
        _ => pointable.grids.iter().filter_map(on_grid).collect(),
    }
}

/// Returns the places of everything of a target's kind: all lanes, all lines, or all grids.
fn peers_of(target: Target, pointable: &Pointable) -> Vec<Rect> {
    match target {
        Target::Lane(_) => pointable.lanes.clone(),
        Target::Line(_) => pointable.lines.iter().map(|&(_, row)| row).collect(),
        _ => pointable.grids.iter().map(|&(_, window)| window).collect(),
    }
}

/// The parts of `area` that lie above, below and beside `hole`.
fn without(area: Rect, hole: Rect) -> impl Iterator<Item = Rect> {
    let Rect { min, max } = area;
    let hole = area.intersect(hole);
    let around = [
        Rect::new(min.x, min.y, max.x, hole.min.y),
        Rect::new(min.x, hole.max.y, max.x, max.y),
        Rect::new(min.x, hole.min.y, hole.min.x, hole.max.y),
        Rect::new(hole.max.x, hole.min.y, max.x, hole.max.y),
    ];
    let parts = if hole.is_empty() { vec![area] } else { around.to_vec() };
    parts.into_iter().filter(|part| !part.is_empty())
}

/// One way to place an arrow, with its label on a card at its tail.
struct Arrow {
    tip: Vec2,
    tail: Vec2,
    card: Rect,
}

impl Arrow {
    /// Rates how much the arrow is in the way. Leaving the room is worst, then hiding words, then
    /// hiding what is pointed at, and then hiding a grid. A shorter arrow is slightly better.
    fn cost(&self, painter: &Painter, lit: &[Rect], room: Rect) -> f32 {
        let &Self { tip, tail, card } = self;
        let unit = painter.unit;
        let pointable = &painter.pointable;
        let overlap =
            |one: Rect, other: Rect| one.intersect(other).size().element_product() / (unit * unit);
        let shaft = Rect::from_corners(tip, tail).inflate(0.3 * unit);
        let labels = painter.canvas.labels.iter().map(|label| label.area);
        let keep_clear = labels.chain(pointable.keep_clear.iter().copied());
        let on_words: f32 = keep_clear
            .map(|area| {
                LABEL_ON_WORDS * overlap(area, card) + SHAFT_ON_WORDS * overlap(area, shaft)
            })
            .sum();
        let on_grids: f32 = pointable.grids.iter().map(|&(_, window)| overlap(window, card)).sum();
        let on_lit: f32 = lit.iter().map(|&place| overlap(place, card)).sum();
        let outside = if room.union(card).union_point(tail) == room { 0.0 } else { OUTSIDE_ROOM };
        outside + on_words + LABEL_ON_TARGET * on_lit + on_grids + tip.distance(tail) / unit
    }
}

/// Draws an arrow to `target`, from the side on which its label hides the least.
fn draw_arrow(painter: &mut Painter, text: String, target: Rect, lit: &[Rect], room: Rect) {
    let unit = painter.unit;
    let colour = painter.colours.cool;
    let style = painter.bold(1.25).on(colour);
    let width = (style.width_of(&text) + 1.2 * unit).min(room.width());
    let size = if text.is_empty() { Vec2::ZERO } else { vec2(width, 2.0 * unit) };
    let ways = [Vec2::NEG_Y, Vec2::Y, Vec2::X, Vec2::NEG_X].into_iter();
    let placed = |way: Vec2, length: f32| {
        let tip = target.center() + way * target.half_size();
        let tail = tip + way * length;
        let mut centre = tail + way * size / 2.0;
        // A label above or below its target moves sideways to stay in the room.
        if way.x == 0.0 {
            let inside = centre.min(room.max - size / 2.0).max(room.min + size / 2.0);
            centre.x = inside.x;
        }
        Arrow { tip, tail, card: Rect::around(centre, size) }
    };
    let candidates = ways.flat_map(|way| ARROW_LENGTHS.map(|length| placed(way, length * unit)));
    let best = candidates.min_by_key(|arrow| FloatOrd(arrow.cost(painter, lit, room)));
    let Some(Arrow { tip, tail, card }) = best else { return };
    let back = (tail - tip).normalize_or_zero() * 0.55 * unit;
    let tip = tip + 0.4 * back;
    let thickness = 0.22 * unit;
    painter.line(&[tail, tip], thickness, colour);
    painter.line(&[tip + back + back.perp(), tip, tip + back - back.perp()], thickness, colour);
    painter.card(card, 0.6 * unit, colour);
    painter.write(text, card, style);
}
