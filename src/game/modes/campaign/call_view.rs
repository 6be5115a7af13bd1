//! The picture of a function's level: what the function is given, what it should return, and what it
//! did return.

use super::{
    OpenLevel,
    tile_rows::{TileRows, tile_rows},
};
use crate::{
    game::{core::*, draw::*, modes::result_card::FOOTER_HEIGHT, tiles::SmallBoard},
    pack::{Case, Verdict, quoted},
    script::Data,
};
use bevy::prelude::*;

/// The greatest height of a card that holds no board, in units.
const CARD_HEIGHT: f32 = 8.0;

/// The greatest side of a board's card, in units.
const BOARD_CARD_WIDTH: f32 = 18.0;

/// One of the picture's cards.
struct Card<'a> {
    heading: String,
    values: &'a [Data],
    /// The right answer, if this card's differs from it.
    differs_from: Option<&'a Data>,
}

pub(super) fn draw(open: ActiveSession<&OpenLevel>, mut drawing: Drawing) {
    let Some(Case::Call(case)) = &open.shown_case else { return };
    let mut room = drawing.area.room();
    let is_narrow = drawing.area.is_narrow();
    let painter = &mut drawing.painter(Layer::Overlay);
    let unit = painter.unit;
    room.cut_bottom((FOOTER_HEIGHT + 0.6) * unit);

    let given = say!(painter, "call-given", function = case.call.function.as_str());
    let expected = std::slice::from_ref(&case.expected);
    let mut cards = vec![
        Card { heading: given, values: &case.call.arguments, differs_from: None },
        Card { heading: say!(painter, "call-expected"), values: expected, differs_from: None },
    ];
    if let Some(Verdict::Failed(failure)) = &open.verdict
        && let Some(got) = &failure.got
    {
        let values = std::slice::from_ref(got);
        cards.push(Card {
            heading: say!(painter, "call-got"),
            values,
            differs_from: Some(&case.expected),
        });
    }

    let as_tiles = |value: &Data| if open.preview.shows_tiles { tile_rows(value) } else { None };
    let mut values = cards.iter().flat_map(|card| card.values);
    let has_board = values.any(|value| as_tiles(value).is_some_and(|rows| rows.len() > 1));
    // Arguments that are not tiles stand under those that are. Every card leaves that room, so that all
    // boards have one size.
    let is_tiles = |value: &Data| as_tiles(value).is_some();
    let is_mixed =
        case.call.arguments.iter().any(is_tiles) && !case.call.arguments.iter().all(is_tiles);
    let words_height = if is_mixed { 2.6 * unit } else { 0.0 };
    let gap = 0.6 * unit;
    let count = cards.len();
    // Lines are easiest to compare one above the other, and boards side by side.
    let places: Vec<_> = if has_board && !is_narrow {
        room.middle(vec2(
            room.width(),
            (room.width() / count as f32).min(BOARD_CARD_WIDTH * unit) + 2.0 * unit + words_height,
        ))
        .columns(count, gap)
        .collect()
    } else {
        let height = if has_board { room.height() } else { count as f32 * CARD_HEIGHT * unit };
        Cut::rows(room.middle(vec2(room.width(), height)), count, gap).collect()
    };
    for (card, place) in cards.into_iter().zip(places) {
        draw_card(painter, card, &as_tiles, words_height, place);
    }
}

fn draw_card(
    painter: &mut Painter,
    card: Card,
    as_tiles: &dyn Fn(&Data) -> Option<TileRows>,
    words_height: f32,
    area: Rect,
) {
    let unit = painter.unit;
    let colours = painter.colours;
    let ink = if card.differs_from.is_some() { colours.bad } else { colours.faint_ink };
    painter.card(area, 0.6 * unit, colours.paper);
    let mut inside = area.padded(0.8 * unit, 0.4 * unit);
    painter.write(card.heading, inside.cut_top(1.6 * unit), painter.bold(1.05).coloured(ink));
    let grids = Vec::from_iter(card.values.iter().filter_map(as_tiles));
    let others = card.values.iter().filter(|value| as_tiles(value).is_none());
    let written = Vec::from_iter(others.map(quoted)).join(", ");
    if grids.is_empty() {
        return draw_text(painter, &written, inside);
    }
    draw_text(painter, &written, inside.cut_bottom(words_height));
    for (rows, place) in grids.iter().zip(inside.columns(grids.len(), 0.6 * unit)) {
        draw_tiles(painter, rows, card.differs_from.and_then(as_tiles), place);
    }
}

fn draw_text(painter: &mut Painter, text: &str, area: Rect) {
    // The font for code has only ASCII.
    let face = if text.is_ascii() { Face::Code } else { Face::Plain };
    painter.paragraph(text, area, Style { face, ..painter.plain(1.8).centred() });
}

/// Draws a line or a board. The cells in which it differs from `right` are ringed.
fn draw_tiles(painter: &mut Painter, rows: &TileRows, right: Option<TileRows>, area: Rect) {
    let width = rows[0].len();
    let board = SmallBoard::empty(painter, uvec2(width as u32, rows.len() as u32), area);
    for (index, place) in board.cells().enumerate() {
        let row = index / width;
        let column = index % width;
        let tile = rows[row][column];
        let is_wrong = right
            .as_ref()
            .is_some_and(|right| right.get(row).and_then(|line| line.get(column)) != Some(&tile));
        let mut place = place;
        if is_wrong {
            painter.glyph(Glyph::Square, place.tinted(palette::ALARM));
            place.side = (0.8 * place.side).round();
            painter.glyph(Glyph::Square, place.tinted(painter.colours.empty_cell));
        }
        if let Some(tile) = tile {
            painter.picture(Picture::Tile(tile), place);
        }
    }
}
