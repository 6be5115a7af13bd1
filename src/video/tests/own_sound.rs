//! Music, voices and chapters.

use super::*;
use crate::video::{StepStart, UserSounds};
use std::process::Command;

const RATE: u32 = 10;

fn ffmpeg(before: &str, path: &Path, after: &str) -> std::process::Output {
    let mut command = Command::new("ffmpeg");
    command.args(before.split_whitespace()).arg(path).args(after.split_whitespace());
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output
}

pub(super) fn tone(path: PathBuf, hertz: u32, seconds: u32) -> PathBuf {
    ffmpeg(&format!("-f lavfi -i sine=f={hertz}:d={seconds} -f wav"), &path, "");
    path
}

/// How strong one pitch is during one second.
fn strength(video: &Path, hertz: u32, second: usize) -> f64 {
    let bytes = ffmpeg("-i", video, "-f f32le -ac 1 -ar 8000 -").stdout;
    let samples = bytes.as_chunks().0.iter().map(|&it| f64::from(f32::from_le_bytes(it)));
    let turn = std::f64::consts::TAU * f64::from(hertz) / 8000.0;
    let mut across = 0.0;
    let mut up = 0.0;
    for (sample, index) in samples.skip(8000 * second).zip(0..8000) {
        let (sine, cosine) = (turn * f64::from(index)).sin_cos();
        across += sample * cosine;
        up += sample * sine;
    }
    f64::hypot(across, up) / 4000.0
}

#[test]
fn music_loops_and_ducks_under_a_clip_and_the_whole_is_levelled() {
    let folder = tempfile::tempdir().unwrap();
    let [video, music, clip] =
        ["a.mp4", "음악 -i.wav", "clip.wav"].map(|it| folder.path().join(it));
    let music = Some(tone(music, 300, 2));
    let clips = vec![tone(clip, 1000, 3)];
    let sound = UserSounds { music, voice: None, clips };
    let mut recorder = Recorder::open(Output { sound, ..output(&video, RATE) }).unwrap();
    assert_eq!(recorder.voices.clips, [3.0]);
    for frame in 0..12 * RATE {
        let starts = StepStart { chapter: Some("Speech".into()), clip: Some(0) };
        let starts = (frame == 4 * RATE).then_some(starts);
        recorder.push(Frame { starts, ..filled(SAND) }).unwrap();
    }
    let written = recorder.finish().unwrap();
    assert_eq!(written.files, [video.as_path()]);
    assert!(written.note.unwrap().to_string().contains("3 or more, of at least 10 seconds"));

    let [before, during, after] = [2, 5, 9].map(|second| strength(&video, 300, second));
    assert!(
        during < before / 2.5 && (after / before - 1.0).abs() < 0.2,
        "{before} {during} {after}"
    );
    let [before, during, after] = [3, 4, 8].map(|second| strength(&video, 1000, second));
    assert!(during > 0.1 && before + after < 0.01, "{before} {during} {after}");
    let log = String::from_utf8(ffmpeg("-i", &video, "-af ebur128 -f null -").stderr).unwrap();
    let loudness = log.rsplit_once("I:").unwrap().1.split_whitespace().next().unwrap();
    assert!((loudness.parse::<f64>().unwrap() + 14.0).abs() < 1.0, "{loudness}");
}

#[test]
fn a_sound_that_cannot_be_used_is_refused_before_any_frame() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("words.mp3"), "no sound").unwrap();
    for (video, voice, cause) in [
        ("a.mp4", "lost.wav", "lost.wav"),
        ("a.webm", "words.mp3", "words.mp3` cannot be read as sound"),
        ("a.gif", "words.mp3", "has no sound"),
    ] {
        let sound = UserSounds { voice: Some(folder.path().join(voice)), ..Default::default() };
        let output = Output { sound, ..output(&folder.path().join(video), RATE) };
        let error = Recorder::open(output).err().unwrap();
        assert!(error.is_bad_input() && error.to_string().contains(cause), "{error}");
    }
    assert_eq!(names_in(folder.path()), ["words.mp3"]);
}

/// Records five seconds with `voice`, and returns the length that was found for it.
fn record_voice(voice: &Path, video: &Path) -> f64 {
    let sound = UserSounds { voice: Some(voice.to_owned()), ..Default::default() };
    let mut recorder = Recorder::open(Output { sound, ..output(video, 1) }).unwrap();
    let seconds = recorder.voices.whole.unwrap();
    (0..5).try_for_each(|_| recorder.push(filled(SAND))).unwrap();
    recorder.finish().unwrap();
    seconds
}

#[test]
fn joined_padded_and_piped_sounds_and_broken_cover_art_are_heard_to_their_end() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    let made = |options: &str, name: &str| {
        ffmpeg(&format!("-f lavfi -i {options}"), &at(name), "");
        fs::read(at(name)).unwrap()
    };
    let low = made("sine=f=300:d=2:r=22050", "low.mp3");
    let high = made("sine=f=1000:d=2", "high.mp3");
    let whole = made("sine=f=1000:d=4", "whole.mp3");
    let mut cover =
        made("sine=f=1000:d=4 -f lavfi -i color=s=32x32:d=0.04 -map 0 -map 1", "art.mp3");
    let header = cover.windows(4).position(|bytes| bytes == b"IHDR").unwrap();
    cover[header] = b'X';
    let piped = ffmpeg("-f lavfi -i sine=f=1000:d=4 -f wav", Path::new("-"), "").stdout;
    for (name, bytes) in [
        ("joined.mp3", [&high[..], &high].concat()),
        ("two-rates.mp3", [low, high].concat()),
        ("padded.mp3", [whole, vec![0; 20_000]].concat()),
        ("cover.mp3", cover),
        ("piped.wav", piped),
    ] {
        fs::write(at(name), bytes).unwrap();
        let seconds = record_voice(&at(name), &at("a.mp4"));
        assert!((3.99..4.2).contains(&seconds), "{name}: {seconds}");
        assert!(strength(&at("a.mp4"), 1000, 3) > 0.1, "{name}");
    }
}

#[cfg(unix)]
#[test]
fn a_voice_may_come_through_a_pipe() {
    let folder = tempfile::tempdir().unwrap();
    let [pipe, video] = ["pipe", "a.mp4"].map(|name| folder.path().join(name));
    let bytes = fs::read(tone(folder.path().join("a.wav"), 1000, 2)).unwrap();
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let written_to = pipe.clone();
    std::thread::spawn(move || fs::write(written_to, bytes));
    assert_eq!(record_voice(&pipe, &video), 2.0);
    assert!(strength(&video, 1000, 1) > 0.1);
}

#[cfg(unix)]
#[test]
fn ten_minutes_of_sound_take_little_disk_for_a_short_film() {
    let folder = tempfile::tempdir().unwrap();
    let long = folder.path().join("long.wav");
    ffmpeg("-f lavfi -i sine=d=600:r=8000", &long, "");
    // No file that ffmpeg writes may pass 4,000 blocks, which is 4 MB at most.
    let limited = "ulimit -f 4000; exec ffmpeg \"$@\"";
    let ffmpeg = stand_in_ffmpeg(folder.path(), "libx264 aac", limited);
    let sound =
        UserSounds { music: Some(long.clone()), voice: Some(long.clone()), clips: vec![long] };
    let video = folder.path().join("a.mp4");
    let mut recorder = Recorder::open_with(Output { sound, ..output(&video, 1) }, ffmpeg).unwrap();
    assert_eq!(recorder.voices.whole, Some(600.0));
    let starts = Some(StepStart { chapter: None, clip: Some(0) });
    recorder.push(Frame { starts, ..filled(SAND) }).unwrap();
    recorder.push(filled(SAND)).unwrap();
    recorder.finish().unwrap();
    assert!(strength(&video, 440, 0) > 0.05);
}
