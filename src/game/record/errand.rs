//! A recording that the window has sent a second copy of the program to make. The game stays
//! usable, and the video is exactly what the command that it shows would give.

use crate::{
    files,
    game::{
        Phase,
        job::Job,
        notice::Notice,
        words::{Words, say},
    },
    language::Language,
    message::{Explain, Message, message},
    progress::ProgressToken,
    scene::Scene,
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
pub(in crate::game) struct Order {
    pub(in crate::game) scene: Arc<Scene>,
    pub(in crate::game) path: PathBuf,
    pub(in crate::game) resolution: Resolution,
    pub(in crate::game) seconds: Option<u16>,
    pub(in crate::game) language: Language,
    pub(in crate::game) dark: bool,
}

#[derive(Event, Clone, Debug)]
pub(in crate::game) enum RecordAction {
    Start(Order),
    Cancel,
    Screenshot,
}

#[derive(Resource)]
pub(in crate::game) struct Errand {
    name: String,
    /// The copy gives up, and clears up, when this closes: on Cancel, or when the window goes.
    leash: Option<ChildStdin>,
    job: Job<Result<(), Message>>,
}

impl Order {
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
    pub(in crate::game) fn command_line(&self, scene_file: &str) -> String {
        let is_plain = |letter: char| letter.is_alphanumeric() || "-_=./:".contains(letter);
        let quoted = |word: String| {
            if word.chars().all(is_plain) {
                word
            } else {
                format!("'{}'", word.replace('\'', if cfg!(windows) { "''" } else { r"'\''" }))
            }
        };
        let words: Vec<_> =
            [scene_file.into(), format!("--output={}", files::display_name(&self.path))]
                .into_iter()
                .chain(self.options())
                .map(quoted)
                .collect();
        format!("tilefarm record scene {}", words.join(" "))
    }
}

impl Errand {
    fn start(order: &Order) -> io::Result<Self> {
        let mut scene = tempfile::Builder::new().suffix(".toml").tempfile()?;
        scene.write_all(order.scene.to_toml().map_err(io::Error::other)?.as_bytes())?;
        let mut command = Command::new(std::env::current_exe()?);
        command
            .args(["record", "scene"])
            .arg(scene.path())
            .arg("--output")
            .arg(&order.path)
            .args(order.options())
            .arg("--supervised")
            .env_remove("RUST_LOG");
        let mut copy =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let leash = copy.stdin.take();
        let job = Job::metered(move |token| {
            let _kept_until_the_end = scene;
            supervise(copy, token)
        });
        Ok(Self { name: files::display_name(&order.path), leash, job })
    }

    pub(in crate::game) fn fraction_done(&self) -> f32 {
        self.job.token().fraction()
    }
}

/// The copy prints its progress, and then a [`Message`] if it knows why it failed.
fn supervise(mut copy: Child, token: &ProgressToken) -> Result<(), Message> {
    let reports = copy
        .stdout
        .take()
        .into_iter()
        .flat_map(|stdout| BufReader::new(stdout).lines().map_while(Result::ok));
    let mut explained = None;
    let ended = std::thread::scope(|scope| {
        scope.spawn(|| {
            for line in reports {
                match line.parse::<u16>() {
                    Ok(thousandths) => token.advance_to(f32::from(thousandths) / 1000.0),
                    Err(_) => explained = serde_json::from_str::<Message>(&line).ok(),
                }
            }
        });
        copy.wait_with_output()
    });
    let output = ended.map_err(|error| error.message())?;
    // Graphics drivers write there too, so ours is the last that begins as an error.
    let complaints = String::from_utf8_lossy(&output.stderr);
    let original = complaints
        .rsplit_once("error: ")
        .map_or(output.status.to_string(), |(_, cause)| cause.trim().into());
    let cause = explained.unwrap_or_else(|| message!("system-other", original));
    if output.status.success() { Ok(()) } else { Err(cause) }
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(obey)
        .add_systems(Update, await_end.run_if(resource_exists::<Errand>).in_set(Phase::Listen));
}

fn obey(
    action: On<RecordAction>,
    errand: Option<ResMut<Errand>>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    match (action.event(), errand) {
        (RecordAction::Start(order), None) => match Errand::start(order) {
            Ok(errand) => commands.insert_resource(errand),
            Err(cause) => *notice = Notice::Problem(cause.message()),
        },
        (RecordAction::Cancel, Some(mut errand)) => errand.leash = None,
        _ => {}
    }
}

fn await_end(
    mut errand: ResMut<Errand>,
    words: Res<Words>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    let Some(outcome) = errand.job.take() else { return };
    debug!(?outcome, "recording ended");
    *notice = match outcome {
        Ok(()) => Notice::Remark(say!(words, "saved-to", path = &errand.name)),
        Err(_) if errand.leash.is_none() => Notice::Remark(say!(words, "recording-cancelled")),
        Err(cause) => Notice::Problem(message!("recording-failed", cause)),
    };
    commands.remove_resource::<Errand>();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_command_shown_keeps_an_awkward_name_as_text() {
        let scene = Arc::new(crate::scene::LESSONS[0].scene().unwrap());
        let path = "-it's $(100%) 경주.mp4".into();
        let order = Order {
            scene,
            path,
            resolution: Resolution::default(),
            seconds: Some(30),
            language: Language::Korean,
            dark: false,
        };
        let expected = r"tilefarm record scene a.toml '--output=-it'\''s $(100%) 경주.mp4' --resolution=1920x1080 --duration=30 --lang=ko";
        assert_eq!(order.command_line("a.toml"), expected);
    }
}
