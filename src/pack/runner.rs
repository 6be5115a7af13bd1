//! Runs one script on one case at a time, and holds it to the rules that every level shares.

use super::{
    CallCase, Case, Failure, FailureKind, FieldCase, Flaw, Level, Limits, Verdict,
    author_code::{quoted, steps_for_arguments},
    check::Check,
    task::Task,
};
use crate::{
    farm::Extent,
    message::{Message, catalogue::grouped, message},
    progress::ProgressToken,
    script::{Call, Data, Program, Returned, Rules, RunResult},
};

/// The short limit on a run starts from this many steps.
const LEAST_STEPS: i64 = 300_000;
/// The short limit grows by this many steps, times the field's cells, times its longer side. That
/// comes to several times what bubble sort takes.
const STEPS_PER_CELL_AND_SIDE: i64 = 500;

/// Why a run does not count.
pub(super) enum Setback {
    Script(Box<Failure>),
    Pack(Flaw),
}

/// The ticks that a run took to reach the goal.
pub(super) type RunTicks = Result<u64, Setback>;

/// One script being judged, and what its earlier runs have shown about it.
pub(super) struct Runner<'a> {
    pub(super) level: &'a Level,
    pub(super) program: &'a Program,
    pub(super) token: &'a ProgressToken,
    pub(super) limits: Limits,
    /// Whether the script has once reached the level's limit on steps, or the limit on memory. That
    /// takes long, so from then on a short limit on steps decides.
    pub(super) has_run_away: bool,
    /// Whether a run has failed the check for the third star.
    pub(super) missed_third_star: bool,
}

impl From<Failure> for Setback {
    fn from(failure: Failure) -> Self {
        Self::Script(Box::new(failure))
    }
}

impl From<Setback> for Verdict {
    fn from(setback: Setback) -> Self {
        match setback {
            Setback::Script(failure) => Self::Failed(failure),
            Setback::Pack(flaw) => Self::PackAtFault(flaw),
        }
    }
}

impl<'a> Runner<'a> {
    pub(super) fn new(level: &'a Level, program: &'a Program, token: &'a ProgressToken) -> Self {
        Self {
            level,
            program,
            token,
            limits: level.file.test.limits,
            has_run_away: false,
            missed_third_star: false,
        }
    }

    /// Runs the script on `case`. A failure holds that case.
    pub(super) fn run(&mut self, case: &Case) -> RunTicks {
        let level = self.level;
        let result = match (&level.task, case) {
            (_, Case::Call(case)) => self.call(case),
            // A bot's games are judged together, by `judge_games`.
            (_, Case::Game(_)) => Ok(0),
            (Task::Drone { check, .. }, Case::Field(case)) => self.fly(check, case),
            (_, Case::Field(case)) => self.farm(self.level.rules().unwrap_or_default(), case),
        };
        match result {
            Err(Setback::Script(failure)) => {
                self.has_run_away |= failure.is_runaway();
                Err(Failure { case: Some(case.clone()), ..*failure }.into())
            }
            Err(Setback::Pack(flaw)) => Err(Setback::Pack(flaw.on(case.excerpt()))),
            Ok(ticks) => Ok(ticks),
        }
    }

    /// Fails a script that is larger than the level allows.
    pub(super) fn check_size(&self) -> Result<(), Box<Failure>> {
        within(self.program.size(), self.limits.size, |used, most| {
            message!("campaign-failed-size", used, most)
        })
    }

    fn fly(&mut self, check: &Check, case: &FieldCase) -> RunTicks {
        let trial = self.program.trial(&case.field, case.seed, self.steps_on(case), self.token);
        let if_endless = || {
            if trial.acted_to_the_end {
                message!("campaign-failed-flies-for-ever", actions = grouped(trial.actions))
            } else {
                message!("campaign-failed-thinks-for-ever")
            }
        };
        self.check_ending(&trial.outcome, if_endless)?;
        // Tilling, planting and clearing cost no ticks, and would make any field easy.
        if trial.changed_plants {
            return Err(broke_rule(message!("campaign-failed-gardening")).into());
        }
        if let Some(failure) = check.shortfall(case, &trial, self.token).map_err(Setback::Pack)? {
            if trial.actions == 0 && self.program.only_defines() {
                return Err(broke_rule(message!("campaign-failed-only-defines")).into());
            }
            return Err(failure.into());
        }
        let tally = trial.farm.tally();
        let limits = self.limits;
        let drones = trial.outcome.drones as u64;
        within(tally.swaps, limits.swaps, |used, most| {
            message!("campaign-failed-swaps", used, most)
        })?;
        within(tally.moves, limits.moves, |used, most| {
            message!("campaign-failed-moves", used, most)
        })?;
        within(drones, limits.drones, |used, most| message!("campaign-failed-drones", used, most))?;
        within(trial.measures, limits.measures, |used, most| {
            message!("campaign-failed-measures", used, most)
        })?;
        if let Some(star_check) = &self.level.third_star_check
            && !self.missed_third_star
        {
            let shortfall =
                star_check.shortfall(case, &trial, self.token).map_err(Setback::Pack)?;
            self.missed_third_star = shortfall.is_some();
        }
        self.check_ticks(tally.ticks)
    }

    fn call(&self, CallCase { call, expected }: &CallCase) -> RunTicks {
        let function = &call.function;
        if !self.program.mentions(function) {
            return Err(broke_rule(message!("campaign-failed-no-function", function)).into());
        }
        let steps = self.steps_for(call);
        let (returned, outcome) = self.program.call(call, Call::SEED, steps, self.token);
        let if_endless = || message!("campaign-failed-call-for-ever", call = quoted(call));
        self.check_ending(&outcome, if_endless)?;
        if matches!(&returned, Returned::Value(got) if got.is_same_as(expected)) {
            self.check_arguments_kept(call)?;
            return self.check_ticks(outcome.game_ticks);
        }
        let call = quoted(call);
        let expected = quoted(expected);
        let reason = match &returned {
            Returned::Value(Data::None) => message!("campaign-failed-no-return", call, expected),
            Returned::Value(got) => {
                message!("campaign-failed-answer", call, expected, got = quoted(got))
            }
            Returned::TooLarge => message!("campaign-failed-huge", call),
            Returned::Never => message!("campaign-failed-unfinished", call),
        };
        let got = if let Returned::Value(got) = returned { Some(got) } else { None };
        Err(Failure { got, ..Failure::new(FailureKind::Missed, reason) }.into())
    }

    /// Fails a function that changed its arguments, if the level forbids that.
    fn check_arguments_kept(&self, call: &Call) -> Result<(), Box<Failure>> {
        if !self.level.file.test.keeps_arguments {
            return Ok(());
        }
        match self.program.arguments_after(call, self.steps_for(call), self.token) {
            Some(after) if after != call.arguments => {
                let changed = after.iter().zip(&call.arguments).filter(|(now, was)| now != was);
                let after = Vec::from_iter(changed.map(|(now, _)| quoted(now))).join(", ");
                let reason =
                    message!("campaign-failed-changed-argument", call = quoted(call), after);
                Err(Box::new(broke_rule(reason)))
            }
            _ => Ok(()),
        }
    }

    fn steps_for(&self, call: &Call) -> i64 {
        steps_for_arguments(self.level.steps_per_case, &call.arguments)
    }

    /// Returns the game ticks that the leaderboard would count. A script that waits for each cactus
    /// to grow computes for a long time, so it gets the usual limit on steps, and not the level's.
    fn farm(&self, rules: Rules, case: &FieldCase) -> RunTicks {
        if self.program.may_launch() {
            return Err(broke_rule(message!("campaign-failed-launcher")).into());
        }
        let (work, outcome) = self.program.farm_within(rules, case.seed, None, self.token);
        let wanted = self.level.file.test.gather.unwrap_or(rules.goal());
        if outcome.last.cactus < wanted {
            let cactus = || grouped(outcome.last.cactus);
            let goal = || grouped(wanted);
            let if_endless =
                || message!("campaign-failed-farms-for-ever", cactus = cactus(), goal = goal());
            self.check_ending(&outcome, if_endless)?;
            let taken = work.most_taken;
            let reason =
                message!("campaign-failed-too-little", cactus = cactus(), goal = goal(), taken);
            return Err(Failure::new(FailureKind::Missed, reason).into());
        }
        // Whatever stops a script after its goal, be it an error or the time, is its last note.
        if !outcome.ended
            && outcome.error.is_none()
            && let Some(note) = outcome.warnings.as_slice().last()
        {
            let failure =
                Failure::at_error(self.program.name(), &note.file, note.line, &note.cause);
            return Err(Failure { kind: FailureKind::Endless, ..failure }.into());
        }
        self.check_ending(&outcome, || message!("campaign-failed-thinks-for-ever"))?;
        self.check_ticks(outcome.last.game_ticks)
    }

    /// Fails a run that did not come to its end by itself.
    fn check_ending(
        &self,
        outcome: &RunResult,
        if_endless: impl FnOnce() -> Message,
    ) -> Result<(), Box<Failure>> {
        let failure = match &outcome.error {
            _ if outcome.is_launcher => broke_rule(message!("campaign-failed-launcher")),
            Some(error) if outcome.was_cut_off => {
                let reason = message!(
                    "campaign-failed-stopped-at",
                    cause = if_endless(),
                    line = error.line()
                );
                Failure::new(FailureKind::Endless, reason)
            }
            Some(error) => Failure {
                ran_out_of_memory: outcome.ran_out_of_memory,
                ..Failure::at_error(self.program.name(), error.file(), error.line(), error.cause())
            },
            None if !outcome.ended => Failure::new(FailureKind::Endless, if_endless()),
            None => return Ok(()),
        };
        Err(Box::new(failure))
    }

    pub(super) fn check_ticks(&self, ticks: u64) -> RunTicks {
        within(ticks, self.limits.ticks, |used, most| {
            message!("campaign-failed-ticks", used, most)
        })?;
        Ok(ticks)
    }

    /// Returns the steps that the script gets on this field.
    fn steps_on(&self, case: &FieldCase) -> i64 {
        if !self.has_run_away {
            return self.level.steps_per_case;
        }
        self.level.steps_per_case.min(short_limit(case.field.extent()))
    }
}

impl From<Box<Failure>> for Setback {
    fn from(failure: Box<Failure>) -> Self {
        Self::Script(failure)
    }
}

/// Returns the steps that a script gets on a field once it has run away on another.
pub(super) fn short_limit(extent: Extent) -> i64 {
    let work = extent.area() as i64 * i64::from(extent.width().max(extent.height()));
    LEAST_STEPS + STEPS_PER_CELL_AND_SIDE * work
}

fn broke_rule(reason: Message) -> Failure {
    Failure::new(FailureKind::BrokeRule, reason)
}

/// Fails with the reason `too_many` if a limit is set, and `used` is past it.
fn within(
    used: u64,
    most: Option<u64>,
    too_many: fn(u64, u64) -> Message,
) -> Result<(), Box<Failure>> {
    match most {
        Some(most) if used > most => Err(Box::new(broke_rule(too_many(used, most)))),
        _ => Ok(()),
    }
}
