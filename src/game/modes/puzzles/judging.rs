//! Follows the player's steps: whether they solve the puzzle, and what the saves keep of them.

use super::{OpenPuzzle, hints::Help};
use crate::{
    game::{core::*, farm::*, platform::PuzzleProgress, tiles::*},
    puzzles::{Day, Puzzle, write_plan, write_slides},
    store::Attempt,
};
use bevy::prelude::*;

/// Notes the steps taken, and records the puzzle when it is solved.
pub(super) fn judge(
    session: ActiveSession<(&mut OpenPuzzle, &Playback, Option<&TileSession>, Option<&HandFlown>)>,
    children: Option<ActiveSession<&Children>>,
    lanes: Query<(&Lane, Has<HarvestAnimation>)>,
    entities: FarmEntities,
    mut progress: ResMut<PuzzleProgress>,
) {
    let (mut open, playback, tiles, flown) = session.into_inner();
    let slides = tiles.map(|tiles| write_slides(tiles.game.slides()));
    let all_steps = slides.or(flown.map(|flown| write_plan(&flown.plan)));
    if open.demonstration != all_steps {
        open.demonstration = None;
    }
    let steps: String =
        all_steps.unwrap_or_default().chars().take(playback.destination() as usize).collect();
    // The first lane is the player's, and the others are the ghosts'.
    let lane = children.and_then(|children| lanes.get(*children.first()?).ok());
    open.is_sorted = lane.is_some_and(|(lane, _)| entities.read(lane).is_sorted());
    let is_solved = match &open.puzzle {
        Puzzle::Slides(puzzle) => {
            tiles.is_some_and(|tiles| puzzle.is_solved_on(&tiles.game.board(steps.len())))
        }
        Puzzle::Flight(_) => {
            let is_harvested =
                lane.is_some_and(|(lane, harvested)| harvested && lane.steps_done == steps.len());
            open.is_sorted && is_harvested
        }
    };
    if is_solved && open.solved_in.is_none() && open.demonstration.is_none() {
        debug!(steps = steps.len(), stars = open.puzzle.stars(steps.len()), "puzzle solved");
        // Help is recorded by the day. It may have come before midnight, so it is noted for today.
        if open.is_helped {
            open.note_help(&mut progress);
        }
        progress.record_on(&open.id, steps.len(), Day::today());
    }
    open.solved_in = is_solved.then_some(steps.len());
    if steps != open.steps {
        open.help = Help::None;
    }
    if open.demonstration.is_none() {
        let mut attempt = Attempt::new(open.id.clone());
        // A solved puzzle opens afresh, and so does not carry today's help into another day.
        if !is_solved && !steps.is_empty() {
            attempt.steps.clone_from(&steps);
            attempt.helped = open.is_helped;
        }
        progress.attempt = Some(attempt);
    }
    open.steps = steps;
}
