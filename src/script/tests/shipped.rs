use super::program;
use crate::{
    Seed,
    farm::{Extent, Preset, Strategy, trials::Progress},
    script::{Example, FarmWork, Rules, rank},
};

#[test]
fn each_strategy_and_its_script_make_the_same_plan_and_comparisons() {
    let small = (1..=6).flat_map(|width| (1..=6).map(move |height| (width, height)));
    for (width, height) in small.chain([(8, 8), (13, 9), (1, 30), (128, 2), (21, 21)]) {
        let extent = Extent::clamped(width, height);
        for &strategy in Strategy::FOR_ONE_DRONE {
            let script = program(&strategy.script_for(extent).unwrap());
            for (&preset, seed) in Preset::ALL.iter().zip(u64::from(width)..) {
                let field = preset.field(extent, Seed(seed));
                let (trace, report) = script.sort(&field, Seed(0), None, &Default::default());
                assert_eq!(report.outcome.error, None);
                assert_eq!(report.outcome.warnings.as_slice(), [], "{strategy:?}");
                let native = strategy.sort(&field);
                assert_eq!(trace.plan(), native.plan(), "{strategy:?} on\n{field}");
                // This script compares two neighbours once for the larger size, and again for its way.
                let compares_twice = strategy == Strategy::Insertion2d;
                let extra = trace.comparisons().checked_sub(native.comparisons()).unwrap();
                let most_extra = if compares_twice { native.tally().swaps } else { 0 };
                assert!(extra <= most_extra, "{strategy:?} on\n{field}");
            }
        }
    }
}

#[test]
fn each_whole_farm_script_reaches_its_goal() {
    for (rules, goal, drones, seeds) in
        [(Rules::CactusSingle, 131_072, 1, 0..50), (Rules::Cactus, 33_554_432, 32, 0..5)]
    {
        assert_eq!(rules.goal(), goal);
        for seed in seeds {
            let outcome = program(rules.full_field_script()).farm(rules, Seed(seed), None).outcome;
            assert_eq!(outcome.warnings.as_slice(), []);
            assert_eq!(outcome.leaderboard_seconds(), Some(outcome.seconds));
            assert_eq!((outcome.error, outcome.cactus, outcome.drones), (None, goal, drones));
        }
    }
}

#[test]
fn the_sparse_scripts_beat_every_public_one_with_no_warning() {
    for (rules, limit, harvests, taken) in
        [(Rules::CactusSingle, 13.0, 2, 46), (Rules::Cactus, 10.0, 3, 592)]
    {
        let programs = [Example::Sparse.program(rules).unwrap()];
        assert_eq!(programs[0].likely_rules(), Some(rules));
        let standing = rank(&programs, (rules, Seed(1)), 300, &Progress::default()).remove(0);
        assert_eq!(
            (standing.warnings.as_slice(), standing.times().accepted_trials),
            (&[][..], 300)
        );
        assert!(standing.times().mean_seconds.unwrap() < limit, "{:?}", standing.times());
        // A harvest that fell short would be made up for by another, and so go unseen.
        for seed in (1..=100).map(Seed) {
            let (FarmWork { harvests: made, most_taken, .. }, _) =
                programs[0].farm_within(rules, seed, None, &Default::default());
            assert_eq!((made, most_taken), (harvests, taken), "{seed}");
        }
    }
}

#[test]
fn the_sparse_script_waits_for_its_cacti_when_it_gets_no_water() {
    let rules = Rules::CactusSingle;
    let dry = "def use_item(item, count):\n return False\n";
    let script = program(&format!("{dry}{}", Example::Sparse.script(rules)));
    for seed in (1..=20).map(Seed) {
        let (work, _) = script.farm_within(rules, seed, None, &Default::default());
        assert_eq!((work.harvests, work.most_taken), (2, 46), "{seed}");
    }
}

#[test]
fn the_scripts_fit_beside_the_field() {
    let strategies = Strategy::ALL.iter().filter_map(|strategy| strategy.script());
    for script in strategies.chain(Rules::ALL.iter().map(|rules| rules.full_field_script())) {
        assert!(script.lines().count() <= 38, "{script}");
        assert!(script.lines().all(|line| line.len() <= 56), "{script}");
    }
}
