//! Puzzles with a par: choosing one, playing it on a table or in a paddock, and its stars.

mod captions;
mod hints;
mod level_map;

use super::{
    Phase,
    board::{Table, TableAction},
    field::{FarmAction, Paddock, Plot, Reaping},
    stage::{Home, Playback, Screen, TurnTo, replace_show},
};
use crate::{
    farm::{Command, Direction},
    puzzles::{Kind, Puzzle, PuzzleId, levels, read_plan, read_slides, write_plan, write_slides},
    store::{Attempt, Progress},
    tiles::Slide,
};
use bevy::prelude::*;
pub(super) use captions::{name_of, share_text};
use hints::Help;

#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct Achievements(pub(super) Progress);

#[derive(Resource)]
pub(super) struct Puzzles {
    /// `None` while the level map is shown.
    pub(super) challenge: Option<Challenge>,
    /// The kind whose levels the map shows.
    pub(super) kind: Kind,
}

pub(super) struct Challenge {
    pub(super) id: PuzzleId,
    pub(super) puzzle: Puzzle,
    /// The steps that it stands solved in.
    pub(super) solved_in: Option<usize>,
    /// Whether the solution on stage is the game's own, which earns nothing.
    demonstrated: bool,
    help: Help,
}

#[derive(Event, Clone, Debug)]
pub(super) enum PuzzleAction {
    ShowMap(Option<Kind>),
    Open(PuzzleId),
    /// A slide, or a move of the drone.
    Steer(Slide),
    /// A slide, or a swap.
    Push(Slide),
    Retry,
    Hint,
    ShowMe,
    /// The level after this one, or from the map the first that is unsolved.
    Next,
}

impl Slide {
    fn on_a_field(self) -> Direction {
        match self {
            Self::Up => Direction::North,
            Self::Down => Direction::South,
            Self::Left => Direction::West,
            Self::Right => Direction::East,
        }
    }
}

#[cfg(test)]
impl Puzzles {
    pub(super) fn is_searching(&self) -> bool {
        self.challenge
            .as_ref()
            .is_some_and(|challenge| matches!(challenge.help, Help::Searching { .. }))
    }
}

impl Achievements {
    pub(super) fn first_unsolved(&self, kind: Kind) -> PuzzleId {
        let level = |index| PuzzleId::Level { kind, index };
        (0..levels(kind).len())
            .map(level)
            .find(|id| self.best_steps(id).is_none())
            .unwrap_or(level(0))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Achievements>()
        .insert_resource(Puzzles { challenge: None, kind: Kind::Slides })
        .add_observer(obey);
    app.add_systems(Update, (hints::take_in.in_set(Phase::Listen), judge.in_set(Phase::Layout)));
    app.add_systems(
        Update,
        (
            captions::keep_headroom.in_set(Phase::Clock),
            (captions::draw, level_map::draw).in_set(Phase::Draw),
        ),
    );
}

/// Sets a puzzle up with these steps already taken, or else the level map.
pub(super) fn open(world: &mut World, attempt: Option<Attempt>) {
    let found = attempt.and_then(|attempt| Some((attempt.puzzle.puzzle()?, attempt)));
    let challenge = found.map(|(puzzle, Attempt { puzzle: id, steps })| {
        debug!(?id, "puzzle opened");
        let mut playback = Playback::of_slides();
        playback.set_span(0.0, steps.len() as f64, false);
        playback.rest_at(f64::INFINITY);
        match &puzzle {
            Puzzle::Slides(puzzle) => replace_show(
                world,
                Screen::Puzzles,
                (Table::with_goal(puzzle, &read_slides(&steps).unwrap_or_default()), playback),
            ),
            Puzzle::Flight(puzzle) => replace_show(
                world,
                Screen::Puzzles,
                (Paddock::by_hand(&puzzle.field, read_plan(&steps).unwrap_or_default()), playback),
            ),
        }
        Challenge { id, puzzle, solved_in: None, demonstrated: false, help: Help::None }
    });
    if challenge.is_none() {
        replace_show(world, Screen::Puzzles, ());
        world.resource_mut::<Achievements>().attempt = None;
    }
    let mut puzzles = world.resource_mut::<Puzzles>();
    puzzles.kind = challenge.as_ref().map_or(puzzles.kind, |challenge| challenge.puzzle.kind());
    puzzles.challenge = challenge;
}

fn obey(
    action: On<PuzzleAction>,
    mut puzzles: ResMut<Puzzles>,
    achievements: Res<Achievements>,
    mut commands: Commands,
) {
    let (kind, id) =
        (puzzles.kind, puzzles.challenge.as_ref().map(|challenge| challenge.id.clone()));
    let mut begin = |id: Option<PuzzleId>| {
        commands.queue(|world: &mut World| {
            open(world, id.map(|puzzle| Attempt { puzzle, steps: String::new() }))
        });
        commands.trigger(TurnTo(Screen::Puzzles));
    };
    match (action.event().clone(), id) {
        (PuzzleAction::ShowMap(wanted), _) => {
            puzzles.kind = wanted.unwrap_or(kind);
            begin(None);
        }
        (PuzzleAction::Open(id), _) | (PuzzleAction::Retry, Some(id)) => begin(Some(id)),
        (PuzzleAction::Next, Some(PuzzleId::Level { kind, index })) => {
            begin(Some(PuzzleId::Level { kind, index: index + 1 }))
        }
        (PuzzleAction::Next, Some(_)) => begin(None),
        (PuzzleAction::Next, None) => begin(Some(achievements.first_unsolved(kind))),
        (_, None) => {}
        (PuzzleAction::Steer(slide) | PuzzleAction::Push(slide), _) if kind == Kind::Slides => {
            commands.trigger(TableAction::Slide(slide))
        }
        (PuzzleAction::Steer(way), _) => {
            commands.trigger(FarmAction::Fly(Command::Move(way.on_a_field())))
        }
        (PuzzleAction::Push(way), _) => {
            commands.trigger(FarmAction::Fly(Command::Swap(way.on_a_field())))
        }
        (PuzzleAction::Hint, _) => commands.queue(|world: &mut World| hints::ask(world, false)),
        (PuzzleAction::ShowMe, _) => commands.queue(|world: &mut World| hints::ask(world, true)),
    }
}

/// The steps up to the playhead, as letters.
fn steps_taken(playback: &Playback, table: Option<&Table>, paddock: Option<&Paddock>) -> String {
    let all = table
        .map(|table| write_slides(table.game.slides()))
        .or(paddock.and_then(|paddock| paddock.plan.as_deref()).map(write_plan));
    all.unwrap_or_default().chars().take(playback.destination() as usize).collect()
}

fn judge(
    shows: Query<(&Home, &Playback, Option<&Table>, Option<&Paddock>, Option<&Children>)>,
    lanes: Query<(&Plot, &Reaping)>,
    (mut puzzles, mut achievements): (ResMut<Puzzles>, ResMut<Achievements>),
) {
    let Some(((_, playback, table, paddock, children), challenge)) =
        shows.iter().find(|(home, ..)| home.0 == Screen::Puzzles).zip(puzzles.challenge.as_mut())
    else {
        return;
    };
    let steps = steps_taken(playback, table, paddock);
    let solved = match &challenge.puzzle {
        Puzzle::Slides(puzzle) => {
            table.is_some_and(|table| puzzle.is_solved_on(&table.game.board(steps.len())))
        }
        Puzzle::Flight(_) => children
            .and_then(|children| lanes.get(*children.first()?).ok())
            .is_some_and(|(plot, _)| plot.position == steps.len() && plot.farm.is_sorted()),
    };
    if solved && challenge.solved_in.is_none() && !challenge.demonstrated {
        debug!(steps = steps.len(), stars = challenge.puzzle.stars(steps.len()), "puzzle solved");
        achievements.record(&challenge.id, steps.len());
    }
    challenge.solved_in = solved.then_some(steps.len());
    challenge.help.forget_unless_about(&steps);
    let own_steps = if challenge.demonstrated { String::new() } else { steps };
    achievements.attempt = Some(Attempt { puzzle: challenge.id.clone(), steps: own_steps });
}
