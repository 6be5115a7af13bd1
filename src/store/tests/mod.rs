//! The store against real folders.

mod bundles;
mod campaign;
mod faults;
mod fuzz;
mod samples;
mod windows;

use super::*;
use crate::{Seed, puzzles::read_slides};
use std::{fs, thread, time::Duration};
use tempfile::TempDir;

/// A temporary data folder.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn holding<D: Document>(document: &D) -> Self {
        let folder = Self::new();
        folder.open().save(document);
        folder
    }

    fn open(&self) -> Store {
        Store::open(self.0.path().to_owned())
    }

    fn file(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// What the next start would find, which must need no notice.
    fn saved<D: Document>(&self) -> D {
        let store = self.open();
        let document = store.load();
        assert_eq!(store.take_notices(), []);
        document
    }
}

fn game(seed: u64, slides: &str) -> SavedGame {
    let slides = read_slides(slides).unwrap();
    SavedGame { seed: Seed(seed), turn: slides.len(), slides: slides.into(), assisted: false }
}

fn dark() -> Settings {
    Settings { dark: true, ..Settings::default() }
}

/// Waits until `is_done`. The time limit only keeps a failing test from hanging.
fn eventually(is_done: impl Fn() -> bool) {
    for _ in 0..6000 {
        if is_done() {
            return;
        }
        thread::sleep(Duration::from_millis(10));
    }
    panic!("it never happened");
}

#[test]
fn a_first_start_has_the_defaults_and_leaves_no_files() {
    let folder = Folder::new();
    assert_eq!(folder.saved::<Games>(), Games::default());
    assert_eq!(fs::read_dir(folder.0.path()).unwrap().count(), 0);
}

#[test]
fn the_last_of_many_saves_reaches_the_disk_while_the_store_is_open() {
    let folder = Folder::new();
    let store = folder.open();
    let sized = |width| Settings { window: Some((width, 600)), ..dark() };
    // From another thread, as the game's systems do.
    thread::scope(|scope| {
        scope.spawn(|| (800..=900).for_each(|width| store.save(&sized(width))));
    });
    assert_eq!(store.load::<Settings>(), sized(900));
    eventually(|| folder.saved::<Settings>() == sized(900));
}

#[test]
fn a_save_does_not_wait_for_the_disk() {
    let folder = Folder::new();
    let other_window = storage::Lock::acquire(folder.0.path()).unwrap();
    let store = folder.open();
    store.save(&dark());
    assert!(!folder.file("settings.json").exists());
    drop(other_window);
    drop(store);
    assert_eq!(folder.saved::<Settings>(), dark());
}

#[test]
fn numbers_out_of_range_are_clamped_on_the_way_in_and_out() {
    let wild =
        Settings { interface_scale: 1e9, volume: -3.0, window: Some((0, u32::MAX)), ..dark() };
    let tame = Settings { interface_scale: 3.0, volume: 0.0, window: Some((200, 8192)), ..dark() };
    let folder = Folder::new();
    fs::write(folder.file("settings.json"), format::encode(&wild).unwrap()).unwrap();
    assert_eq!(folder.saved::<Settings>(), tame);
    assert_eq!(
        Folder::holding(&Settings { volume: f32::NAN, ..dark() }).saved::<Settings>(),
        dark()
    );
}

#[test]
fn every_game_with_a_slide_stays_set_aside() {
    let mut record = BoardRecord::default();
    for game in (0..30).map(|seed| game(seed, "L")).chain([game(99, "")]) {
        record.game = Some(game);
        record.set_game_aside();
    }
    let saved: Games =
        Folder::holding(&Games { current_side: 4, boards: [(4, record)].into() }).saved();
    assert_eq!(saved.boards[&4].set_aside, (0..30).map(|seed| game(seed, "L")).collect::<Vec<_>>());
}

#[cfg(unix)]
#[test]
fn a_draft_is_saved_even_if_its_path_is_not_unicode() {
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};
    let with = |path| Drafts {
        drafts: vec![SavedDraft { text: "harvest()".into(), path, ..SavedDraft::default() }],
    };
    let folder = Folder::holding(&with(Some(OsStr::from_bytes(b"\xff.py").into())));
    assert_eq!(folder.saved::<Drafts>(), with(None));
}
