//! These need the real ffmpeg and ffprobe.

use super::*;
use crate::sound::{Cue, Sound};
use serde_json::Value;
use std::process::Command;
use tempfile::tempdir;

const NAMES: [&str; 2] = ["clip.mp4", "clip.webm"];
const SAMPLE_RATE: usize = 48_000;

/// What `program` prints for the input `path`.
fn inspect(program: &str, path: &Path, options: &str) -> Vec<u8> {
    let mut command = Command::new(program);
    command.args(["-v", "error", "-i"]).arg(path).args(options.split(' '));
    let result = command.output().expect("ffmpeg must be installed");
    assert!(result.status.success(), "{}", String::from_utf8_lossy(&result.stderr));
    result.stdout
}

fn probe(path: &Path) -> Value {
    let json = inspect("ffprobe", path, "-count_frames -show_streams -show_format -of json");
    serde_json::from_slice(&json).unwrap()
}

fn seconds(of: &Value) -> f64 {
    of["duration"].as_str().unwrap().parse().unwrap()
}

/// A step of one frame.
pub(super) fn captioned(caption: Option<&str>) -> Frame {
    Frame { caption: caption.map(str::to_owned), starts: Some(Default::default()), ..filled(SAND) }
}

#[test]
fn every_push_is_one_frame_in_its_own_colours() {
    let colours = [SAND, [0; 3], [255; 3], [46, 125, 50], [214, 69, 65], [40, 90, 200]];
    let shade = |frame: usize, x: usize, y: usize| colours[(frame / 2 + x / 64 + y / 64 * 2) % 6];
    let folder = tempdir().unwrap();
    for name in NAMES {
        let path = folder.path().join(name);
        record(output(&path, 30), (0..12).map(|frame| drawn(|x, y| shade(frame, x, y))));
        let options = "-fps_mode passthrough -sws_flags accurate_rnd+full_chroma_int \
            -f rawvideo -pix_fmt rgb24 -";
        let rgb = inspect("ffmpeg", &path, options);
        let pictures: Vec<&[Rgb]> = rgb.as_chunks().0.chunks(SIDE * SIDE).collect();
        assert_eq!(pictures.len(), 12, "{name}");
        for (frame, picture) in pictures.into_iter().enumerate() {
            for (x, y) in [(32, 32), (96, 32), (32, 96), (96, 96)] {
                let seen = picture[y * SIDE + x];
                let truth = shade(frame, x, y);
                assert!(levels_apart(seen, truth) <= 2, "{name} {frame}: {seen:?} for {truth:?}");
            }
        }
    }
}

#[test]
fn the_streams_are_tagged_and_as_long_as_the_frames() {
    let folder = tempdir().unwrap();
    for (name, video_codec, audio_codec) in [(NAMES[0], "h264", "aac"), (NAMES[1], "vp9", "opus")] {
        let path = folder.path().join(name);
        assert_eq!(record(output(&path, 7), vec![filled(SAND); 14]), [path.as_path()]);
        let facts = probe(&path);
        for (key, value) in [
            ("codec_name", video_codec),
            ("pix_fmt", "yuv420p"),
            ("color_space", "bt709"),
            ("color_primaries", "bt709"),
            ("color_range", "tv"),
            ("start_time", "0.000000"),
            ("r_frame_rate", "7/1"),
            ("nb_read_frames", "14"),
        ] {
            assert_eq!(facts["streams"][0][key], value, "{name}");
        }
        assert_eq!(facts["streams"][1]["codec_name"], audio_codec);
        assert!((seconds(&facts["format"]) - 2.0).abs() < 0.01, "{facts:#}");
    }
    assert_eq!(names_in(folder.path()), NAMES);
}

#[test]
fn an_mp4_starts_fast_and_its_sound_is_exactly_as_long() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("clip.mp4");
    record(output(&path, 25), vec![filled(SAND); 10]);
    let facts = probe(&path);
    assert_eq!([0, 1].map(|stream| seconds(&facts["streams"][stream])), [0.4, 0.4]);
    let bytes = fs::read(path).unwrap();
    let find = |name: &[u8]| bytes.windows(4).position(|window| window == name).unwrap();
    assert!(find(b"moov") < find(b"mdat"));
}

#[test]
fn a_sound_starts_with_its_frame_on_its_side_and_fades_at_the_end() {
    let folder = tempdir().unwrap();
    let mut frames = vec![filled(SAND); 28];
    frames[21].cues.push(Cue { sound: Sound::Fanfare, pan: -1.0 });
    for name in NAMES {
        let path = folder.path().join(name);
        record(output(&path, 28), frames.clone());
        let bytes = inspect("ffmpeg", &path, "-f f32le -");
        let levels: Vec<_> =
            bytes.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes).abs()).collect();
        let audio: &[[f32; 2]] = levels.as_chunks().0;
        let onset = audio.iter().position(|[left, _]| *left > 0.05).unwrap();
        let start = SAMPLE_RATE * 21 / 28;
        assert!((start..start + SAMPLE_RATE / 250).contains(&onset), "{name}: {onset}");
        assert!(audio.iter().all(|[_, right]| *right < 0.02), "{name}");
        assert!(audio[SAMPLE_RATE - 48..].iter().all(|[left, _]| *left < 0.02), "{name}");
    }
}

#[test]
fn odd_sides_are_made_even_with_a_note_only_where_the_format_needs_it() {
    let folder = tempdir().unwrap();
    let odd = Resolution { width: 129, height: 131 };
    let open = |name| {
        Recorder::open(Output { resolution: odd, ..output(&folder.path().join(name), 30) }).unwrap()
    };
    let mp4 = open("a.mp4");
    let gif = open("a.gif");
    assert_eq!(mp4.resolution(), Resolution { width: 128, height: 130 });
    assert!(mp4.notes()[0].contains("129×131 becomes 128×130"));
    assert!(gif.resolution() == odd && gif.notes().is_empty());
}

#[cfg(unix)]
#[test]
fn awkward_names_and_titles_stay_text() {
    let folder = tempdir().unwrap();
    let title = "-y \"it's\" 100%d; a=b\\ pipe:1 선인장";
    for name in ["-i 'a' \"b\" %03d 경주.mp4", "concat:a|b.WEBM"] {
        let path = folder.path().join(name);
        record(Output { title: format!("{title}\0!"), ..output(&path, 30) }, [filled(SAND)]);
        assert_eq!(names_in(folder.path()), [name]);
        assert_eq!(probe(&path)["format"]["tags"]["title"], format!("{title} !"));
        fs::remove_file(path).unwrap();
    }
}

#[test]
fn captions_are_merged_into_subtitles_beside_the_video() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("a.b.mp4");
    let srt = folder.path().join("a.b.srt");
    let captions = [Some("Swap"), Some("Swap"), None, Some("Swap"), Some("정렬 끝"), Some(" ")];
    assert_eq!(record(output(&path, 3), captions.map(captioned)), [path, srt.clone()]);
    assert_eq!(
        fs::read_to_string(srt).unwrap(),
        "1\n00:00:00,000 --> 00:00:00,667\nSwap\n\n\
         2\n00:00:01,000 --> 00:00:01,333\nSwap\n\n\
         3\n00:00:01,333 --> 00:00:01,667\n정렬 끝\n\n"
    );
}

#[test]
fn a_caption_cannot_be_read_as_markup_or_as_another_entry() {
    let folder = tempdir().unwrap();
    let caption = "<b>a < b</b> < i> {\\an8}\r\n\r\n2\n00:00:05,000 --> 00:00:06,000";
    let written = record(output(&folder.path().join("a.mp4"), 1), [captioned(Some(caption))]);
    let read_back = inspect("ffmpeg", &written[1], "-f ass -");
    let read_back = String::from_utf8(read_back).unwrap().replace('\u{2060}', "");
    assert_eq!(read_back.matches("Dialogue:").count(), 1, "{read_back}");
    assert!(read_back.contains("<b>a < b</b> < i>"), "{read_back}");
}

/// Records two frames, checks that they are there, and returns the note.
fn note_from(path: &Path, caption: Option<&str>) -> String {
    let mut recorder = Recorder::open(output(path, 30)).unwrap();
    (0..2).try_for_each(|_| recorder.push(captioned(caption))).unwrap();
    let written = recorder.finish().unwrap();
    assert_eq!(written.files, [path]);
    assert_eq!(probe(path)["streams"][0]["nb_read_frames"], "2");
    written.note.map(|note| note.to_string()).unwrap_or_default()
}

#[test]
fn older_subtitles_are_set_aside_and_not_lost() {
    let folder = tempdir().unwrap();
    let at = |name| folder.path().join(name);
    for (video, kept) in [("b.mp4", "b.srt.old"), ("b.webm", "b.srt.old2")] {
        fs::write(at("b.srt"), kept).unwrap();
        assert!(note_from(&at(video), None).ends_with(&format!("{kept}`")));
    }
    assert_eq!(note_from(&at("b.mp4"), None), "");
    assert_eq!(names_in(folder.path()), ["b.mp4", "b.srt.old", "b.srt.old2", "b.webm"]);
    for kept in ["b.srt.old", "b.srt.old2"] {
        assert_eq!(fs::read_to_string(at(kept)).unwrap(), kept);
    }
}

#[test]
fn a_video_is_not_lost_to_its_subtitles() {
    let folder = tempdir().unwrap();
    let at = |name| folder.path().join(name);
    fs::create_dir(at("a.srt")).unwrap();
    fs::write(at("b.srt"), "mine").unwrap();
    crate::files::tests::make_read_only(&at("b.srt"));
    assert!(
        note_from(&at("a.mp4"), Some("Swap"))
            .contains("subtitles or chapters could not be written")
    );
    assert!(note_from(&at("b.mp4"), Some("Swap")).ends_with("b.srt`: it is read-only"));
    assert_eq!(note_from(&at("a.mp4"), None), "");
    assert_eq!(names_in(folder.path()), ["a.mp4", "a.srt", "b.mp4", "b.srt"]);
    assert_eq!(fs::read_to_string(at("b.srt")).unwrap(), "mine");
}
