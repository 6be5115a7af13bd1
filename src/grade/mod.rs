//! Grades a class's drone scripts: each sorts the same fields, and one that fails is given the
//! smallest field found on which it does.

mod class;
mod fields;
mod runner;
#[cfg(test)]
mod tests;

use crate::{
    Seed,
    farm::{Field, trials::Series},
    message::{Explain, Message, message},
    progress::ProgressToken,
    script::{Program, ScriptError},
    threads,
};
pub(crate) use class::{Class, Submission};
use runner::Runner;
use std::{
    convert::Infallible,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

pub(crate) const USUAL_TRIALS: u32 = 100;

/// How one script did.
#[derive(Clone, Debug)]
pub(crate) struct Grade {
    pub(crate) name: String,
    /// This is `None` if the script does not compile.
    pub(crate) program: Option<Program>,
    pub(crate) trials: u32,
    pub(crate) sorted_trials: u32,
    /// There is a mean only if the script sorted every field, since a mean of the easier ones would
    /// flatter it.
    pub(crate) mean_ticks: Option<f64>,
    pub(crate) problem: Option<Problem>,
    /// The smallest field found on which the problem shows.
    pub(crate) counterexample: Option<Case>,
}

/// One start that every script is tried on.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Case {
    pub(crate) field: Field,
    /// The seed for a script that calls `random()`.
    pub(crate) seed: Seed,
}

/// The way in which a script failed to sort a field.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Problem {
    Error(ScriptError),
    /// It did not end. The error says at which line a limit stopped it.
    Endless(ScriptError),
    /// The field ends in order, but with other cacti.
    Replanted,
    Unsorted,
    /// The script defines functions, but calls none.
    OnlyDefines,
}

impl Problem {
    pub(crate) fn error(&self) -> Option<&ScriptError> {
        match self {
            Self::Error(error) | Self::Endless(error) => Some(error),
            _ => None,
        }
    }

    /// Whether both are the same kind of problem and, for errors, at the same line. A smaller field
    /// is of use only if the script fails on it in the same way.
    fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Error(one), Self::Error(other)) => {
                (one.file(), one.line()) == (other.file(), other.line())
            }
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }
}

impl Explain for Problem {
    fn message(&self) -> Message {
        match self {
            Self::Error(error) | Self::Endless(error) => error.as_warning().short_message(),
            Self::Replanted => message!("grade-replanted"),
            Self::Unsorted => message!("grade-unsorted"),
            Self::OnlyDefines => message!("grade-only-defines"),
        }
    }
}

/// Grades the scripts on all cores, and keeps their order. Returns `None` if it was cancelled.
pub(crate) fn grade_all(
    submissions: &[Submission],
    (series, trials): (&Series, u32),
    token: &ProgressToken,
) -> Option<Vec<Grade>> {
    let done = AtomicUsize::new(0);
    let grade_one = |index: u64| {
        let mut graded = None;
        if !token.should_stop() {
            graded = Some(grade(&submissions[index as usize], (series, trials), token));
        }
        let finished = done.fetch_add(1, Relaxed) + 1;
        token.advance_to(finished as f32 / submissions.len() as f32);
        graded.map(Ok::<_, Infallible>)
    };
    let Ok(grades) = threads::map_in_parallel(submissions.len() as u64, grade_one);
    (!token.is_cancelled()).then_some(grades)
}

/// Runs one script on every field, and shrinks the field of its most telling failure.
fn grade(
    submission: &Submission,
    (series, trials): (&Series, u32),
    token: &ProgressToken,
) -> Grade {
    let mut grade = Grade {
        name: submission.name.clone(),
        program: None,
        trials,
        sorted_trials: 0,
        mean_ticks: None,
        problem: None,
        counterexample: None,
    };
    let program = match Program::open(&submission.path) {
        Ok(program) => program,
        Err(error) => return Grade { problem: Some(Problem::Error(error)), ..grade },
    };
    grade.program = Some(program.clone());
    let mut runner = Runner::new(&program, token);
    let mut ticks = 0;
    let mut failure: Option<(Case, Problem)> = None;
    for case in fields::trials(series, trials).take_while(|_| !token.is_cancelled()) {
        match runner.run(&case) {
            Ok(taken) => {
                grade.sorted_trials += 1;
                ticks += taken;
            }
            Err(problem) => {
                // An error says more than an unsorted field, so the first error is the one told.
                let says_more = match &failure {
                    Some((_, first)) => first.error().is_none() && problem.error().is_some(),
                    None => true,
                };
                if says_more {
                    failure = Some((case, problem));
                }
            }
        }
    }
    let Some(failure) = failure else {
        return Grade { mean_ticks: Some(ticks as f64 / f64::from(trials)), ..grade };
    };
    let (case, problem) = runner.smallest_like(failure);
    Grade { problem: Some(problem), counterexample: Some(case), ..grade }
}

impl Grade {
    /// Returns a header, and a row for each grade.
    pub(crate) fn csv_rows(grades: &[Self]) -> Vec<Vec<String>> {
        let header = ["script", "sorted_trials", "trials", "mean_ticks", "error", "counterexample"];
        let row = |grade: &Self| {
            vec![
                grade.name.clone(),
                grade.sorted_trials.to_string(),
                grade.trials.to_string(),
                grade.mean_ticks.map(|mean| mean.to_string()).unwrap_or_default(),
                grade.error().unwrap_or_default(),
                grade.counterexample.as_ref().map(Case::on_one_line).unwrap_or_default(),
            ]
        };
        [header.map(String::from).to_vec()].into_iter().chain(grades.iter().map(row)).collect()
    }

    /// Returns the problem in English, unless it is only that a field was left unsorted.
    pub(crate) fn error(&self) -> Option<String> {
        let problem = self.problem.as_ref().filter(|&problem| *problem != Problem::Unsorted);
        problem.map(|problem| problem.message().to_string())
    }
}

impl Case {
    /// Returns the rows from the top, with `/` between them, as in a scene.
    pub(crate) fn on_one_line(&self) -> String {
        self.field.to_string().trim_end().replace('\n', " / ")
    }
}
