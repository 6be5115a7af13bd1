//! The card that greets a game's first 2048. It stands above the board, and play goes on under it.

use super::{
    ClassicRequest, SCREEN,
    state::{Coach, WinCard},
};
use crate::{
    game::{core::*, draw::*, tiles::*, ui::*},
    tiles::Tile,
};
use bevy::prelude::*;

/// The new tile is seen for this many seconds before the card comes.
const PAUSE: f32 = 0.7;

// These lengths are in units.
const WIDTH: f32 = 36.0;
const HEIGHT: f32 = 6.4;
const GAP: f32 = 0.6;

impl WinCard {
    fn is_open(&self) -> bool {
        !self.is_spent && self.seconds >= PAUSE
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_panel(Slot::Overlay(SCREEN), show).add_systems(Update, follow.in_set(Phase::Rules));
}

/// Opens the card when the board on screen has 2048, and makes room for it. Going back to before
/// the win closes it, and so does the end of the game, which has a card of its own.
fn follow(
    session: ActiveSession<(&TileSession, &Playback, &Coach, &mut WinCard)>,
    mut area: ResMut<PictureArea>,
    mut animation: Animation,
) {
    let (TileSession { game, .. }, playback, coach, mut card) = session.into_inner();
    if card.is_spent {
        return;
    }
    let turn = playback.done();
    let board = game.board(turn);
    let has_won = board.largest() >= Some(Tile::WINNING);
    let is_due = has_won && (board.can_slide() || game.wins_at(turn));
    if !is_due {
        *card = WinCard { is_spent: card.is_open(), ..default() };
        return;
    }
    if card.seconds == 0.0 {
        // Fast autoplay makes many slides in a frame, so the win may be some way back.
        card.turn = (0..=turn).rfind(|&turn| game.wins_at(turn)).unwrap_or(turn);
        card.is_by_coach = coach.autoplay.is_some();
    }
    animation.advance(&mut card.seconds, PAUSE);
    if card.is_open() {
        area.banner_height = HEIGHT + GAP;
    }
}

fn show(
    InMut(ui): InMut<Ui>,
    mut context: OverlayContext,
    session: ActiveSession<(&TileSession, &WinCard)>,
) {
    let (TileSession { game, .. }, card) = *session;
    if !card.is_open() {
        return;
    }
    let overlay = &mut context.on(ui);
    let unit = overlay.unit;
    let (mut banner, _) = overlay.area.split();
    let place = banner.cut_top(HEIGHT * unit).middle(vec2(WIDTH, HEIGHT) * unit);
    let mut room = overlay.slab(place, overlay.colours.paper).inflate(-GAP * unit);

    let side = room.height().floor();
    let tile = room.with_gap(Rect::cut_left, side, GAP * unit);
    overlay.picture(Picture::Tile(Tile::WINNING), Placement::new(tile.center().round(), side));
    let button = room.with_gap(Rect::cut_right, 0.38 * room.width(), GAP * unit);
    let button = button.middle(vec2(button.width(), 3.4 * unit));
    overlay.button("keep-playing", button, Weight::Main, ClassicRequest::KeepPlaying);

    let title = say!(overlay, if card.is_by_coach { "game-won-by-coach" } else { "game-won" });
    let title_style = overlay.bold(1.8).coloured(overlay.colours.accent).centred();
    overlay.write(title, room.cut_top(0.55 * room.height()), title_style);
    let score = game.position(card.turn).score;
    let figures = say!(overlay, "game-won-figures", score, slides = card.turn);
    overlay.write(figures, room, overlay.plain(1.15).centred());
}
