//! What must hold for every level.

use super::*;
use crate::farm::{Farm, Strategy};
use std::collections::BTreeSet;

#[test]
fn every_chapter_is_read_and_its_levels_follow_each_other() {
    let pack = Pack::read("campaign", CAMPAIGN_TOML).unwrap_or_else(|error| panic!("{error}"));
    assert!(pack.chapters.iter().all(|chapter| (1..=6).contains(&chapter.levels.len())));
    let keys: Vec<_> = levels().map(|level| level.key()).collect();
    assert_eq!(
        (keys[0].as_str(), BTreeSet::from_iter(&keys).len()),
        ("first-flight", pack.levels.len())
    );
    let walked = std::iter::successors(levels().next(), PackLevel::next);
    assert_eq!(walked.map(|level| level.key()).collect::<Vec<_>>(), keys);
}

#[test]
fn every_solution_earns_three_stars_and_no_note() {
    for level in levels() {
        assert_eq!(stars(level.id(), solution(level.id())), 3, "{}", level.id());
        assert!(level.file.par.is_none_or(|par| par.three < par.two), "{}", level.id());
        // The challenges are Tilefarm's own, so notes about the original game do not matter there.
        if level.example_field().is_none() || level.file.starter.is_none() {
            continue;
        }
        let program = compile(solution(level.id()));
        for FieldCase { field, seed, .. } in fields_of(&level) {
            let report = match level.rules() {
                Some(rules) => program.farm(rules, seed, None),
                None => program.sort(&field, seed, None, &ProgressToken::default()).1,
            };
            assert_eq!(report.outcome.warnings.as_slice(), [], "{}", level.id());
        }
    }
}

#[test]
fn every_starter_runs_to_its_end_and_fails() {
    for level in levels() {
        for language in Language::ALL {
            let verdict = judge(level.id(), &level.starter(language));
            let fails =
                matches!(verdict.failure().kind, FailureKind::Missed | FailureKind::BrokeRule);
            assert!(fails, "{}: {verdict:?}", level.id());
        }
    }
}

#[test]
fn every_example_is_small_and_has_work_to_do() {
    for level in levels() {
        let Some(FieldCase { field, flag, .. }) = level.example_field() else { continue };
        let width = field.extent().width();
        let height = field.extent().height();
        assert!(height <= 8 && width <= if height <= 3 { 16 } else { 8 }, "{}", level.id());
        assert_eq!(flag.is_some(), !level.has_cacti(), "{}", level.id());
        assert!(flag.is_none_or(|flag| flag.x < width && flag.y < height), "{}", level.id());
        let is_sort = matches!(level.common_goal(), Some("sort" | "harvest"));
        assert!(!is_sort || !Farm::planted(&field).is_sorted(), "{}", level.id());
    }
}

#[test]
fn a_level_whose_fields_vary_tries_many_and_the_smallest_first() {
    for level in levels().filter(|level| level.file.test.fields.is_some()) {
        let cases = fields_of(&level);
        assert!(cases.len() >= if level.has_cacti() { 20 } else { 7 }, "{}", level.id());
        assert!(cases.is_sorted_by_key(|case| case.field.extent().area()), "{}", level.id());
    }
}

#[test]
fn a_sort_is_tried_on_the_awkward_rows() {
    let checks = fields_of(&level("bubble"));
    for row in ["0 3 6 9\n", "9 6 3 0\n", "4 4 4 4\n", "3 6 9 0\n"] {
        assert!(checks.iter().any(|case| case.field.to_string() == row), "{row}");
    }
}

#[test]
fn saved_ticks_stay_comparable_with_our_solutions_and_the_rivals() {
    let saved = "first-flight=3 turn-the-corner=4 staircase=7 first-swap=4 first-harvest=2 look-first=1 \
        fork=1 find-the-giant=4 round-the-world=2 remember=12 carry=14 one-pass=12 bubble=69 \
        stop-early=28 turtle=15 cocktail=79 close-in=64 step-back=71 any-direction=44 every-row=94 \
        rows-then-columns=285 stray=24 helpers=36 swarm=119 gaps=112157";
    for (id, ticks) in saved.split(' ').map(|pair| pair.split_once('=').unwrap()) {
        assert_eq!(judge(id, solution(id)).pass().ticks.to_string(), ticks, "{id}");
    }
    let rivals = level("cocktail").rivals();
    assert_eq!(rivals[..2], [(Strategy::Bubble, 96), (Strategy::Cocktail, 79)]);
    for id in ["first-flight", "first-swap", "look-first", "remember"] {
        assert_eq!(level(id).rivals(), []);
    }
}

#[test]
fn the_swarm_beats_every_lone_strategy() {
    let swarm = level("swarm");
    assert!(swarm.rivals().iter().all(|&(_, ticks)| ticks > swarm.file.par.unwrap().two));
}

#[test]
fn the_leaderboards_level_rewards_gaps() {
    let gaps = level("gaps");
    let [(_, full_field), (_, sparse)] = gaps.rival_examples(&ProgressToken::default())[..] else {
        panic!()
    };
    assert_eq!([full_field, sparse].map(|ticks| gaps.stars(ticks)), [1, 3]);
    let with_path = |path: &str, harvests: u8| {
        let (start, rest) = solution("gaps").split_once("path = [").unwrap();
        let rest =
            rest.split_once(']').unwrap().1.replace("range(3)", &format!("range({harvests})"));
        let steps: String = path.chars().flat_map(|way| [way, ',']).collect();
        format!("{start}path = [{steps}]{rest}")
    };
    assert_eq!(stars("gaps", &with_path("EEEEEEENNWWWWWWWNNEEEEEEENNWWWWWWWN", 4)), 1);
    assert_eq!(stars("gaps", &with_path("EENNWNWNNEESESESEENNWNWNNEESE", 5)), 2);
    let reason = |script: &str| {
        let failure = judge("gaps", script).failure();
        (failure.reason.to_string(), failure.is_endless())
    };
    assert_eq!(
        reason(&with_path("EENNWNWNNEESESESEENNWNWNNEESE", 4)).0,
        "It gathered 115,200 of the 131,072 needed. Its largest harvest took 30 at once."
    );
    assert!(reason(&format!("{}while True:\n    move(East)", solution("gaps"))).1);
    assert!(reason("leaderboard_run(Leaderboards.Cactus, 'x', 1)").0.contains("starts the run"));
}
