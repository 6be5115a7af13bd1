//! The levels as a winding path, with today's puzzles above it.

use super::{Achievements, PuzzleAction, Puzzles, captions::stars};
use crate::{
    game::{
        palette,
        stage::{Cut, Easel, Layer, Pen, Picture, Placing, Screen, Stage},
        words::say,
    },
    puzzles::{Day, Kind, PuzzleId, levels},
    tiles::Tile,
};
use bevy::prelude::*;

pub(super) fn draw(
    (puzzles, achievements, screen, stage): (
        Res<Puzzles>,
        Res<Achievements>,
        Res<Screen>,
        Res<Stage>,
    ),
    mut easel: Easel,
) {
    if *screen != Screen::Puzzles || puzzles.challenge.is_some() {
        return;
    }
    let pen = &mut easel.pen(Layer::Captions);
    let mut room = stage.room().middle(vec2(58.0, 40.0) * pen.unit);
    for (kind, card) in
        Kind::ALL.into_iter().zip(room.cut_top(4.6 * pen.unit).columns(2, 0.7 * pen.unit))
    {
        kind_card(pen, kind, kind == puzzles.kind, &achievements, card);
    }
    room.cut_top(0.6 * pen.unit);
    daily_card(pen, puzzles.kind, &achievements, room.cut_top(2.6 * pen.unit));
    room.cut_top(0.6 * pen.unit);
    path(pen, puzzles.kind, &achievements, room);
}

fn stars_of(kind: Kind, index: usize, achievements: &Achievements) -> u8 {
    achievements
        .best_steps(&PuzzleId::Level { kind, index })
        .map_or(0, |steps| levels(kind)[index].stars(steps))
}

fn kind_card(pen: &mut Pen, kind: Kind, chosen: bool, achievements: &Achievements, card: Rect) {
    let lit = chosen || pen.pointer_in(card).is_some();
    pen.card(
        card,
        0.7 * pen.unit,
        if lit { pen.colours.wash(pen.colours.accent) } else { pen.colours.paper },
    );
    pen.on_click(card, move |_| PuzzleAction::ShowMap(Some(kind)));
    let mut inside = card.inflate(-0.6 * pen.unit);
    let (picture, side) = (
        if kind == Kind::Slides { Picture::Tile(Tile::from_exponent(5)) } else { Picture::Drone },
        inside.height().floor(),
    );
    pen.picture(picture, Placing::new(inside.cut_left(side).center().round(), side));
    inside.cut_left(0.7 * pen.unit);
    let earned: usize =
        (0..levels(kind).len()).map(|index| usize::from(stars_of(kind, index, achievements))).sum();
    pen.write(
        format!("★ {earned} / {}", 3 * levels(kind).len()),
        inside.cut_bottom(1.3 * pen.unit),
        pen.faint(1.05),
    );
    pen.write(say!(pen.words, kind.message()), inside, pen.bold(1.6));
}

fn daily_card(pen: &mut Pen, kind: Kind, achievements: &Achievements, card: Rect) {
    let (day, hovered) = (Day::today(), pen.pointer_in(card).is_some());
    let id = PuzzleId::Daily { kind, day };
    pen.card(
        card,
        0.7 * pen.unit,
        if hovered { pen.colours.wash(palette::GOLD) } else { pen.colours.paper },
    );
    let mut inside = card.padded(0.9 * pen.unit, 0.3 * pen.unit);
    let streak = say!(pen.words, "streak", days = achievements.streak(kind, day));
    pen.write(streak, inside.cut_right(0.3 * inside.width()), pen.faint(1.05).right());
    let title =
        if achievements.best_steps(&id).is_some() { "daily-done" } else { "daily-invitation" };
    pen.write(say!(pen.words, title, day = day.to_string()), inside, pen.bold(1.2));
    pen.on_click(card, move |_| PuzzleAction::Open(id.clone()));
}

fn path(pen: &mut Pen, kind: Kind, achievements: &Achievements, area: Rect) {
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
    pen.line(&(0..count).map(centre).collect::<Vec<_>>(), 0.12 * side, pen.colours.line);
    let next = achievements.first_unsolved(kind);
    for index in 0..count {
        let (id, earned, stone) = (
            PuzzleId::Level { kind, index },
            stars_of(kind, index, achievements),
            Rect::from_center_size(centre(index), Vec2::splat(side)),
        );
        let fill = match earned {
            _ if pen.pointer_in(stone).is_some() => palette::GOLD,
            0 if id == next => pen.colours.accent,
            0 => pen.colours.paper,
            _ => palette::CACTUS_IN_ORDER[0],
        };
        pen.dot(stone.center(), side, fill);
        pen.write(
            (index + 1).to_string(),
            stone,
            pen.bold(0.42 * side / pen.unit).coloured(palette::ink_on(fill)).centred(),
        );
        if earned > 0 {
            stars(
                pen,
                earned,
                Rect::from_center_size(
                    stone.center() + Vec2::Y * 0.66 * side,
                    vec2(side, 0.33 * side),
                ),
            );
        }
        pen.on_click(stone, move |_| PuzzleAction::Open(id.clone()));
    }
}
