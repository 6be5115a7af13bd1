//! Outlines what a step points at, dims the others of its kind, and places its arrow and label.

use super::ScenePlayer;
use crate::{
    game::{core::*, draw::*},
    scene::Target,
};
use bevy::{math::FloatOrd, prelude::*};

const DIMMING: f32 = 0.6;
/// The lengths of arrow that are tried, in units.
const ARROWS: [f32; 4] = [1.6, 3.0, 5.0, 8.0];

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
    let is_of_cells = targets.iter().any(|it| !matches!(it, Target::Lane(_) | Target::Line(_)));
    // Under the drone, or else over the words of a lane or a line.
    painter.layer = if is_of_cells { Layer::Lifted } else { Layer::Overlay };
    if pointing.dims && !lit.is_empty() {
        let mut peers: Vec<_> = targets.iter().flat_map(|&it| peers_of(it, &pointable)).collect();
        peers.sort_by_key(|peer| [peer.min.x, peer.min.y].map(FloatOrd));
        peers.dedup();
        let rest = lit
            .iter()
            .fold(peers, |rest, &hole| rest.into_iter().flat_map(|it| without(it, hole)).collect());
        rest.into_iter()
            .for_each(|it| painter.fill(it, painter.colours.background.with_alpha(DIMMING)));
    }
    for &place in &lit {
        let width = (0.22 * painter.unit).min(0.1 * place.size().min_element()).max(1.0);
        let is_lane = pointable.lanes.contains(&place);
        let inner = place.inflate(if is_lane { 0.3 * painter.unit } else { -0.5 * width });
        without(inner.inflate(width), inner)
            .for_each(|side| painter.fill(side, painter.colours.cool));
    }
    if let (Some(label), Some(&first)) = (&pointing.label, lit.first()) {
        painter.layer = Layer::Overlay;
        arrow(painter, shown.fill_in(label, painter.language()), (first, &lit), room);
    }
}

fn places_of(target: Target, pointable: &Pointable) -> Vec<Rect> {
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
        Some(place.intersect(window)).filter(|place| !place.is_empty())
    };
    match target {
        Target::Lane(lane) => Vec::from_iter(pointable.lanes.get(lane as usize - 1).copied()),
        Target::Line(line) => {
            pointable.lines.iter().filter(|it| it.0 == line).map(|it| it.1).collect()
        }
        _ => pointable.grids.iter().filter_map(on_grid).collect(),
    }
}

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

/// Comes from the side on which its label hides the least.
fn arrow(painter: &mut Painter, text: String, (target, lit): (Rect, &[Rect]), room: Rect) {
    let unit = painter.unit;
    let colour = painter.colours.cool;
    let style = painter.bold(1.25).on(colour);
    let width = (style.width_of(&text) + 1.2 * unit).min(room.width());
    let size = if text.is_empty() { Vec2::ZERO } else { vec2(width, 2.0 * unit) };
    let ways = [Vec2::NEG_Y, Vec2::Y, Vec2::X, Vec2::NEG_X].into_iter();
    let candidates =
        ways.flat_map(|way| ARROWS.map(|length| (way, length * unit))).map(|(way, length)| {
            let tip = target.center() + way * target.half_size();
            let tail = tip + way * length;
            let centre = tail + way * size / 2.0;
            let inside = centre.min(room.max - size / 2.0).max(room.min + size / 2.0);
            let card = Rect::from_center_size(
                if way.x == 0.0 { centre.with_x(inside.x) } else { centre },
                size,
            );
            (tip, tail, card)
        });
    let overlap =
        |one: Rect, other: Rect| one.intersect(other).size().element_product() / (unit * unit);
    let cost = |&(tip, tail, card): &(Vec2, Vec2, Rect)| {
        let pointable = &painter.pointable;
        let shaft = Rect::from_corners(tip, tail).inflate(0.3 * unit);
        let words = painter.canvas.labels.iter().map(|label| label.area);
        let words = words.chain(pointable.keep_clear.iter().copied());
        let words: f32 =
            words.map(|it| 500.0 * overlap(it, card) + 20.0 * overlap(it, shaft)).sum();
        let grids: f32 = pointable.grids.iter().map(|it| overlap(it.1, card)).sum();
        let others: f32 = lit.iter().map(|&it| overlap(it, card)).sum();
        let outside = if room.union(card).union_point(tail) == room { 0.0 } else { 1e5 };
        FloatOrd(outside + words + 20.0 * others + grids + tip.distance(tail) / unit)
    };
    let Some((tip, tail, card)) = candidates.min_by_key(cost) else { return };
    let back = (tail - tip).normalize_or_zero() * 0.55 * unit;
    let tip = tip + 0.4 * back;
    let thickness = 0.22 * unit;
    painter.line(&[tail, tip], thickness, colour);
    painter.line(&[tip + back + back.perp(), tip, tip + back - back.perp()], thickness, colour);
    painter.card(card, 0.6 * unit, colour);
    painter.write(text, card, style);
}
