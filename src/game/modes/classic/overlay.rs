//! The classic game's buttons, the line under the board, and the card that ends a game.

use super::{Assisted, ClassicRequest, Coach, CoachRequest, Records, captions::best_score};
use crate::game::{
    core::*,
    draw::*,
    modes::ratings::{point_at_best, show_ratings},
    tiles::*,
    ui::{Overlay, OverlayContext, Ui, Weight},
};
use crate::tiles::Tile;
use bevy::prelude::*;

/// The last board is seen for this many seconds before the card comes.
const ENDING_PAUSE: f32 = 0.7;

/// The card takes this many seconds to come in.
const ENDING_FADE: f32 = 0.35;

pub(super) fn show(
    InMut(ui): InMut<Ui>,
    mut context: OverlayContext,
    session: ActiveSession<(BoardParts, &Assisted, &Coach, Has<Loading>)>,
    tiles: TileQuery,
    records: Res<Records>,
    mut animation: Animation,
    mut seconds_since_end: Local<f32>,
) {
    let (ref parts, assisted, coach, is_loading) = *session;
    let game = &parts.session.game;
    let board = parts.board(&tiles);
    let turn = parts.turn();
    let footer = parts.layout.footer;
    let overlay = &mut context.on(ui);
    buttons(overlay, parts.layout);

    let is_reviewing = coach.mistakes.is_some() || coach.reviewing.is_some();
    if board.can_slide() || is_reviewing {
        *seconds_since_end = 0.0;
    } else {
        animation.advance(&mut seconds_since_end, ENDING_PAUSE + ENDING_FADE);
    }

    if let Some(ratings) = coach.hint.ratings_of(&board)
        && ratings.best().is_some()
    {
        let played = if coach.mistakes.is_some() { game.slides().get(turn).copied() } else { None };
        show_ratings(overlay, &ratings, played, ClassicRequest::Slide, footer);
        point_at_best(overlay, &ratings, played, parts.layout.frame);
    } else if *seconds_since_end > ENDING_PAUSE {
        let arrival = (*seconds_since_end - ENDING_PAUSE) / ENDING_FADE;
        let inside = overlay.prompt(parts.layout.frame, vec2(23.0, 19.0), arrival);
        let best = best_score(parts, assisted, &records);
        game_over_card(overlay, parts.score(), best, board.largest().map(Picture::Tile), inside);
    } else {
        let record = records.boards.get(&game.side().get());
        let has_earlier = record.is_some_and(|record| !record.set_aside.is_empty());
        let advice = if is_loading {
            "loading-game"
        } else if !board.can_slide() {
            "game-over"
        } else if coach.autoplay.is_some() {
            "autoplay-advice"
        } else if game.slides().is_empty() && has_earlier {
            "take-back-advice"
        } else if board.largest() >= Some(Tile::WINNING) {
            "classic-advice-won"
        } else if !game.side().has_room_to_win() {
            "classic-advice-small"
        } else {
            "classic-advice"
        };
        overlay.paragraph(&say!(overlay, advice), footer, overlay.faint(1.1).centred());
    }
}

/// Shows New game, Undo and Hint: beside the board if there is room, and else in a row.
fn buttons(overlay: &mut Overlay, layout: &BoardLayout) {
    let buttons: [(_, AnyRequest); 3] = [
        ("new-game", ClassicRequest::NewGame(None).into()),
        ("undo", PlaybackRequest::StepBack.into()),
        ("hint", CoachRequest::Hint.into()),
    ];
    let unit = overlay.unit;
    let places: Vec<_> = match layout.sides {
        Some([_, mut right]) => {
            Cut::rows(right.cut_top(10.6 * unit), buttons.len(), 0.6 * unit).collect()
        }
        None => {
            let row = layout.button_row.unwrap_or(layout.header);
            row.padded(0.0, 0.3 * unit).columns(buttons.len(), 0.3 * unit).collect()
        }
    };
    for ((id, request), area) in buttons.into_iter().zip(places) {
        overlay.button(id, area, Weight::Plain, request);
    }
}

/// Fills the card that ends a game with its score, its largest tile and two buttons.
fn game_over_card(
    overlay: &mut Overlay,
    score: u64,
    best: u64,
    largest: Option<Picture>,
    mut room: Rect,
) {
    let unit = overlay.unit;
    let buttons = vec![
        ("review", CoachRequest::Review.into()),
        ("try-again", ClassicRequest::NewGame(None).into()),
    ];
    overlay.buttons(buttons, room.cut_bottom(3.0 * unit));
    let title = say!(overlay, "game-over");
    let title_style = overlay.bold(1.8).coloured(overlay.colours.accent).centred();
    overlay.write(title, room.cut_top(2.6 * unit), title_style);
    let points =
        say!(overlay, if score == best { "game-over-best" } else { "game-over-score" }, score);
    overlay.write(points, room.cut_bottom(3.6 * unit), overlay.bold(1.8).centred());
    let side = (0.86 * room.height()).floor();
    if let Some(tile) = largest {
        overlay.picture(tile, Placement::new(room.center().round(), side));
    }
}
