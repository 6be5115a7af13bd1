//! What the window asks to have recorded, and the command that would do the same.

use crate::{
    files,
    game::core::Language,
    scene::Scene,
    video::{FrameRate, Resolution},
};
use std::{path::PathBuf, sync::Arc};

/// What to record, and how.
#[derive(Clone, Debug)]
pub struct RecordingSpec {
    pub scene: Arc<Scene>,
    pub path: PathBuf,
    pub resolution: Resolution,
    pub rate: FrameRate,
    pub seconds: Option<u16>,
    pub language: Language,
    pub dark: bool,
}

impl RecordingSpec {
    /// What follows `tilefarm record scene SCENE.toml --output PATH`.
    pub(super) fn options(&self) -> Vec<String> {
        let mut options =
            vec![format!("--resolution={}x{}", self.resolution.width, self.resolution.height)];
        if self.rate != FrameRate::default() {
            options.push(format!("--fps={}", self.rate));
        }
        if let Some(seconds) = self.seconds {
            options.push(format!("--duration={seconds}"));
        }
        options.push(format!("--lang={}", self.language.code()));
        if self.dark {
            options.push("--dark".into());
        }
        options
    }

    /// Writes the command that records the same video, for a POSIX shell, or on Windows for
    /// PowerShell. A name is quoted, so that it stays text whatever it holds.
    pub fn command_line(&self, scene_file: &str) -> String {
        let is_plain = |letter: char| letter.is_alphanumeric() || "-_=./:".contains(letter);
        let quoted = |word: String| {
            if word.chars().all(is_plain) {
                word
            } else {
                format!("'{}'", word.replace('\'', if cfg!(windows) { "''" } else { r"'\''" }))
            }
        };
        let output = format!("--output={}", files::display_name(&self.path));
        let mut words = vec![scene_file.to_owned(), output];
        words.extend(self.options());
        let words: Vec<_> = words.into_iter().map(quoted).collect();
        format!("tilefarm record scene {}", words.join(" "))
    }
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
            rate: FrameRate::default(),
            seconds: Some(30),
            language: Language::Korean,
            dark: false,
        };
        let quote = if cfg!(windows) { "''" } else { r"'\''" };
        let expected = format!(
            "tilefarm record scene a.toml '--output=-it{quote}s $(100%) 경주.mp4' --resolution=1920x1080 --duration=30 --lang=ko"
        );
        assert_eq!(spec.command_line("a.toml"), expected);
    }
}
