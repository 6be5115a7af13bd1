//! A lane that the player flies. The session's strategies fly along as ghosts.

use super::{FarmLayout, FarmSession, HarvestAtEnd, HarvestOnStop};
use crate::{
    Seed,
    farm::{
        Cell, Command, Direction, DroneId, Farm, Field, Step, Strategy, Trace,
        trials::{Series, Source},
    },
    game::core::*,
    scene::FarmSetup,
    script::{Program, Sorter},
    sound::Sound,
};
use bevy::prelude::*;

/// Gives a session a first lane that the player flies, before those of its strategies.
#[derive(Component)]
pub struct HandFlown {
    /// The player's commands so far.
    pub plan: Vec<Command>,
    /// The command that a hint points to.
    pub suggested: Option<Command>,
}

/// Steers the drone of a [`HandFlown`] session.
#[derive(Clone, Debug)]
pub enum FlyRequest {
    /// Does a command at the playhead, in place of whatever followed.
    Do(Command),
    /// Makes the first move of a shortest way to this cell.
    Towards(Cell),
    /// Replaces the player's commands with these, plays them and harvests.
    FromStart(Vec<Command>),
}

impl Request for FlyRequest {}

impl HandFlown {
    /// The components of a session in which the player has flown `plan`, against these ghosts.
    pub fn session(field: &Field, plan: Vec<Command>, ghosts: &[Strategy]) -> impl Bundle + use<> {
        let series = Series { source: Source::Given(field.clone()), seed: Seed(0) };
        let sorters = ghosts.iter().copied().map(Sorter::BuiltIn).collect();
        let layout = if ghosts.is_empty() { FarmLayout::Bare } else { FarmLayout::WithGhosts };
        (
            FarmSession::new(FarmSetup::new(series, sorters)),
            Self { plan, suggested: None },
            layout,
            HarvestAtEnd,
        )
    }

    /// A script that gives the player's commands. It stands for the player in a scene.
    pub fn as_script(&self) -> Option<Sorter> {
        let line = |command: &Command| match command {
            Command::Swap(direction) => format!("swap({direction:?})\n"),
            Command::Move(direction) => format!("move({direction:?})\n"),
            _ => String::new(),
        };
        let text: String = self.plan.iter().map(line).collect();
        Program::from_text("you.py", &text, None).ok().map(Sorter::Script)
    }

    /// The trace of the player's first so many commands.
    pub(super) fn trace(&self, field: &Field, commands: usize) -> Trace {
        let mut trace = Trace::new(Farm::planted(field));
        for &command in self.plan.iter().take(commands) {
            trace.push(Step { drone: DroneId::FIRST, command, compared: None });
        }
        trace
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_request(fly);
}

fn fly(
    In(request): In<FlyRequest>,
    session: ActiveSession<(Entity, &mut HandFlown, &mut FarmSession, &mut Playback)>,
    mut sounds: ResMut<SoundQueue>,
    mut commands: Commands,
) -> RequestResult {
    let (entity, mut flown, mut session, mut playback) = session.into_inner();
    let turn = playback.destination() as usize;
    let farm = flown.trace(&session.field, turn).end().clone();
    match request {
        FlyRequest::Do(command) if has_effect(&farm, command) => {
            flown.plan.truncate(turn);
            flown.plan.push(command);
            session.needs_new_runs = true;
            commands.entity(entity).remove::<HarvestOnStop>();
            let end = flown.plan.len() as f64;
            playback.set_span(0.0, end, false);
            playback.rest_at(turn as f64);
            playback.glide_to(end);
        }
        FlyRequest::Do(_) => sounds.play(Sound::Nudge, 0.0),
        FlyRequest::Towards(cell) => {
            if let Some(direction) = way_to(&farm, cell) {
                commands.request(FlyRequest::Do(Command::Move(direction)));
            }
        }
        FlyRequest::FromStart(plan) => {
            flown.plan = plan;
            session.needs_new_runs = true;
            commands.entity(entity).insert(HarvestOnStop);
            playback.start_over(true);
        }
    }
    Ok(())
}

/// Whether `command` would change anything. A swap over the edge would not, nor would a move that
/// wraps round to the same cell.
fn has_effect(farm: &Farm, command: Command) -> bool {
    let mut after = farm.clone();
    let is_possible = after.apply(DroneId::FIRST, command);
    let has_stayed = after.drone(DroneId::FIRST) == farm.drone(DroneId::FIRST);
    is_possible && !(matches!(command, Command::Move(_)) && has_stayed)
}

/// The first move of a shortest way to `cell`. It goes round the edge only if that is shorter.
fn way_to(farm: &Farm, cell: Cell) -> Option<Direction> {
    let extent = farm.extent();
    let here = farm.drone(DroneId::FIRST)?;
    let apart = |one: u8, other: u8, length: u8| {
        let straight = one.abs_diff(other);
        straight.min(length.saturating_sub(straight))
    };
    let distance =
        |from: Cell| apart(from.x, cell.x, extent.width()) + apart(from.y, cell.y, extent.height());
    let leads_nearer =
        |&way: &Direction| distance(extent.wrapping_neighbour(here, way)) < distance(here);
    let wraps = |&way: &Direction| extent.neighbour(here, way).is_none();
    Direction::ALL.into_iter().filter(leads_nearer).min_by_key(wraps)
}
