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
use serde::{Deserialize, Serialize};

/// A shortest way to solve the puzzle from some position.
#[derive(Serialize, Deserialize)]
pub(super) enum Solution {
    Slides(Vec<Slide>),
    Flight(Vec<Command>),
    None,
}

/// How far a request for help has got. Help is dropped when the player takes a step, or undoes one.
pub(super) enum Help {
    None,
    /// A solution is being looked for.
    Searching {
        job: Job<Solution>,

        /// Whether the solution is to be played, for Show me, and not given as a hint.
        demonstrates: bool,
    },
    Hint(Solution),
}

/// Asks for a shortest solution from the position that `steps` lead to.
#[derive(Serialize, Deserialize)]
struct SolvePuzzle {
    puzzle: Puzzle,
    steps: String,
}

impl Task for SolvePuzzle {
    type Output = Solution;

    fn run(self, token: &ProgressToken) -> Self::Output {
        solve_after(&self.puzzle, &self.steps, token).unwrap_or(Solution::None)
    }
}

fn solve_after(puzzle: &Puzzle, steps: &str, token: &ProgressToken) -> Option<Solution> {
    match puzzle {
        Puzzle::Slides(puzzle) => {
            let mut board = puzzle.board.clone();
            for slide in read_slides(steps)? {
                board = board.slid(slide);
            }
            let moves_made = u8::try_from(steps.len()).ok()?;
            let moves_left = puzzle.moves_allowed.checked_sub(moves_made)?;
            puzzle.way_from(&board, moves_left).map(Solution::Slides)
        }
        Puzzle::Flight(puzzle) => {
            let mut farm = Farm::planted(&puzzle.field);
            for command in read_plan(steps)? {
                _ = farm.apply(DroneId::FIRST, command);
            }
            shortest_plan(&farm, token).map(Solution::Flight)
        }
    }
}

impl OpenPuzzle {
    pub(super) fn seek_hint(&mut self) {
        self.search(false);
    }

    pub(super) fn seek_demonstration(&mut self) {
        self.search(true);
    }

    /// Starts to look for a solution: from the start for a demonstration, and else from the
    /// playhead.
    fn search(&mut self, demonstrates: bool) {
        let puzzle = self.puzzle.clone();
        let steps = if demonstrates { String::new() } else { self.steps.clone() };
        let job = Job::start(SolvePuzzle { puzzle, steps });
        self.help = Help::Searching { job, demonstrates };
    }
}

/// Lists the search among the background jobs, or drops it if the player has cancelled it there.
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

/// Takes in a finished search, counts it as help, and plays its solution or keeps it as a hint.
pub(super) fn poll(
    mut open: Single<&mut OpenPuzzle>,
    mut progress: ResMut<PuzzleProgress>,
    mut activity: ResMut<Activity>,
    mut commands: Commands,
) -> RequestResult {
    let Help::Searching { ref mut job, demonstrates } = open.help else { return Ok(()) };
    activity.wait_for_work();
    let Some(solution) = job.poll() else { return Ok(()) };
    open.help = Help::None;
    let solution = solution?;
    debug!("puzzle helped");
    open.note_help(&mut progress);
    match solution {
        Solution::Slides(slides) if demonstrates => {
            open.demonstration = Some(write_slides(&slides));
            commands.request(TileRequest::PlayFromStart(slides));
        }
        Solution::Flight(plan) if demonstrates => {
            open.demonstration = Some(write_plan(&plan));
            commands.request(FlyRequest::FromStart(plan));
        }
        solution => open.help = Help::Hint(solution),
    }
    Ok(())
}
