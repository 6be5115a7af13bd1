//! The levels as a winding path, with today's puzzles above it.

use super::{ChosenKind, PuzzleProgress, PuzzleRequest, captions::stars, first_unsolved};
use crate::{
    game::{core::*, draw::*},
    puzzles::{Day, Kind, PuzzleId, levels},
    tiles::Tile,
};
use bevy::prelude::*;

pub(super) fn draw(chosen: Res<ChosenKind>, progress: Res<PuzzleProgress>, mut drawing: Drawing) {
    let (room, painter) = (drawing.area.room(), &mut drawing.painter(Layer::Captions));
    let mut room = room.middle(vec2(58.0, 40.0) * painter.unit);
    let cards = room.cut_top(4.6 * painter.unit).columns(2, 0.7 * painter.unit);
    for (kind, card) in Kind::ALL.into_iter().zip(cards) {
        kind_card(painter, kind, kind == chosen.0, &progress, card);
    }
    room.cut_top(0.6 * painter.unit);
    daily_card(painter, chosen.0, &progress, room.cut_top(2.6 * painter.unit));
    room.cut_top(0.6 * painter.unit);
    path(painter, chosen.0, &progress, room);
}

fn stars_of(kind: Kind, index: usize, progress: &PuzzleProgress) -> u8 {
    progress
        .best_steps(&PuzzleId::Level { kind, index })
        .map_or(0, |steps| levels(kind)[index].stars(steps))
}

fn kind_card(
    painter: &mut Painter,
    kind: Kind,
    chosen: bool,
    progress: &PuzzleProgress,
    card: Rect,
) {
    let lit = chosen || painter.pointer_in(card).is_some();
    let fill =
        if lit { painter.colours.wash(painter.colours.accent) } else { painter.colours.paper };
    painter.card(card, 0.7 * painter.unit, fill);
    painter.on_click(card, move |_| PuzzleRequest::ShowMap(Some(kind)));
    let mut inside = card.inflate(-0.6 * painter.unit);
    let (tile, side) = (Picture::Tile(Tile::from_exponent(5)), inside.height().floor());
    let picture = if kind == Kind::Slides { tile } else { Picture::Drone };
    painter.picture(picture, Placement::new(inside.cut_left(side).center().round(), side));
    inside.cut_left(0.7 * painter.unit);
    let earned: usize =
        (0..levels(kind).len()).map(|index| usize::from(stars_of(kind, index, progress))).sum();
    let count = format!("★ {earned} / {}", 3 * levels(kind).len());
    painter.write(count, inside.cut_bottom(1.3 * painter.unit), painter.faint(1.05));
    painter.write(say!(painter, kind.message()), inside, painter.bold(1.6));
}

fn daily_card(painter: &mut Painter, kind: Kind, progress: &PuzzleProgress, card: Rect) {
    let (day, hovered) = (Day::today(), painter.pointer_in(card).is_some());
    let id = PuzzleId::Daily { kind, day };
    painter.card(card, 0.7 * painter.unit, painter.colours.card(hovered));
    let mut inside = card.padded(0.9 * painter.unit, 0.3 * painter.unit);
    let streak = say!(painter, "streak", days = progress.streak(kind, day));
    painter.write(streak, inside.cut_right(0.3 * inside.width()), painter.faint(1.05).right());
    let title = if progress.best_steps(&id).is_some() { "daily-done" } else { "daily-invitation" };
    painter.write(say!(painter, title, day = day.to_string()), inside, painter.bold(1.2));
    painter.on_click(card, move |_| PuzzleRequest::Open(id.clone()));
}

fn path(painter: &mut Painter, kind: Kind, progress: &PuzzleProgress, area: Rect) {
    let count = levels(kind).len();
    let pitch_with =
        |across: usize| area.size() / vec2(across as f32, count.div_ceil(across) as f32);
    let roominess = |across| (pitch_with(across) / vec2(1.0, 1.2)).min_element();
    let across = (4..=16)
        .filter(|&across| count.is_multiple_of(across))
        .max_by(|&one, &other| roominess(one).total_cmp(&roominess(other)))
        .unwrap_or(8);
    let (pitch, side) = (pitch_with(across), (0.76 * roominess(across)).floor());
    let centre = |index: usize| {
        let (row, along) = (index / across, index % across);
        let column = if row % 2 == 0 { along } else { across - 1 - along };
        (area.min + (vec2(column as f32, row as f32) + 0.5) * pitch - Vec2::Y * 0.16 * side).round()
    };
    painter.line(&(0..count).map(centre).collect::<Vec<_>>(), 0.12 * side, painter.colours.line);
    let next = first_unsolved(kind, progress);
    for index in 0..count {
        let (id, earned) = (PuzzleId::Level { kind, index }, stars_of(kind, index, progress));
        let marker = Rect::from_center_size(centre(index), Vec2::splat(side));
        let fill = match earned {
            _ if painter.pointer_in(marker).is_some() => palette::GOLD,
            0 if id == next => painter.colours.accent,
            0 => painter.colours.paper,
            _ => palette::CACTUS_IN_ORDER[0],
        };
        painter.dot(marker.center(), side, fill);
        let style = painter.bold(0.42 * side / painter.unit).on(fill);
        painter.write((index + 1).to_string(), marker, style);
        if earned > 0 {
            let below = marker.center() + Vec2::Y * 0.66 * side;
            stars(painter, earned, Rect::from_center_size(below, vec2(side, 0.33 * side)));
        }
        painter.on_click(marker, move |_| PuzzleRequest::Open(id.clone()));
    }
}
