//! The player's slides, thought out ahead and added to the game as the playhead comes to them.

use super::{Coach, Records, Seat};
use crate::tiles::{
    Game, Slide,
    player::{Player, Playout, Strength},
};
use bevy::platform::cell::SyncCell;
use std::{
    sync::mpsc::{Receiver, TryRecvError, sync_channel},
    thread,
};

/// A large board is never lost, and every turn is remembered.
const LAST_TURN: usize = 100_000;
const SLIDES_AHEAD: usize = 256;

pub(super) struct Autoplay {
    /// Dropping it ends the thread.
    slides: SyncCell<Receiver<Slide>>,
    strength: Strength,
    /// The game's slides after this turn have not been seen yet.
    watched_to: usize,
}

impl Autoplay {
    /// Plays on from the game's end.
    fn start(game: &Game, strength: Strength, watched_to: usize) -> Option<Self> {
        let playout = Playout::continuing(Player::new(strength), game)?;
        let turns_left = LAST_TURN.saturating_sub(game.slides().len());
        let (sender, slides) = sync_channel(SLIDES_AHEAD);
        thread::spawn(move || playout.take(turns_left).try_for_each(|slide| sender.send(slide)));
        Some(Self { slides: SyncCell::new(slides), strength, watched_to })
    }
}

impl Seat<'_> {
    pub(super) fn start_autoplay(&mut self, strength: Strength, records: &mut Records) {
        let turn = self.turn();
        if !self.table.game.board(turn).can_slide() {
            return;
        }
        self.leave_the_future(records);
        let autoplay = Autoplay::start(&self.table.game, strength, turn);
        (self.table.coach, self.table.assisted) = (Coach { autoplay, ..Coach::default() }, true);
        self.playback.set_span(0.0, turn as f64, true);
        self.playback.play();
    }

    pub(in crate::game::board) fn stop_autoplay(&mut self) {
        let Some(autoplay) = self.table.coach.autoplay.take() else { return };
        self.table.game.forget_after(autoplay.watched_to.max(self.turn()));
        self.playback.set_span(0.0, self.table.game.slides().len() as f64, false);
        self.playback.glide_to(self.playback.destination());
    }

    pub(super) fn keep_autoplay_ahead(&mut self, strength: Strength) {
        let (table, playback) = (&mut *self.table, &mut *self.playback);
        let Some(autoplay) = &mut table.coach.autoplay else { return };
        if !playback.is_playing() {
            return self.stop_autoplay();
        }
        if autoplay.strength != strength {
            table.coach.autoplay = Autoplay::start(&table.game, strength, autoplay.watched_to);
            return;
        }
        let mut more_to_come = true;
        while table.game.slides().len() < playback.done() + playback.most_in_a_frame() {
            match autoplay.slides.get().try_recv() {
                Ok(slide) => _ = table.game.play(usize::MAX, slide),
                Err(end) => {
                    more_to_come = end == TryRecvError::Empty;
                    break;
                }
            }
        }
        playback.set_span(0.0, table.game.slides().len() as f64, more_to_come);
    }

    pub(super) fn count_autoplay(&mut self, records: &mut Records) {
        let Some(autoplay) = &mut self.table.coach.autoplay else { return };
        autoplay.watched_to = autoplay.watched_to.max(self.playback.done());
        self.note_score(self.playback.done(), records);
    }
}
