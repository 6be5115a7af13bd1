//! The window records by running `tilefarm record` in a second process. The game stays usable, and
//! the video is exactly what the command that it shows would give.

use crate::{
    files,
    game::{core::*, platform::saved_notice},
    message::{Explain, Message, message},
    progress::ProgressToken,
    scene::Scene,
    threads,
    video::Resolution,
};
use bevy::prelude::*;
use std::{
    io::{self, BufRead, BufReader, Write},
    path::PathBuf,
    process::{Child, ChildStdin, Command, Stdio},
    sync::Arc,
};

/// What to record, and how.
#[derive(Clone, Debug)]
pub struct RecordingSpec {
    pub scene: Arc<Scene>,
    pub path: PathBuf,
    pub resolution: Resolution,
    pub seconds: Option<u16>,
    pub language: Language,
    pub dark: bool,
}

#[derive(Clone, Debug)]
pub enum RecordRequest {
    Start(RecordingSpec),
    Cancel,
}

impl Request for RecordRequest {}

#[derive(Resource)]
pub struct RecordingProcess {
    path: PathBuf,
    /// The process stops and removes its files when this closes: on Cancel, or with the window.
    stdin: Option<ChildStdin>,
    job: Job<Result<(), Message>>,
}

impl RecordingSpec {
    /// What follows `tilefarm record scene SCENE.toml --output PATH`.
    fn options(&self) -> Vec<String> {
        let mut options =
            vec![format!("--resolution={}x{}", self.resolution.width, self.resolution.height)];
        options.extend(self.seconds.map(|seconds| format!("--duration={seconds}")));
        options.push(format!("--lang={}", self.language.code()));
        options.extend(self.dark.then(|| "--dark".into()));
        options
    }

    /// For a POSIX shell, or on Windows for PowerShell. A name stays text whatever it holds.
    pub fn command_line(&self, scene_file: &str) -> String {
        let is_plain = |letter: char| letter.is_alphanumeric() || "-_=./:".contains(letter);
        let quoted = |word: String| {
            if word.chars().all(is_plain) {
                word
            } else {
                format!("'{}'", word.replace('\'', if cfg!(windows) { "''" } else { r"'\''" }))
            }
        };
        let language: Vec<_> =
            [scene_file.into(), format!("--output={}", files::display_name(&self.path))]
                .into_iter()
                .chain(self.options())
                .map(quoted)
                .collect();
        format!("tilefarm record scene {}", language.join(" "))
    }
}

impl RecordingProcess {
    fn start(spec: &RecordingSpec) -> io::Result<Self> {
        let mut scene = tempfile::Builder::new().suffix(".toml").tempfile()?;
        scene.write_all(spec.scene.to_toml().map_err(io::Error::other)?.as_bytes())?;
        let mut command = Command::new(std::env::current_exe()?);
        command
            .args(["record", "scene"])
            .arg(scene.path())
            .arg("--output")
            .arg(&spec.path)
            .args(spec.options())
            .arg("--supervised")
            .env_remove("RUST_LOG");
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let stdin = child.stdin.take();
        let job = Job::start(move |token| {
            let _kept_until_the_end = scene;
            supervise(child, token)
        });
        Ok(Self { path: spec.path.clone(), stdin, job })
    }

    pub fn fraction_done(&self) -> f32 {
        self.job.token.fraction()
    }
}

/// The child prints its progress, and then a [`Message`] if it knows why it failed.
fn supervise(mut child: Child, token: &ProgressToken) -> Result<(), Message> {
    let reports = child
        .stdout
        .take()
        .into_iter()
        .flat_map(|stdout| BufReader::new(stdout).lines().map_while(Result::ok));
    let mut explained = None;
    let read_reports = || {
        for line in reports {
            match line.parse::<u16>() {
                Ok(thousandths) => token.advance_to(f32::from(thousandths) / 1000.0),
                Err(_) => explained = serde_json::from_str::<Message>(&line).ok(),
            }
        }
    };
    let ended = threads::scope(|scope| {
        threads::spawn_scoped(scope, read_reports).and_then(|()| child.wait_with_output())
    });
    let output = ended.map_err(|error| error.message())?;
    // Graphics drivers write there too, so ours is the last that begins as an error.
    let stderr = String::from_utf8_lossy(&output.stderr);
    let original = stderr
        .rsplit_once("error: ")
        .map_or(output.status.to_string(), |(_, cause)| cause.trim().into());
    let cause = explained.unwrap_or_else(|| message!("system-other", original));
    if output.status.success() { Ok(()) } else { Err(cause) }
}

pub(super) fn plugin(app: &mut App) {
    app.add_request(start_or_cancel).add_systems(Update, poll_process.in_set(Phase::Input));
}

fn start_or_cancel(
    In(request): In<RecordRequest>,
    process: Option<ResMut<RecordingProcess>>,
    mut commands: Commands,
) -> Outcome {
    match (request, process) {
        (RecordRequest::Start(spec), None) => commands
            .insert_resource(RecordingProcess::start(&spec).map_err(|error| error.message())?),
        (RecordRequest::Start(_), Some(_)) => return Err(message!("refused-already-recording")),
        (RecordRequest::Cancel, process) => process.into_iter().for_each(|mut it| it.stdin = None),
    }
    Ok(())
}

fn poll_process(
    mut process: If<ResMut<RecordingProcess>>,
    language: Res<CurrentLanguage>,
    mut activity: ResMut<Activity>,
    mut commands: Commands,
) {
    activity.poll_slowly();
    let Some(outcome) = process.job.poll().map(Result::flatten) else { return };
    debug!(?outcome, "recording ended");
    commands.request(match outcome {
        Ok(()) => saved_notice(&process.path, language.0),
        Err(_) if process.stdin.is_none() => Notice::Remark(say!(language, "recording-cancelled")),
        Err(cause) => Notice::Problem(message!("recording-failed", cause)),
    });
    commands.remove_resource::<RecordingProcess>();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_command_shown_keeps_an_awkward_name_as_text() {
        let scene = Arc::new(crate::scene::LESSONS[0].scene().unwrap());
        let path = "-it's $(100%) 경주.mp4".into();
        let spec = RecordingSpec {
            scene,
            path,
            resolution: Resolution::default(),
            seconds: Some(30),
            language: Language::Korean,
            dark: false,
        };
        let expected = r"tilefarm record scene a.toml '--output=-it'\''s $(100%) 경주.mp4' --resolution=1920x1080 --duration=30 --lang=ko";
        assert_eq!(spec.command_line("a.toml"), expected);
    }
}
