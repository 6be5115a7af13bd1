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
        lesson: samples::lesson(),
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
        assert_eq!(open(&text), Ok(Bundle { lesson: Default::default(), ..bundle() }));
    }
}

#[test]
fn what_is_imported_is_exported_again_and_a_second_import_adds_nothing() {
    let (folder, mut expected) = (Folder::new(), bundle());
    // The size of board that is open here stays open.
    expected.games.current_side = Games::default().current_side;
    for _ in 0..2 {
        folder.open().import(&bundle()).unwrap();
        assert_eq!(open(&folder.open().export().to_text().unwrap()), Ok(expected.clone()));
    }
}

#[test]
fn an_import_keeps_the_game_and_the_script_that_were_here() {
    let record =
        BoardRecord { game: Some(game(1, "LD")), best_score: 99_999, ..Default::default() };
    let folder = Folder::holding(&Games { current_side: 4, boards: [(4, record)].into() });
    let mine =
        SavedDraft { name: "선인장".into(), text: "move(East)".into(), ..Default::default() };
    folder.open().save(&Drafts { drafts: vec![mine.clone()] });
    folder.open().import(&bundle()).unwrap();

    let record = &folder.saved::<Games>().boards[&4];
    let seeds: Vec<_> = record.game.iter().chain(&record.set_aside).map(|game| game.seed).collect();
    assert!(seeds.contains(&Seed(1)) && seeds.contains(&Seed(7)), "{seeds:?}");
    assert_eq!((record.best_score, record.best_tile), (99_999, 2048));
    let texts: Vec<_> = folder.saved::<Drafts>().drafts.into_iter().map(|it| it.text).collect();
    assert!(texts.contains(&mine.text) && texts.contains(&bundle().drafts.drafts[0].text));
}

#[test]
fn a_file_that_is_cut_edited_or_newer_is_refused_with_its_cause() {
    for (text, cause) in [
        (SAMPLE[..SAMPLE.find("workshop").unwrap()].into(), "not a whole file"),
        (SAMPLE.replace("20480", "99999"), "not a whole file"),
        (SAMPLE.replacen("\"version\": 1", "\"version\": 2", 1), "from a newer Tilefarm"),
    ] {
        assert!(open(&text).unwrap_err().contains(cause));
    }
}
