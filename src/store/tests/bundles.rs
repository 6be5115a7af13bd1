//! Exporting and importing all the saves.

use super::*;

const SAMPLE: &str = include_str!("../../../tests/samples/saves-v1.tilefarm");

fn bundle() -> Bundle {
    Bundle {
        settings: campaign::settings(),
        games: samples::games(),
        progress: campaign::progress(),
        campaign: campaign::campaign(),
        workshop: samples::workshop(),
        drafts: samples::drafts(),
        ..Bundle::default()
    }
}

fn open(text: &str) -> Result<Bundle, String> {
    let folder = Folder::new();
    fs::write(folder.file("mine.tilefarm"), text).unwrap();
    Bundle::open(&folder.file("mine.tilefarm")).map_err(|cause| cause.to_string())
}

#[test]
fn version_1_opens_whole_however_an_editor_saved_it() {
    for text in [SAMPLE.into(), format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n"))] {
        assert_eq!(open(&text), Ok(bundle()));
    }
}

#[test]
fn what_is_saved_is_exported_whole() {
    let folder = Folder::new();
    let saved = samples::latest();
    let store = folder.open();
    store.save(&saved.settings);
    store.save(&saved.games);
    store.save(&saved.progress);
    store.save(&saved.campaign);
    store.save(&saved.workshop);
    store.save(&saved.drafts);
    store.save(&saved.lesson);
    store.save(&saved.answers);
    store.save(&saved.packs);
    store.save(&saved.own_packs);
    store.save(&saved.farm_bests);
    assert_eq!(open(&store.export().to_text().unwrap()), Ok(saved));
}

#[test]
fn an_import_counts_what_it_adds_and_a_second_one_changes_nothing() {
    let mut here = Bundle::default();
    let added = Added {
        games: 23,
        levels: 2,
        puzzles: 7,
        scripts: 2,
        boards_and_fields: 3,
        lesson_steps: 1,
        answers: 2,
        packs: 1,
        own_levels: 6,
        farm_bests: 1,
    };
    assert_eq!(here.import(&samples::latest()), added);
    assert_eq!(here.games.boards[&4], samples::games().boards[&4]);
    assert_eq!(here.lesson, samples::latest().lesson);
    assert_eq!(here.workshop.solver, samples::workshop().solver);

    let once = here.clone();
    assert_eq!(here.import(&samples::latest()), Added::default());
    assert_eq!(here, once);
}

fn with_games(current: SavedGame, earlier: impl Iterator<Item = u64>) -> Bundle {
    let set_aside = earlier.map(|seed| game(seed, "LD")).collect();
    let record = BoardRecord { game: Some(current), set_aside, ..Default::default() };
    Bundle { games: Games { current_side: 4, boards: [(4, record)].into() }, ..Default::default() }
}

#[test]
fn twenty_imported_games_push_out_none_and_the_current_one_is_never_rolled_back() {
    let mut here = with_games(game(1, "LDR"), 10..15);
    here.import(&with_games(game(1, "L"), 100..120));
    assert_eq!(here, with_games(game(1, "LDR"), (10..15).chain(100..120)));

    assert_eq!(here.import(&with_games(game(1, "LDRU"), 0..0)).games, 1);
    assert_eq!(here, with_games(game(1, "LDRU"), (10..15).chain(100..120)));
}

#[test]
fn an_import_leaves_the_scripts_the_solution_and_the_lesson_that_were_here_in_front() {
    let mut here = Bundle::default();
    let mine =
        SavedDraft { name: "선인장".into(), text: "move(East)".into(), ..Default::default() };
    here.drafts.drafts.push(mine.clone());
    here.campaign.level_mut("bubble").set_script("# mine");
    here.campaign.level_mut("bubble").record(200, "# slow");
    here.lesson.current_mut().title = "Week 3".into();
    here.import(&samples::latest());

    assert_eq!(here.drafts.drafts[..2], [mine, samples::latest().drafts.drafts.remove(0)]);
    let bubble = here.campaign.level("bubble");
    assert_eq!((bubble.script(), bubble.other_scripts().len()), (Some("# mine"), 1));
    assert_eq!(Vec::from_iter(bubble.solutions().iter().map(|it| it.ticks)), [200, 69]);
    assert_eq!(here.lesson.current_mut().title, "Week 3");
    assert_eq!(here.lesson.all[1..], samples::latest().lesson.all);
}

#[test]
fn imported_settings_apply_even_where_they_are_the_defaults() {
    let mut settings = samples::settings();
    settings.import(&Settings::default());
    assert_eq!((settings.dark, settings.keys.len(), settings.language), (false, 0, None));
    assert_eq!(settings.window, samples::settings().window);
}

#[test]
fn a_file_that_is_cut_edited_newer_or_too_large_is_refused_with_its_cause() {
    for (text, cause) in [
        (SAMPLE[..SAMPLE.find("workshop").unwrap()].into(), "not a whole file"),
        (SAMPLE.replace("20480", "99999"), "not a whole file"),
        (SAMPLE.replacen("\"version\": 1", "\"version\": 2", 1), "from a newer Tilefarm"),
        (" ".repeat(64 << 20) + SAMPLE, "no larger than 64 MiB"),
    ] {
        assert!(open(&text).unwrap_err().contains(cause));
    }
}

#[test]
fn the_faster_farm_best_stays_with_its_script_after_an_import_or_beside_another_window() {
    for (first, second, bettered) in [(20, 30, 0), (30, 20, 1)] {
        let mut here = samples::farm_bests(first);
        assert_eq!(here.import(&samples::farm_bests(second)), bettered);
        assert_eq!(here, samples::farm_bests(20));

        let folder = Folder::new();
        let windows = [folder.open(), folder.open()];
        for window in &windows {
            window.load::<FarmBests>();
        }
        for (window, microseconds) in windows.iter().zip([first, second]) {
            window.save(&samples::farm_bests(microseconds));
            window.flush();
        }
        assert_eq!(folder.saved::<FarmBests>(), samples::farm_bests(20));
    }
}
