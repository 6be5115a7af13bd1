//! The background job that thinks out autoplay's slides ahead of the playhead.

use crate::{
    game::core::*,
    threads,
    tiles::{
        Game, RunningGame, Slide,
        player::{Player, Playout, Strength, load_network},
    },
};
use bevy::platform::cell::SyncCell;
use std::sync::mpsc::{Receiver, sync_channel};

/// Autoplay stops here, because a large board is never lost and every turn takes memory.
pub(super) const LAST_TURN: usize = 100_000;
/// The job waits when this many of its slides have not been taken yet.
const SLIDES_AHEAD: usize = 256;

/// The coach playing the game by itself, on another thread.
pub struct Autoplay {
    /// The slides that have been thought out. Dropping this receiver ends the job.
    pub(super) slides: SyncCell<Receiver<Slide>>,
    pub(super) job: Option<Job<RequestResult>>,
    pub(super) strength: Strength,
    /// The last turn that the player has seen.
    pub(super) watched_to: usize,
}

impl Autoplay {
    /// Starts to think out the slides that follow the game's last one.
    pub(super) fn start(game: &Game, strength: Strength, watched_to: usize) -> Option<Self> {
        let playout =
            Playout { player: Player::new(strength), game: RunningGame::continuing(game)? };
        let playout = playout.take(LAST_TURN.saturating_sub(game.slides().len()));
        let (sender, slides) = sync_channel(SLIDES_AHEAD);
        let job = Job::start(move |_| -> RequestResult {
            load_network()?;
            for slide in playout {
                let is_still_wanted = threads::send(&sender, slide);
                if !is_still_wanted {
                    break;
                }
            }
            Ok(())
        });
        Some(Self { slides: SyncCell::new(slides), job: Some(job), strength, watched_to })
    }
}
