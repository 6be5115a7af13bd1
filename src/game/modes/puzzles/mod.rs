//! Puzzles with a par: playing one on a board or a field, and its stars.

mod captions;
mod hints;
mod judging;
mod opening;
mod panel;
mod result;

use super::{
    flight_controls,
    trails::{self, Trail},
};
use crate::{
    farm::{Command, Direction},
    game::{core::*, farm::*, platform::PuzzleProgress, tiles::*, ui::*},
    message::message,
    puzzles::{Day, Kind, Puzzle, PuzzleId},
    store::Attempt,
    tiles::Slide,
};
use bevy::prelude::*;
pub use captions::{name_of, share_text};
use hints::Help;

pub const SCREEN: Screen = Screen("puzzles");

/// The kind of puzzle that was last open.
#[derive(Resource)]
struct ChosenKind(Kind);

/// The puzzle that is being played, and how it stands. It is on the screen's session. While there
/// is none, the screen gives way to the map.
#[derive(Component)]
pub struct OpenPuzzle {
    pub id: PuzzleId,
    pub puzzle: Puzzle,
    /// The steps up to the playhead, as letters.
    steps: String,
    /// Whether a flight's field is sorted, and so ready to harvest.
    is_sorted: bool,
    /// The number of steps taken, for as long as the puzzle stands solved.
    pub solved_in: Option<usize>,
    /// The solution that Show me plays, as letters, until the player departs from it. It earns no
    /// stars.
    demonstration: Option<String>,
    help: Help,
    /// Whether a hint or a solution has been shown for this puzzle today.
    pub is_helped: bool,
}

/// What the player can ask for on the puzzles' screen.
#[derive(Clone, Debug)]
pub enum PuzzleRequest {
    ShowMap,
    Open(PuzzleId),
    /// An arrow key: it slides a board, or moves the drone.
    Steer(Slide),
    /// A WASD key or a swipe: it slides a board, or makes the drone swap.
    Push(Slide),
    Retry,
    Hint,
    /// Plays a shortest solution from the start.
    ShowMe,
    /// Opens the level after this one, or today's other puzzle.
    Next,
}

impl Request for PuzzleRequest {
    fn needs_own_frame(&self) -> bool {
        // Hint and Show me wait too: they read the steps, which `judge` updates late in a frame.
        !matches!(self, Self::Steer(_) | Self::Push(_))
    }
}

impl OpenPuzzle {
    /// Records that the player has had help with this puzzle today.
    fn note_help(&mut self, progress: &mut PuzzleProgress) {
        progress.note_help(&self.id, Day::today());
        // While a solution is shown, the attempt still has the player's own steps.
        if let Some(attempt) = &mut progress.attempt {
            attempt.helped = !attempt.steps.is_empty();
        }
        self.is_helped = true;
    }
}

/// Counts it as help when any board of an unsolved attempt reaches the solver.
fn mark_help_from_solver(
    In(Open(PuzzleBoard(board, _))): In<Open<PuzzleBoard>>,
    session: Single<(&mut OpenPuzzle, &TileSession)>,
    mut progress: ResMut<PuzzleProgress>,
) -> RequestResult {
    let (mut open, TileSession { game, .. }) = session.into_inner();
    let is_of_this_game = |turn| game.board(turn) == board;
    if open.solved_in.is_none() && (0..=game.slides().len()).any(is_of_this_game) {
        open.note_help(&mut progress);
    }
    Ok(())
}

fn direction_of(slide: Slide) -> Direction {
    match slide {
        Slide::Up => Direction::North,
        Slide::Down => Direction::South,
        Slide::Left => Direction::West,
        Slide::Right => Direction::East,
    }
}

pub(super) fn plugin(app: &mut App) {
    let swipe = |slide| PuzzleRequest::Push(slide).into();
    let on_screen = (
        hints::poll.pipe(show_problem).in_set(Phase::Input),
        captions::make_room.in_set(Phase::Prepare),
        judging::judge.in_set(Phase::Layout),
        (captions::draw, hints::suggest_command).in_set(Phase::Draw),
        leave_if_empty.in_set(Phase::Prepare).run_if(not(any_with_component::<OpenPuzzle>)),
    );
    app.insert_resource(ChosenKind(Kind::Slides))
        .add_screen(ScreenInfo {
            swipe: Some(swipe),
            back: || PuzzleRequest::ShowMap.into(),
            ..ScreenInfo::new(SCREEN, ImportKind::ShareCode, keys)
        })
        .add_panel(Slot::Controls(SCREEN), panel::show)
        .add_panel(Slot::Actions(SCREEN), flight_controls::swap_row)
        .add_panel(Slot::Actions(SCREEN), panel::actions)
        .add_panel(Slot::Overlay(SCREEN), flight_controls::show)
        .add_panel(Slot::Overlay(SCREEN), hints::show_arrow)
        .add_panel(Slot::Overlay(SCREEN), result::show)
        .add_request(handle_request)
        .add_request(opening::open_shared)
        .add_request(opening::show_imported_steps)
        .add_request(mark_help_from_solver)
        .add_systems(Update, hints::list_job.in_set(Phase::Prepare))
        .add_systems(Startup, opening::first_puzzle.pipe(opening::set_up))
        .add_systems(Update, on_screen.run_if(in_state(SCREEN)));
}

fn keys() -> Vec<Shortcut> {
    use {KeyCode::*, PuzzleRequest::*};
    vec![
        Shortcut::directions("key-steer", ARROWS, Steer),
        Shortcut::directions("key-push", WASD, Push),
        Shortcut::one("key-harvest", KeyH, HarvestRequest),
        Shortcut::undo_and_redo(),
        Shortcut::one("key-retry", KeyR, Retry),
        Shortcut::one("key-hint", KeyI, Hint),
        Shortcut::one("key-next-level", KeyN, Next),
        Shortcut::one("key-level-map", KeyL, ShowMap),
    ]
}

/// Goes to the map, unless a request that is waiting may still open a puzzle.
fn leave_if_empty(chosen: Res<ChosenKind>, requests: Res<Requests>, mut commands: Commands) {
    if requests.is_empty() {
        commands.request(Open(Trail::Puzzles(chosen.0)));
    }
}

fn handle_request(
    In(request): In<PuzzleRequest>,
    open: Option<ActiveSession<&mut OpenPuzzle>>,
    chosen: Res<ChosenKind>,
    mut progress: ResMut<PuzzleProgress>,
    mut commands: Commands,
) -> RequestResult {
    use PuzzleRequest::*;
    let mut begin = |id: Option<PuzzleId>| {
        commands.run_system_cached_with(opening::set_up, id);
        commands.request(SCREEN);
    };
    match (request, open) {
        (ShowMap, _) => commands.request(crate::game::core::Open(Trail::Puzzles(chosen.0))),
        (Open(id), _) => begin(Some(id)),
        (Retry, Some(open)) => {
            progress.attempt = Some(Attempt::new(open.id.clone()));
            begin(Some(open.id.clone()));
        }
        (Next, Some(open)) => begin(match open.id {
            PuzzleId::Level { kind, index } => Some(PuzzleId::Level { kind, index: index + 1 }),
            PuzzleId::Daily { .. } => trails::next_daily(&progress).filter(|id| *id != open.id),
            PuzzleId::Code(_) => None,
        }),
        (Steer(_) | Push(_), None) => {}
        (Retry | Hint | ShowMe | Next, None) => return Err(message!("refused-no-puzzle")),
        (Steer(slide) | Push(slide), _) if chosen.0 == Kind::Slides => {
            commands.request(TileRequest::Slide(slide))
        }
        (Steer(way), _) => commands.request(FlyRequest::Do(Command::Move(direction_of(way)))),
        (Push(way), _) => commands.request(FlyRequest::Do(Command::Swap(direction_of(way)))),
        (Hint, Some(open)) if open.solved_in.is_some() => return Err(message!("refused-solved")),
        (Hint, Some(mut open)) => open.seek_hint(),
        (ShowMe, Some(mut open)) => open.seek_demonstration(),
    }
    Ok(())
}
