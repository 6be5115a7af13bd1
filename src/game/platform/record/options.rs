//! What a recording is asked for, and why it may fail.

use crate::{
    game::{core::Language, platform::engine::NoAdapter},
    message::{Explain, Message, message},
    scene::Scene,
    script::{GameRecord, ScriptError},
    video::{Output, VideoError},
};
use std::ops::Range;

/// All that [`record`](super::record) needs: the scene, the file to write, and how the video looks.
pub struct RecordingOptions {
    pub scene: Scene,
    /// The indices of the only steps to record.
    pub steps: Option<Range<usize>>,
    pub output: Output,
    /// The length to fit the video to, or `None` for as long as its steps take.
    pub seconds: Option<f64>,
    pub language: Language,
    pub dark: bool,
    pub step_numbers: bool,
    /// Draws even the frames that have not changed: the benchmark's baseline.
    pub draw_every_frame: bool,
}

/// Why a recording was not finished.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum RecordError {
    Video(#[from] VideoError),
    NoAdapter(#[from] NoAdapter),
    Script(ScriptError),
    /// A run had not ended after this many actions.
    Endless(String),
    TooLong(Message),
    /// A background job crashed.
    Failed(Message),
    AdapterLost,
    Cancelled,
}

impl Explain for RecordError {
    fn message(&self) -> Message {
        match self {
            Self::Video(error) => error.message(),
            Self::NoAdapter(error) => error.message(),
            Self::Script(error) => error.message(),
            Self::Endless(actions) => message!("video-endless", actions),
            Self::TooLong(problem) | Self::Failed(problem) => problem.clone(),
            Self::AdapterLost => message!("video-adapter-lost"),
            Self::Cancelled => message!("video-cancelled"),
        }
    }
}

impl RecordError {
    /// Whether the fault lies in what was asked for, and not in the system.
    pub fn is_bad_input(&self) -> bool {
        matches!(self, Self::Script(_) | Self::Endless(_) | Self::TooLong(_))
            || matches!(self, Self::Failed(problem) if GameRecord::is_error(problem))
            || matches!(self, Self::Video(error) if error.is_bad_input())
    }
}
