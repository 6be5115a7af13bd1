//! Runs a sort, and records the facts that the judge needs to say what went wrong.

use super::{Limit, Observer, RunResult, run};
use crate::{
    Seed,
    farm::{Cell, Command, DroneId, Farm, Field, Step},
    progress::ProgressToken,
    script::{Program, Scenario, vm::Vm, world::ACTION_TICKS},
};
use std::{collections::BTreeMap, ops::ControlFlow};

/// A trial keeps no more printed lines than this.
const MOST_PRINTED: usize = 1000;
/// A trial keeps no more moves and swaps than this.
const MOST_COMMANDS: usize = 10_000;
/// A drone is at work for this many game ticks after it begins a move or a swap, or is spawned.
const AT_WORK_TICKS: u64 = 3 * ACTION_TICKS;

/// How a script left a field.
pub(crate) struct Trial {
    pub(crate) farm: Farm,
    pub(crate) outcome: RunResult,
    /// Where the drone that began the script stopped, even if its helpers flew on.
    pub(crate) first_drone: Cell,
    /// Whether the script ended at a `harvest()`, which in a sort makes no step.
    pub(crate) harvested: bool,
    /// Whether a drone was still moving or swapping when another ended the run.
    pub(crate) others_at_work: bool,
    /// Whether the script tilled, planted or cleared.
    pub(crate) changed_plants: bool,
    /// How many commands took effect.
    pub(crate) actions: u64,
    /// The first commands that took a tick, each with the cell where its drone was.
    pub(crate) commands: Vec<(Command, Cell)>,
    /// How many times a drone called `measure`, or the crane `compare`.
    pub(crate) measures: u64,
    /// The first lines that the script printed.
    pub(crate) printed: Vec<String>,
    /// Whether a command took effect in the last tenth of the run's game time.
    pub(crate) acted_to_the_end: bool,
}

/// An observer that gathers the facts of a [`Trial`].
struct Recorder<'a> {
    farm: Farm,
    token: &'a ProgressToken,
    /// The cell where the first drone ended. It is kept because a later drone may take the same id.
    first_drone_left_from: Option<Cell>,
    /// The drone whose line was about to act on the farm, if no step has followed.
    about_to_act: Option<DroneId>,
    /// For each flying drone, the game tick of its last move or swap, or else of its spawn.
    last_worked: BTreeMap<DroneId, u64>,
    changed_plants: bool,
    actions: u64,
    last_action_at: u64,
    commands: Vec<(Command, Cell)>,
    measures: u64,
    printed: Vec<String>,
}

impl Observer for Recorder<'_> {
    fn mid_line(&mut self, id: DroneId, _: &Vm) {
        self.about_to_act = Some(id);
    }

    fn step(&mut self, Step { drone, command, .. }: Step, game_ticks: u64) {
        self.about_to_act = None;
        match command {
            Command::Move(_) | Command::Swap(_) | Command::Compare(_) | Command::Exchange(_) => {
                self.measures += u64::from(matches!(command, Command::Compare(_)));
                self.last_worked.insert(drone, game_ticks);
                if self.commands.len() < MOST_COMMANDS {
                    self.commands.extend(self.farm.drone(drone).map(|cell| (command, cell)));
                }
            }
            Command::Spawn(child) => {
                self.last_worked.insert(child, game_ticks);
            }
            Command::Till | Command::Plant(_) | Command::Clear(_) => self.changed_plants = true,
            Command::Leave => {
                self.last_worked.remove(&drone);
                if drone == DroneId::FIRST && self.first_drone_left_from.is_none() {
                    self.first_drone_left_from = self.farm.drone(drone);
                }
            }
            Command::Harvest | Command::Ripen(_) | Command::Wait(_) => {}
            // Only the built-in merge sort has a spare row.
            Command::SetAside { .. } | Command::PutBack { .. } => {}
        }
        if !matches!(command, Command::Leave | Command::Ripen(_) | Command::Wait(_)) {
            self.actions += 1;
            self.last_action_at = game_ticks;
        }
        self.farm.apply(drone, command);
    }

    fn measured(&mut self) {
        self.measures += 1;
    }

    fn print(&mut self, line: String) {
        if self.printed.len() < MOST_PRINTED {
            self.printed.push(line);
        }
    }

    fn between_turns(&mut self) -> ControlFlow<()> {
        if self.token.should_stop() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

impl Program {
    /// Sorts `field` within so many `steps` of computing, or until `token` is cancelled.
    pub(crate) fn trial(
        &self,
        field: &Field,
        seed: Seed,
        steps: i64,
        token: &ProgressToken,
    ) -> Trial {
        let mut recorder = Recorder {
            farm: Farm::planted(field),
            token,
            first_drone_left_from: None,
            about_to_act: None,
            last_worked: BTreeMap::new(),
            changed_plants: false,
            actions: 0,
            last_action_at: 0,
            commands: Vec::new(),
            measures: 0,
            printed: Vec::new(),
        };
        let scenario = Scenario::Sort(field.clone());
        let outcome = run(self, &scenario, seed, Limit::FewerSteps(steps), &mut recorder);
        let end = outcome.game_ticks;
        let is_another_at_work = |(&id, &worked): (&DroneId, &u64)| {
            Some(id) != recorder.about_to_act && end < worked + AT_WORK_TICKS
        };
        let first_drone = recorder.first_drone_left_from.or(recorder.farm.drone(DroneId::FIRST));
        Trial {
            first_drone: first_drone.unwrap_or_default(),
            harvested: outcome.ended && recorder.about_to_act.is_some(),
            others_at_work: recorder.last_worked.iter().any(is_another_at_work),
            changed_plants: recorder.changed_plants,
            actions: recorder.actions,
            commands: recorder.commands,
            measures: recorder.measures,
            printed: recorder.printed,
            acted_to_the_end: recorder.last_action_at > end - end / 10,
            farm: recorder.farm,
            outcome,
        }
    }
}
