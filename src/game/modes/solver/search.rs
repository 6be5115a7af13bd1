//! The solver at work in the background, and its answer played on the board.

use crate::{
    game::{core::*, tiles::*},
    progress::ProgressToken,
    tiles::{
        Board, Tile,
        solver::{self, Limits, Progress, Solution},
    },
};
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// The solver's search on this session, if one is running.
#[derive(Component, Default)]
pub struct Search(Option<RunningSearch>);

/// A search in the background, with the position that it started from.
struct RunningSearch {
    job: Job<Solution, Solution>,
    /// The session's count of restarts when the search began. If that changes, the search is
    /// dropped.
    restarts: u32,
    from_turn: usize,
    board: Board,
    moves: u8,
}

/// Asks for the largest tile within so many moves.
#[derive(Serialize, Deserialize)]
struct Solve {
    board: Board,
    moves: u8,
}

impl ReportingTask for Solve {
    type Output = Solution;
    type Report = Solution;

    async fn run(self, token: &ProgressToken, reporter: &Reporter<Solution>) -> Solution {
        let progress = Progress::with_token(token.clone());
        let limits = Limits::clamped(self.moves);
        solver::solve_watched(&self.board, limits, &progress, &|so_far| reporter.send(so_far))
    }
}

impl Search {
    /// Starts to search from the position after `from_turn` slides, and moves the playhead there.
    pub(super) fn start(tiles: &mut TilesItem, from_turn: usize) -> Self {
        let moves = tiles.moves.0;
        tiles.answer.0 = None;
        tiles.playback.rest_at(from_turn as f64);
        let board = tiles.game().board(from_turn);
        let job = Job::start(Solve { board: board.clone(), moves });
        Self(Some(RunningSearch { job, restarts: tiles.session.restarts, from_turn, board, moves }))
    }

    /// Returns the token of the search that is running, if one is.
    pub fn token(&self) -> Option<&ProgressToken> {
        self.0.as_ref().map(|running| &running.job.token)
    }

    /// Returns what the search that is running has found so far.
    pub(super) fn so_far(&self) -> Option<&Solution> {
        self.0.as_ref()?.job.latest_report()
    }
}

/// Waits for the search, and then plays its slides if their starting position is still in the game.
pub(super) fn play_answer(
    session: Single<(Tiles, &mut Search, Has<Active>)>,
    mut activity: ResMut<Activity>,
) -> RequestResult {
    let (mut tiles, mut search, is_on_screen) = session.into_inner();
    let is_current = |running: &RunningSearch| running.restarts == tiles.session.restarts;
    let Some(mut running) = search.0.take().filter(is_current) else { return Ok(()) };

    activity.list_job("work-solving", super::SCREEN, &running.job);
    if is_on_screen {
        activity.wait_quietly();
    } else {
        activity.poll_slowly();
    }
    let Some(solution) = running.job.poll_or_settle().transpose()? else {
        search.0 = Some(running);
        return Ok(());
    };
    activity.redraw();
    let game = &mut tiles.session.game;
    let from_turn = running.from_turn;
    // The player may have gone back and made other slides meanwhile.
    if from_turn <= game.slides().len() && game.board(from_turn) == running.board {
        debug!(best = solution.best.map(Tile::value), slides = solution.moves.len(), "solved");
        game.forget_after(from_turn);
        game.play_all(&solution.moves);
        tiles.answer.0 = Some(Answer { solution, from_turn, moves_allowed: running.moves });
        tiles.trace_changed();
        tiles.playback.rest_at(from_turn as f64);
        tiles.playback.play();
    }
    Ok(())
}
