//! The one judge. It runs a script on a level's cases, and finds its stars or the smallest case that
//! it fails on.

use super::{
    Case, Failure, FailureKind, FieldCase, Flaw, Level, Limits, Pass, Verdict,
    runner::{Runner, Setback},
    task::Task,
};
use crate::{message::message, progress::ProgressToken, script::Program};

impl Level {
    /// Tries a script on all of the level's cases. The same script always gets the same verdict,
    /// unless `token` is cancelled. The token's progress is left to the caller.
    pub(crate) fn judge(&self, program: &Program, token: &ProgressToken) -> Verdict {
        let verdict = match self.game_count() {
            0 => {
                let pass = Runner::new(self, program, token).try_every_case();
                pass.map_or_else(Verdict::from, Verdict::Passed)
            }
            count => self.judge_games(program, &self.play_games(program, 0..count, token)),
        };
        // A run that was cancelled looks like one that never ends.
        if token.is_cancelled() {
            return Failure::new(FailureKind::BrokeRule, message!("campaign-failed-cancelled"))
                .into();
        }
        verdict
    }

    /// Runs the level's own code, and fails unless its solution passes. Returns that solution's
    /// scores, if the level has one.
    pub(crate) fn prove(&self, token: &ProgressToken) -> Result<Option<Pass>, Flaw> {
        self.cases(token)?;
        let Some(solution) = self.solution()? else { return Ok(None) };
        let failure = match self.judge(&solution, token) {
            Verdict::Passed(pass) => return Ok(Some(pass)),
            Verdict::PackAtFault(flaw) => return Err(flaw),
            Verdict::Failed(failure) => failure,
        };
        let mut flaw =
            Flaw::new("solution", message!("pack-solution-fails", reason = failure.reason));
        if let FailureKind::Error { line, .. } = failure.kind {
            flaw.line = Some(line);
        }
        match failure.case {
            Some(case) => Err(flaw.on(case.excerpt())),
            None => Err(flaw),
        }
    }
}

impl Runner<'_> {
    fn try_every_case(&mut self) -> Result<Pass, Setback> {
        let cases = self.level.cases(self.token).map_err(Setback::Pack)?;
        // The first failure is the one that is told, so the smallest cases go first.
        let mut timed = Vec::from_iter(&cases.timed);
        timed.sort_by_key(|case| bulk(case));
        for case in &cases.checks {
            self.run_or_shrink(case)?;
        }
        let ticks = timed.into_iter().map(|case| self.run_or_shrink(case));
        let ticks = mean(&ticks.collect::<Result<Vec<_>, _>>()?);
        self.try_larger_fields()?;
        // The size comes last, since a player needs to hear first whether the script works.
        self.check_size()?;
        let size = self.program.size();
        let is_capped = self.missed_third_star || self.is_too_large_for_third_star();
        let stars =
            if is_capped { self.level.capped_stars(ticks) } else { self.level.stars(ticks) };
        let cases = cases.checks.len() + cases.timed.len();
        Ok(Pass { ticks, size, stars, is_capped, cases, points: None })
    }

    pub(super) fn is_too_large_for_third_star(&self) -> bool {
        let largest = self.level.file.third_star.as_ref().and_then(|star| star.size);
        largest.is_some_and(|most| self.program.size() > most)
    }

    fn run_or_shrink(&mut self, case: &Case) -> Result<u64, Setback> {
        match self.run(case) {
            Err(Setback::Script(failure)) => Err(self.cut_down(*failure).into()),
            result => result,
        }
    }

    /// Catches a script that has the example's size written in. The edges wrap, so such a script
    /// often sorts every smaller field too, and only a larger one shows it up.
    fn try_larger_fields(&mut self) -> Result<(), Setback> {
        let Task::Drone { fields, .. } = &self.level.task else { return Ok(()) };
        if !self.program.has_written_in(fields.example().field.extent()) {
            return Ok(());
        }
        // The author set the limits and wrote the check for fields no larger than the example. So
        // the limits are lifted, and a fault of the check counts against nobody.
        let mut runner = Runner { limits: Limits::default(), ..*self };
        for case in fields.larger(self.token) {
            if let Err(Setback::Script(failure)) = runner.run(&Case::Field(case)) {
                return Err(Failure {
                    reason: message!("campaign-failed-written-in").into(),
                    ..*failure
                }
                .into());
            }
        }
        Ok(())
    }

    /// Returns the first of `cases` on which the script fails as it did in `failure`.
    pub(super) fn first_like(
        &mut self,
        failure: &Failure,
        cases: Vec<FieldCase>,
    ) -> Option<Failure> {
        for case in cases.into_iter().map(Case::Field) {
            if self.token.should_stop() {
                return None;
            }
            // The short limit on steps stops a script before it can run out of memory.
            if let Err(Setback::Script(found)) = self.run(&case)
                && (found.kind == failure.kind || found.is_endless() && failure.is_runaway())
            {
                return Some(*found);
            }
        }
        None
    }

    /// Cuts cacti out of a failure's field for as long as the script still fails in the same way.
    pub(super) fn cut_down(&mut self, failure: Failure) -> Failure {
        let Task::Drone { fields, .. } = &self.level.task else { return failure };
        let mut smallest = failure.clone();
        while let Some(Case::Field(case)) = &smallest.case
            && let Some(smaller) = self.first_like(&failure, fields.cut_from(case))
        {
            smallest = smaller;
        }
        self.confirmed(smallest, failure)
    }

    /// Returns `smaller`, unless only the short limit on steps made it fail. Then it returns
    /// `original`.
    pub(super) fn confirmed(&self, smaller: Failure, original: Failure) -> Failure {
        if !smaller.is_endless() || smaller == original {
            return smaller;
        }
        let mut patient = Runner { has_run_away: false, ..*self };
        match smaller.case.as_ref().map(|case| patient.run(case)) {
            Some(Err(Setback::Script(again))) if again.kind == original.kind => *again,
            _ => original,
        }
    }
}

/// Returns how much there is to read in a case.
fn bulk(case: &Case) -> usize {
    match case {
        Case::Field(case) => case.field.extent().area(),
        Case::Call(case) => case.call.arguments.iter().map(|argument| argument.bulk()).sum(),
        Case::Game(case) => case.turn,
    }
}

/// Returns the mean, rounded up.
pub(super) fn mean(ticks: &[u64]) -> u64 {
    ticks.iter().sum::<u64>().div_ceil(ticks.len().max(1) as u64)
}
