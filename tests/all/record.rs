//! Recording, with no display, checked by decoding what it wrote.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Output, Stdio},
};

const SMALL: [&str; 4] = ["--resolution", "480x270", "--lang", "en"];

fn tilefarm(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tilefarm"));
    command.arg("record").args(arguments.split(' ')).args(SMALL).current_dir(folder);
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

fn succeeds(command: &mut Command) -> Vec<u8> {
    let Output { status, stdout, stderr } =
        command.output().expect("ffmpeg is missing: scripts/test installs it");
    assert!(status.success(), "{command:?}: {}", String::from_utf8_lossy(&stderr));
    stdout
}

/// Returns what ffmpeg decodes from the file, with the output options in `as_what`.
fn decoded(path: &Path, as_what: &str) -> Vec<u8> {
    succeeds(
        Command::new("ffmpeg")
            .args(["-v", "error", "-i"])
            .arg(path)
            .args(as_what.split(' '))
            .arg("-"),
    )
}

fn frames(path: &Path) -> Vec<Vec<u8>> {
    decoded(path, "-f rawvideo -pix_fmt rgb24 -fps_mode passthrough")
        .chunks(480 * 270 * 3)
        .map(<[u8]>::to_vec)
        .collect()
}

/// Returns the median x of the pixels that have this colour.
fn where_is(frame: &[u8], colour: [u8; 3]) -> usize {
    let is_it = |pixel: &[u8]| {
        pixel.iter().zip(colour).all(|(&channel, wanted)| channel.abs_diff(wanted) <= 5)
    };
    let mut columns: Vec<_> = frame
        .chunks(3)
        .enumerate()
        .filter(|(_, pixel)| is_it(pixel))
        .map(|(index, _)| index % 480)
        .collect();
    assert!(columns.len() > 10, "{colour:?} is not in the picture");
    columns.sort_unstable();
    columns[columns.len() / 2]
}

#[test]
fn a_race_has_its_exact_length_and_sound_and_ends_on_the_sorted_field() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("row.txt"), "7 5 4 2").unwrap();
    let name = "-it's 100%: \"경주\".mp4";
    succeeds(
        tilefarm(
            folder.path(),
            "race row.txt --strategy bubble --show field --duration 4 --fps 25 --title {50%'",
        )
        .args(["-o", name]),
    );
    let video = folder.path().join(name);

    let frames = frames(&video);
    assert_eq!(frames.len(), 100);
    let green_of_2_4_5_and_7 = [[152, 212, 100], [99, 188, 95], [76, 175, 96], [42, 149, 103]];
    let order = |frame| green_of_2_4_5_and_7.map(|green| where_is(frame, green));
    assert!(order(&frames[0]).iter().rev().is_sorted() && order(&frames[99]).is_sorted());
    // No frame is blank: each has the green of the 7 somewhere.
    frames.iter().for_each(|frame| _ = where_is(frame, green_of_2_4_5_and_7[3]));

    let audio = decoded(&video, "-f s16le -ac 1 -ar 8000");
    let levels: Vec<_> = audio
        .as_chunks()
        .0
        .iter()
        .map(|&sample| i16::from_le_bytes(sample).unsigned_abs())
        .collect();
    assert!(levels.len().abs_diff(32_000) < 400, "{}", levels.len());
    let first_sound = levels.iter().position(|&level| level > 300).unwrap() * 25 / 8000;
    let differs = |frame: &Vec<u8>| {
        frame.iter().zip(&frames[0]).filter(|(now, then)| now.abs_diff(**then) > 60).count() > 20
    };
    assert!(first_sound > 3 && first_sound.abs_diff(frames.iter().position(differs).unwrap()) <= 1);
    assert!((2_000..30_000).contains(levels.iter().max().unwrap()));
}

#[test]
fn the_same_command_gives_the_same_frames_and_the_png_is_the_last() {
    let folder = tempfile::tempdir().unwrap();
    for output in ["one/", "two/", "last.png"] {
        succeeds(
            tilefarm(folder.path(), "race --size 6 --seed 3 --duration 3 --fps 10")
                .args(["-o", output]),
        );
    }
    let pictures = |name: &str| frames(&folder.path().join(name));
    let one = pictures("one/frame-%06d.png");
    assert!(one.len() == 30 && one[5] != one[15]);
    assert!(one == pictures("two/frame-%06d.png") && one[29] == pictures("last.png")[0]);
}

#[test]
fn a_lesson_has_subtitles_with_its_figures() {
    let folder = tempfile::tempdir().unwrap();
    let written = succeeds(&mut tilefarm(
        folder.path(),
        "lesson turtle --duration 3 --fps 10 --output=turtle.webm",
    ));
    assert_eq!(written, b"turtle.webm\nturtle.srt\n");
    let subtitles = std::fs::read_to_string(folder.path().join("turtle.srt")).unwrap();
    assert_eq!(subtitles.matches(" --> ").count(), 6, "{subtitles}");
    assert!(subtitles.contains("11 passes against 3"));
}

#[test]
fn what_cannot_work_is_refused_with_its_cause_and_nothing_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let scripts = tempfile::tempdir().unwrap();
    let broken = scripts.path().join("broken.py");
    std::fs::write(&broken, "move(East)\nmvoe(East)").unwrap();
    let spinning = scripts.path().join("spin.py");
    std::fs::write(&spinning, "while True:\n    pass").unwrap();
    for (arguments, status, cause) in [
        (
            format!("race --output=race.gif --strategy {}", spinning.display()).as_str(),
            2,
            "spin.py:",
        ),
        ("race --output=race.mp5", 2, "mp4"),
        ("race --output=missing/race.gif", 2, "missing"),
        ("race --output=race.mp4", 1, "ffmpeg"),
        ("race --output=race.gif --fps 121", 2, "120"),
        ("race --output=race.gif --duration 0", 2, "more than 0"),
        ("lesson turtel --output=race.gif", 2, "did you mean `turtle`?"),
        (&format!("race --output=race.gif --strategy {}", broken.display()), 2, "broken.py:2:1"),
    ] {
        let output =
            tilefarm(folder.path(), arguments).env("PATH", scripts.path()).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(status)
                && message.contains(cause)
                && output.stdout.is_empty(),
            "{arguments}: {message}"
        );
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_cancelled_recording_leaves_the_older_file_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("race.mp4"), "older").unwrap();
    let mut command = tilefarm(folder.path(), "race --duration 600 --output=race.mp4 --supervised");
    let mut recording =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut progress = BufReader::new(recording.stdout.take().unwrap()).lines();
    assert_eq!(progress.next().unwrap().unwrap(), "1");
    drop(recording.stdin.take());
    assert_eq!(recording.wait().unwrap().code(), Some(1));
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    assert_eq!(std::fs::read_to_string(folder.path().join("race.mp4")).unwrap(), "older");
}

fn folder_with_scene(steps: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let scene = format!("version = 1\ntitle = 'Mine'\n[[step]]\n{steps}");
    std::fs::write(folder.path().join("a.toml"), scene).unwrap();
    folder
}

#[test]
fn a_film_past_the_limit_is_refused_unless_it_is_given_a_length_or_is_a_still() {
    let slow = folder_with_scene("size = 32\nspeed = 0.1");
    let usual = folder_with_scene("size = 32");
    let refused = tilefarm(slow.path(), "scene a.toml -o a.gif").output().unwrap();
    let message = String::from_utf8_lossy(&refused.stderr);
    assert_eq!(refused.status.code(), Some(2), "{message}");
    assert!(message.contains("a.toml: line 3, column 1: the video would last 1"), "{message}");
    assert_eq!(slow.path().read_dir().unwrap().count(), 1);

    succeeds(&mut tilefarm(slow.path(), "scene a.toml --duration 1 --fps 3 -o a/"));
    assert_eq!(slow.path().join("a").read_dir().unwrap().count(), 3);
    let [slow, usual] = [slow, usual].map(|folder| {
        succeeds(&mut tilefarm(folder.path(), "scene a.toml -o a.png"));
        frames(&folder.path().join("a.png"))
    });
    assert!(slow.len() == 1 && slow == usual);
}

#[test]
fn a_doubtful_scene_is_recorded_with_a_note_and_despite_its_subtitles() {
    let folder = folder_with_scene("size = 8\nfrom = 30\nto = 5\ncaption = 'Look'");
    std::fs::create_dir(folder.path().join("a.srt")).unwrap();
    let mut command = tilefarm(folder.path(), "scene a.toml --duration 1 --fps 3 -o a.mp4");
    let Output { status, stdout, stderr } = command.output().unwrap();
    let notes = String::from_utf8_lossy(&stderr);
    assert!(status.success() && stdout == b"a.mp4\n", "{notes}");
    assert!(notes.contains("note: a.toml: line 6, column 6: this step starts at `30`"), "{notes}");
    assert!(notes.contains("note: the video is complete, but its subtitles"), "{notes}");
    assert_eq!(frames(&folder.path().join("a.mp4")).len(), 3);
}

#[test]
fn a_character_that_no_font_has_is_named_and_nothing_else_is_printed() {
    let folder = tempfile::tempdir().unwrap();
    let scene = "version = 1\ntitle = ''\n[[step]]\nsize = 2\nheading = 'Աբ \u{10fffd}'";
    std::fs::write(folder.path().join("a.toml"), scene).unwrap();
    let output = tilefarm(folder.path(), "scene a.toml -o a.png").output().unwrap();
    let notes = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && notes.lines().count() == 1, "{notes}");
    assert!(notes.contains("boxes: \u{10fffd} (U+10FFFD). "), "{notes}");
}

/// Sends `signal` to a recording under way, and returns its status and the names that it left.
/// `handling` is an option of `env`, so that it does not matter how the tests were started.
#[cfg(target_os = "linux")]
fn signalled(handling: &str, signal: &str, seconds: u32) -> (Option<i32>, Vec<std::ffi::OsString>) {
    let folder = tempfile::tempdir().unwrap();
    let arguments = format!("record race --duration {seconds} --fps 10 -o a.gif --supervised");
    let mut command = Command::new("env");
    command.args([handling, env!("CARGO_BIN_EXE_tilefarm")]).args(arguments.split(' ')).args(SMALL);
    command.current_dir(&folder).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut recording = command.spawn().unwrap();
    // Waiting would close the input, which cancels a recording too.
    let _input = recording.stdin.take();
    let mut progress = BufReader::new(recording.stdout.take().unwrap()).lines();
    progress.next().unwrap().unwrap();
    succeeds(Command::new("sh").args(["-c", &format!("kill -{signal} {}", recording.id())]));
    progress.for_each(drop);
    let status = recording.wait().unwrap().code();
    (status, folder.path().read_dir().unwrap().map(|entry| entry.unwrap().file_name()).collect())
}

#[cfg(target_os = "linux")]
#[test]
fn a_signal_to_stop_leaves_nothing_behind_but_nohup_is_obeyed() {
    for signal in ["INT", "TERM", "HUP"] {
        assert_eq!(signalled("--default-signal", signal, 600), (Some(1), vec![]), "{signal}");
    }
    assert_eq!(signalled("--ignore-signal=HUP", "HUP", 3), (Some(0), vec!["a.gif".into()]));
}

#[test]
fn a_range_of_steps_lasts_as_long_as_its_voices_and_has_its_chapters() {
    let folder = tempfile::tempdir().unwrap();
    let mut tone = Command::new("ffmpeg");
    succeeds(tone.args("-f lavfi -i sine=d=12 a.wav".split(' ')).current_dir(folder.path()));
    let step = |name| {
        format!("[[step]]\nheading = '{name}'\nline = '2 2'\nslides = 'left'\nvoice = 'a.wav'\n")
    };
    let scene =
        format!("version = 1\ntitle = 'x'\n{}", ["One", "Two", "Three", "Four"].map(step).concat());
    std::fs::write(folder.path().join("a.toml"), scene).unwrap();
    succeeds(&mut tilefarm(folder.path(), "scene a.toml --steps 2-4 --fps 2 -o a.mp4"));
    assert_eq!(frames(&folder.path().join("a.mp4")).len(), 72);
    let chapters = std::fs::read_to_string(folder.path().join("a.chapters.txt")).unwrap();
    assert_eq!(chapters, "0:00 Two\n0:12 Three\n0:24 Four\n");

    for (arguments, cause) in [
        ("scene a.toml --steps 5 -o b.mp4", "there is no step 5"),
        ("scene a.toml --music lost.mp3 -o b.mp4", "lost.mp3"),
        ("game --seed 1 --players random,best -o b.mp4", "best"),
        ("race --seed 1 --names Ann -o b.mp4", "one for each lane"),
    ] {
        assert_refused(&mut tilefarm(folder.path(), arguments), cause);
    }
}

#[test]
fn players_have_their_colours_and_an_upright_video_keeps_its_edges_clear() {
    let folder = tempfile::tempdir().unwrap();
    let arguments = "game --seed 1 --players random,corner --colours #0000ff,#ff00ff -o a.png";
    succeeds(&mut tilefarm(folder.path(), arguments));
    let frame = frames(&folder.path().join("a.png")).remove(0);
    assert_ne!(where_is(&frame, [0, 0, 255]), where_is(&frame, [255, 0, 255]));

    // Only the desert is the same in two films that have nothing else in common.
    let [one, other] = ["--seed 1", "--size 30x1 --seed 2 --strategy bubble"].map(|race| {
        let mut upright = Command::new(env!("CARGO_BIN_EXE_tilefarm"));
        upright.args(format!("record race {race} --resolution 270x480 -o b.png").split(' '));
        succeeds(upright.current_dir(folder.path()));
        decoded(&folder.path().join("b.png"), "-f rawvideo -pix_fmt rgb24")
    });
    let rows = one.chunks(270 * 3).zip(other.chunks(270 * 3));
    let differs: Vec<_> = rows.map(|(one, other)| one != other).collect();
    assert!(!differs[..42].contains(&true) && !differs[404..].contains(&true));
    assert!(differs.contains(&true));
}

#[track_caller]
fn assert_refused(command: &mut Command, cause: &str) {
    let Output { status, stderr, .. } = command.output().unwrap();
    let error = String::from_utf8_lossy(&stderr);
    assert!(status.code() == Some(2) && error.contains(cause), "{command:?}: {error}");
}

#[test]
fn no_input_is_replaced_by_the_output() {
    let folder = folder_with_scene(
        "size = 2\nvoice = 'talk.mp4'\n[[step]]\nsize = 2\nstrategies = ['main.py']",
    );
    let at = |name: &str| folder.path().join(name);
    let mut tone = Command::new("ffmpeg");
    succeeds(tone.args("-f lavfi -i sine=d=1 talk.mp4".split(' ')).current_dir(&folder));
    std::fs::write(at("main.py"), "import helper").unwrap();
    std::fs::write(at("helper.py"), "move(East)").unwrap();
    std::fs::write(at("row.png"), "2 1").unwrap();
    std::fs::hard_link(at("a.toml"), at("scene.gif")).unwrap();
    std::fs::hard_link(at("helper.py"), at("helper.gif")).unwrap();
    for (arguments, output) in [
        ("race --seed 1 --voice talk.mp4", "talk.mp4"),
        ("race --seed 1 --music talk.mp4", "./talk.mp4"),
        ("race row.png", "row.png"),
        ("race --seed 1 --strategy main.py", "helper.gif"),
        ("scene a.toml", "talk.mp4"),
        ("scene a.toml --steps 2", "talk.mp4"),
        ("scene a.toml", "scene.gif"),
        ("scene a.toml", "helper.gif"),
    ] {
        let before = std::fs::read(at(output)).unwrap();
        assert_refused(tilefarm(folder.path(), arguments).args(["-o", output]), "would replace");
        assert_eq!(std::fs::read(at(output)).unwrap(), before);
    }
    let row = std::fs::File::open(at("row.png")).unwrap();
    assert_refused(tilefarm(folder.path(), "race - -o row.png").stdin(row), "standard input");
}

#[test]
fn recording_again_replaces_only_what_was_recorded() {
    let folder = folder_with_scene("size = 2\ncaption = 'Look'");
    let at = |name: &str| folder.path().join(name);
    let record =
        |options: &str| tilefarm(folder.path(), &format!("scene a.toml --fps 3 {options}"));
    std::fs::write(at("a.srt"), "mine").unwrap();
    // The window learns of the renaming from a line of JSON.
    let mut supervised = record("--duration 2 -o a.mp4 --supervised");
    supervised.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut recording = supervised.spawn().unwrap();
    // Waiting would close the input, which cancels a recording.
    let _input = recording.stdin.take();
    let reports = String::from_utf8(recording.wait_with_output().unwrap().stdout).unwrap();
    assert!(reports.contains("video-side-file-set-aside"), "{reports}");
    succeeds(&mut record("--duration 1 -o a.mp4"));
    assert_eq!(std::fs::read_to_string(at("a.srt.old")).unwrap(), "mine");
    assert!(std::fs::read_to_string(at("a.srt")).unwrap().contains("Look"));
    assert!(!at("a.srt.old2").exists());

    succeeds(&mut record("--duration 2 -o frames/"));
    succeeds(&mut record("--duration 1 -o frames/"));
    assert_eq!(at("frames").read_dir().unwrap().count(), 3);
    std::fs::write(at("frames/frame-000050.png"), "mine").unwrap();
    assert_refused(&mut record("--duration 1 -o frames/"), "frame-000050.png");
    assert_eq!(at("frames").read_dir().unwrap().count(), 4);
}

#[test]
fn a_running_count_gives_at_most_one_subtitle_a_second() {
    let folder = folder_with_scene("size = 8\nheading = 'x'\ncaption = 'Swaps: {swaps-so-far}'");
    succeeds(&mut tilefarm(folder.path(), "scene a.toml --duration 6 --fps 10 -o a.mp4"));
    let subtitles = std::fs::read_to_string(folder.path().join("a.srt")).unwrap();
    assert!((2..=6).contains(&subtitles.matches(" --> ").count()), "{subtitles}");
}
