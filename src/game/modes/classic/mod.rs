//! Classic 2048: a saved game for each size, statistics, and the coach.

mod autoplay;
mod autoplay_job;
mod captions;
mod coach;
mod coach_panel;
mod overlay;
mod panel;
mod session;
mod state;
mod win_card;

use crate::{
    game::{core::*, platform::saved_document, ui::*},
    store::Games,
};
use bevy::prelude::*;
pub use {coach::*, session::*, state::*};

pub const SCREEN: Screen = Screen("classic");

pub(super) fn plugin(app: &mut App) {
    let swipe = |slide| ClassicRequest::Slide(slide).into();
    app.add_plugins((saved_document::<Games>, session::plugin, coach::plugin, win_card::plugin))
        .add_screen(ScreenInfo {
            swipe: Some(swipe),
            ..ScreenInfo::new(SCREEN, ImportKind::Board, keys)
        })
        .add_panel(Slot::Controls(SCREEN), panel::show)
        .add_panel(Slot::Overlay(SCREEN), overlay::show)
        .add_systems(Update, captions::draw.in_set(Phase::Draw));
}

fn keys() -> Vec<Shortcut> {
    use KeyCode::*;
    vec![
        Shortcut::directions("key-slide", ARROWS, ClassicRequest::Slide),
        Shortcut::directions("key-slide", WASD, ClassicRequest::Slide),
        Shortcut::undo_and_redo(),
        Shortcut::one("key-solve", KeyF, ClassicRequest::Solve),
        Shortcut::one("key-new-board", KeyN, ClassicRequest::NewGame(None)),
        Shortcut::one("key-take-back", KeyB, ClassicRequest::ResumeEarlier(0)),
        Shortcut::one("key-hint", KeyI, CoachRequest::Hint),
        Shortcut::one("key-autoplay", KeyO, CoachRequest::ToggleAutoplay),
        Shortcut::one("key-review", KeyR, CoachRequest::Review),
    ]
}
