//! Kills, damage, newer versions and disks that refuse.

use super::{storage::UNFINISHED_FILE, *};
use std::fmt::Debug;

fn assert_recovers_from<D: Document + Debug>(document: &D, damage: impl Fn(&[u8]) -> Vec<Vec<u8>>) {
    let folder = Folder::holding(document);
    let file = folder.file(&format!("{}.json", D::NAME));
    let aside = folder.file(&format!("{}.damaged-1.json", D::NAME));
    for bytes in damage(&fs::read(&file).unwrap()) {
        fs::write(&file, &bytes).unwrap();
        let store = folder.open();
        assert_eq!(&store.load::<D>(), document);
        let file = file.clone();
        let set_aside_as = Some(aside.clone());
        assert_eq!(
            store.take_notices(),
            [StoreNotice::Damaged { file, set_aside_as, good_copy_used: true }]
        );
        assert_eq!(fs::read(&aside).unwrap(), bytes);
        fs::remove_file(&aside).unwrap();
    }
    assert_eq!(&folder.saved::<D>(), document);
}

fn every_cut(bytes: &[u8]) -> Vec<Vec<u8>> {
    (0..bytes.len()).map(|length| bytes[..length].to_vec()).collect()
}

#[test]
fn a_save_cut_short_at_any_length_is_set_aside_and_the_copy_is_used() {
    assert_recovers_from(&samples::settings(), every_cut);
    assert_recovers_from(&samples::games(), every_cut);
    assert_recovers_from(&samples::progress(), every_cut);
    assert_recovers_from(&samples::drafts(), every_cut);
}

#[test]
fn a_flipped_bit_anywhere_is_caught_even_if_the_file_still_parses() {
    assert_recovers_from(&samples::games(), |bytes| {
        let flip =
            |place: usize| [&bytes[..place], &[bytes[place] ^ 1], &bytes[place + 1..]].concat();
        (0..bytes.len()).map(flip).collect()
    });
}

#[test]
fn a_file_of_something_else_is_damage() {
    let other_format = format::encode(&samples::drafts()).unwrap().into_bytes();
    assert_recovers_from(&dark(), |_| {
        vec![other_format.clone(), vec![0; 4096], vec![0xff; 9], vec![b'['; 100_000], b"{}".into()]
    });
}

#[test]
fn a_kill_at_any_point_of_a_write_leaves_the_old_save_or_the_new() {
    let old = dark();
    let new = samples::settings();
    let folder = Folder::holding(&old);
    let new_text = format::encode(&new).unwrap();
    for (file, expected) in [("settings.json", &old), ("settings.copy.json", &new)] {
        for length in 0..=new_text.len() {
            fs::write(folder.file(UNFINISHED_FILE), &new_text[..length]).unwrap();
            assert_eq!(&folder.saved::<Settings>(), expected);
        }
        fs::rename(folder.file(UNFINISHED_FILE), folder.file(file)).unwrap();
    }
    fs::write(folder.file(UNFINISHED_FILE), new_text.repeat(2)).unwrap();
    let store = folder.open();
    store.load::<Settings>();
    store.save(&old);
    store.flush();
    assert_eq!(folder.saved::<Settings>(), old);
}

#[test]
fn with_no_good_copy_play_starts_afresh_and_no_damaged_file_replaces_another() {
    let folder = Folder::new();
    for damaged in ["first", "second"] {
        fs::write(folder.file("settings.json"), damaged).unwrap();
        let store = folder.open();
        assert_eq!(store.load::<Settings>(), Settings::default());
        assert!(matches!(
            store.take_notices()[..],
            [StoreNotice::Damaged { good_copy_used: false, .. }]
        ));
    }
    assert_eq!(fs::read(folder.file("settings.damaged-1.json")).unwrap(), b"first");
    assert_eq!(fs::read(folder.file("settings.damaged-2.json")).unwrap(), b"second");
}

#[test]
fn damage_during_play_is_set_aside_and_loses_nothing() {
    let folder = Folder::holding(&samples::games());
    let store = folder.open();
    let games = Games { current_side: 3, ..store.load() };
    for file in ["games.json", "games.copy.json"] {
        fs::write(folder.file(file), file).unwrap();
    }
    store.save(&games);
    store.flush();
    assert_eq!(store.take_notices().len(), 2);
    assert_eq!(fs::read(folder.file("games.copy.damaged-1.json")).unwrap(), b"games.copy.json");
    assert_eq!(folder.saved::<Games>(), games);
}

#[test]
fn damage_that_cannot_be_set_aside_stays_where_it_is() {
    let folder = Folder::holding(&dark());
    let file = folder.file("settings.json");
    fs::write(&file, "damaged").unwrap();
    fs::remove_file(folder.file(storage::LOCK_FILE)).unwrap();
    fs::create_dir(folder.file(storage::LOCK_FILE)).unwrap();
    let store = folder.open();
    assert_eq!(store.load::<Settings>(), dark());
    let notice =
        StoreNotice::Damaged { file: file.clone(), set_aside_as: None, good_copy_used: true };
    assert_eq!(store.take_notices(), [notice]);
    store.save(&samples::settings());
    drop(store);
    assert_eq!(fs::read(file).unwrap(), b"damaged");
}

#[test]
fn a_newer_save_is_never_overwritten_even_if_it_appears_during_play() {
    const NEWER: &str = r#"{"version": 99, "anything": ["else"]}"#;
    for (name, appears_later) in
        [("settings.json", false), ("settings.json", true), ("settings.copy.json", false)]
    {
        let folder = Folder::holding(&dark());
        let store = folder.open();
        let file = folder.file(name);
        if !appears_later {
            fs::write(&file, NEWER).unwrap();
        }
        assert_eq!(store.load::<Settings>(), dark());
        fs::write(&file, NEWER).unwrap();
        store.save(&samples::settings());
        store.save(&samples::games());
        store.flush();
        assert_eq!(store.take_notices(), [StoreNotice::NewerVersion { file: file.clone() }]);
        drop(store);
        assert_eq!(fs::read_to_string(file).unwrap(), NEWER);
        assert_eq!(folder.saved::<Games>(), samples::games());
    }
}

#[test]
fn a_save_that_cannot_be_read_is_left_alone() {
    let folder = Folder::new();
    fs::create_dir(folder.file("settings.json")).unwrap();
    let store = folder.open();
    assert_eq!(store.load::<Settings>(), Settings::default());
    store.save(&dark());
    store.flush();
    assert!(matches!(store.take_notices()[..], [StoreNotice::CannotRead { .. }]));
    assert!(folder.file("settings.json").is_dir());
}

#[test]
fn a_folder_that_cannot_be_written_gives_one_notice_and_play_goes_on() {
    // Permissions do not stop root, but nobody can make a folder inside a file.
    let folder = Folder::new();
    fs::write(folder.file("file"), "").unwrap();
    let store = Store::open(folder.file("file/saves"));
    let mut notices = Vec::new();
    for _ in 0..3 {
        store.save(&dark());
        store.save(&samples::games());
        store.flush();
        notices.extend(store.take_notices());
    }
    assert!(matches!(notices[..], [StoreNotice::CannotWrite { .. }]));
    assert_eq!(store.load::<Settings>(), dark());
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_keeps_the_old_save_and_the_new_one_follows_when_there_is_room() {
    let folder = Folder::holding(&samples::games());
    let mut files =
        save_files::SaveFiles::new(folder.0.path().to_owned(), notice::Notices::default());
    let mut games: Games = files.load();
    games.boards.entry(4).or_default().games_played += 1;
    std::os::unix::fs::symlink("/dev/full", folder.file(UNFINISHED_FILE)).unwrap();
    let outcome = files.save(&games);
    assert!(
        matches!(outcome, Err(save_files::SaveError::CannotWrite(error)) if error.kind() == std::io::ErrorKind::StorageFull)
    );
    assert_eq!(folder.saved::<Games>(), samples::games());
    assert!(files.save(&games).is_ok());
    assert_eq!(folder.saved::<Games>(), games);
}

#[test]
fn a_save_that_failed_is_tried_again_unasked() {
    let folder = Folder::new();
    fs::create_dir(folder.file(UNFINISHED_FILE)).unwrap();
    let store = folder.open();
    store.save(&samples::games());
    eventually(|| !store.take_notices().is_empty());
    fs::remove_dir(folder.file(UNFINISHED_FILE)).unwrap();
    eventually(|| folder.saved::<Games>() == samples::games());
}

#[test]
fn each_time_that_saving_fails_gets_a_notice_and_only_work_is_at_stake() {
    let folder = Folder::new();
    let store = folder.open();
    for (screen, step) in [("farm", "first"), ("race", "second")] {
        fs::create_dir(folder.file(UNFINISHED_FILE)).unwrap();
        store.save(&Settings { screen: Some(screen.into()), ..Settings::default() });
        store.flush();
        assert!(store.is_failing() && !store.has_unsaved_work());
        let mut lessons = OwnLessons::default();
        lessons.current_mut().steps.push(OwnStep::new(step.into()));
        store.save(&lessons);
        store.flush();
        assert!(store.has_failed::<OwnLessons>() && store.has_unsaved_work());
        assert!(matches!(store.take_notices()[..], [StoreNotice::CannotWrite { .. }]));

        fs::remove_dir(folder.file(UNFINISHED_FILE)).unwrap();
        store.flush();
        assert!(!store.is_failing() && !store.has_unsaved_work());
    }
}

#[test]
fn a_read_only_save_is_left_as_it_is_with_a_notice() {
    let folder = Folder::holding(&dark());
    crate::files::tests::make_read_only(&folder.file("settings.json"));
    let store = folder.open();
    store.save(&samples::settings());
    store.flush();
    let path = folder.0.path().to_owned();
    let cause = std::io::ErrorKind::PermissionDenied;
    assert_eq!(store.take_notices(), [StoreNotice::CannotWrite { folder: path, cause }]);
    assert_eq!(folder.saved::<Settings>(), dark());
}

#[cfg(unix)]
#[test]
fn a_linked_save_is_written_through_and_keeps_its_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = Folder::new();
    let elsewhere = Folder::new();
    let real = elsewhere.file("settings.json");
    fs::write(&real, format::encode(&Settings::default()).unwrap()).unwrap();
    fs::set_permissions(&real, PermissionsExt::from_mode(0o600)).unwrap();
    symlink(&real, folder.file("settings.json")).unwrap();
    folder.open().save(&dark());
    assert_eq!(elsewhere.saved::<Settings>(), dark());
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn a_panic_while_saving_gives_a_notice_and_other_saves_go_on() {
    /// A document that panics when it is merged.
    #[derive(Clone, Default, PartialEq, serde::Serialize, serde::Deserialize)]
    struct Broken;

    impl Document for Broken {
        const NAME: &'static str = "broken";
        const VERSION: u64 = 1;

        fn merge(_: &Self, _: &Self, _: &Self) -> Self {
            panic!("boom")
        }

        fn import(&mut self, _: &Self) -> usize {
            0
        }
    }

    let folder = Folder::new();
    let store = folder.open();
    store.save(&Broken);
    eventually(|| matches!(store.take_notices()[..], [StoreNotice::CannotWrite { .. }]));
    store.save(&dark());
    eventually(|| folder.saved::<Settings>() == dark());
}
