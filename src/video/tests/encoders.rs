//! Which H.264 encoder is used, with a stand-in for ffmpeg.

use super::*;
use tempfile::tempdir;

/// Returns the options that an MP4's pictures were encoded with, or why it was refused on opening.
fn encode(listed: &str, broken: &str) -> Result<String, String> {
    let folder = tempdir().unwrap();
    let script = format!(
        "for name in {broken}; do case \"$*\" in *$name*) echo '[error] no device' >&2; exit 1;; esac; done\n\
         cat > /dev/null\n\
         case $last in pictures) echo \"$*\" > pictures;; joined) cp pictures joined;; esac"
    );
    let ffmpeg = stand_in_ffmpeg(folder.path(), listed, &script);
    let path = folder.path().join("a.mp4");
    let mut recorder = Recorder::open_with(output(&path, 30), ffmpeg).map_err(|error| {
        assert_eq!(names_in(folder.path()), ["ffmpeg"]);
        error.to_string()
    })?;
    recorder.push(filled(SAND)).unwrap();
    recorder.finish().unwrap();
    Ok(fs::read_to_string(path).unwrap())
}

#[test]
fn the_best_encoder_that_works_is_used() {
    for (listed, broken, used) in [
        ("aac h264_nvenc libopenh264 libx264", "", "libx264 -preset veryfast -crf 18 -pix_fmt"),
        ("aac h264_nvenc libopenh264", "", "libopenh264 -b:v 2000000 "),
        ("aac h264_videotoolbox", "", "h264_videotoolbox -allow_sw 1 -b:v "),
        ("aac h264_mf libx264", "libx264", "h264_mf -b:v "),
        ("aac h264_qsv h264_nvenc libopenh264", "libopenh264 h264_nvenc", "h264_qsv -b:v "),
    ] {
        let options = encode(listed, broken).unwrap();
        assert!(options.contains(&format!("-c:v {used}")), "{listed}: {options}");
    }
}

#[test]
fn without_an_encoder_that_works_the_cause_is_named_before_the_first_frame() {
    for (listed, cause) in [
        ("aac mpeg4 libx264rgb", "no `libx264`, `libopenh264`, "),
        ("libx264", "no `aac` encoder"),
        ("aac h264_nvenc libopenh264", "lists `libopenh264`, but neither"),
        ("aac h264_nvenc", "(ffmpeg failed: no device)"),
    ] {
        let error = encode(listed, "libopenh264 h264_nvenc").unwrap_err();
        assert!(error.contains(cause), "{listed}: {error}");
    }
}
