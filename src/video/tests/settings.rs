use crate::video::{Format, FrameRate, Resolution};
use std::path::Path;

#[test]
fn resolutions_are_read_up_to_4k_either_way_up() {
    for (text, width, height) in
        [("128x128", 128, 128), ("3840X2160", 3840, 2160), (" 2160 × 3840 ", 2160, 3840)]
    {
        assert_eq!(text.parse(), Ok(Resolution { width, height }));
    }
}

#[test]
fn a_refused_resolution_names_the_limit_or_the_form() {
    let refusal = |text: &str| text.parse::<Resolution>().unwrap_err().to_string();
    for text in ["127x720", "3841x2160", "2161x2161", "0x0"] {
        assert!(refusal(text).contains("128×128 to 3840×2160"), "{text}");
    }
    for text in ["", "1080p", "1920x", "-640x480", "1x2x3"] {
        assert!(refusal(text).contains("such as 1920x1080"), "{text}");
    }
}

#[test]
fn frame_rates_are_whole_and_at_most_120() {
    assert_eq!(["1", "120"].map(|text| text.parse::<FrameRate>().unwrap().get()), [1, 120]);
    for text in ["0", "121", "29.97", "fast"] {
        assert!(text.parse::<FrameRate>().unwrap_err().to_string().contains("1 to 120"), "{text}");
    }
}

#[test]
fn the_path_chooses_the_format() {
    let folder = tempfile::Builder::new().suffix(".mp4").tempdir().unwrap();
    assert_eq!(Format::of(folder.path()).unwrap(), Format::Frames);
    for (path, format) in [
        ("a.MP4", Format::Mp4),
        ("a.b.WebM", Format::WebM),
        ("a.gif", Format::Gif),
        ("a.png", Format::Png),
        ("not-there.gif/", Format::Frames),
    ] {
        assert_eq!(Format::of(Path::new(path)).unwrap(), format);
    }
}

#[test]
fn an_unknown_extension_is_refused_with_advice() {
    for (path, advice) in [
        ("a.mp3", "did you mean `mp4`?"),
        ("a.avi", "mp4, webm, gif, png"),
        ("race", "end it in .mp4"),
    ] {
        let error = Format::of(Path::new(path)).unwrap_err();
        assert!(error.to_string().contains(advice) && error.is_bad_input(), "{error}");
    }
}
