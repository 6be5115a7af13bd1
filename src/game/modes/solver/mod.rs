//! The solver's screen: a board with no new tiles, to try, edit and solve.

mod captions;
mod panel;
mod saving;
mod search;

use crate::{
    Seed,
    game::{
        core::*,
        platform::{Launch, SavedWorkshop},
        tiles::*,
        ui::*,
    },
    scene::{Slides, Subject, TileSetup, TileStart, TileView},
    store::SavedBoard,
    tiles::{Board, Game, Side, Spot, Tile, solver::greedy_path},
};
use bevy::prelude::*;
pub use search::Search;

pub const SCREEN: Screen = Screen("solver");

/// The state of the controls that deal and edit the solver's board. It also marks the solver's
/// session.
#[derive(Component)]
#[require(Search, Hint)]
struct BoardEditor {
    /// The seed of the last random board.
    seed: Seed,
    /// Whether a click changes a cell.
    editing: bool,
}

/// What the player can ask for on the solver's screen.
#[derive(Clone, Debug)]
pub enum SolverRequest {
    Slide(crate::tiles::Slide),
    /// Makes the random board of this size and seed.
    Deal(Side, Seed),
    /// Makes a random board of the same size, with a fresh seed.
    Reroll,
    SetEditing(bool),
    Double(Spot),
    Halve(Spot),
    SetView(TileView),
    /// Solves the board as it was given, whatever slides have been tried on it.
    Solve,
    /// Solves the position that is shown, with all the moves afresh.
    SolveOn,
    /// Stops the search.
    Cancel,
    /// Asks the coach, which plays as if new tiles did appear.
    Hint,
    /// Goes back to the board before this one.
    TakeBack,
}

impl Request for SolverRequest {}

pub(super) fn plugin(app: &mut App) {
    let swipe = |slide| SolverRequest::Slide(slide).into();
    app.add_screen(ScreenInfo {
        swipe: Some(swipe),
        chrome: Chrome::Workshop,
        ..ScreenInfo::new(SCREEN, ImportKind::Board, keys)
    })
    .add_panel(Slot::Controls(SCREEN), panel::show)
    .add_panel(Slot::Overlay(SCREEN), captions::show_ratings)
    .add_request(change_board)
    .add_request(open_board)
    .add_request(saving::show_imported_board)
    .add_request(open_saved_scene)
    .add_systems(Startup, spawn_session)
    .add_systems(Update, search::play_answer.pipe(show_problem).in_set(Phase::Input))
    .add_systems(Update, poll_hint.pipe(show_problem).in_set(Phase::Prepare))
    .add_systems(Update, (saving::save, show_path_beside_map).in_set(Phase::Rules))
    .add_systems(Update, captions::draw.in_set(Phase::Draw));
}

fn keys() -> Vec<Shortcut> {
    vec![
        Shortcut::directions("key-slide", ARROWS, SolverRequest::Slide),
        Shortcut::directions("key-slide", WASD, SolverRequest::Slide),
        Shortcut::undo_and_redo(),
        Shortcut::one("key-solve", KeyCode::KeyF, SolverRequest::Solve),
        Shortcut::one("key-solve-on", KeyCode::KeyG, SolverRequest::SolveOn),
        Shortcut::one("key-new-board", KeyCode::KeyN, SolverRequest::Reroll),
        Shortcut::one("key-take-board-back", KeyCode::KeyB, SolverRequest::TakeBack),
        Shortcut::one("key-hint", KeyCode::KeyI, SolverRequest::Hint),
    ]
}

fn spawn_session(launch: Res<Launch>, workshop: Res<SavedWorkshop>, mut commands: Commands) {
    let SavedBoard { board, seed, moves } = match &workshop.solver.current {
        Some(saved) if !launch.starts_afresh(SCREEN) => saved.clone(),
        _ => {
            let side = launch.side.unwrap_or(Side::CLASSIC);
            let seed = launch.series.seed;
            SavedBoard { board: Board::random(side, seed), seed, moves: MovesAllowed::default().0 }
        }
    };
    let tiles = TileSession::new(Game::puzzle(&board));
    let editor = BoardEditor { seed, editing: false };
    let is_saved = |view: &TileView| workshop.solver_view.as_deref() == Some(view.name());
    let view = BoardView(TileView::ALL.into_iter().find(is_saved).unwrap_or_default());
    commands.spawn((Session(SCREEN), tiles, MovesAllowed(moves), view, editor));
}

/// Shows the path under the board while the map is in view, because a click on the map plays a
/// sequence of slides.
fn show_path_beside_map(
    session: Single<(Entity, &BoardView), (With<BoardEditor>, Changed<BoardView>)>,
    mut commands: Commands,
) {
    let (entity, view) = *session;
    let mut session = commands.entity(entity);
    if view.shows_map() {
        session.insert(ShowsPath);
    } else {
        session.remove::<ShowsPath>();
    }
}

fn poll_hint(
    session: ActiveSession<(Tiles, &mut Hint)>,
    settings: Res<Preferences>,
    mut activity: ResMut<Activity>,
) -> RequestResult {
    let (tiles, mut hint) = session.into_inner();
    hint.poll(&tiles.board(), settings.strength(), &mut activity)
}

fn change_board(
    In(request): In<SolverRequest>,
    session: Single<(Tiles, &mut BoardEditor, &mut BoardView, &mut Search, &mut Hint)>,
    mut sounds: ResMut<SoundQueue>,
    mut workshop: ResMut<SavedWorkshop>,
    mut commands: Commands,
) -> RequestResult {
    let (mut tiles, mut editor, mut view, mut search, mut hint) = session.into_inner();
    match request {
        SolverRequest::Slide(slide) => {
            let has_slid = tiles.slide(slide, &mut sounds);
            if has_slid {
                editor.editing = false;
            }
        }
        SolverRequest::Deal(side, seed) => {
            editor.seed = seed;
            tiles.restart(Game::puzzle(&Board::random(side, seed)));
        }
        SolverRequest::Reroll => {
            commands.request(SolverRequest::Deal(tiles.game().side(), Seed::fresh()))
        }
        SolverRequest::SetEditing(editing) => editor.editing = editing,
        SolverRequest::Double(spot) => edit(&mut tiles, spot, doubled),
        SolverRequest::Halve(spot) => edit(&mut tiles, spot, halved),
        SolverRequest::SetView(wanted) => view.0 = wanted,
        SolverRequest::Solve | SolverRequest::SolveOn => {
            let from_turn =
                if matches!(request, SolverRequest::SolveOn) { tiles.turn() } else { 0 };
            editor.editing = false;
            *search = Search::start(&mut tiles, from_turn);
            *hint = default();
        }
        SolverRequest::Hint => {
            let turn = tiles.turn();
            tiles.playback.rest_at(turn as f64);
            hint.ask(tiles.board())?;
        }
        SolverRequest::TakeBack => saving::take_back(&mut tiles, &mut editor, &mut workshop)?,
        SolverRequest::Cancel => {
            if let Some(token) = search.token() {
                token.cancel();
            }
        }
    }
    Ok(())
}

/// Changes one cell of the board as it stands, and makes the result the puzzle.
fn edit(tiles: &mut TilesItem, spot: Spot, change: fn(Option<Tile>) -> Option<Tile>) {
    let mut board = tiles.board();
    if board.side().spots().any(|on_board| on_board == spot) {
        board.set(spot, change(board.tile(spot)));
        tiles.restart(Game::puzzle(&board));
    }
}

/// Puts a 2 in an empty cell, or doubles its tile. A tile never grows past the largest that a board
/// may be given, and one that is already larger stays as it is.
fn doubled(cell: Option<Tile>) -> Option<Tile> {
    let Some(tile) = cell else { return Some(Tile::TWO) };
    let limit = Tile::MAX_GIVEN.max(tile);
    Some(tile.doubled().min(limit))
}

/// Halves a cell's tile, or empties the cell if that is a 2.
fn halved(cell: Option<Tile>) -> Option<Tile> {
    cell.filter(|&tile| tile > Tile::TWO).map(Tile::halved)
}

/// Shows a board for another mode, and solves it if it comes with a number of moves.
fn open_board(
    In(Open(PuzzleBoard(board, solve_in))): In<Open<PuzzleBoard>>,
    mut tiles: Single<Tiles, With<BoardEditor>>,
    mut commands: Commands,
) -> RequestResult {
    tiles.restart(Game::puzzle(&board));
    commands.request(SCREEN);
    if let Some(moves) = solve_in {
        tiles.moves.0 = moves;
        commands.request(SolverRequest::Solve);
    }
    Ok(())
}

fn open_saved_scene(
    In(Open(subject)): In<Open<Subject>>,
    session: Single<(Tiles, &mut BoardView, &BoardEditor)>,
    mut workshop: ResMut<SavedWorkshop>,
    mut commands: Commands,
) -> RequestResult {
    let Some(setup) = subject.get::<TileSetup>() else { return Ok(()) };
    let (TileStart::Board(board) | TileStart::Line(board)) = &setup.start else { return Ok(()) };
    let (mut tiles, mut view, editor) = session.into_inner();
    tiles.restart(Game::puzzle(board));
    tiles.moves.0 = setup.moves;
    view.0 = setup.view;
    workshop.solver.replace(saving::saved_form(&tiles, editor));
    commands.request(SCREEN);
    match &setup.slides {
        Slides::Best => commands.request(SolverRequest::Solve),
        Slides::Greedy => tiles.play_from_start(&greedy_path(board, setup.moves)),
        Slides::Listed(slides) => tiles.play_from_start(slides),
    }
    Ok(())
}
