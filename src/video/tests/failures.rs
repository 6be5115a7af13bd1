//! Whatever goes wrong, the folder is left as it was found.

use super::*;
use crate::{
    files::tests::make_read_only,
    video::{Encoder, Picture, VideoError, Written, movie::Ffmpeg},
};
use tempfile::{TempDir, tempdir};

/// A folder that holds an earlier recording.
struct Earlier {
    folder: TempDir,
    name: &'static str,
}

impl Earlier {
    fn called(name: &'static str) -> Self {
        let earlier = Self { folder: tempdir().unwrap(), name };
        fs::write(earlier.path(), "earlier").unwrap();
        earlier
    }

    fn path(&self) -> PathBuf {
        self.folder.path().join(self.name)
    }

    fn assert_untouched(&self) {
        assert_eq!(names_in(self.folder.path()), [self.name]);
        assert_eq!(fs::read_to_string(self.path()).unwrap(), "earlier");
    }
}

fn give_up(path: &Path) {
    let mut recorder = Recorder::open(output(path, 30)).unwrap();
    for level in 0..8 {
        recorder.push(Frame { caption: Some("Hello".to_owned()), ..filled([level; 3]) }).unwrap();
    }
}

#[test]
fn giving_up_leaves_the_earlier_file() {
    for name in ["a.mp4", "a.webm", "a.gif", "a.png"] {
        let earlier = Earlier::called(name);
        give_up(&earlier.path());
        earlier.assert_untouched();
    }
}

#[test]
fn giving_up_leaves_the_earlier_frames_and_makes_no_folder() {
    let folder = tempdir().unwrap();
    record(output(folder.path(), 30), [filled(SAND)]);
    let frame = folder.path().join("frame-000001.png");
    let earlier = fs::read(&frame).unwrap();
    give_up(folder.path());
    give_up(&folder.path().join("new/"));
    assert_eq!(names_in(folder.path()), ["frame-000001.png"]);
    assert_eq!(fs::read(frame).unwrap(), earlier);
}

#[test]
fn a_frame_of_the_wrong_size_and_an_empty_recording_are_refused() {
    let earlier = Earlier::called("a.gif");
    let mut recorder = Recorder::open(output(&earlier.path(), 30)).unwrap();
    let pushed = recorder.push(Frame { pixels: Arc::new(vec![0; 12]), ..filled(SAND) });
    assert!(matches!(pushed, Err(VideoError::FrameSize { found: 12, .. })));
    assert!(matches!(recorder.finish(), Err(VideoError::NoFrames)));
    earlier.assert_untouched();
}

#[test]
fn an_unwritable_path_is_refused_on_opening() {
    let earlier = Earlier::called("a.gif");
    make_read_only(&earlier.path());
    let too_long = format!("{}.png", "a".repeat(300));
    for (name, advice) in [
        ("missing/a.mp4", "make its folder first"),
        ("a.gif", "read-only"),
        ("a.gif/b.png", "choose another"),
        ("a.gif/", "choose another"),
        (&too_long, "choose another"),
    ] {
        let error = Recorder::open(output(&earlier.folder.path().join(name), 30)).err().unwrap();
        let message = error.to_string();
        assert!(
            error.is_bad_input() && message.contains(name) && message.contains(advice),
            "{error}"
        );
    }
    earlier.assert_untouched();
}

#[test]
fn a_read_only_frame_is_refused_on_opening() {
    let earlier = Earlier::called("frame-000009.png");
    make_read_only(&earlier.path());
    let error = Recorder::open(output(earlier.folder.path(), 30)).err().unwrap().to_string();
    assert!(error.contains("frame-000009.png`: it is read-only"), "{error}");
    earlier.assert_untouched();
}

#[cfg(unix)]
#[test]
fn a_replaced_recording_keeps_its_permissions() {
    use std::os::unix::fs::PermissionsExt;
    let earlier = Earlier::called("a.gif");
    fs::set_permissions(earlier.path(), PermissionsExt::from_mode(0o600)).unwrap();
    record(output(&earlier.path(), 30), [filled(SAND)]);
    assert!(fs::read(earlier.path()).unwrap().starts_with(b"GIF"));
    assert_eq!(earlier.path().metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn an_encoder_that_panics_ends_the_recording_with_an_error() {
    /// An encoder that panics at its first frame.
    struct Broken;

    impl Encoder for Broken {
        fn encode(&mut self, _: &Frame, _: Picture) -> Result<(), VideoError> {
            panic!("boom")
        }

        fn finish(self: Box<Self>) -> Result<Written, VideoError> {
            Ok(PathBuf::new().into())
        }
    }

    let resolution = output(Path::new(""), 30).resolution;
    let mut recorder = Recorder::start(Box::new(Broken), resolution, Vec::new()).unwrap();
    let error = (0..60).try_for_each(|_| recorder.push(filled(SAND))).unwrap_err();
    assert_eq!(error.to_string(), "The work stopped because of a fault in Tilefarm: boom");
}

#[test]
fn a_missing_ffmpeg_is_reported_on_opening_and_only_where_it_is_needed() {
    let earlier = Earlier::called("a.mp4");
    let open = |path: &Path| Recorder::open_with(output(path, 30), Ffmpeg(path.join("nothing")));
    let error = open(&earlier.path()).err().unwrap();
    assert!(error.to_string().contains("apt install ffmpeg") && !error.is_bad_input(), "{error}");
    assert!(open(&earlier.path().with_extension("gif")).is_ok());
    earlier.assert_untouched();
}

#[cfg(unix)]
mod with_a_stand_in_ffmpeg {
    use super::*;

    /// Why recording fails with an ffmpeg that has the MP4 encoders and otherwise runs `script`.
    fn failure_of(name: &'static str, script: &str) -> String {
        let home = tempdir().unwrap();
        let script = format!("case \"$*\" in *'-f null'*) cat > /dev/null; exit;; esac\n{script}");
        let ffmpeg = stand_in_ffmpeg(home.path(), "libx264 aac", &script);
        let earlier = Earlier::called(name);
        let frame = Frame { caption: Some("Hello".to_owned()), ..filled(SAND) };
        let opened = Recorder::open_with(output(&earlier.path(), 30), ffmpeg);
        let error = opened
            .and_then(|mut recorder| {
                (0..60).try_for_each(|_| recorder.push(frame.clone()))?;
                recorder.finish()
            })
            .unwrap_err();
        earlier.assert_untouched();
        assert!(!error.is_bad_input());
        error.to_string()
    }

    #[test]
    fn a_missing_encoder_is_named() {
        assert!(failure_of("a.webm", "").contains("no `libvpx-vp9` encoder"));
    }

    #[test]
    fn an_encoder_that_dies_is_quoted() {
        let script = "echo half > $last; echo '[fatal] out of memory' >&2; exit 1";
        assert_eq!(failure_of("a.mp4", script), "ffmpeg failed: out of memory");
    }

    #[test]
    fn an_encoder_that_is_killed_or_stops_early_is_noticed() {
        assert!(failure_of("a.mp4", "echo half > $last; kill -9 $$").contains("signal: 9"));
        assert!(failure_of("a.mp4", "echo half > $last").contains("before the last frame"));
    }

    #[test]
    fn an_encoder_that_floods_its_errors_does_not_stall() {
        let script = "yes '[error] again' | head -n 50000 >&2; cat > $last; exit 1";
        assert_eq!(failure_of("a.mp4", script), "ffmpeg failed: again; again; again; again");
    }

    #[test]
    fn a_disk_that_fills_at_the_very_end_is_a_failure_even_with_status_0() {
        let script = "cat > $last; case \"$*\" in *copy*) echo '[error] No space left' >&2;; esac";
        assert_eq!(failure_of("a.mp4", script), "ffmpeg failed: No space left");
    }
}
