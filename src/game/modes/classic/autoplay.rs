//! Autoplay: the coach's slides, thought out ahead and added to the game as the playhead nears them.

use super::{Classic, ClassicItem, Coach, Records};
use crate::{
    game::core::*,
    message::message,
    threads,
    tiles::{
        Game, Slide,
        player::{Player, Playout, Strength, load_network},
    },
};
use bevy::{platform::cell::SyncCell, prelude::*};
use std::sync::mpsc::{Receiver, sync_channel};

/// Autoplay stops here, because a large board is never lost and every turn takes memory.
const LAST_TURN: usize = 100_000;
const SLIDES_AHEAD: usize = 256;

pub struct Autoplay {
    /// Dropping it ends the job.
    slides: SyncCell<Receiver<Slide>>,
    job: Option<Job<RequestResult>>,
    strength: Strength,
    /// The game's slides after this turn have not been seen yet.
    watched_to: usize,
}

impl Autoplay {
    /// Plays on from the game's end.
    fn start(game: &Game, strength: Strength, watched_to: usize) -> Option<Self> {
        let playout = Playout::continuing(Player::new(strength), game)?;
        let mut playout = playout.take(LAST_TURN.saturating_sub(game.slides().len()));
        let (sender, slides) = sync_channel(SLIDES_AHEAD);
        let job = Some(Job::start(move |_| {
            load_network().map(|()| _ = playout.all(|slide| threads::send(&sender, slide)))
        }));
        Some(Self { slides: SyncCell::new(slides), job, strength, watched_to })
    }
}

impl ClassicItem<'_, '_> {
    pub fn start_autoplay(&mut self, strength: Strength, records: &mut Records) -> RequestResult {
        let turn = self.tiles.turn();
        let length = self.tiles.game().slides().len();
        if !self.tiles.board().can_slide() {
            return Err(message!("refused-game-over"));
        } else if turn >= LAST_TURN {
            return Err(message!("refused-autoplay-limit", slides = grouped(LAST_TURN as u64)));
        }
        self.save(records);
        self.record(records).continue_from(turn, length);
        self.tiles.session.game.forget_after(turn);
        self.tiles.trace_changed();
        *self.coach = Coach::default();
        self.assisted.0 |= turn < length;
        self.coach.autoplay = Autoplay::start(self.tiles.game(), strength, turn);
        self.tiles.playback.set_span(0.0, turn as f64, true);
        self.tiles.playback.play();
        Ok(())
    }

    /// Keeps only the slides that have been seen.
    pub fn stop_autoplay(&mut self) {
        let Some(autoplay) = self.coach.autoplay.take() else { return };
        let last_turn = autoplay.watched_to.max(self.tiles.turn());
        let game = &mut self.tiles.session.game;
        let playback = &mut *self.tiles.playback;
        game.forget_after(last_turn);
        playback.set_span(0.0, game.slides().len() as f64, false);
        playback.glide_to(playback.destination());
    }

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
            for slide in
                autoplay.slides.get().try_iter().take(wanted.saturating_sub(game.slides().len()))
            {
                game.play(usize::MAX, slide);
                self.assisted.0 = true;
            }
            let more_to_come = autoplay.job.is_some() || game.slides().len() >= wanted;
            playback.set_span(0.0, game.slides().len() as f64, more_to_come);
        }
        Ok(())
    }
}

pub(super) fn count_score(mut classic: ActiveSession<Classic>, mut records: ResMut<Records>) {
    let turn = classic.tiles.playback.done();
    if let Some(autoplay) = &mut classic.coach.autoplay {
        autoplay.watched_to = autoplay.watched_to.max(turn);
        classic.count_score(turn, &mut records);
    }
}
