//! What must hold for every level.

use super::{super::family::Family, *};
use crate::farm::{Farm, Strategy};
use std::collections::BTreeSet;

#[test]
fn every_chapter_is_read_and_its_levels_follow_each_other() {
    for text in chapter::FILES {
        assert!((4..=6).contains(&toml::from_str::<Chapter>(text).unwrap().levels.len()));
    }
    let ids: Vec<_> = levels().map(|level| &level.id).collect();
    assert_eq!((chapters().len(), BTreeSet::from_iter(&ids).len()), (5, ids.len()));
    let walked = std::iter::successors(levels().next(), |level| level.next());
    assert_eq!(walked.map(|level| &level.id).collect::<Vec<_>>(), ids);
}

#[test]
fn every_solution_earns_three_stars_and_no_note() {
    for level in levels() {
        assert_eq!(stars(&level.id, &level.solution), 3, "{}", level.id);
        assert!(level.par.three < level.par.two, "{}", level.id);
        let program = compile(&level.solution);
        for Case { field, seed, .. } in level.checks().into_iter().chain(level.timed_cases()) {
            let report = match level.goal.rules() {
                Some(rules) => program.farm(rules, seed, None),
                None => program.sort(&field, seed, None, &ProgressToken::default()).1,
            };
            assert_eq!(report.outcome.warnings.as_slice(), [], "{}", level.id);
        }
    }
}

#[test]
fn every_starter_runs_to_its_end_and_fails() {
    for level in levels() {
        for language in Language::ALL {
            let verdict = judge(&level.id, &level.starter(language));
            let fails = matches!(verdict, Verdict::Failed { line: None, endless: false, .. });
            assert!(fails, "{}: {verdict:?}", level.id);
        }
    }
}

#[test]
fn every_example_is_small_and_has_work_to_do() {
    for level in levels() {
        let Case { field, flag, .. } = level.example();
        let width = field.extent().width();
        let height = field.extent().height();
        assert!(height <= 8 && width <= if height == 1 { 10 } else { 8 }, "{}", level.id);
        assert_eq!(flag.is_some(), !level.has_cacti(), "{}", level.id);
        assert!(flag.is_none_or(|flag| flag.x < width && flag.y < height), "{}", level.id);
        assert!(!level.has_cacti() || !Farm::planted(&field).is_sorted(), "{}", level.id);
    }
}

#[test]
fn every_field_keeps_the_promise_of_its_level() {
    for level in levels().filter(|level| level.fields != Family::Example) {
        let cases = [level.checks(), level.timed_cases()].concat();
        assert!(cases.len() >= if level.has_cacti() { 20 } else { 7 }, "{}", level.id);
        assert!(cases.is_sorted_by_key(|case| case.field.extent().area()), "{}", level.id);
        for case in cases {
            assert!(level.fields.allows(&case.field), "{}:\n{}", level.id, case.field);
        }
    }
}

#[test]
fn a_sort_is_tried_on_the_awkward_rows() {
    let checks = level("bubble").unwrap().checks();
    for row in ["0 3 6 9\n", "9 6 3 0\n", "4 4 4 4\n", "3 6 9 0\n"] {
        assert!(checks.iter().any(|case| case.field.to_string() == row), "{row}");
    }
}

#[test]
fn saved_ticks_stay_comparable_with_our_solutions_and_the_rivals() {
    let passed = Verdict::Passed { ticks: 79, stars: 3, fields: 482 };
    assert_eq!(judge("cocktail", solution("cocktail")), passed);
    let rivals = level("cocktail").unwrap().rivals();
    assert_eq!(rivals[..2], [(Strategy::Bubble, 96), (Strategy::Cocktail, 79)]);
    for id in ["first-flight", "first-swap", "look-first", "remember"] {
        assert_eq!(level(id).unwrap().rivals(), []);
    }
}

#[test]
fn the_swarm_beats_every_lone_strategy() {
    let swarm = level("swarm").unwrap();
    assert!(swarm.rivals().iter().all(|&(_, ticks)| ticks > swarm.par.two));
}

#[test]
fn the_last_level_is_the_leaderboard_and_rewards_gaps() {
    let gaps = levels().last().unwrap();
    let [(_, full_field), (_, sparse)] = gaps.rival_examples()[..] else { panic!() };
    assert_eq!([full_field, sparse].map(|ticks| gaps.par.stars(ticks)), [1, 3]);
    let with_path = |path: &str, harvests: u8| {
        let (start, rest) = gaps.solution.split_once("path = [").unwrap();
        let rest =
            rest.split_once(']').unwrap().1.replace("range(3)", &format!("range({harvests})"));
        let steps: String = path.chars().flat_map(|way| [way, ',']).collect();
        format!("{start}path = [{steps}]{rest}")
    };
    assert_eq!(stars("gaps", &with_path("EEEEEEENNWWWWWWWNNEEEEEEENNWWWWWWWN", 4)), 1);
    assert_eq!(stars("gaps", &with_path("EENNWNWNNEESESESEENNWNWNNEESE", 5)), 2);
    let reason = |script: &str| match judge("gaps", script) {
        Verdict::Failed { reason, endless, .. } => (reason.to_string(), endless),
        passed => panic!("{passed:?}"),
    };
    assert_eq!(
        reason(&with_path("EENNWNWNNEESESESEENNWNWNNEESE", 4)).0,
        "It gathered 115,200 of the 131,072 needed. Its largest harvest took 30 at once."
    );
    assert!(reason(&format!("{}while True:\n    move(East)", gaps.solution)).1);
    assert!(reason("leaderboard_run(Leaderboards.Cactus, 'x', 1)").0.contains("starts the run"));
}
