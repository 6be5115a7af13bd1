//! Ranks whole-farm scripts by their mean leaderboard time over many runs.

use super::{EarliestWarnings, Program, Rules, RunResult, ScriptError, Verdict, Warnings};
use crate::{
    Seed,
    estimate::Estimate,
    farm::trials::Progress,
    message::{Explain, Message, message},
};
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;

/// One script's runs, and its place in the ranking.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Standing {
    /// The script's index among the programs as they were given.
    pub(crate) lane: usize,
    /// The script's place, counted from 1. Scripts whose difference could be chance share a place.
    /// A script with any refused run has none.
    pub(crate) rank: Option<usize>,
    /// The script's runs, or none at all if one of them failed.
    pub(crate) runs: Vec<TimedRun>,
    /// The seed and the error of a run that failed.
    pub(crate) failure: Option<(Seed, ScriptError)>,
    pub(crate) warnings: Warnings,
}

/// One run of a script, as the leaderboard would judge it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct TimedRun {
    pub(crate) seed: Seed,
    /// The leaderboard's time, or why it would refuse the run.
    pub(crate) seconds: Result<f64, Message>,
}

/// The times of the accepted runs. `compare --json` prints these field names.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Times {
    pub(crate) mean_seconds: Option<f64>,
    /// Half the width of the mean's 95% confidence interval. It needs at least two runs.
    pub(crate) margin_seconds: Option<f64>,
    pub(crate) min_seconds: Option<f64>,
    pub(crate) max_seconds: Option<f64>,
    pub(crate) accepted_trials: usize,
}

/// Runs each program on the same `trials` seeds, and returns the standings, the best first.
/// After a cancel, the runs not yet begun are left out.
pub(crate) fn rank(
    programs: &[Program],
    (rules, first): (Rules, Seed),
    trials: u32,
    progress: &Progress,
) -> Vec<Standing> {
    let mut standings = Vec::new();
    for (lane, program) in programs.iter().enumerate() {
        let warnings = EarliestWarnings::default();
        let time = |trial| {
            let seed = first.nth(trial);
            let (_, outcome) = program.farm_within(rules, seed, None, &progress.token);
            warnings.add(trial, &outcome.warnings);
            let seconds = outcome.seconds_on(rules);
            match outcome.error {
                Some(error) => Err((seed, error)),
                None => Ok(TimedRun { seed, seconds }),
            }
        };
        // One run goes first alone, so that a runaway fails once and not on every core at once.
        let all_runs = time(0).and_then(|_| progress.map(trials, time));
        let (runs, failure) = match all_runs {
            Ok(runs) => (runs, None),
            Err(failure) => (Vec::new(), Some(failure)),
        };
        standings.push(Standing { lane, rank: None, runs, failure, warnings: warnings.in_order() });
    }
    ranked(standings)
}

/// Makes one ranking of several, whose programs followed each other in this order.
pub(crate) fn join_rankings(rankings: impl IntoIterator<Item = Vec<Standing>>) -> Vec<Standing> {
    let mut all = Vec::new();
    for mut standings in rankings {
        standings.sort_by_key(|standing| standing.lane);
        for standing in standings {
            all.push(Standing { lane: all.len(), ..standing });
        }
    }
    ranked(all)
}

/// Gives each standing its rank, and sorts them with the best first.
fn ranked(mut standings: Vec<Standing>) -> Vec<Standing> {
    let scores: Vec<_> = standings.iter().map(Standing::score).collect();
    for (standing, score) in standings.iter_mut().zip(&scores) {
        standing.rank = score.map(|(mean, margin)| {
            // Another script is faster only if its lead exceeds the margin of the difference.
            let is_faster = |&&(other_mean, other_margin): &&(f64, f64)| {
                mean - other_mean > margin.hypot(other_margin)
            };
            1 + scores.iter().flatten().filter(is_faster).count()
        });
    }
    // Scripts without a rank come last.
    let order = |it: &Standing| (it.rank.unwrap_or(usize::MAX), it.score());
    standings.sort_by(|a, b| order(a).partial_cmp(&order(b)).unwrap_or(Ordering::Equal));
    standings
}

impl RunResult {
    /// Returns its time on this leaderboard, or why it has none.
    pub(crate) fn seconds_on(&self, rules: Rules) -> Result<f64, Message> {
        if self.rules != Some(rules) {
            return Err(message!("verdict-other-farm"));
        }
        match self.verdict() {
            Some(Verdict::Simulated { .. }) => Err(message!("verdict-other-farm")),
            Some(Verdict::Accepted { seconds }) => Ok(seconds),
            Some(verdict) => Err(verdict.message()),
            None => Err(Verdict::EndedEarly.message()),
        }
    }
}

impl Standing {
    /// Returns the seed and the seconds of each accepted run.
    pub(crate) fn accepted(&self) -> impl Iterator<Item = (Seed, f64)> {
        self.runs.iter().filter_map(|run| Some((run.seed, *run.seconds.as_ref().ok()?)))
    }

    /// Returns the first run that the leaderboard would refuse, and why.
    pub(crate) fn refusal(&self) -> Option<(Seed, &Message)> {
        self.runs.iter().find_map(|run| Some((run.seed, run.seconds.as_ref().err()?)))
    }

    pub(crate) fn times(&self) -> Times {
        let seconds = || self.accepted().map(|(_, seconds)| seconds);
        let estimate = Estimate::of(seconds());
        Times {
            mean_seconds: estimate.map(|estimate| estimate.mean),
            margin_seconds: estimate.and_then(|estimate| estimate.margin),
            min_seconds: seconds().reduce(f64::min),
            max_seconds: seconds().reduce(f64::max),
            accepted_trials: seconds().count(),
        }
    }

    /// Returns the mean and its margin, if every run was accepted. A single run has an infinite
    /// margin, because it proves no lead.
    fn score(&self) -> Option<(f64, f64)> {
        if self.refusal().is_some() {
            return None;
        }
        let times = self.times();
        let mean = times.mean_seconds?;
        Some((mean, times.margin_seconds.unwrap_or(f64::INFINITY)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A time of 0 stands for a refused run.
    fn standing(lane: usize, times: &[f64]) -> Standing {
        let run = |&seconds: &f64| TimedRun {
            seed: Seed(0),
            seconds: (seconds > 0.0).then_some(seconds).ok_or(Verdict::EndedEarly.message()),
        };
        let runs = times.iter().map(run).collect();
        Standing { lane, rank: None, runs, failure: None, warnings: Warnings::default() }
    }

    fn ranks(lanes: &[&[f64]]) -> Vec<(usize, Option<usize>)> {
        let standings = lanes.iter().enumerate().map(|(lane, times)| standing(lane, times));
        ranked(standings.collect()).iter().map(|it| (it.lane, it.rank)).collect()
    }

    #[test]
    fn the_margin_is_students_interval_over_the_accepted_runs() {
        let times = standing(0, &[2.0, 4.0, 0.0, 4.0, 4.0, 5.0, 5.0, 7.0, 9.0]).times();
        assert_eq!((times.mean_seconds, times.accepted_trials), (Some(5.0), 8));
        assert_eq!((times.min_seconds, times.max_seconds), (Some(2.0), Some(9.0)));
        // 2.3646 × √(32 / 7 / 8)
        assert!((times.margin_seconds.unwrap() - 1.7875).abs() < 0.002);
        assert_eq!(standing(0, &[1.0, 3.0]).times().margin_seconds, Some(12.706));
        assert_eq!(standing(0, &[1.0]).times().margin_seconds, None);
        assert_eq!(standing(0, &[0.0]).times().mean_seconds, None);
    }

    #[test]
    fn close_scripts_share_a_rank_and_a_refused_run_forfeits_it() {
        let lanes: [&[f64]; 4] =
            [&[1.0, 0.0, 1.0], &[30.0, 31.0, 32.0], &[10.5, 11.5, 12.5], &[10.0, 11.0, 12.0]];
        assert_eq!(ranks(&lanes), [(3, Some(1)), (2, Some(1)), (1, Some(3)), (0, None)]);
        assert_eq!(ranks(&[&[9.0], &[5.0]]), [(1, Some(1)), (0, Some(1))]);
    }
}
