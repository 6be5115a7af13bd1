//! The components that a scene's step attaches to show a board or a field.

use crate::{
    game::{core::*, farm::*, tiles::*},
    scene::{FarmPart, FarmSetup, FarmView, PlayedGame, TileStart, TileView},
};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show_field).add_observer(show_board);
}

fn show_field(show: On<ShowStep>, mut commands: Commands) {
    let Some(setup) = show.step.content::<FarmSetup>() else { return };
    let mut session = commands.entity(show.entity);
    if setup.view == FarmView::Trials {
        session.insert(Trials::start(setup.clone()));
        return;
    }
    let playback = Playback::of_commands().limited_to(show.step.span, show.speed);
    session.insert((FarmSession::new(setup.clone()), playback));
    // A single row is shown for its sorting, which a harvest would only distract from.
    let is_a_farm = setup.series.extent().height() > 1 && setup.grid.is_none();
    session.insert_if(HarvestAtEnd, || is_a_farm && setup.shows(FarmPart::Harvest));
    if setup.column_count() > 1 {
        session.insert(FarmLayout::Grid);
    } else if setup.sorters.len() > 1 {
        session.insert((FarmLayout::Race, AnnouncesWinner));
    } else {
        session.insert((FarmLayout::Single, InteractiveCode, ClickToFollow));
    }
    if setup.view == FarmView::Code {
        session.insert(Debugger::default());
    }
    if setup.harvest {
        session.insert(HarvestOnStop);
    }
}

fn show_board(show: On<ShowStep>, mut commands: Commands) {
    let Some(PlayedGame { setup, game, solution }) = show.step.content().cloned() else { return };
    let answer =
        solution.map(|solution| Answer { solution, from_turn: 0, moves_allowed: setup.moves });
    let playback = Playback::of_slides().limited_to(show.step.span, show.speed);
    let mut session = commands.entity(show.entity);
    session.insert((TileSession::new(game), BoardView(setup.view), SolverAnswer(answer), playback));
    match setup.start {
        TileStart::Board(_) => session.insert((BoardStyle::Puzzle, ShowsPath)),
        TileStart::Classic(_, seed) => session.insert((BoardStyle::Scored(seed), scoring())),
        TileStart::Line(_) => {
            // A single line has no map of sequences.
            if BoardView(setup.view).shows_map() {
                session.insert(BoardView(TileView::default()));
            }
            session.insert((BoardStyle::TopRow, ShowsPath))
        }
    };
}
