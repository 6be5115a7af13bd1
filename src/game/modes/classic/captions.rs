//! The classic game's scores and buttons, the line under the board, and the card that ends a game.

use super::{Assisted, ClassicRequest, Coach, CoachRequest, Records};
use crate::game::{core::*, draw::*, tiles::*};
use bevy::prelude::*;

/// The last board is seen for a moment before the card comes.
const ENDING_PAUSE: f32 = 0.7;
const ENDING_FADE: f32 = 0.35;

pub(super) fn draw(
    session: ActiveSession<(BoardParts, &Assisted, &Coach, Has<Loading>)>,
    tiles: TileQuery,
    records: Res<Records>,
    (mut animation, mut over_for): (Animation, Local<f32>),
    mut drawing: Drawing,
) {
    let (ref parts, &Assisted(assisted), coach, loading) = *session;
    let game = &parts.session.game;
    let board = parts.board(&tiles);
    let turn = parts.turn();
    let painter = &mut drawing.painter(Layer::Captions);
    let footer = parts.layout.footer;
    let record = records.boards.get(&game.side().get());
    let best = record
        .map_or(0, |record| if assisted { record.best_assisted_score } else { record.best_score });
    let names = if assisted { ["score-assisted", "best-assisted"] } else { ["score", "best"] };
    scores_and_buttons(
        painter,
        [(names[0], parts.counted_score()), (names[1], grouped(best))],
        parts.layout,
    );

    let is_over = !board.can_slide() && coach.mistakes.is_none() && coach.reviewing.is_none();
    if is_over {
        animation.advance(&mut over_for, ENDING_PAUSE + ENDING_FADE);
    } else {
        *over_for = 0.0;
    }
    if let Some(ratings) = coach.hint.ratings_of(&board).filter(|ratings| ratings.best().is_some())
    {
        let played = game.slides().get(turn).copied().filter(|_| coach.mistakes.is_some());
        draw_ratings(painter, &ratings, played, ClassicRequest::Slide, footer);
    } else if *over_for > ENDING_PAUSE {
        let shown = (*over_for - ENDING_PAUSE) / ENDING_FADE;
        let inside = painter.modal(parts.layout.frame, vec2(23.0, 19.0), shown);
        ending(painter, (parts.score(), best), board.largest().map(Picture::Tile), inside);
    } else if (turn.saturating_sub(4)..=turn).any(|turn| game.wins_at(turn)) {
        banner(painter, say!(painter, "game-won"), painter.colours.good, footer);
    } else {
        let has_earlier = record.is_some_and(|record| !record.set_aside.is_empty());
        let advice = match coach.autoplay {
            _ if loading => "loading-game",
            _ if !board.can_slide() => "game-over",
            Some(_) => "autoplay-advice",
            None if game.slides().is_empty() && has_earlier => "take-back-advice",
            None if !game.side().has_room_to_win() => "classic-advice-small",
            None => "classic-advice",
        };
        painter.paragraph(&say!(painter, advice), footer, painter.faint(1.1).centred());
    }
}

fn scores_and_buttons(painter: &mut Painter, scores: [(&str, String); 2], layout: &BoardLayout) {
    let buttons: [(_, AnyRequest); 3] = [
        ("new-game", ClassicRequest::NewGame(None).into()),
        ("undo", PlaybackRequest::StepBack.into()),
        ("hint", CoachRequest::Hint.into()),
    ];
    let gap = 0.6 * painter.unit;
    let places: Vec<_> = match layout.sides {
        Some([mut left, mut right]) => {
            for (name, figure) in scores {
                let card = left.with_gap(Rect::cut_top, 5.0 * painter.unit, gap);
                painter.counter(say!(painter, name), figure, card);
            }
            Cut::rows(right.cut_top(10.6 * painter.unit), buttons.len(), gap).collect()
        }
        None => {
            counters(painter, scores, layout);
            let row = layout.button_row.unwrap_or(layout.header);
            row.padded(0.0, 0.3 * painter.unit).columns(buttons.len(), 0.5 * gap).collect()
        }
    };
    for ((id, request), area) in buttons.into_iter().zip(places) {
        painter.button(id, area, Weight::Plain, request);
    }
}

fn ending(
    painter: &mut Painter,
    (score, best): (u64, u64),
    largest: Option<Picture>,
    mut room: Rect,
) {
    let unit = painter.unit;
    let buttons = vec![
        ("review", CoachRequest::Review.into()),
        ("try-again", ClassicRequest::NewGame(None).into()),
    ];
    painter.buttons(buttons, room.cut_bottom(3.0 * unit));
    let title = say!(painter, "game-over");
    painter.write(
        title,
        room.cut_top(2.6 * unit),
        painter.bold(1.8).coloured(painter.colours.accent).centred(),
    );
    let points =
        say!(painter, if score == best { "game-over-best" } else { "game-over-score" }, score);
    painter.write(points, room.cut_bottom(3.6 * unit), painter.bold(1.8).centred());
    let side = (0.86 * room.height()).floor();
    largest.inspect(|&tile| painter.picture(tile, Placement::new(room.center().round(), side)));
}

fn banner(painter: &mut Painter, text: String, fill: Srgba, area: Rect) {
    let style = painter.bold(1.2).coloured(painter.colours.paper).centred();
    let ribbon = area.middle(vec2(style.width_of(&text) + 3.0 * painter.unit, area.height()));
    painter.card(ribbon, ribbon.height(), fill);
    painter.write(text, ribbon.inflate(-0.3 * painter.unit), style);
}
