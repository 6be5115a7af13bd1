//! The time that a whole-farm script's personal best is kept by: its mean on a fixed set of farms.
//!
//! One run would reward a lucky seed more than a better script.

use super::{Example, Program, Rules, rank};
use crate::{
    Seed,
    farm::trials::Progress,
    message::{Explain, Message, message},
};
use serde::{Deserialize, Serialize};
use std::fmt;

const MICROSECONDS_PER_SECOND: f64 = 1e6;

/// A script's mean leaderboard time on the fixed farms, in microseconds. That is fine enough to
/// show one game tick more in one run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct MeanTime(pub(crate) u64);

impl MeanTime {
    /// How many farms a script is timed on. Saved bests depend on this and on the first seed.
    pub(crate) const FARMS: u32 = 20;
    const FIRST_SEED: Seed = Seed(1);

    /// Whether one of the examples takes exactly this long. Comments and other names cost no time,
    /// so this recognises an example in which only they were changed.
    pub(crate) fn is_of_an_example(self, rules: Rules) -> bool {
        Example::ALL.iter().any(|example| example.mean_time(rules) == self)
    }
}

/// Writes the seconds, without their unit.
impl fmt::Display for MeanTime {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:.3}", self.0 as f64 / MICROSECONDS_PER_SECOND)
    }
}

impl Program {
    /// Times the script. It has no time unless the leaderboard would accept every run, and the
    /// error then names the first seed that it would not.
    pub(crate) fn mean_time(&self, rules: Rules, progress: &Progress) -> Result<MeanTime, Message> {
        let programs = std::slice::from_ref(self);
        let farms = (rules, MeanTime::FIRST_SEED);
        let standing = rank(programs, farms, MeanTime::FARMS, progress).remove(0);
        let failure = standing.failure.as_ref().map(|(seed, error)| (*seed, error.message()));
        let refusal = standing.refusal().map(|(seed, cause)| (seed, cause.clone()));
        if let Some((seed, cause)) = failure.or(refusal) {
            return Err(message!("timing-refused", seed = seed.to_string(), cause));
        }
        let seconds = standing.times().mean_seconds.filter(|_| !progress.token.is_cancelled());
        let seconds = seconds.ok_or_else(|| message!("timing-stopped"))?;
        Ok(MeanTime((seconds * MICROSECONDS_PER_SECOND).round() as u64))
    }

    /// Whether the main file is one of the examples, for either farm.
    pub(crate) fn is_an_example(&self) -> bool {
        let text = self.sources()[0].text.trim();
        let has_text_of = |example: Example| {
            Rules::ALL.iter().any(|&rules| example.script(rules).trim().lines().eq(text.lines()))
        };
        Example::ALL.into_iter().any(has_text_of)
    }
}

impl Example {
    /// Returns the example's time. A test measures each of these again.
    pub(crate) fn mean_time(self, rules: Rules) -> MeanTime {
        MeanTime(match (self, rules) {
            (Self::FullField, Rules::CactusSingle) => 28_000_741,
            (Self::Sparse, Rules::CactusSingle) => 12_234_033,
            (Self::FullField, Rules::Cactus) => 55_496_296,
            (Self::Sparse, Rules::Cactus) => 9_419_695,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn time_of(text: &str) -> Result<MeanTime, Message> {
        let program = Program::from_text("mine.py", text, None).unwrap();
        program.mean_time(Rules::CactusSingle, &Progress::default())
    }

    #[test]
    fn each_example_takes_the_time_that_is_shown_for_it() {
        let mut measured = Vec::new();
        let mut shown = Vec::new();
        for &rules in Rules::ALL {
            for example in Example::ALL {
                let program = example.program(rules).unwrap();
                assert!(program.is_an_example());
                measured.push(program.mean_time(rules, &Progress::default()).unwrap());
                shown.push(example.mean_time(rules));
            }
        }
        assert_eq!(measured, shown);
    }

    #[test]
    fn an_example_is_known_by_its_time_until_its_work_changes() {
        let rules = Rules::CactusSingle;
        let example = rules.full_field_script();
        let reworded = format!("# mine\n{}", example.replace("newcomer", "new"));
        assert!(time_of(&reworded).unwrap().is_of_an_example(rules));
        assert!(!time_of(&format!("pass\n{example}")).unwrap().is_of_an_example(rules));
    }

    #[test]
    fn a_script_that_fails_or_falls_short_on_any_farm_has_no_time() {
        let example = Rules::CactusSingle.full_field_script();
        let unlucky = example.replace("harvest()", "if random() < 0.7:\n    harvest()");
        for (text, cause) in [(unlucky.as_str(), "before the goal"), ("move(3)", "move")] {
            let problem = time_of(text).unwrap_err().to_string();
            assert!(problem.contains("seed ") && problem.contains(cause), "{problem}");
        }
    }
}
