//! Puzzles with a par: playing one on a board or a field, and its stars.

mod captions;
mod hints;

mod panel;
mod result;

use super::{
    flight_controls,
    trails::{self, Trail},
};
use crate::{
    farm::{Command, Direction, Strategy},
    game::{
        core::*,
        farm::*,
        platform::{Launch, LinkedAs, PuzzleProgress, SavesImported},
        tiles::*,
        ui::*,
    },
    link::Target,
    message::message,
    puzzles::{
        Day, Kind, Puzzle, PuzzleId, Shared, read_plan, read_slides, write_plan, write_slides,
    },
    store::Attempt,
    tiles::{Game, Slide},
};
use bevy::prelude::*;
pub use captions::{name_of, share_text};
use hints::Help;

pub const SCREEN: Screen = Screen("puzzles");

/// The strategies that fly along beside the player.
const GHOSTS: [Strategy; 2] = [Strategy::Bubble, Strategy::Cocktail];

/// The kind of puzzle that was last open.
#[derive(Resource)]
struct ChosenKind(Kind);

/// On the screen's session. While there is none, the screen gives way to the map.
#[derive(Component)]
pub struct OpenPuzzle {
    pub id: PuzzleId,
    pub puzzle: Puzzle,
    /// The steps up to the playhead, as letters.
    steps: String,
    is_sorted: bool,
    /// Set while the puzzle stands solved.
    pub solved_in: Option<usize>,
    /// The game's own solution, as letters, for as long as the trace is that. It earns nothing.
    demonstration: Option<String>,
    help: Help,
    /// Whether a hint or a solution has been shown for this puzzle today.
    pub is_helped: bool,
}

#[derive(Clone, Debug)]
pub enum PuzzleRequest {
    ShowMap,
    Open(PuzzleId),
    /// A slide, or a move of the drone.
    Steer(Slide),
    /// A slide, or a swap.
    Push(Slide),
    Retry,
    Hint,
    ShowMe,
    /// The level after this one, or today's other puzzle.
    Next,
}

impl Request for PuzzleRequest {
    fn needs_own_frame(&self) -> bool {
        // Hint and Show me wait too: they read the steps, which `judge` updates late in a frame.
        !matches!(self, Self::Steer(_) | Self::Push(_))
    }
}

impl OpenPuzzle {
    fn note_help(&mut self, progress: &mut PuzzleProgress) {
        progress.note_help(&self.id, Day::today());
        // While a solution is shown, the attempt still has the player's own steps.
        if let Some(attempt) = &mut progress.attempt {
            attempt.helped = !attempt.steps.is_empty();
        }
        self.is_helped = true;
    }
}

fn mark_help_from_solver(
    In(Open(PuzzleBoard(board, _))): In<Open<PuzzleBoard>>,
    session: Single<(&mut OpenPuzzle, &TileSession)>,
    mut progress: ResMut<PuzzleProgress>,
) -> RequestResult {
    let (mut open, TileSession { game, .. }) = session.into_inner();
    if open.solved_in.is_none() && (0..=game.slides().len()).any(|turn| game.board(turn) == board) {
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
        judge.in_set(Phase::Layout),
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
        .add_panel(Slot::Actions(SCREEN), panel::actions)
        .add_panel(Slot::Overlay(SCREEN), flight_controls::show)
        .add_panel(Slot::Overlay(SCREEN), hints::show_arrow)
        .add_panel(Slot::Overlay(SCREEN), result::show)
        .add_request(play)
        .add_request(open_shared)
        .add_request(show_imported_steps)
        .add_request(mark_help_from_solver)
        .add_systems(Update, hints::list_job.in_set(Phase::Prepare))
        .add_systems(Startup, first_puzzle.pipe(set_up))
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

fn first_puzzle(progress: Res<PuzzleProgress>, launch: Res<Launch>) -> Option<PuzzleId> {
    if launch.daily {
        let today = PuzzleId::Daily { kind: Kind::Slides, day: Day::today() };
        return Some(trails::next_daily(&progress).unwrap_or(today));
    }
    progress.attempt.as_ref().map(|attempt| attempt.puzzle.clone())
}

fn leave_if_empty(chosen: Res<ChosenKind>, requests: Res<Requests>, mut commands: Commands) {
    if requests.is_empty() {
        commands.request(Open(Trail::Puzzles(chosen.0)));
    }
}

/// Sets a puzzle up where its attempt was left, or else leaves the screen empty.
fn set_up(
    In(id): In<Option<PuzzleId>>,
    (mut chosen, mut progress): (ResMut<ChosenKind>, ResMut<PuzzleProgress>),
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
        Puzzle::Flight(puzzle) => session.insert(HandFlown::session(
            &puzzle.field,
            read_plan(&steps).unwrap_or_default(),
            &GHOSTS,
        )),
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

/// An import may bring the open attempt further.
fn show_imported_steps(
    _: In<SavesImported>,
    open: Single<&OpenPuzzle>,
    progress: Res<PuzzleProgress>,
    mut commands: Commands,
) -> RequestResult {
    if progress.attempt.as_ref().is_some_and(|it| !it.steps.is_empty() && it.steps != open.steps) {
        commands.run_system_cached_with(set_up, Some(open.id.clone()));
    }
    Ok(())
}

fn open_shared(
    In(Open(id)): In<Open<PuzzleId>>,
    open: Option<Single<&OpenPuzzle>>,
    progress: Res<PuzzleProgress>,
    mut commands: Commands,
) -> RequestResult {
    let begun = progress.attempts().rev().map(|attempt| attempt.puzzle.clone());
    let id = id.canonical(Day::today(), begun);
    if open.is_some_and(|open| {
        open.id == id && open.solved_in.is_none() && open.demonstration.is_none()
    }) {
        commands.request(SCREEN)
    } else {
        commands.request(PuzzleRequest::Open(id))
    }
    Ok(())
}

fn play(
    In(request): In<PuzzleRequest>,
    open: Option<ActiveSession<&mut OpenPuzzle>>,
    (chosen, mut progress): (Res<ChosenKind>, ResMut<PuzzleProgress>),
    mut commands: Commands,
) -> RequestResult {
    use PuzzleRequest::*;
    let mut begin = |id: Option<PuzzleId>| {
        commands.run_system_cached_with(set_up, id);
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
        (help @ (Hint | ShowMe), Some(mut open)) => open.search(matches!(help, ShowMe)),
    }
    Ok(())
}

/// Notes the steps taken, and records the puzzle when it is solved.
fn judge(
    session: ActiveSession<(&mut OpenPuzzle, &Playback, Option<&TileSession>, Option<&HandFlown>)>,
    children: Option<ActiveSession<&Children>>,
    lanes: Query<(&Lane, Has<HarvestAnimation>)>,
    entities: FarmEntities,
    mut progress: ResMut<PuzzleProgress>,
) {
    let (mut open, playback, tiles, flown) = session.into_inner();
    let slides = tiles.map(|tiles| write_slides(tiles.game.slides()));
    let all = slides.or(flown.map(|flown| write_plan(&flown.plan)));
    if open.demonstration != all {
        open.demonstration = None;
    }
    let steps: String =
        all.unwrap_or_default().chars().take(playback.destination() as usize).collect();
    let lane = children.and_then(|children| lanes.get(*children.first()?).ok());
    open.is_sorted = lane.is_some_and(|(lane, _)| entities.read(lane).is_sorted());
    let solved = match &open.puzzle {
        Puzzle::Slides(puzzle) => {
            tiles.is_some_and(|tiles| puzzle.is_solved_on(&tiles.game.board(steps.len())))
        }
        Puzzle::Flight(_) => {
            open.is_sorted
                && lane.is_some_and(|(lane, harvested)| harvested && lane.steps_done == steps.len())
        }
    };
    if solved && open.solved_in.is_none() && open.demonstration.is_none() {
        debug!(steps = steps.len(), stars = open.puzzle.stars(steps.len()), "puzzle solved");
        // The help may have been given before midnight.
        if open.is_helped {
            open.note_help(&mut progress);
        }
        progress.record_on(&open.id, steps.len(), Day::today());
    }
    open.solved_in = solved.then_some(steps.len());
    if steps != open.steps {
        open.help = Help::None;
    }
    if open.demonstration.is_none() {
        let mut attempt = Attempt::new(open.id.clone());
        // A solved puzzle opens afresh, and so does not carry today's help into another day.
        if !solved && !steps.is_empty() {
            attempt.steps.clone_from(&steps);
            attempt.helped = open.is_helped;
        }
        progress.attempt = Some(attempt);
    }
    open.steps = steps;
}
