use super::*;
use std::io::Cursor;
use tempfile::tempdir;

fn decode(path: &Path) -> Vec<Rgb> {
    let mut reader = png::Decoder::new(Cursor::new(fs::read(path).unwrap())).read_info().unwrap();
    let mut rgb = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut rgb).unwrap();
    rgb.as_chunks().0.to_vec()
}

fn gradient() -> Frame {
    drawn(|x, y| [x as u8, y as u8, 7])
}

#[test]
fn a_png_is_exactly_the_last_frame() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("end.png");
    assert_eq!(record(output(&path, 30), [filled(SAND), gradient()]), [path.as_path()]);
    assert!(decode(&path) == colours_of(&gradient()));
    assert_eq!(names_in(folder.path()), ["end.png"]);
}

#[test]
fn a_new_folder_gets_every_frame_changed_or_not() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("clips/100% 경주/");
    let frames = [filled(SAND), filled(SAND), gradient()];
    assert_eq!(record(output(&path, 30), frames.clone()), [path.as_path()]);
    let names = names_in(&path);
    assert_eq!(names, ["frame-000001.png", "frame-000002.png", "frame-000003.png"]);
    for (name, frame) in names.iter().zip(&frames) {
        assert!(decode(&path.join(name)) == colours_of(frame), "{name}");
    }
    assert_eq!(names_in(folder.path()), ["clips"]);
}

#[test]
fn a_shorter_recording_removes_stale_frames_and_nothing_else() {
    let folder = tempdir().unwrap();
    let strangers = ["000009.png", "frame-000009.png.bak", "frame-9.png", "notes.txt"];
    for name in strangers {
        fs::write(folder.path().join(name), "mine").unwrap();
    }
    record(output(folder.path(), 30), vec![filled(SAND); 4]);
    record(output(folder.path(), 30), [gradient()]);
    let mut expected = [&strangers[..], &["frame-000001.png"]].concat();
    expected.sort_unstable();
    assert_eq!(names_in(folder.path()), expected);
    assert!(decode(&folder.path().join("frame-000001.png")) == colours_of(&gradient()));
}

#[cfg(unix)]
#[test]
fn a_link_is_written_through() {
    let folder = tempdir().unwrap();
    let real = folder.path().join("real.png");
    let link = folder.path().join("link.png");
    fs::write(&real, "old").unwrap();
    std::os::unix::fs::symlink(&real, &link).unwrap();
    record(output(&link, 30), [gradient()]);
    assert!(link.is_symlink() && decode(&real) == colours_of(&gradient()));
}
