//! Grades a class's drone scripts: each sorts the same fields, and one that fails is given the
//! smallest field found on which it does.

mod class;

#[cfg(test)]
mod tests;

use crate::{
    farm::trials::Series,
    message::Message,
    pack::{Failure, FailureKind, FieldCase, Sorting, SortingResult},
    progress::ProgressToken,
    script::Program,
    threads,
};
pub(crate) use class::{Class, Submission};

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

pub(crate) const USUAL_TRIALS: u32 = 100;

/// How one script did.
#[derive(Clone, Debug)]
pub(crate) struct Grade {
    pub(crate) name: String,
    /// This is `None` if the script does not compile.
    pub(crate) program: Option<Program>,
    pub(crate) trials: u32,
    pub(crate) sorted_trials: u32,
    /// There is a mean only if the script sorted every field.
    pub(crate) mean_ticks: Option<f64>,
    pub(crate) failure: Option<Failure>,
}

/// Grades the scripts on all cores, and keeps their order. After a cancel, some are left out.
pub(crate) fn grade_all(
    submissions: &[Submission],
    (series, trials): (&Series, u32),
    token: &ProgressToken,
) -> Result<Vec<Grade>, Message> {
    let sorting = Sorting::new(series, trials).map_err(|flaw| flaw.cause)?;
    let done = AtomicUsize::new(0);
    let grade_one = |index: u64| {
        if token.should_stop() {
            return None;
        }
        let graded = grade(&submissions[index as usize], &sorting, trials, token);
        let finished = done.fetch_add(1, Relaxed) + 1;
        token.advance_to(finished as f32 / submissions.len() as f32);
        Some(graded)
    };
    threads::map_in_parallel(submissions.len() as u64, grade_one)
}

fn grade(
    submission: &Submission,
    sorting: &Sorting,
    trials: u32,
    token: &ProgressToken,
) -> Result<Grade, Message> {
    let program = Program::open(&submission.path);
    let SortingResult { sorted_trials, mean_ticks, failure } = match &program {
        Ok(program) => sorting.judge(program, token).map_err(|flaw| flaw.cause)?,
        Err(error) => SortingResult {
            sorted_trials: 0,
            mean_ticks: None,
            failure: Some(Failure::not_compiled(error)),
        },
    };
    let name = submission.name.clone();
    Ok(Grade { name, program: program.ok(), trials, sorted_trials, mean_ticks, failure })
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
                grade
                    .failure
                    .as_ref()
                    .and_then(|failure| failure.case.as_ref())
                    .map(ToString::to_string)
                    .unwrap_or_default(),
            ]
        };
        [header.map(String::from).to_vec()].into_iter().chain(grades.iter().map(row)).collect()
    }

    /// Returns the reason for the failure in English, unless it is only that a field was left
    /// unsorted.
    pub(crate) fn error(&self) -> Option<String> {
        let failure = self.failure.as_ref().filter(|failure| failure.kind != FailureKind::Missed);
        failure.map(|failure| failure.reason.to_string())
    }

    /// Returns the smallest field found on which the script fails.
    pub(crate) fn counterexample(&self) -> Option<&FieldCase> {
        self.failure.as_ref()?.case.as_ref()?.field()
    }
}
