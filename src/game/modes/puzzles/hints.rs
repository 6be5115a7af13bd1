//! Hint and Show me: the exact search, from where the player is or from the start.

use super::{OpenPuzzle, PuzzleProgress};
use crate::{
    farm::{Command, DroneId, Farm},
    game::{
        core::*,
        farm::{FlyRequest, HandFlown},
        modes::slide_button,
        tiles::{BoardLayout, TileRequest},
        ui::{OverlayContext, Ui},
    },
    progress::ProgressToken,
    puzzles::{Puzzle, read_plan, read_slides, shortest_plan, write_plan, write_slides},
    tiles::Slide,
};
use bevy::prelude::*;

/// A shortest way to solve the puzzle from some position.
pub(super) enum Solution {
    Slides(Vec<Slide>),
    Flight(Vec<Command>),
    None,
}

/// It is dropped when the player takes a step, or undoes one.
pub(super) enum Help {
    None,
    /// `to_play` is for Show me.
    Searching {
        job: Job<Solution>,
        to_play: bool,
    },
    Hint(Solution),
}

fn solve_after(puzzle: &Puzzle, steps: &str, token: &ProgressToken) -> Option<Solution> {
    match puzzle {
        Puzzle::Slides(puzzle) => {
            let board = read_slides(steps)?
                .into_iter()
                .fold(puzzle.board.clone(), |board, slide| board.slid(slide));
            puzzle
                .way_from(&board, puzzle.moves_allowed.checked_sub(steps.len().try_into().ok()?)?)
                .map(Solution::Slides)
        }
        Puzzle::Flight(puzzle) => {
            let mut farm = Farm::planted(&puzzle.field);
            read_plan(steps)?
                .into_iter()
                .for_each(|command| _ = farm.apply(DroneId::FIRST, command));
            shortest_plan(&farm, token).map(Solution::Flight)
        }
    }
}

impl OpenPuzzle {
    pub(super) fn search(&mut self, to_play: bool) {
        let puzzle = self.puzzle.clone();
        let from = if to_play { String::new() } else { self.steps.clone() };
        let job =
            Job::start(move |token| solve_after(&puzzle, &from, token).unwrap_or(Solution::None));
        self.help = Help::Searching { job, to_play };
    }
}

pub(super) fn list_job(mut open: Single<&mut OpenPuzzle>, mut activity: ResMut<Activity>) {
    match &open.help {
        Help::Searching { job, .. } if job.token.is_cancelled() => open.help = Help::None,
        Help::Searching { job, .. } => activity.list_job("work-hint", super::SCREEN, job),
        _ => {}
    }
}

/// Shows a hint's first slide on the board.
pub(super) fn show_arrow(
    InMut(ui): InMut<Ui>,
    mut context: OverlayContext,
    session: ActiveSession<(&OpenPuzzle, &BoardLayout)>,
) {
    let (open, layout) = *session;
    if let Help::Hint(Solution::Slides(slides)) = &open.help
        && let Some(&slide) = slides.first()
    {
        slide_button::show(&mut context.on(ui), "hint-arrow", layout, slide);
    }
}

/// Has the drone's controls show a hint's first command.
pub(super) fn suggest_command(session: ActiveSession<(&OpenPuzzle, &mut HandFlown)>) {
    let (open, mut flown) = session.into_inner();
    flown.suggested = match &open.help {
        Help::Hint(Solution::Flight(plan)) => plan.first().copied(),
        _ => None,
    };
}

pub(super) fn poll(
    mut open: Single<&mut OpenPuzzle>,
    (mut progress, mut activity): (ResMut<PuzzleProgress>, ResMut<Activity>),
    mut commands: Commands,
) -> RequestResult {
    let Help::Searching { ref mut job, to_play } = open.help else { return Ok(()) };
    activity.wait_for_work();
    let Some(solution) = job.poll() else { return Ok(()) };
    open.help = Help::None;
    let solution = solution?;
    open.note_help(&mut progress);
    match solution {
        Solution::Slides(slides) if to_play => {
            open.demonstration = Some(write_slides(&slides));
            commands.request(TileRequest::PlayFromStart(slides));
        }
        Solution::Flight(plan) if to_play => {
            open.demonstration = Some(write_plan(&plan));
            commands.request(FlyRequest::FromStart(plan));
        }
        solution => open.help = Help::Hint(solution),
    }
    Ok(())
}
