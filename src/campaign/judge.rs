//! Runs a script on a level's fields, and finds its stars or the smallest field that it fails on.

use super::{Case, Goal, Level, family::Family, goal::Finish};
use crate::{
    farm::{Cell, Command, Strategy, Trace},
    files::text,
    message::{Message, catalogue::grouped, message},
    progress::ProgressToken,
    script::{Example, Outcome, Program, Rules},
};

/// A script that takes more steps than this for each cell counts as endless.
const STEPS_PER_CELL: usize = 400;
/// So does one that farms from bare grass, after this many steps of computing.
const FARMING_STEPS: i64 = 2_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Passed {
        /// The mean on the fields of the example's size, rounded up.
        ticks: u64,
        stars: u8,
        /// How many fields it was tried on.
        fields: usize,
    },
    Failed {
        /// The smallest that was found.
        case: Case,
        reason: Message,
        /// The cells to point at when the run is over.
        marks: Vec<Cell>,
        /// The line of an error, from 1.
        line: Option<u32>,
        /// Whether the run had to be stopped, so that a replay may never end.
        endless: bool,
    },
}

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

    fn on(self, case: Case) -> Verdict {
        let Self { reason, marks, line, endless } = self;
        Verdict::Failed { case, reason, marks, line, endless }
    }
}

impl Level {
    /// The same script always gets the same verdict, unless `token` is cancelled.
    pub(crate) fn judge(&self, program: &Program, token: &ProgressToken) -> Verdict {
        let (checks, timed) = (self.checks(), self.timed_cases());
        let (fields, mut ticks) = (checks.len() + timed.len(), Vec::new());
        for case in checks.iter().chain(&timed) {
            if token.should_stop() {
                return Failure::because(message!("campaign-failed-cancelled")).on(self.example());
            }
            match self.run(program, case) {
                Ok(taken) => ticks.push(taken),
                Err(failure) => return self.shrink(program, case.clone(), failure, token),
            }
            token.advance_to(ticks.len() as f32 / fields as f32);
        }
        let ticks = mean(&ticks[checks.len()..]);
        Verdict::Passed { ticks, stars: self.par.stars(ticks), fields }
    }

    /// Returns the mean ticks of each built-in strategy, if this level is a race against them.
    pub(crate) fn rivals(&self) -> Vec<(Strategy, u64)> {
        let is_sort = matches!(self.goal, Goal::Sort | Goal::Harvest);
        if !is_sort || self.fields == Family::Example || self.example.extent().area() <= 2 {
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
        let fails = |case: Case| self.run(program, &case).err().map(|failure| (case, failure));
        let smaller =
            |case: &Case| self.smaller_cases(case).into_iter().take_while(|_| !token.should_stop());
        while let Some(found) = smaller(&case).find_map(fails) {
            (case, failure) = found;
        }
        failure.on(case)
    }

    /// Returns the ticks that the script takes to reach the goal.
    fn run(&self, program: &Program, case: &Case) -> Result<u64, Failure> {
        if let Some(rules) = self.goal.rules() {
            return farm(program, rules, case);
        }
        let most_steps = STEPS_PER_CELL * case.field.extent().area();
        let trial = program.trial(&case.field, case.seed, most_steps);
        let (trace, outcome) = (&trial.trace, &trial.outcome);
        check_ending(outcome, || match trace.len() > most_steps {
            true => message!("campaign-failed-flies-for-ever"),
            false => message!("campaign-failed-thinks-for-ever"),
        })?;
        if changes_the_plants(trace) {
            return Err(Failure::because(message!("campaign-failed-gardening")));
        }
        let finish = Finish { farm: trace.end(), drone: outcome.cell, harvested: trial.harvested };
        match self.goal.shortfall(case, &finish) {
            Some((reason, marks)) => Err(Failure { marks, ..Failure::because(reason) }),
            None => Ok(trace.tally().ticks),
        }
    }
}

/// Returns the game ticks that the leaderboard would count.
fn farm(program: &Program, rules: Rules, case: &Case) -> Result<u64, Failure> {
    if program.may_launch() {
        return Err(Failure::because(message!("campaign-failed-launcher")));
    }
    let (work, outcome) =
        program.farm_within(rules, case.seed, Some(FARMING_STEPS), &ProgressToken::default());
    check_ending(&outcome, || message!("campaign-failed-flies-for-ever"))?;
    let (cactus, goal, taken) = (outcome.last.cactus, rules.goal(), work.most_taken);
    if cactus < goal {
        let [cactus, goal] = [cactus, goal].map(grouped);
        return Err(Failure::because(message!("campaign-failed-too-little", cactus, goal, taken)));
    }
    Ok(outcome.last.game_ticks)
}

/// Fails a script that stopped at an error, or had to be stopped.
fn check_ending(outcome: &Outcome, if_endless: impl Fn() -> Message) -> Result<(), Failure> {
    if let Some(error) = outcome.error.as_ref().filter(|_| !outcome.was_cut_off) {
        let (line, cause) = (error.line(), error.cause().clone().map_texts(text::printable));
        let reason = message!("campaign-failed-error", line, cause);
        return Err(Failure { line: Some(line), ..Failure::because(reason) });
    }
    if !outcome.ended {
        return Err(Failure { endless: true, ..Failure::because(if_endless()) });
    }
    Ok(())
}

/// Tilling, planting and clearing cost no ticks, and would make any field easy.
fn changes_the_plants(trace: &Trace) -> bool {
    let mut steps = (0..trace.len()).filter_map(|position| trace.step(position));
    steps.any(|step| matches!(step.command, Command::Till | Command::Plant(_) | Command::Clear(_)))
}

fn mean(ticks: &[u64]) -> u64 {
    ticks.iter().sum::<u64>().div_ceil(ticks.len().max(1) as u64)
}
