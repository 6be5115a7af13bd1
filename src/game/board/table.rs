//! A game of 2048 as a show, and what a player can do to it.

use super::{
    ClassicAction, Records,
    coach::Coach,
    flourish::Flourishes,
    layout::TableLayout,
    map::SequenceMap,
    slide::Shown,
    solving::{Answer, Solving},
};
use crate::{
    Seed,
    game::{
        sounds::Sounds,
        stage::{Home, OnStage, Playback, Screen, TurnTo},
    },
    puzzles::SlidePuzzle,
    scene::{Slides, TileSetup, TileStart, TileView},
    sound::Sound,
    tiles::{
        Board, Game, Side, Slide, Spot, Tile,
        solver::{SequenceTable, Solution},
    },
};
use bevy::prelude::*;

const WORTH_CELEBRATING: Tile = Tile::from_exponent(7);

#[derive(Component)]
#[require(Name::new("table"), Shown, TableLayout, SequenceMap, Flourishes)]
pub(in crate::game) struct Table {
    pub(in crate::game) game: Game,
    /// The seed of the classic game, or of the last random puzzle.
    pub(in crate::game) seed: Seed,
    pub(in crate::game) editing: bool,
    /// How many moves the solver may use.
    pub(in crate::game) moves: u8,
    pub(in crate::game) solving: Option<Solving>,
    pub(in crate::game) answer: Option<Answer>,
    pub(in crate::game) coach: Coach,
    pub(in crate::game) view: TileView,
    /// Whether only the top row is shown.
    pub(super) one_line: bool,
    /// In the classic game: whether undo, the solver or the coach has helped.
    pub(super) assisted: bool,
    /// A puzzle's, which ends the game when it is reached or the slides run out.
    pub(super) goal: Option<SlidePuzzle>,
}

#[derive(Event, Clone, Debug)]
pub(in crate::game) enum TableAction {
    Slide(Slide),
    /// A random board for the solver.
    Deal(Side, Seed),
    Reroll,
    /// Sets a puzzle, and turns to it.
    Load(Board),
    SetEditing(bool),
    Raise(Spot),
    Lower(Spot),
    SetMoves(u8),
    Solve,
    CancelSolve,
    SetView(TileView),
    PlayFromStart(Vec<Slide>),
    Stage(Box<TileSetup>),
}

impl Table {
    fn new(game: Game, seed: Seed) -> Self {
        Self {
            game,
            seed,
            editing: false,
            moves: SequenceTable::MOVES,
            solving: None,
            answer: None,
            coach: Coach::default(),
            view: TileView::Board,
            one_line: false,
            assisted: false,
            goal: None,
        }
    }

    pub(in crate::game) fn classic(side: Side, seed: Seed) -> Self {
        Self::new(Game::classic(side, seed), seed)
    }

    pub(in crate::game) fn random_puzzle(side: Side, seed: Seed) -> Self {
        Self::new(Game::puzzle(&Board::random(side, seed)), seed)
    }

    pub(in crate::game) fn with_goal(puzzle: &SlidePuzzle, slides: &[Slide]) -> Self {
        let mut game = Game::puzzle(&puzzle.board);
        slides
            .iter()
            .take(puzzle.moves_allowed.into())
            .for_each(|&slide| _ = game.play(usize::MAX, slide));
        Self { goal: Some(puzzle.clone()), ..Self::new(game, Seed(0)) }
    }

    /// A scene's step, with its slides already played.
    pub(in crate::game) fn staged(
        setup: &TileSetup,
        game: Game,
        solution: Option<Solution>,
    ) -> Self {
        let answer =
            solution.map(|solution| Answer { solution, from_turn: 0, moves_allowed: setup.moves });
        let (seed, one_line) =
            (game.seed().unwrap_or(Seed(0)), matches!(setup.start, TileStart::Line(_)));
        Self { answer, one_line, moves: setup.moves, view: setup.view, ..Self::new(game, seed) }
    }

    /// The game so far, as a scene's step.
    pub(in crate::game) fn setup(&self) -> TileSetup {
        let (start, slides) = match (self.game.seed(), &self.answer) {
            (Some(seed), _) => (
                TileStart::Classic(self.game.side(), seed),
                Slides::These(self.game.slides().into()),
            ),
            (None, Some(answer)) if answer.solution.proven => {
                (TileStart::Board(self.game.board(answer.from_turn)), Slides::Best)
            }
            (None, _) => {
                (TileStart::Board(self.game.board(0)), Slides::These(self.game.slides().into()))
            }
        };
        TileSetup {
            start,
            slides,
            moves: self.answer.as_ref().map_or(self.moves, |answer| answer.moves_allowed),
            view: self.view,
        }
    }

    /// Whether the slide that led to `turn` made the tile that was sought, or a new best worth the noise.
    pub(super) fn celebrates(&self, turn: usize) -> bool {
        let largest = |turn| self.game.board(turn).largest();
        let worthy = match (&self.answer, &self.goal) {
            (Some(answer), _) => answer.solution.best,
            (_, Some(goal)) => Some(goal.target),
            _ => self.is_classic().then_some(WORTH_CELEBRATING),
        };
        worthy.is_some()
            && largest(turn) >= worthy
            && largest(turn) > largest(turn.saturating_sub(1))
    }

    pub(super) fn shows_map(&self) -> bool {
        matches!(self.view, TileView::Map | TileView::Pruning) && !self.one_line
    }

    pub(in crate::game) fn is_classic(&self) -> bool {
        self.game.seed().is_some()
    }
}

/// A table together with its playhead, which every change must keep in step.
pub(super) struct Seat<'a> {
    pub(super) table: &'a mut Table,
    pub(super) playback: &'a mut Playback,
    pub(super) shown: &'a mut Shown,
}

impl Seat<'_> {
    pub(super) fn turn(&self) -> usize {
        self.playback.destination() as usize
    }

    pub(super) fn game_changed(&mut self) {
        self.playback.set_span(0.0, self.table.game.slides().len() as f64, false);
        self.shown.forget();
    }

    pub(super) fn begin(&mut self, game: Game) {
        (self.table.game, self.table.solving, self.table.answer) = (game, None, None);
        self.table.coach = Coach::default();
        self.game_changed();
        self.playback.rest_at(0.0);
    }

    fn deal(&mut self, side: Side, seed: Seed) {
        self.table.seed = seed;
        self.begin(Game::puzzle(&Board::random(side, seed)));
    }

    /// False if it changes nothing. The slide that was taken back keeps those that followed it.
    pub(super) fn slide(&mut self, slide: Slide) -> bool {
        let (turn, table) = (self.turn(), &mut *self.table);
        let is_over = |goal: &SlidePuzzle| {
            turn >= goal.moves_allowed.into() || goal.is_solved_on(&table.game.board(turn))
        };
        let redoes = table.game.slides().get(turn) == Some(&slide);
        if table.goal.as_ref().is_some_and(is_over) || !(redoes || table.game.play(turn, slide)) {
            return false;
        }
        debug!(?slide, turn = turn + 1, "slid");
        if !redoes {
            (table.answer, table.coach) = (None, Coach::default());
        }
        table.editing = false;
        self.game_changed();
        self.playback.rest_at(turn as f64);
        self.playback.glide_to(turn as f64 + 1.0);
        true
    }

    fn play_from_start(&mut self, slides: &[Slide]) {
        *self.playback = self.playback.undirected();
        self.begin(Game::puzzle(&self.table.game.board(0)));
        for &slide in slides {
            self.table.game.play(usize::MAX, slide);
        }
        self.game_changed();
        self.playback.play();
    }

    fn stage(&mut self, setup: &TileSetup) {
        self.begin(Game::puzzle(&setup.start.game().board(0)));
        (self.table.moves, self.table.view) = (setup.moves, setup.view);
        match (&setup.slides, &setup.start) {
            (Slides::Best, _) => self.solve(),
            (Slides::These(slides), TileStart::Board(_)) => self.play_from_start(slides),
            _ => {}
        }
    }

    /// The board as it stands, with one cell changed, becomes the puzzle.
    fn edit(&mut self, spot: Spot, change: fn(Option<Tile>) -> Option<Tile>) {
        let mut board = self.table.game.board(self.turn());
        if !self.table.is_classic() && board.side().spots().any(|on_board| on_board == spot) {
            board.set(spot, change(board.tile(spot)));
            self.begin(Game::puzzle(&board));
        }
    }

    /// From the position shown, or, if that is on the solver's own path, from where the path began.
    fn solve(&mut self) {
        let path_start = self.table.answer.take().map(|answer| answer.from_turn);
        let turn = self.turn().min(path_start.unwrap_or(usize::MAX));
        self.playback.rest_at(turn as f64);
        self.table.editing = false;
        self.table.solving = Solving::start(&self.table.game, turn, self.table.moves);
    }
}

fn raised(tile: Option<Tile>) -> Option<Tile> {
    tile.map_or(Some(Tile::TWO), |tile| Some(tile.doubled().min(Tile::MAX_GIVEN.max(tile))))
}

fn lowered(tile: Option<Tile>) -> Option<Tile> {
    tile.filter(|&tile| tile > Tile::TWO).map(Tile::halved)
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(obey).add_observer(span_the_game);
}

fn span_the_game(added: On<Add, Table>, mut tables: Query<(&Table, &mut Playback)>) {
    if let Ok((table, mut playback)) = tables.get_mut(added.entity) {
        playback.set_span(0.0, table.game.slides().len() as f64, false);
    }
}

fn obey(
    action: On<TableAction>,
    on_stage: Single<
        (&Home, &mut Table, &mut Playback, &mut Shown, &mut Flourishes),
        With<OnStage>,
    >,
    (mut records, mut sounds): (ResMut<Records>, ResMut<Sounds>),
    mut commands: Commands,
) {
    let (home, mut table, mut playback, mut shown, mut flourishes) = on_stage.into_inner();
    let mut seat = Seat { table: &mut table, playback: &mut playback, shown: &mut shown };
    match action.event().clone() {
        // New tiles would spoil a solution, and an edit the game, so both work on a copy.
        for_a_puzzle @ (TableAction::Solve | TableAction::SetEditing(true))
            if home.0 == Screen::Classic =>
        {
            seat.table.assisted |=
                matches!(for_a_puzzle, TableAction::Solve) && !seat.table.game.slides().is_empty();
            commands.trigger(TableAction::Load(seat.table.game.board(seat.turn())));
            commands.trigger(TableAction::SetMoves(seat.table.moves));
            commands.trigger(for_a_puzzle);
        }
        load @ TableAction::Load(_) if home.0 == Screen::Classic => {
            commands.trigger(TurnTo(Screen::Solver));
            commands.trigger(load);
        }
        // A lesson's board is changed only by its map.
        TableAction::Slide(_) if home.0 == Screen::Lessons => {}
        TableAction::Slide(slide) => {
            if !(if home.0 == Screen::Classic {
                seat.slide_for_the_record(slide, &mut records)
            } else {
                seat.slide(slide)
            }) {
                flourishes.nudge = Some((slide, 0.0));
                sounds.play(Sound::Nudge, 0.0);
            }
        }
        TableAction::Reroll if home.0 == Screen::Classic => {
            commands.trigger(ClassicAction::NewGame(Seed::fresh()))
        }
        TableAction::SetView(view) => seat.table.view = view,
        TableAction::PlayFromStart(slides) => seat.play_from_start(&slides),
        TableAction::Stage(setup) => seat.stage(&setup),
        TableAction::Deal(side, seed) => seat.deal(side, seed),
        TableAction::Reroll => seat.deal(seat.table.game.side(), Seed::fresh()),
        TableAction::Load(board) => seat.begin(Game::puzzle(&board)),
        TableAction::SetEditing(editing) => seat.table.editing = editing,
        TableAction::Raise(spot) => seat.edit(spot, raised),
        TableAction::Lower(spot) => seat.edit(spot, lowered),
        TableAction::SetMoves(moves) => seat.table.moves = moves,
        TableAction::Solve => seat.solve(),
        TableAction::CancelSolve => {
            seat.table.solving.iter().for_each(|solving| solving.progress.cancel())
        }
    }
}
