//! Runs a script on a level's fields, and finds its stars or the smallest field that it fails on.

use super::{Case, Goal, Level, family::Family};
use crate::{
    farm::{Cell, Strategy},
    files::text,
    message::{Message, catalogue::grouped, message},
    progress::ProgressToken,
    script::{Example, Program, Rules, RunResult},
};

/// A script is given up on after this many steps of computing on one field. That is over a million
/// moves, and still short enough to wait for.
const MOST_STEPS: i64 = 60_000_000;
/// A level is a race against the built-in strategies only if its field has at least this many
/// cells.
const LEAST_CELLS_TO_RACE: usize = 3;

/// Whether a script passed a level: with how many stars, or else where it failed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Passed {
        /// The mean ticks on the fields of the example's size, rounded up.
        ticks: u64,
        stars: u8,
        /// How many fields it was tried on.
        fields: usize,
    },
    Failed {
        /// The smallest case that the script was found to fail on.
        case: Case,
        reason: Message,
        /// The cells to point at when the run is over.
        marks: Vec<Cell>,
        /// The line of the script's error, if it had one. Lines count from 1.
        line: Option<u32>,
        /// Whether the run had to be stopped, so that a replay may never end.
        endless: bool,
    },
}

/// Why one run failed. With its case, it becomes a [`Verdict::Failed`].
#[derive(Debug)]
struct Failure {
    reason: Message,
    marks: Vec<Cell>,
    line: Option<u32>,
    endless: bool,
}

impl Failure {
    fn because(reason: Message) -> Self {
        Self { reason, marks: Vec::new(), line: None, endless: false }
    }

    fn endless(reason: Message) -> Self {
        Self { endless: true, ..Self::because(reason) }
    }

    /// Makes the verdict for a script that failed in this way on `case`.
    fn on(self, case: Case) -> Verdict {
        let Self { reason, marks, line, endless } = self;
        Verdict::Failed { case, reason, marks, line, endless }
    }
}

impl Level {
    /// Tries a script on all of the level's fields. The same script always gets the same verdict,
    /// unless `token` is cancelled.
    pub(crate) fn judge(&self, program: &Program, token: &ProgressToken) -> Verdict {
        let verdict = self.try_every_case(program, token);
        // A run that was cancelled looks like one that never ends.
        if token.is_cancelled() {
            return Failure::because(message!("campaign-failed-cancelled")).on(self.example());
        }
        verdict
    }

    fn try_every_case(&self, program: &Program, token: &ProgressToken) -> Verdict {
        let checks = self.checks();
        let timed = self.timed_cases();
        let fields = checks.len() + timed.len();
        let mut ticks = Vec::new();
        for case in checks.iter().chain(&timed) {
            match self.run(program, case, token) {
                Ok(taken) => ticks.push(taken),
                Err(failure) => return self.shrink(program, case.clone(), failure, token),
            }
            token.advance_to(ticks.len() as f32 / fields as f32);
        }
        // The checks ran first, and are not timed.
        let mean_ticks = mean(&ticks[checks.len()..]);
        Verdict::Passed { ticks: mean_ticks, stars: self.par.stars(mean_ticks), fields }
    }

    /// Returns the mean ticks of each built-in strategy, if this level is a race against them.
    pub(crate) fn rivals(&self) -> Vec<(Strategy, u64)> {
        let is_sort = matches!(self.goal, Goal::Sort | Goal::Harvest);
        if !is_sort
            || self.fields == Family::Example
            || self.example.extent().area() < LEAST_CELLS_TO_RACE
        {
            return Vec::new();
        }
        let cases = self.timed_cases();
        let rival = |&strategy: &Strategy| {
            let ticks = cases.iter().map(|case| strategy.sort(&case.field).tally().ticks);
            (strategy, mean(&ticks.collect::<Vec<_>>()))
        };
        Strategy::ALL.iter().map(rival).collect()
    }

    /// Returns the mean game ticks of each example, if this level farms from bare grass.
    pub(crate) fn rival_examples(&self) -> Vec<(Example, u64)> {
        let rival = |example: Example| {
            let program = example.program(self.goal.rules()?).ok()?;
            let Verdict::Passed { ticks, .. } = self.judge(&program, &ProgressToken::default())
            else {
                return None;
            };
            Some((example, ticks))
        };
        Example::ALL.into_iter().filter_map(rival).collect()
    }

    /// Cuts cacti out of the field for as long as the script still fails.
    fn shrink(
        &self,
        program: &Program,
        mut case: Case,
        mut failure: Failure,
        token: &ProgressToken,
    ) -> Verdict {
        let fails =
            |case: Case| self.run(program, &case, token).err().map(|failure| (case, failure));
        let smaller =
            |case: &Case| self.smaller_cases(case).into_iter().take_while(|_| !token.should_stop());
        while let Some((smaller_case, its_failure)) = smaller(&case).find_map(fails) {
            case = smaller_case;
            failure = its_failure;
        }
        failure.on(case)
    }

    /// Returns the ticks that the script takes to reach the goal.
    fn run(&self, program: &Program, case: &Case, token: &ProgressToken) -> Result<u64, Failure> {
        if let Some(rules) = self.goal.rules() {
            return farm(program, rules, case, token);
        }
        let trial = program.trial(&case.field, case.seed, MOST_STEPS, token);
        check_for_error(&trial.outcome)?;
        if !trial.outcome.ended {
            return Err(Failure::endless(if trial.acted_to_the_end {
                message!("campaign-failed-flies-for-ever", actions = grouped(trial.actions))
            } else {
                message!("campaign-failed-thinks-for-ever")
            }));
        }
        // Tilling, planting and clearing cost no ticks, and would make any field easy.
        if trial.changed_plants {
            return Err(Failure::because(message!("campaign-failed-gardening")));
        }
        match self.goal.shortfall(case, &trial) {
            Some((reason, marks)) => Err(Failure { marks, ..Failure::because(reason) }),
            None => Ok(trial.farm.tally().ticks),
        }
    }
}

/// Returns the game ticks that the leaderboard would count. A script that waits for each cactus to
/// grow computes for a long time, so it gets the usual limit on steps, and not [`MOST_STEPS`].
fn farm(
    program: &Program,
    rules: Rules,
    case: &Case,
    token: &ProgressToken,
) -> Result<u64, Failure> {
    if program.may_launch() {
        return Err(Failure::because(message!("campaign-failed-launcher")));
    }
    let (work, outcome) = program.farm_within(rules, case.seed, None, token);
    check_for_error(&outcome)?;
    if outcome.last.cactus < rules.goal() {
        let cactus = grouped(outcome.last.cactus);
        let goal = grouped(rules.goal());
        let taken = work.most_taken;
        return Err(if outcome.ended {
            Failure::because(message!("campaign-failed-too-little", cactus, goal, taken))
        } else {
            Failure::endless(message!("campaign-failed-farms-for-ever", cactus, goal))
        });
    }
    if outcome.ended {
        return Ok(outcome.last.game_ticks);
    }
    // Whatever stops a script after its goal, be it an error or the time, is its last note.
    Err(match outcome.warnings.as_slice().last() {
        Some(note) if outcome.error.is_none() => {
            Failure { endless: true, ..at_line(note.line, &note.cause) }
        }
        _ => Failure::endless(message!("campaign-failed-thinks-for-ever")),
    })
}

/// Fails a script that stopped at an error of its own, and not at a limit.
fn check_for_error(outcome: &RunResult) -> Result<(), Failure> {
    match &outcome.error {
        Some(error) if !outcome.was_cut_off => Err(at_line(error.line(), error.cause())),
        _ => Ok(()),
    }
}

/// Makes the failure for an error at this line of the script.
fn at_line(line: u32, cause: &Message) -> Failure {
    let cause = cause.clone().map_texts(text::printable);
    Failure { line: Some(line), ..Failure::because(message!("campaign-failed-error", line, cause)) }
}

fn mean(ticks: &[u64]) -> u64 {
    ticks.iter().sum::<u64>().div_ceil(ticks.len().max(1) as u64)
}
