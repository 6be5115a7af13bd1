//! How one piece of work did in one column.

use super::{Column, Script};
use crate::{
    language::Language,
    message::{Message, message},
    pack::{Case, Failure, Flaw, Pass, SortingResult, Verdict},
    phrase::Phrase,
    progress::ProgressToken,
    scene::KeyedQuestion,
    script::Points,
};
use serde::{Deserialize, Serialize};

/// What a script's main file is called while it is judged. Identical scripts share one run.
const MAIN_FILE: &str = "your script.py";

/// The result for one piece of work in one column.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Mark {
    Passed(Pass),
    Failed(Box<Failure>),
    Sorted(Box<SortingResult>),
    Guessed {
        is_right: bool,
        words: Phrase,
    },
    /// There was nothing to run, or the level itself is at fault.
    NotRun(Message),
    /// The hand-in has nothing for this column.
    Missing,
}

impl Mark {
    /// Runs a script on a level or a sort.
    pub(super) fn of_script(script: &Script, column: &Column, token: &ProgressToken) -> Self {
        let program = match script.compile(MAIN_FILE) {
            Ok(program) => program,
            Err(error) => return Self::Failed(Failure::not_compiled(&error).into()),
        };
        match column {
            Column::Level(level) => match level.judge(&program, token) {
                Verdict::Passed(pass) => Self::Passed(pass),
                Verdict::Failed(failure) => Self::Failed(failure),
                Verdict::PackAtFault(flaw) => Self::NotRun(level.blame_pack(flaw)),
            },
            Column::Sort(sorting, _) => match sorting.judge(&program, token) {
                Ok(result) => Self::Sorted(result.into()),
                Err(Flaw { cause, .. }) => Self::NotRun(cause),
            },
            Column::Question(..) => Self::Missing,
        }
    }

    /// Judges a guess, which is `None` if the student skipped the question.
    pub(super) fn of_guess(guess: Option<&str>, question: &KeyedQuestion) -> Self {
        let Some(guess) = guess else { return Self::Missing };
        Self::Guessed {
            is_right: question.judge(guess, Language::English).is_right,
            words: Phrase::from_fn(|language| question.judge(guess, language).words),
        }
    }

    pub(crate) fn has_passed(&self) -> bool {
        match self {
            Self::Passed(_) => true,
            Self::Sorted(result) => result.mean_ticks.is_some(),
            Self::Guessed { is_right, .. } => *is_right,
            Self::Failed(_) | Self::NotRun(_) | Self::Missing => false,
        }
    }

    /// Returns the scores of a level that was passed.
    pub(crate) fn pass(&self) -> Option<Pass> {
        if let Self::Passed(pass) = self { Some(*pass) } else { None }
    }

    /// Returns the mean score of a bot that played all of its games, whether or not it passed.
    pub(crate) fn points(&self) -> Option<Points> {
        self.pass().and_then(|pass| pass.points).or_else(|| self.failure()?.points)
    }

    pub(crate) fn stars(&self) -> u8 {
        self.pass().map_or(0, |pass| pass.stars)
    }

    pub(crate) fn sorting(&self) -> Option<&SortingResult> {
        if let Self::Sorted(result) = self { Some(result) } else { None }
    }

    pub(crate) fn failure(&self) -> Option<&Failure> {
        match self {
            Self::Failed(failure) => Some(failure),
            Self::Sorted(result) => result.failure.as_ref(),
            _ => None,
        }
    }

    /// Returns the smallest field or call found on which the script fails.
    pub(crate) fn counterexample(&self) -> Option<&Case> {
        self.failure()?.case.as_ref()
    }

    /// Says why the work has not passed, unless it has.
    pub(crate) fn reason(&self) -> Option<Phrase> {
        match self {
            Self::Guessed { is_right: false, words } => {
                Some(message!("grade-wrong-answer", answer = words.clone()).into())
            }
            Self::NotRun(cause) => Some(cause.clone().into()),
            Self::Missing => Some(message!("grade-missing").into()),
            _ => self.failure().map(|failure| failure.reason.clone()),
        }
    }
}
