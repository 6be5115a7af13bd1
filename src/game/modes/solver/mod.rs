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

#[derive(Component)]
#[require(Search, Hint)]
struct BoardEditor {
    /// The seed of the last random board.
    seed: Seed,
    /// Whether a click changes a cell.
    editing: bool,
}

#[derive(Clone, Debug)]
pub enum SolverRequest {
    Slide(crate::tiles::Slide),
    /// A random board.
    Deal(Side, Seed),
    Reroll,
    SetEditing(bool),
    Double(Spot),
    Halve(Spot),
    SetView(TileView),
    /// Solves the board as it was given, whatever slides have been tried on it.
    Solve,
    /// Solves the position that is shown, with all the moves afresh.
    SolveOn,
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

/// A click on the map plays a sequence, which is then shown under the board.
fn show_path_beside_map(
    session: Single<(Entity, &BoardView), (With<BoardEditor>, Changed<BoardView>)>,
    mut commands: Commands,
) {
    let (entity, view) = *session;
    commands.entity(entity).remove::<ShowsPath>().insert_if(ShowsPath, || view.shows_map());
}

fn poll_hint(
    session: ActiveSession<(Tiles, &mut Hint)>,
    (settings, mut activity): (Res<Preferences>, ResMut<Activity>),
) -> RequestResult {
    let (tiles, mut hint) = session.into_inner();
    hint.poll(&tiles.board(), settings.strength(), &mut activity)
}

fn change_board(
    In(request): In<SolverRequest>,
    session: Single<(Tiles, &mut BoardEditor, &mut BoardView, &mut Search, &mut Hint)>,
    (mut sounds, mut workshop): (ResMut<SoundQueue>, ResMut<SavedWorkshop>),
    mut commands: Commands,
) -> RequestResult {
    let (mut tiles, mut editor, mut view, mut search, mut hint) = session.into_inner();
    match request {
        SolverRequest::Slide(slide) => editor.editing &= !tiles.slide(slide, &mut sounds),
        SolverRequest::Deal(side, seed) => {
            editor.seed = seed;
            tiles.restart(Game::puzzle(&Board::random(side, seed)));
        }
        SolverRequest::Reroll => {
            commands.request(SolverRequest::Deal(tiles.game().side(), Seed::fresh()))
        }
        SolverRequest::SetEditing(editing) => editor.editing = editing,
        SolverRequest::Double(spot) => edit(&mut tiles, spot, |tile| {
            Some(tile.map_or(Tile::TWO, |tile| tile.doubled().min(Tile::MAX_GIVEN.max(tile))))
        }),
        SolverRequest::Halve(spot) => {
            edit(&mut tiles, spot, |tile| tile.filter(|&tile| tile > Tile::TWO).map(Tile::halved))
        }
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
        SolverRequest::Cancel => search.progress().iter().for_each(|progress| progress.cancel()),
    }
    Ok(())
}

/// The board as it stands, with one cell changed, becomes the puzzle.
fn edit(tiles: &mut TilesItem, spot: Spot, change: fn(Option<Tile>) -> Option<Tile>) {
    let mut board = tiles.board();
    if board.side().spots().any(|on_board| on_board == spot) {
        board.set(spot, change(board.tile(spot)));
        tiles.restart(Game::puzzle(&board));
    }
}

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
    workshop.solver.replace(saving::present(&tiles, editor));
    commands.request(SCREEN);
    match &setup.slides {
        Slides::Best => commands.request(SolverRequest::Solve),
        Slides::Greedy => tiles.play_from_start(&greedy_path(board, setup.moves)),
        Slides::Listed(slides) => tiles.play_from_start(slides),
    }
    Ok(())
}
