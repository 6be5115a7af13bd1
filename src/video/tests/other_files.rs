//! A recording replaces its own earlier files, and never an input or anybody else's work.

use super::{movie::captioned, own_sound::tone, *};
use crate::video::{StepStart, UserSounds, Written};
use tempfile::tempdir;

#[track_caller]
fn assert_refused(output: Output, cause: &str) {
    let error = Recorder::open(output).err().unwrap();
    assert!(error.is_bad_input() && error.to_string().contains(cause), "{error}");
}

#[test]
fn a_sound_is_not_replaced_under_any_of_its_names() {
    let folder = tempdir().unwrap();
    let at = |name| folder.path().join(name);
    fs::create_dir(at("sub")).unwrap();
    let mut names = vec!["talk.mp4", "sub/../talk.mp4", "hard.webm"];
    let talk = tone(at("talk.mp4"), 300, 1);
    let before = fs::read(&talk).unwrap();
    fs::hard_link(&talk, at("hard.webm")).unwrap();
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(&talk, at("soft.mp4")).unwrap();
        names.push("soft.mp4");
    }
    for name in names {
        let sound = UserSounds { voice: Some(talk.clone()), ..Default::default() };
        assert_refused(Output { sound, ..output(&at(name), 30) }, "talk.mp4`, which the video");
    }
    assert_eq!(fs::read(talk).unwrap(), before);
}

#[test]
fn music_and_clips_are_inputs_too_even_under_the_name_of_a_side_file() {
    let folder = tempdir().unwrap();
    let at = |name| folder.path().join(name);
    let music = UserSounds { music: Some(tone(at("a.mp4"), 300, 1)), ..Default::default() };
    assert_refused(Output { sound: music, ..output(&at("a.mp4"), 30) }, "would replace");
    let clips = UserSounds { clips: vec![tone(at("b.srt"), 300, 1)], ..Default::default() };
    assert_refused(Output { sound: clips, ..output(&at("b.mp4"), 30) }, "b.srt` would replace");
}

#[test]
fn a_script_that_a_scene_reaches_by_an_import_is_not_replaced() {
    let folder = tempdir().unwrap();
    let at = |name| folder.path().join(name);
    fs::write(at("helper.py"), "move(East)").unwrap();
    fs::write(at("main.py"), "import helper").unwrap();
    fs::write(
        at("a.png"),
        "version = 1\ntitle = 'x'\n[[step]]\nsize = 2\nstrategies = ['main.py']",
    )
    .unwrap();
    fs::hard_link(at("helper.py"), at("b.gif")).unwrap();
    crate::scene::Scene::open(&at("a.png")).unwrap();
    assert_refused(output(&at("a.png"), 30), "a.png`, which the video");
    assert_refused(output(&at("b.gif"), 30), "helper.py`, which the video");
}

/// Records three chapters of ten seconds, each with `words` as its title and caption.
fn record_chapters(path: &Path, words: &str) -> Written {
    let mut recorder = Recorder::open(output(path, 1)).unwrap();
    for second in 0..30 {
        let start = StepStart { chapter: Some(words.into()), clip: None };
        let starts = (second % 10 == 0).then_some(start);
        recorder.push(Frame { starts, ..captioned(Some(words)) }).unwrap();
    }
    recorder.finish().unwrap()
}

#[test]
fn recording_again_replaces_its_own_subtitles_and_chapters_and_then_removes_them() {
    for name in ["a.mp4", "a.webm"] {
        let folder = tempdir().unwrap();
        let video = folder.path().join(name);
        record_chapters(&video, "One");
        let written = record_chapters(&video, "Two");
        assert!(written.note.is_none(), "{written:?}");
        assert!(fs::read_to_string(&written.files[1]).unwrap().contains("Two"));
        assert_eq!(
            fs::read_to_string(&written.files[2]).unwrap(),
            "0:00 Two\n0:10 Two\n0:20 Two\n"
        );
        assert_eq!(names_in(folder.path()).len(), 3);
        record(output(&video, 1), [filled(SAND)]);
        assert_eq!(names_in(folder.path()), [name]);
    }
}

#[test]
fn subtitles_and_chapters_that_were_written_or_corrected_by_hand_are_kept() {
    let folder = tempdir().unwrap();
    let at = |name| folder.path().join(name);
    let read = |name| fs::read_to_string(at(name)).unwrap();
    fs::write(at("a.srt"), "my subtitles").unwrap();
    fs::write(at("a.chapters.txt"), "my chapters").unwrap();
    let note = record_chapters(&at("a.mp4"), "One").note.unwrap().to_string();
    assert!(note.contains("a.srt.old`") && note.contains("a.chapters.txt.old`"), "{note}");

    let corrected = read("a.srt").replace("One", "Won");
    fs::write(at("a.srt"), &corrected).unwrap();
    record_chapters(&at("a.mp4"), "Two");
    assert_eq!(read("a.srt.old"), "my subtitles");
    assert_eq!(read("a.chapters.txt.old"), "my chapters");
    assert_eq!(read("a.srt.old2"), corrected);
    assert!(read("a.srt").contains("Two"));
    // The same film in another format shares both files.
    assert!(record_chapters(&at("a.webm"), "Two").note.is_none());
    assert_eq!(names_in(folder.path()).len(), 7);
}

#[test]
fn a_folder_with_a_frame_that_is_foreign_edited_or_renumbered_is_refused() {
    let folder = tempdir().unwrap();
    record(output(folder.path(), 30), [filled(SAND)]);
    let first = folder.path().join("frame-000001.png");
    let late = folder.path().join("frame-000900.png");
    let own = fs::read(&first).unwrap();
    let mut edited = own.clone();
    edited[own.len() / 2] ^= 1;
    for (path, bytes) in [(&late, b"mine".to_vec()), (&late, own), (&first, edited)] {
        fs::write(path, &bytes).unwrap();
        assert_refused(output(folder.path(), 30), &format!("{}` is not a frame", path.display()));
        assert_eq!(fs::read(path).unwrap(), bytes);
        fs::remove_file(path).unwrap();
    }
}

#[cfg(unix)]
#[test]
fn a_frame_is_not_written_through_a_link() {
    let folder = tempdir().unwrap();
    let photo = folder.path().join("photo.png");
    fs::write(&photo, "mine").unwrap();
    std::os::unix::fs::symlink(&photo, folder.path().join("frame-000001.png")).unwrap();
    assert_refused(output(folder.path(), 30), "is not a frame");
}
