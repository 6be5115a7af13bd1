//! Hint and Show me: the exact search, from where the player is or from the start.

use super::{Puzzles, steps_taken};
use crate::{
    farm::{Command, DroneId, Farm},
    game::{
        board::{Table, TableAction},
        field::{FarmAction, Paddock},
        job::Job,
        stage::{Awake, Home, Playback, Screen},
    },
    progress::ProgressToken,
    puzzles::{Puzzle, read_plan, read_slides, shortest_plan},
    tiles::Slide,
};
use bevy::prelude::*;

/// A shortest way to solve the puzzle from some position.
pub(super) enum Way {
    Slides(Vec<Slide>),
    Flight(Vec<Command>),
    None,
}

/// Each is about the position after some steps, and lapses when the player leaves it.
pub(super) enum Help {
    None,
    Searching { steps: String, to_show: bool, job: Job<Way> },
    Hint { steps: String, way: Way },
}

impl Help {
    pub(super) fn forget_unless_about(&mut self, now: &str) {
        if matches!(self, Self::Searching { steps, .. } | Self::Hint { steps, .. } if steps != now)
        {
            *self = Self::None;
        }
    }
}

fn way_on(puzzle: &Puzzle, steps: &str, token: &ProgressToken) -> Option<Way> {
    match puzzle {
        Puzzle::Slides(puzzle) => {
            let board = read_slides(steps)?
                .into_iter()
                .fold(puzzle.board.clone(), |board, slide| board.slid(slide));
            puzzle
                .way_from(&board, puzzle.moves_allowed.checked_sub(steps.len().try_into().ok()?)?)
                .map(Way::Slides)
        }
        Puzzle::Flight(puzzle) => {
            let mut farm = Farm::planted(&puzzle.field);
            read_plan(steps)?
                .into_iter()
                .for_each(|command| _ = farm.apply(DroneId::FIRST, command));
            shortest_plan(&farm, token).map(Way::Flight)
        }
    }
}

pub(super) fn ask(world: &mut World, to_show: bool) {
    let mut shows = world.query::<(&Home, &Playback, Option<&Table>, Option<&Paddock>)>();
    let taken = shows
        .iter(world)
        .find(|(home, ..)| home.0 == Screen::Puzzles)
        .map(|(_, playback, table, paddock)| steps_taken(playback, table, paddock));
    if let Some((steps, challenge)) = taken.zip(world.resource_mut::<Puzzles>().challenge.as_mut())
    {
        let (puzzle, from) =
            (challenge.puzzle.clone(), if to_show { String::new() } else { steps.clone() });
        challenge.help = Help::Searching {
            steps,
            to_show,
            job: Job::metered(move |token| way_on(&puzzle, &from, token).unwrap_or(Way::None)),
        };
    }
}

pub(super) fn take_in(
    mut puzzles: ResMut<Puzzles>,
    screen: Res<Screen>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let Some(challenge) = puzzles.challenge.as_mut().filter(|_| *screen == Screen::Puzzles) else {
        return;
    };
    let Help::Searching { steps, to_show, job } = &mut challenge.help else { return };
    awake.stay();
    let Some(way) = job.take() else { return };
    challenge.demonstrated |= *to_show;
    challenge.help = match way {
        Way::Slides(slides) if *to_show => {
            commands.trigger(TableAction::PlayFromStart(slides));
            Help::None
        }
        Way::Flight(plan) if *to_show => {
            commands.trigger(FarmAction::FlyFromStart(plan));
            Help::None
        }
        way => Help::Hint { steps: std::mem::take(steps), way },
    };
}
