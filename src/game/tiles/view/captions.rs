//! The board's frame, its title and counters, and the path of slides under it.

use crate::{
    Seed,
    game::{core::*, draw::*, tiles::*},
    tiles::{Board, Slide, Tile},
};
use bevy::prelude::*;
use std::f32::consts::{FRAC_PI_2, PI};

/// The distance from one arrow's chip to the next, in heights of a chip.
const CHIP_PITCH: f32 = 1.15;
/// The share of that distance that is a gap.
const CHIP_GAP: f32 = 0.13;
/// On a tile wider than this many pixels, the rings around the largest tile grow with the tile.
const RINGS_GROW_FROM: f32 = 100.0;

pub(super) fn draw(parts: ActiveSession<BoardParts>, tiles: TileQuery, mut drawing: Drawing) {
    let parts = &*parts;
    let painter = &mut drawing.painter(Layer::Backdrop);
    let layout = parts.layout;
    let turn = parts.turn();
    let slides = parts.session.game.slides();
    frame(painter, parts, painter.colours.frame);
    painter.pointable.grids.push((layout.grid, layout.grid.area()));
    painter.layer = Layer::Captions;
    match parts.style {
        BoardStyle::TopRow if turn > 0 => row_before(painter, &parts.session.game.board(0), layout),
        BoardStyle::Puzzle => puzzle_header(painter, parts, &parts.board(&tiles)),
        &BoardStyle::Scored(seed) => score_header(painter, parts, &parts.board(&tiles), seed),
        _ => {}
    }
    if parts.answer.is_some()
        && !parts.is_answer_hidden()
        && parts.playback.is_finished()
        && turn == slides.len()
    {
        ring_the_largest(painter, &parts.board(&tiles), layout);
    }
    // While the pointer is on the map of slide sequences, the footer shows that sequence instead.
    if !layout.shows_path || layout.is_map_at(painter.pointer) {
        return;
    }
    match &parts.answer.0 {
        Some(_) if parts.is_answer_hidden() => {
            arrows(painter, &slides[..turn.min(slides.len())], 0, Some(turn), None, layout.footer)
        }
        Some(answer) if answer.solution.moves.is_empty() => {
            let style = painter.plain(1.1).centred();
            painter.write(say!(painter, "no-slide-helps"), layout.footer, style);
        }
        Some(Answer { solution, from_turn, .. }) => {
            arrows(painter, &solution.moves, *from_turn, Some(turn), solution.best, layout.footer)
        }
        None => arrows(painter, slides, 0, Some(turn), None, layout.footer),
    }
}

/// Draws the board's frame in `colour`, and its empty cells.
pub(super) fn frame(painter: &mut Painter, parts: &BoardPartsItem, colour: Srgba) {
    let layout = parts.layout;
    let side = parts.session.game.side();
    let radius = (0.13 * layout.tile_side() + 0.5 * painter.unit).min(1.4 * painter.unit);
    painter.card(layout.frame, radius, colour);
    // In a frame of another colour, the empty cells take on most of that colour.
    let empty_cell_share = if colour == painter.colours.frame { 1.0 } else { 0.3 };
    let cell_colour = colour.mix(&painter.colours.empty_cell, empty_cell_share);
    let shows_all_rows = *parts.style != BoardStyle::TopRow;
    for spot in side.spots().filter(|spot| shows_all_rows || spot.row == 0) {
        let cell = Placement::new(layout.centre(spot), layout.tile_side());
        painter.glyph(Glyph::Square, cell.tinted(cell_colour));
    }
}

/// Draws the row as it started, small, above the row as it is.
fn row_before(painter: &mut Painter, board: &Board, layout: &BoardLayout) {
    let above =
        Rect::new(layout.frame.min.x, layout.header.min.y, layout.frame.max.x, layout.header.max.y);
    painter.pointable.keep_clear.push(above);
    let side = (0.9 * layout.header.height()).min(layout.tile_side()).floor();
    for spot in board.side().spots().filter(|spot| spot.row == 0) {
        let placement =
            Placement::new(vec2(layout.centre(spot).x, layout.header.center().y).round(), side);
        match board.tile(spot) {
            Some(tile) => painter.picture(Picture::Tile(tile), placement),
            None => painter.glyph(Glyph::Square, placement.tinted(painter.colours.line)),
        }
    }
}

fn puzzle_header(painter: &mut Painter, parts: &BoardPartsItem, board: &Board) {
    let slides = ("slides", grouped(parts.turn() as u64));
    counters(painter, [slides, largest_tile(board)], parts.layout);
    let lines = match &parts.answer.0 {
        Some(answer) if !parts.is_answer_hidden() => verdict(painter, answer),
        _ => (say!(painter, "puzzle-title"), say!(painter, "puzzle-rule")),
    };
    title(painter, lines, parts.layout);
}

fn score_header(painter: &mut Painter, parts: &BoardPartsItem, board: &Board, seed: Seed) {
    counters(painter, [("score", parts.counted_score()), largest_tile(board)], parts.layout);

    let lines = (say!(painter, "classic-title"), say!(painter, "seed-is", seed = seed.to_string()));
    title(painter, lines, parts.layout);
}

/// Returns the largest-tile counter: its label's text id, and the value to show.
pub fn largest_tile(board: &Board) -> (&'static str, String) {
    ("largest-tile", board.largest().map_or("–".into(), |tile| tile.to_string()))
}

/// Draws two counters. Each is given as its label's text id and the value to show.
pub fn counters(painter: &mut Painter, counts: [(&str, String); 2], layout: &BoardLayout) {
    for (card, (name, figure)) in layout.counters.columns(2, 0.4 * painter.unit).zip(counts) {
        painter.counter(say!(painter, name), figure, card);
    }
}

/// Writes a title and the line under it in the header.
pub fn title(painter: &mut Painter, (title, subtitle): (String, String), layout: &BoardLayout) {
    let mut area = layout.header;
    painter.write(subtitle, area.cut_bottom(1.2 * painter.unit), painter.faint(0.95));
    painter.write(title, area, painter.bold(1.7));
}

/// Words the solver's answer as a title and the line under it.
fn verdict(painter: &Painter, answer: &Answer) -> (String, String) {
    let Answer { solution, moves_allowed, from_turn } = answer;
    let best = solution.best.map_or("0".into(), |tile| tile.to_string());
    let slides = solution.moves.len();
    let moves = moves_allowed;
    if !solution.proven {
        let how_far = say!(painter, "proven-up-to", proven = solution.moves_proven, moves);
        return (say!(painter, "best-so-far", best), how_far);
    }
    let path = if *from_turn > 0 {
        say!(painter, "path-from-slide", slides, from_turn)
    } else {
        say!(painter, "shortest-path", slides, moves)
    };
    (say!(painter, "best-possible", best), path)
}

/// Rings the largest tiles, because on a big board the tile that the path made is hard to find.
fn ring_the_largest(painter: &mut Painter, board: &Board, layout: &BoardLayout) {
    // Each ring has its colour, and how many pixels wider than the tile it is. The ring glyph is thin,
    // so two coloured ones side by side make one thick band.
    let rings = [(Srgba::WHITE, 4.0), (painter.colours.cool, 9.0), (painter.colours.cool, 13.0)];
    let growth = (layout.tile_side() / RINGS_GROW_FROM).max(1.0);
    for (spot, _) in board.tiles().filter(|&(_, tile)| Some(tile) == board.largest()) {
        for (colour, margin) in rings {
            let side = layout.tile_side() + margin * growth;
            painter.glyph(Glyph::Ring, Placement::new(layout.centre(spot), side).tinted(colour));
        }
    }
}

/// Draws an arrow for each of `slides`, which start from `from_turn`, and then the tile `made`. The
/// arrow that leads to `turn` is lit.
pub(super) fn arrows(
    painter: &mut Painter,
    slides: &[Slide],
    from_turn: usize,
    turn: Option<usize>,
    made: Option<Tile>,
    area: Rect,
) {
    let places = slides.len() + usize::from(made.is_some());
    let pitch = (area.width() / places as f32).min(CHIP_PITCH * area.height());
    let row = area.middle(vec2(pitch * (places as f32 - CHIP_GAP), pitch / CHIP_PITCH));
    let mut chips = row.columns(places, CHIP_GAP * pitch);
    for ((after, &slide), chip) in (from_turn + 1..).zip(slides).zip(&mut chips) {
        let is_played = turn.is_some_and(|turn| after < turn);
        let (fill, ink) = if turn == Some(after) {
            (painter.colours.accent, painter.colours.on_accent)
        } else if is_played {
            (painter.colours.line, painter.colours.faint_ink)
        } else {
            (painter.colours.paper, painter.colours.ink)
        };
        painter.card(chip, 0.2 * chip.height(), fill);
        let arrow = Placement::new(chip.center(), 0.7 * chip.height());
        painter.glyph(Glyph::Arrow, arrow.turned(angle_of(slide)).tinted(ink));
        painter.pointable.keep_clear.push(chip);
        painter.hotspots.on_click(chip, move |_| PlaybackRequest::Seek(after as f64));
    }
    if let Some(made) = made
        && let Some(chip) = chips.next()
    {
        painter.picture(Picture::Tile(made), Placement::new(chip.center().round(), chip.height()));
    }
}

/// The angle by which to turn an arrow that points right, so that it points the way of `slide`.
pub fn angle_of(slide: Slide) -> f32 {
    match slide {
        Slide::Right => 0.0,
        Slide::Down => FRAC_PI_2,
        Slide::Left => PI,
        Slide::Up => -FRAC_PI_2,
    }
}
