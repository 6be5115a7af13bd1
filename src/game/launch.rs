//! What the game opens with.

use super::{
    board::{Table, TableAction},
    field::{Paddock, Sowing},
    stage::{Home, Screen, TurnTo},
};
use crate::{
    Seed,
    farm::{Extent, Field, Preset, Strategy},
    tiles::{Board, Side},
};
use bevy::prelude::*;

#[derive(Clone, Debug)]
pub(crate) struct Launch {
    pub(crate) screen: Screen,
    pub(crate) seed: Seed,
    pub(crate) side: Side,
    pub(crate) board: Option<Board>,
    pub(crate) extent: Extent,
    pub(crate) preset: Preset,
    pub(crate) field: Option<Field>,
    pub(crate) strategy: Strategy,
}

impl Launch {
    pub(crate) fn new(screen: Screen, seed: Seed) -> Self {
        Self {
            screen,
            seed,
            side: Side::CLASSIC,
            board: None,
            extent: Extent::default(),
            preset: Preset::default(),
            field: None,
            strategy: Strategy::default(),
        }
    }

    /// Puts a show behind each screen. They keep their state while another is on stage.
    pub(super) fn set_up(self, world: &mut World) {
        let sowing = Sowing { extent: self.extent, preset: self.preset, seed: self.seed };
        world.spawn((Home(Screen::Classic), Table::classic(self.side, self.seed)));
        world.spawn((Home(Screen::Puzzle), Table::random_puzzle(self.side, self.seed)));
        world.spawn((Home(Screen::Farm), Paddock::new(sowing, self.field, self.strategy)));
        world.trigger(TurnTo(self.screen));
        if let Some(board) = self.board {
            world.flush();
            world.trigger(TableAction::Load(board));
        }
    }
}
