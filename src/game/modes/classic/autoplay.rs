//! Autoplay: the coach's slides are added to the game as the playhead nears them.

use super::{
    autoplay_job::{Autoplay, LAST_TURN},
    state::{Classic, ClassicItem, Coach, Records},
};
use crate::{game::core::*, message::message, tiles::player::Strength};
use bevy::prelude::*;

impl ClassicItem<'_, '_> {
    /// Has the coach play on from the turn on screen. Any later slides are dropped.
    pub fn start_autoplay(&mut self, strength: Strength, records: &mut Records) -> RequestResult {
        let turn = self.tiles.turn();
        let length = self.tiles.game().slides().len();
        if !self.tiles.board().can_slide() {
            return Err(message!("refused-game-over"));
        }
        if turn >= LAST_TURN {
            return Err(message!("refused-autoplay-limit", slides = grouped(LAST_TURN as u64)));
        }
        self.save(records);
        self.record(records).continue_from(turn, length);
        self.tiles.session.game.forget_after(turn);
        self.tiles.trace_changed();
        *self.coach = Coach::default();
        // Playing on from an earlier turn undoes slides, which counts as help.
        self.assisted.0 |= turn < length;
        self.coach.autoplay = Autoplay::start(self.tiles.game(), strength, turn);
        self.tiles.playback.set_span(0.0, turn as f64, true);
        self.tiles.playback.play();
        Ok(())
    }

    /// Stops autoplay, and keeps only those of its slides that the player has seen.
    pub fn stop_autoplay(&mut self) {
        let Some(autoplay) = self.coach.autoplay.take() else { return };
        let last_turn = autoplay.watched_to.max(self.tiles.turn());
        let game = &mut self.tiles.session.game;
        let playback = &mut *self.tiles.playback;
        game.forget_after(last_turn);
        playback.set_span(0.0, game.slides().len() as f64, false);
        playback.glide_to(playback.destination());
    }

    /// Adds as many of the coach's slides as the playhead can reach in a frame. A pause stops
    /// autoplay, and a change of strength restarts it.
    pub fn poll_autoplay(&mut self, strength: Strength) -> RequestResult {
        let game = &mut self.tiles.session.game;
        let playback = &mut *self.tiles.playback;
        let Some(autoplay) = &mut self.coach.autoplay else { return Ok(()) };
        if !playback.is_playing() {
            self.stop_autoplay();
        } else if autoplay.strength != strength {
            self.coach.autoplay = Autoplay::start(game, strength, autoplay.watched_to);
        } else {
            Job::take_result(&mut autoplay.job)?.transpose()?;
            let wanted = playback.done() + playback.most_in_a_frame();
            let missing = wanted.saturating_sub(game.slides().len());
            let slides = std::iter::from_fn(|| autoplay.job.as_mut()?.next_report());
            for slide in slides.take(missing) {
                let last_turn = game.slides().len();
                game.play(last_turn, slide);
                self.assisted.0 = true;
            }
            let more_to_come = autoplay.job.is_some() || game.slides().len() >= wanted;
            playback.set_span(0.0, game.slides().len() as f64, more_to_come);
        }
        Ok(())
    }
}

/// Counts autoplay's score only up to the playhead, because the slides after it may be dropped.
pub(super) fn count_watched_score(
    mut classic: ActiveSession<Classic>,
    mut records: ResMut<Records>,
) {
    let turn = classic.tiles.playback.done();
    if let Some(autoplay) = &mut classic.coach.autoplay {
        autoplay.watched_to = autoplay.watched_to.max(turn);
        classic.count_score(turn, &mut records);
    }
}
