//! The background job that thinks out autoplay's slides ahead of the playhead.

use crate::{
    game::core::*,
    progress::ProgressToken,
    tiles::{
        Game, RunningGame, Slide,
        player::{Player, Playout, Strength, load_network},
    },
};
use serde::{Deserialize, Serialize};

/// Autoplay stops here, because a large board is never lost and every turn takes memory.
pub(super) const LAST_TURN: usize = 100_000;
/// The job waits when this many of its slides have not been taken yet.
const SLIDES_AHEAD: usize = 256;

/// The coach playing the game by itself, in the background.
pub struct Autoplay {
    /// The work, until it has ended. Its reports are the slides.
    pub(super) job: Option<Job<RequestResult, Slide>>,
    pub(super) strength: Strength,
    /// The last turn that the player has seen.
    pub(super) watched_to: usize,
}

impl Autoplay {
    /// Starts to think out the slides that follow the game's last one.
    pub(super) fn start(game: &Game, strength: Strength, watched_to: usize) -> Option<Self> {
        let most_slides = LAST_TURN.saturating_sub(game.slides().len());
        let task = PlayOn { game: RunningGame::continuing(game)?, strength, most_slides };
        Some(Self { job: Some(Job::start(task)), strength, watched_to })
    }
}

/// Asks the coach to play a game on, and to report each slide.
#[derive(Serialize, Deserialize)]
struct PlayOn {
    game: RunningGame,
    strength: Strength,
    most_slides: usize,
}

impl ReportingTask for PlayOn {
    type Output = RequestResult;
    type Report = Slide;

    async fn run(self, token: &ProgressToken, reporter: &Reporter<Slide>) -> RequestResult {
        load_network(self.game.board.side())?;
        let playout = Playout { player: Player::new(self.strength), game: self.game };
        for slide in playout.take(self.most_slides).take_while(|_| !token.is_cancelled()) {
            reporter.send(slide);
            reporter.wait_for_room(SLIDES_AHEAD).await;
        }
        Ok(())
    }
}
