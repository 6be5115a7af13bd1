//! The solver at work in the background, and its answer played on the board.

use super::{Table, slide::Shown, table::Seat};
use crate::{
    game::{
        Phase,
        job::Job,
        stage::{Awake, Playback},
    },
    tiles::{
        Board, Game, Tile,
        solver::{self, Limits, Progress, Solution},
    },
};
use bevy::prelude::*;
use std::sync::Arc;

pub(in crate::game) struct Solving {
    pub(in crate::game) progress: Arc<Progress>,
    job: Job<Solution>,
    from_turn: usize,
    board: Board,
    moves: u8,
}

pub(in crate::game) struct Answer {
    pub(in crate::game) solution: Solution,
    /// The slides of the game from this turn on are the solution's.
    pub(in crate::game) from_turn: usize,
    pub(in crate::game) moves_allowed: u8,
}

impl Solving {
    pub(super) fn start(game: &Game, from_turn: usize, moves: u8) -> Option<Self> {
        let limits = Limits::new(moves).ok()?;
        let (board, progress) = (game.board(from_turn), Arc::<Progress>::default());
        let (to_solve, watched) = (board.clone(), Arc::clone(&progress));
        let job = Job::start(move || solver::solve(&to_solve, limits, &watched));
        Some(Self { progress, job, from_turn, board, moves })
    }
}

impl Drop for Solving {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, play_answers.in_set(Phase::Listen));
}

fn play_answers(
    mut tables: Query<(&mut Table, &mut Playback, &mut Shown)>,
    mut awake: ResMut<Awake>,
) {
    for (mut table, mut playback, mut shown) in &mut tables {
        let Some(solving) = &mut table.solving else { continue };
        awake.stay();
        let Some((solution, solving)) =
            solving.job.take().and_then(|solution| Some((solution, table.solving.take()?)))
        else {
            continue;
        };
        let from_turn = solving.from_turn;
        // The player may have gone back and played otherwise meanwhile.
        if table.game.slides().len() < from_turn || table.game.board(from_turn) != solving.board {
            continue;
        }
        debug!(best = solution.best.map(Tile::value), slides = solution.moves.len(), "solved");
        table.game.forget_after(from_turn);
        for (turn, &slide) in (from_turn..).zip(&solution.moves) {
            table.game.play(turn, slide);
        }
        table.answer = Some(Answer { solution, from_turn, moves_allowed: solving.moves });
        Seat { table: &mut table, playback: &mut playback, shown: &mut shown }.game_changed();
        playback.rest_at(from_turn as f64);
        playback.play();
    }
}
