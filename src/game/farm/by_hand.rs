//! A session whose first lane the player flies, with two strategies flying along as ghosts.

use super::FarmSession;
use crate::{
    Seed,
    farm::{
        Cell, Command, Direction, DroneId, Farm, Field, Step, Strategy, Trace,
        trials::{Series, Source},
    },
    game::core::Playback,
    scene::FarmSetup,
    script::{Program, Sorter},
};

const GHOSTS: [Strategy; 2] = [Strategy::Bubble, Strategy::Cocktail];

impl FarmSession {
    pub fn by_hand(field: &Field, plan: Vec<Command>) -> Self {
        let series = Series { source: Source::Given(field.clone()), seed: Seed(0) };
        let setup = FarmSetup::new(series, GHOSTS.map(Sorter::BuiltIn).into());
        Self { plan: Some(plan), ..Self::new(setup) }
    }

    /// In a scene the player's lane is a script that gives the same commands.
    pub fn as_scene(&self) -> FarmSetup {
        let line = |command: &Command| match command {
            Command::Swap(direction) => format!("swap({direction:?})\n"),
            Command::Move(direction) => format!("move({direction:?})\n"),
            _ => String::new(),
        };
        let script = self.plan.as_ref().and_then(|plan| {
            Program::from_text("you.py", &plan.iter().map(line).collect::<String>(), None).ok()
        });
        let mut setup = self.setup.clone();
        setup.sorters.splice(..0, script.map(Sorter::Script));
        setup
    }

    /// The trace of the player's first `commands`.
    pub(super) fn flown(&self, commands: usize) -> Trace {
        let mut trace = Trace::new(Farm::planted(&self.field));
        for &command in self.plan.iter().flatten().take(commands) {
            trace.push(Step { drone: DroneId::FIRST, command, compared: None });
        }
        trace
    }

    /// Does `command` at the playhead, in place of whatever followed. False if it cannot be done.
    pub(super) fn fly(&mut self, command: Command, playback: &mut Playback) -> bool {
        let turn = playback.destination() as usize;
        let mut farm = self.flown(turn).end().clone();
        let before = farm.drone(DroneId::FIRST);
        let done = farm.apply(DroneId::FIRST, command);
        let went_nowhere =
            matches!(command, Command::Move(_)) && farm.drone(DroneId::FIRST) == before;
        let Some(plan) = self.plan.as_mut().filter(|_| done && !went_nowhere) else { return false };
        plan.truncate(turn);
        plan.push(command);
        self.needs_new_runs = true;
        self.setup.harvest = false;
        playback.set_span(0.0, plan.len() as f64, false);
        playback.rest_at(turn as f64);
        playback.glide_to(plan.len() as f64);
        true
    }

    /// The first move of a shortest way to `cell`, round the edge if that helps.
    pub(super) fn way_to(&self, cell: Cell, playback: &Playback) -> Option<Command> {
        let extent = self.field.extent();
        let here = self.flown(playback.destination() as usize).end().drone(DroneId::FIRST)?;
        let apart = |one: u8, other: u8, length: u8| {
            one.abs_diff(other).min(length.saturating_sub(one.abs_diff(other)))
        };
        let distance = |from: Cell| {
            apart(from.x, cell.x, extent.width()) + apart(from.y, cell.y, extent.height())
        };
        let nearer = Direction::ALL.into_iter().filter(|&direction| {
            distance(extent.wrapping_neighbour(here, direction)) < distance(here)
        });
        nearer
            .min_by_key(|&direction| extent.neighbour(here, direction).is_none())
            .map(Command::Move)
    }

    pub(super) fn fly_from_start(&mut self, plan: Vec<Command>, playback: &mut Playback) {
        self.plan = Some(plan);
        self.needs_new_runs = true;
        self.setup.harvest = true;
        playback.start_over(true);
    }
}
