//! What a level asks for, compiled from its keys: a drone's run, a function, a bot, or a whole farm.

use super::{
    COMMON_GOALS, Case, FieldCase, Flaw, LevelFile, TestFile,
    calls::Calls,
    check::Check,
    fields::{Fields, SEED, TIMED_FIELDS},
    games::Games,
};
use crate::{
    farm::Preset,
    files::toml::find_named,
    message::{Explain, message},
    progress::ProgressToken,
    script::Rules,
};

/// The keys that only a drone's level may have, and those that only a function's may.
const DRONE_KEYS: [&str; 8] =
    ["goal", "check", "example", "fields", "generator", "flag", "wraps", "reach"];
const FUNCTION_KEYS: [&str; 4] = ["function", "cases", "answers", "keeps_arguments"];

/// The kinds of level.
#[derive(Clone, Debug)]
pub(super) enum Task {
    /// The drone is given a field, and a check looks at how it leaves it.
    Drone {
        fields: Fields,
        check: Check,
        /// The name of the common goal, unless the level has a check of its own.
        goal: Option<&'static str>,
    },
    /// The player's function must return the right answer for each call.
    Function(Calls),
    /// The player's bot plays whole games of 2048.
    Player(Games),
    /// From bare grass, the drone gathers what a leaderboard asks for.
    Leaderboard(Rules),
}

/// All that a script is tried on.
#[derive(Clone, Debug)]
pub(super) struct Cases {
    /// The cases that only check a script, the smallest first.
    pub(super) checks: Vec<Case>,
    /// The cases whose mean ticks earn the stars, with the example first.
    pub(super) timed: Vec<Case>,
}

impl Task {
    pub(super) fn read(file: &LevelFile) -> Result<Self, Flaw> {
        let test = &file.test;
        let bad_amount = || Flaw::new("gather", message!("pack-gather-needs-rules"));
        if test.gather.is_some() && test.rules.is_none() {
            return Err(bad_amount());
        }
        if let Some(count) = test.games {
            let drone_keys = Vec::from_iter(DRONE_KEYS.into_iter().filter(|&key| key != "check"));
            test.forbid(&[&drone_keys[..], &FUNCTION_KEYS, &["rules"]].concat(), "games")?;
            test.forbid_limits_of_a_field()?;
            return Games::read(count, file).map(Self::Player);
        }
        if test.points.is_some() {
            return Err(Flaw::missing("games"));
        }
        if let Some(function) = &test.function {
            test.forbid(&[&DRONE_KEYS[..], &["rules"]].concat(), "function")?;
            test.forbid_limits_of_a_field()?;
            return Calls::read(function, file).map(Self::Function);
        }
        if let Some(rules) = &test.rules {
            test.forbid(&[&DRONE_KEYS[..], &FUNCTION_KEYS].concat(), "rules")?;
            test.forbid_limits_of_a_field()?;
            let rules =
                rules.parse::<Rules>().map_err(|error| Flaw::new("rules", error.message()))?;
            if test.gather.is_some_and(|amount| amount > rules.goal()) {
                return Err(bad_amount());
            }
            return Ok(Self::Leaderboard(rules));
        }
        let (goal, check) = match (&test.goal, &test.check) {
            (Some(name), None) => {
                let found = find_named(name, &COMMON_GOALS);
                let (name, code) = found.map_err(|cause| Flaw::new("goal", cause))?;
                (Some(name), Check::new("goal", code)?)
            }
            (None, Some(code)) => (None, Check::new("check", code)?),
            (Some(_), Some(_)) => return Err(Flaw::clash("check", "goal")),
            (None, None) => return Err(Flaw::new("goal", message!("pack-no-kind"))),
        };
        test.forbid(&FUNCTION_KEYS, if goal.is_some() { "goal" } else { "check" })?;
        let fields = Fields::read(test, goal == Some("flag"))?;
        Ok(Self::Drone { fields, check, goal })
    }

    /// Returns the field that is shown first. A function's level has none.
    pub(super) fn example_field(&self) -> Option<FieldCase> {
        match self {
            Self::Drone { fields, .. } => Some(fields.example()),
            Self::Function(_) | Self::Player(_) => None,
            // The script is not given this field. Its sizes choose the first run's seed, on which
            // saved ticks depend.
            Self::Leaderboard(rules) => {
                Some(Fields::any_like(Preset::Reversed.field(rules.extent(), SEED)).example())
            }
        }
    }

    /// Makes the cases. This may run the level's own code.
    pub(super) fn cases(&self, token: &ProgressToken) -> Result<Cases, Flaw> {
        let mut checks = Vec::new();
        let mut timed = Vec::new();
        match self {
            Self::Drone { fields, .. } => {
                timed.extend(fields.timed(token)?.into_iter().map(Case::Field));
                checks.extend(fields.checks(token)?.into_iter().map(Case::Field));
                checks.retain(|case| !timed.contains(case));
            }
            Self::Function(calls) => timed.extend(calls.cases(token)?.into_iter().map(Case::Call)),
            Self::Player(games) => timed.extend(games.starts().map(Case::Game)),
            Self::Leaderboard(_) => {
                let example = self.example_field().unwrap_or_else(FieldCase::unused);
                let reseeded = |nth| FieldCase { seed: SEED.nth(nth), ..example.clone() };
                timed.push(Case::Field(example.clone()));
                timed.extend((1..TIMED_FIELDS).map(reseeded).map(Case::Field));
            }
        }
        Ok(Cases { checks, timed })
    }
}

impl TestFile {
    /// Fails if the level has one of `keys`, which do not go with its key `kind`.
    fn forbid(&self, keys: &[&str], kind: &'static str) -> Result<(), Flaw> {
        let given = [
            ("goal", self.goal.is_some()),
            ("check", self.check.is_some()),
            ("example", self.example.is_some()),
            ("fields", self.fields.is_some()),
            ("generator", self.generator.is_some()),
            ("flag", self.flag.is_some()),
            ("wraps", self.wraps.is_some()),
            ("reach", self.reach.is_some()),
            ("function", self.function.is_some()),
            ("cases", self.cases.is_some()),
            ("answers", self.answers.is_some()),
            ("keeps_arguments", self.keeps_arguments),
            ("rules", self.rules.is_some()),
        ];
        match given.into_iter().find(|(key, is_given)| *is_given && keys.contains(key)) {
            Some((key, _)) => Err(Flaw::clash(key, kind)),
            None => Ok(()),
        }
    }

    /// Fails if the level limits what is counted only on a given field.
    fn forbid_limits_of_a_field(&self) -> Result<(), Flaw> {
        if self.limits.listed().all(|(key, _)| ["ticks", "size"].contains(&key)) {
            return Ok(());
        }
        Err(Flaw::new("limits", message!("pack-limits-clash")))
    }
}
