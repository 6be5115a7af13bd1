//! A game of 2048 as a show, and what a player can do to it.

use super::{
    layout::TableLayout,
    slide::Shown,
    solving::{Answer, Solving},
};
use crate::{
    Seed,
    game::stage::{Home, OnStage, Playback, Screen, TurnTo},
    tiles::{Board, Game, Side, Slide, Spot, Tile},
};
use bevy::prelude::*;

/// Baekjoon 12100 asks about this many moves.
const JUDGES_MOVES: u8 = 5;

#[derive(Component)]
#[require(Name::new("table"), Playback = Playback::of_slides(), Shown, TableLayout)]
pub(in crate::game) struct Table {
    pub(in crate::game) game: Game,
    /// The seed of the classic game, or of the last random puzzle.
    pub(in crate::game) seed: Seed,
    pub(in crate::game) editing: bool,
    /// How many moves the solver may use.
    pub(in crate::game) moves: u8,
    pub(in crate::game) solving: Option<Solving>,
    pub(in crate::game) answer: Option<Answer>,
}

#[derive(Event, Clone, Debug)]
pub(in crate::game) enum TableAction {
    Slide(Slide),
    /// A new game or random puzzle.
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
}

impl Table {
    fn new(game: Game, seed: Seed) -> Self {
        Self { game, seed, editing: false, moves: JUDGES_MOVES, solving: None, answer: None }
    }

    pub(in crate::game) fn classic(side: Side, seed: Seed) -> Self {
        Self::new(Game::classic(side, seed), seed)
    }

    pub(in crate::game) fn random_puzzle(side: Side, seed: Seed) -> Self {
        Self::new(Game::puzzle(&Board::random(side, seed)), seed)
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
    fn turn(&self) -> usize {
        self.playback.destination() as usize
    }

    pub(super) fn game_changed(&mut self) {
        self.playback.set_span(0.0, self.table.game.slides().len() as f64, false);
        self.shown.forget();
    }

    fn begin(&mut self, game: Game) {
        (self.table.game, self.table.solving, self.table.answer) = (game, None, None);
        self.game_changed();
        self.playback.rest_at(0.0);
    }

    fn deal(&mut self, side: Side, seed: Seed) {
        self.table.seed = seed;
        let classic = self.table.is_classic();
        self.begin(if classic {
            Game::classic(side, seed)
        } else {
            Game::puzzle(&Board::random(side, seed))
        });
    }

    fn slide(&mut self, slide: Slide) {
        let turn = self.turn();
        if self.table.game.play(turn, slide) {
            debug!(?slide, turn = turn + 1, "slid");
            (self.table.answer, self.table.editing) = (None, false);
            self.game_changed();
            self.playback.rest_at(turn as f64);
            self.playback.glide_to(turn as f64 + 1.0);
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
    app.add_observer(obey);
}

fn obey(
    action: On<TableAction>,
    on_stage: Single<(&Home, &mut Table, &mut Playback, &mut Shown), With<OnStage>>,
    mut commands: Commands,
) {
    let (home, mut table, mut playback, mut shown) = on_stage.into_inner();
    let mut seat = Seat { table: &mut table, playback: &mut playback, shown: &mut shown };
    match action.event().clone() {
        // New tiles would spoil a solution, and an edit the game, so both work on a copy.
        for_a_puzzle @ (TableAction::Solve | TableAction::SetEditing(true))
            if home.0 == Screen::Classic =>
        {
            commands.trigger(TableAction::Load(seat.table.game.board(seat.turn())));
            commands.trigger(TableAction::SetMoves(seat.table.moves));
            commands.trigger(for_a_puzzle);
        }
        load @ TableAction::Load(_) if home.0 == Screen::Classic => {
            commands.trigger(TurnTo(Screen::Puzzle));
            commands.trigger(load);
        }
        TableAction::Slide(slide) => seat.slide(slide),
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
