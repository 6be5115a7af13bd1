//! A session of 2048: its trace, and the changes that every mode makes to that.

use crate::{
    game::core::*,
    puzzles::SlidePuzzle,
    scene::{Slides, TileSetup, TileStart, TileView},
    sound::Sound,
    tiles::{
        Board, Game, Slide,
        solver::{SequenceTable, Solution},
    },
};
use bevy::{ecs::query::QueryData, prelude::*};

/// A game of 2048 as a trace: every slide made, and the position after each. The playhead says
/// which is shown.
#[derive(Component)]
#[require(Name::new("board"), Playback = Playback::of_slides(), Turn, Nudge)]
#[require(BoardView, MovesAllowed, SolverAnswer)]
pub struct TileSession {
    pub game: Game,
    /// How many games have replaced the first, so that work on an old one can be dropped.
    pub restarts: u32,
}

/// How many slides the tile entities have made. `None` once the trace has changed under them.
#[derive(Component, Default)]
pub struct Turn(pub Option<usize>);

/// The slide that has just been refused, until the picture has begun to show that.
#[derive(Component, Default)]
pub struct Nudge(pub Option<Slide>);

/// What is shown of a board: its tiles alone, or also a map of its sequences.
#[derive(Component, Default, PartialEq)]
pub struct BoardView(pub TileView);

impl BoardView {
    pub fn shows_map(&self) -> bool {
        matches!(self.0, TileView::Map | TileView::Pruning)
    }
}

/// How many slides the solver may use.
#[derive(Component)]
pub struct MovesAllowed(pub u8);

/// The solver's answer, for as long as the game follows its path.
#[derive(Component, Default, Deref)]
pub struct SolverAnswer(pub Option<Answer>);

/// A solution, with the turn and the number of moves that it was sought for.
pub struct Answer {
    pub solution: Solution,
    /// The slides of the game from this turn on are the solution's.
    pub from_turn: usize,
    pub moves_allowed: u8,
}

/// Ends the game when the puzzle's tile is made or its slides run out.
#[derive(Component)]
pub struct Goal(pub SlidePuzzle);

/// Changes the active session's game, or how many slides its solver may use.
#[derive(Clone, Debug)]
pub enum TileRequest {
    Slide(Slide),
    /// Plays these slides from the game's first board, with no new tiles.
    PlayFromStart(Vec<Slide>),
    SetMoves(u8),
}

impl Request for TileRequest {}

/// A board to [`Open`] as a puzzle, and the moves to solve it in, if it is to be solved at once.
#[derive(Clone, Debug)]
pub struct PuzzleBoard(pub Board, pub Option<u8>);

impl TileSession {
    pub fn new(game: Game) -> Self {
        Self { game, restarts: 0 }
    }

    /// The game so far, as a scene's step.
    pub fn setup(&self, view: &BoardView, moves: u8, answer: &SolverAnswer) -> TileSetup {
        let played = Slides::Listed(self.game.slides().into());
        let (start, slides) = match (self.game.seed(), &answer.0) {
            (Some(seed), _) => (TileStart::Classic(self.game.side(), seed), played),
            (None, Some(answer)) if answer.solution.proven => {
                (TileStart::Board(self.game.board(answer.from_turn)), Slides::Best)
            }
            (None, _) => (TileStart::Board(self.game.board(0)), played),
        };
        let moves = answer.as_ref().map_or(moves, |answer| answer.moves_allowed);
        TileSetup { start, slides, moves, view: view.0 }
    }
}

impl Default for MovesAllowed {
    fn default() -> Self {
        Self(SequenceTable::MOVES)
    }
}

/// The game, with the components that must be updated whenever it changes.
#[derive(QueryData)]
#[query_data(mutable)]
pub struct Tiles {
    pub entity: Entity,
    pub session: &'static mut TileSession,
    pub playback: &'static mut Playback,
    pub answer: &'static mut SolverAnswer,
    pub moves: &'static mut MovesAllowed,
    nudge: &'static mut Nudge,
    shown: &'static mut Turn,
    goal: Option<&'static Goal>,
}

impl TilesItem<'_, '_> {
    pub fn game(&self) -> &Game {
        &self.session.game
    }

    /// The turn that the next slide starts from.
    pub fn turn(&self) -> usize {
        self.playback.destination() as usize
    }

    /// The board that the next slide starts from.
    pub fn board(&self) -> Board {
        self.game().board(self.turn())
    }

    /// Fits the playhead to the trace's new length, and has the tile entities set afresh.
    pub fn trace_changed(&mut self) {
        let length = self.game().slides().len();
        self.playback.set_span(0.0, length as f64, false);
        self.shown.0 = None;
    }

    /// Replaces the game, and rests the playhead at its start.
    pub fn restart(&mut self, game: Game) {
        *self.session = TileSession { game, restarts: self.session.restarts.wrapping_add(1) };
        self.answer.0 = None;
        self.trace_changed();
        self.playback.rest_at(0.0);
    }

    /// Whether `slide` was made from here before, and undone.
    pub fn would_redo(&self, slide: Slide) -> bool {
        self.game().slides().get(self.turn()) == Some(&slide)
    }

    /// Adds a slide at the playhead. If it would change nothing, nudges the tiles and returns false.
    pub fn slide(&mut self, slide: Slide, sounds: &mut SoundQueue) -> bool {
        let turn = self.turn();
        let redoes = self.would_redo(slide);
        let is_over = self.goal.is_some_and(|Goal(goal)| {
            turn >= goal.moves_allowed.into() || goal.is_solved_on(&self.board())
        });
        let has_slid = !is_over && (redoes || self.session.game.play(turn, slide));
        if !has_slid {
            self.nudge.0 = Some(slide);
            sounds.play(Sound::Nudge, 0.0);
            return false;
        }
        debug!(?slide, turn = turn + 1, "slid");
        // Only a redo keeps to the solver's path.
        if !redoes {
            self.answer.0 = None;
        }
        self.trace_changed();
        self.playback.rest_at(turn as f64);
        self.playback.glide_to(turn as f64 + 1.0);
        true
    }

    /// Plays these slides from the game's first board, with no new tiles.
    pub fn play_from_start(&mut self, slides: &[Slide]) {
        self.playback.remove_limits();
        let mut game = Game::puzzle(&self.game().board(0));
        game.play_all(slides);
        self.restart(game);
        self.playback.play();
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_request(change_tiles).add_observer(set_first_span);
}

fn set_first_span(added: On<Add, TileSession>, mut sessions: Query<Tiles>) {
    if let Ok(mut tiles) = sessions.get_mut(added.entity) {
        tiles.trace_changed();
    }
}

fn change_tiles(
    In(request): In<TileRequest>,
    mut tiles: ActiveSession<Tiles>,
    mut sounds: ResMut<SoundQueue>,
) -> RequestResult {
    match request {
        TileRequest::Slide(slide) => {
            tiles.slide(slide, &mut sounds);
        }
        TileRequest::PlayFromStart(slides) => tiles.play_from_start(&slides),
        TileRequest::SetMoves(moves) => tiles.moves.0 = moves,
    }
    Ok(())
}
