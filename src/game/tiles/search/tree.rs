//! The tree as far as the search has come. A level with no room for boards has a mark for each
//! node, in the colour of its largest tile.

use super::{SearchState, SmallBoard, angle_of};
use crate::{
    game::{core::*, draw::*},
    tiles::search_tree::{Action, Node, Skip},
};
use bevy::prelude::*;

/// The least room that a node needs to be drawn as a board, in units.
const SMALLEST_BOARD: f32 = 2.4;
/// The greatest side of a board, in units.
const LARGEST_BOARD: f32 = 6.0;
/// The height of a level of marks, where a level of boards takes 1.
const LEVEL_OF_MARKS: f32 = 0.42;
/// The share of a level's height that its nodes take.
const NODE_IN_ITS_LEVEL: f32 = 0.74;
/// Lines to the nodes of a deeper level would run together.
const DEEPEST_WITH_LINES: u8 = 3;
/// A new node is hidden for this share of its event, while the line from its parent grows.
const HIDDEN_SHARE: f32 = 0.4;

/// The row in which the nodes of one depth are drawn.
struct Level {
    area: Rect,
    /// The distance from one node's middle to the next.
    pitch: f32,
    /// The size of one node.
    size: Vec2,
    has_boards: bool,
}

/// Shares `area` out among the depths from 0 to `moves`.
fn levels(moves: u8, mut area: Rect, unit: f32) -> Vec<Level> {
    let width = area.width();
    // Each node has a child for each of the four slides.
    let pitch = move |depth: u8| width / 4f32.powi(depth.into());
    let has_boards = |depth| pitch(depth) >= SMALLEST_BOARD * unit;
    let share = |depth| if has_boards(depth) { 1.0 } else { LEVEL_OF_MARKS };
    let height = area.height() / (0..=moves).map(share).sum::<f32>();
    let level = |depth| {
        let area = area.cut_top(share(depth) * height);
        let pitch = pitch(depth);
        let tall = (NODE_IN_ITS_LEVEL * area.height()).min(LARGEST_BOARD * unit);
        let size = if has_boards(depth) {
            Vec2::splat(tall.min(0.9 * pitch))
        } else {
            vec2((0.8 * pitch).max(1.0), (0.7 * tall).min(1.5 * unit))
        };
        Level { area, pitch, size, has_boards: has_boards(depth) }
    };
    (0..=moves).map(level).collect()
}

pub(super) fn draw(painter: &mut Painter, state: &SearchState, area: Rect) {
    let levels = levels(state.tree.moves, area, painter.unit);
    let nodes = &state.tree.nodes;
    let place = |node: &Node| {
        let Level { area, pitch, size, .. } = levels[usize::from(node.depth)];
        let centre =
            vec2(area.min.x + (node.place as f32 + 0.5) * pitch, area.max.y - size.y / 2.0);
        Rect::around(centre - 0.2 * (area.height() - size.y) * Vec2::Y, size)
    };
    let made = || nodes.iter().enumerate().take_while(|(_, node)| node.made <= state.events);
    let is_over = state.action() == Some(Action::Finish);
    let lit = if is_over { state.tree.path_to(state.tree.best_node()) } else { state.path.clone() };
    let colour = if is_over { painter.colours.cool } else { painter.colours.accent };
    for (index, node) in made() {
        let Some((parent, _)) = node.parent else { continue };
        let is_lit = lit.contains(&index);
        let above = place(&nodes[parent]);
        let below = place(node);
        let from = above.center().with_y(above.max.y);
        let to = below.center().with_y(below.min.y);
        let grown = if node.made == state.events { eased(2.0 * state.progress) } else { 1.0 };
        if is_lit {
            painter.line(&[from, from.lerp(to, grown)], 0.16 * painter.unit, colour);
        } else if node.depth <= DEEPEST_WITH_LINES {
            painter.line(&[from, to], 0.06 * painter.unit, painter.colours.frame);
        }
    }
    for (index, node) in made() {
        let is_new = node.made == state.events;
        if is_new && state.progress <= HIDDEN_SHARE {
            continue;
        }
        let area = place(node);
        let has_boards = levels[usize::from(node.depth)].has_boards;
        let skipped = if is_new { None } else { node.skipped };
        if lit.last() == Some(&index) && state.last.is_some() {
            painter.card(area.inflate(0.16 * painter.unit), 0.3 * painter.unit, colour);
        }
        if has_boards {
            board(painter, node, skipped, area);
        } else if skipped.is_none() {
            let fill = node.board.largest().map_or(painter.colours.line, palette::tile_colour);
            painter.fill(area, fill);
        }
    }
}

/// Draws a node's board with the slide that made it. A skipped one is greyed out, and says why.
fn board(painter: &mut Painter, node: &Node, skipped: Option<Skip>, area: Rect) {
    SmallBoard::draw(painter, &node.board, area);
    if let Some(why) = skipped {
        painter.card(area, 0.1 * painter.unit, painter.colours.background.with_alpha(0.72));
        let id = if why == Skip::MovesNothing { "search-dead" } else { "search-repeated" };
        let word = say!(painter, id);
        painter.write(word, area, painter.bold(0.95).coloured(painter.colours.bad).centred());
    }
    if let Some((_, slide)) = node.parent {
        let side = (0.3 * area.width()).min(1.2 * painter.unit).round();
        let centre = area.center().with_y(area.min.y - 0.3 * side);
        painter.dot(centre, side, painter.colours.ink);
        let arrow = Placement::new(centre, 0.7 * side).turned(angle_of(slide));
        painter.glyph(Glyph::Arrow, arrow.tinted(painter.colours.paper));
    }
}
