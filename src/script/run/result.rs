//! How a run ended, and what the real game's leaderboard would make of it.

use crate::{
    farm::Cell,
    message::{Explain, Message, message},
    script::{Rules, ScriptError, Warnings},
};
use serde::{Deserialize, Serialize};

/// A run's figures at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Figures {
    pub(crate) game_ticks: u64,
    pub(crate) seconds: f64,
    pub(crate) cactus: u64,
    /// The most drones that were active at once.
    pub(crate) drones: usize,
}

impl Figures {
    pub(crate) fn cactus_per_second(self) -> f64 {
        if self.seconds > 0.0 { self.cactus as f64 / self.seconds } else { 0.0 }
    }
}

/// How a run ended. For a launcher, that is the last run that it started.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RunResult {
    /// This and the next three figures are taken at the end of the run, or at its first action
    /// after a leaderboard's goal.
    pub(crate) game_ticks: u64,
    pub(crate) seconds: f64,
    pub(crate) cactus: u64,
    pub(crate) drones: usize,
    /// The same four figures, taken at the last moment that was played.
    pub(crate) last: Figures,
    /// Where the drone that ended the run is.
    pub(crate) cell: Cell,
    pub(crate) error: Option<ScriptError>,
    pub(crate) warnings: Warnings,
    /// The leaderboard that was played. A sort has none.
    pub(crate) rules: Option<Rules>,
    /// The file that a launcher started.
    pub(crate) launched: Option<String>,
    /// Whether the script came to its end by itself.
    pub(crate) ended: bool,
    /// Whether a limit on steps, ticks or output stopped the script.
    pub(crate) was_cut_off: bool,
    /// Whether a limit on memory or on a collection's length stopped the script.
    pub(crate) ran_out_of_memory: bool,
    /// Whether the script ended without acting or printing.
    pub(crate) did_nothing: bool,
    /// Whether the script tried to start another run.
    pub(crate) is_launcher: bool,
    /// The game time at the end of the harvest that reached the goal.
    pub(crate) goal_seconds: Option<f64>,
    pub(super) is_simulation: bool,
    /// For a script that did not end after its goal, how many lines it had printed before its
    /// first action after the goal.
    pub(super) lines_that_count: Option<usize>,
}

impl RunResult {
    /// Returns the time for the leaderboard, if the script reached the goal and then ended.
    pub(crate) fn leaderboard_seconds(&self) -> Option<f64> {
        (self.ended && self.goal_seconds.is_some()).then_some(self.last.seconds)
    }

    /// Judges the run. Returns `None` for a sort, and for a script stopped before the goal.
    pub(crate) fn verdict(&self) -> Option<Verdict> {
        let seconds = self.last.seconds;
        // A sort is on no leaderboard.
        self.rules?;
        if self.is_simulation {
            return self.ended.then_some(Verdict::Simulated { seconds });
        }
        let reached_goal = self.goal_seconds.is_some();
        if !self.ended {
            return reached_goal.then_some(Verdict::NotEnded);
        }
        Some(if reached_goal { Verdict::Accepted { seconds } } else { Verdict::EndedEarly })
    }
}

/// What the real game's leaderboard would make of a run.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Verdict {
    /// The script reached the goal, and then ended.
    Accepted { seconds: f64 },
    /// The script ended before the goal.
    EndedEarly,
    /// The script reached the goal, but has not come to its end.
    NotEnded,
    /// `simulate` started the run, so no leaderboard judges it.
    Simulated { seconds: f64 },
}

impl Explain for Verdict {
    fn message(&self) -> Message {
        let shown = |seconds: f64| format!("{seconds:.3}");
        match *self {
            Self::Accepted { seconds } => message!("verdict-accepted", seconds = shown(seconds)),
            Self::EndedEarly => message!("verdict-ended-early"),
            Self::NotEnded => message!("verdict-not-ended"),
            Self::Simulated { seconds } => message!("verdict-simulated", seconds = shown(seconds)),
        }
    }
}
