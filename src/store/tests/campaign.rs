//! The campaign's save, help on puzzles, and the settings for music and details.

use super::{fuzz::fuzz_saves, samples::assert_opens, *};
use crate::puzzles::{Day, Kind, PuzzleId};

const LEVEL: PuzzleId = PuzzleId::Level { kind: Kind::Slides, index: 3 };

fn day(date: &str) -> Day {
    date.parse().unwrap()
}

pub(super) fn campaign() -> Campaign {
    let mut campaign = Campaign { last_open: Some("bubble".into()), ..Campaign::default() };
    campaign.level_mut("first-flight").best = Some(3);
    let bubble = campaign.level_mut("bubble");
    bubble.set_script("# 버블\nharvest()\n");
    bubble.best = Some(90);
    bubble.best_with_help = Some(69);
    bubble.hints_opened = 2;
    bubble.solution_shown = true;
    campaign
}

pub(super) fn progress() -> Progress {
    let mut progress = samples::progress();
    let today = day("2027-01-02");
    for (puzzle, steps) in [(LEVEL, 4), (PuzzleId::Daily { kind: Kind::Flight, day: today }, 12)] {
        progress.note_help(&puzzle, today);
        progress.record_on(&puzzle, steps, today);
    }
    progress
}

pub(super) fn settings() -> Settings {
    Settings { music_volume: 0.75, details: true, ..samples::settings() }
}

/// Opens two windows, which make the changes in turn. Returns what the next start finds.
fn in_two_windows<D: Document>(start: &D, changes: &[fn(&mut D)]) -> D {
    let folder = Folder::holding(start);
    let mut windows = [folder.open(), folder.open()].map(|store| (store.load::<D>(), store));
    for (turn, change) in changes.iter().enumerate() {
        let (document, store) = &mut windows[turn % 2];
        change(document);
        store.save(document);
        store.flush();
    }
    folder.saved()
}

#[test]
fn the_samples_open_whole() {
    assert_opens(1, &campaign());
    assert_opens(2, &progress());
    assert_opens(2, &settings());
}

#[test]
fn version_1_settings_get_quiet_music_and_no_details() {
    assert_opens(1, &Settings { music_volume: 0.35, details: false, ..settings() });
}

#[test]
fn music_and_details_are_merged_and_clamped() {
    let changes: [fn(&mut Settings); 2] = [|it| it.music_volume = 7.0, |it| it.details = false];
    let saved = in_two_windows(&settings(), &changes);
    assert_eq!(saved, Settings { music_volume: 1.0, details: false, ..settings() });
}

#[test]
fn hints_are_free_but_our_solution_is_help() {
    let mut record = Campaign::default().level("any").clone();
    record.hints_opened = 3;
    assert!(!record.is_solved());
    [(25, "first"), (20, "best"), (30, "worse")]
        .into_iter()
        .for_each(|it| record.record(it.0, it.1));
    record.solution_shown = true;
    record.record(10, "copied");
    assert_eq!((record.best, record.best_with_help), (Some(20), Some(10)));
    assert_eq!(Vec::from_iter(record.solutions().iter().map(|it| &it.text)), ["best", "copied"]);
}

#[test]
fn two_windows_keep_the_latest_of_both_scripts() {
    let mut saved = in_two_windows(
        &campaign(),
        &[
            |it| it.level_mut("bubble").set_script("one"),
            |it| it.level_mut("bubble").set_script("other"),
            |it| it.level_mut("bubble").set_script("one more"),
            |it| it.level_mut("fork").set_script("elsewhere"),
        ],
    );
    assert_eq!(saved.level("fork").script(), Some("elsewhere"));
    let bubble = saved.level_mut("bubble");
    assert_eq!(
        (bubble.script(), bubble.other_scripts()),
        (Some("one more"), &["other".into()][..])
    );
    bubble.switch_script();
    let reopened: Campaign = Folder::holding(&saved).saved();
    assert_eq!(reopened.level("bubble").script(), Some("other"));
    assert_eq!(reopened.level("bubble").other_scripts(), ["one more"]);
}

#[test]
fn two_windows_keep_the_best_results_and_all_the_help() {
    let saved = in_two_windows(
        &campaign(),
        &[
            |it| {
                let fork = it.level_mut("fork");
                fork.record(2, "own");
                fork.hints_opened = 2;
                fork.solution_shown = true;
                fork.record(1, "copied");
                it.last_open = Some("fork".into());
            },
            |it| it.level_mut("fork").record(5, "slow"),
        ],
    );
    let fork = saved.level("fork");
    assert_eq!((fork.best, fork.best_with_help), (Some(2), Some(1)));
    assert_eq!((fork.hints_opened, fork.solution_shown), (2, true));
    assert_eq!(saved.last_open.as_deref(), Some("fork"));
    assert_eq!(saved.level("bubble"), campaign().level("bubble"));
}

#[test]
fn help_on_a_puzzle_outlasts_a_restart_but_not_the_day() {
    let today = day("2027-01-02");
    let tomorrow = day("2027-01-03");
    let mut progress: Progress = Folder::holding(&progress()).saved();
    progress.record_on(&LEVEL, 3, today);
    let bests = |it: &Progress| (it.best_steps(&LEVEL), it.best_steps_with_help(&LEVEL));
    assert_eq!(bests(&progress), (None, Some(3)));
    progress.record_on(&LEVEL, 5, tomorrow);
    assert_eq!(bests(&progress), (Some(5), Some(3)));
    progress.note_help(&PuzzleId::Code("TF1-0".into()), tomorrow);
    assert_eq!(progress.help.len(), 1);
}

#[test]
fn a_daily_solved_with_help_does_not_lengthen_a_streak() {
    let streak = |today| progress().streak(Kind::Flight, day(today));
    assert_eq!(["2027-01-02", "2027-01-03"].map(streak), [1, 0]);
}

#[test]
fn help_in_either_window_is_remembered() {
    const OTHER: PuzzleId = PuzzleId::Level { kind: Kind::Flight, index: 0 };
    fn solve(progress: &mut Progress, puzzle: &PuzzleId) {
        progress.note_help(puzzle, day("2027-01-05"));
        progress.record_on(puzzle, 2, day("2027-01-05"));
    }
    let saved = in_two_windows(&progress(), &[|it| solve(it, &LEVEL), |it| solve(it, &OTHER)]);
    for puzzle in [LEVEL, OTHER] {
        assert!(saved.is_helped(&puzzle, day("2027-01-05")));
        assert_eq!(saved.best_steps_with_help(&puzzle), Some(2));
    }
    assert_eq!(saved.help.len(), 2);
}

#[test]
fn fuzzed_campaigns_help_and_music_open_whole_or_not_at_all() {
    fuzz_saves(&campaign(), |campaign| assert!(campaign.level("bubble").is_solved()));
    fuzz_saves(&progress(), |progress| assert!(progress.best_steps_with_help(&LEVEL).is_some()));
    fuzz_saves(&settings(), |settings| assert!(Settings::VOLUMES.contains(&settings.music_volume)));
}

#[test]
fn a_level_keeps_its_quickest_script_its_smallest_and_the_one_with_the_third_star() {
    let mut campaign = Campaign::default();
    let record = campaign.level_mut("bubble");
    record.record_capped(50, "a b c d e f");
    record.record(90, "a b c d e");
    record.record(80, "a b c d");
    record.record_capped(120, "a b");
    record.record_capped(130, "a b c");
    let kept =
        Vec::from_iter(record.solutions().iter().map(|solution| (solution.ticks, solution.size())));
    assert_eq!(kept, [(80, 4), (50, 6), (120, 2)]);
    assert_eq!(
        (record.fewest_ticks(), record.smallest_size(), record.best),
        (Some(50), Some(2), Some(80))
    );
}
