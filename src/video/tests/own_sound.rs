//! Music, voices and chapters.

use super::*;
use crate::video::{OwnSound, StepStart};
use std::process::Command;

const RATE: u32 = 10;

fn ffmpeg(before: &str, path: &Path, after: &str) -> std::process::Output {
    let mut command = Command::new("ffmpeg");
    command.args(before.split_whitespace()).arg(path).args(after.split_whitespace());
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output
}

fn tone(path: PathBuf, hertz: u32, seconds: u32) -> PathBuf {
    ffmpeg(&format!("-f lavfi -i sine=f={hertz}:d={seconds} -f wav"), &path, "");
    path
}

/// How strong one pitch is during one second.
fn strength(video: &Path, hertz: u32, second: usize) -> f64 {
    let bytes = ffmpeg("-i", video, "-f f32le -ac 1 -ar 8000 -").stdout;
    let samples = bytes.as_chunks().0.iter().map(|&it| f64::from(f32::from_le_bytes(it)));
    let turn = std::f64::consts::TAU * f64::from(hertz) / 8000.0;
    let (mut across, mut up) = (0.0, 0.0);
    for (sample, index) in samples.skip(8000 * second).zip(0..8000) {
        let (sine, cosine) = (turn * f64::from(index)).sin_cos();
        (across, up) = (across + sample * cosine, up + sample * sine);
    }
    f64::hypot(across, up) / 4000.0
}

#[test]
fn music_loops_and_ducks_under_a_clip_and_the_whole_is_levelled() {
    let folder = tempfile::tempdir().unwrap();
    let [video, music, clip] =
        ["a.mp4", "음악 -i.wav", "clip.wav"].map(|it| folder.path().join(it));
    let (music, clips) = (Some(tone(music, 300, 2)), vec![tone(clip, 1000, 3)]);
    let sound = OwnSound { music, voice: None, clips };
    let mut recorder = Recorder::open(Output { sound, ..output(&video, RATE) }).unwrap();
    assert_eq!(recorder.voices.clips, [3.0]);
    for frame in 0..12 * RATE {
        let starts = StepStart { chapter: Some("Speech".into()), clip: Some(0) };
        let starts = if frame == 4 * RATE { starts } else { StepStart::default() };
        recorder.push(Frame { starts, ..filled(SAND) }).unwrap();
    }
    let files = recorder.finish().unwrap().files;
    assert_eq!(fs::read_to_string(&files[1]).unwrap(), "0:00 A race\n0:04 Speech\n");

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
        let sound = OwnSound { voice: Some(folder.path().join(voice)), ..Default::default() };
        let output = Output { sound, ..output(&folder.path().join(video), RATE) };
        let error = Recorder::open(output).err().unwrap();
        assert!(error.is_bad_input() && error.to_string().contains(cause), "{error}");
    }
    assert_eq!(names_in(folder.path()), ["words.mp3"]);
}
