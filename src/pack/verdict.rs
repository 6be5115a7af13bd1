//! What the judge finds: a pass with its scores, or a failure with the case that shows it.

use super::{Flaw, author_code::quoted, fields::write_rows};
use crate::{
    Seed,
    farm::{Cell, Field},
    files::text::printable,
    message::{Message, message},
    phrase::Phrase,
    script::{Call, Data, Points, Program, ScriptError},
    tiles::Board,
};
use serde::{Deserialize, Serialize};
use std::fmt;

/// How a script did on a level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Verdict {
    Passed(Pass),
    Failed(Box<Failure>),
    /// The level's own code went wrong, so nothing is known of the script.
    PackAtFault(Flaw),
}

/// The scores of a script that passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Pass {
    /// The mean ticks on the timed cases, rounded up. For a function or a leaderboard, these are
    /// game ticks. For a bot, they are the game ticks of one slide.
    pub(crate) ticks: u64,
    /// The [size of the code](crate::script::code_size).
    pub(crate) size: u64,
    pub(crate) stars: u8,
    /// Whether it lacks what the level's third star needs besides ticks.
    pub(crate) is_capped: bool,
    /// How many cases it was tried on.
    pub(crate) cases: usize,
    /// A bot's mean score.
    pub(crate) points: Option<Points>,
}

/// Why a script failed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Failure {
    pub(crate) kind: FailureKind,
    pub(crate) reason: Phrase,
    /// Whether the error is that the script took too much memory.
    pub(super) ran_out_of_memory: bool,
    /// The smallest case found on which the script fails in this way. There is none if the script
    /// was never run.
    pub(crate) case: Option<Case>,
    /// The cells to point at when the run is over.
    pub(crate) marks: Vec<Cell>,
    /// What a function returned, if that was wrong.
    pub(crate) got: Option<Data>,
    /// A bot's mean score, if it played all of its games and that is too low.
    pub(crate) points: Option<Points>,
}

/// The ways to fail. A smaller case is of use only if the script fails on it in the same way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum FailureKind {
    /// The script stopped at an error. Lines count from 1.
    Error { file: String, line: u32 },
    /// The run had to be stopped, so a replay may never end.
    Endless,
    /// The script went past one of the level's limits, or did what no level allows.
    BrokeRule,
    /// The script ran to its end, and missed the goal.
    Missed,
}

/// One start that a script is tried on. `Display` writes it on one line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Case {
    Field(FieldCase),
    Call(CallCase),
    Game(GameCase),
}

/// A field that a drone starts on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct FieldCase {
    pub(crate) field: Field,
    pub(crate) flag: Option<Cell>,
    /// The seed for a script that calls `random()`, or plants.
    pub(crate) seed: Seed,
}

/// A call of the player's function, and its right answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct CallCase {
    pub(crate) call: Call,
    pub(crate) expected: Data,
}

/// A board that a bot has come to, in the game of `seed` after so many slides.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct GameCase {
    pub(crate) seed: Seed,
    pub(crate) turn: usize,
    pub(crate) board: Board,
}

impl Failure {
    pub(super) fn new(kind: FailureKind, reason: impl Into<Phrase>) -> Self {
        Self {
            kind,
            reason: reason.into(),
            ran_out_of_memory: false,
            case: None,
            marks: Vec::new(),
            got: None,
            points: None,
        }
    }

    /// Makes the failure for an error in a script. It names the file only if that is not `main`.
    pub(super) fn at_error(main: &str, file: &str, line: u32, cause: &Message) -> Self {
        let cause = cause.clone().map_texts(printable);
        let reason = if file == main {
            message!("campaign-failed-error", line, cause)
        } else {
            message!("campaign-failed-error-in", file = printable(file), line, cause)
        };
        Self::new(FailureKind::Error { file: file.to_owned(), line }, reason)
    }

    /// Makes the failure for a script that does not compile.
    pub(crate) fn not_compiled(error: &ScriptError) -> Self {
        Self::at_error(error.file(), error.file(), error.line(), error.cause())
    }

    pub(crate) fn is_endless(&self) -> bool {
        self.kind == FailureKind::Endless
    }

    /// Whether the script ran into a limit on steps or memory, which takes long to reach.
    pub(super) fn is_runaway(&self) -> bool {
        self.is_endless() || self.ran_out_of_memory
    }
}

impl Verdict {
    /// Returns the mean score of a bot that played all of its games, whether or not it passed.
    pub(crate) fn points(&self) -> Option<Points> {
        match self {
            Self::Passed(pass) => pass.points,
            Self::Failed(failure) => failure.points,
            Self::PackAtFault(_) => None,
        }
    }
}

impl From<Failure> for Verdict {
    fn from(failure: Failure) -> Self {
        Self::Failed(Box::new(failure))
    }
}

impl Case {
    pub(crate) fn field(&self) -> Option<&FieldCase> {
        if let Self::Field(case) = self { Some(case) } else { None }
    }

    /// Returns the seed of a field's random numbers, or of a game's new tiles.
    pub(crate) fn seed(&self) -> Option<Seed> {
        match self {
            Self::Field(FieldCase { seed, .. }) | Self::Game(GameCase { seed, .. }) => Some(*seed),
            Self::Call(_) => None,
        }
    }

    /// Returns the start on which `program` does just what it did before the judge, to watch it.
    pub(crate) fn replay(&self, program: &Program) -> (Program, FieldCase) {
        match self {
            Self::Field(case) => (program.clone(), case.clone()),
            Self::Call(case) => (program.calling(&case.call), FieldCase::unused()),
            Self::Game(case) => {
                let choosing = program.with_slide().calling(&Call::to_choose(&case.board));
                (choosing, FieldCase { seed: case.seed, ..FieldCase::unused() })
            }
        }
    }

    /// Writes the case for a message, cut short if it is long.
    pub(crate) fn excerpt(&self) -> String {
        quoted(self)
    }
}

impl FieldCase {
    /// Returns a stand-in, for a run whose script is given no field.
    pub(crate) fn unused() -> Self {
        Self { field: Call::field(), flag: None, seed: Call::SEED }
    }
}

/// A field has its rows from the top, with `/` between them, as in a pack.
impl fmt::Display for Case {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Field(case) => formatter.write_str(&write_rows(&case.field)),
            Self::Call(case) => case.call.fmt(formatter),
            Self::Game(case) => Call::to_choose(&case.board).fmt(formatter),
        }
    }
}
