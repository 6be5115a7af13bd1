//! Puts a puzzle on the screen, at the step where the player left it.

use super::{ChosenKind, OpenPuzzle, PuzzleRequest, SCREEN, hints::Help, trails};
use crate::{
    farm::Strategy,
    game::{
        core::*,
        farm::*,
        platform::{Launch, LinkedAs, PuzzleProgress, SavesImported},
        tiles::*,
    },
    link::Target,
    puzzles::{Day, Kind, Puzzle, PuzzleId, Shared, read_plan, read_slides},
    store::Attempt,
    tiles::Game,
};
use bevy::prelude::*;

/// The strategies that fly along beside the player.
const GHOSTS: [Strategy; 2] = [Strategy::Bubble, Strategy::Cocktail];

/// Returns the puzzle to set up at start-up: a daily if the launch asks for one, or else the one
/// that was last open.
pub(super) fn first_puzzle(progress: Res<PuzzleProgress>, launch: Res<Launch>) -> Option<PuzzleId> {
    if launch.daily {
        let today = PuzzleId::Daily { kind: Kind::Slides, day: Day::today() };
        return Some(trails::next_daily(&progress).unwrap_or(today));
    }
    progress.attempt.as_ref().map(|attempt| attempt.puzzle.clone())
}

/// Sets a puzzle up where its attempt was left, or else leaves the screen empty.
pub(super) fn set_up(
    In(id): In<Option<PuzzleId>>,
    mut chosen: ResMut<ChosenKind>,
    mut progress: ResMut<PuzzleProgress>,
    mut commands: Commands,
) {
    let mut session = commands.replace_session(SCREEN);
    let Some((puzzle, id)) = id.and_then(|id| Some((id.puzzle()?, id))) else {
        return progress.close_attempt();
    };
    let Attempt { steps, helped, .. } = progress.open_attempt(&id);
    debug!(?id, "puzzle opened");
    let mut playback = Playback::of_slides();
    playback.set_span(0.0, steps.len() as f64, false);
    playback.rest_at(f64::INFINITY);
    session.insert((playback, LinkedAs(Target::Code(Shared::Puzzle(puzzle.clone())))));
    match &puzzle {
        Puzzle::Slides(puzzle) => {
            let mut game = Game::puzzle(&puzzle.board);
            let mut slides = read_slides(&steps).unwrap_or_default();
            slides.truncate(puzzle.moves_allowed.into());
            game.play_all(&slides);
            session.insert((
                TileSession::new(game),
                Goal(puzzle.clone()),
                FanfareFrom(puzzle.target),
                BoardStyle::Bare,
                ShowsPath,
            ))
        }
        Puzzle::Flight(puzzle) => {
            let plan = read_plan(&steps).unwrap_or_default();
            session.insert(HandFlown::session(&puzzle.field, plan, &GHOSTS))
        }
    };
    chosen.0 = puzzle.kind();
    session.insert(OpenPuzzle {
        is_helped: helped || progress.is_helped(&id, Day::today()),
        id,
        puzzle,
        steps,
        is_sorted: false,
        solved_in: None,
        demonstration: None,
        help: Help::None,
    });
}

/// Sets the open puzzle up again if an import has brought its attempt further.
pub(super) fn show_imported_steps(
    _: In<SavesImported>,
    open: Single<&OpenPuzzle>,
    progress: Res<PuzzleProgress>,
    mut commands: Commands,
) -> RequestResult {
    let differs = |attempt: &Attempt| !attempt.steps.is_empty() && attempt.steps != open.steps;
    if progress.attempt.as_ref().is_some_and(differs) {
        commands.run_system_cached_with(set_up, Some(open.id.clone()));
    }
    Ok(())
}

/// Opens a puzzle for another mode or a link. One that is already being played stays as it is.
pub(super) fn open_shared(
    In(Open(id)): In<Open<PuzzleId>>,
    open: Option<Single<&OpenPuzzle>>,
    progress: Res<PuzzleProgress>,
    mut commands: Commands,
) -> RequestResult {
    let begun = progress.attempts().rev().map(|attempt| attempt.puzzle.clone());
    let id = id.canonical(Day::today(), begun);
    let is_being_played = open.is_some_and(|open| {
        open.id == id && open.solved_in.is_none() && open.demonstration.is_none()
    });
    if is_being_played {
        commands.request(SCREEN)
    } else {
        commands.request(PuzzleRequest::Open(id))
    }
    Ok(())
}
