//! The solver at work in the background, and its answer played on the board.

use crate::{
    game::{core::*, tiles::*},
    job,
    message::Message,
    progress::ProgressToken,
    tiles::{
        Board, Tile,
        solver::{Checkpoint, Limits, Portion, Progress, Solution},
    },
};
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// The solver's search on this session, if one is running.
#[derive(Component, Default)]
pub struct Search(Option<RunningSearch>);

/// A search in the background, with the position that it started from.
struct RunningSearch {
    /// The work up to the next checkpoint.
    job: Job<Checkpoint, Solution>,
    /// The token of the whole search, which outlasts each job's.
    token: ProgressToken,
    so_far: Solution,
    /// The session's count of restarts when the search began. If that changes, the search is
    /// dropped.
    restarts: u32,
    from_turn: usize,
    board: Board,
    moves: u8,
}

/// Asks for one portion of the search for the largest tile within so many moves.
#[derive(Serialize, Deserialize)]
struct Solve {
    board: Board,
    moves: u8,
    from: Checkpoint,
    portion: Portion,
}

impl ReportingTask for Solve {
    type Output = Checkpoint;
    type Report = Solution;

    async fn run(self, token: &ProgressToken, reporter: &Reporter<Solution>) -> Checkpoint {
        let progress = Progress::resumed(token.clone(), self.from.solution.nodes);
        let limits = Limits::clamped(self.moves);
        let watcher = |so_far| reporter.send(so_far);
        self.from.advance(&self.board, limits, self.portion, &progress, &watcher)
    }
}

/// Sets as many workers as are worth it to search on from a checkpoint.
fn search_on(board: &Board, moves: u8, from: &Checkpoint) -> Job<Checkpoint, Solution> {
    let task = |portion| Solve { board: board.clone(), moves, from: from.clone(), portion };
    let tasks = from.portions(job::most_parts()).into_iter().map(task);
    Job::divided(tasks.collect(), Checkpoint::join)
}

impl RunningSearch {
    /// Keeps the search going. Returns its answer at its end, or the best so far after a cancel.
    fn poll(&mut self) -> Result<Option<Solution>, Message> {
        while let Some(report) = self.job.next_report() {
            // Each worker counts its own boards, and the count that is shown must not fall.
            if report.nodes >= self.so_far.nodes {
                self.so_far = report;
            }
        }
        self.token.advance_to(self.job.token.fraction());
        let is_cancelled = self.token.is_cancelled();
        if let Some(checkpoint) = self.job.poll().transpose()? {
            self.so_far = checkpoint.solution.clone();
            if !self.so_far.proven && !is_cancelled {
                self.job = search_on(&self.board, self.moves, &checkpoint);
            }
        }
        Ok((self.so_far.proven || is_cancelled).then(|| self.so_far.clone()))
    }
}

impl Search {
    /// Starts to search from the position after `from_turn` slides, and moves the playhead there.
    pub(super) fn start(tiles: &mut TilesItem, from_turn: usize) -> Self {
        let moves = tiles.moves.0;
        tiles.answer.0 = None;
        tiles.playback.rest_at(from_turn as f64);
        let board = tiles.game().board(from_turn);
        let start = Checkpoint::start(&board);
        let job = search_on(&board, moves, &start);
        let restarts = tiles.session.restarts;
        let token = ProgressToken::default();
        let so_far = start.solution;
        Self(Some(RunningSearch { job, token, so_far, restarts, from_turn, board, moves }))
    }

    /// Returns the token of the search that is running, if one is.
    pub fn token(&self) -> Option<&ProgressToken> {
        self.0.as_ref().map(|running| &running.token)
    }

    /// Returns what the search that is running has found so far.
    pub(super) fn so_far(&self) -> Option<&Solution> {
        self.0.as_ref().map(|running| &running.so_far)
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

    activity.list_work("work-solving", super::SCREEN, &running.token);
    if is_on_screen {
        activity.wait_quietly();
    } else {
        activity.poll_slowly();
    }
    let Some(solution) = running.poll()? else {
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
